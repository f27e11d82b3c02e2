//! Out along one side, slowing to a halt where it was aimed, and back along the other.

use glam::Vec2;

use super::{Behaviour, CastContext, CollisionMask, projectile};
use crate::defs::event::Event;
use crate::math::clock::{per_step, steps};
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Part};
use crate::state::world::World;
use crate::systems::damage;

const SHORTEST: f32 = 300.0;
/// Shares of its speed: sideways as it leaves, toward its owner as it returns, and away from a victim.
const SIDEWAYS: f32 = 0.2;
const HOMEWARD: f32 = 2.0 / 3.0;
const REBOUND: f32 = 1.0 / 3.0;
/// The share of its velocity that each step of its return replaces.
const AGILITY: f32 = 0.09;
const RETURN_SECONDS: f32 = 4.0;
const SECONDS_BETWEEN_HITS: f32 = 0.3;
const GAIN_PER_HIT: f32 = 1.1;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    curves: false,
    cast,
    collision_mask: |_| CollisionMask { missiles: false, bounces: true, ..CollisionMask::SOLID },
    steer: |world, missile| match missile.part {
        Part::Shot => missile.velocity += missile.spell_vector,
        _ => missile.spent = projectile::go_home(world, missile, missile.numbers.speed * HOMEWARD, AGILITY),
    },
    strike,
    meet_pillar: |world, missile, index| rebound(missile, world.pillars[index].position, 0.5),
    meet_shield: |world, missile, seat| rebound(missile, world.warlocks[seat].position, 0.5),
    expire: |world, missile| match missile.part {
        Part::Shot => missile.continue_as(Part::Returning, RETURN_SECONDS),
        _ => projectile::fizzle(world, missile),
    },
    ..Behaviour::SHOT
};

fn cast(world: &mut World, casting: &CastContext) {
    let ahead = casting.direction * per_step(casting.numbers.speed);
    let aside = -ahead.perp() * SIDEWAYS;
    let life = steps(2.0 * casting.distance.at_least(SHORTEST) / casting.numbers.speed);
    // By the end of its way out it has lost all its forward speed, and has come back to the line of the aim.
    let spell_vector = -(ahead + 2.0 * aside) / life as f32;
    projectile::spawn(
        world,
        Missile { velocity: ahead + aside - spell_vector / 2.0, spell_vector, life, ..Missile::shot(casting) },
    );
}

fn rebound(missile: &mut Missile, centre: Vec2, share: f32) {
    missile.head_for(2.0 * missile.position - centre, missile.numbers.speed * share);
    if missile.part == Part::Shot {
        missile.continue_as(Part::Returning, RETURN_SECONDS);
    }
}

fn strike(world: &mut World, missile: &mut Missile, who: BodyId) {
    let centre = world.body(who).map_or(missile.position, |body| body.position);
    world.events.push(Event::Impact { spell: missile.spell, at: missile.position });
    damage::hit(world, who, missile.hit());
    missile.numbers.damage *= GAIN_PER_HIT;
    missile.ignores = Some((who, missile.age + steps(SECONDS_BETWEEN_HITS)));
    rebound(missile, centre, REBOUND);
}
