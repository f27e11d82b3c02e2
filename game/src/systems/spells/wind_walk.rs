//! `strength` is the speed that it adds. Touching an enemy ends it with a blow; so does casting, without one.

use glam::Vec2;

use super::{Behaviour, CastContext, Purpose, projectile};
use crate::defs::spell::Spell;
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::missile::{Missile, Part};
use crate::state::warlock::Status;
use crate::state::world::World;
use crate::systems::{damage, statuses};

pub(super) const BEHAVIOUR: Behaviour = Behaviour { steer, ..Behaviour::on_self(Purpose::Ambush, cast) };

fn cast(world: &mut World, casting: &CastContext) {
    statuses::apply(world, casting.seat, Status::WindWalking, casting.numbers.duration, casting.numbers.strength);
    projectile::spawn(world, Missile::still(casting, Part::Aura));
}

fn steer(world: &mut World, aura: &mut Missile) {
    // In a Thrust it waits for that to land.

    let touched = world
        .opponents(aura.owner)
        .find(|enemy| enemy.position.distance(aura.position) <= aura.numbers.radius + enemy.radius);
    if let Some(victim) = touched.filter(|_| world.warlocks[aura.owner].dash.is_none()) {
        land(world, aura, victim.id, aura.position, 1.0);
    }
}

fn land(world: &mut World, aura: &mut Missile, victim: BodyId, from: Vec2, push: f32) {
    world.warlocks[aura.owner].remove_status(Status::WindWalking);
    projectile::burst(world, aura);
    damage::hit(world, victim, Hit { from, push: aura.numbers.push * push, ..aura.hit() });
}

/// Lands the blow now, with `push` of its push, if `seat` has one to land.
pub(super) fn strike(world: &mut World, seat: usize, victim: BodyId, from: Vec2, push: f32) -> bool {
    let Some(index) = projectile::find(world, seat, Spell::WindWalk, Part::Aura) else { return false };
    projectile::with(world, index, |world, aura| land(world, aura, victim, from, push));
    true
}

pub(super) fn notice_cast(world: &mut World, seat: usize, spell: Spell) {
    if let Some(index) = projectile::find(world, seat, Spell::WindWalk, Part::Aura).filter(|_| spell != Spell::Thrust) {
        world.missiles[index].spent = true;
        world.warlocks[seat].remove_status(Status::WindWalking);
    }
}
