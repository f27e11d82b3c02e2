//! Where the copies of a thing go.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::kinds::tidy;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Symmetry {
    #[default]
    None,
    /// Left and right.
    Mirror,
    Two,
    Three,
    Four,
    Six,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 6] = [Self::None, Self::Mirror, Self::Two, Self::Three, Self::Four, Self::Six];

    pub(crate) fn name(self) -> &'static str {
        ["None", "Mirror", "2-fold", "3-fold", "4-fold", "6-fold"][self as usize]
    }

    /// How many copies there are, with the original, which is copy 0.
    pub(crate) fn count(self) -> usize {
        [1, 2, 2, 3, 4, 6][self as usize]
    }

    /// Where the `nth` copy has what the original has at `place`. Copies go anticlockwise.
    pub(crate) fn to_copy(self, nth: usize, place: Vec2) -> Vec2 {
        let turned = || Vec2::from_angle(TAU * nth as f32 / self.count() as f32).rotate(place);
        let moved = match self {
            _ if nth == 0 => return place,
            Self::Mirror => vec2(-place.x, place.y),
            // These turns leave endless digits, and a person is to read them.
            Self::Three | Self::Six if 2 * nth != self.count() => (turned() * 100.0).round() / 100.0,
            _ => turned(),
        };
        moved.map(tidy)
    }

    /// The other way about.
    pub(crate) fn to_original(self, nth: usize, place: Vec2) -> Vec2 {
        self.to_copy((self.count() - nth) % self.count(), place)
    }
}
