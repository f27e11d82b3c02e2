//! From one player's sticks and keys to the game's [`Input`]: walking, casting and curving.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use cinderlock_game::sim::{Cast, Input};
use cinderlock_game::{Bearing, Curve, Point, Slot};
use glam::Vec2;

use super::aim::AimPreview;
use super::controls::{Action, Scheme};
use super::key::Key;
use super::sample::DeviceSample;

/// The right stick still aims for this long after it is let go.
const AIM_HOLD_TICKS: u32 = 40;
/// A spell that is cast up to this much too soon waits for its cooldown.
const CAST_BUFFER_TICKS: u32 = 20;

/// A shot bends only for a stick that is still this far over.
const MIN_CURVE_TILT: f32 = 0.7;
/// The stick must have moved this far since the cast, or a left stick would curve every shot that is thrown sideways.
const MIN_CURVE_SWING: f32 = 0.3;
/// The angles off the shot at which a stick curves it. Beyond them is where a stick that has been let go springs to.
const STICK_CURVE_DEG: RangeInclusive<f32> = 35.0..=155.0;
const CURSOR_CURVE_DEG: RangeInclusive<f32> = 8.0..=180.0;

/// A press or a release.
pub(super) struct KeyChange {
    pub key: Key,
    pub down: bool,
    /// Where the cursor was on the ground at the time.
    pub cursor: Option<Vec2>,
}

/// The right stick's last tilt outside its dead zone.
#[derive(Clone, Copy)]
struct HeldAim {
    stick: Vec2,
    ticks_left: u32,
}

#[derive(Default)]
pub(super) struct InputMapper {
    /// The changes that no tick has seen yet.
    pending: VecDeque<KeyChange>,
    /// For each slot, the ticks for which its button has been down.
    held_ticks: [Option<u32>; Slot::ALL.len()],
    /// The slot that a key has chosen, which waits for a click.
    armed: Option<Slot>,
    /// A cast that waits for the end of its cooldown.
    buffered_cast: Option<Cast>,
    held_aim: Option<HeldAim>,
    curve_stick_at_cast: Vec2,
}

impl InputMapper {
    pub(super) fn queue(&mut self, change: KeyChange) {
        self.pending.push_back(change);
    }

    /// The input for the next tick. Call it once a tick, because it uses up orders.
    pub(super) fn input(&mut self, sample: DeviceSample) -> Input {
        self.advance_timers(sample);
        let mut input = Input::default();
        input.stick = Bearing::new(sample.walk);
        input.curve = self.curve(sample);
        input.cast = self.buffered_cast.take_if(|cast| sample.cooldown(cast) == 0);
        // On a slow frame a click and a key may come between the same two ticks, and then they wait their turn.
        while input.cast.is_none()
            && input.walk_to.is_none()
            && let Some(change) = self.pending.pop_front()
        {
            self.apply(&change, sample, &mut input);
        }
        input
    }

    fn advance_timers(&mut self, sample: DeviceSample) {
        self.held_aim = if sample.aim == Vec2::ZERO {
            self.held_aim.and_then(|held| Some(HeldAim { ticks_left: held.ticks_left.checked_sub(1)?, ..held }))
        } else {
            Some(HeldAim { stick: sample.aim, ticks_left: AIM_HOLD_TICKS })
        };
        for ticks in self.held_ticks.iter_mut().flatten() {
            *ticks += 1;
        }
    }

    fn apply(&mut self, change: &KeyChange, sample: DeviceSample, input: &mut Input) {
        if change.key == Key::RightClick && sample.scheme.walks_by_clicks() {
            if change.down {
                input.walk_to = change.cursor.map(Point::new);
                self.armed = None;
            }
            return;
        }
        // The spell goes where the cursor was at the press, and not where it has got to since.
        let at_change = DeviceSample { cursor: sample.cursor.and(change.cursor), ..sample };
        let Some(cast) = self.cast_for(change, at_change) else { return };
        self.curve_stick_at_cast = sample.curve_stick();
        if (1..=CAST_BUFFER_TICKS).contains(&sample.cooldown(&cast)) {
            self.buffered_cast = Some(cast);
        } else {
            input.cast = Some(cast);
        }
    }

    /// Notes a press or a release of a spell's key, and returns the cast that it makes, if any.
    fn cast_for(&mut self, &KeyChange { key, down, .. }: &KeyChange, sample: DeviceSample) -> Option<Cast> {
        let clicked_slot = if key == Key::LeftClick && down { self.armed.take() } else { None };
        let slot = clicked_slot.or(sample.controls.action(sample.scheme, key).and_then(Action::slot))?;
        // The aim depends on how long the key was held, so it is taken before that is forgotten.
        let aim = self.aim(sample, slot);
        let was_held = self.held_ticks[slot as usize].is_some();
        self.held_ticks[slot as usize] = (down && !sample.scheme.walks_by_clicks()).then_some(0);

        let aim = aim?;
        let casts_now = match sample.scheme {
            _ if !aim.needs_aim() => down,
            scheme if scheme.casts_by_click() && key != Key::LeftClick => {
                if down {
                    self.armed = Some(slot);
                }
                false
            }
            Scheme::Pad | Scheme::Wasd => !down && was_held,
            _ => down,
        };
        if casts_now { aim.to_cast(sample.cursor.is_some()) } else { None }
    }

    /// The side to which the player is bending the spell that is being cast.
    fn curve(&self, sample: DeviceSample) -> Option<Curve> {
        let caster = sample.warlock();
        caster.casting?;
        let stick = sample.curve_stick();
        let has_swung = stick.length() > MIN_CURVE_TILT && stick.distance(self.curve_stick_at_cast) > MIN_CURVE_SWING;
        let (swing, curving_angles) = match sample.cursor {
            Some(cursor) if sample.holds_curve_key => (cursor - caster.position.truncate(), CURSOR_CURVE_DEG),
            _ if has_swung => (stick, STICK_CURVE_DEG),
            _ => return None,
        };
        let degrees_left = Vec2::from_angle(caster.heading).angle_to(swing.try_normalize()?).to_degrees();
        let side = if degrees_left > 0.0 { Curve::Left } else { Curve::Right };
        curving_angles.contains(&degrees_left.abs()).then_some(side)
    }

    /// Aims the held spell that was pressed last, or else the armed one, or Fireball while the right stick points.
    pub(super) fn preview(&self, sample: DeviceSample) -> Option<AimPreview> {
        let held_aims =
            Slot::ALL.into_iter().filter_map(|slot| Some((self.held_ticks[slot as usize]?, self.aim(sample, slot)?)));
        if let Some((_, latest)) = held_aims.filter(|(_, aim)| aim.needs_aim()).min_by_key(|(ticks, _)| *ticks) {
            return Some(latest);
        }
        let slot = self.armed.or(self.held_aim.map(|_| Slot::Fireball))?;
        self.aim(sample, slot)
    }

    fn aim(&self, sample: DeviceSample, slot: Slot) -> Option<AimPreview> {
        let stick = self.held_aim.map(|held| held.stick);
        AimPreview::new(sample, slot, stick, self.held_ticks[slot as usize].unwrap_or(0))
    }
}
