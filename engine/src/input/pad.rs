//! The left stick walks and the right one aims. An aimed spell goes when its button is let go, and any other at once.

use std::collections::VecDeque;

use cinderlock_game::{
    self as game, Aim, Bearing, Cast, Input, Known, Point, Slot, Snapshot, Status, TICKS_PER_SECOND,
};
use glam::{FloatExt, Vec2};

use super::{Arrows, Button, PadAxis};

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

/// A shot bends only for a stick that is still this far over, and this far off it.
const CURVE_TILT: f32 = 0.7;
const CURVE_DEG: f32 = 35.0;
/// The share of its range that a placed spell goes at the least tilt; and without a stick, on a tap and after this many ticks.
const LEAST_REACH: f32 = 0.25;
const TAP_REACH: f32 = 0.55;
const FULL_REACH_TICKS: f32 = 50.0;
/// In a menu the left stick is an arrow beyond this, and lets go within half of it.
const FLICK: f32 = 0.6;

/// What a player is about to cast.
#[derive(Clone, Copy)]
pub(crate) struct Aiming {
    pub known: Known,
    pub direction: Vec2,
    /// The share of its range.
    pub reach: f32,
    /// The enemy that assist has picked.
    pub target: Option<Vec2>,
}

#[derive(Default)]
pub(super) struct Pad {
    left: Vec2,
    right: Vec2,
    dpad: Arrows,
    flicked: bool,
    /// By slot: whether its button is down, and the ticks for which the game has known that.
    down: [bool; Slot::ALL.len()],
    held: [Option<u32>; Slot::ALL.len()],
    /// Presses and releases that no tick has seen.
    changes: VecDeque<(Slot, bool)>,
    /// The right stick's last tilt, and the ticks for which it still counts.
    last_aim: Option<(Vec2, u32)>,
}

impl Pad {
    pub(super) fn press(&mut self, button: Button, down: bool) {
        self.dpad.set(button, down);
        let slot = match button {
            Button::More => Slot::KnockOut,
            Button::Fewer => Slot::Damage,
            Button::Confirm => Slot::Scourge,
            Button::Back => Slot::Defence,
            Button::Outfit => Slot::Devastation,
            Button::Cycle => Slot::Control,
            _ => return,
        };
        self.switch(slot, down);
    }

    fn switch(&mut self, slot: Slot, down: bool) {
        if std::mem::replace(&mut self.down[slot as usize], down) != down {
            self.changes.push_back((slot, down));
        }
    }

    /// Returns the arrow that this makes of the left stick.
    pub(super) fn set(&mut self, axis: PadAxis, value: f32) -> Option<Button> {
        let mut pull = |slot: Slot| {
            self.switch(slot, value > if self.down[slot as usize] { TRIGGER_RELEASE } else { TRIGGER_PRESS })
        };
        match axis {
            PadAxis::RightTrigger => pull(Slot::Fireball),
            PadAxis::LeftTrigger => pull(Slot::Travel),
            PadAxis::LeftX => self.left.x = value,
            PadAxis::LeftY => self.left.y = value,
            PadAxis::RightX => self.right.x = value,
            PadAxis::RightY => self.right.y = value,
        }
        let was_flicked = self.flicked;
        self.flicked = self.left.length() > if was_flicked { FLICK / 2.0 } else { FLICK };
        let arrows = [
            (self.left.y, Button::Up),
            (-self.left.y, Button::Down),
            (-self.left.x, Button::Left),
            (self.left.x, Button::Right),
        ];
        arrows
            .into_iter()
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|_| self.flicked && !was_flicked)
            .map(|(_, arrow)| arrow)
    }

    pub(super) fn forget_orders(&mut self) {
        self.changes.clear();
        self.held = Default::default();
    }

    pub(super) fn input(&mut self, seat: usize, snapshot: &Snapshot) -> Input {
        self.last_aim = match self.last_aim {
            _ if self.right.length() > AIM_DEAD_ZONE => Some((self.right, AIM_HOLD_TICKS)),
            Some((tilt, ticks @ 1..)) => Some((tilt, ticks - 1)),
            _ => None,
        };
        self.held.iter_mut().flatten().for_each(|ticks| *ticks += 1);
        let mut input = Input::default();
        input.stick = Bearing::new(if self.left.length() > WALK_DEAD_ZONE { self.left } else { self.dpad.direction() });
        input.curve = super::curve(seat, snapshot, self.right, CURVE_DEG).filter(|_| self.right.length() > CURVE_TILT);
        while input.cast.is_none()
            && let Some((slot, down)) = self.changes.pop_front()
        {
            let aim = self.aim(seat, slot, snapshot);
            let was_held = std::mem::replace(&mut self.held[slot as usize], down.then_some(0)).is_some();
            let goes =
                |aim: &Aiming| if aim.known.spell.aiming() == game::Aiming::Unaimed { down } else { !down && was_held };
            input.cast = aim.filter(goes).and_then(Aiming::cast);
        }
        input
    }

    /// The spell that was pressed last and is still held, or Fireball while the right stick points.
    pub(super) fn aiming(&self, seat: usize, snapshot: &Snapshot) -> Option<Aiming> {
        let held =
            Slot::ALL.into_iter().filter_map(|slot| Some((self.held[slot as usize]?, self.aim(seat, slot, snapshot)?)));
        let latest =
            held.filter(|(_, aim)| aim.known.spell.aiming() != game::Aiming::Unaimed).min_by_key(|(ticks, _)| *ticks);
        latest.map(|(_, aim)| aim).or_else(|| self.last_aim.and(self.aim(seat, Slot::Fireball, snapshot)))
    }

    fn aim(&self, seat: usize, slot: Slot, snapshot: &Snapshot) -> Option<Aiming> {
        let known = snapshot.spell(seat, slot)?;
        if let Some((tilt, _)) = self.last_aim {
            // Sticks are not round, and few reach 1 in every direction.
            let reach = LEAST_REACH.lerp(1.0, f32::inverse_lerp(AIM_DEAD_ZONE, 0.92, tilt.length()).min(1.0));
            return Some(Aiming { known, direction: tilt.normalize(), reach, target: None });
        }
        let me = &snapshot.warlocks[seat];
        let (here, heading) = (me.position.truncate(), Vec2::from_angle(me.heading));
        let enemies = snapshot
            .warlocks
            .iter()
            .filter(|other| other.alive && other.team != me.team && !other.has(Status::WindWalking));
        let alignment = |place: &Vec2| (*place - here).normalize_or_zero().dot(heading);
        // A way out of the lava is not bent toward anyone.
        let target = (enemies.map(|enemy| enemy.position.truncate()).filter(|_| slot != Slot::Travel))
            .filter(|place| place.distance(here) < ASSIST_RANGE && alignment(place) > ASSIST_DEG.to_radians().cos())
            .max_by(|a, b| alignment(a).total_cmp(&alignment(b)));
        let reach = TAP_REACH.lerp(1.0, (self.held[slot as usize].unwrap_or(0) as f32 / FULL_REACH_TICKS).min(1.0));
        Some(Aiming { known, direction: target.map_or(heading, |place| (place - here).normalize()), reach, target })
    }
}

