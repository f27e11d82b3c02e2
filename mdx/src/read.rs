//! Reads a model from a file of either format.

use crate::charset::Charset;
use crate::{Error, Model, binary, limits, text};

/// A model, and what had to be left out of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// Everything that could be read.
    pub model: Model,
    /// The errors in parts that a model can do without, such as cameras and collision shapes, and whatever in MDL
    /// text was passed over, such as a misspelt field.
    pub warnings: Vec<Error>,
}

impl Model {
    /// Reads binary MDX or MDL text, whichever `bytes` hold.
    ///
    /// Time and memory are in proportion to the file's size, whatever counts it declares.
    pub fn read(bytes: &[u8]) -> Result<Reading, Error> {
        let utf8 = Charset::utf8();
        let mut reading = parse(bytes, &utf8)?;
        if utf8.found_invalid_utf8() {
            // Dropped first, so that two copies of the model are never in memory at once.
            drop(reading);
            reading = parse(bytes, &Charset::legacy())?;
            reading.model.legacy_text = true;
        }
        limits::check_model(&reading.model)?;
        Ok(reading)
    }
}

fn parse(bytes: &[u8], charset: &Charset) -> Result<Reading, Error> {
    let mut warnings = Vec::new();
    let is_binary = bytes.starts_with(&binary::MAGIC);
    let model = if is_binary {
        binary::read(bytes, charset, &mut warnings)?
    } else {
        text::read(bytes, charset, &mut warnings)?
    };
    Ok(Reading { model, warnings })
}
