//! The shop of 1.02: everyone gets the same gold, and all buy at once.

use serde::{Deserialize, Serialize};

use crate::{Choice, Event, Input, Item, Kit, Known, Phase, Rules, Spell, World, rounds};

/// Something that is for sale, a level at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ware {
    /// A spell, or its next level.
    Spell(Spell),
    /// An item or a mastery, or its next level.
    Item(Item),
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
        let level = kit.level(ware) + 1;
        match (rival, prices.filter(|prices| level <= prices.levels())) {
            (Some(rival), _) => Err(Unavailable::RuledOutBy(rival)),
            (None, Some(prices)) => Ok(prices.at(level).round() as u32),
            (None, None) => Err(Unavailable::AtTheTop),
        }
    }
}

pub(crate) fn open(world: &mut World) {
    let rules = &world.rules.shop;
    let (gold, time) = if world.round == world.first_round() {
        (rules.gold + rules.gold_per_round * (world.round - 1), rules.first_time)
    } else {
        (rules.gold_per_round, rules.time)
    };
    world.kits.iter_mut().for_each(|kit| (kit.gold, kit.ready) = (kit.gold + gold, false));
    (world.phase, world.phase_ends) = (Phase::Shop, world.tick + time);
}

pub(crate) fn advance(world: &mut World, inputs: &[Input]) {
    for seat in world.present_seats() {
        match inputs[seat].choice {
            Some(Choice::Buy(ware)) => buy(world, seat, ware),
            Some(Choice::Ready(ready)) => world.kits[seat].ready = ready,
            _ => {}
        }
    }
    if world.tick >= world.phase_ends || world.present_seats().all(|seat| world.kits[seat].ready) {
        rounds::begin(world);
    }
}

fn buy(world: &mut World, seat: usize, ware: Ware) {
    let kit = &mut world.kits[seat];
    let Some(change) = world.rules.price(kit, ware).ok().and_then(|price| kit.gold.checked_sub(price)) else { return };
    kit.gold = change;
    match ware {
        Ware::Spell(spell) => kit.learn(Known::new(spell, kit.level(ware) + 1)),
        Ware::Item(item) => kit.improve(item),
    }
    world.events.push(Event::Acquired { warlock: seat });
}
