//! The ids of content. Files name things by string keys, and a rule set numbers them once, when it is read.

use cinderlock_tables::Scope;
use serde::{Deserialize, Deserializer, Serialize};

/// The id of a spell, an item, a status or a breed. It means something only with the [`Rules`](crate::Rules) that it
/// came from, which give its key.
///
/// The content of release 0.1.0 comes first, and then the later built-in spells, whose ids a rule set may leave unused.
/// The rest is sorted by key, so that the order in which files were loaded changes nothing.
pub trait ContentId: Copy + sealed::Sealed {
    /// Its place among its kind, counted from 0.
    fn index(self) -> usize;
}

pub(crate) mod sealed {
    /// Only this crate makes ids.
    pub trait Sealed {
        /// Its place in `Keys`.
        const TABLE: usize;
        const KIND: &str;

        fn new(index: usize) -> Self;
    }
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident = $table:literal, $kind:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub struct $name(u16);

        impl ContentId for $name {
            fn index(self) -> usize {
                self.0.into()
            }
        }

        impl $name {
            /// Its place among its kind, counted from 0.
            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl sealed::Sealed for $name {
            const TABLE: usize = $table;
            const KIND: &str = $kind;

            fn new(index: usize) -> Self {
                Self(index as u16)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                cinderlock_tables::reference($kind, deserializer).map(Self)
            }
        }

        #[cfg(feature = "schema")]
        cinderlock_tables::inline_schema!([] $name, |_| {
            schemars::json_schema!({ "type": "string", "title": concat!($kind, "'s name") })
        });
    )*};
}

ids! {
    /// A spell. See [`ContentId`].
    SpellId = 0, "spell";
    /// An item or a mastery. See [`ContentId`].
    ItemId = 1, "item";
    /// A status that a warlock can be under. See [`ContentId`].
    StatusId = 2, "status";
    /// What a foe looks and sounds like. See [`ContentId`].
    BreedId = 3, "breed";
}

/// The key of every id of one rule set. That of an unused id is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keys([Vec<String>; 4]);

impl Keys {
    pub(crate) fn all<Id: ContentId>(&self) -> &[String] {
        &self.0[Id::TABLE]
    }

    pub(crate) fn set<Id: ContentId>(&mut self, keys: Vec<String>) {
        self.0[Id::TABLE] = keys;
    }

    pub(crate) fn get<Id: ContentId>(&self, id: Id) -> Option<&str> {
        self.all::<Id>().get(id.index()).map(String::as_str).filter(|key| !key.is_empty())
    }

    pub(crate) fn id<Id: ContentId>(&self, key: &str) -> Option<Id> {
        self.all::<Id>().iter().position(|known| known == key).map(Id::new)
    }

    /// What lets a file refer to each kind by name.
    pub(crate) fn scopes(&self) -> Vec<Scope<'_>> {
        vec![self.scope::<SpellId>(), self.scope::<ItemId>(), self.scope::<StatusId>(), self.scope::<BreedId>()]
    }

    fn scope<Id: ContentId>(&self) -> Scope<'_> {
        Scope { kind: Id::KIND, names: self.all::<Id>() }
    }
}

/// Some spells, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SpellSet([u64; 6]);

impl SpellSet {
    /// The most spells that a rule set may have. The rest of the bits are for the ids that it leaves unused.
    pub(crate) const CAPACITY: usize = 256;

    pub(crate) fn contains(self, spell: SpellId) -> bool {
        self.0.get(spell.index() / 64).is_some_and(|word| word >> (spell.0 % 64) & 1 == 1)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = SpellId> + Clone {
        let words = self.0.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        (0..64 * words as u16).map(SpellId).filter(move |&spell| self.contains(spell))
    }
}

impl FromIterator<SpellId> for SpellSet {
    fn from_iter<I: IntoIterator<Item = SpellId>>(spells: I) -> Self {
        let mut set = Self::default();
        for spell in spells {
            set.0[spell.index() / 64] |= 1 << (spell.0 % 64);
        }
        set
    }
}

/// Some statuses, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StatusSet(u128);

impl StatusSet {
    /// The most statuses that a rule set may have.
    pub(crate) const CAPACITY: usize = u128::BITS as usize;

    pub(crate) fn contains(self, status: StatusId) -> bool {
        status.index() < Self::CAPACITY && self.0 >> status.0 & 1 == 1
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = StatusId> + Clone {
        let end = u128::BITS - self.0.leading_zeros();
        (0..end as u16).map(StatusId).filter(move |&status| self.contains(status))
    }
}

impl FromIterator<StatusId> for StatusSet {
    fn from_iter<I: IntoIterator<Item = StatusId>>(statuses: I) -> Self {
        Self(statuses.into_iter().fold(0, |bits, status| bits | 1 << status.0))
    }
}
