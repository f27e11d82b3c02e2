//! The end of a match: the podium, a siege's record, and where to go next.

use cinderlock_session::Seat;
use egui::{Align2, Vec2, vec2};

use crate::client::View;
use crate::config::SiegeRecord;
use crate::input::Device;
use crate::scene::Presenter;
use crate::screens::context::Context;
use crate::screens::menu::{Access, Menu, Outcome, Page};
use crate::screens::replays::ReplaysScreen;
use crate::screens::screen::{Destination, Transition};
use crate::ui::hud::{podium, standings};
use crate::ui::widgets::theme::GOLD;
use crate::ui::widgets::{Canvas, Font, Row, menu};

const BUTTON_SIZE: Vec2 = vec2(180.0, 40.0);
/// What each button leaves free of its share of the screen's width.
const BUTTON_ROOM: f32 = 16.0;
const FIGURES: &str = "Stats";

pub(super) struct Podium {
    pub menu: Menu,
    /// The best siege with these seats at this difficulty, which may be the one just played.
    best: Option<SiegeRecord>,
}

impl Podium {
    pub(super) fn new(cx: &Context, attempt: Option<SiegeRecord>) -> Self {
        Self {
            menu: Menu::new(PodiumPage, cx.last_device, Access::Seated).modal().horizontal(),
            best: attempt.and_then(|attempt| cx.user.records.value.best(&attempt).cloned()),
        }
    }

    pub(super) fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let menu = self.menu.view(cx);
        let foot = canvas.screen.bottom() - podium::FOOT;
        if menu.title == FIGURES {
            canvas.shade(225, 225);
            standings::draw(canvas, &cx.view(), canvas.safe_area().with_max_y(foot));
        } else {
            podium::draw(canvas, &cx.view(), presenter);
            if let Some(best) = &self.best {
                let words = format!("Best: {}", best.describe());
                canvas.fitted_text(canvas.centred(90.0), Align2::CENTER_CENTER, &words, Font::Body(17.0), GOLD, 760.0);
            }
        }
        if let Some(words) = cx.guest().and_then(|_| rematch_tally(&cx.view())) {
            canvas.text(canvas.centred(90.0), Align2::CENTER_CENTER, &words, Font::Body(17.0), GOLD);
        }
        let width = BUTTON_SIZE.x.min(canvas.screen.width() / menu.rows.len() as f32 - BUTTON_ROOM);
        menu::buttons(canvas, &menu, 0, canvas.centred(foot + podium::FOOT / 2.0), vec2(width, BUTTON_SIZE.y));
    }
}

/// How the asking for a rematch stands, once someone has asked.
fn rematch_tally(view: &View) -> Option<String> {
    let (ready, awaited): (Vec<&Seat>, Vec<_>) =
        view.seats.iter().filter(|seat| seat.is_person()).partition(|seat| seat.ready);
    let awaited = match awaited[..] {
        [one] => one.name.clone(),
        [one, other] => format!("{} and {}", one.name, other.name),
        _ => format!("{} more", awaited.len()),
    };
    (!ready.is_empty()).then(|| format!("Rematch: {} in favour, waiting for {awaited}", ready.len()))
}

struct PodiumPage;

impl Page for PodiumPage {
    /// `None` opens the figures.
    type Action = Option<Destination>;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        "Podium".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<Self::Action>> {
        let rematch = |label: &str| Row::button(label, Some(Destination::Rematch));
        let mut rows = Vec::new();
        if cx.client.is_in_charge() {
            rows.extend([rematch("Rematch"), Row::button("Lobby", Some(Destination::Lobby))]);
        } else if let Some(seat) = cx.view().people().next() {
            rows.push(rematch(if cx.view().seats[seat].ready { "✔ Rematch" } else { "Rematch?" }));
        }
        rows.push(Row::button(FIGURES, None));
        if cx.guest().is_none() && cx.recorder.latest_replay().is_some() {
            rows.push(Row::button("Watch", Some(Destination::Replays)));
        }
        rows.push(Row::button(if cx.guest().is_some() { "Leave" } else { "Title" }, Some(Destination::Title)));
        if cx.guest().is_none() {
            rows.push(Row::button("Quit", Some(Destination::Quit)));
        }
        rows
    }

    fn apply(&mut self, destination: Self::Action, cx: &mut Context, _: Device) -> Outcome {
        match destination {
            None => Outcome::open(FiguresPage),
            Some(Destination::Replays) => match cx.recorder.latest_replay() {
                Some(path) => Outcome::Leave(Transition::push(ReplaysScreen::watching(cx, path))),
                None => Outcome::Stay,
            },
            // A guest can only say that its couch is for one.
            Some(Destination::Rematch) if !cx.client.is_in_charge() => {
                for seat in cx.view().people().collect::<Vec<_>>() {
                    cx.client.edit(seat, |seat, _| seat.ready ^= true);
                }
                Outcome::Stay
            }
            Some(destination) => Outcome::Leave(Transition::go(destination, cx)),
        }
    }
}

/// The table of everyone's figures, whose only row goes back.
struct FiguresPage;

impl Page for FiguresPage {
    type Action = std::convert::Infallible;

    fn title(&self, _: &Context, _: Device) -> String {
        FIGURES.into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<Self::Action>> {
        Vec::new()
    }

    fn apply(&mut self, action: Self::Action, _: &mut Context, _: Device) -> Outcome {
        match action {}
    }
}
