//! Missiles that go with their caster, and watch for whom it runs into.

use super::Motion;
use crate::defs::rules::spells::SpellDef;
use crate::defs::rules::spells::behaviour::{Aura, Behaviour, Orbit};
use crate::defs::rules::spells::form::Trigger;
use crate::math::angle;
use crate::math::clock::per_step;
use crate::math::float::Bounds;
use crate::state::body::Body;
use crate::state::missile::Missile;
use crate::systems::spells::context::{Aim, Context, Occasion};

/// It keeps the way from the caster to itself as the missile's `course`.
impl Motion for Orbit {
    fn start(&self, _: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        missile.hold_still(-aim.direction.perp());
        missile.position += missile.course * missile.stats.area;
        missile.live_for(self.seconds.of(&missile.stats));
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let stats = missile.stats;
        let caster = cx.caster(missile);
        let turn = angle::direction(per_step(stats.speed) / stats.area.at_least(1.0));
        missile.course = turn.rotate(missile.course).normalize_or_zero();
        missile.velocity = caster.position + missile.course * stats.area - missile.position;
        missile.spent = !caster.alive;
        cx.forget_those_left_behind(missile, stats.radius + stats.area);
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
        let is_touching = |enemy: &Body| {
            !enemy.is_intangible && enemy.position.distance(missile.position) <= missile.stats.radius + enemy.radius
        };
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
