//! All that presentation is told, whether the match is being played or replayed.

use std::sync::Arc;

use cinderlock_game::{Known, Numbers, Rules, Snapshot};
use glam::{Vec2, Vec3};

use super::seat::{Player, Seat};
use crate::config::Palette;
use crate::input::Device;

#[derive(Clone)]
pub(crate) struct View {
    pub rules: Arc<Rules>,
    pub seats: Vec<Seat>,
    pub snapshot: Snapshot,
    /// How far the clock is from the latest tick to the next, from 0 to 1.
    pub fraction: f32,
    /// It changes where the picture cuts to another world or another time.
    pub take: u32,
    pub palette: Palette,
    /// The two that a close-up is of.
    pub focus: Option<[usize; 2]>,
    /// Where a lesson wants the player to go.
    pub beacon: Option<Vec2>,
}

impl View {
    pub(crate) fn new(rules: Arc<Rules>, seats: Vec<Seat>, snapshot: Snapshot) -> Self {
        Self { rules, seats, snapshot, fraction: 0.0, take: 0, palette: Palette::Usual, focus: None, beacon: None }
    }

    pub(crate) fn find(&self, player: Player) -> Option<usize> {
        self.seats.iter().position(|seat| seat.player == player)
    }

    pub(crate) fn seat_of(&self, device: Device) -> Option<usize> {
        self.find(Player::Person(device))
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_person())
    }

    /// What `known` would do for `seat`.
    pub(crate) fn numbers(&self, seat: usize, known: Known) -> Numbers {
        self.rules.numbers(known, &self.snapshot.kits[seat].perks(&self.rules))
    }

    pub(crate) fn name(&self, seat: usize) -> &str {
        &self.seats[seat].profile.name
    }

    pub(crate) fn side(&self, seat: usize) -> impl Iterator<Item = usize> {
        let team = |seat: usize| self.snapshot.warlocks[seat].team;
        (0..self.seats.len()).filter(move |&other| team(other) == team(seat))
    }

    /// Whoever wins when `seat` does.
    pub(crate) fn side_name(&self, seat: usize) -> String {
        match self.side(seat).count() {
            1 => self.name(seat).into(),
            _ => format!("{} team", self.palette.name(self.side_colour(seat))),
        }
    }

    /// Allies wear the colour of the first of them, and keep emblems of their own. A siege has no sides to tell apart.
    fn side_colour(&self, seat: usize) -> usize {
        self.seats[self.side(seat).next().filter(|_| !self.rules.is_siege()).unwrap_or(seat)].profile.colour
    }

    pub(crate) fn colour(&self, seat: usize) -> Vec3 {
        self.palette.colour(self.side_colour(seat))
    }

    /// The points of `seat`'s side, for each of its members, as the game ranks them.
    fn standing(&self, seat: usize) -> f32 {
        let points: u32 = self.side(seat).map(|mate| self.snapshot.scores[mate].points).sum();
        points as f32 / self.side(seat).count() as f32
    }

    /// Whether its side is ahead of every other.
    pub(crate) fn leads(&self, seat: usize) -> bool {
        let (own, warlocks) = (self.standing(seat), &self.snapshot.warlocks);
        let mut rivals = (0..self.seats.len()).filter(|&other| warlocks[other].team != warlocks[seat].team);
        own > 0.0 && !self.rules.is_siege() && rivals.all(|rival| self.standing(rival) < own)
    }

    /// Seats from first to last, with allies together.
    pub(crate) fn ranking(&self, winner: Option<usize>) -> Vec<usize> {
        let merit = |seat: usize| {
            let (team, score) = (self.snapshot.warlocks[seat].team, self.snapshot.scores[seat]);
            let has_won = winner.is_some_and(|winner| self.snapshot.warlocks[winner].team == team);
            (has_won, self.standing(seat), std::cmp::Reverse(team), score.points, score.damage)
        };
        let mut seats: Vec<usize> = (0..self.seats.len()).collect();
        seats.sort_by(|&a, &b| merit(b).partial_cmp(&merit(a)).unwrap_or(std::cmp::Ordering::Equal));
        seats
    }
}
