//! Lightning is an instant ray. `area` and `strength` are the radius and the push of a Fireball that it sets off.

use super::projectile::{self, Obstacle};
use super::{Behaviour, CastContext};
use crate::defs::event::Event;
use crate::defs::spell::Spell;
use crate::math::float::Bounds;
use crate::math::geometry;
use crate::state::hit::Hit;
use crate::state::missile::Missile;
use crate::state::world::World;
use crate::systems::damage::{self, Blast};

const DAMAGE_LOST_PER_REFLECTION: f32 = 1.0;
const MAX_SEGMENTS: u32 = 4;
/// A Fireball that is set off deals this share of the two spells' damage.
const DETONATION_DAMAGE: f32 = 2.0 / 3.0;
/// The share of that which is left at the edge of the blast.
const EDGE_DAMAGE: f32 = 0.5;

pub(super) const BEHAVIOUR: Behaviour = Behaviour { curves: false, cast, ..Behaviour::SHOT };

/// The ray is a missile that flies its whole range in one step.
fn cast(world: &mut World, context: &CastContext) {
    let mut ray = Missile { velocity: context.direction * context.numbers.range, ..Missile::shot(context) };
    for _ in 0..MAX_SEGMENTS {
        let from = ray.position;
        let contact = projectile::first_obstacle(world, &ray);
        if let Some((time, index)) = first_missile(world, &ray)
            && contact.is_none_or(|(obstacle_time, _)| time < obstacle_time)
        {
            extend(world, &mut ray, time);
            projectile::update(world, index, |world, missile| meet_missile(world, &ray, missile));
            return;
        }
        extend(world, &mut ray, contact.map_or(1.0, |(time, _)| time));
        match contact.map(|(_, obstacle)| obstacle) {
            Some(Obstacle::Shield(seat)) => {
                world.events.push(Event::Reflect { warlock: seat, at: ray.position });
                projectile::reflect(world, &mut ray, seat);
                ray.numbers.damage = (ray.numbers.damage - DAMAGE_LOST_PER_REFLECTION).at_least(0.0);
                continue;
            }
            Some(Obstacle::Body(victim)) => damage::hit(world, victim, Hit { from, ..ray.hit() }),
            Some(Obstacle::Pillar(index)) => damage::hit_pillar(world, index, ray.numbers.damage, Some(ray.owner)),
            Some(Obstacle::Wall { .. }) | None => {}
        }
        return;
    }
}

/// Moves the ray's tip on by `share` of its range, and shows that segment.
fn extend(world: &mut World, ray: &mut Missile, share: f32) {
    let from = ray.position;
    ray.position += ray.velocity * share;
    world.events.push(Event::Beam { spell: ray.spell, from, to: ray.position });
}

/// When the ray first meets an enemy's missile or its own side's Fireball, and that missile's index.
fn first_missile(world: &World, ray: &Missile) -> Option<(f32, usize)> {
    let is_target = |missile: &Missile| {
        if world.are_enemies(ray.owner, missile.owner) {
            missile.collision_mask().missiles
        } else {
            missile.spell == Spell::Fireball
        }
    };
    let targets = world.missiles.iter().enumerate().filter(|(_, missile)| !missile.spent && is_target(missile));
    geometry::earliest(targets.filter_map(|(index, missile)| {
        let radius = ray.numbers.radius + missile.numbers.radius;
        Some((geometry::time_of_impact(ray.position - missile.position, ray.velocity, radius)?, index))
    }))
}

fn meet_missile(world: &mut World, ray: &Missile, missile: &mut Missile) {
    projectile::burst(world, missile);
    if !world.are_enemies(ray.owner, missile.owner) {
        let detonation = Blast {
            damage: DETONATION_DAMAGE * (ray.numbers.damage + missile.numbers.damage),
            push: ray.numbers.strength,
            edge_damage: EDGE_DAMAGE,
            edge_push: 0.0,
            ..ray.blast(missile.position, ray.numbers.area)
        };
        damage::blast(world, detonation);
    }
}
