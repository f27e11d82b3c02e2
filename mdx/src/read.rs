//! From a file of either format to a model.

use crate::charset::Charset;
use crate::{Error, Model, Place, binary, limits, text};

/// A model, and what had to be left out of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// All that was sound.
    pub model: Model,
    /// Damage in parts that a model can do without, such as cameras and collision shapes.
    pub warnings: Vec<Error>,
}

impl Model {
    /// Reads binary MDX or MDL text, whichever `bytes` hold.
    ///
    /// Time and memory are in proportion to the file's size, whatever counts it declares.
    pub fn read(bytes: &[u8]) -> Result<Reading, Error> {
        let format = if bytes.starts_with(&binary::MAGIC) { binary::read } else { text::read };
        let (mut reading, legacy_text) = Charset::settle(|charset| format(bytes, charset))?;
        reading.model.legacy_text = legacy_text;
        reading.model.check_limits()?;
        Ok(reading)
    }

    pub(crate) fn check_limits(&self) -> Result<(), Error> {
        limits::check(self).map_err(|kind| Error { place: Place::Whole, kind })
    }
}
