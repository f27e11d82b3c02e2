//! What a seat has learnt and bought. It lasts the whole match.

use serde::{Deserialize, Serialize};

use super::cloning;
use crate::defs::ids::ItemId;
use crate::defs::input::Ware;
use crate::defs::perks::Perks;
use crate::defs::rules::Rules;
use crate::defs::rules::seats::SeatRules;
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
    /// What it has bought in this visit to the shop and may undo, once for each level.
    pub(crate) purchases: Vec<Ware>,
}

cloning::clone_by_field!(Kit { spells, items, gold, ready, handicap, purchases });

impl Kit {
    /// A kit with the spells that every warlock begins with.
    pub(crate) fn starting(rules: &Rules) -> Self {
        let mut kit = Self::default();
        for &spell in rules.loadout.start.iter().filter(|&&spell| !rules.spell(spell).banned) {
            kit.learn(rules, Known::new(spell, 1));
        }
        kit
    }

    /// Adds what the rules give its seat.
    pub(crate) fn take_over(&mut self, rules: &Rules, seat: &SeatRules) {
        for own in &seat.spells {
            self.learn(rules, Known { twist: own.twist, ..Known::new(own.spell, own.level as u8) });
        }
        for own in &seat.items {
            self.set_level(rules, Ware::Item(own.item), own.level as u8);
        }
        self.gold = seat.gold;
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

    /// The latest purchase that can be undone.
    pub fn last_purchase(&self) -> Option<Ware> {
        self.purchases.last().copied()
    }

    pub(crate) fn learn(&mut self, rules: &Rules, known: Known) {
        self.spells[rules.spell(known.spell).slot() as usize] = Some(known);
    }

    /// At level 0 it no longer has `ware`.
    pub(crate) fn set_level(&mut self, rules: &Rules, ware: Ware, level: u8) {
        match ware {
            Ware::Spell(spell) => {
                self.spells[rules.spell(spell).slot() as usize] = (level > 0).then(|| Known::new(spell, level));
            }
            Ware::Item(item) if level == 0 => self.items.retain(|&(owned, _)| owned != item),
            Ware::Item(item) => match self.items.iter_mut().find(|(owned, _)| *owned == item) {
                Some((_, old)) => *old = level,
                None => self.items.push((item, level)),
            },
        }
    }
}
