//! Names are UTF-8, or else in a code page that the file does not name. Those are kept byte for byte.

use std::cell::Cell;

use crate::Model;

pub(crate) struct Charset {
    legacy: bool,
    met_legacy: Cell<bool>,
}

impl Charset {
    fn new(legacy: bool) -> Self {
        Self { legacy, met_legacy: Cell::new(false) }
    }

    pub(crate) fn of(model: &Model) -> Self {
        Self::new(model.legacy_text)
    }

    /// Calls `read` for UTF-8, and again for bytes if a name turned out not to be. Says which it was.
    pub(crate) fn settle<T, E>(read: impl Fn(&Self) -> Result<T, E>) -> Result<(T, bool), E> {
        let unicode = Self::new(false);
        let first = read(&unicode)?;
        if unicode.met_legacy.get() {
            drop(first);
            return Ok((read(&Self::new(true))?, true));
        }
        Ok((first, false))
    }

    pub(crate) fn decode(&self, bytes: &[u8]) -> String {
        match str::from_utf8(bytes) {
            Ok(text) if !self.legacy => text.into(),
            _ => {
                self.met_legacy.set(true);
                bytes.iter().copied().map(char::from).collect()
            }
        }
    }

    pub(crate) fn encode(&self, text: &str) -> Vec<u8> {
        if self.legacy {
            text.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect()
        } else {
            text.into()
        }
    }
}
