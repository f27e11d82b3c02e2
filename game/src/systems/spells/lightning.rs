//! An instant ray. `area` and `strength` are the radius and the push of a Fireball that it sets off.

use super::projectile::{self, Obstacle};
use super::{Behaviour, CastContext};
use crate::defs::event::Event;
use crate::defs::spell::Spell;
use crate::math::float::Bounds;
use crate::math::geometry::{self, min_by_float};
use crate::state::hit::Hit;
use crate::state::missile::Missile;
use crate::state::world::World;
use crate::systems::damage::{self, Blast};

const LOSS_PER_REFLECTION: f32 = 1.0;
const MOST_REFLECTIONS: u32 = 4;
/// A Fireball that is set off is worth this share of the two spells' damage.
const COMBINED: f32 = 2.0 / 3.0;

pub(super) const BEHAVIOUR: Behaviour = Behaviour { curves: false, cast, ..Behaviour::SHOT };

/// The ray is a missile that flies its whole range in one step.
fn cast(world: &mut World, casting: &CastContext) {
    let mut ray = Missile { velocity: casting.direction * casting.numbers.range, ..Missile::shot(casting) };
    for _ in 0..MOST_REFLECTIONS {
        let (from, obstacle) = (ray.position, projectile::first_obstacle(world, &ray));
        let missile = first_missile(world, &ray).filter(|(share, _)| obstacle.is_none_or(|(first, _)| *share < first));
        ray.position +=
            ray.velocity * missile.map(|(share, _)| share).or(obstacle.map(|(share, _)| share)).unwrap_or(1.0);
        world.events.push(Event::Beam { spell: ray.spell, from, to: ray.position });
        match (missile, obstacle.map(|(_, obstacle)| obstacle)) {
            (Some((_, index)), _) => {
                return projectile::with(world, index, |world, missile| meet(world, &ray, missile));
            }
            (_, Some(Obstacle::Body(who))) => return damage::hit(world, who, Hit { from, ..ray.hit() }),
            (_, Some(Obstacle::Pillar(index))) => {
                return damage::hit_pillar(world, index, ray.numbers.damage, Some(ray.owner));
            }
            (_, Some(Obstacle::Shield(seat))) => {
                world.events.push(Event::Reflect { warlock: seat, at: ray.position });
                projectile::reflect(world, &mut ray, seat);
                ray.numbers.damage = (ray.numbers.damage - LOSS_PER_REFLECTION).at_least(0.0);
            }
            (_, Some(Obstacle::Wall(_)) | None) => return,
        }
    }
}

fn first_missile(world: &World, ray: &Missile) -> Option<(f32, usize)> {
    let meets = |missile: &Missile| match world.are_enemies(ray.owner, missile.owner) {
        true => missile.collision_mask().missiles,
        false => missile.spell == Spell::Fireball,
    };
    let candidates = world.missiles.iter().enumerate().filter(|(_, missile)| !missile.spent && meets(missile));
    let reached = candidates.filter_map(|(index, missile)| {
        Some((
            geometry::time_of_impact(
                ray.position - missile.position,
                ray.velocity,
                ray.numbers.radius + missile.numbers.radius,
            )?,
            index,
        ))
    });
    min_by_float(reached, |(share, _)| *share)
}

fn meet(world: &mut World, ray: &Missile, missile: &mut Missile) {
    projectile::burst(world, missile);
    if !world.are_enemies(ray.owner, missile.owner) {
        let damage = COMBINED * (ray.numbers.damage + missile.numbers.damage);
        let blast = Blast::new(Some(ray.spell), Some(ray.owner), missile.position, ray.numbers.area, damage);
        damage::blast(world, Blast { push: ray.numbers.strength, edge_damage: 0.5, edge_push: 0.0, ..blast });
    }
}
