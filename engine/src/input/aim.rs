//! Where a spell would go if it were cast now, with aim assist.

use cinderlock_game::sim::{Cast, Known};
use cinderlock_game::{Aim, Aiming, Bearing, Point, Slot};
use glam::{FloatExt, Vec2};

use super::controls::{AimAssist, Scheme};
use super::sample::DeviceSample;

const ASSIST_RANGE: f32 = 1100.0;
/// Keys point eight ways, 45° apart, so with this much assist nobody can stand between two.
const EIGHT_WAY_ASSIST_DEG: f32 = 23.0;
/// The assist for a shot that goes the way that the warlock faces.
const HEADING_ASSIST_DEG: f32 = 12.0;
/// Only strong assist helps the right stick, and by this much.
const STICK_ASSIST_DEG: f32 = 7.0;

/// The share of its range that a placed spell goes at the least tilt of the stick.
const MIN_STICK_REACH: f32 = 0.25;
/// Sticks are not round, and few reach 1 in every direction.
const FULL_TILT: f32 = 0.92;
/// Without a stick, a tap sends a placed spell this share of its range.
const TAP_REACH: f32 = 0.55;
/// A button that is held for this many ticks sends it all the way.
const FULL_REACH_TICKS: f32 = 50.0;

/// What a player is about to cast.
#[derive(Clone, Copy)]
pub(crate) struct AimPreview {
    pub known: Known,
    pub aiming: Aiming,
    pub direction: Vec2,
    /// The share of its range that the spell will go.
    pub reach: f32,
    /// The cursor, or the enemy that assist has picked.
    pub target: Option<Vec2>,
}

/// An aim before any assist.
struct RawAim {
    direction: Vec2,
    reach: f32,
    /// How far assist may turn it.
    assist_deg: f32,
}

impl AimPreview {
    /// Aims the spell in `slot` by `stick`, or else straight ahead and further the longer its button has been held.
    pub(super) fn new(sample: DeviceSample, slot: Slot, stick: Option<Vec2>, held_ticks: u32) -> Option<Self> {
        let known = sample.snapshot.spell(sample.seat, slot)?;
        let raw = match stick {
            Some(stick) => RawAim::by_stick(sample, stick),
            None => RawAim::by_heading(sample, held_ticks),
        };
        // A way out of the lava is not bent toward anyone.
        let is_assisted = sample.controls.assist != AimAssist::Off && slot != Slot::Travel;
        let target = if sample.cursor.is_none() && is_assisted { assist_target(sample, &raw) } else { sample.cursor };
        let caster = sample.warlock().position.truncate();
        let direction = target.and_then(|target| (target - caster).try_normalize()).unwrap_or(raw.direction);
        Some(Self { known, aiming: sample.rules.spell(known.spell).aiming(), direction, reach: raw.reach, target })
    }

    /// Says whether the spell goes anywhere. One that does not, such as Shield, is cast on the press.
    pub(super) fn needs_aim(&self) -> bool {
        self.aiming != Aiming::Unaimed
    }

    pub(super) fn to_cast(self, by_cursor: bool) -> Option<Cast> {
        let aim = match self.target {
            Some(target) if by_cursor || self.aiming == Aiming::Place => Aim::At(Point::new(target)),
            _ => Aim::Along(Bearing::new(self.direction)?),
        };
        let mut cast = Cast::new(self.known.spell, aim);
        cast.reach = (self.reach * f32::from(u8::MAX)).round() as u8;
        Some(cast)
    }
}

impl RawAim {
    fn by_stick(sample: DeviceSample, stick: Vec2) -> Self {
        let dead_zone = f32::from(sample.controls.aim_dead_zone) / 100.0;
        let tilt = f32::inverse_lerp(dead_zone, FULL_TILT, stick.length()).clamp(0.0, 1.0);
        let assist_deg = if sample.scheme == Scheme::Wasd {
            EIGHT_WAY_ASSIST_DEG
        } else if sample.controls.assist == AimAssist::Strong {
            STICK_ASSIST_DEG
        } else {
            0.0
        };
        Self { direction: stick.normalize(), reach: MIN_STICK_REACH.lerp(1.0, tilt), assist_deg }
    }

    fn by_heading(sample: DeviceSample, held_ticks: u32) -> Self {
        let charge = (held_ticks as f32 / FULL_REACH_TICKS).min(1.0);
        let is_wide = sample.controls.assist == AimAssist::Strong || sample.walks_by_keys;
        Self {
            direction: Vec2::from_angle(sample.warlock().heading),
            reach: TAP_REACH.lerp(1.0, charge),
            assist_deg: if is_wide { EIGHT_WAY_ASSIST_DEG } else { HEADING_ASSIST_DEG },
        }
    }
}

/// The enemy in range that lies nearest to the aim's direction, if one is within its assist.
fn assist_target(sample: DeviceSample, aim: &RawAim) -> Option<Vec2> {
    let snapshot = sample.snapshot;
    let own_team = sample.warlock().team;
    let caster = sample.warlock().position.truncate();
    let warlocks = snapshot
        .warlocks
        .iter()
        .filter(|other| other.alive && other.team != own_team && !other.is_hidden(sample.rules))
        .map(|enemy| enemy.position.truncate());
    let foes = snapshot.foes.iter().filter(|foe| foe.health > 0.0).map(|foe| foe.leg.at(snapshot.tick, 0.0));
    let degrees_off = |enemy: &Vec2| aim.direction.angle_to(*enemy - caster).abs().to_degrees();
    warlocks
        .chain(foes)
        .filter(|enemy| (1.0..ASSIST_RANGE).contains(&enemy.distance(caster)) && degrees_off(enemy) < aim.assist_deg)
        .min_by(|a, b| degrees_off(a).total_cmp(&degrees_off(b)))
}
