//! It chases, and being heavy, orbits what it misses. `strength` is the share of its velocity that each step
//! replaces, and `area` is that of the blast when its owner catches it.

use glam::Vec2;

use super::{Behaviour, CastContext, CollisionMask, Purpose, Targets, projectile};
use crate::math::clock::{per_step, steps};
use crate::math::float::Bounds;
use crate::math::geometry::min_by_float;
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
const RIPENING: f32 = 1.0;
/// Its owner cannot catch it for this many seconds.
const GETAWAY: f32 = 0.6;
const CATCH_PUSH: f32 = 0.9;
/// For this many seconds after a catch the owner is this much faster, or the last if it was in a Thrust.
const HASTE: [f32; 3] = [4.0, 50.0, 120.0];
/// Cast in a Thrust it is a bolt of this speed, which for this many seconds takes this share of its victim's range.
const BOLT: [f32; 3] = [1300.0, 4.0, 0.3];
/// Half the width and the length of the strip behind a pillar that it bursts into.
const STRIP: Vec2 = Vec2::new(55.0, 200.0);

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Seeker,
    curves: false,
    cast,
    collision_mask: |part| CollisionMask {
        warlocks: if part == Part::Shot { Targets::Everyone } else { Targets::Enemies },
        ..CollisionMask::SOLID
    },
    steer,
    strike,
    meet_pillar,
    meet_shield: |world, missile, seat| {
        projectile::reflect(world, missile, seat);
        (missile.target, missile.ignores) =
            (nearest_enemy(world, seat, missile.position), Some((BodyId::Warlock(seat), missile.age + steps(GETAWAY))));
    },
    ..Behaviour::SHOT
};

fn nearest_enemy(world: &World, owner: usize, place: Vec2) -> Option<Target> {
    let seen = world.opponents(owner).filter(|enemy| !enemy.is_hidden);
    min_by_float(seen, |enemy| enemy.position.distance(place)).map(|enemy| Target::Body(enemy.id))
}

fn cast(world: &mut World, casting: &CastContext) {
    let mut missile = Missile::shot(casting);
    if world.warlocks[casting.seat].dash.is_some() {
        (missile.part, missile.velocity) = (Part::SecondLeg, casting.direction * per_step(BOLT[0]));
    } else {
        (missile.velocity, missile.life) = (missile.velocity * LAUNCH_SPEED, steps(casting.numbers.duration));
        (missile.target, missile.ignores) = (
            nearest_enemy(world, casting.seat, casting.target()),
            Some((BodyId::Warlock(casting.seat), steps(GETAWAY))),
        );
    }
    projectile::spawn(world, missile);
}

fn steer(world: &mut World, missile: &mut Missile) {
    let Some(Target::Body(who)) = missile.target.filter(|_| missile.part == Part::Shot) else { return };
    match world.body(who) {
        None => missile.target = nearest_enemy(world, missile.owner, missile.position),
        Some(target) if target.is_hidden => {}
        Some(target) => {
            let before = missile.velocity;
            missile.head_for(target.position, missile.numbers.speed);
            missile.velocity = before.lerp(missile.velocity, missile.numbers.strength.at_most(1.0));
        }
    }
}

fn strike(world: &mut World, missile: &mut Missile, who: BodyId) {
    let seat = missile.owner;
    if who == BodyId::Warlock(seat) {
        missile.spent = true;
        let blast = Blast::new(
            Some(missile.spell),
            Some(seat),
            world.warlocks[seat].position,
            missile.numbers.area,
            missile.numbers.damage,
        );
        damage::blast(world, Blast { push: CATCH_PUSH, ..blast });
        statuses::apply(
            world,
            seat,
            Status::Hasted,
            HASTE[0],
            if world.warlocks[seat].dash.is_some() { HASTE[2] } else { HASTE[1] },
        );
    } else if !world.opposes(seat, who) {
        missile.ignores = Some((who, missile.age + steps(GETAWAY)));
    } else {
        if missile.part == Part::Shot {
            missile.numbers.damage += RIPENING * missile.age as f32 / missile.life as f32;
        } else if world.are_effects_enabled() {
            statuses::inflict(world, who, Status::Dazed, BOLT[1], BOLT[2]);
        }
        projectile::strike(world, missile, who);
    }
}

fn meet_pillar(world: &mut World, missile: &mut Missile, index: usize) {
    let (pillar, ahead) = (world.pillars[index], missile.velocity.normalize_or_zero());
    projectile::meet_pillar(world, missile, index);
    world.for_each_body(|world, body| {
        let offset = body.position - pillar.position;
        let is_behind =
            offset.dot(ahead.perp()).abs() <= STRIP.x && (0.0..=pillar.radius + STRIP.y).contains(&offset.dot(ahead));
        if is_behind && world.opposes(missile.owner, body.id) {
            damage::hit(world, body.id, Hit { from: pillar.position, ..missile.hit() });
        }
    });
}
