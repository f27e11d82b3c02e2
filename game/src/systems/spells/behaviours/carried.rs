//! Missiles that go with their caster, and watch for whom it runs into.

use super::Motion;
use crate::defs::event::Event;
use crate::defs::rules::spells::SpellDef;
use crate::defs::rules::spells::behaviour::{Aura, Behaviour, Dash};
use crate::defs::rules::spells::form::Trigger;
use crate::math::clock::per_step;
use crate::math::float::Bounds;
use crate::math::geometry;
use crate::state::body::{Body, BodyId};
use crate::state::missile::Missile;
use crate::systems::spells::context::{Aim, Context, Occasion};

impl Motion for Dash {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        let stats = missile.stats;
        let caster = cx.caster(missile);
        // The dead have no dash to end.
        caster.dash = Some(aim.direction * per_step(stats.speed)).filter(|_| caster.alive);
        missile.hold_still(aim.direction);
        missile.live_for(aim.distance.unwrap_or(stats.range) / stats.speed);
    }

    /// Looks for an enemy along the step that the caster has just slid.
    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let caster = &cx.world().warlocks[missile.owner];
        let Some(dash) = caster.dash else {
            missile.spent = true;
            return;
        };
        let start = caster.position - caster.slid;
        let contacts = cx.world().opponents(missile.owner).filter_map(|enemy| {
            let radius = (missile.stats.radius + enemy.radius).at_least(enemy.shield);
            let offset = start - (enemy.position - enemy.slid);
            Some((geometry::time_of_impact(offset, caster.slid - enemy.slid, radius)?, enemy))
        });
        let Some((time, enemy)) = geometry::earliest(contacts) else { return };
        missile.position = start + caster.slid * time;
        cx.burst(missile);
        cx.caster(missile).dash = None;

        if let BodyId::Warlock(seat) = enemy.id
            && enemy.shield > 0.0
        {
            let normal = (missile.position - enemy.position).normalize_or_zero();
            cx.caster(missile).knockback +=
                geometry::bounce(dash, normal, 1.0) * self.shield_rebound.of(&missile.stats);
            cx.emit(Event::Reflect { warlock: seat, at: missile.position });
        } else {
            // It comes from where the step began, or a fast dash would push its victim back the way it came.
            cx.trigger(
                Trigger::Hit,
                missile,
                &mut Occasion { from: Some(start + enemy.slid), ..Occasion::body(&enemy) },
            );
        }
    }

    fn finish(&self, cx: &mut Context, missile: &mut Missile) {
        let caster = cx.caster(missile);
        caster.knockback += caster.dash.take().unwrap_or_default() * self.carry.of(&missile.stats);
    }
}

impl Motion for Aura {
    fn start(&self, _: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        missile.hold_still(aim.direction);
        missile.live_for(self.seconds.of(&missile.stats));
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        if cx.caster(missile).dash.is_some() {
            return;
        }
        let is_touching =
            |enemy: &Body| enemy.position.distance(missile.position) <= missile.stats.radius + enemy.radius;
        let touched = cx.world().opponents(missile.owner).find(is_touching);
        if let Some(victim) = touched {
            land(self, cx, missile, Occasion::body(&victim));
        }
    }

    fn notice_cast(&self, cx: &mut Context, missile: &mut Missile, seat: usize, spell: &SpellDef) {
        if self.ends_on_cast && seat == missile.owner && !matches!(spell.first.behaviour, Behaviour::Dash(_)) {
            missile.spent = true;
            release(self, cx, missile);
        }
    }
}

fn release(aura: &Aura, cx: &mut Context, missile: &Missile) {
    if aura.holds.is_some() {
        cx.cure(missile.owner, aura.holds);
    }
}

fn land(aura: &Aura, cx: &mut Context, missile: &mut Missile, mut occasion: Occasion) {
    release(aura, cx, missile);
    cx.burst(missile);
    cx.trigger(Trigger::Hit, missile, &mut occasion);
}

impl Context<'_> {
    /// Lands `seat`'s aura on the victim of `occasion`, and returns whether it had one.
    pub(in crate::systems::spells) fn land_aura_of(&mut self, seat: usize, occasion: Occasion) -> bool {
        let own =
            self.world().missiles.iter().enumerate().filter(|(_, missile)| missile.owner == seat && !missile.spent);
        let mut auras = own.filter_map(|(index, missile)| match &self.form(missile).behaviour {
            Behaviour::Aura(aura) => Some((index, aura)),
            _ => None,
        });
        let Some((index, aura)) = auras.next() else { return false };
        self.with_missile(index, |cx, missile| land(aura, cx, missile, occasion));
        true
    }
}
