//! The draft, the shop and its items.

use cinderlock_tables::{AtMost, Count, Number};
use serde::Deserialize;

use crate::defs::ids::ItemId;
use crate::defs::perks::Perks;
use crate::defs::values::{ByLevel, Seconds};

/// The draft before each round.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct DraftRules {
    /// Whether only a match's first round has a draft.
    #[serde(default)]
    pub only_once: bool,
    /// Whether all choose at once, from different spells of any column, and one who is behind may take another's card.
    /// Otherwise they pick by turns, from one column.
    #[serde(default)]
    pub at_once: bool,
    /// The seconds after which a card is picked for a seat.
    #[serde(with = "Seconds::<1, 120>")]
    pub pick_time: u32,
    /// In a draft by turns with more seats than this, several pick at once.
    #[serde(with = "Count::<1, 12>")]
    pub most_turns: u32,
    /// The chance that a card has a twist.
    #[serde(with = "Number::<0, 1>")]
    pub twist_chance: f32,
    /// What the twist Faster multiplies speed by.
    #[serde(with = "Number::<1, 3>")]
    pub faster: f32,
    /// What the twist Heavier multiplies damage by.
    #[serde(with = "Number::<1, 3>")]
    pub heavier: f32,
    /// What the twist Quicker multiplies the cooldown by.
    #[serde(with = "Number::<0, 1>")]
    pub quicker: f32,
    /// The levels that a card adds to a column that is filled already.
    #[serde(with = "Count::<1, 20>")]
    pub upgrade_levels: u32,
}

/// The shop before each round. It closes early when everyone is ready.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct ShopRules {
    /// The seconds for which the first shop is open.
    #[serde(with = "Seconds::<1, 600>")]
    pub first_time: u32,
    /// The seconds for which each later shop is open.
    #[serde(with = "Seconds::<1, 600>")]
    pub time: u32,
    /// The gold that everyone begins with.
    #[serde(with = "Count::<0, 10_000>")]
    pub gold: u32,
    /// The gold that everyone gets in each later round.
    #[serde(with = "Count::<0, 10_000>")]
    pub gold_per_round: u32,
    /// Whether whatever was bought in a visit can be given back in it, for its full price.
    #[serde(default)]
    pub undoes: bool,
    /// The share of their price for which items are bought back later. With 0 they are not.
    #[serde(default, with = "Number::<0, 1>")]
    pub buys_back: f32,
    /// Whether it has no clock while one person plays alone.
    #[serde(default)]
    pub waits: bool,
}

impl ShopRules {
    /// All the gold that a seat has been given by the start of `round`.
    pub(crate) fn total_gold(&self, round: u32) -> u32 {
        self.gold + self.gold_per_round * (round - 1)
    }
}

/// An item or a mastery. A share of -0.16 is 16% less.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ItemRules {
    /// The price of each level. It has as many levels as prices.
    pub price: ByLevel<0, 10_000>,
    /// An item that cannot be owned with it.
    pub excludes: Option<ItemId>,
    /// The items whose work it does, which cannot be owned with it either.
    #[serde(with = "AtMost::<16, ItemId>")]
    pub includes: Vec<ItemId>,
    /// Whether it is left out of the shop.
    pub banned: bool,
    /// Whether the shop never buys it back.
    pub binds: bool,
    /// What bots think a level is worth, in gold. It is 4 if left out.
    pub worth: Option<ByLevel<0, 1000>>,
    /// The walking speed that it adds, in units a second.
    speed: ByLevel<{ -500 }, 500>,
    /// The health that it adds each second.
    regeneration: ByLevel<{ -4 }, 4>,
    /// The health that it adds at the start of a round.
    health: ByLevel<{ -1000 }, 1000>,
    /// The share by which its owner is pushed further.
    knockback: ByLevel<{ -1 }, 5>,
    /// The share by which its owner's spells reach further.
    range: ByLevel<{ -1 }, 5>,
    /// The share by which its owner's spells last longer.
    duration: ByLevel<{ -1 }, 5>,
    /// The share by which curses on its owner last longer.
    curses: ByLevel<{ -1 }, 5>,
    /// The share of damage dealt that heals its owner.
    life_steal: ByLevel<0, 2>,
    /// The levels that it adds to the spell in the Scourge slot.
    scourge_levels: ByLevel<0, 20>,
    /// The seconds for which a cast in lava wards its owner, as the table `ward` says.
    ward: ByLevel<0, 20>,
    /// The damage that it takes off each hit that its owner deals or takes.
    softening: ByLevel<0, 100>,
    /// The levels by which it lets one spell go beyond its top.
    extra_levels: ByLevel<0, 20>,
}

impl ItemRules {
    /// The most levels that it adds to the spell in the Scourge slot.
    pub(super) fn most_scourge_levels(&self) -> u8 {
        (1..=self.scourge_levels.levels()).map(|level| self.scourge_levels.at(level) as u8).max().unwrap_or(0)
    }

    pub(crate) fn added_to(&self, sum: Perks, level: u8) -> Perks {
        Perks {
            speed: sum.speed + self.speed.at(level),
            regeneration: sum.regeneration + self.regeneration.at(level),
            health: sum.health + self.health.at(level),
            knockback: sum.knockback + self.knockback.at(level),
            range: sum.range + self.range.at(level),
            duration: sum.duration + self.duration.at(level),
            curses: sum.curses + self.curses.at(level),
            life_steal: sum.life_steal + self.life_steal.at(level),
            scourge_levels: sum.scourge_levels + self.scourge_levels.at(level),
            ward: sum.ward + self.ward.at(level),
            softening: sum.softening + self.softening.at(level),
            extra_levels: sum.extra_levels + self.extra_levels.at(level),
        }
    }
}
