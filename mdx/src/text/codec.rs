//! The operations in which MDL layouts are stated.

use glam::Vec3;

use super::value::Value;
use crate::error::Result;
use crate::model::version;
use crate::{Animated, Error, ErrorKind, Extent, Track};

/// The keywords of a layer's textures. `static TextureID 11 <= 2` is another way to write the one at index 2.
pub(super) const TEXTURE_SLOT_NAMES: [&str; 6] =
    ["TextureID", "NormalTextureID", "ORMTextureID", "EmissiveTextureID", "TeamColorTextureID", "ReflectionsTextureID"];

/// Moves fields between a record and one block of text, in one direction or the other.
///
/// The reader leaves a field as it is if the text lacks it, and ignores `should_write`. A method that returns a `bool`
/// says whether the entry is in the text, which for the writer is `should_write`.
pub(super) trait Codec: Sized {
    fn version(&self) -> u32;
    /// An error in this block.
    fn error(&self, kind: ErrorKind) -> Error;
    /// Whether the block has an entry of this name.
    fn has(&self, name: &str, should_write: bool) -> bool;
    /// The string before the block.
    fn title(&mut self, title: &mut String);
    /// A keyword on its own. It may be `Outer { Inner }` or `Outer Inner`.
    fn keyword(&mut self, keyword: &str, should_write: bool) -> bool;
    fn string(&mut self, name: &str, text: &mut String, should_write: bool);
    /// A keyword and a value. A value of several numbers is in braces.
    fn value<T: Value>(&mut self, name: &str, value: &mut T, should_write: bool) -> Result<bool>;
    /// `FormatVersion`, on which all that follows depends.
    fn format_version(&mut self, version: &mut u32) -> Result;
    /// One value for each time that the keyword is there.
    fn repeated<T: Value>(&mut self, name: &str, values: &mut Vec<T>) -> Result;
    /// A block of values, `per_line` to a line, after these `counts`.
    fn rows<T: Value>(&mut self, name: &str, counts: &[usize], per_line: usize, rows: &mut Vec<T>) -> Result;
    /// A block of values for each time that the keyword is there, `counted` or not.
    fn tables<T: Value>(&mut self, name: &str, counted: bool, tables: &mut Vec<Vec<T>>) -> Result;
    /// A `Faces` block.
    fn triangles(&mut self, indices: &mut Vec<u16>) -> Result;
    fn track<T: Value>(&mut self, name: &str, track: &mut Option<Track<T>>) -> Result;
    /// A nested block. The reader skips `body` if it is not there.
    fn block(&mut self, name: &str, counts: &[usize], body: impl FnOnce(&mut Self) -> Result) -> Result;
    /// A nested block for each record.
    fn records<T: Record>(&mut self, name: &str, records: &mut Vec<T>) -> Result;
    /// Sends what `body` writes to the extras. The reader always looks there too.
    fn in_extras<R>(&mut self, body: impl FnOnce(&mut Self) -> R) -> R;
    /// A node's `ObjectId`, which is its index among the nodes if it is left out.
    fn object_id(&mut self, id: &mut Option<u32>) -> Result;

    /// Whether to spell things as the `wc3` crate does, which is the only other reader of versions after 1200.
    fn is_newer_dialect(&self) -> bool {
        self.version() >= version::SHADOW_CASTING
    }

    /// A value that is always written.
    fn field<T: Value>(&mut self, name: &str, value: &mut T) -> Result {
        self.value(name, value, true)?;
        Ok(())
    }

    /// A value that is left out of the text when it equals `default`.
    fn value_or<T: Value>(&mut self, name: &str, value: &mut T, default: T) -> Result {
        if !self.value(name, value, *value != default)? {
            *value = default;
        }
        Ok(())
    }

    fn optional<T: Value>(&mut self, name: &str, value: &mut T) -> Result {
        self.value_or(name, value, T::default())
    }

    fn optional_string(&mut self, name: &str, text: &mut String) {
        let should_write = !text.is_empty();
        self.string(name, text, should_write);
    }

    /// `static` and a value, or else a track. The value that a track hides is an extra.
    fn animated<T: Value>(&mut self, name: &str, animated: &mut Animated<T>, default: T) -> Result {
        self.track(name, &mut animated.track)?;
        let name = format!("static {name}");
        if animated.track.is_some() {
            return self.in_extras(|io| io.value_or(&name, &mut animated.fixed, default));
        }
        if !self.value(&name, &mut animated.fixed, true)? {
            animated.fixed = default;
        }
        Ok(())
    }

    /// An animated colour. Its fixed value is BGR only in the text; its keys are BGR in both formats.
    fn colour(&mut self, name: &str, colour: &mut Animated<Vec3>) -> Result {
        colour.fixed = swap_red_and_blue(colour.fixed);
        self.animated(name, colour, Vec3::ONE)?;
        colour.fixed = swap_red_and_blue(colour.fixed);
        Ok(())
    }

    /// A keyword for each named bit. The other bits are `implied`, and an extra says where they differ from that.
    fn flags(&mut self, flags: &mut u32, names: &[(&str, u32)], implied: u32) -> Result {
        let mut named = 0;
        for &(name, bit) in names {
            if self.keyword(name, *flags & bit != 0) {
                named |= bit;
            }
        }
        let mut toggled = *flags ^ named ^ implied;
        self.in_extras(|io| io.optional("ToggledFlags", &mut toggled))?;
        *flags = named ^ implied ^ toggled;
        Ok(())
    }

    /// The bits of `flags` that only the newer dialect has keywords for. Pass them on as implied.
    fn newer_flags(&mut self, flags: u32, names: &[(&str, u32)]) -> u32 {
        let written = if self.is_newer_dialect() { flags } else { 0 };
        names.iter().filter(|&&(name, bit)| self.keyword(name, written & bit != 0)).map(|(_, bit)| bit).sum()
    }

    /// One of `keywords`, by its index. An index past them is an extra called `name`.
    fn choice(&mut self, name: &str, index: &mut u32, keywords: &[&str]) -> Result {
        let stored = *index;
        for (candidate, keyword) in (0..).zip(keywords) {
            if self.keyword(keyword, candidate == stored) {
                *index = candidate;
            }
        }
        self.in_extras(|io| io.value(name, index, stored as usize >= keywords.len()))?;
        Ok(())
    }

    fn extent(&mut self, extent: &mut Extent) -> Result {
        self.field("MinimumExtent", &mut extent.min)?;
        self.field("MaximumExtent", &mut extent.max)?;
        self.field("BoundsRadius", &mut extent.radius)
    }

    /// Records in a block of their own, which is left out if there are none.
    fn list<T: Record>(&mut self, list_name: &str, name: &str, records: &mut Vec<T>) -> Result {
        if !self.has(list_name, !records.is_empty()) {
            return Ok(());
        }
        self.block(list_name, &[records.len()], |io| io.records(name, records))
    }

    /// Counted rows, which are left out if there are none.
    fn optional_rows<T: Value>(&mut self, name: &str, rows: &mut Vec<T>) -> Result {
        if self.has(name, !rows.is_empty()) { self.rows(name, &[rows.len()], 1, rows) } else { Ok(()) }
    }
}

pub(super) fn swap_red_and_blue(colour: Vec3) -> Vec3 {
    Vec3::new(colour.z, colour.y, colour.x)
}

/// A type that has a block of its own, and states what is in it.
pub(super) trait Record: Default {
    fn layout(&mut self, io: &mut impl Codec) -> Result;
}
