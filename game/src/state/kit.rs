//! What a seat has learnt and bought. It lasts the whole match.

use serde::{Deserialize, Serialize};

use super::cloning;
use crate::defs::ids::ItemId;
use crate::defs::input::Ware;
use crate::defs::perks::Perks;
use crate::defs::rules::Rules;
use crate::defs::spell::{Known, Slot};

/// A seat's spells, items and gold.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kit {
    pub(crate) spells: [Option<Known>; Slot::ALL.len()],
    /// Its items, each with its level, in the order of purchase.
    pub items: Vec<(ItemId, u8)>,
    /// The gold that it has not spent.
    pub gold: u32,
    /// Whether it has finished shopping.
    pub ready: bool,
    /// The handicap of its [`Entrant`](crate::Entrant).
    pub handicap: i8,
}

cloning::clone_by_field!(Kit { spells, items, gold, ready, handicap });

impl Kit {
    /// A kit with the spells that every warlock begins with.
    pub(crate) fn starting(rules: &Rules) -> Self {
        let mut kit = Self::default();
        for &spell in rules.loadout.start.iter().filter(|&&spell| !rules.spell(spell).is_banned()) {
            kit.learn(rules, Known::new(spell, 1));
        }
        kit
    }

    /// The spell that is in `slot`.
    pub fn spell(&self, slot: Slot) -> Option<Known> {
        self.spells[slot as usize]
    }

    /// What its handicap and its items add up to.
    pub fn perks(&self, rules: &Rules) -> Perks {
        let handicap = f32::from(self.handicap) / 100.0;
        let mut perks =
            Perks { health: rules.warlock.health * handicap, knockback: -handicap / 2.0, ..Perks::default() };
        for (item, level) in &self.items {
            if let Some(table) = rules.item(*item) {
                perks = table.added_to(perks, *level);
            }
        }
        perks
    }

    /// The level at which it has `ware`, or 0 if it lacks it.
    pub fn level(&self, ware: Ware) -> u8 {
        match ware {
            Ware::Spell(spell) => {
                self.spells.iter().flatten().find(|known| known.spell == spell).map_or(0, |known| known.level)
            }
            Ware::Item(item) => self.items.iter().find(|(owned, _)| *owned == item).map_or(0, |(_, level)| *level),
        }
    }

    pub(crate) fn learn(&mut self, rules: &Rules, known: Known) {
        self.spells[rules.spell(known.spell).slot() as usize] = Some(known);
    }

    pub(crate) fn improve(&mut self, item: ItemId) {
        match self.items.iter_mut().find(|(owned, _)| *owned == item) {
            Some((_, level)) => *level += 1,
            None => self.items.push((item, 1)),
        }
    }
}

/// Why a ware cannot be had at any price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unavailable {
    /// There is no higher level.
    AtTheTop,
    /// This other ware is owned, and the two do not go together.
    RuledOutBy(Ware),
}

impl Rules {
    /// What the next level of `ware` costs the owner of `kit`.
    pub fn cost(&self, kit: &Kit, ware: Ware) -> Result<u32, Unavailable> {
        if let Some(owned) = self.conflict(kit, ware) {
            return Err(Unavailable::RuledOutBy(owned));
        }
        let prices = match ware {
            Ware::Spell(spell) => {
                Some(self.spell(spell)).filter(|table| self.has(spell) && !table.is_banned()).map(|table| &table.price)
            }
            Ware::Item(item) => self.item(item).map(|table| &table.price),
        };
        let level = kit.level(ware).saturating_add(1);
        match prices {
            Some(prices) if level <= prices.levels() => Ok(prices.at(level).round() as u32),
            _ => Err(Unavailable::AtTheTop),
        }
    }

    /// Something in `kit` that does not go with `ware`.
    fn conflict(&self, kit: &Kit, ware: Ware) -> Option<Ware> {
        match ware {
            Ware::Spell(spell) => {
                let owned = kit.spell(self.spell(spell).slot())?.spell;
                (owned != spell).then_some(Ware::Spell(owned))
            }
            Ware::Item(item) => {
                let excludes = |a: ItemId, b: ItemId| self.item(a).is_some_and(|table| table.excludes == Some(b));
                let mut owned = kit.items.iter().map(|&(owned, _)| owned);
                owned.find(|&owned| excludes(owned, item) || excludes(item, owned)).map(Ware::Item)
            }
        }
    }
}
