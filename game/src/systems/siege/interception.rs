//! What spells do to the bolts of foes, which are no missiles.

use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::field::Influence;
use crate::math::clock::TICKS_PER_STEP;
use crate::math::float::Bounds;
use crate::state::missile::Missile;
use crate::state::siege::hazard::Hazard;
use crate::state::world::World;

const MIN_PACE: f32 = 0.05;

pub(super) enum Interception {
    Stopped,
    /// It now flies for this seat.
    Reflected(usize),
    /// It keeps this share of its speed.
    Slowed(f32),
}

/// What a foe's bolt has run into during this step, other than a body.
pub(super) fn of(world: &World, bolt: &Hazard) -> Option<Interception> {
    if !bolt.is_bolt || bolt.by.is_some() {
        return None;
    }
    let [before, now] = [world.tick.saturating_sub(TICKS_PER_STEP), world.tick].map(|tick| bolt.leg.at(tick, 0.0));
    let intercept = |missile: &Missile| {
        let form = world.rules.form(missile);
        if matches!(form.behaviour, Behaviour::Orbit(_) | Behaviour::Double(_) | Behaviour::Rock(_)) {
            return (now.distance(missile.position) < missile.stats.radius + bolt.radius)
                .then_some(Interception::Stopped);
        }
        let covers = |position| world.rules.covers(missile, position, bolt.radius);
        let field = form.field.as_ref().filter(|_| covers(now))?;
        match field.does {
            Influence::Swallow | Influence::Recoil | Influence::Swirl => Some(Interception::Stopped),
            _ if covers(before) => None,
            Influence::Reflect => Some(Interception::Reflected(missile.owner)),
            Influence::Slow => Some(Interception::Slowed(field.amount.of(&missile.stats).clamped(MIN_PACE, 1.0))),
            _ => None,
        }
    };
    world.missiles.iter().filter(|missile| !missile.spent).find_map(intercept)
}
