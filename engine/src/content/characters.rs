//! The built-in characters that a player may choose among.

use std::path::{Path, PathBuf};

use cinderlock_session::Seat;

use super::library::BUILTIN_PREFIX;

pub(crate) struct Character {
    /// The name of its built-in model.
    pub model: &'static str,
    pub name: &'static str,
    /// The names of the rivals that look like this.
    rivals: [&'static str; 2],
}

pub(crate) const CHARACTERS: [Character; 6] = [
    Character { model: "warlock", name: "Prince", rivals: ["Coal", "Basalt"] },
    Character { model: "warlock-hat", name: "Wizard", rivals: ["Flint", "Wick"] },
    Character { model: "warlock-horns", name: "Fiend", rivals: ["Ember", "Brand"] },
    Character { model: "warlock-hood", name: "Wraith", rivals: ["Soot", "Slag"] },
    Character { model: "warlock-sun", name: "Oracle", rivals: ["Tinder", "Scoria"] },
    Character { model: "warlock-wings", name: "Valkyrie", rivals: ["Pyre", "Char"] },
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

/// The index of the character for `seat` while no model is chosen for it. A rival has its own, whatever its emblem.
pub(crate) fn usual(seat: &Seat) -> usize {
    let own = |name: &str| CHARACTERS.iter().position(|character| character.rivals.contains(&name));
    seat.rival().and_then(|rival| own(&rival.name)).unwrap_or(worn(None, seat.emblem))
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Level, Rival};

    use super::*;

    #[test]
    fn every_rival_keeps_its_character_when_it_has_to_take_another_emblem() {
        for rival in Rival::all() {
            let mut seat = Seat::of_rival(rival, Level::Easy);
            let own = usual(&seat);
            seat.emblem += 1;
            assert_eq!(usual(&seat), own, "{}", rival.name);
        }
    }
}
