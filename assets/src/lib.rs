//! Cinderlock's own models, textures and sounds, as ordinary files.
//!
//! The code in `recipes/` makes them, and what it makes is committed in `baked/` so that builds and starts
//! stay quick. After changing a recipe, run `cargo run -p cinderlock-assets --example bake`.

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The contents of the file called `name`, whatever its letter case.
pub fn file(name: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, bytes)| *bytes)
}

/// The names of all the files.
pub fn names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|(name, _)| *name)
}

/// A picture in `effects.png`, which is premultiplied and mostly white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// A bright point with a wide halo.
    Glow,
    /// An even disc with a soft edge, for shadows.
    Blob,
    /// A ragged puff of fire.
    Flame,
    /// A billow of smoke.
    Smoke,
    /// A streak with its head on the right and its tail on the left.
    Comet,
    /// A star of uneven rays.
    Flash,
    /// A ring that is sharp outside and fades inward.
    Shockwave,
    /// A blast mark.
    Scorch,
    /// A ring with a pointer on its right.
    Compass,
    /// An arrowhead that points right.
    Chevron,
    /// A soft line from left to right.
    Beam,
    /// A clear ball with a bright edge.
    Bubble,
    /// Two rings with marks between them.
    Runes,
    /// A crescent.
    Blade,
    /// Three arms that wind inward.
    Swirl,
    /// A long crystal that points left and right.
    Shard,
    /// A leaf that points right.
    Leaf,
    /// A sharp ring, faintly filled.
    Disc,
}

impl Effect {
    /// The atlas is a square of this many cells each way, filled row by row.
    pub const CELLS_ACROSS: u32 = 5;

    /// The picture's left, top, right and bottom in the atlas, from 0 to 1.
    pub fn region(self) -> [f32; 4] {
        let (column, row) = (self as u32 % Self::CELLS_ACROSS, self as u32 / Self::CELLS_ACROSS);
        [column, row, column + 1, row + 1].map(|edge| edge as f32 / Self::CELLS_ACROSS as f32)
    }
}
