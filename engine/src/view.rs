//! All that presentation is told, whether the match is being played or replayed.

use std::sync::Arc;

use cinderlock_game::{Known, Level, Numbers, Rules, Snapshot};
use glam::Vec3;

use crate::input::Device;
use crate::team::TEAMS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Player {
    Bot(Level),
    Person(Device),
    /// Someone whose pad has gone, or who is in a recording. Seats outlive devices, because a pad may come back under
    /// another id.
    Unplugged,
}

impl Player {
    pub(crate) fn is_bot(&self) -> bool {
        matches!(self, Self::Bot(_))
    }
}

pub(crate) struct View {
    pub rules: Arc<Rules>,
    /// By seat.
    pub players: Vec<Player>,
    pub snapshot: Snapshot,
    /// How far the clock is from the latest tick to the next, from 0 to 1.
    pub fraction: f32,
}

impl View {
    pub(crate) fn seat_of(&self, player: Player) -> Option<usize> {
        self.players.iter().position(|seated| *seated == player)
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.players.len()).filter(|&seat| !self.players[seat].is_bot())
    }

    /// What `known` would do for `seat`.
    pub(crate) fn numbers(&self, seat: usize, known: Known) -> Numbers {
        self.rules.numbers(known, &self.snapshot.kits[seat].perks(&self.rules))
    }

    /// People are numbered, and bots go by their colour.
    pub(crate) fn name(&self, seat: usize) -> String {
        if !self.players[seat].is_bot() {
            return format!("Player {}", self.number(seat));
        }
        match self.side(seat).count() {
            1 => self.side_name(seat),
            _ => format!(
                "{} {}",
                TEAMS[team(&self.snapshot, seat)].name,
                self.side(seat).filter(|&mate| mate <= seat).count()
            ),
        }
    }

    /// Whoever wins when `seat` does.
    pub(crate) fn side_name(&self, seat: usize) -> String {
        let colour = TEAMS[team(&self.snapshot, seat)].name;
        match self.side(seat).count() {
            1 if self.players[seat].is_bot() => colour.into(),
            1 => self.name(seat),
            _ => format!("{colour} team"),
        }
    }

    pub(crate) fn number(&self, seat: usize) -> usize {
        self.people().filter(|&person| person <= seat).count()
    }

    pub(crate) fn side(&self, seat: usize) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(move |&other| team(&self.snapshot, other) == team(&self.snapshot, seat))
    }
}

/// Allies share a colour, and keep emblems of their own.
pub(crate) fn team(snapshot: &Snapshot, seat: usize) -> usize {
    usize::from(snapshot.warlocks[seat].team) % TEAMS.len()
}

pub(crate) fn colour(snapshot: &Snapshot, seat: usize) -> Vec3 {
    TEAMS[team(snapshot, seat)].colour()
}
