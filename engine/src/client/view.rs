//! All that the picture, the sound and the HUD are told, whether the match is live or from the past.

use cinderlock_game::{Known, Numbers, Rules, Snapshot};
use cinderlock_session::{Controller, MatchSource, Seat};
use glam::{Vec2, Vec3};

use super::player::LocalSeat;
use crate::config::Palette;
use crate::input::Device;

/// Tells one unbroken stretch of a match from the next. Effects and the camera start afresh when it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cut {
    /// How many worlds the client has started.
    pub world: u32,
    /// Whether the kill cam or a recording is on show in place of that world.
    pub is_playback: bool,
    pub jumps: u32,
    pub round: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub rules: &'a Rules,
    pub seats: &'a [Seat],
    /// The local half of each seat. A recording has none.
    pub locals: &'a [LocalSeat],
    pub snapshot: &'a Snapshot,
    /// How far the clock is from the latest tick to the next, from 0 to 1.
    pub fraction: f32,
    pub cut: Cut,
    pub palette: Palette,
    /// The two seats that the kill cam frames.
    pub focus: Option<[usize; 2]>,
    /// Where a lesson wants the player to go.
    pub beacon: Option<Vec2>,
}

impl<'a> View<'a> {
    /// What `source` shows now, to a machine at which nobody plays.
    pub(crate) fn of(source: &'a dyn MatchSource) -> Self {
        let snapshot = source.snapshot();
        Self {
            rules: source.rules(),
            seats: source.roster(),
            locals: &[],
            snapshot,
            fraction: source.clock().fraction(),
            cut: Cut { jumps: source.jumps(), round: snapshot.progress.round, ..Cut::default() },
            palette: Palette::Usual,
            focus: None,
            beacon: None,
        }
    }

    /// The device that plays `seat`, with the rest of the seat's local half.
    pub(crate) fn held(&self, seat: usize) -> Option<(Device, &'a LocalSeat)> {
        let local = self.locals.get(seat)?;
        Some((local.device?, local))
    }

    pub(crate) fn seat_of(&self, device: Device) -> Option<usize> {
        self.locals.iter().position(|local| local.device == Some(device))
    }

    pub(crate) fn find(&self, controller: Controller) -> Option<usize> {
        self.seats.iter().position(|seat| seat.controller == controller)
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let seats = self.seats;
        (0..seats.len()).filter(move |&seat| seats[seat].is_person())
    }

    /// What `known` would do for `seat`.
    pub(crate) fn numbers(&self, seat: usize, known: Known) -> Numbers {
        self.rules.numbers(known, &self.snapshot.kits[seat].perks(self.rules))
    }

    pub(crate) fn name(&self, seat: usize) -> &'a str {
        &self.seats[seat].name
    }

    /// `seat` and its allies.
    pub(crate) fn side(&self, seat: usize) -> impl Iterator<Item = usize> + use<'a> {
        let warlocks = &self.snapshot.warlocks;
        (0..warlocks.len()).filter(move |&other| warlocks[other].team == warlocks[seat].team)
    }

    /// The name of whoever wins when `seat` does.
    pub(crate) fn side_name(&self, seat: usize) -> String {
        match self.side(seat).count() {
            1 => self.name(seat).into(),
            _ => format!("{} team", self.palette.name(self.colour_index(seat))),
        }
    }

    pub(crate) fn colour(&self, seat: usize) -> Vec3 {
        self.palette.colour(self.colour_index(seat))
    }

    /// Allies wear the colour of the first of them, and keep their own emblems. A siege has no sides to tell apart.
    fn colour_index(&self, seat: usize) -> usize {
        let first_ally = self.side(seat).next().filter(|_| !self.rules.is_siege());
        self.seats[first_ally.unwrap_or(seat)].colour
    }
}
