//! A spell's table, and the numbers that it gives one warlock.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::defs::document::ByLevel;
use crate::defs::item::Perks;
use crate::defs::spell::{Known, Slot, Spell, Twist};
use crate::math::float::Bounds;

/// No item or curse leaves a spell less than this share of its range or duration.
const MIN_SCALE: f32 = 0.1;
/// The limit of [`Numbers::count`].
pub(crate) const MAX_SPELL_COUNT: i32 = 40;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SpellRules {
    /// It has as many levels as prices.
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

/// A spell's numbers for one warlock. Those that the spell has no use for are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Numbers {
    /// The seconds from the end of the cast point until it can be cast again.
    pub cooldown: f32,
    /// The damage of one hit.
    pub damage: f32,
    /// What the push that its damage gives is multiplied by.
    pub push: f32,
    /// The speed at which it throws its victims upward, in units a second.
    pub lift: f32,
    /// How far it goes.
    pub range: f32,
    /// The speed of its missile or its dash, in units a second.
    pub speed: f32,
    /// The radius of its missile.
    pub radius: f32,
    /// The radius of what it affects.
    pub area: f32,
    /// How long it lasts or is delayed, in seconds.
    pub duration: f32,
    /// A number whose meaning is each spell's own, and is given in the rule files.
    pub strength: f32,
    /// How many missiles it makes.
    pub count: u32,
}

impl Rules {
    /// What `known` does for a warlock with `perks`.
    pub fn numbers(&self, known: Known, perks: &Perks) -> Numbers {
        let Some(table) = self.spells.get(&known.spell) else { return Numbers::default() };
        let bonus_levels = if known.spell == Spell::Scourge { perks.scourge_levels as u8 } else { 0 };
        let level = known.level.saturating_add(bonus_levels);
        let twist = |twist, factor| if known.twist == Some(twist) { factor } else { 1.0 };
        // No item takes Teleport or Meteor further, and none should lengthen a delay.
        let range_bonus =
            if matches!(known.spell, Spell::Teleport | Spell::Meteor) { perks.range.at_most(0.0) } else { perks.range };
        let duration_bonus = if matches!(known.spell, Spell::Scourge | Spell::Meteor) { 0.0 } else { perks.duration };
        Numbers {
            cooldown: table.cooldown.at(level) * twist(Twist::Quicker, self.draft.quicker) * self.cooldown_scale(),
            damage: table.damage.at(level) * twist(Twist::Heavier, self.draft.heavier),
            push: table.push.at(level),
            lift: table.lift.at(level),
            range: table.range.at(level) * (1.0 + range_bonus).at_least(MIN_SCALE),
            speed: table.speed.at(level) * twist(Twist::Faster, self.draft.faster),
            radius: table.radius.at(level),
            area: table.area.at(level),
            duration: table.duration.at(level) * (1.0 + duration_bonus).at_least(MIN_SCALE),
            strength: table.strength.at(level),
            count: table.count.at(level) as u32,
        }
    }

    /// The spells that these rules have for `slot`.
    pub fn column(&self, slot: Slot) -> impl Iterator<Item = Spell> {
        self.spells.keys().copied().filter(move |spell| spell.slot() == slot && *spell != Spell::Gust)
    }

    /// The highest level that the shop or the draft can bring `spell` to.
    pub fn top_level(&self, spell: Spell) -> u8 {
        self.spells.get(&spell).map_or(0, |table| table.price.levels().max(1))
    }
}
