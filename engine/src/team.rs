//! What tells the seats apart. Colour never stands alone: each has an emblem too.

use cinderlock_game::MAX_SEATS;
use glam::Vec3;

pub(crate) struct Team {
    pub name: &'static str,
    pub rgb: [u8; 3],
    pub emblem: Emblem,
}

/// A star, or a polygon if its waist is 1.
#[derive(Clone, Copy)]
pub(crate) struct Emblem {
    pub points: u8,
    /// How far the outline is pulled in between the points.
    pub waist: f32,
    /// Clockwise, from a point straight up.
    pub turn_deg: f32,
}

const fn team(name: &'static str, hex: u32, points: u8, waist: f32, turn_deg: f32) -> Team {
    let [_, red, green, blue] = hex.to_be_bytes();
    Team { name, rgb: [red, green, blue], emblem: Emblem { points, waist, turn_deg } }
}

pub(crate) const TEAMS: [Team; MAX_SEATS] = [
    team("Red", 0xf02a2a, 3, 1.0, 0.0),
    team("Blue", 0x2f6bff, 12, 1.0, 0.0),
    team("Green", 0x35d23c, 4, 1.0, 45.0),
    team("Yellow", 0xffe12b, 5, 0.58, 0.0),
    team("Purple", 0xa845ff, 4, 1.0, 0.0),
    team("Teal", 0x19e0c8, 4, 0.45, 0.0),
    team("Orange", 0xff8a1c, 3, 1.0, 180.0),
    team("Pink", 0xff74c4, 6, 0.64, 0.0),
    team("White", 0xf2f2f2, 4, 0.45, 45.0),
    team("Sky", 0x8fd0ff, 5, 1.0, 0.0),
    team("Moss", 0x7f9a32, 3, 0.5, 0.0),
    team("Brown", 0xa9703f, 9, 0.68, 0.0),
];

impl Team {
    pub(crate) fn colour(&self) -> Vec3 {
        Vec3::from(self.rgb.map(f32::from)) / 255.0
    }
}
