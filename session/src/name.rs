//! Players' names, which come from keyboards and from strangers' files.

use unicode_segmentation::UnicodeSegmentation;

/// The longest name, in letters as a reader counts them.
const MAX_LETTERS: usize = 12;
/// A letter may carry any number of accents, so its bytes have a limit too.
const MAX_LETTER_BYTES: usize = 40;

/// Whether `letter` would break a line or reverse the text round it.
pub(crate) fn is_layout(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As much of `text` as a name holds, less whatever would break a line or reverse the text round it.
pub fn clean_name(text: &str) -> String {
    let plain = text.replace(is_layout, "");
    plain.trim_start().graphemes(true).filter(|letter| letter.len() <= MAX_LETTER_BYTES).take(MAX_LETTERS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_cut_between_letters_and_stays_on_its_line() {
        assert_eq!(clean_name(" A\nb\u{202e}c\0"), "Abc");
        assert_eq!(clean_name(&"e\u{301}魔".repeat(9)), "e\u{301}魔".repeat(6));
    }
}
