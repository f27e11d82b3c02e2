//! Schools, and which of their spells a match has on offer.

use std::collections::BTreeMap;

use cinderlock_tables::{Node, Reader, find_name};
use serde::{Deserialize, Deserializer};

use super::unknown_name::UnknownName;
use super::{Options, Rules};
use crate::defs::ids::{SpellId, SpellSet};
use crate::defs::spell::Slot;
use crate::math::random::Rng;

/// A family of spells, which a match draws or leaves out together.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(super) struct SchoolRules {
    /// Whether every match draws it.
    fixed: bool,
    /// Whether no match does.
    banned: bool,
}

/// A school, by its place in the order of their keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SchoolId(u16);

impl SchoolId {
    pub(super) const KIND: &str = "school";
}

impl<'de> Deserialize<'de> for SchoolId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cinderlock_tables::reference(Self::KIND, deserializer).map(Self)
    }
}

#[cfg(feature = "schema")]
cinderlock_tables::inline_schema!([] SchoolId, |_| {
    schemars::json_schema!({ "type": "string", "title": "school's name" })
});

/// The schools of a rule set, and what its file and its options say of the draw. Each list is sorted.
#[derive(Clone, Debug)]
pub(crate) struct Schools {
    keys: Vec<String>,
    fixed: Vec<String>,
    banned: Vec<String>,
    banned_spells: Vec<String>,
}

impl Schools {
    pub(super) fn new(tables: &BTreeMap<String, SchoolRules>) -> Self {
        let keys = |is_chosen: fn(&SchoolRules) -> bool| {
            tables.iter().filter(|(_, school)| is_chosen(school)).map(|(key, _)| key.clone()).collect()
        };
        Self {
            keys: keys(|_| true),
            fixed: keys(|school| school.fixed),
            banned: keys(|school| school.banned),
            banned_spells: Vec::new(),
        }
    }
}

/// A school with no spells is most likely a misspelt change to another.
pub(super) fn check_each_has_spells(rules: &Rules, reader: &mut Reader) {
    let has_spells = |key: &str| rules.ids().any(|spell| rules.school(spell) == Some(key));
    for (key, table) in rules.tree().get("schools").into_iter().flat_map(Node::entries) {
        if !has_spells(key) {
            let unknown =
                cinderlock_tables::suggest(SchoolId::KIND, key, rules.schools().filter(|key| has_spells(key)));
            reader.slip(table.key_span, format!("{unknown}; a new one needs a spell with `school = \"{key}\"`"));
        }
    }
}

impl Rules {
    /// The keys of the schools, sorted.
    pub fn schools(&self) -> impl Iterator<Item = &str> + Clone {
        self.schools.keys.iter().map(String::as_str)
    }

    /// The key of a spell's school. One that has none is on offer in every match.
    pub fn school(&self, spell: SpellId) -> Option<&str> {
        let SchoolId(index) = self.spell(spell).school?;
        self.schools.keys.get(usize::from(index)).map(String::as_str)
    }

    pub(super) fn choose_schools(&mut self, options: &Options) -> Result<(), UnknownName> {
        fn find_all<'a>(
            kind: &str,
            names: &[String],
            known: impl Iterator<Item = &'a str> + Clone,
        ) -> Result<Vec<String>, UnknownName> {
            let found = names.iter().map(|name| find_name(kind, name, known.clone()).map(String::from));
            let mut keys = found.collect::<Result<Vec<_>, _>>()?;
            keys.sort();
            keys.dedup();
            Ok(keys)
        }
        if let Some(count) = options.schools {
            self.game.schools = count.into();
        }
        if let Some(names) = &options.fixed_schools {
            self.schools.fixed = find_all(SchoolId::KIND, names, self.schools())?;
        }
        if let Some(names) = &options.banned_schools {
            self.schools.banned = find_all(SchoolId::KIND, names, self.schools())?;
        }
        if let Some(names) = &options.banned_spells {
            let spells = Slot::COLUMNS.iter().flat_map(|&slot| self.spells_in(slot));
            self.schools.banned_spells = find_all("spell of a column", names, spells.map(|spell| self.key(spell)))?;
        }
        Ok(())
    }

    /// The options about schools and bans that are in force, and no others.
    pub(super) fn school_options(&self) -> Options {
        let Schools { keys, fixed, banned, banned_spells } = &self.schools;
        let has_schools = !keys.is_empty();
        Options {
            schools: has_schools.then_some(self.game.schools as u8),
            fixed_schools: has_schools.then(|| fixed.clone()),
            banned_schools: has_schools.then(|| banned.clone()),
            banned_spells: (has_schools || !banned_spells.is_empty()).then(|| banned_spells.clone()),
            ..Options::default()
        }
    }

    /// Draws a match's schools, and returns the spells that it does not offer. A ban wins over a fixing.
    pub(crate) fn draw_schools(&self, rng: &mut Rng) -> SpellSet {
        let Schools { keys, fixed, banned, banned_spells } = &self.schools;
        let (mut drawn, mut others): (Vec<_>, Vec<_>) =
            keys.iter().filter(|key| !banned.contains(key)).partition(|key| fixed.contains(key));
        if self.game.schools > 0 {
            rng.shuffle(&mut others);
            others.truncate((self.game.schools as usize).saturating_sub(drawn.len()));
        }
        drawn.append(&mut others);
        let is_left_out = |&spell: &SpellId| {
            self.school(spell).is_some_and(|school| !drawn.iter().any(|key| *key == school))
                || banned_spells.iter().any(|key| key == self.key(spell))
        };
        self.spells().filter(is_left_out).collect()
    }

    /// The spells in `slot` of a match that leaves out `left_out`.
    pub(crate) fn offered_in(&self, slot: Slot, left_out: SpellSet) -> impl Iterator<Item = SpellId> + Clone {
        self.spells_in(slot).filter(move |&spell| !left_out.contains(spell))
    }
}
