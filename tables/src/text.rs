//! Decodes text, however an editor saved it.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Guesses the encoding, and ends every line with `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let guess = match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte-order mark overrides the guess.
    let (text, ..) = guess.decode(bytes);
    // Old Macs ended lines with a bare return.
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_and_line_ending_reads_the_same() {
        let text = "# café\nversion = 1\n";
        let little_endian = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let saved = [
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            little_endian(text),
            little_endian(&format!("\u{feff}{text}")),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            WINDOWS_1252.encode(text).0.into_owned(),
        ];
        assert_eq!(saved.map(|bytes| decode_text(&bytes)), [text; 6]);
    }
}
