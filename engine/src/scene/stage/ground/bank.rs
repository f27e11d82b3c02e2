//! The loose edge of a floor that a tide moves. It follows the shore in every frame, over the paving's ragged end.

use cinderlock_game::Floor;
use glam::{FloatExt, Vec2};

use super::rim::mitre;
use crate::scene::interpolation::Pulsed;

/// A point keeps within this distance of where the shore was traced.
const MAX_SHIFT: f32 = 45.0;
const USUAL_POINTS: usize = 256;

#[derive(Clone, Copy)]
pub(in crate::scene::stage) struct BankPoint {
    traced: Vec2,
    /// The index of the next point along its shore.
    next: usize,
    pub place: Vec2,
    pub outward: Vec2,
    /// How far it moves out to sea in this pulse.
    pub advance: f32,
}

#[derive(Default)]
pub(in crate::scene::stage) struct Bank {
    points: Vec<BankPoint>,
    floors: Pulsed<Floor>,
    /// From the middle of a plate that ebbs to that of one that fills.
    pub pouring: Option<[Vec2; 2]>,
}

impl Bank {
    pub(super) fn clear(&mut self) {
        self.floors.clear();
    }

    pub(super) fn forget_shores(&mut self) {
        self.points.clear();
        self.pouring = None;
    }

    pub(super) fn add_shore(&mut self, joints: &[Vec2]) {
        let first = self.points.len();
        self.points.reserve(USUAL_POINTS.saturating_sub(first));
        self.points.extend(joints.iter().enumerate().map(|(index, &traced)| {
            let (next, outward) = (first + (index + 1) % joints.len(), mitre(joints, index));
            BankPoint { traced, next, place: traced, outward, advance: 0.0 }
        }));
    }

    pub(super) fn follow(&mut self, floor: &Floor, tick: u32, fraction: f32) {
        let (floors, share) = self.floors.follow(floor.fixed(), tick, fraction);
        let is_moving = share < 1.0;
        for point in &mut self.points {
            let [before, latest] =
                floors.each_ref().map(|floor| floor.inland(point.traced).clamp(-MAX_SHIFT, MAX_SHIFT));
            point.place = point.traced + point.outward * before.lerp(latest, share);
            point.advance = if is_moving { latest - before } else { 0.0 };
        }
        let plates = floors[0].plates().iter().zip(floors[1].plates()).filter(|_| is_moving);
        let middle_of = |sign: f32| {
            let (plate, _) = plates.clone().find(|(before, latest)| (latest.radius - before.radius) * sign > 0.0)?;
            Some(plate.ends[0].midpoint(plate.ends[1]))
        };
        self.pouring = middle_of(-1.0).zip(middle_of(1.0)).map(Into::into);
    }

    /// Both ends of each length of shore, which has the floor on its left.
    pub(in crate::scene::stage) fn lengths(&self) -> impl Iterator<Item = [BankPoint; 2]> {
        self.points.iter().map(|&point| [point, self.points[point.next]])
    }
}
