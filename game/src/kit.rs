//! What a seat has learnt and bought. It lasts the whole match.

use serde::{Deserialize, Serialize};

use crate::{Rules, Spell};

/// One of the eight buttons. All but the first two are the shop's columns, from each of which a warlock has one spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Slot {
    Fireball,
    Scourge,
    KnockOut,
    Travel,
    Damage,
    Devastation,
    Defence,
    Control,
}

impl Slot {
    /// In order.
    pub const ALL: [Self; 8] = [
        Self::Fireball,
        Self::Scourge,
        Self::KnockOut,
        Self::Travel,
        Self::Damage,
        Self::Devastation,
        Self::Defence,
        Self::Control,
    ];
    /// The six that start empty.
    pub const COLUMNS: &[Self] = Self::ALL.split_at(2).1;
}

/// A spell as one warlock has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Known {
    /// Which.
    pub spell: Spell,
    /// From 1.
    pub level: u8,
    /// What the card that it came on added.
    pub twist: Option<Twist>,
}

impl Known {
    /// With no twist.
    pub fn new(spell: Spell, level: u8) -> Self {
        Self { spell, level, twist: None }
    }
}

/// What makes a card better than the plain spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Twist {
    /// Its missiles fly faster.
    Faster,
    /// It hurts, and so pushes, more.
    Heavier,
    /// It cools down sooner.
    Quicker,
}

/// What the shop sells beside spells. The last three are masteries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the rule files say what each does")]
pub enum Item {
    Boots,
    Cape,
    Pendant,
    Helmet,
    CursedPendant,
    PocketWatch,
    BloodSword,
    LavaTreads,
    Duration,
    Range,
    LifeSteal,
}

impl Item {
    /// In the order of the variants.
    pub const ALL: &[Self] = {
        use Item::*;
        &[Boots, Cape, Pendant, Helmet, CursedPendant, PocketWatch, BloodSword, LavaTreads, Duration, Range, LifeSteal]
    };
}

/// A seat's spells, items and gold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Default for Kit {
    /// Fireball and Scourge.
    fn default() -> Self {
        let mut kit = Self { spells: [None; _], items: Vec::new(), gold: 0, ready: false, handicap: 0 };
        kit.learn(Known::new(Spell::Fireball, 1));
        kit.learn(Known::new(Spell::Scourge, 1));
        kit
    }
}

/// What items add up to. Shares are 0 where they change nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Perks {
    /// Units a second.
    pub speed: f32,
    /// Health a second.
    pub regeneration: f32,
    /// More at the start of each round.
    pub health: f32,
    /// The share by which it is pushed further.
    pub knockback: f32,
    /// The share by which its spells reach further.
    pub range: f32,
    /// The share by which its own spells last longer.
    pub duration: f32,
    /// The share by which curses on it last longer.
    pub curses: f32,
    /// The share of the damage that it deals that heals it.
    pub life_steal: f32,
    /// Added to Scourge's.
    pub scourge_levels: f32,
    /// For how many seconds Scourge in lava wards it.
    pub ward: f32,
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
