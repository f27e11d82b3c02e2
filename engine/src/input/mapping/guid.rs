//! SDL's identity of a model of joystick.

use std::fmt;

const NAME_CHECKSUM: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_ARC);

/// Eight little-endian words: the bus, the name's checksum, the vendor, 0, the product, 0, the version and the driver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Guid(pub [u8; 16]);

impl Guid {
    pub(crate) fn new(bus: u16, vendor: u16, product: u16, version: u16) -> Self {
        let words = [bus, 0, vendor, 0, product, 0, version, 0].map(u16::to_le_bytes);
        Self(std::array::from_fn(|index| words.as_flattened()[index]))
    }

    pub(crate) fn parse(hex: &str) -> Option<Self> {
        let number = u128::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 32)?;
        Some(Self(number.to_be_bytes()))
    }

    /// Adds the checksum of `name`. A joystick with no vendor has the start of its name in place of its ids.
    pub(crate) fn named(mut self, name: &str) -> Self {
        if self.vendor() == 0 {
            let start = &name.as_bytes()[..name.len().min(11)];
            self.0[4..].fill(0);
            self.0[4..][..start.len()].copy_from_slice(start);
        }
        self.with_checksum(NAME_CHECKSUM.checksum(name.as_bytes()))
    }

    pub(super) fn with_checksum(mut self, checksum: u16) -> Self {
        self.0[2..4].copy_from_slice(&checksum.to_le_bytes());
        self
    }

    fn word(self, index: usize) -> u16 {
        u16::from_le_bytes([self.0[2 * index], self.0[2 * index + 1]])
    }

    #[cfg_attr(not(feature = "sdl"), expect(dead_code, reason = "only handhelds ask"))]
    pub(crate) fn bus(self) -> u16 {
        self.word(0)
    }

    /// It is 0 where the name does not matter.
    pub(super) fn checksum(self) -> u16 {
        self.word(1)
    }

    pub(crate) fn vendor(self) -> u16 {
        self.word(2)
    }

    pub(crate) fn product(self) -> u16 {
        self.word(4)
    }

    /// How far apart two versions of one model are, or `None` for different models.
    pub(super) fn version_distance(self, other: Self) -> Option<u16> {
        let is_same_model = [0, 2, 3, 4, 5, 7].into_iter().all(|index| self.word(index) == other.word(index));
        is_same_model.then(|| self.word(6).abs_diff(other.word(6)))
    }
}

impl fmt::Display for Guid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}
