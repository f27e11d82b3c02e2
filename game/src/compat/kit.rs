//! What a seat has, what it is offered, and what the rules say of both.

use cinderlock_tables::Value;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::content::Item;
use super::input::Ware;
use super::spell::Spell;
use super::view::{View, view_enum, view_struct};
use crate::defs::ids::SpellId;
use crate::defs::perks::Perks;
use crate::defs::rules::spells::stats::Stats;
use crate::defs::rules::{Rules, upgrade};
use crate::defs::spell::{Slot, Twist};
use crate::sim;
use crate::state::draft::Turn;

view_struct! {
    /// A spell as one warlock has it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Known {
        pub spell: Spell,
        pub level: u8,
        pub twist: Option<Twist>,
    }
}

impl Known {
    /// `spell` at `level`, with no twist.
    pub fn new(spell: Spell, level: u8) -> Self {
        Self { spell, level, twist: None }
    }
}

view_struct! {
    /// A seat's spells, items and gold.
    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Kit {
        pub(crate) spells: [Option<Known>; Slot::ALL.len()],
        pub items: Vec<(Item, u8)>,
        pub gold: u32,
        pub ready: bool,
        pub handicap: i8,
    }
    without purchases
}

impl Default for Kit {
    /// A kit with Fireball and Scourge.
    fn default() -> Self {
        Self::of(&sim::Kit::starting(&Rules::party()))
    }
}

impl Kit {
    /// The spell that is in `slot`.
    pub fn spell(&self, slot: Slot) -> Option<Known> {
        self.spells[slot as usize]
    }

    /// What its handicap and its items add up to, but for any that is [`Item::Other`].
    pub fn perks(&self, rules: &Rules) -> Perks {
        self.to_current().perks(rules)
    }

    /// The level at which it has `ware`, or 0 if it lacks it.
    pub fn level(&self, ware: Ware) -> u8 {
        self.to_current().level(ware.to_current())
    }

    /// Becomes a view of `kit`, in the memory that it has.
    pub(super) fn show(&mut self, kit: &sim::Kit) {
        let &sim::Kit { spells, ref items, gold, ready, handicap, purchases: _ } = kit;
        self.items.clear();
        self.items.extend(items.iter().map(<(Item, u8)>::of));
        *self = Self { spells: View::of(&spells), items: std::mem::take(&mut self.items), gold, ready, handicap };
    }
}

view_enum! {
    /// Why a ware cannot be had at any price.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Unavailable {
        AtTheTop,
        RuledOutBy(ware: Ware),
    }
}

view_struct! {
    /// The cards on the table, and who is still to pick.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub struct Draft {
        pub cards: Vec<Card>,
        pub queue: Vec<Turn>,
    }
    without precedence, holds_from
}

view_struct! {
    /// One card of a draft.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    pub struct Card {
        pub offer: Offer,
        pub taken_by: Option<usize>,
    }
}

view_enum! {
    /// What a card gives.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Offer {
        Spell(known: Known),
        Upgrade(slot: Slot, levels: u8),
    }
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
    /// The number that rule files once called `strength`, whose meaning is each spell's own.
    pub strength: f32,
    /// How many missiles it makes.
    pub count: u32,
}

impl Rules {
    /// What `known` does for a warlock with `perks`. [`stats`](Self::stats) answers for any spell.
    pub fn numbers(&self, known: Known, perks: &Perks) -> Numbers {
        if self.top_level(known.spell) == 0 {
            return Numbers::default();
        }
        let Stats { level, cooldown, damage, push, lift, range, speed, radius, area, duration, count } =
            self.stats(known.to_current(), perks);
        let strength = self.strength(known.spell.into(), level).unwrap_or(0.0);
        Numbers { cooldown, damage, push, lift, range, speed, radius, area, duration, strength, count }
    }

    fn strength(&self, spell: SpellId, level: u8) -> Option<f32> {
        let key = self.key(spell);
        let written = self.tree().get("spells")?.get(key)?.get(upgrade::name_of_strength(key)?)?;
        match written.items().iter().take(level.into()).next_back().unwrap_or(written).value {
            Value::Integer(number) => Some(number as f32),
            Value::Float(number) => Some(number as f32),
            _ => None,
        }
    }

    /// The built-in spells that these rules have for `slot`. [`spells_in`](Self::spells_in) gives all.
    pub fn column(&self, slot: Slot) -> impl Iterator<Item = Spell> {
        self.spells_in(slot).map(Spell::from).filter(|&spell| spell != Spell::Other)
    }

    /// The highest level that the shop or the draft can bring `spell` to.
    pub fn top_level(&self, spell: Spell) -> u8 {
        if spell == Spell::Other { 0 } else { self.spell(spell.into()).top_level() }
    }

    /// The items and masteries of release 0.1.0 that are for sale. [`items_for_sale`](Self::items_for_sale) gives all.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.items_for_sale().map(Item::from).filter(|&item| item != Item::Other)
    }

    /// What the next level of `ware` costs the owner of `kit`. [`cost`](Self::cost) answers for any ware.
    pub fn price(&self, kit: &Kit, ware: Ware) -> Result<u32, Unavailable> {
        self.cost(&kit.to_current(), ware.to_current()).map_err(|reason| View::of(&reason))
    }
}

/// It reads what a rule file says from any format. [`Rules::load`] also tells where each fault is.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&toml::Table::deserialize(deserializer)?.to_string())
            .map_err(|error| de::Error::custom(error.cause))
    }
}
