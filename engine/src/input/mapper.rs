//! From one player's sticks and keys to the game's [`Input`]: walking, aiming, casting and curving.

use std::collections::VecDeque;

use cinderlock_game::{self as game, Aim, Bearing, Cast, Curve, Input, Known, Point, Slot, Snapshot, Status};
use glam::{FloatExt, Vec2};

use super::{Action, AimAssist, Controls, Key, Scheme};

const AIM_HOLD_TICKS: u32 = 40;
/// A spell that is cast this much too soon waits for its cooldown.
const EARLY_TICKS: u32 = 20;
const ASSIST_RANGE: f32 = 1100.0;

/// A shot bends only for a stick that is still this far over, and between these angles off it. Beyond them is where
/// a stick that has been let go springs to.
const CURVE_TILT: f32 = 0.7;
const CURVE_DEG: [f32; 2] = [35.0, 155.0];
const CURSOR_CURVE_DEG: [f32; 2] = [8.0, 180.0];
/// It must have moved this far since the cast, or a left stick would curve every shot that is thrown sideways.
const LEAST_SWING: f32 = 0.3;

/// The share of its range that a placed spell goes at the least tilt; and without a stick, on a tap and after this many ticks.
const LEAST_REACH: f32 = 0.25;
const TAP_REACH: f32 = 0.55;
const FULL_REACH_TICKS: f32 = 50.0;

/// What a player is about to cast.
#[derive(Clone, Copy)]
pub(crate) struct AimPreview {
    pub known: Known,
    pub direction: Vec2,
    /// The share of its range.
    pub reach: f32,
    /// The cursor, or the enemy that assist has picked.
    pub target: Option<Vec2>,
}

/// A seat, and how its device is being held at this instant.
#[derive(Clone, Copy)]
pub(super) struct Grip<'a> {
    pub seat: usize,
    pub snapshot: &'a Snapshot,
    pub controls: &'a Controls,
    pub scheme: Scheme,
    /// Zero within its dead zone, like the next.
    pub walk: Vec2,
    pub tilt: Vec2,
    /// Keys and d-pads point only eight ways.
    pub walks_by_keys: bool,
    /// On the ground.
    pub cursor: Option<Vec2>,
    pub holds_curve_key: bool,
}

#[derive(Default)]
pub(super) struct Hands {
    /// Presses and releases that no tick has seen, each with where the cursor was.
    pub changes: VecDeque<(Key, bool, Option<Vec2>)>,
    /// By slot, the ticks for which its button has been down.
    held: [Option<u32>; Slot::ALL.len()],
    /// It waits for a click.
    armed: Option<Slot>,
    early: Option<Cast>,
    /// The right stick's last tilt, and the ticks for which it still counts.
    last_aim: Option<(Vec2, u32)>,
    stick_at_cast: Vec2,
}

impl Grip<'_> {
    fn curving_stick(&self) -> Vec2 {
        if self.controls.curve_with_left_stick && self.scheme == Scheme::Pad { self.walk } else { self.tilt }
    }

    fn cooldown(&self, cast: &Cast) -> u32 {
        self.snapshot.warlocks[self.seat].cooldown(cast.spell.slot(), self.snapshot.tick + 1)
    }

    /// The enemy that lies nearest to `direction`, if one is within `degrees`.
    fn enemy_toward(&self, direction: Vec2, degrees: f32) -> Option<Vec2> {
        let me = &self.snapshot.warlocks[self.seat];
        let off = |place: &Vec2| direction.angle_to(*place - me.position.truncate()).abs().to_degrees();
        (self.snapshot.warlocks.iter())
            .filter(|other| other.alive && other.team != me.team && !other.has(Status::WindWalking))
            .map(|enemy| enemy.position.truncate())
            .chain(
                self.snapshot.foes.iter().filter(|foe| foe.health > 0.0).map(|foe| foe.leg.at(self.snapshot.tick, 0.0)),
            )
            .filter(|place| (1.0..ASSIST_RANGE).contains(&place.distance(me.position.truncate())))
            .filter(|place| off(place) < degrees)
            .min_by(|a, b| off(a).total_cmp(&off(b)))
    }
}

impl Hands {
    /// Call it once a tick: orders are used up.
    pub(super) fn input(&mut self, grip: Grip) -> Input {
        self.last_aim = match self.last_aim {
            _ if grip.tilt != Vec2::ZERO => Some((grip.tilt, AIM_HOLD_TICKS)),
            Some((tilt, ticks @ 1..)) => Some((tilt, ticks - 1)),
            _ => None,
        };
        self.held.iter_mut().flatten().for_each(|ticks| *ticks += 1);
        let mut input = Input::default();
        (input.stick, input.curve) = (Bearing::new(grip.walk), self.curve(grip));
        input.cast = self.early.take_if(|cast| grip.cooldown(cast) == 0);
        // On a slow frame a click and a key may come between the same two ticks, and then they wait their turn.
        while (input.cast, input.walk_to) == (None, None)
            && let Some((key, down, cursor)) = self.changes.pop_front()
        {
            if key == Key::RightClick && grip.scheme.walks_by_clicks() {
                input.walk_to = cursor.filter(|_| down).map(Point::new);
                self.armed.take_if(|_| down);
            } else if let Some(cast) = self.switch(Grip { cursor: grip.cursor.and(cursor), ..grip }, key, down) {
                self.stick_at_cast = grip.curving_stick();
                let is_early = (1..=EARLY_TICKS).contains(&grip.cooldown(&cast));
                *if is_early { &mut self.early } else { &mut input.cast } = Some(cast);
            }
        }
        input
    }

