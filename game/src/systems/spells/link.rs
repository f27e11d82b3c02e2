//! A hook that becomes a tether. `strength` is its pull in units a second squared, and `damage` is dealt in beats.

use glam::Vec2;

use super::{Behaviour, CollisionMask, Purpose, STEPS_PER_BEAT, Targets, projectile};
use crate::defs::spell::{Slot, Spell};
use crate::math::clock::per_step_squared;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Part, Target};
use crate::state::queries;
use crate::state::world::World;
use crate::systems::{damage, knockback};

/// It lets go when its ends are this much further apart than touching.
const SLACK: f32 = 50.0;
const RETURN_SECONDS: f32 = 3.0;
/// The original has no limit, but ends that cannot meet must not be tied for ever.
const LONGEST_SECONDS: f32 = 20.0;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Pull,
    recast: |world, seat| {
        projectile::find(world, seat, Spell::Link, Part::Tether)
            .map(|index| world.missiles[index].spent = true)
            .is_some()
    },
    collision_mask: |part| {
        if part == Part::Shot {
            CollisionMask { warlocks: Targets::Others, missiles: false, ..CollisionMask::SOLID }
        } else {
            CollisionMask::NONE
        }
    },
    steer: |world, link| match link.part {
        Part::Tether => link.spent = pull(world, link).is_none(),
        Part::Returning => link.spent = projectile::go_home(world, link, 2.0 * link.numbers.speed, 1.0),
        _ => {}
    },
    strike: |world, hook, who| if world.are_effects_enabled() { tie(hook, Target::Body(who)) } else { hook.life = 0 },
    meet_pillar: |world, hook, index| tie(hook, Target::Pillar(world.pillars[index].id)),
    meet_shield: |world, hook, seat| projectile::bounce_off(hook, world.warlocks[seat].position),
    expire: |_, link| {
        if link.part == Part::Shot { link.continue_as(Part::Returning, RETURN_SECONDS) } else { link.spent = true }
    },
    ..Behaviour::SHOT
};

fn tie(hook: &mut Missile, target: Target) {
    hook.continue_as(Part::Tether, LONGEST_SECONDS);
    (hook.target, hook.velocity) = (Some(target), Vec2::ZERO);
}

/// `None` once it has ended.
fn pull(world: &mut World, link: &mut Missile) -> Option<()> {
    let near_end =
        Some(&world.warlocks[link.owner]).filter(|caster| caster.alive && world.are_effects_enabled())?.position;
    let (far_end, pulled, reach) = match link.target? {
        Target::Body(who) => {
            world.body(who).map(|body| (body.position, who, body.radius + world.rules.warlock.radius))?
        }
        Target::Pillar(id) => (
            world.pillars.iter().find(|pillar| pillar.id == id)?.position,
            BodyId::Warlock(link.owner),
            world.pillar_contact_distance(),
        ),
    };
    link.velocity = far_end - link.position;
    let gap = Some(if pulled == BodyId::Warlock(link.owner) { far_end - near_end } else { near_end - far_end })
        .filter(|gap| gap.length() > reach + SLACK)?;
    knockback::add_impulse(world, pulled, gap.normalize_or_zero() * per_step_squared(link.numbers.strength));
    if world.opposes(link.owner, pulled) && link.age.is_multiple_of(STEPS_PER_BEAT) {
        damage::hit(world, pulled, link.hit());
    }
    Some(())
}

/// Any defence breaks an enemy's link, and so does Scourge while that enemy is in lava.
pub(super) fn notice_cast(world: &mut World, seat: usize, spell: Spell) {
    for index in 0..world.missiles.len() {
        let Missile { spell: kind, part, owner, target, .. } = world.missiles[index];
        let holds = (kind, part, target) == (Spell::Link, Part::Tether, Some(Target::Body(BodyId::Warlock(seat))))
            && world.are_enemies(owner, seat);
        if holds && (spell.slot() == Slot::Defence || spell == Spell::Scourge && queries::is_in_lava(world, owner)) {
            world.missiles[index].spent = true;
        }
    }
}
