//! Values that always take the same number of bytes.

use glam::{Quat, Vec2, Vec3};

use crate::{Extent, FilterMode};

/// A little-endian value of fixed size, for which any bytes are valid.
pub(super) trait FixedSize: Copy + Default {
    const SIZE: usize;
    /// `bytes` must be `SIZE` long.
    fn decode(bytes: &[u8]) -> Self;
    fn encode(self, out: &mut Vec<u8>);
}

macro_rules! fixed_size_numbers {
    ($($number:ty),*) => {$(
        impl FixedSize for $number {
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
fixed_size_numbers!(u8, u16, u32, i32, f32);

impl<T: FixedSize, const N: usize> FixedSize for [T; N]
where
    Self: Default,
{
    const SIZE: usize = N * T::SIZE;
    fn decode(bytes: &[u8]) -> Self {
        std::array::from_fn(|index| T::decode(&bytes[index * T::SIZE..][..T::SIZE]))
    }
    fn encode(self, out: &mut Vec<u8>) {
        for item in self {
            item.encode(out);
        }
    }
}

/// Implements the trait for a type through its conversions from and to the type that is stored.
macro_rules! fixed_size_via {
    ($type:ty, $stored:ty, $from:expr, $into:expr) => {
        impl FixedSize for $type {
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
fixed_size_via!(Vec2, [f32; 2], Vec2::from_array, <[f32; 2]>::from);
fixed_size_via!(Vec3, [f32; 3], Vec3::from_array, <[f32; 3]>::from);
fixed_size_via!(Quat, [f32; 4], Quat::from_array, <[f32; 4]>::from);
fixed_size_via!(Option<u32>, i32, |id| u32::try_from(id).ok(), |id: Self| id.map_or(-1, u32::cast_signed));
fixed_size_via!(FilterMode, u32, FilterMode::from_stored, |mode| mode as u32);
fixed_size_via!(Extent, [f32; 7], extent_from_array, extent_to_array);

fn extent_from_array([radius, min_x, min_y, min_z, max @ ..]: [f32; 7]) -> Extent {
    Extent { radius, min: Vec3::new(min_x, min_y, min_z), max: max.into() }
}

fn extent_to_array(Extent { radius, min, max }: Extent) -> [f32; 7] {
    [radius, min.x, min.y, min.z, max.x, max.y, max.z]
}
