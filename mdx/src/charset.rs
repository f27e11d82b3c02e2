//! Names are UTF-8, or else in a legacy code page that the file does not name. Those are kept byte for byte.

use std::cell::Cell;

use crate::Model;

pub(crate) struct Charset {
    is_legacy: bool,
    found_invalid_utf8: Cell<bool>,
}

impl Charset {
    pub(crate) fn utf8() -> Self {
        Self { is_legacy: false, found_invalid_utf8: Cell::new(false) }
    }

    /// The charset in which each byte is the character with its number.
    pub(crate) fn legacy() -> Self {
        Self { is_legacy: true, ..Self::utf8() }
    }

    pub(crate) fn of(model: &Model) -> Self {
        if model.legacy_text { Self::legacy() } else { Self::utf8() }
    }

    /// Whether anything that was decoded shows this to be the wrong charset for the file.
    pub(crate) fn found_invalid_utf8(&self) -> bool {
        self.found_invalid_utf8.get()
    }

    pub(crate) fn decode(&self, bytes: &[u8]) -> String {
        if !self.is_legacy {
            match str::from_utf8(bytes) {
                Ok(text) => return text.into(),
                Err(_) => self.found_invalid_utf8.set(true),
            }
        }
        bytes.iter().copied().map(char::from).collect()
    }

    pub(crate) fn encode(&self, text: &str) -> Vec<u8> {
        if self.is_legacy {
            text.chars().map(|character| u8::try_from(character).unwrap_or(b'?')).collect()
        } else {
            text.into()
        }
    }
}
