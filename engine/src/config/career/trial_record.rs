//! A player's best try at a trial, with the path that its ghost walks.

use cinderlock_game::Medal;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A path has a point for so many ticks, until it has the most that it may.
const TICKS_PER_POINT: usize = 6;
const MAX_POINTS: usize = 256;
const DIGITS: usize = 4;
const DIGITS_PER_POINT: usize = 2 * DIGITS;
/// A longer step between two points was a blink, and is not walked.
const LONGEST_STEP: f32 = 250.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TrialRecord {
    pub ticks: u32,
    pub medal: Medal,
    /// Places at even times from the start to the end: x and y as 16-bit numbers, in hexadecimal.
    #[serde(default)]
    ghost: String,
}

impl TrialRecord {
    /// `path` has the player's place at the start and after each tick.
    pub(crate) fn new(medal: Medal, path: &[Vec2]) -> Self {
        let ticks = path.len().saturating_sub(1);
        let steps = (ticks / TICKS_PER_POINT).clamp(1, MAX_POINTS - 1);
        let points = (0..=steps).filter_map(|step| path.get(step * ticks / steps));
        let numbers = points.flat_map(|point| point.round().to_array());
        let ghost = numbers.fold(String::new(), |text, number| text + &format!("{:04x}", number as i16));
        Self { ticks: ticks as u32, medal, ghost }
    }

    pub(super) fn sanitise(&mut self) {
        if self.ghost.len() > MAX_POINTS * DIGITS_PER_POINT {
            self.ghost.clear();
        }
    }

    fn point(&self, index: usize) -> Option<Vec2> {
        let number = |start: usize| {
            let bits = u16::from_str_radix(self.ghost.get(start..start + DIGITS)?, 16).ok()?;
            Some(f32::from(bits as i16))
        };
        Some(vec2(number(index * DIGITS_PER_POINT)?, number(index * DIGITS_PER_POINT + DIGITS)?))
    }

    /// Where the ghost is after so many ticks, and its step for each tick. A path that cannot be read has no ghost.
    pub(crate) fn ghost_at(&self, ticks: f32) -> Option<(Vec2, Vec2)> {
        let steps = (self.ghost.len() / DIGITS_PER_POINT).checked_sub(1)?;
        let steps_per_tick = steps as f32 / self.ticks.max(1) as f32;
        let along = ticks * steps_per_tick;
        let [from, to] = [0, 1].map(|ahead| self.point((along as usize + ahead).min(steps)));
        let step = Some(to? - from?).filter(|step| step.length() < LONGEST_STEP).unwrap_or_default();
        Some((from? + step * along.fract(), step * steps_per_tick))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(ticks: u16, pace: f32) -> TrialRecord {
        let path = Vec::from_iter((0..=ticks).map(|tick| vec2(pace * f32::from(tick) - 600.0, -40.0)));
        TrialRecord::new(Medal::Gold, &path)
    }

    #[test]
    fn a_ghost_walks_its_path_in_time_and_waits_at_the_end() {
        let record = walk(300, 2.0);
        let (place, step) = record.ghost_at(100.5).unwrap();
        assert!(place.distance(vec2(-399.0, -40.0)) < 0.1 && step.distance(vec2(2.0, 0.0)) < 0.1);
        assert_eq!(record.ghost_at(9000.0), Some((vec2(0.0, -40.0), Vec2::ZERO)));
    }

    #[test]
    fn the_longest_try_is_no_larger_than_the_limit_and_a_damaged_path_has_no_ghost() {
        let record = walk(60_000, 0.02);
        assert_eq!(record.ghost.len(), 2048);
        for ghost in ["", "zzzzzzzzzzzzzzzz", "aведьмаведьма"] {
            assert_eq!(TrialRecord { ghost: ghost.into(), ..record.clone() }.ghost_at(0.0), None);
        }
    }
}
