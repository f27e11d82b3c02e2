//! Time Shift takes its caster back to a mark, with the health that it had there. `strength` is the share of what
//! its meter has gained meanwhile that stays.

use super::{Behaviour, CastContext, Purpose, projectile};
use crate::defs::spell::Spell;
use crate::math::float::Bounds;
use crate::state::missile::{Missile, Part};
use crate::state::warlock::{RewindState, Status};
use crate::state::world::World;
use crate::systems::sliding;

pub(super) const BEHAVIOUR: Behaviour =
    Behaviour { recast: rewind_now, expire: rewind, ..Behaviour::on_self(Purpose::Rewind, cast) };

fn cast(world: &mut World, context: &CastContext) {
    let caster = &mut world.warlocks[context.seat];
    caster.rewind =
        Some(RewindState { knockback: caster.knockback, health: caster.health, damage_taken: caster.damage_taken });
    projectile::spawn(world, Missile::still(context, Part::Mark));
}

fn rewind(world: &mut World, mark: &mut Missile) {
    mark.spent = true;
    let caster = &mut world.warlocks[mark.owner];
    let Some(before) = caster.rewind.take().filter(|_| caster.alive) else { return };
    let kept = (caster.damage_taken - before.damage_taken).at_least(0.0) * mark.numbers.strength;
    caster.damage_taken = before.damage_taken + kept;
    caster.health = before.health;
    caster.knockback = before.knockback;
    caster.vertical_speed = None;
    for curse in Status::CURSES {
        caster.remove_status(curse);
    }
    sliding::blink(world, mark.owner, mark.spell, mark.position);
}

/// Rewinds early, on a second press or a killing hit. Returns whether it did, and left the warlock with health.
pub(super) fn rewind_now(world: &mut World, seat: usize) -> bool {
    let Some(index) = projectile::find(world, seat, Spell::TimeShift, Part::Mark) else { return false };
    projectile::update(world, index, rewind);
    world.warlocks[seat].health > 0.0
}
