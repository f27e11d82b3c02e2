//! Its missile marks the place to go back to. `strength` is the share of knockback gained meanwhile that stays.

use super::{Behaviour, CastContext, Purpose, projectile};
use crate::defs::spell::Spell;
use crate::math::float::Bounds;
use crate::state::missile::{Missile, Part};
use crate::state::warlock::{RewindState, Status};
use crate::state::world::World;
use crate::systems::sliding;

pub(super) const BEHAVIOUR: Behaviour =
    Behaviour { recast: rewind_now, expire: rewind, ..Behaviour::on_self(Purpose::Rewind, cast) };

fn cast(world: &mut World, casting: &CastContext) {
    let caster = &mut world.warlocks[casting.seat];
    caster.rewind =
        Some(RewindState { knockback: caster.knockback, health: caster.health, damage_taken: caster.damage_taken });
    projectile::spawn(world, Missile::still(casting, Part::Mark));
}

fn rewind(world: &mut World, mark: &mut Missile) {
    mark.spent = true;
    let caster = &mut world.warlocks[mark.owner];
    let Some(memory) = caster.rewind.take().filter(|_| caster.alive) else { return };
    let kept = (caster.damage_taken - memory.damage_taken).at_least(0.0) * mark.numbers.strength;
    (caster.knockback, caster.health, caster.damage_taken, caster.vertical_speed) =
        (memory.knockback, memory.health, memory.damage_taken + kept, None);
    Status::CURSES.into_iter().for_each(|curse| caster.remove_status(curse));
    sliding::blink(world, mark.owner, mark.spell, mark.position);
}

/// On a second press, and on a killing blow.
pub(super) fn rewind_now(world: &mut World, seat: usize) -> bool {
    let Some(index) = projectile::find(world, seat, Spell::TimeShift, Part::Mark) else { return false };
    projectile::with(world, index, rewind);
    world.warlocks[seat].health > 0.0
}
