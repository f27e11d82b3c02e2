//! The names of sequences and attachments are words: `Spell Slam`, `Stand - 2`, `Hand Left Ref`.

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
        let lengths = self.attachments.iter().map(|attachment| length_if_matching(&attachment.node.name, words));
        lengths.zip(0..).filter_map(|(length, index)| Some((length?, index))).min().map(|(_, index)| index)
    }

    /// All the sequences that match `words` as well as [`find_sequence`](Self::find_sequence)'s does,
    /// the least rare first.
    pub fn sequence_variants(&self, words: &str) -> Vec<usize> {
        let extra_words = |index: usize| length_if_matching(&self.sequences[index].name, words);
        let mut matches: Vec<usize> = (0..self.sequences.len()).filter(|&index| extra_words(index).is_some()).collect();
        let fewest = matches.iter().map(|&index| extra_words(index)).min().flatten();
        matches.retain(|&index| extra_words(index) == fewest);
        matches.sort_by(|&a, &b| self.sequences[a].rarity.total_cmp(&self.sequences[b].rarity));
        matches
    }
}

/// How many words `name` has, if `words` are among them.
fn length_if_matching(name: &str, words: &str) -> Option<usize> {
    let has = |wanted: &str| split(name).any(|word| word.eq_ignore_ascii_case(wanted));
    split(words).all(has).then(|| split(name).count())
}

fn split(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}
