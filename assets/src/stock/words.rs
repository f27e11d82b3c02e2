//! Finds the words in a name that is written without spaces or capitals.

use super::tables::{COLOURS, FAMILIES, OTHER_WORDS, SKIN_WORDS};

pub(super) struct Words {
    pub known: Vec<&'static str>,
    /// How many letters are in no known word.
    pub stray_letters: usize,
}

fn vocabulary() -> impl Iterator<Item = &'static str> {
    let families = FAMILIES
        .iter()
        .flat_map(|family| family.sure.iter().chain(family.likely).chain(family.variants.iter().map(|(word, _)| word)));
    families.chain(COLOURS.iter().flat_map(|(names, _)| *names)).chain(SKIN_WORDS).chain(OTHER_WORDS).copied()
}

/// Short words turn up by chance inside others, as `red` does in `sacred`. These two do not.
fn counts_anywhere(word: &str) -> bool {
    word.len() > 4 || ["glow", "8x8"].contains(&word)
}

impl Words {
    /// Reads a lower-case name from left to right, taking the longest word at each place.
    pub(super) fn of(name: &str) -> Self {
        let mut words = Self { known: Vec::new(), stray_letters: 0 };
        let mut rest = name;
        let mut at_boundary = true;
        while let Some(letter) = rest.chars().next() {
            let fitting = vocabulary().filter(|word| rest.starts_with(word) && (at_boundary || counts_anywhere(word)));
            let word = fitting.max_by_key(|word| word.len());
            at_boundary = word.is_some() || !letter.is_alphabetic();
            words.known.extend(word);
            words.stray_letters += usize::from(!at_boundary);
            rest = &rest[word.map_or(letter.len_utf8(), str::len)..];
        }
        words
    }

    pub(super) fn has_any(&self, wanted: &[&str]) -> bool {
        self.known.iter().any(|word| wanted.contains(word))
    }
}
