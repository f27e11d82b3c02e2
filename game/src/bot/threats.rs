//! What is about to hurt a bot, as far as it has noticed.

use glam::Vec2;

use super::skill::Skill;
use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::effect::Effect;
use crate::defs::rules::spells::form::Trigger;
use crate::defs::rules::spells::purpose::Purpose;
use crate::defs::spell::Part;
use crate::math::clock::{STEP_SECONDS, TICK_SECONDS, steps};
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::missile::Missile;
use crate::state::siege::hazard::Hazard;
use crate::state::warlock::CastLock;
use crate::state::world::World;
use crate::systems::casting;

/// It follows a missile this many seconds ahead at most.
const HORIZON_SECONDS: f32 = 1.5;

/// A circle that will hurt: a missile all along its way, or a blast only at its end.
#[derive(Clone, Debug)]
pub(super) struct Threat {
    pub position: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    pub radius: f32,
    pub seconds_left: f32,
    pub is_blast: bool,
    pub is_reflectable: bool,
}

/// A threat at its nearest to someone.
pub(super) struct Approach {
    /// How long from now that is.
    pub seconds: f32,
    /// By how much it misses. That is negative for a hit.
    pub miss: f32,
}

impl Threat {
    /// How near it comes to someone at `position` who moves at `velocity`.
    pub(super) fn approach(&self, position: Vec2, velocity: Vec2) -> Approach {
        let offset = self.position - position;
        let relative = self.velocity - velocity;
        let seconds = if self.is_blast {
            self.seconds_left
        } else {
            (-offset.dot(relative) / relative.length_squared().at_least(1.0)).clamped(0.0, self.seconds_left)
        };
        Approach { seconds, miss: (offset + relative * seconds).length() - self.radius }
    }
}

/// Fills `threats` with those that the bot in `seat` knows of.
pub(super) fn gather(world: &World, seat: usize, skill: &Skill, threats: &mut Vec<Threat>) {
    let has_reacted = |began: u32| world.tick - began >= skill.reaction_ticks;
    // A person is quick to see one shot and slow to see the next.
    let lag = |id: u32| if skill.is_fallible { 0.7 + 0.8 * attention_roll(seat, !id) } else { 1.0 };
    let has_noticed = |id: u32, began: u32| {
        (world.tick - began) as f32 >= skill.reaction_ticks as f32 * lag(id)
            && attention_roll(seat, id) < skill.alertness
    };
    threats.clear();
    for missile in &world.missiles {
        let is_hostile = || world.are_enemies(missile.owner, seat) || sinks_all(world, missile);
        if !missile.spent && has_noticed(missile.id, missile.launched) && is_hostile() {
            threats.extend(of_missile(world, seat, missile));
        }
    }
    for (enemy, warlock) in world.enemies_of(seat) {
        if let Some(lock) = warlock.lock
            && let spell = world.rules.spell(lock.spell)
            && spell.winds_up()
            && spell.purpose() == Purpose::Burst
            && has_reacted(lock.began)
        {
            threats.push(of_wind_up(world, enemy, lock));
        }
    }
    for hazard in world.mode.hazards() {
        if has_noticed(hazard.id, hazard.leg.start_tick()) {
            threats.push(of_hazard(world, hazard));
        }
    }
}

/// A number in `0.0..1.0`. It is a hash, since what a bot overlooks must not change from one decision to the next.
fn attention_roll(seat: usize, id: u32) -> f32 {
    // Knuth's multipliers, for 32 bits and for 16.
    const ID_MULTIPLIER: u32 = 2_654_435_761;
    const SEAT_MULTIPLIER: u32 = 40_503;
    let hash = id.wrapping_mul(ID_MULTIPLIER).wrapping_add(seat as u32 * SEAT_MULTIPLIER);
    let [_, second_byte, ..] = hash.to_le_bytes();
    f32::from(second_byte) / 256.0
}

/// Whether it takes the floor from under its own side too.
fn sinks_all(world: &World, missile: &Missile) -> bool {
    let mut sinks =
        |effect: &Effect| matches!(effect, Effect::Status { status, .. } if world.rules.status(*status).sinks);
    missile.part == Part::Mark
        && world.rules.form(missile).effects(Trigger::Catch).is_some_and(|list| list.any(&mut sinks))
}

fn of_missile(world: &World, seat: usize, missile: &Missile) -> Option<Threat> {
    let form = world.rules.form(missile);
    let mask = form.mask;
    let body_radius = world.rules.warlock.radius;
    let is_blast =
        matches!(form.behaviour, Behaviour::Mark(_)) && (form.blasts_at_its_end() || missile.part == Part::Warning);
    let (position, area) = world.rules.area_near(missile, world.warlocks[seat].position);
    let radius = match (&form.behaviour, missile.part) {
        (Behaviour::Zone(zone), _) if zone.thickness.is_none() => area,
        (Behaviour::Zone(_) | Behaviour::Wave(_), _) => area + body_radius,
        (Behaviour::Cling(cling), _) if cling.passes_on.is_some() => {
            Some(area).filter(|_| missile.target_body() != Some(BodyId::Warlock(seat)))?
        }
        (_, Part::Aura | Part::Tether) => return None,
        _ if is_blast => area,
        _ if mask.meets_bodies() => missile.stats.radius + body_radius,
        // A shot that passes through bodies works on those near it.
        (_, Part::Shot) => area / 2.0,
        _ => return None,
    };
    let steps_left = missile.life.saturating_sub(missile.age).min(steps(HORIZON_SECONDS));
    Some(Threat {
        position,
        velocity: missile.velocity / STEP_SECONDS,
        radius,
        seconds_left: steps_left as f32 * STEP_SECONDS,
        is_blast,
        is_reflectable: mask.shields,
    })
}

fn of_wind_up(world: &World, caster: usize, lock: CastLock) -> Threat {
    Threat {
        position: world.warlocks[caster].position,
        velocity: Vec2::ZERO,
        radius: casting::stats(world, caster, lock.spell).area,
        seconds_left: lock.ends.saturating_sub(world.tick) as f32 * TICK_SECONDS,
        is_blast: true,
        is_reflectable: false,
    }
}

fn of_hazard(world: &World, hazard: &Hazard) -> Threat {
    Threat {
        position: hazard.leg.at(world.tick, 0.0),
        velocity: hazard.leg.pace(world.tick) / TICK_SECONDS,
        radius: hazard.radius + if hazard.is_bolt { world.rules.warlock.radius } else { 0.0 },
        seconds_left: hazard.leg.end_tick().saturating_sub(world.tick) as f32 * TICK_SECONDS,
        is_blast: !hazard.is_bolt,
        is_reflectable: hazard.is_bolt,
    }
}
