//! Where a keyboard's letters lie. winit cannot say in advance, so it is learnt from each key as it is pressed.

use super::key::Key;

/// For the place of each letter on a US keyboard, from A to Z, what this keyboard has there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KeyboardLayout([char; 26]);

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self(std::array::from_fn(|index| char::from(b'a' + index as u8)))
    }
}

fn index(place: char) -> Option<usize> {
    place.is_ascii_lowercase().then(|| place as usize - 'a' as usize)
}

impl KeyboardLayout {
    /// The two letters change places, which keeps each in one place, and is all that AZERTY and QWERTZ do.
    pub(super) fn learn(&mut self, place: char, letter: char) {
        let Some(index) = index(place) else { return };
        match self.0.iter().position(|&known| known == letter) {
            Some(former) => self.0.swap(index, former),
            None => self.0[index] = letter,
        }
    }

    /// The key that lies where a US keyboard has `key`.
    pub(super) fn key_at(self, key: Key) -> Key {
        match key {
            Key::Letter(place) => index(place).map_or(key, |index| Key::Letter(self.0[index])),
            _ => key,
        }
    }
}