impl Aiming {
    fn cast(self) -> Option<Cast> {
        let placed_on = self.target.filter(|_| self.known.spell.aiming() == game::Aiming::Place);
        let mut cast = Cast::new(
            self.known.spell,
            placed_on.map_or(Aim::Along(Bearing::new(self.direction)?), |place| Aim::At(Point::new(place))),
        );
        cast.reach = (self.reach * f32::from(u8::MAX)).round() as u8;
        Some(cast)
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Curve, Growth, Options, Rules, Spell, World};

    use super::*;

    /// Seat 0 faces east, with an enemy 500 units off at `enemy_deg`.
    fn facing_east(enemy_deg: f32) -> Snapshot {
        let mut snapshot = Snapshot::default();
        let mut options = Options::default();
        options.growth = Some(Growth::Random);
        snapshot.capture(&World::new(Rules::party().with(&options).unwrap(), 2, 1), &[]);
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
    fn each_button_casts_its_own_slot_and_an_unaimed_one_goes_on_the_press() {
        let snapshot = facing_east(90.0);
        let buttons = [Button::Confirm, Button::More, Button::Fewer, Button::Outfit, Button::Back, Button::Cycle];
        for (button, slot) in buttons.into_iter().zip([1, 2, 4, 5, 6, 7].map(|index| Slot::ALL[index])) {
            let (mut pad, spell) = (Pad::default(), snapshot.spell(0, slot).unwrap().spell);
            let casts = [true, false].map(|down| {
                pad.press(button, down);
                pad.input(0, &snapshot).cast.map(|cast| cast.spell)
            });
            assert_eq!(
                casts,
                if spell.aiming() == game::Aiming::Unaimed { [Some(spell), None] } else { [None, Some(spell)] }
            );
        }
    }

    #[test]
    fn a_placed_spell_goes_as_far_as_the_tilt_or_the_time_held() {
        let reach = |tilt: f32, ticks: u32| {
            let (mut pad, snapshot) = (Pad::default(), facing_east(90.0));
            pad.set(PadAxis::RightX, tilt);
            pad.set(PadAxis::LeftTrigger, 1.0);
            (0..ticks).for_each(|_| _ = pad.input(0, &snapshot));
            pad.set(PadAxis::LeftTrigger, 0.0);
            pad.input(0, &snapshot).cast.unwrap().reach
        };
        assert_eq!([reach(0.51, 60), reach(1.0, 0), reach(0.0, 0), reach(0.0, 60)], [68, 255, 140, 255]);
    }

    #[test]
    fn only_a_deliberate_swing_of_the_right_stick_curves_a_shot() {
        let mut snapshot = facing_east(90.0);
        snapshot.warlocks[0].casting = Some(Spell::Fireball);
        let curve =
            |left: f32, right: Vec2| Pad { left: Vec2::Y * left, right, ..Pad::default() }.input(0, &snapshot).curve;
        assert_eq!([curve(0.0, Vec2::new(0.6, 0.7)), curve(0.0, Vec2::NEG_Y)], [Some(Curve::Left), Some(Curve::Right)]);
        assert_eq!([curve(1.0, Vec2::ZERO), curve(0.0, Vec2::Y * 0.6), curve(0.0, Vec2::new(0.9, 0.4))], [None; 3]);
    }

    #[test]
    fn assist_bends_only_a_near_miss() {
        assert_eq!([8.0, 20.0].map(|enemy| tap(&mut Pad::default(), &facing_east(enemy))), [8.0, 0.0]);
    }
}
