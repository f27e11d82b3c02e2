//! Link is a hook that becomes a tether. It drags a body to its caster, or its caster to a pillar.
//!
//! `strength` is its pull in units a second squared. It deals `damage` again and again to an enemy.

use glam::Vec2;

use super::{Behaviour, CollisionMask, DAMAGE_INTERVAL, Purpose, Targets, projectile};
use crate::defs::spell::{Slot, Spell};
use crate::math::clock::per_step_squared;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Part, Target};
use crate::state::world::World;
use crate::systems::{damage, knockback};

/// It lets go when its ends are this much further apart than touching.
const SLACK: f32 = 50.0;
/// A hook that has missed comes back this many times as fast.
const RETURN_SPEED: f32 = 2.0;
const RETURN_SECONDS: f32 = 3.0;
/// The original has no limit, but ends that cannot meet must not be tied for ever.
const MAX_SECONDS: f32 = 20.0;

pub(super) const BEHAVIOUR: Behaviour = Behaviour {
    purpose: Purpose::Pull,
    recast: let_go,
    collision_mask: |part| match part {
        Part::Shot => CollisionMask { bodies: Targets::Others, missiles: false, ..CollisionMask::SOLID },
        _ => CollisionMask::NONE,
    },
    steer: |world, link| match link.part {
        Part::Tether => link.spent = !pull(world, link),
        Part::Returning => {
            link.spent = projectile::return_to_owner(world, link, RETURN_SPEED * link.numbers.speed, 1.0)
        }
        _ => {}
    },
    strike: |world, hook, victim| {
        if world.are_effects_enabled() { tie(hook, Target::Body(victim)) } else { hook.life = 0 }
    },
    meet_pillar: |world, hook, index| tie(hook, Target::Pillar(world.pillars[index].id)),
    meet_shield: |world, hook, seat| projectile::bounce_off(hook, world.warlocks[seat].position),
    expire: |_, link| match link.part {
        Part::Shot => link.continue_as(Part::Returning, RETURN_SECONDS),
        _ => link.spent = true,
    },
    ..Behaviour::SHOT
};

fn let_go(world: &mut World, seat: usize) -> bool {
    let Some(index) = projectile::find(world, seat, Spell::Link, Part::Tether) else { return false };
    world.missiles[index].spent = true;
    true
}

fn tie(hook: &mut Missile, target: Target) {
    hook.continue_as(Part::Tether, MAX_SECONDS);
    hook.target = Some(target);
    hook.velocity = Vec2::ZERO;
}

/// What a tether is tied to.
struct FarEnd {
    position: Vec2,
    /// The distance from the caster at which the two touch.
    contact_distance: f32,
    /// The body that moves, which for a pillar is the caster.
    pulled: BodyId,
}

fn far_end(world: &World, link: &Missile) -> Option<FarEnd> {
    Some(match link.target? {
        Target::Body(id) => {
            let body = world.body(id)?;
            FarEnd { position: body.position, contact_distance: body.radius + world.rules.warlock.radius, pulled: id }
        }
        Target::Pillar(id) => FarEnd {
            position: world.pillars.iter().find(|pillar| pillar.id == id)?.position,
            contact_distance: world.pillar_contact_distance(),
            pulled: BodyId::Warlock(link.owner),
        },
    })
}

/// Pulls for one step, and returns whether the tether still holds.
fn pull(world: &mut World, link: &mut Missile) -> bool {
    let caster = &world.warlocks[link.owner];
    if !caster.alive || !world.are_effects_enabled() {
        return false;
    }
    let Some(FarEnd { position, contact_distance, pulled }) = far_end(world, link) else { return false };
    link.velocity = position - link.position;
    let gap =
        if pulled == BodyId::Warlock(link.owner) { position - caster.position } else { caster.position - position };
    if gap.length() <= contact_distance + SLACK {
        return false;
    }
    knockback::add_impulse(world, pulled, gap.normalize_or_zero() * per_step_squared(link.numbers.strength));
    if world.opposes(link.owner, pulled) && link.age.is_multiple_of(DAMAGE_INTERVAL) {
        damage::hit(world, pulled, link.hit());
    }
    true
}

/// Any defence breaks an enemy's link, and so does Scourge while that enemy is in lava.
pub(super) fn on_any_cast(world: &mut World, seat: usize, spell: Spell) {
    for index in 0..world.missiles.len() {
        let link = &world.missiles[index];
        let is_tether = link.spell == Spell::Link && link.part == Part::Tether;
        let holds_the_caster = link.target == Some(Target::Body(BodyId::Warlock(seat)));
        if is_tether
            && holds_the_caster
            && world.are_enemies(link.owner, seat)
            && (spell.slot() == Slot::Defence || spell == Spell::Scourge && world.is_in_lava(link.owner))
        {
            world.missiles[index].spent = true;
        }
    }
}
