//! Numbers and vectors as MDL spells them.

use std::fmt::{self, Write};

use glam::{Quat, Vec2, Vec3};

pub(super) fn append(out: &mut String, text: fmt::Arguments) {
    out.write_fmt(text).expect("a string takes any text");
}

/// One number.
pub(super) trait Scalar: Copy + Default + PartialEq {
    /// What an error message says was expected.
    const DESCRIPTION: &str;
    fn parse(text: &str) -> Option<Self>;
    fn print(self, out: &mut String);
}

impl Scalar for f32 {
    const DESCRIPTION: &str = "a number";

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().or_else(|| parse_c_float(text))
    }

    /// Prints the shortest text that reads back as the same number.
    fn print(self, out: &mut String) {
        match self.abs() {
            // Every reader takes this, and few take `inf`.
            Self::INFINITY => out.push_str(if self < 0.0 { "-1e39" } else { "1e39" }),
            0.0 | 1e-5..1e12 => append(out, format_args!("{self}")),
            _ => append(out, format_args!("{self:e}")),
        }
    }
}

/// Old Windows tools print 1.#INF, 1.#QNAN and -1.#IND, newer ones -nan(ind), and some a suffix as in 2.5f.
fn parse_c_float(text: &str) -> Option<f32> {
    let text = text.to_ascii_lowercase();
    if text.contains("#inf") {
        Some(if text.starts_with('-') { f32::NEG_INFINITY } else { f32::INFINITY })
    } else if text.contains('#') || text.contains("nan") {
        Some(f32::NAN)
    } else {
        text.strip_suffix('f')?.parse().ok()
    }
}

/// Some tools write 255.0 or 1e3 for whole numbers.
#[inline]
fn parse_integer(text: &str) -> Option<i64> {
    match text.parse() {
        Ok(integer) => Some(integer),
        Err(_) => text.parse::<f64>().ok().map(|number| number.round() as i64),
    }
}

macro_rules! integer_scalars {
    ($($type:ty: $range:expr, $description:literal, $printed_as:ty;)*) => {$(
        impl Scalar for $type {
            const DESCRIPTION: &str = $description;

            fn parse(text: &str) -> Option<Self> {
                let number = parse_integer(text)?;
                $range.contains(&number).then_some(number as Self)
            }

            fn print(self, out: &mut String) {
                append(out, format_args!("{}", self as $printed_as));
            }
        }
    )*};
}
// Tools write 32-bit fields both signed and unsigned, so either range is read into either type.
integer_scalars! {
    u8: 0..=255, "a whole number from 0 to 255", u8;
    u16: 0..=65_535, "a whole number from 0 to 65535", u16;
    i32: -(1 << 31)..1 << 32, "a whole number of 32 bits", i32;
    u32: -(1 << 31)..1 << 32, "a whole number of 32 bits", i32;
    i64: -(1 << 31)..1 << 32, "a whole number of 32 bits", i64;
}

/// An id, which is `None` if it is negative.
impl Scalar for Option<u32> {
    const DESCRIPTION: &str = "an id";

    fn parse(text: &str) -> Option<Self> {
        i32::parse(text).map(|id| u32::try_from(id).ok())
    }

    fn print(self, out: &mut String) {
        self.unwrap_or(u32::MAX).print(out);
    }
}

/// A fixed number of scalars.
pub(super) trait Value: Copy + Default + PartialEq {
    type Component: Scalar;
    const COMPONENTS: usize;
    /// `components` must be `COMPONENTS` long.
    fn from_components(components: &[Self::Component]) -> Self;
    fn components(self) -> impl Iterator<Item = Self::Component>;
}

impl<T: Scalar> Value for T {
    type Component = T;
    const COMPONENTS: usize = 1;

    fn from_components(components: &[T]) -> Self {
        components[0]
    }

    fn components(self) -> impl Iterator<Item = T> {
        std::iter::once(self)
    }
}

impl<T: Scalar, const N: usize> Value for [T; N]
where
    Self: Default,
{
    type Component = T;
    const COMPONENTS: usize = N;

    fn from_components(components: &[T]) -> Self {
        std::array::from_fn(|index| components[index])
    }

    fn components(self) -> impl Iterator<Item = T> {
        self.into_iter()
    }
}

macro_rules! vector_values {
    ($($type:ty: $components:literal),*) => {$(
        impl Value for $type {
            type Component = f32;
            const COMPONENTS: usize = $components;

            fn from_components(components: &[f32]) -> Self {
                Self::from_slice(components)
            }

            fn components(self) -> impl Iterator<Item = f32> {
                self.to_array().into_iter()
            }
        }
    )*};
}
vector_values!(Vec2: 2, Vec3: 3, Quat: 4);
