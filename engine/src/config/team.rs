//! What tells the seats apart. Colour never stands alone: each has an emblem too.

use cinderlock_game::MAX_SEATS;
use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::util::rgb;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Palette {
    #[default]
    Usual,
    /// Its colours differ in lightness and from blue to yellow, which nearly everyone sees.
    ColourBlind,
}

const USUAL: [(&str, u32); MAX_SEATS] = [
    ("Red", 0xf02a2a),
    ("Blue", 0x2f6bff),
    ("Green", 0x35d23c),
    ("Yellow", 0xffe12b),
    ("Purple", 0xa845ff),
    ("Teal", 0x19e0c8),
    ("Orange", 0xff8a1c),
    ("Pink", 0xff74c4),
    ("White", 0xf2f2f2),
    ("Sky", 0x8fd0ff),
    ("Moss", 0x7f9a32),
    ("Brown", 0xa9703f),
];

const COLOUR_BLIND: [(&str, u32); MAX_SEATS] = [
    ("Rust", 0xe05a00),
    ("Blue", 0x1f5cff),
    ("White", 0xffffff),
    ("Yellow", 0xfff02e),
    ("Sky", 0x6cc4ff),
    ("Wine", 0xa01858),
    ("Amber", 0xffae45),
    ("Pine", 0x14907c),
    ("Indigo", 0x5030b8),
    ("Mint", 0xb4f5b4),
    ("Rose", 0xd583b0),
    ("Umber", 0x7a4a10),
];

impl Palette {
    fn entries(self) -> &'static [(&'static str, u32); MAX_SEATS] {
        match self {
            Self::Usual => &USUAL,
            Self::ColourBlind => &COLOUR_BLIND,
        }
    }

    pub(crate) fn name(self, index: usize) -> &'static str {
        let (name, _) = self.entries()[index];
        name
    }

    pub(crate) fn colour(self, index: usize) -> Vec3 {
        let (_, hex) = self.entries()[index];
        rgb(hex)
    }
}

/// A star, or a polygon if its waist is 1.
#[derive(Clone, Copy)]
pub(crate) struct Emblem {
    pub name: &'static str,
    pub points: u8,
    /// How far the outline is pulled in between the points.
    pub waist: f32,
    /// How far it is turned clockwise from having a point straight up.
    pub turn_deg: f32,
}

const fn emblem(name: &'static str, points: u8, waist: f32, turn_deg: f32) -> Emblem {
    Emblem { name, points, waist, turn_deg }
}

pub(crate) const EMBLEMS: [Emblem; MAX_SEATS] = [
    emblem("Peak", 3, 1.0, 0.0),
    emblem("Orb", 12, 1.0, 0.0),
    emblem("Block", 4, 1.0, 45.0),
    emblem("Star", 5, 0.58, 0.0),
    emblem("Gem", 4, 1.0, 0.0),
    emblem("Spark", 4, 0.45, 0.0),
    emblem("Fang", 3, 1.0, 180.0),
    emblem("Bloom", 6, 0.64, 0.0),
    emblem("Cross", 4, 0.45, 45.0),
    emblem("Keep", 5, 1.0, 0.0),
    emblem("Thorn", 3, 0.5, 0.0),
    emblem("Sun", 9, 0.68, 0.0),
];

#[cfg(test)]
mod tests {
    use glam::Mat3;

    use super::*;

    /// Viénot's projections, for eyes without green and without red cones.
    const DICHROMATS: [[f32; 9]; 2] = [
        [0.293, 0.293, -0.022, 0.707, 0.707, 0.022, 0.0, 0.0, 1.0],
        [0.112, 0.112, 0.004, 0.888, 0.888, -0.004, 0.0, 0.0, 1.0],
    ];

    fn closest_pair(palette: Palette, seats: usize) -> f32 {
        let gaps = DICHROMATS.iter().map(Mat3::from_cols_array).flat_map(|eye| {
            let seen = move |index| (eye * palette.colour(index).powf(2.2)).max(Vec3::ZERO).powf(1.0 / 2.2);
            (0..seats).flat_map(move |a| (0..a).map(move |b| seen(a).distance(seen(b))))
        });
        gaps.fold(f32::MAX, f32::min)
    }

    #[test]
    fn the_colour_blind_palette_keeps_seats_further_apart_for_those_who_need_it() {
        for seats in [4, 8, MAX_SEATS] {
            let [usual, safe] = [Palette::Usual, Palette::ColourBlind].map(|palette| closest_pair(palette, seats));
            assert!(safe > 1.4 * usual, "{seats} seats: {safe} against {usual}");
        }
    }
}
