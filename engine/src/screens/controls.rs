//! The pages of one person's controls, for the device in their hands. They need not have a seat yet.

use super::context::{Context, Feedback};
use super::identity;
use super::menu::{Outcome, Page, Prompt};
use super::screen::ScreenEvent;
use crate::client::Player;
use crate::config::is_guest_name;
use crate::content::descriptions::slot_name;
use crate::input::{Action, AimAssist, Controls, Device, GlyphStyle, Key, Scheme};
use crate::ui::widgets::{Click, PercentRange, Row, RowValue};

const SCHEMES: [(Scheme, &str); 5] = [
    (Scheme::QuickCast, "Quick-cast"),
    (Scheme::KeyThenClick, "Key, click"),
    (Scheme::Qwer, "QWER"),
    (Scheme::QwerClick, "QWER, click"),
    (Scheme::Wasd, "WASD"),
];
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

/// A page's title with the name of the person whose page it is. A guest with no seat yet goes by their device.
pub(super) fn personal_title(page: &str, cx: &Context, owner: Device) -> String {
    let Player { seat, local } = identity::holder(cx, owner);
    match local.device_id.filter(|_| is_guest_name(&seat.name) && cx.seat_of(owner).is_none()) {
        Some(device) => format!("{page}: {}", device.name()),
        None => format!("{page}: {}", seat.name),
    }
}

fn edit_controls(cx: &mut Context, owner: Device, change: impl FnOnce(&mut Controls)) {
    // A shared menu stays open when the pad that opened the page goes.
    if !cx.has_gone(owner) {
        identity::edit_profile(cx, owner, |profile| change(&mut profile.controls));
    }
}

fn scheme_help(scheme: Scheme) -> &'static str {
    match scheme {
        Scheme::QuickCast => "A right-click walks. Warlock's keys, G F D R T E C Y, cast at the cursor.",
        Scheme::KeyThenClick => "A right-click walks. G F D R T E C Y choose a spell, and a left-click sends it.",
        Scheme::Qwer => "A right-click walks. Q W E R and A S D F, all under one hand, cast at the cursor.",
        Scheme::QwerClick => "A right-click walks. Q W E R and A S D F choose a spell, and a left-click sends it.",
        Scheme::Wasd | Scheme::Pad => "Keys walk. Hold a spell's key to aim, and let go to cast.",
    }
}

/// The controls of whoever holds this device. In a shared menu that need not be the menu's owner.
pub(super) struct ControlsPage(pub Device);

pub(super) enum ControlsAction {
    Set(Box<Controls>),
    Buttons,
}

/// Makes a row of one control's values into a row that gives all the controls, with `field` changed.
fn control<T>(row: Row<T>, controls: &Controls, field: fn(&mut Controls) -> &mut T) -> Row<ControlsAction> {
    row.map(|value| {
        let mut changed = controls.clone();
        *field(&mut changed) = value;
        ControlsAction::Set(Box::new(changed))
    })
}

impl Page for ControlsPage {
    type Action = ControlsAction;

    fn title(&self, cx: &Context, _: Device) -> String {
        personal_title("Controls", cx, self.0)
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<ControlsAction>> {
        let now = &identity::holder(cx, self.0).local.controls;
        let buttons = Row::button("Buttons…", ControlsAction::Buttons);
        let assist = control(Row::choice("Assist", ASSISTS, &now.assist), now, |new| &mut new.assist)
            .help("Light helps only shots that no stick or cursor aims. Strong helps the right stick too.");
        if self.0 == Device::Keys {
            let scheme = control(Row::choice("Scheme", SCHEMES, &now.keyboard), now, |new| &mut new.keyboard);
            return vec![scheme.help(scheme_help(now.keyboard)), buttons, assist];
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

    fn apply(&mut self, action: ControlsAction, cx: &mut Context, _: Device) -> Outcome {
        match action {
            ControlsAction::Set(changed) => {
                edit_controls(cx, self.0, |controls| *controls = *changed);
                Outcome::Stay
            }
            ControlsAction::Buttons => Outcome::open(ButtonsPage(self.0)),
        }
    }
}

struct ButtonsPage(Device);

enum ButtonsAction {
    Bind(Scheme, Action),
    Reset(Scheme),
}

impl Page for ButtonsPage {
    type Action = ButtonsAction;

    fn title(&self, cx: &Context, _: Device) -> String {
        personal_title("Buttons", cx, self.0)
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<ButtonsAction>> {
        let local = identity::holder(cx, self.0).local;
        let scheme = local.controls.scheme(self.0);
        let bindings = local.controls.keys(scheme).map(|(action, key)| {
            let label = action.slot().map_or_else(|| format!("{action:?}"), |slot| slot_name(slot).into());
            Row::button(label, ButtonsAction::Bind(scheme, action)).with_value(RowValue::Key(key, local.glyphs))
        });
        bindings.chain([Row::button("Reset", ButtonsAction::Reset(scheme))]).collect()
    }

    fn apply(&mut self, action: ButtonsAction, cx: &mut Context, _: Device) -> Outcome {
        match action {
            ButtonsAction::Bind(scheme, action) => {
                Outcome::Ask(Box::new(BindPrompt { owner: self.0, scheme, action, seconds_left: BINDING_SECONDS }))
            }
            ButtonsAction::Reset(scheme) => {
                edit_controls(cx, self.0, |controls| controls.reset_keys(scheme));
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

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> bool {
        let (device, key) = match *event {
            ScreenEvent::Press(device, key) => (device, key),
            ScreenEvent::Click(Click::Row { input: Some(_), .. }) => (Device::Keys, Key::LeftClick),
            _ => return true,
        };
        if device != self.owner || !Controls::can_bind(self.scheme, key) {
            return key != Key::Escape;
        }
        edit_controls(cx, device, |controls| controls.bind(self.scheme, self.action, key));
        cx.feedback.push(Feedback::Chose);
        false
    }

    fn update(&mut self, seconds: f64) -> bool {
        self.seconds_left -= seconds;
        self.seconds_left >= 0.0
    }
}
