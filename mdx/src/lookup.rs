//! Finds sequences and attachments by the words in their names: `Spell Slam`, `Stand - 2`, `Hand Left Ref`.

use crate::Model;

impl Model {
    /// The sequence whose name has all of `words` and the fewest others, whatever the letter case.
    ///
    /// Numbers in names only tell variants apart. Of equal matches, the least rare wins.
    pub fn find_sequence(&self, words: &str) -> Option<usize> {
        self.sequence_variants(words).first().copied()
    }

    /// The attachment whose name has all of `words` and the fewest others, as `hand right` finds `Hand Right Ref`.
    pub fn find_attachment(&self, words: &str) -> Option<usize> {
        let names = self.attachments.iter().map(|attachment| attachment.node.name.as_str());
        best_matches(names, words).first().copied()
    }

    /// All the sequences that match `words` as well as [`find_sequence`](Self::find_sequence)'s does,
    /// the least rare first.
    pub fn sequence_variants(&self, words: &str) -> Vec<usize> {
        let names = self.sequences.iter().map(|sequence| sequence.name.as_str());
        let mut variants = best_matches(names, words);
        variants.sort_by(|&a, &b| self.sequences[a].rarity.total_cmp(&self.sequences[b].rarity));
        variants
    }
}

/// The indices of the names that have all the words of `query` and the fewest others.
fn best_matches<'a>(names: impl Iterator<Item = &'a str>, query: &str) -> Vec<usize> {
    let mut best = Vec::new();
    let mut fewest_words = usize::MAX;
    for (index, name) in names.enumerate() {
        if !has_all_words(name, query) {
            continue;
        }
        let word_count = words(name).count();
        if word_count < fewest_words {
            fewest_words = word_count;
            best.clear();
        }
        if word_count == fewest_words {
            best.push(index);
        }
    }
    best
}

fn has_all_words(name: &str, query: &str) -> bool {
    words(query).all(|wanted| words(name).any(|word| word.eq_ignore_ascii_case(wanted)))
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}
