//! The list of the seats, and the page of each: a bot's rival and level, and anyone's team and handicap.

use cinderlock_game::{Level, Rival};
use cinderlock_session::{Controller, Seat};

use super::seats::{self, Terms};
use crate::client::View;
use crate::content::descriptions::rival_in_full;
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::ui::widgets::theme::opaque;
use crate::ui::widgets::{MenuView, Row, RowValue};

pub(super) fn level_row(label: &str, level: Level) -> Row<Level> {
    Row::choice(label, Level::ALL.iter().map(|&level| (level, format!("{level:?}"))), &level).help(match level {
        Level::Novice => "Slow, and wide of the mark. A child can beat it.",
        Level::Easy => "For someone's first evening.",
        Level::Normal => "A fair fight.",
        Level::Hard => "Leads its shots, and dodges most of yours.",
        _ => "Punishes a veteran.",
    })
}

/// The seat of the rival whose page `menu` is.
pub(super) fn rival_on(view: &View, menu: &MenuView) -> Option<usize> {
    view.seats.iter().position(|seat| seat.rival().is_some_and(|rival| rival_in_full(rival) == menu.title))
}

pub(super) struct SeatsPage;

impl Page for SeatsPage {
    type Action = usize;

    fn title(&self, _: &Context, _: Device) -> String {
        "Seats".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<usize>> {
        let view = cx.view();
        let row = |(index, seat): (usize, &Seat)| {
            let (note, text) = seat.rival().map_or(("", ""), |rival| (&rival.title, &rival.text));
            let look = RowValue::Person { colour: opaque(view.colour(index)), emblem: seat.emblem, note };
            Row::button(&seat.name, index).with_value(look).help(text)
        };
        view.seats.iter().enumerate().map(row).collect()
    }

    fn apply(&mut self, seat: usize, cx: &mut Context, _: Device) -> Outcome {
        Outcome::open(match seats::bot_index(cx, seat) {
            Some(bot) => SeatPage::Bot(bot),
            None => SeatPage::Person(cx.view().name(seat).into()),
        })
    }
}

/// People come and go while the page is open, so it does not know its seat by number.
enum SeatPage {
    Person(String),
    /// By its place among the set-up's bots.
    Bot(usize),
}

impl SeatPage {
    fn seat(&self, cx: &Context) -> Option<usize> {
        let view = cx.view();
        (0..view.seats.len()).find(|&seat| match self {
            Self::Person(name) => view.seats[seat].is_person() && view.name(seat) == name,
            Self::Bot(bot) => seats::bot_index(cx, seat) == Some(*bot),
        })
    }
}

enum SeatAction {
    /// An empty name leaves it to the draw.
    Rival(&'static str),
    Level(Level),
    Terms(Terms),
    Remove,
}

/// Offers every rival that no other seat has.
fn rival_row(view: &View, seat: usize, wanted: &Seat) -> Row<SeatAction> {
    let has_seat = |name: &str| (0..view.seats.len()).any(|other| other != seat && view.name(other) == name);
    let current = wanted.rival().map_or("", |rival| &rival.name);
    let free = Rival::all().iter().map(|rival| &*rival.name).filter(|&name| name == current || !has_seat(name));
    let choices = [("", "By chance")].into_iter().chain(free.map(|name| (name, name)));
    let help = view.seats[seat].rival().map(|rival| {
        let [first, second] = rival.schools.each_ref().map(|school| view.looks.school_name(school));
        format!("{} Likes {first} and {second}.", rival.text)
    });
    Row::choice("Rival", choices, &current).map(SeatAction::Rival).help(help.unwrap_or_default())
}

impl Page for SeatPage {
    type Action = SeatAction;

    fn title(&self, cx: &Context, _: Device) -> String {
        match self {
            Self::Person(name) => name.clone(),
            Self::Bot(_) => {
                let rival = self.seat(cx).and_then(|seat| cx.view().seats[seat].rival());
                rival.map_or("Bot".into(), rival_in_full)
            }
        }
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<SeatAction>> {
        let Some(index) = self.seat(cx) else { return Vec::new() };
        let view = cx.view();
        let seat = &view.seats[index];
        let mut rows = Vec::new();
        if let Self::Bot(bot) = *self {
            rows.push(rival_row(&view, index, &cx.setup.bots[bot]));
        }
        rows.extend(seat.bot_level().map(|level| level_row("Level", level).map(SeatAction::Level)));
        if !seat.is_person() || !view.is_remote(index) {
            rows.extend(Terms::rows(seat, view.rules).map(|row| row.map(SeatAction::Terms)));
        }
        rows.push(Row::button("Remove", SeatAction::Remove));
        rows
    }

    fn apply(&mut self, action: SeatAction, cx: &mut Context, _: Device) -> Outcome {
        let Some(seat) = self.seat(cx) else { return Outcome::Back };
        match action {
            SeatAction::Rival(name) => seats::edit(cx, seat, |bot| bot.name = name.into()),
            SeatAction::Level(level) => seats::edit(cx, seat, |bot| bot.controller = Controller::Bot(level)),
            SeatAction::Terms(terms) => terms.apply(cx, seat),
            SeatAction::Remove => {
                seats::remove(cx, seat);
                return Outcome::Back;
            }
        }
        Outcome::Stay
    }
}