    /// What a key's going down or up casts.
    fn switch(&mut self, grip: Grip, key: Key, down: bool) -> Option<Cast> {
        let armed = self.armed.take_if(|_| key == Key::LeftClick && down);
        let slot = armed.or(grip.controls.action(grip.scheme, key).and_then(Action::slot))?;
        let aim = self.aim(grip, slot);
        let is_holdable = !grip.scheme.walks_by_clicks();
        let was_held = std::mem::replace(&mut self.held[slot as usize], (down && is_holdable).then_some(0)).is_some();
        let goes = match grip.scheme {
            _ if aim?.known.spell.aiming() == game::Aiming::Unaimed => down,
            Scheme::KeyThenClick if key != Key::LeftClick => {
                self.armed = down.then_some(slot).or(self.armed);
                false
            }
            Scheme::KeyThenClick | Scheme::QuickCast => down,
            Scheme::Pad | Scheme::Wasd => !down && was_held,
        };
        aim.filter(|_| goes)?.cast(grip.cursor.is_some())
    }

    fn curve(&self, grip: Grip) -> Option<Curve> {
        let caster = Some(&grip.snapshot.warlocks[grip.seat]).filter(|caster| caster.casting.is_some())?;
        let stick = grip.curving_stick();
        let (swing, [least, most]) = match grip.cursor {
            Some(cursor) if grip.holds_curve_key => (cursor - caster.position.truncate(), CURSOR_CURVE_DEG),
            _ if stick.length() > CURVE_TILT && stick.distance(self.stick_at_cast) > LEAST_SWING => (stick, CURVE_DEG),
            _ => return None,
        };
        let off = Vec2::from_angle(caster.heading).angle_to(swing.try_normalize()?).to_degrees();
        (least..=most).contains(&off.abs()).then_some(if off > 0.0 { Curve::Left } else { Curve::Right })
    }

    /// The spell that was pressed last and is still held, or Fireball while the right stick points.
    pub(super) fn aiming(&self, grip: Grip) -> Option<AimPreview> {
        let held = Slot::ALL.into_iter().filter_map(|slot| Some((self.held[slot as usize]?, self.aim(grip, slot)?)));
        let latest =
            held.filter(|(_, aim)| aim.known.spell.aiming() != game::Aiming::Unaimed).min_by_key(|(ticks, _)| *ticks);
        latest.map(|(_, aim)| aim).or_else(|| self.aim(grip, self.armed.or(self.last_aim.map(|_| Slot::Fireball))?))
    }

    fn aim(&self, grip: Grip, slot: Slot) -> Option<AimPreview> {
        let (known, me) = (grip.snapshot.spell(grip.seat, slot)?, &grip.snapshot.warlocks[grip.seat]);
        let (here, assist) = (me.position.truncate(), grip.controls.assist);
        let (direction, reach, assist_deg) = if let Some((tilt, _)) = self.last_aim {
            // Sticks are not round, and few reach 1 in every direction.
            let dead_zone = f32::from(grip.controls.aim_dead_zone) / 100.0;
            let reach = LEAST_REACH.lerp(1.0, f32::inverse_lerp(dead_zone, 0.92, tilt.length()).clamp(0.0, 1.0));
            let by_arrows = grip.scheme == Scheme::Wasd;
            (tilt.normalize(), reach, if by_arrows { 23.0 } else { 7.0 * f32::from(assist == AimAssist::Strong) })
        } else {
            let held = self.held[slot as usize].unwrap_or(0) as f32 / FULL_REACH_TICKS;
            // Eight ways are 45° apart, so with these nobody can stand between two.
            let degrees = if assist == AimAssist::Strong || grip.walks_by_keys { 23.0 } else { 12.0 };
            (Vec2::from_angle(me.heading), TAP_REACH.lerp(1.0, held.min(1.0)), degrees)
        };
        // A way out of the lava is not bent toward anyone.
        let is_assisted = assist != AimAssist::Off && slot != Slot::Travel;
        let target = grip.cursor.or_else(|| grip.enemy_toward(direction, assist_deg).filter(|_| is_assisted));
        let direction = target.and_then(|place| (place - here).try_normalize()).unwrap_or(direction);
        Some(AimPreview { known, direction, reach, target })
    }
}

impl AimPreview {
    fn cast(self, by_cursor: bool) -> Option<Cast> {
        let aim = match self.target.filter(|_| by_cursor || self.known.spell.aiming() == game::Aiming::Place) {
            Some(place) => Aim::At(Point::new(place)),
            None => Aim::Along(Bearing::new(self.direction)?),
        };
        let mut cast = Cast::new(self.known.spell, aim);
        cast.reach = (self.reach * f32::from(u8::MAX)).round() as u8;
        Some(cast)
    }
}
