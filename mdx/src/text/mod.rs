//! MDL text: nested blocks of keywords and values.
//!
//! Exporters differ, so the reader takes the text as a general tree and then looks for what it knows. Commas,
//! declared counts, `static`, letter case and order do not matter, and unknown entries are passed over. As with the
//! binary format, each record's [`layout`] is stated once, against a trait that both the reader and the writer have.
//!
//! MDL has no words for some of what MDX holds, and other readers refuse words that they do not know. Such values
//! are written as *extras*: a comment that starts with `//@`, after the top-level block that they belong to. Within
//! it, a nested block is named by its keyword and its index.
//!
//! ```text
//! //@ { Material 2 { Layer 0 { static Alpha 0.5, } } }
//! ```

mod codec;
mod layout;
mod reader;
mod tokens;
mod writer;

use codec::Fields;
use reader::Reader;
use tokens::Document;
use writer::Writer;

use crate::charset::Charset;
use crate::{Error, ErrorKind, Model, Place, Reading, limits};

pub(crate) fn read(bytes: &[u8], charset: &Charset) -> Result<Reading, Error> {
    const MAX_BYTES: usize = 128 << 20;
    limits::at_most("bytes of MDL", bytes.len(), MAX_BYTES).map_err(|kind| Error { place: Place::Whole, kind })?;
    let wide = from_utf16(bytes);
    let text = wide.as_ref().map_or(bytes, String::as_bytes);
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    // Any other kind of file would be refused for some stray brace, which would not help.
    let is_header = |window: &[u8]| [b"version", b"model \""].iter().any(|word| window.eq_ignore_ascii_case(*word));
    let not_a_model = Error { place: Place::Line { line: 1, column: 1 }, kind: ErrorKind::NotAModel };
    if !text.windows(7).any(is_header) || text.iter().take(256).find(|byte| b"\0\"".contains(byte)) == Some(&0) {
        return Err(not_a_model);
    }
    let document = Document::new(text)?;
    let mut reader = Reader::new(&document, charset);
    if !["Version", "Model"].iter().any(|block| reader.has(block, true)) {
        return Err(not_a_model);
    }
    let mut model = Model::default();
    layout::model(&mut reader, &mut model)?;
    Ok(Reading { model, warnings: Vec::new() })
}

fn from_utf16(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let letters = char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)));
    Some(letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

impl Model {
    /// Writes MDL text, which reads back equal to the model unless a name held `"`, which becomes `'`.
    pub fn to_mdl(&self) -> Result<Vec<u8>, Error> {
        self.check_limits()?;
        let mut writer = Writer::new(self.version);
        layout::model(&mut writer, &mut self.clone())?;
        Ok(Charset::of(self).encode(&writer.finish()))
    }
}
