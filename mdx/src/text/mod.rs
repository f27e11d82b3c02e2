//! MDL text: nested blocks of keywords and values.
//!
//! Exporters differ, so the reader takes the text as a general tree and then looks for what it knows. Commas,
//! declared counts, `static`, letter case and order do not matter, and what is left over is skipped with a warning.
//! As with the binary format, each record's [`layout`] is stated once, against a [`Codec`] that is either the reader
//! or the writer.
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
mod slips;
mod tokens;
mod value;
mod writer;

use codec::{Codec, TEXTURE_SLOT_NAMES};
use reader::Reader;
use tokens::Document;
use writer::Writer;

use crate::charset::Charset;
use crate::error::Result;
use crate::{Error, ErrorKind, Model, Place, limits};

const MAX_BYTES: usize = 128 << 20;
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) fn read(bytes: &[u8], charset: &Charset, warnings: &mut Vec<Error>) -> Result<Model> {
    limits::check_count("bytes of MDL", bytes.len(), MAX_BYTES).map_err(|kind| Error { place: Place::Whole, kind })?;
    let transcoded = decode_utf16(bytes);
    let text = transcoded.as_ref().map_or(bytes, String::as_bytes);
    let text = text.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(text);

    // Without this check, any other kind of file would be refused for some stray brace, which would not help.
    let not_a_model = Error { place: Place::Line { line: 1, column: 1 }, kind: ErrorKind::NotAModel };
    if !mentions_a_header(text) || !text.contains(&b'{') || looks_binary(text) {
        return Err(not_a_model);
    }
    let document = Document::new(text)?;
    let mut reader = Reader::new(&document, charset);
    if !reader.has("Version", true) && !reader.has("Model", true) {
        return Err(not_a_model);
    }
    let mut model = Model::default();
    layout::model(&mut reader, &mut model)?;
    *warnings = reader.into_warnings();
    // A readme may well say "Version", but nothing comes of its words.
    if !warnings.is_empty() && model == (Model { version: model.version, ..Model::default() }) {
        return Err(not_a_model);
    }
    Ok(model)
}

fn mentions_a_header(text: &[u8]) -> bool {
    text.array_windows()
        .any(|window: &[u8; 7]| window.eq_ignore_ascii_case(b"version") || window.eq_ignore_ascii_case(b"model \""))
}

/// Whether there is a NUL near the start, before any string that could hold one.
fn looks_binary(text: &[u8]) -> bool {
    const BYTES_CHECKED: usize = 256;
    text.iter().take(BYTES_CHECKED).take_while(|&&byte| byte != b'"').any(|&byte| byte == 0)
}

/// Returns `None` unless `bytes` start with a UTF-16 byte-order mark, or with two ASCII characters in UTF-16.
fn decode_utf16(bytes: &[u8]) -> Option<String> {
    let to_code_unit = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let (pairs, _) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().copied().map(to_code_unit));
    Some(characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

impl Model {
    /// Writes MDL text, which reads back equal to the model unless a name held `"`, which becomes `'`.
    pub fn to_mdl(&self) -> Result<Vec<u8>, Error> {
        limits::check_model(self)?;
        let layers = self.materials.iter().flat_map(|material| &material.layers);
        let most_slots = layers.map(|layer| layer.texture_slots().count()).max().unwrap_or(0);
        limits::check_count("textures in a layer of MDL", most_slots, TEXTURE_SLOT_NAMES.len())
            .map_err(|kind| Error { place: Place::Whole, kind })?;
        let mut writer = Writer::new(self.version);
        layout::model(&mut writer, &mut self.clone())?;
        Ok(Charset::of(self).encode(&writer.finish()))
    }
}
