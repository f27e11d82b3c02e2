//! The built-in characters that a player may choose among.

use std::path::{Path, PathBuf};

use super::library::BUILTIN_PREFIX;

pub(crate) struct Character {
    /// The name of its built-in model.
    pub model: &'static str,
    pub name: &'static str,
}

pub(crate) const CHARACTERS: [Character; 6] = [
    Character { model: "warlock", name: "Prince" },
    Character { model: "warlock-hat", name: "Wizard" },
    Character { model: "warlock-horns", name: "Fiend" },
    Character { model: "warlock-hood", name: "Wraith" },
    Character { model: "warlock-sun", name: "Oracle" },
    Character { model: "warlock-wings", name: "Valkyrie" },
];

impl Character {
    /// What a profile keeps as its model.
    pub(crate) fn path(&self) -> PathBuf {
        format!("{BUILTIN_PREFIX}{}", self.model).into()
    }
}

/// The index of the character that `model` names, unless it is a file.
pub(crate) fn named(model: &Path) -> Option<usize> {
    let name = model.to_str()?.strip_prefix(BUILTIN_PREFIX)?;
    CHARACTERS.iter().position(|character| character.model == name)
}

/// The index of the character for a seat with this `model`. One who has chosen none gets one by their emblem.
pub(crate) fn worn(model: Option<&Path>, emblem: usize) -> usize {
    model.and_then(named).unwrap_or(emblem % CHARACTERS.len())
}
