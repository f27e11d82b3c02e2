//! The title: the logo and the ways to play, over a match between bots.

use cinderlock_game::{Growth, Level, Options, Rules};
use cinderlock_session::Seat;
use egui::{Align2, Color32, Rect, Shape, Vec2, pos2, vec2};

use super::context::Context;
use super::identity::newcomer;
use super::menu::{Access, Menu, Outcome, Page};
use super::online::OnlineScreen;
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::settings::SettingsScreen;
use crate::client::Player;
use crate::content::descriptions::stage_name;
use crate::gfx::LOGO;
use crate::input::{Device, GlyphStyle, Shortcut};
use crate::scene::Presenter;
use crate::ui::widgets::theme::{BRASS, GOLD, PARCHMENT};
use crate::ui::widgets::{Canvas, Font, MenuView, Row, icons, menu};

const BACKDROP_BOTS: usize = 6;
const MOTTO: &str = "Every hit pushes further. The floor runs out.";
const MAX_CARD_PITCH: f32 = 196.0;
const CARD_LABEL_HEIGHT: f32 = 36.0;
const BUTTON_SIZE: Vec2 = vec2(140.0, 36.0);
/// The looks of the ways to play that follow the rule sets.
const OTHER_MODES: [&str; 2] = ["tutorial", "range"];

pub(crate) struct TitleScreen {
    menu: Menu,
}

impl TitleScreen {
    pub(crate) fn new(cx: &mut Context) -> Self {
        start_backdrop(cx);
        Self { menu: Menu::new(TitlePage, cx.last_device, Access::Anyone).modal().horizontal().selecting(chosen(cx)) }
    }
}

/// The index of the rule set that was played last.
fn chosen(cx: &Context) -> usize {
    cx.setup.offered.iter().position(|set| set.name == cx.setup.chosen.name).unwrap_or(0)
}

/// Draws a card for each way to play in the middle of `space`, and returns how many there are.
fn draw_modes(canvas: &Canvas, cx: &Context, menu: &MenuView, space: Rect) -> usize {
    let count = cx.setup.offered.len() + OTHER_MODES.len();
    let keys = cx.setup.offered.iter().map(|set| set.name.as_str()).chain(OTHER_MODES);
    let pitch = (space.width() / count as f32).min(MAX_CARD_PITCH).min(space.height() - CARD_LABEL_HEIGHT);
    for (index, (key, row)) in keys.zip(&menu.rows).enumerate() {
        let is_selected = index == menu.selected;
        let centre = space.center() + vec2(pitch * (index as f32 - (count - 1) as f32 / 2.0), 0.0);
        let card = Rect::from_center_size(centre, vec2(pitch - 14.0, pitch - 22.0 + CARD_LABEL_HEIGHT));
        menu::mark_row(canvas, card, index);
        let card = if is_selected { card.translate(vec2(0.0, -8.0)) } else { card };
        canvas.button_face(card, is_selected);
        let picture = Rect::from_min_size(card.min, Vec2::splat(card.width())).shrink(7.0);
        icons::fill_with_mode(canvas, &cx.looks, key, picture);
        canvas.frame(picture.expand(2.5), 4.0, if is_selected { GOLD } else { BRASS });
        let at = card.with_min_y(picture.bottom()).center();
        canvas.fitted_text(at, Align2::CENTER_CENTER, &row.label, Font::Heading(22.0), PARCHMENT, picture.width());
    }
    count
}

fn start_backdrop(cx: &mut Context) {
    let mut options = Options::default();
    options.growth = Some(Growth::Random);
    options.rounds = Some(99);
    let rules = Rules::party().with(&options).expect("the options name no stage");
    cx.client.start_match(rules, vec![Player::from(Seat::bot(Level::Normal)); BACKDROP_BOTS], cx.setup.seed);
}

