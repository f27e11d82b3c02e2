//! What a seat has learnt and bought. It lasts the whole match.

use serde::{Deserialize, Serialize};

use super::cloning;
use crate::defs::input::Ware;
use crate::defs::item::{Item, Perks};
use crate::defs::rules::Rules;
use crate::defs::spell::{Known, Slot, Spell};

/// A seat's spells, items and gold.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kit {
    pub(crate) spells: [Option<Known>; Slot::ALL.len()],
    /// Each with its level, in the order of purchase.
    pub items: Vec<(Item, u8)>,
    /// Unspent.
    pub gold: u32,
    /// Whether it has finished shopping.
    pub ready: bool,
    /// As its [`Entrant`](crate::Entrant) had it.
    pub handicap: i8,
}

cloning::clone_by_field!(Kit { spells, items, gold, ready, handicap });

impl Default for Kit {
    /// Fireball and Scourge.
    fn default() -> Self {
        let mut kit = Self { spells: [None; _], items: Vec::new(), gold: 0, ready: false, handicap: 0 };
        kit.learn(Known::new(Spell::Fireball, 1));
        kit.learn(Known::new(Spell::Scourge, 1));
        kit
    }
}

impl Kit {
    /// What is on that button.
    pub fn spell(&self, slot: Slot) -> Option<Known> {
        self.spells[slot as usize]
    }

    /// What its handicap and its items add up to.
    pub fn perks(&self, rules: &Rules) -> Perks {
        let share = f32::from(self.handicap) / 100.0;
        let handicap = Perks { health: rules.warlock.health * share, knockback: -share / 2.0, ..Perks::default() };
        self.items
            .iter()
            .fold(handicap, |sum, &(item, level)| rules.items.get(&item).map_or(sum, |row| row.added_to(sum, level)))
    }

    pub(crate) fn learn(&mut self, known: Known) {
        self.spells[known.spell.slot() as usize] = Some(known);
    }

    pub(crate) fn improve(&mut self, item: Item) {
        match self.items.iter_mut().find(|(owned, _)| *owned == item) {
            Some((_, level)) => *level += 1,
            None => self.items.push((item, 1)),
        }
    }
}

impl Kit {
    /// 0 for one that it lacks.
    pub fn level(&self, ware: Ware) -> u8 {
        match ware {
            Ware::Spell(spell) => {
                self.spell(spell.slot()).filter(|known| known.spell == spell).map_or(0, |known| known.level)
            }
            Ware::Item(item) => self.items.iter().find(|(owned, _)| *owned == item).map_or(0, |(_, level)| *level),
        }
    }
}

/// Why a ware cannot be had at any price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unavailable {
    /// There is no higher level.
    AtTheTop,
    /// That is owned, and the two do not go together.
    RuledOutBy(Ware),
}

impl Rules {
    /// The items and masteries that are for sale.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.items.keys().copied()
    }

    /// What the next level of `ware` costs the owner of `kit`.
    pub fn price(&self, kit: &Kit, ware: Ware) -> Result<u32, Unavailable> {
        let excludes = |a: Item, b: Item| self.items.get(&a).is_some_and(|row| row.excludes == Some(b));
        let (prices, rival) = match ware {
            Ware::Spell(spell) => (
                self.spells.get(&spell).map(|row| &row.price),
                kit.spell(spell.slot()).map(|known| known.spell).filter(|owned| *owned != spell).map(Ware::Spell),
            ),
            Ware::Item(item) => (
                self.items.get(&item).map(|row| &row.price),
                kit.items
                    .iter()
                    .map(|(owned, _)| *owned)
                    .find(|&owned| excludes(owned, item) || excludes(item, owned))
                    .map(Ware::Item),
            ),
        };
        let level = kit.level(ware).saturating_add(1);
        match (rival, prices.filter(|prices| level <= prices.levels())) {
            (Some(rival), _) => Err(Unavailable::RuledOutBy(rival)),
            (None, Some(prices)) => Ok(prices.at(level).round() as u32),
            (None, None) => Err(Unavailable::AtTheTop),
        }
    }
}
