//! The operations in which binary layouts are stated.

use super::fixed_size::FixedSize;
use crate::error::Result;
use crate::{Error, ErrorKind, Track};

pub(super) type Tag = [u8; 4];

/// The size in bytes of a field that holds a name.
pub(super) const NAME_SIZE: usize = 80;
/// The size in bytes of a field that holds a path.
pub(super) const PATH_SIZE: usize = 260;

/// Moves fields between a record and bytes, in one direction or the other.
pub(super) trait Codec: Sized {
    /// The version of the model, which decides what fields there are.
    fn version(&self) -> u32;
    /// An error at the present position.
    fn error(&self, kind: ErrorKind) -> Error;
    fn value<T: FixedSize>(&mut self, value: &mut T) -> Result;
    /// A field of `size` bytes, whose text ends at the first NUL.
    fn text(&mut self, size: usize, text: &mut String) -> Result;
    fn tag(&mut self, tag: &Tag) -> Result;
    /// A tag that may be missing. Returns whether it is there, which for the writer is `should_write`.
    fn optional_tag(&mut self, tag: &Tag, should_write: bool) -> bool;
    /// `count` values, without the count.
    fn values<T: FixedSize>(&mut self, count: u32, values: &mut Vec<T>) -> Result;
    /// `count` records, without the count.
    fn records<T: Record>(&mut self, count: u32, records: &mut Vec<T>) -> Result;
    /// Records up to the end of the chunk.
    fn remaining_records<T: Record>(&mut self, records: &mut Vec<T>) -> Result;
    /// A size that counts itself, then `body`. Reading skips whatever `body` leaves.
    fn size_prefixed(&mut self, body: impl FnOnce(&mut Self) -> Result) -> Result;
    /// As [`size_prefixed`](Self::size_prefixed), but the top byte of the size is a `variant`, which `body` gets.
    fn variant_prefixed(&mut self, variant: u8, body: impl FnOnce(&mut Self, u8) -> Result) -> Result;
    /// The [`track`](Self::track)s or optional tags that `body` lists, in any order.
    fn tracks(&mut self, body: impl FnMut(&mut Self) -> Result) -> Result;
    fn track<T: FixedSize>(&mut self, tag: &Tag, track: &mut Option<Track<T>>) -> Result;

    /// A count, then that many values.
    fn counted_values<T: FixedSize>(&mut self, values: &mut Vec<T>) -> Result {
        let mut count = values.len() as u32;
        self.value(&mut count)?;
        self.values(count, values)
    }

    /// A count, then that many records.
    fn counted_records<T: Record>(&mut self, records: &mut Vec<T>) -> Result {
        let mut count = records.len() as u32;
        self.value(&mut count)?;
        self.records(count, records)
    }

    fn tagged_values<T: FixedSize>(&mut self, tag: &Tag, values: &mut Vec<T>) -> Result {
        self.tag(tag)?;
        self.counted_values(values)
    }
}

/// A type that states how it is laid out in the file.
pub(super) trait Record: Default {
    fn layout(&mut self, io: &mut impl Codec) -> Result;
}

impl<T: FixedSize> Record for T {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.value(self)
    }
}
