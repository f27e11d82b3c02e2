//! What a seat takes from one match to the next.

use cinderlock_tables::SourceFile;
use serde::{Deserialize, Serialize};

use crate::defs::rules::Rules;
use crate::defs::spell::{Slot, Twist};
use crate::snapshot::Snapshot;

/// A seat's spells, items, gold and points. It names them by their keys, so it may be stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Savings {
    pub(super) gold: u32,
    pub(super) points: u32,
    pub(super) giant: f32,
    pub(super) spells: Vec<SavedSpell>,
    pub(super) items: Vec<SavedItem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedSpell {
    pub spell: String,
    pub level: u8,
    pub twist: Option<Twist>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedItem {
    item: String,
    level: u8,
}

impl Savings {
    /// What `seat` has in `snapshot`. To go on with a siege, take it as a wave ends, and begin at the next.
    pub fn of(rules: &Rules, snapshot: &Snapshot, seat: usize) -> Self {
        let kit = &snapshot.kits[seat];
        let spells = Slot::ALL.into_iter().filter_map(|slot| kit.spell(slot));
        Self {
            gold: kit.gold,
            points: snapshot.scores[seat].points,
            giant: 0.0,
            spells: spells
                .map(|it| SavedSpell { spell: rules.key(it.spell).into(), level: it.level, twist: it.twist })
                .collect(),
            items: kit.items.iter().map(|&(item, level)| SavedItem { item: rules.key(item).into(), level }).collect(),
        }
    }

    /// The key and the level of each spell.
    pub fn spells(&self) -> impl Iterator<Item = (&str, u8)> {
        self.spells.iter().map(|saved| (&*saved.spell, saved.level))
    }

    /// A layer for [`Rules::with_layers`], by which the first seats begin with these.
    pub fn layer(seats: &[Self]) -> SourceFile {
        #[derive(Serialize)]
        struct Layer<'a> {
            seats: &'a [Savings],
        }
        SourceFile::new("the saved run", toml::to_string(&Layer { seats }).expect("it has only tables, lists and text"))
    }
}
