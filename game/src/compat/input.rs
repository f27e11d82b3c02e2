//! What one seat asks for in one tick.

use serde::{Deserialize, Serialize};

use super::content::Item;
use super::spell::Spell;
use super::view::{View, view_enum, view_struct};
use crate::defs::ids::SpellId;
use crate::defs::input::{Aim, Bearing, Curve, Point};
use crate::sim;

/// One seat's orders for one tick. The default asks for nothing.
///
/// It is a view of [`sim::Input`], whose fields mean the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the type that it shows has them")]
#[non_exhaustive]
pub struct Input {
    pub stick: Option<Bearing>,
    pub walk_to: Option<Point>,
    pub cast: Option<Cast>,
    pub curve: Option<Curve>,
    pub choice: Option<Choice>,
    /// What an `Other` in `cast` or `choice` stands for, so that a bot's orders lose nothing on their way through.
    #[serde(skip)]
    other: (Option<SpellId>, Option<sim::Ware>),
}

impl View<sim::Input> for Input {
    fn of(current: &sim::Input) -> Self {
        let &sim::Input { stick, walk_to, cast, curve, choice } = current;
        let spell = cast.map(|cast| cast.spell).filter(|&spell| Spell::from(spell) == Spell::Other);
        let ware = match choice {
            Some(sim::Choice::Buy(ware)) if Ware::of(&ware).is_other() => Some(ware),
            _ => None,
        };
        Self { stick, walk_to, cast: View::of(&cast), curve, choice: View::of(&choice), other: (spell, ware) }
    }

    fn to_current(&self) -> sim::Input {
        let &Self { stick, walk_to, cast, curve, choice, other: (other_spell, other_ware) } = self;
        let cast = match (cast, other_spell) {
            (Some(Cast { spell: Spell::Other, aim, reach }), Some(spell)) => Some(sim::Cast { spell, aim, reach }),
            _ => cast.to_current(),
        };
        let choice = match (choice, other_ware) {
            (Some(Choice::Buy(ware)), Some(other)) if ware.is_other() => Some(sim::Choice::Buy(other)),
            _ => choice.to_current(),
        };
        sim::Input { stick, walk_to, cast, curve, choice }
    }
}

view_enum! {
    /// What a seat asks for between rounds.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Choice {
        Card(index: u8),
        Buy(ware: Ware),
        Ready(is_ready: bool),
        Sell(ware: Ware),
    }
}

view_struct! {
    /// An order to cast.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Cast {
        pub spell: Spell,
        pub aim: Aim,
        pub reach: u8,
    }
}

impl Cast {
    /// An order to cast `spell` at `aim`.
    pub fn new(spell: Spell, aim: Aim) -> Self {
        Self { spell, aim, reach: u8::MAX }
    }
}

view_enum! {
    /// Something that is for sale, a level at a time.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Ware {
        Spell(spell: Spell),
        Item(item: Item),
    }
}

impl Ware {
    fn is_other(self) -> bool {
        matches!(self, Self::Spell(Spell::Other) | Self::Item(Item::Other))
    }
}
