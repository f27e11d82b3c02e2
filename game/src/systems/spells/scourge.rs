//! Scourge is a blast round the caster. `strength` is what it takes off the caster's meter for each victim.

use super::{Behaviour, CastContext, Purpose, Timing};
use crate::defs::spell::Spell;
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::Bounds;
use crate::state::warlock::{Status, Warlock};
use crate::state::world::World;
use crate::systems::damage::{self, Blast};
use crate::systems::{health, statuses};

const SELF_DAMAGE: f32 = 10.0;
const EDGE_PUSH: f32 = 0.75;
/// Lava Treads work once in this many ticks.
const WARD_COOLDOWN: u32 = 28 * TICKS_PER_SECOND;
/// They also raise their wearer's health to this.
const WARD_HEALTH: f32 = 10.5;

pub(super) const BEHAVIOUR: Behaviour =
    Behaviour { timing: Timing::WindUp, ..Behaviour::on_self(Purpose::Burst, cast) };

fn cast(world: &mut World, &CastContext { seat, spell, numbers, origin, .. }: &CastContext) {
    let blast = Blast::new(Some(spell), Some(seat), origin, numbers.area, numbers.damage);
    let victims = damage::blast(world, Blast { push: numbers.push, lift: numbers.lift, edge_push: EDGE_PUSH, ..blast });
    if world.is_damage_enabled() {
        let caster = &mut world.warlocks[seat];
        // It never kills its caster.
        health::hurt(caster, SELF_DAMAGE.at_most(caster.health - 1.0).at_least(0.0), SELF_DAMAGE);
        caster.damage_taken = (caster.damage_taken - numbers.strength * victims as f32).at_least(0.0);
    }
}

/// With Lava Treads, Scourge in lava wards its caster.
pub(super) fn on_any_cast(world: &mut World, seat: usize, spell: Spell) {
    let Warlock { perks, ward_ready_at, .. } = world.warlocks[seat];
    if spell == Spell::Scourge && perks.ward > 0.0 && world.tick >= ward_ready_at && world.is_in_lava(seat) {
        let caster = &mut world.warlocks[seat];
        caster.ward_ready_at = world.tick + WARD_COOLDOWN;
        caster.health = caster.health.at_least(WARD_HEALTH.at_most(caster.full_health));
        statuses::apply(world, seat, Status::Warded, perks.ward, 0.0);
    }
}
