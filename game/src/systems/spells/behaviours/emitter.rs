//! An emitter sends out missiles in a fan about its `course`.

use super::Motion;
use crate::defs::rules::spells::behaviour::Emitter;
use crate::math::angle;
use crate::math::clock::{STEP_SECONDS, per_step, steps};
use crate::state::missile::Missile;
use crate::systems::spells::context::{Aim, Context, Occasion};

impl Motion for Emitter {
    fn start(&self, _: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        let stats = missile.stats;
        missile.hold_still(aim.direction);
        missile.position += aim.direction * self.ahead.of(&stats);
        if let Some(drift) = &self.drift {
            missile.velocity = aim.direction * per_step(drift.of(&stats));
        }
        missile.age = 0;
        missile.life = interval(self, missile).map_or(1, |interval| self.shots.of(&stats) as u32 * interval);
    }

    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        let turn = self.turns.of(&missile.stats).to_radians() * STEP_SECONDS;
        if turn > 0.0 {
            missile.course = angle::turn_toward(missile.course, cx.caster(missile).heading, turn);
        }
        let shots = self.shots.of(&missile.stats) as u32;
        let due = match interval(self, missile) {
            None => 0..shots,
            Some(interval) if missile.age.is_multiple_of(interval) => {
                missile.age / interval..missile.age / interval + 1
            }
            Some(_) => return,
        };
        let spread = self.spread.of(&missile.stats);
        for nth in due {
            let mut send = |angle: f32| {
                let aim = Aim { direction: angle::direction(angle).rotate(missile.course), distance: None };
                cx.bounded(|cx| cx.launch(missile.child(self.missile), aim, &Occasion::default()));
            };
            if self.pairs {
                send(-spread * (nth as f32 + 0.5));
                send(spread * (nth as f32 + 0.5));
            } else {
                // The share of the sweep goes from -½ to ½.
                send(((nth as f32 + 0.5) / shots.max(1) as f32 - 0.5) * spread);
            }
        }
    }
}

/// The steps from one shot to the next, unless all leave at once.
fn interval(emitter: &Emitter, missile: &Missile) -> Option<u32> {
    Some(emitter.every.of(&missile.stats)).filter(|&seconds| seconds > 0.0).map(steps)
}
