//! Homing chases an enemy and, being heavy, orbits what it misses. Cast during a Thrust, it is a straight bolt.
//!
//! `strength` is the share of its velocity that each step replaces, and `area` is that of the blast when its owner
//! catches it.

use glam::Vec2;

use super::{Behaviour, CastContext, CollisionMask, Purpose, Targets, projectile};
use crate::defs::rules::spells::Numbers;
use crate::math::clock::{per_step, steps};
use crate::math::float::{Bounds, min_by_float};
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::missile::{Missile, Part, Target};
use crate::state::warlock::Status;
use crate::state::world::World;
use crate::systems::damage::{self, Blast};
use crate::systems::statuses;

/// It leaves at this share of the speed that it chases at.
const LAUNCH_SPEED: f32 = 0.8;
/// It gains up to this much damage over its life.
const DAMAGE_GROWTH: f32 = 1.0;
/// For this long it passes through its owner after the launch, and through an ally that it meets.
const PASS_THROUGH_SECONDS: f32 = 0.6;

const CATCH_PUSH: f32 = 0.9;
const HASTE_SECONDS: f32 = 4.0;
/// The speed that a catch adds.
const HASTE: f32 = 50.0;
const HASTE_IN_A_THRUST: f32 = 120.0;

const BOLT_SPEED: f32 = 1300.0;
const DAZE_SECONDS: f32 = 4.0;
/// The share of its victim's range that the bolt takes.
const DAZE: f32 = 0.3;

/// It bursts through a pillar into a strip this long.
const STRIP_LENGTH: f32 = 200.0;
const STRIP_HALF_WIDTH: f32 = 55.0;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Seeker,
    curves: false,
    cast,
    collision_mask: |part| {
        let bodies = if part == Part::Shot { Targets::Everyone } else { Targets::Enemies };
        CollisionMask { bodies, ..CollisionMask::SOLID }
    },
    steer,
    strike,
    meet_pillar,
    meet_shield: |world, missile, seat| {
        projectile::reflect(world, missile, seat);
        missile.target = nearest_enemy(world, seat, missile.position);
        missile.ignore_for(BodyId::Warlock(seat), PASS_THROUGH_SECONDS);
    },
    ..Behaviour::SHOT
};

fn nearest_enemy(world: &World, owner: usize, position: Vec2) -> Option<Target> {
    let visible = world.opponents(owner).filter(|enemy| !enemy.is_hidden);
    min_by_float(visible, |enemy| enemy.position.distance(position)).map(|enemy| Target::Body(enemy.id))
}

fn cast(world: &mut World, context: &CastContext) {
    let mut missile = Missile::shot(context);
    if world.warlocks[context.seat].dash.is_some() {
        missile.part = Part::SecondLeg;
        missile.velocity = context.direction * per_step(BOLT_SPEED);
    } else {
        missile.velocity *= LAUNCH_SPEED;
        missile.life = steps(context.numbers.duration);
        missile.target = nearest_enemy(world, context.seat, context.target());
        missile.ignore_for(BodyId::Warlock(context.seat), PASS_THROUGH_SECONDS);
    }
    projectile::spawn(world, missile);
}

fn steer(world: &mut World, missile: &mut Missile) {
    let (Part::Shot, Some(Target::Body(id))) = (missile.part, missile.target) else { return };
    match world.body(id) {
        None => missile.target = nearest_enemy(world, missile.owner, missile.position),
        Some(target) if target.is_hidden => {}
        Some(target) => {
            let Numbers { speed, strength, .. } = missile.numbers;
            projectile::steer_toward(missile, target.position, speed, strength.at_most(1.0));
        }
    }
}

fn strike(world: &mut World, missile: &mut Missile, victim: BodyId) {
    if victim == BodyId::Warlock(missile.owner) {
        catch(world, missile);
    } else if !world.opposes(missile.owner, victim) {
        missile.ignore_for(victim, PASS_THROUGH_SECONDS);
    } else {
        if missile.part == Part::Shot {
            missile.numbers.damage += DAMAGE_GROWTH * missile.age as f32 / missile.life as f32;
        } else if world.are_effects_enabled() {
            statuses::inflict(world, victim, Status::Dazed, DAZE_SECONDS, DAZE);
        }
        projectile::strike(world, missile, victim);
    }
}

fn catch(world: &mut World, missile: &mut Missile) {
    missile.spent = true;
    let seat = missile.owner;
    let blast = missile.blast(world.warlocks[seat].position, missile.numbers.area);
    damage::blast(world, Blast { push: CATCH_PUSH, ..blast });
    let haste = if world.warlocks[seat].dash.is_some() { HASTE_IN_A_THRUST } else { HASTE };
    statuses::apply(world, seat, Status::Hasted, HASTE_SECONDS, haste);
}

fn meet_pillar(world: &mut World, missile: &mut Missile, index: usize) {
    let pillar = world.pillars[index];
    let ahead = missile.velocity.normalize_or_zero();
    projectile::meet_pillar(world, missile, index);
    world.for_each_body(|world, body| {
        let offset = body.position - pillar.position;
        let is_in_line = offset.dot(ahead.perp()).abs() <= STRIP_HALF_WIDTH;
        let is_just_behind = (0.0..=pillar.radius + STRIP_LENGTH).contains(&offset.dot(ahead));
        if is_in_line && is_just_behind && world.opposes(missile.owner, body.id) {
            damage::hit(world, body.id, Hit { from: pillar.position, ..missile.hit() });
        }
    });
}
