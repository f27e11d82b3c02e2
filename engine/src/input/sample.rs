//! A device as it is being held at one instant, beside the seat that it plays.

use cinderlock_game::Rules;
use cinderlock_game::sim::{Cast, Snapshot, WarlockState};
use glam::Vec2;

use super::controls::{Controls, Scheme};

#[derive(Clone, Copy)]
pub(super) struct DeviceSample<'a> {
    pub seat: usize,
    pub rules: &'a Rules,
    pub snapshot: &'a Snapshot,
    pub controls: &'a Controls,
    pub scheme: Scheme,
    /// The left stick or the walking keys. A stick is zero within its dead zone.
    pub walk: Vec2,
    /// The right stick or the arrow keys.
    pub aim: Vec2,
    /// The walk comes from keys or a d-pad, which point only eight ways.
    pub walks_by_keys: bool,
    /// The cursor's position on the ground, if the player aims with it.
    pub cursor: Option<Vec2>,
    pub holds_curve_key: bool,
}

impl DeviceSample<'_> {
    pub(super) fn warlock(&self) -> &WarlockState {
        &self.snapshot.warlocks[self.seat]
    }

    /// The stick whose swing curves a shot.
    pub(super) fn curve_stick(&self) -> Vec2 {
        if self.controls.curve_with_left_stick && self.scheme == Scheme::Pad { self.walk } else { self.aim }
    }

    /// The ticks of cooldown that `cast` will still have on the next tick.
    pub(super) fn cooldown(&self, cast: &Cast) -> u32 {
        self.warlock().cooldown(self.rules.spell(cast.spell).slot(), self.snapshot.tick + 1)
    }
}
