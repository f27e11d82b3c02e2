//! Wind Walk hides its caster and adds `strength` to its speed. Touching an enemy ends it with a hit, and casting ends
//! it without one.

use glam::Vec2;

use super::{Behaviour, CastContext, Purpose, projectile};
use crate::defs::spell::Spell;
use crate::state::body::{Body, BodyId};
use crate::state::hit::Hit;
use crate::state::missile::{Missile, Part};
use crate::state::warlock::Status;
use crate::state::world::World;
use crate::systems::{damage, statuses};

pub(super) const BEHAVIOUR: Behaviour = Behaviour { steer, ..Behaviour::on_self(Purpose::Ambush, cast) };

fn cast(world: &mut World, context: &CastContext) {
    statuses::apply(world, context.seat, Status::WindWalking, context.numbers.duration, context.numbers.strength);
    projectile::spawn(world, Missile::still(context, Part::Aura));
}

fn steer(world: &mut World, aura: &mut Missile) {
    // In a Thrust it waits for that to land.
    if world.warlocks[aura.owner].dash.is_some() {
        return;
    }
    let is_touching = |enemy: &Body| enemy.position.distance(aura.position) <= aura.numbers.radius + enemy.radius;
    let touched = world.opponents(aura.owner).find(is_touching);
    if let Some(victim) = touched {
        land(world, aura, victim.id, aura.position, 1.0);
    }
}

fn land(world: &mut World, aura: &mut Missile, victim: BodyId, from: Vec2, push: f32) {
    world.warlocks[aura.owner].remove_status(Status::WindWalking);
    projectile::burst(world, aura);
    damage::hit(world, victim, Hit { from, push: aura.numbers.push * push, ..aura.hit() });
}

/// Lands the hit with the share `push` of its push, and returns whether `seat` had one to land.
pub(super) fn strike_now(world: &mut World, seat: usize, victim: BodyId, from: Vec2, push: f32) -> bool {
    let Some(index) = projectile::find(world, seat, Spell::WindWalk, Part::Aura) else { return false };
    projectile::update(world, index, |world, aura| land(world, aura, victim, from, push));
    true
}

pub(super) fn on_any_cast(world: &mut World, seat: usize, spell: Spell) {
    if spell != Spell::Thrust
        && let Some(index) = projectile::find(world, seat, Spell::WindWalk, Part::Aura)
    {
        world.missiles[index].spent = true;
        world.warlocks[seat].remove_status(Status::WindWalking);
    }
}
