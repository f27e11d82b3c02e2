//! The end of a match: the standings, a siege's record, and where to go next.

use egui::{Align2, Vec2, vec2};

use crate::client::siege_record;
use crate::config::SiegeRecord;
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::menu::{Access, Menu, Outcome, Page};
use crate::screens::screen::{Destination, Transition};
use crate::ui::hud::standings;
use crate::ui::widgets::theme::GOLD;
use crate::ui::widgets::{Canvas, Font, Row, menu};

const BUTTON_STEP: Vec2 = vec2(236.0, 0.0);

pub(super) struct Podium {
    pub menu: Menu,
    /// The best siege with these seats at this difficulty, which may be the one just played.
    best: Option<SiegeRecord>,
}

impl Podium {
    pub(super) fn new(cx: &Context) -> Self {
        let attempt = siege_record(&cx.setup.chosen.name, &cx.client.host);
        Self {
            menu: Menu::new(PodiumPage, cx.last_device, Access::Seated).modal().horizontal(),
            best: attempt.and_then(|attempt| cx.user.records.value.best(&attempt).cloned()),
        }
    }

    pub(super) fn draw(&self, canvas: &Canvas, cx: &Context) {
        let middle_button = canvas.centred(standings::draw(canvas, &cx.view()) + 32.0);
        if let Some(SiegeRecord { waves, seconds, names, .. }) = &self.best {
            let words = format!("Best: wave {waves} in {}:{:02}, by {}", seconds / 60, seconds % 60, names.join(", "));
            let at = middle_button + vec2(0.0, 42.0);
            canvas.fitted_text(at, Align2::CENTER_CENTER, &words, Font::Body(17.0), GOLD, 760.0);
        }
        menu::buttons(canvas, &self.menu.view(cx), middle_button - BUTTON_STEP, BUTTON_STEP);
    }
}

struct PodiumPage;

impl Page for PodiumPage {
    type Action = Destination;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        "Podium".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<Destination>> {
        vec![
            Row::button("Rematch", Destination::Rematch),
            Row::button("Lobby", Destination::Lobby),
            Row::button("Quit", Destination::Quit),
        ]
    }

    fn apply(&mut self, destination: Destination, cx: &mut Context, _: Device) -> Outcome {
        Outcome::Leave(Transition::go(destination, cx))
    }
}
