//! A tether lies at its far end, and pulls whichever end can move.

use glam::Vec2;

use super::Motion;
use crate::defs::rules::spells::SpellDef;
use crate::defs::rules::spells::behaviour::Tether;
use crate::defs::rules::spells::form::Trigger;
use crate::math::clock::per_step_squared;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Target};
use crate::state::world::World;
use crate::systems::spells::context::{Aim, Context, Occasion};

impl Motion for Tether {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, occasion: &Occasion) {
        missile.target = occasion.target(cx.world());
        missile.hold_still(aim.direction);
        missile.live_for(self.seconds.of(&missile.stats));
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        if !pull(self, cx, missile) {
            missile.spent = true;
        }
    }

    fn notice_cast(&self, cx: &mut Context, missile: &mut Missile, seat: usize, spell: &SpellDef) {
        let world = cx.world();
        let is_held = missile.target == Some(Target::Body(BodyId::Warlock(seat)));
        let cuts = || {
            self.cut_by.contains(&spell.slot())
                || self.cut_in_lava_by.contains(&spell.slot()) && world.is_in_lava(missile.owner)
        };
        if is_held && world.are_enemies(missile.owner, seat) && cuts() {
            missile.spent = true;
        }
    }
}

/// What a tether is tied to.
pub(super) struct FarEnd {
    pub position: Vec2,
    /// The distance from the caster at which the two touch.
    pub contact_distance: f32,
    /// The body that moves, which for a pillar is the caster.
    pulled: BodyId,
}

pub(super) fn far_end(world: &World, missile: &Missile) -> Option<FarEnd> {
    Some(match missile.target? {
        Target::Body(id) => {
            let body = world.body(id)?;
            FarEnd { position: body.position, contact_distance: body.radius + world.rules.warlock.radius, pulled: id }
        }
        Target::Pillar(id) => {
            let pillar = world.pillars.iter().find(|pillar| pillar.id == id)?;
            let contact_distance = world.contact_distance(pillar);
            FarEnd { position: pillar.position, contact_distance, pulled: BodyId::Warlock(missile.owner) }
        }
    })
}

/// Pulls for one step, and returns whether the tether still holds.
fn pull(tether: &Tether, cx: &mut Context, missile: &mut Missile) -> bool {
    let stats = missile.stats;
    let world = cx.world();
    let caster = &world.warlocks[missile.owner];
    if !caster.alive || !world.are_effects_enabled() {
        return false;
    }
    let Some(FarEnd { position, contact_distance, pulled }) = far_end(world, missile) else { return false };
    missile.velocity = position - missile.position;
    let gap =
        if pulled == BodyId::Warlock(missile.owner) { position - caster.position } else { caster.position - position };
    if gap.length() <= contact_distance + tether.slack.of(&stats) {
        return false;
    }
    let is_hurt = world.opposes(missile.owner, pulled) && missile.is_due(tether.every.of(&stats));
    let victim = world.body(pulled).filter(|_| is_hurt);
    cx.add_impulse(pulled, gap.normalize_or_zero() * per_step_squared(tether.pull.of(&stats)));
    if let Some(victim) = victim {
        cx.trigger(Trigger::Hit, missile, &mut Occasion::body(&victim));
    }
    true
}
