//! Where a layer of an effect goes, and how often it is repeated there.

use cinderlock_tables::{Count, Number};
use schemars::JsonSchema;
use serde::Deserialize;

use super::amount::Amount;

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Placement {
    /// How high above the ground it is. Without it, at the missile; or else a model is on the ground, and a picture at
    /// the height of a chest.
    pub height: Option<Amount>,
    /// How far ahead of its owner it is, or how far out in a ring.
    pub ahead: Amount,
    /// How far to the left of that it is.
    pub left: Amount,
    /// It is repeated this many times side by side, evenly from `left` to as far on the right.
    #[serde(with = "Count::<1, 16>")]
    pub row: u32,
    /// A picture is drawn out this far to each side: ahead, to the left and up.
    pub stretch: [Amount; 3],
    /// It is repeated this many times round its owner, each facing outward.
    #[serde(with = "Count::<1, 32>")]
    pub ring: u32,
    /// How fast it circles its owner, in radians a second.
    #[serde(with = "Number::<{ -100 }, 100>")]
    pub orbit: f32,
    /// How it is laid along the line from a missile's caster, or from the start of a beam or a blink.
    pub line: Line,
    /// The length of each piece of a line.
    #[serde(with = "Number::<10, 1000>")]
    pub spacing: f32,
}

impl Default for Placement {
    fn default() -> Self {
        Self {
            height: None,
            ahead: Amount::default(),
            left: Amount::default(),
            row: 1,
            stretch: Default::default(),
            ring: 1,
            orbit: 0.0,
            line: Line::None,
            spacing: 50.0,
        }
    }
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum Line {
    /// It is only at the line's end.
    None,
    /// One piece is drawn out from end to end.
    Straight,
    /// Pieces are drawn out between joints that lie a little off the line, as lightning's do.
    Jagged,
    /// It is repeated along the line.
    Chain,
}
