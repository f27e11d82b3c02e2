//! A missile that stays on a body, which is its `target`. Its `course` is the way that it came.

use super::Motion;
use crate::defs::rules::spells::behaviour::Cling;
use crate::state::body::{Body, BodyId};
use crate::state::missile::{Missile, Target};
use crate::systems::spells::context::{Aim, Context, Occasion};

/// Bodies that walk into each other stop a little apart, so they count as touching within this.
const TOUCH: f32 = 30.0;

impl Motion for Cling {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, occasion: &Occasion) {
        missile.spent |= occasion.victim.is_some_and(|victim| !cx.may_affect(missile, victim));
        missile.hold_still(aim.direction);
        missile.position = occasion.centre.unwrap_or(missile.position);
        missile.live_for(self.seconds.of(&missile.stats));
        settle(self, missile, occasion.victim.unwrap_or(BodyId::Warlock(missile.owner)));
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let Some(bearer) = bearer(cx, missile) else {
            missile.spent = true;
            return;
        };
        missile.velocity = bearer.position - missile.position;
        if self.passes_on.is_some() && !missile.is_ignoring_anyone() {
            let is_touched = |other: &Body| {
                other.id != bearer.id
                    && !other.is_intangible
                    && other.position.distance(bearer.position) <= other.radius + bearer.radius + TOUCH
            };
            let next = cx.world().bodies().find(is_touched);
            if let Some(next) = next {
                settle(self, missile, next.id);
                cx.show_impact(missile);
            }
        }
    }

    fn finish(&self, _: &mut Context, missile: &mut Missile) {
        missile.hold_still(missile.course);
    }

    fn occasion(&self, cx: &Context, missile: &Missile) -> Occasion {
        bearer(cx, missile).as_ref().map(Occasion::body).unwrap_or_default()
    }
}

fn bearer(cx: &Context, missile: &Missile) -> Option<Body> {
    cx.world().body(missile.target_body()?)
}

fn settle(cling: &Cling, missile: &mut Missile, bearer: BodyId) {
    missile.target = Some(Target::Body(bearer));
    if let Some(seconds) = &cling.passes_on {
        missile.ignore_for(bearer, seconds.of(&missile.stats));
    }
}
