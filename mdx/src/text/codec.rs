//! The words in which MDL layouts are stated, and the values that are made of numbers.

use std::fmt::Write;

use glam::{Quat, Vec2, Vec3};

use crate::{Animated, Error, Extent, Track};

pub(super) type Done = Result<(), Error>;

/// Moves fields between a record and one block of text, in one direction or the other.
///
/// What the text lacks, the reader leaves as it is. What a layout passes as `wanted` concerns only the writer.
pub(super) trait Fields: Sized {
    fn version(&self) -> u32;
    /// Whether the block has this keyword; to the writer, whether it is `wanted`.
    fn has(&self, name: &str, wanted: bool) -> bool;
    /// The string before the block.
    fn title(&mut self, title: &mut String);
    /// A keyword on its own; says whether it is there. It may be `Outer { Inner }` or `Outer Inner`.
    fn word(&mut self, word: &str, wanted: bool) -> bool;
    fn text(&mut self, name: &str, text: &mut String, wanted: bool);
    /// Says whether it is there. A value of several numbers is in braces.
    fn value<T: Value>(&mut self, name: &str, value: &mut T, wanted: bool) -> Result<bool, Error>;
    /// `FormatVersion`, on which all that follows depends.
    fn version_number(&mut self, version: &mut u32) -> Done;
    /// A value that the keyword has again and again.
    fn repeated<T: Value>(&mut self, name: &str, values: &mut Vec<T>) -> Done;
    /// A block of values, `per_line` to a line, after these `counts`.
    fn rows<T: Value>(&mut self, name: &str, counts: &[usize], per_line: usize, rows: &mut Vec<T>) -> Done;
    /// A block of values for each time that the keyword is there, `counted` or not.
    fn tables<T: Value>(&mut self, name: &str, counted: bool, tables: &mut Vec<Vec<T>>) -> Done;
    /// A `Faces` block.
    fn triangles(&mut self, indices: &mut Vec<u16>) -> Done;
    fn track<T: Value>(&mut self, name: &str, track: &mut Option<Track<T>>) -> Done;
    /// A nested block. The reader skips `body` if it is not there.
    fn block(&mut self, name: &str, counts: &[usize], body: impl FnOnce(&mut Self) -> Done) -> Done;
    /// A nested block for each record.
    fn records<T: Record>(&mut self, name: &str, records: &mut Vec<T>) -> Done;
    /// What `body` writes goes to the extras. The reader looks there anyway.
    fn extra<R>(&mut self, body: impl FnOnce(&mut Self) -> R) -> R;
    /// A node's `ObjectId`, which is its place among the nodes if it is left out.
    fn object_id(&mut self, id: &mut Option<u32>) -> Done;

    fn always<T: Value>(&mut self, name: &str, value: &mut T) -> Done {
        self.value(name, value, true).map(drop)
    }

    /// A value that is `omitted` when the text lacks it.
    fn or<T: Value>(&mut self, name: &str, value: &mut T, omitted: T) -> Done {
        if !self.value(name, value, *value != omitted)? {
            *value = omitted;
        }
        Ok(())
    }

    fn optional<T: Value>(&mut self, name: &str, value: &mut T) -> Done {
        self.or(name, value, T::default())
    }

    fn optional_text(&mut self, name: &str, text: &mut String) {
        let wanted = !text.is_empty();
        self.text(name, text, wanted);
    }

    /// `static` and a value, or else a track. The value that a track hides is an extra.
    fn animated<T: Value>(&mut self, name: &str, animated: &mut Animated<T>, omitted: T) -> Done {
        self.track(name, &mut animated.track)?;
        let name = format!("static {name}");
        if animated.track.is_some() {
            return self.extra(|io| io.or(&name, &mut animated.fixed, omitted));
        }
        if !self.value(&name, &mut animated.fixed, true)? {
            animated.fixed = omitted;
        }
        Ok(())
    }

    /// The fixed value is blue first in the text alone; a track's keys are so in both formats.
    fn colour(&mut self, name: &str, colour: &mut Animated<Vec3>) -> Done {
        colour.fixed = reversed(colour.fixed);
        self.animated(name, colour, Vec3::ONE)?;
        colour.fixed = reversed(colour.fixed);
        Ok(())
    }

    /// A word for each named bit. The other bits are `implied`, and an extra says where they differ from that.
    fn flags(&mut self, flags: &mut u32, names: &[(&str, u32)], implied: u32) -> Done {
        let mut named = 0;
        for &(name, bit) in names {
            named |= if self.word(name, *flags & bit != 0) { bit } else { 0 };
        }
        let mut toggled = *flags ^ named ^ implied;
        self.extra(|io| io.optional("ToggledFlags", &mut toggled))?;
        *flags = named ^ implied ^ toggled;
        Ok(())
    }

    /// One of `words`, by its index. An index past them is an extra called `name`.
    fn choice(&mut self, name: &str, index: &mut u32, words: &[&str]) -> Done {
        let stored = *index;
        for (place, word) in (0..).zip(words) {
            if self.word(word, place == stored) {
                *index = place;
            }
        }
        self.extra(|io| io.value(name, index, stored as usize >= words.len())).map(drop)
    }

