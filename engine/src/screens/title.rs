//! The title: the logo and the first menu, over a match between bots.

use cinderlock_game::{Growth, Level, Options, Rules};
use cinderlock_session::Seat;
use egui::{Align2, Color32, Rect, Shape, pos2, vec2};

use super::context::Context;
use super::identity::newcomer;
use super::menu::{Access, Menu, Outcome, Page};
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::settings::SettingsScreen;
use crate::client::Player;
use crate::gfx::LOGO;
use crate::input::{Device, GlyphStyle, Shortcut};
use crate::scene::Presenter;
use crate::ui::widgets::theme::{BRASS, PARCHMENT};
use crate::ui::widgets::{Canvas, Font, MenuView, Row, menu};

const BACKDROP_BOTS: usize = 6;
const MOTTO: &str = "Every hit pushes further. The floor runs out.";

pub(crate) struct TitleScreen {
    menu: Menu,
}

impl TitleScreen {
    pub(crate) fn new(cx: &mut Context) -> Self {
        start_backdrop(cx);
        Self { menu: Menu::new(TitlePage, cx.last_device, Access::Anyone).modal() }
    }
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
        canvas.shade(190, 60);
        let centre = canvas.centred(canvas.screen.height() * 0.27);
        let logo = Rect::from_center_size(centre - vec2(0.0, 28.0), vec2(768.0, 168.0));
        let whole_picture = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        canvas.add(Shape::image(LOGO, logo, whole_picture, Color32::WHITE));
        canvas.ribbon(Rect::from_center_size(centre + vec2(0.0, 58.0), vec2(760.0, 2.0)), BRASS);
        canvas.text(centre + vec2(0.0, 82.0), Align2::CENTER_CENTER, MOTTO, Font::Heading(21.0), PARCHMENT);
        menu::buttons(canvas, &self.menu.view(cx), canvas.centred(canvas.screen.height() * 0.53), vec2(0.0, 50.0));

        // A pad's directions are not heard until one of its buttons has been.
        let pad = cx.devices.pad(cx.last_device).filter(|_| canvas.glyphs != GlyphStyle::Keys);
        let prompts = [(Shortcut::CONFIRM, "Choose"), (Shortcut::BACK, "Use the menu")];
        let shown = if pad.is_some_and(|pad| !pad.is_active) { &prompts[..] } else { &prompts[..1] };
        canvas.prompts(canvas.centred(canvas.screen.bottom() - 28.0), shown, 17.0);
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        vec![self.menu.listing(cx)]
    }
}

struct TitlePage;

enum TitleAction {
    Go(Destination),
    Settings,
}

impl Page for TitlePage {
    type Action = TitleAction;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        "Cinderlock".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<TitleAction>> {
        vec![
            Row::button("Play", TitleAction::Go(Destination::Lobby)),
            Row::button("Tutorial", TitleAction::Go(Destination::Tutorial)),
            Row::button("Practice range", TitleAction::Go(Destination::Range)),
            Row::button("Settings", TitleAction::Settings),
            Row::button("Quit", TitleAction::Go(Destination::Quit)),
        ]
    }

    fn apply(&mut self, action: TitleAction, cx: &mut Context, owner: Device) -> Outcome {
        Outcome::Leave(match action {
            // A click does not change the menu's owner, but it does change the last device.
            TitleAction::Go(destination) => Transition::Go(destination, vec![newcomer(cx, cx.last_device, &[])]),
            TitleAction::Settings => Transition::push(SettingsScreen::new(owner, Access::Anyone)),
        })
    }
}
