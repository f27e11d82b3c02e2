//! The left stick walks, the right one aims, and the right trigger casts when it is let go.

use cinderlock_game::{Aim, Bearing, Cast, Input, Snapshot, Spell, TICKS_PER_SECOND};
use glam::Vec2;

use super::{Arrows, PadAxis};

/// Dead zones are round, so that aim does not snap to the compass points.
const WALK_DEAD_ZONE: f32 = 0.25;
/// Wide, because a released stick springs a little past its centre.
const AIM_DEAD_ZONE: f32 = 0.5;
const AIM_HOLD_TICKS: u32 = TICKS_PER_SECOND * 4 / 10;
/// Apart, so that a trembling finger does not cast.
const TRIGGER_PRESS: f32 = 0.45;
const TRIGGER_RELEASE: f32 = 0.25;
/// Without the right stick, a shot goes to an enemy this near the heading.
const ASSIST_DEG: f32 = 12.0;
const ASSIST_RANGE: f32 = 1100.0;

#[derive(Default)]
pub(super) struct Pad {
    left: Vec2,
    right: Vec2,
    pub dpad: Arrows,
    trigger_held: bool,
    /// The trigger has been let go since the last tick.
    pub released: bool,
    /// The right stick's last direction, and the ticks for which it still counts.
    last_aim: Option<(Vec2, u32)>,
}

impl Pad {
    pub(super) fn set(&mut self, axis: PadAxis, value: f32) {
        match axis {
            PadAxis::LeftX => self.left.x = value,
            PadAxis::LeftY => self.left.y = value,
            PadAxis::RightX => self.right.x = value,
            PadAxis::RightY => self.right.y = value,
            PadAxis::RightTrigger => {
                let held = value > if self.trigger_held { TRIGGER_RELEASE } else { TRIGGER_PRESS };
                self.released |= self.trigger_held && !held;
                self.trigger_held = held;
            }
        }
    }

    pub(super) fn input(&mut self, seat: usize, snapshot: &Snapshot) -> Input {
        self.last_aim = match self.last_aim {
            _ if self.right.length() > AIM_DEAD_ZONE => Some((self.right.normalize(), AIM_HOLD_TICKS)),
            Some((direction, ticks @ 1..)) => Some((direction, ticks - 1)),
            _ => None,
        };
        let mut input = Input::default();
        input.stick = Bearing::new(if self.left.length() > WALK_DEAD_ZONE { self.left } else { self.dpad.direction() });
        if std::mem::take(&mut self.released) {
            input.cast = Bearing::new(self.aim(seat, snapshot)).map(|aim| Cast::new(Spell::Fireball, Aim::Along(aim)));
        }
        input
    }

    pub(super) fn is_aiming(&self) -> bool {
        self.trigger_held || self.last_aim.is_some()
    }

    pub(super) fn aim(&self, seat: usize, snapshot: &Snapshot) -> Vec2 {
        if let Some((direction, _)) = self.last_aim {
            return direction;
        }
        let me = &snapshot.warlocks[seat];
        let heading = Vec2::from_angle(me.heading);
        let enemies =
            snapshot.warlocks.iter().filter(|other| other.alive).map(|other| (other.position - me.position).truncate());
        (enemies.filter(|offset| offset.length() < ASSIST_RANGE).filter_map(Vec2::try_normalize))
            .filter(|direction| direction.dot(heading) > ASSIST_DEG.to_radians().cos())
            .max_by(|a, b| a.dot(heading).total_cmp(&b.dot(heading)))
            .unwrap_or(heading)
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Rules, World};

    use super::*;

    /// Seat 0 faces east, with an enemy 500 units off at `enemy_deg`.
    fn facing_east(enemy_deg: f32) -> Snapshot {
        let mut snapshot = Snapshot::default();
        snapshot.capture(&World::new(Rules::classic(), 2, 1), &[]);
        snapshot.warlocks[0].heading = 0.0;
        snapshot.warlocks[1].position =
            snapshot.warlocks[0].position + Vec2::from_angle(enemy_deg.to_radians()).extend(0.0) * 500.0;
        snapshot
    }

    /// The degrees that a tap of the trigger casts at.
    fn tap(pad: &mut Pad, snapshot: &Snapshot) -> f32 {
        pad.set(PadAxis::RightTrigger, 1.0);
        pad.set(PadAxis::RightTrigger, 0.0);
        let Aim::Along(bearing) = pad.input(0, snapshot).cast.unwrap().aim else { panic!("a pad aims along") };
        bearing.radians().to_degrees().round()
    }

    #[test]
    fn a_drifting_stick_stands_still_and_a_tilted_one_keeps_its_angle() {
        let (mut pad, snapshot) = (Pad::default(), facing_east(90.0));
        pad.set(PadAxis::LeftY, 0.12);
        assert_eq!(pad.input(0, &snapshot).stick, None);
        pad.set(PadAxis::LeftX, 0.9);
        assert_eq!(pad.input(0, &snapshot).stick, Bearing::new(Vec2::new(0.9, 0.12)));
    }

    #[test]
    fn a_spell_goes_once_when_the_trigger_is_let_go() {
        let (mut pad, snapshot) = (Pad::default(), facing_east(90.0));
        let casts = [0.3, 0.1, 0.6, 0.4, 0.5, 0.1, 0.0].map(|pull| {
            pad.set(PadAxis::RightTrigger, pull);
            pad.input(0, &snapshot).cast.is_some()
        });
        assert_eq!(casts, [false, false, false, false, false, true, false]);
    }

    #[test]
    fn the_right_sticks_aim_holds_for_0_4_s() {
        let (mut pad, snapshot) = (Pad::default(), facing_east(90.0));
        pad.set(PadAxis::RightY, -1.0);
        pad.input(0, &snapshot);
        pad.set(PadAxis::RightY, 0.0);
        let aims: Vec<f32> = (0..41).map(|_| tap(&mut pad, &snapshot)).collect();
        assert_eq!(aims[39..], [-90.0, 0.0]);
    }

    #[test]
    fn assist_bends_only_a_near_miss() {
        assert_eq!([8.0, 20.0].map(|enemy| tap(&mut Pad::default(), &facing_east(enemy))), [8.0, 0.0]);
    }
}
