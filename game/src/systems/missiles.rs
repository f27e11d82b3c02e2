//! The flight of missiles. Each spell's behaviour says what happens when its missile meets something.

use glam::Vec2;

use super::spells::projectile::{self, Obstacle};
use crate::defs::event::Event;
use crate::math::clock::STEP_SECONDS;
use crate::math::{angle, geometry};
use crate::state::missile::{Missile, Part};
use crate::state::world::World;

/// Runs one step of every missile. All steer, then all clash, then all move, so their order favours nobody.
pub(crate) fn advance(world: &mut World) {
    // Those that are made during this step wait for the next.
    let count = world.missiles.len();
    for index in 0..count {
        projectile::update(world, index, steer);
    }
    for second in 1..count {
        for first in 0..second {
            if let Some(at) = clash_point(world, &world.missiles[first], &world.missiles[second]) {
                for index in [first, second] {
                    projectile::update(world, index, |world, missile| {
                        (missile.spell.behaviour().clash)(world, missile, at)
                    });
                }
            }
        }
    }
    for index in 0..count {
        projectile::update(world, index, fly);
    }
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
            missile.spent = true;
            return;
        }
    }
    (missile.spell.behaviour().steer)(world, missile);
}

/// Where two enemy missiles meet in this step. Each must collide with missiles, and nothing may stop either first.
fn clash_point(world: &World, a: &Missile, b: &Missile) -> Option<Vec2> {
    if a.spent || b.spent || !world.are_enemies(a.owner, b.owner) {
        return None;
    }
    let time =
        geometry::time_to_touch(a.position - b.position, a.velocity - b.velocity, a.numbers.radius + b.numbers.radius)?;
    let gets_there = |missile: &Missile| {
        missile.collision_mask().missiles
            && projectile::first_obstacle(world, missile).is_none_or(|(stopped_at, _)| stopped_at >= time)
    };
    (gets_there(a) && gets_there(b)).then(|| (a.position + a.velocity * time).midpoint(b.position + b.velocity * time))
}

fn fly(world: &mut World, missile: &mut Missile) {
    let behaviour = missile.spell.behaviour();
    let contact = projectile::first_obstacle(world, missile);
    missile.flown = missile.velocity * contact.map_or(1.0, |(time, _)| time);
    missile.position += missile.flown;
    missile.age += 1;
    match contact.map(|(_, obstacle)| obstacle) {
        Some(Obstacle::Shield(seat)) => {
            world.events.push(Event::Reflect { warlock: seat, at: missile.position });
            (behaviour.meet_shield)(world, missile, seat);
        }
        Some(Obstacle::Body(victim)) => (behaviour.strike)(world, missile, victim),
        Some(Obstacle::Pillar(index)) => (behaviour.meet_pillar)(world, missile, index),
        Some(Obstacle::Wall { normal }) if missile.collision_mask().bounces => {
            projectile::bounce_off(missile, missile.position - normal)
        }
        Some(Obstacle::Wall { .. }) => missile.life = 0,
        None => {}
    }
    if !missile.spent && missile.age >= missile.life {
        (behaviour.expire)(world, missile);
    }
}
