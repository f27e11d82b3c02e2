//! Fireball: flies straight, and ends on the first enemy or enemy missile within its radius.

use glam::Vec2;

use crate::clock::{STEP_SECONDS, TICKS_PER_STEP};
use crate::damage::{self, Blow};
use crate::world::Missile;
use crate::{Event, Spell, World, angle};

pub(super) fn launch(world: &mut World, seat: usize) {
    let caster = &world.warlocks[seat];
    world.missiles.push(Missile {
        id: world.missiles_launched,
        spell: Spell::Fireball,
        owner: seat,
        launched: world.tick,
        position: caster.position,
        velocity: angle::direction(caster.heading) * world.rules.fireball.speed * STEP_SECONDS,
        steps: 0,
        spent: false,
    });
    world.missiles_launched += 1;
}

/// As in 0.99, only the place that a step ends on is tested, not the way there.
pub(super) fn strike(world: &mut World, index: usize, events: &mut Vec<Event>) {
    let Missile { spell, owner, position: at, steps, .. } = world.missiles[index];
    let rules = &world.rules.fireball;
    let in_reach = |other: Vec2| other.distance_squared(at) <= rules.hit_radius * rules.hit_radius;

    let victim = (world.living())
        .filter(|(seat, warlock)| *seat != owner && in_reach(warlock.position))
        .min_by(|(_, a), (_, b)| a.position.distance_squared(at).total_cmp(&b.position.distance_squared(at)));
    let rival = |other: &&mut Missile| !other.spent && other.owner != owner && in_reach(other.position);

    if let Some((seat, _)) = victim {
        events.push(Event::Impact { spell, at });
        damage::hit(world, seat, Blow { damage: rules.damage, from: at, by: Some(owner) }, events);
    } else if let Some(other) = world.missiles.iter_mut().find(rival) {
        other.spent = true;
        events.push(Event::Impact { spell, at: at.midpoint(other.position) });
    } else if steps * TICKS_PER_STEP >= rules.lifetime {
        events.push(Event::Fizzle { spell, at });
    } else {
        return;
    }
    world.missiles[index].spent = true;
}
