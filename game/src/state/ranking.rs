//! The one order of seats, which the draft, the match's winner and every table share.

use std::cmp::Ordering;

use super::score::Score;
use crate::defs::seats::{MAX_SEATS, PerSeat, SeatSet};

/// How every seat is doing.
pub(crate) struct Standings(PerSeat<Standing>);

#[derive(Clone, Copy)]
struct Standing {
    team: u8,
    is_present: bool,
    /// The mean points of its side, so that a larger side has no head start.
    side_points: f32,
    /// The mean damage of its side.
    side_damage: f32,
    points: u32,
    damage: f32,
}

impl Standing {
    /// The greater is the better.
    fn compare(&self, other: &Self) -> Ordering {
        (self.is_present.cmp(&other.is_present))
            .then(self.side_points.total_cmp(&other.side_points))
            .then(self.side_damage.total_cmp(&other.side_damage))
            .then(self.points.cmp(&other.points))
            .then(self.damage.total_cmp(&other.damage))
    }

    fn is_on_the_side_of(&self, other: &Self) -> bool {
        self.team == other.team && self.is_present == other.is_present
    }
}

impl Standings {
    /// `teams` and `scores` are by seat. Those who have left no longer count for their side.
    pub(crate) fn new(teams: impl Iterator<Item = u8>, scores: &[Score], departed: SeatSet) -> Self {
        let mut seats = PerSeat::new();
        for (seat, (team, &Score { points, damage, .. })) in teams.zip(scores).take(MAX_SEATS).enumerate() {
            let is_present = !departed.contains(seat);
            seats.push(Standing { team, is_present, side_points: 0.0, side_damage: 0.0, points, damage });
        }
        for seat in 0..seats.len() {
            let own = seats[seat];
            let side = seats.iter().filter(|other| other.is_on_the_side_of(&own));
            let members = side.clone().count() as f32;
            let points: f32 = side.clone().map(|member| member.points as f32).sum();
            let damage: f32 = side.map(|member| member.damage).sum();
            seats[seat] = Standing { side_points: points / members, side_damage: damage / members, ..own };
        }
        Self(seats)
    }

    /// Seats from first place to last: by their side's points, its damage, and then their own. Those who have left
    /// come last.
    pub(crate) fn order(&self) -> PerSeat<usize> {
        let mut order: PerSeat<usize> = (0..self.0.len()).collect();
        order.sort_by(|&a, &b| self.0[b].compare(&self.0[a]));
        order
    }

    /// The seat in first place.
    pub(crate) fn leader(&self) -> Option<usize> {
        self.order().first().copied()
    }

    /// [`order`](Self::order) with allies together. The two differ only where sides tie exactly.
    pub(crate) fn order_by_side(&self) -> PerSeat<usize> {
        let order = self.order();
        let mut grouped = order.clone();
        grouped.sort_by_key(|&seat| order.iter().position(|&best| self.0[best].is_on_the_side_of(&self.0[seat])));
        grouped
    }

    /// Whether `seat`'s side has more points than each of its rivals.
    pub(crate) fn is_ahead(&self, seat: usize) -> bool {
        let Some(own) = self.0.get(seat).filter(|own| own.is_present) else { return false };
        let mut rivals = self.0.iter().filter(|other| other.is_present && other.team != own.team);
        rivals.all(|rival| rival.side_points < own.side_points)
    }

    /// The seats whose sides have as many points as any.
    pub(crate) fn tied_for_first(&self) -> SeatSet {
        let best = self.leader().map_or(0.0, |leader| self.0[leader].side_points);
        (0..self.0.len()).filter(|&seat| self.0[seat].is_present && self.0[seat].side_points == best).collect()
    }

    /// Whether `seat`'s side is ahead, and has any points.
    pub(crate) fn leads(&self, seat: usize) -> bool {
        self.is_ahead(seat) && self.0[seat].side_points > 0.0
    }
}
