//! Spells. Each is a table in the rule file and one module of behaviour here.

mod fireball;

use serde::{Deserialize, Serialize};

use crate::{Event, Rules, World};

/// A spell that a warlock can cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spell {
    /// A straight shot that hurts and pushes the first enemy it meets.
    Fireball,
}

impl Spell {
    pub(crate) const ALL: [Self; 1] = [Self::Fireball];

    pub(crate) fn cooldown(self, rules: &Rules) -> u32 {
        match self {
            Self::Fireball => rules.fireball.cooldown,
        }
    }
}

pub(crate) fn launch(world: &mut World, seat: usize, spell: Spell) {
    match spell {
        Spell::Fireball => fireball::launch(world, seat),
    }
}

/// One step of every missile. All move before any strikes, so their order favours nobody.
pub(crate) fn fly(world: &mut World, events: &mut Vec<Event>) {
    for missile in &mut world.missiles {
        missile.position += missile.velocity;
        missile.steps += 1;
    }
    for index in 0..world.missiles.len() {
        match world.missiles[index].spell {
            _ if world.missiles[index].spent => {}
            Spell::Fireball => fireball::strike(world, index, events),
        }
    }
    world.missiles.retain(|missile| !missile.spent);
}
