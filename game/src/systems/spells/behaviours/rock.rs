//! A missile that holds a pillar up, which is its `target`.

use super::Motion;
use crate::defs::rules::spells::behaviour::Rock;
use crate::defs::rules::spells::effect::Place;
use crate::state::missile::{Missile, Target};
use crate::systems::spells::context::{Aim, Context, Occasion};

impl Motion for Rock {
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, _: &Occasion) {
        missile.position = cx.place(Place::Aim, missile, &Occasion::cast(aim));
        missile.hold_still(aim.direction);
        missile.live_for(self.seconds.of(&missile.stats));
        missile.target = cx.raise_pillar(missile.position, missile.stats.radius).map(Target::Pillar);
    }

    /// The pillar may be swapped with, or broken.
    fn steer(&self, cx: &mut Context, missile: &mut Missile) {
        match cx.world().pillars.iter().find(|pillar| missile.target == Some(Target::Pillar(pillar.id))) {
            Some(pillar) => missile.position = pillar.position,
            None => missile.spent = true,
        }
    }
}