impl Screen for TitleScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Title
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        self.menu.handle(cx, event)
    }

    fn update(&mut self, cx: &mut Context, _: f64) -> Transition {
        if cx.client.host.world().is_over() {
            start_backdrop(cx);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(190, 110);
        let at = |share: f32| canvas.centred(canvas.screen.height() * share);
        let logo = Rect::from_center_size(at(0.15), vec2(704.0, 154.0));
        let whole_picture = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        canvas.add(Shape::image(LOGO, logo, whole_picture, Color32::WHITE));
        canvas.ribbon(Rect::from_center_size(logo.center_bottom(), vec2(700.0, 2.0)), BRASS);
        canvas.text(logo.center_bottom() + vec2(0.0, 20.0), Align2::CENTER_CENTER, MOTTO, Font::Body(20.0), PARCHMENT);

        let menu = self.menu.view(cx);
        let modes = draw_modes(canvas, cx, &menu, canvas.safe_area().with_min_y(at(0.38).y).with_max_y(at(0.74).y));
        canvas.fitted_text(at(0.77), Align2::CENTER_CENTER, &menu.selected_row().help, Font::Body(18.0), GOLD, 760.0);
        menu::buttons(canvas, &menu, modes, at(0.86), BUTTON_SIZE);

        // A pad's directions are not heard until one of its buttons has been.
        let pad = cx.devices.pad(cx.last_device).filter(|_| canvas.glyphs != GlyphStyle::Keys);
        let prompts = [(Shortcut::CONFIRM, "Choose"), (Shortcut::BACK, "Browse")];
        let shown = if pad.is_some_and(|pad| !pad.is_active) { &prompts[..] } else { &prompts[..1] };
        canvas.prompts(canvas.centred(canvas.screen.bottom() - 28.0), shown, 17.0);
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        vec![self.menu.listing(cx)]
    }
}

struct TitlePage;

enum TitleAction {
    /// Goes to the lobby with the offered rule set that has this index.
    Play(usize),
    Go(Destination),
    Online,
    Settings,
}

impl Page for TitlePage {
    type Action = TitleAction;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        "Cinderlock".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<TitleAction>> {
        let text = |key: &str| cx.looks.modes.get(key).text.clone();
        let [tutorial, range] = OTHER_MODES.map(text);
        let sets = cx.setup.offered.iter().enumerate();
        let matches =
            sets.map(|(index, set)| Row::button(stage_name(&set.name), TitleAction::Play(index)).help(text(&set.name)));
        let others = [
            Row::button("Tutorial", TitleAction::Go(Destination::Tutorial)).help(tutorial),
            Row::button("Spell book", TitleAction::Go(Destination::SpellBook)).help(range),
            Row::button("Trials", TitleAction::Go(Destination::Trials))
                .help("Short tests of skill, against the clock."),
            Row::button("Career", TitleAction::Go(Destination::Career))
                .help("Your figures, feats and what they unlock."),
            Row::button("Online", TitleAction::Online).help("Host a game, or join a friend's with their code."),
            Row::button("Settings", TitleAction::Settings),
            Row::button("Quit", TitleAction::Go(Destination::Quit)),
        ];
        matches.chain(others).collect()
    }

    fn apply(&mut self, action: TitleAction, cx: &mut Context, owner: Device) -> Outcome {
        Outcome::Leave(match action {
            TitleAction::Play(index) => {
                if index != chosen(cx) {
                    cx.setup.pick_rules(index, &mut cx.user.match_choices.value);
                }
                Transition::Go(Destination::Lobby, vec![newcomer(cx, cx.last_device, &[])])
            }
            // A click does not change the menu's owner, but it does change the last device.
            TitleAction::Go(destination) => Transition::Go(destination, vec![newcomer(cx, cx.last_device, &[])]),
            TitleAction::Online => Transition::push(OnlineScreen::new(cx, vec![newcomer(cx, cx.last_device, &[])])),
            TitleAction::Settings => Transition::push(SettingsScreen::new(owner, Access::Anyone)),
        })
    }
}
