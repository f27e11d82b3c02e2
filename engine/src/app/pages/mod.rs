//! What every menu offers.

mod controls;
mod front;
mod lobby;
mod settings;
mod warlock;

pub(crate) use lobby::summary;
pub(super) use warlock::rename;

use super::flow::Flow;
use super::menu::Row;
use crate::input::{Device, Shortcut};

const ON_OR_OFF: [(bool, &str); 2] = [(true, "On"), (false, "Off")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Title,
    Pause,
    Podium,
    Graduation,
    Settings,
    PadTest,
    Match,
    Seats,
    Seat(usize),
    Warlock,
    Controls,
    Buttons,
    Spells,
}

impl Page {
    /// Some are all that their screen has.
    pub(crate) fn can_close(self) -> bool {
        !matches!(self, Self::Title | Self::Podium | Self::Graduation)
    }

    /// What opens it, and closes it again.
    pub(super) fn shortcut(self) -> Option<Shortcut> {
        match self {
            Self::Match => Some(Shortcut::MATCH),
            Self::Warlock => Some(Shortcut::WARLOCK),
            Self::Spells => Some(Shortcut::SPELLS),
            _ => None,
        }
    }
}

pub(super) fn rows(flow: &Flow, page: Page, owner: Device) -> Vec<Row> {
    match (page, flow.session.view.seat_of(owner)) {
        (Page::Title, _) => front::title(),
        (Page::Pause, seat) => front::pause(flow, seat),
        (Page::Podium, _) => front::podium(),
        (Page::Graduation, _) => front::graduation(),
        (Page::Settings, _) => settings::rows(flow),
        (Page::Match, _) => lobby::the_match(flow),
        (Page::Seats, _) => lobby::seats(flow),
        (Page::Seat(seat), _) if seat < flow.session.view.seats.len() => lobby::seat(flow, seat),
        (Page::Warlock, Some(seat)) => warlock::rows(flow, seat),
        (Page::Spells, Some(seat)) => warlock::spells(flow, seat),
        (Page::Controls, Some(seat)) => controls::rows(flow, seat, owner),
        (Page::Buttons, Some(seat)) => controls::buttons(flow, seat, owner),
        _ => vec![Row::back("Back")],
    }
}
