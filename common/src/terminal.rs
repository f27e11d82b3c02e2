//! Keeps names from strangers' files from acting on the terminal that shows them.

use std::io::{self, Write};

/// `text` as one line that a terminal only shows. Each control is spelt out, such as `\u001b`, which JSON reads too.
pub fn inert(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_control(letter) {
            shown += &format!("\\u{:04x}", u32::from(letter));
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// `text`, or its first `letters` and an ellipsis.
pub fn cut_short(text: &str, letters: usize) -> String {
    text.char_indices().nth(letters).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// Whether `letter` can start an escape code, move the cursor, or reorder the text round it.
fn is_control(letter: char) -> bool {
    let is_layout =
        matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    letter.is_control() || is_layout
}

/// Makes each line that passes through it [`inert`]. A write must hold whole characters, as those of `write!` do.
pub struct InertLines<W>(pub W);

impl<W: Write> Write for InertLines<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for (index, line) in String::from_utf8_lossy(bytes).split('\n').enumerate() {
            if index > 0 {
                self.0.write_all(b"\n")?;
            }
            self.0.write_all(inert(line).as_bytes())?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_spelt_out_and_letters_of_every_script_are_kept() {
        assert_eq!(inert("\x1b[2J\u{9b}\r\n\u{202e}\u{2067}"), r"\u001b[2J\u009b\u000d\u000a\u202e\u2067");
        let name = "ساحر 魔女 👩‍👩‍👧 Units\\Hero";
        assert_eq!(inert(name), name);
    }

    #[test]
    fn json_means_the_same_after_it_is_made_inert() {
        let name = "\\\u{202e}\x7f\u{9b}\x1b\n";
        let mut out = InertLines(Vec::new());
        serde_json::to_writer(&mut out, name).unwrap();
        assert!(out.0.iter().all(u8::is_ascii_graphic));
        assert_eq!(serde_json::from_slice::<String>(&out.0).unwrap(), name);
    }
}
