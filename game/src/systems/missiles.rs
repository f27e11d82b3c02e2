//! Whatever a spell leaves in the world, and what it meets on its way. The spells say what each meeting means.

use super::spells::projectile::{self, Obstacle};
use crate::defs::event::Event;
use crate::math::clock::STEP_SECONDS;
use crate::math::{angle, geometry};
use crate::state::missile::{Missile, Part};
use crate::state::world::World;

/// One step of every missile. All steer, then all clash, then all move, so their order favours nobody.
pub(crate) fn advance(world: &mut World) {
    let count = world.missiles.len();
    (0..count).for_each(|index| projectile::with(world, index, steer));
    clash(world, count);
    (0..count).for_each(|index| projectile::with(world, index, travel));
    world.missiles.retain(|missile| !missile.spent);
}

fn steer(world: &mut World, missile: &mut Missile) {
    if missile.curve != 0.0 {
        missile.velocity = angle::direction(missile.curve * STEP_SECONDS).rotate(missile.velocity);
    }
    if missile.part == Part::Aura {
        let owner = &world.warlocks[missile.owner];
        missile.position = owner.position;
        if !owner.alive {
            return missile.spent = true;
        }
    }
    (missile.spell.behaviour().steer)(world, missile);
}

/// Two meet only if each takes notice of missiles, and if nothing stops either of them first.
fn clash(world: &mut World, count: usize) {
    for second in 1..count {
        for first in 0..second {
            let (a, b) = (&world.missiles[first], &world.missiles[second]);
            if a.spent || b.spent || !world.are_enemies(a.owner, b.owner) {
                continue;
            }
            let reach = a.numbers.radius + b.numbers.radius;
            let Some(share) = geometry::time_to_touch(a.position - b.position, a.velocity - b.velocity, reach) else {
                continue;
            };
            let gets_there = |missile: &Missile| {
                missile.collision_mask().missiles
                    && projectile::first_obstacle(world, missile).is_none_or(|(first, _)| first >= share)
            };
            if gets_there(a) && gets_there(b) {
                let at = (a.position + a.velocity * share).midpoint(b.position + b.velocity * share);
                for index in [first, second] {
                    projectile::with(world, index, |world, missile| {
                        (missile.spell.behaviour().clash)(world, missile, at)
                    });
                }
            }
        }
    }
}

fn travel(world: &mut World, missile: &mut Missile) {
    let behaviour = missile.spell.behaviour();
    let obstacle = projectile::first_obstacle(world, missile);
    missile.flown = missile.velocity * obstacle.map_or(1.0, |(share, _)| share);
    missile.position += missile.flown;
    missile.age += 1;
    match obstacle.map(|(_, obstacle)| obstacle) {
        Some(Obstacle::Shield(seat)) => {
            world.events.push(Event::Reflect { warlock: seat, at: missile.position });
            (behaviour.meet_shield)(world, missile, seat);
        }
        Some(Obstacle::Body(who)) => (behaviour.strike)(world, missile, who),
        Some(Obstacle::Pillar(index)) => (behaviour.meet_pillar)(world, missile, index),
        Some(Obstacle::Wall(normal)) if missile.collision_mask().bounces => {
            projectile::bounce_off(missile, missile.position - normal)
        }
        Some(Obstacle::Wall(_)) => missile.life = 0,
        None => {}
    }
    if !missile.spent && missile.age >= missile.life {
        (behaviour.expire)(world, missile);
    }
}
