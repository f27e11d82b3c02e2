//! The pages of one person's controls, for the device in their hands. The lobby and the pause both open them.

use super::context::{Context, Feedback};
use super::menu::{Outcome, Page, Prompt};
use super::screen::ScreenEvent;
use crate::content::descriptions::slot_name;
use crate::input::{Action, AimAssist, Controls, Device, GlyphStyle, Key, Scheme};
use crate::ui::widgets::{Click, PercentRange, Row, RowValue};

const SCHEMES: [(Scheme, &str); 3] =
    [(Scheme::QuickCast, "Quick-cast"), (Scheme::KeyThenClick, "Key, click"), (Scheme::Wasd, "WASD")];
const ASSISTS: [(AimAssist, &str); 3] =
    [(AimAssist::Off, "Off"), (AimAssist::Light, "Light"), (AimAssist::Strong, "Strong")];
const CURVE_STICKS: [(bool, &str); 2] = [(false, "Right stick"), (true, "Left stick")];
const GLYPHS: [(Option<GlyphStyle>, &str); 4] = [
    (None, "Auto"),
    (Some(GlyphStyle::Xbox), "Xbox"),
    (Some(GlyphStyle::PlayStation), "PlayStation"),
    (Some(GlyphStyle::Nintendo), "Nintendo"),
];
const DEAD_ZONES: PercentRange = PercentRange { min: 5, max: Controls::WIDEST_DEAD_ZONE, step: 5 };
const DEAD_ZONE_HELP: &str = "How far the stick must tilt before it counts. Raise it if a worn one drifts.";
/// Any button may be the one to bind, so none can cancel: the row gives up after this long.
const BINDING_SECONDS: f64 = 5.0;

/// A page's title with the name of the person whose page it is.
pub(super) fn personal_title(page: &str, cx: &Context, owner: Device) -> String {
    format!("{page}: {}", cx.seat_of(owner).map_or("", |seat| cx.view().name(seat)))
}

fn edit_controls(cx: &mut Context, owner: Device, change: impl FnOnce(&mut Controls)) {
    if let Some(seat) = cx.seat_of(owner) {
        cx.edit_profile(seat, |profile| change(&mut profile.controls));
    }
}

pub(super) struct ControlsPage;

pub(super) enum ControlsAction {
    Set(Controls),
    Buttons,
}

/// Makes a row of one control's values into a row that gives all the controls, with `field` changed.
fn control<T>(row: Row<T>, controls: &Controls, field: fn(&mut Controls) -> &mut T) -> Row<ControlsAction> {
    row.map(|value| {
        let mut changed = controls.clone();
        *field(&mut changed) = value;
        ControlsAction::Set(changed)
    })
}

impl Page for ControlsPage {
    type Action = ControlsAction;

    fn title(&self, cx: &Context, owner: Device) -> String {
        personal_title("Controls", cx, owner)
    }

    fn rows(&self, cx: &Context, owner: Device) -> Vec<Row<ControlsAction>> {
        let Some(seat) = cx.seat_of(owner) else { return Vec::new() };
        let now = &cx.view().locals[seat].controls;
        let buttons = Row::button("Buttons", ControlsAction::Buttons);
        let assist = control(Row::choice("Assist", ASSISTS, &now.assist), now, |new| &mut new.assist)
            .help("Light helps only shots that no stick or cursor aims. Strong helps the right stick too.");
        if owner == Device::Keys {
            let scheme = control(Row::choice("Scheme", SCHEMES, &now.keyboard), now, |new| &mut new.keyboard);
            return vec![scheme, buttons, assist];
        }
        let curve = Row::choice("Curve", CURVE_STICKS, &now.curve_with_left_stick);
        vec![
            buttons,
            assist,
            control(Row::percent("Walk zone", DEAD_ZONES, now.walk_dead_zone), now, |new| &mut new.walk_dead_zone)
                .help(DEAD_ZONE_HELP),
            control(Row::percent("Aim zone", DEAD_ZONES, now.aim_dead_zone), now, |new| &mut new.aim_dead_zone)
                .help(DEAD_ZONE_HELP),
            control(curve, now, |new| &mut new.curve_with_left_stick)
                .help("The left stick, or the d-pad, is for pads with no right one."),
            control(Row::toggle("Rumble", now.rumble), now, |new| &mut new.rumble),
            control(Row::choice("Glyphs", GLYPHS, &now.glyphs), now, |new| &mut new.glyphs),
        ]
    }

    fn apply(&mut self, action: ControlsAction, cx: &mut Context, owner: Device) -> Outcome {
        match action {
            ControlsAction::Set(changed) => {
                edit_controls(cx, owner, |controls| *controls = changed);
                Outcome::Stay
            }
            ControlsAction::Buttons => Outcome::open(ButtonsPage),
        }
    }
}

struct ButtonsPage;

enum ButtonsAction {
    Bind(Scheme, Action),
    Reset(Scheme),
}

impl Page for ButtonsPage {
    type Action = ButtonsAction;

    fn title(&self, cx: &Context, owner: Device) -> String {
        personal_title("Buttons", cx, owner)
    }

    fn rows(&self, cx: &Context, owner: Device) -> Vec<Row<ButtonsAction>> {
        let Some(seat) = cx.seat_of(owner) else { return Vec::new() };
        let local = &cx.view().locals[seat];
        let scheme = local.controls.scheme(owner);
        let bindings = local.controls.keys(scheme).map(|(action, key)| {
            let label = action.slot().map_or_else(|| format!("{action:?}"), |slot| slot_name(slot).into());
            Row::button(label, ButtonsAction::Bind(scheme, action)).with_value(RowValue::Key(key, local.glyphs))
        });
        bindings.chain([Row::button("Reset", ButtonsAction::Reset(scheme))]).collect()
    }

    fn apply(&mut self, action: ButtonsAction, cx: &mut Context, owner: Device) -> Outcome {
        match action {
            ButtonsAction::Bind(scheme, action) => {
                Outcome::Ask(Box::new(BindPrompt { owner, scheme, action, seconds_left: BINDING_SECONDS }))
            }
            ButtonsAction::Reset(scheme) => {
                edit_controls(cx, owner, |controls| controls.reset_keys(scheme));
                Outcome::Stay
            }
        }
    }
}

struct BindPrompt {
    owner: Device,
    scheme: Scheme,
    action: Action,
    seconds_left: f64,
}

impl Prompt for BindPrompt {
    fn text(&self) -> String {
        "Press a button".into()
    }

    fn handle(&mut self, cx: &mut Context, seat: usize, event: &ScreenEvent) -> bool {
        let (device, key) = match *event {
            ScreenEvent::Press(device, key) => (device, key),
            ScreenEvent::Click(Click::Row { input: Some(_), .. }) => (Device::Keys, Key::LeftClick),
            _ => return true,
        };
        if device != self.owner || !Controls::can_bind(self.scheme, key) {
            return key != Key::Escape;
        }
        cx.edit_profile(seat, |profile| profile.controls.bind(self.scheme, self.action, key));
        cx.feedback.push(Feedback::Chose);
        false
    }

    fn update(&mut self, seconds: f64) -> bool {
        self.seconds_left -= seconds;
        self.seconds_left >= 0.0
    }
}
