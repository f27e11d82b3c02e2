//! The words in which layouts are stated, and the values of fixed size.

use glam::{Quat, Vec2, Vec3};

use crate::{Error, Extent, FilterMode, Track};

pub(super) type Tag = [u8; 4];
pub(super) type Done = Result<(), Error>;

/// Moves fields between a record and bytes, in one direction or the other.
pub(super) trait Codec: Sized {
    /// Of the model, which decides what fields there are.
    fn version(&self) -> u32;
    fn value<T: Plain>(&mut self, value: &mut T) -> Done;
    /// A field of `size` bytes, whose text ends at the first NUL.
    fn text(&mut self, size: usize, text: &mut String) -> Done;
    fn tag(&mut self, tag: &Tag) -> Done;
    /// A tag that may be missing; says whether it is there. The writer writes it if it is `wanted`.
    fn optional_tag(&mut self, tag: &Tag, wanted: bool) -> bool;
    /// `count` values, without the count.
    fn values<T: Plain>(&mut self, count: u32, values: &mut Vec<T>) -> Done;
    /// `count` records, without the count.
    fn records<T: Record>(&mut self, count: u32, records: &mut Vec<T>) -> Done;
    /// Records up to the end of the chunk.
    fn rest<T: Record>(&mut self, records: &mut Vec<T>) -> Done;
    /// A size that counts itself, then `body`. Reading skips whatever `body` leaves.
    fn sized(&mut self, body: impl FnOnce(&mut Self) -> Done) -> Done;
    /// The [`track`](Self::track)s that `each` lists, in any order.
    fn tracks(&mut self, each: impl FnMut(&mut Self) -> Done) -> Done;
    fn track<T: Plain>(&mut self, tag: &Tag, track: &mut Option<Track<T>>) -> Done;

    /// A count, then that many values.
    fn array<T: Plain>(&mut self, values: &mut Vec<T>) -> Done {
        let mut count = values.len() as u32;
        self.value(&mut count)?;
        self.values(count, values)
    }

    /// A count, then that many records.
    fn list<T: Record>(&mut self, records: &mut Vec<T>) -> Done {
        let mut count = records.len() as u32;
        self.value(&mut count)?;
        self.records(count, records)
    }

    fn tagged_array<T: Plain>(&mut self, tag: &Tag, values: &mut Vec<T>) -> Done {
        self.tag(tag)?;
        self.array(values)
    }
}

/// Something with a layout.
pub(super) trait Record: Default {
    fn layout(&mut self, io: &mut impl Codec) -> Done;
}

impl<T: Plain> Record for T {
    fn layout(&mut self, io: &mut impl Codec) -> Done {
        io.value(self)
    }
}

/// A little-endian value of fixed size, for which any bytes will do.
pub(super) trait Plain: Copy + Default {
    const SIZE: usize;
    /// `bytes` is `SIZE` long.
    fn decode(bytes: &[u8]) -> Self;
    fn encode(self, out: &mut Vec<u8>);
}

macro_rules! plain_numbers {
    ($($number:ty),*) => {$(
        impl Plain for $number {
            const SIZE: usize = size_of::<Self>();
            fn decode(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.try_into().expect("callers pass SIZE bytes"))
            }
            fn encode(self, out: &mut Vec<u8>) {
                out.extend(self.to_le_bytes());
            }
        }
    )*};
}
plain_numbers!(u8, u16, u32, i32, f32);

impl<T: Plain, const N: usize> Plain for [T; N]
where
    Self: Default,
{
    const SIZE: usize = N * T::SIZE;
    fn decode(bytes: &[u8]) -> Self {
        std::array::from_fn(|index| T::decode(&bytes[index * T::SIZE..][..T::SIZE]))
    }
    fn encode(self, out: &mut Vec<u8>) {
        self.into_iter().for_each(|item| item.encode(out));
    }
}

/// Makes a type plain through its conversions from and to one that already is.
macro_rules! plain_as {
    ($type:ty, $stored:ty, $from:expr, $into:expr) => {
        impl Plain for $type {
            const SIZE: usize = <$stored>::SIZE;
            fn decode(bytes: &[u8]) -> Self {
                ($from)(<$stored>::decode(bytes))
            }
            fn encode(self, out: &mut Vec<u8>) {
                <$stored>::encode(($into)(self), out);
            }
        }
    };
}
plain_as!(Vec2, [f32; 2], Vec2::from_array, <[f32; 2]>::from);
plain_as!(Vec3, [f32; 3], Vec3::from_array, <[f32; 3]>::from);
plain_as!(Quat, [f32; 4], Quat::from_array, <[f32; 4]>::from);
plain_as!(Option<u32>, i32, |id| u32::try_from(id).ok(), |id: Self| id.map_or(-1, u32::cast_signed));
plain_as!(FilterMode, u32, FilterMode::from_stored, |mode| mode as u32);
plain_as!(Extent, [f32; 7], extent, |Extent { radius, min, max }| [radius, min.x, min.y, min.z, max.x, max.y, max.z]);

fn extent([radius, corners @ ..]: [f32; 7]) -> Extent {
    Extent { radius, min: Vec3::from_slice(&corners), max: Vec3::from_slice(&corners[3..]) }
}
