//! A copy of the caster. It keeps the way from the caster to itself as the missile's `course`.

use glam::Vec2;

use super::Motion;
use crate::defs::rules::spells::SpellDef;
use crate::defs::rules::spells::behaviour::Double;
use crate::math::angle;
use crate::math::float::min_by_float;
use crate::state::missile::Missile;
use crate::systems::spells::context::{Aim, Context, Occasion};

impl Motion for Double {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        missile.position += aim.direction * aim.distance.filter(|_| !self.follows).unwrap_or(missile.stats.range);
        missile.hold_still(missile.position - cx.caster(missile).position);
        missile.live_for(self.seconds.of(&missile.stats));
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let caster = cx.caster(missile);
        if !caster.alive {
            cx.fizzle(missile);
        } else if self.follows {
            missile.velocity = caster.position + missile.course - missile.position;
        }
    }

    fn notice_cast(&self, cx: &mut Context, missile: &mut Missile, seat: usize, spell: &SpellDef) {
        if seat == missile.owner && self.repeats.contains(&spell.slot()) {
            let direction = (crossing(cx, seat) - missile.position).normalize_or(Vec2::X);
            let aim = Aim { direction, distance: None };
            cx.bounded(|cx| cx.launch(missile.child(self.missile), aim, &Occasion::default()));
        }
    }
}

/// Where the line of `seat`'s shot passes the enemy that it is most likely meant for. A stick gives no distance.
fn crossing(cx: &Context, seat: usize) -> Vec2 {
    const USUAL_DISTANCE: f32 = 600.0;
    let caster = &cx.world().warlocks[seat];
    let ahead = angle::direction(caster.heading);
    let visible = cx.world().opponents(seat).filter(|enemy| !enemy.is_hidden);
    let offsets = visible.map(|enemy| enemy.position - caster.position).filter(|offset| offset.dot(ahead) > 0.0);
    let meant = min_by_float(offsets, |offset| offset.dot(ahead.perp()).abs());
    caster.position + ahead * meant.map_or(USUAL_DISTANCE, |offset| offset.dot(ahead))
}
