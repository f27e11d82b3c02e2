//! The spell book's contents: a chapter for each school, and one for the spells that have none.

use std::borrow::Cow;

use cinderlock_game::{Rules, Slot, SpellId};

use crate::content::Looks;

pub(super) struct Chapter {
    pub school: Option<String>,
    /// In the order of their buttons. Never empty.
    pub spells: Vec<SpellId>,
}

impl Chapter {
    pub(super) fn all(rules: &Rules) -> Vec<Self> {
        let chapter = |school: Option<&str>| {
            let spells = Slot::ALL.into_iter().flat_map(|slot| rules.spells_in(slot));
            let spells = spells.filter(|&spell| rules.school(spell) == school).collect();
            Self { school: school.map(String::from), spells }
        };
        rules.schools().map(Some).chain([None]).map(chapter).filter(|chapter| !chapter.spells.is_empty()).collect()
    }

    pub(super) fn name<'a>(&'a self, looks: &'a Looks) -> Cow<'a, str> {
        self.school.as_ref().map_or("Basic".into(), |school| looks.school_name(school))
    }

    pub(super) fn text<'a>(&self, looks: &'a Looks) -> &'a str {
        self.school.as_ref().map_or("Of no school, and so in every match.", |school| &looks.schools.get(school).text)
    }
}