    fn extent(&mut self, extent: &mut Extent) -> Done {
        self.always("MinimumExtent", &mut extent.min)?;
        self.always("MaximumExtent", &mut extent.max)?;
        self.always("BoundsRadius", &mut extent.radius)
    }

    /// Records in a block of their own, which is left out if there are none.
    fn list<T: Record>(&mut self, list_name: &str, name: &str, records: &mut Vec<T>) -> Done {
        if !self.has(list_name, !records.is_empty()) {
            return Ok(());
        }
        self.block(list_name, &[records.len()], |io| io.records(name, records))
    }

    /// Counted rows, which are left out if there are none.
    fn optional_rows<T: Value>(&mut self, name: &str, rows: &mut Vec<T>) -> Done {
        if self.has(name, !rows.is_empty()) { self.rows(name, &[rows.len()], 1, rows) } else { Ok(()) }
    }
}

pub(super) fn reversed(colour: Vec3) -> Vec3 {
    Vec3::new(colour.z, colour.y, colour.x)
}

/// Something with a block of its own.
pub(super) trait Record: Default {
    fn layout(&mut self, io: &mut impl Fields) -> Done;
}

/// One number.
pub(super) trait Scalar: Copy + Default + PartialEq {
    /// For messages.
    const WHAT: &str;
    fn parse(text: &str) -> Option<Self>;
    fn print(self, out: &mut String);
}

impl Scalar for f32 {
    const WHAT: &str = "a number";

    fn parse(text: &str) -> Option<Self> {
        // Old Windows tools print 1.#INF, 1.#QNAN and -1.#IND, and newer ones -nan(ind).
        let special = || match text.to_ascii_lowercase() {
            text if text.contains("#inf") => Some(if text.starts_with('-') { -Self::INFINITY } else { Self::INFINITY }),
            text if text.contains('#') || text.contains("nan") => Some(Self::NAN),
            text => text.strip_suffix('f')?.parse().ok(),
        };
        text.parse().ok().or_else(special)
    }

    /// The shortest text that reads back as the same number.
    fn print(self, out: &mut String) {
        let _ = match self.abs() {
            // Every reader takes this, and few take `inf`.
            Self::INFINITY => write!(out, "{}1e39", if self < 0.0 { "-" } else { "" }),
            0.0 | 1e-5..1e12 => write!(out, "{self}"),
            _ => write!(out, "{self:e}"),
        };
    }
}

macro_rules! whole_scalars {
    ($($type:ty: $range:expr, $what:literal, $printed:ty;)*) => {$(
        impl Scalar for $type {
            const WHAT: &str = $what;

            fn parse(text: &str) -> Option<Self> {
                // Some tools write 255.0 or 1e3 for whole numbers.
                let number = text.parse::<i64>().ok().or_else(|| Some(text.parse::<f64>().ok()?.round() as i64))?;
                $range.contains(&number).then_some(number as Self)
            }

            fn print(self, out: &mut String) {
                let _ = write!(out, "{}", self as $printed);
            }
        }
    )*};
}
whole_scalars! {
    u8: 0..=255, "a whole number from 0 to 255", u8;
    u16: 0..=65_535, "a whole number from 0 to 65535", u16;
    i32: -(1 << 31)..1 << 32, "a whole number of 32 bits", i32;
    u32: -(1 << 31)..1 << 32, "a whole number of 32 bits", i32;
}

/// A fixed number of scalars.
pub(super) trait Value: Copy + Default + PartialEq {
    type Part: Scalar;
    const PARTS: usize;
    /// `parts` is `PARTS` long.
    fn from_parts(parts: &[Self::Part]) -> Self;
    fn parts(self) -> impl Iterator<Item = Self::Part>;
}

impl<T: Scalar> Value for T {
    type Part = T;
    const PARTS: usize = 1;

    fn from_parts(parts: &[T]) -> Self {
        parts[0]
    }

    fn parts(self) -> impl Iterator<Item = T> {
        std::iter::once(self)
    }
}

impl<T: Scalar, const N: usize> Value for [T; N]
where
    Self: Default,
{
    type Part = T;
    const PARTS: usize = N;

    fn from_parts(parts: &[T]) -> Self {
        std::array::from_fn(|index| parts[index])
    }

    fn parts(self) -> impl Iterator<Item = T> {
        self.into_iter()
    }
}

macro_rules! vector_values {
    ($($type:ty: $parts:literal),*) => {$(
        impl Value for $type {
            type Part = f32;
            const PARTS: usize = $parts;

            fn from_parts(parts: &[f32]) -> Self {
                Self::from_slice(parts)
            }

            fn parts(self) -> impl Iterator<Item = f32> {
                self.to_array().into_iter()
            }
        }
    )*};
}
vector_values!(Vec2: 2, Vec3: 3, Quat: 4);

/// An id, which is none if it is negative.
impl Scalar for Option<u32> {
    const WHAT: &str = "an id";

    fn parse(text: &str) -> Option<Self> {
        i32::parse(text).map(|id| u32::try_from(id).ok())
    }

    fn print(self, out: &mut String) {
        self.unwrap_or(u32::MAX).print(out);
    }
}
