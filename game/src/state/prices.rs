//! What the shop asks for a ware, and what it gives back.

use super::kit::Kit;
use crate::defs::ids::{ItemId, SpellId};
use crate::defs::input::Ware;
use crate::defs::rules::Rules;
use crate::defs::spell::Known;
use crate::defs::values::ByLevel;

/// Why a ware cannot be had at any price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unavailable {
    /// There is no higher level.
    AtTheTop,
    /// This other ware is owned, and the two do not go together.
    RuledOutBy(Ware),
}

/// What giving a ware back brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refund {
    /// The gold.
    pub gold: u32,
    /// Whether it takes back one level that was bought in this visit. Otherwise the whole ware is sold.
    pub is_undo: bool,
}

impl Rules {
    /// What the next level of `ware` costs the owner of `kit`.
    pub fn cost(&self, kit: &Kit, ware: Ware) -> Result<u32, Unavailable> {
        if let Some(owned) = self.conflict(kit, ware) {
            return Err(Unavailable::RuledOutBy(owned));
        }
        let extra_levels = match ware {
            Ware::Spell(spell) => self.extra_levels(kit, spell),
            Ware::Item(_) => 0,
        };
        let level = kit.level(ware).checked_add(1).ok_or(Unavailable::AtTheTop)?;
        match self.prices(ware).filter(|prices| prices.levels() > 0) {
            Some(prices) if level <= prices.levels().saturating_add(extra_levels) => Ok(price_at(prices, level)),
            _ => Err(Unavailable::AtTheTop),
        }
    }

    /// What [`Choice::Sell`](crate::sim::Choice::Sell) would bring the owner of `kit`, if the shop takes `ware` back.
    pub fn refund(&self, kit: &Kit, ware: Ware) -> Option<Refund> {
        let level = kit.level(ware);
        let prices = self.prices(ware).filter(|_| level > 0)?;
        let item = match ware {
            Ware::Item(item) => self.item(item),
            Ware::Spell(_) => None,
        };
        let gives_levels = item.is_some_and(|item| item.added_to(Default::default(), level).extra_levels > 0.0);
        if gives_levels && self.spell_beyond_its_top(kit).is_some() {
            None
        } else if kit.purchases.contains(&ware) {
            Some(Refund { gold: price_at(prices, level), is_undo: true })
        } else if item.is_some_and(|item| !item.binds) && self.shop.buys_back > 0.0 {
            let paid: u32 = (1..=level).map(|level| price_at(prices, level)).sum();
            Some(Refund { gold: (paid as f32 * self.shop.buys_back) as u32, is_undo: false })
        } else {
            None
        }
    }

    fn prices(&self, ware: Ware) -> Option<&ByLevel<0, 10_000>> {
        match ware {
            Ware::Spell(spell) => {
                Some(self.spell(spell)).filter(|table| self.has(spell) && !table.banned).map(|table| &table.price)
            }
            Ware::Item(item) => self.item(item).map(|table| &table.price),
        }
    }

    /// Items let only one spell go beyond its top.
    fn extra_levels(&self, kit: &Kit, spell: SpellId) -> u8 {
        let is_free = self.spell_beyond_its_top(kit).is_none_or(|known| known.spell == spell);
        if is_free { kit.perks(self).extra_levels as u8 } else { 0 }
    }

    fn spell_beyond_its_top(&self, kit: &Kit) -> Option<Known> {
        kit.spells.into_iter().flatten().find(|known| known.level > self.spell(known.spell).top_level())
    }

    /// Something in `kit` that does not go with `ware`.
    fn conflict(&self, kit: &Kit, ware: Ware) -> Option<Ware> {
        match ware {
            Ware::Spell(spell) => {
                let owned = kit.spell(self.spell(spell).slot())?.spell;
                (owned != spell).then_some(Ware::Spell(owned))
            }
            Ware::Item(item) => {
                let excludes = |a: ItemId, b: ItemId| {
                    self.item(a).is_some_and(|table| table.excludes == Some(b) || table.includes.contains(&b))
                };
                let mut owned = kit.items.iter().map(|&(owned, _)| owned);
                owned.find(|&owned| excludes(owned, item) || excludes(item, owned)).map(Ware::Item)
            }
        }
    }
}

fn price_at(prices: &ByLevel<0, 10_000>, level: u8) -> u32 {
    prices.continued(level, level.saturating_sub(prices.levels())).round() as u32
}
