//! A spell's row, and the numbers that it gives one warlock.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::defs::document::ByLevel;
use crate::defs::item::Perks;
use crate::defs::spell::{Known, Slot, Spell, Twist};
use crate::math::float::Bounds;

/// The limit of [`Numbers::count`].
pub(crate) const MAX_SPELL_COUNT: i32 = 40;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SpellRules {
    /// One for each level that it has.
    pub price: ByLevel<0, 10_000>,
    cooldown: ByLevel<0, 600>,
    damage: ByLevel<0, 1000>,
    push: ByLevel<0, 20>,
    lift: ByLevel<0, 3000>,
    range: ByLevel<0, 8000>,
    speed: ByLevel<0, 20_000>,
    radius: ByLevel<0, 1000>,
    area: ByLevel<0, 4000>,
    duration: ByLevel<0, 60>,
    strength: ByLevel<0, 10_000>,
    count: ByLevel<0, MAX_SPELL_COUNT>,
}

/// A spell's numbers for one warlock. Those that it has no use for are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Numbers {
    /// Seconds, from the end of the cast point.
    pub cooldown: f32,
    /// Of one hit.
    pub damage: f32,
    /// Multiplies the push that its damage gives.
    pub push: f32,
    /// Units a second at which it throws its victims upward.
    pub lift: f32,
    /// How far it goes.
    pub range: f32,
    /// Units a second.
    pub speed: f32,
    /// Of its missile.
    pub radius: f32,
    /// The radius of what it affects.
    pub area: f32,
    /// Seconds.
    pub duration: f32,
    /// Each spell has its own meaning for this.
    pub strength: f32,
    /// How many missiles.
    pub count: u32,
}

impl Rules {
    /// What `known` does for a warlock with `perks`.
    pub fn numbers(&self, known: Known, perks: &Perks) -> Numbers {
        let Some(row) = self.spells.get(&known.spell) else { return Numbers::default() };
        let level =
            known.level.saturating_add(if known.spell == Spell::Scourge { perks.scourge_levels as u8 } else { 0 });
        let twist = |twist, factor| if known.twist == Some(twist) { factor } else { 1.0 };
        // No item takes Teleport or Meteor further, and none should lengthen a delay.
        let range =
            if matches!(known.spell, Spell::Teleport | Spell::Meteor) { perks.range.at_most(0.0) } else { perks.range };
        let duration = if matches!(known.spell, Spell::Scourge | Spell::Meteor) { 0.0 } else { perks.duration };
        Numbers {
            cooldown: row.cooldown.at(level) * twist(Twist::Quicker, self.draft.quicker) * self.cooldown_scale(),
            damage: row.damage.at(level) * twist(Twist::Heavier, self.draft.heavier),
            push: row.push.at(level),
            lift: row.lift.at(level),
            range: row.range.at(level) * (1.0 + range).at_least(0.1),
            speed: row.speed.at(level) * twist(Twist::Faster, self.draft.faster),
            radius: row.radius.at(level),
            area: row.area.at(level),
            duration: row.duration.at(level) * (1.0 + duration).at_least(0.1),
            strength: row.strength.at(level),
            count: row.count.at(level) as u32,
        }
    }

    /// The spells that it has for that button.
    pub fn column(&self, slot: Slot) -> impl Iterator<Item = Spell> {
        self.spells.keys().copied().filter(move |spell| spell.slot() == slot && *spell != Spell::Gust)
    }

    /// The highest that the shop or the draft can bring `spell` to.
    pub fn top_level(&self, spell: Spell) -> u8 {
        self.spells.get(&spell).map_or(0, |row| row.price.levels().max(1))
    }
}
