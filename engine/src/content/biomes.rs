//! Each stage's and hall's own stone, light and scenery.

use glam::{Vec3, vec3};

pub(crate) struct Theme {
    stage: &'static str,
    pub paving: &'static str,
    /// The models that stand in the lava: in a ring near the shore, and scattered further out.
    pub near: &'static str,
    pub far: &'static str,
    /// Multiplies the colour of its pillars and walls.
    pub stone: Vec3,
    pub sky: Vec3,
    pub has_inlay: bool,
    pub has_braziers: bool,
}

const MARBLE: Theme = Theme {
    stage: "marble-square",
    paving: "paving-marble.png",
    near: "column",
    far: "crag",
    stone: Vec3::ONE,
    sky: vec3(0.56, 0.58, 0.68),
    has_inlay: true,
    has_braziers: true,
};
const WILD: Theme = Theme { has_inlay: false, has_braziers: false, ..MARBLE };

pub(crate) static THEMES: [Theme; 8] = [
    MARBLE,
    Theme {
        stage: "caldera",
        paving: "paving-basalt.png",
        near: "crag",
        stone: vec3(0.8, 0.68, 0.62),
        sky: vec3(0.66, 0.58, 0.58),
        ..WILD
    },
    Theme {
        stage: "rings",
        paving: "paving-sandstone.png",
        near: "obelisk",
        stone: vec3(1.3, 1.1, 0.75),
        sky: vec3(0.58, 0.57, 0.62),
        ..MARBLE
    },
    Theme {
        stage: "pit",
        paving: "paving-bronze.png",
        near: "rib",
        stone: vec3(0.75, 0.95, 0.92),
        sky: vec3(0.58, 0.64, 0.68),
        has_braziers: true,
        ..WILD
    },
    Theme {
        stage: "archipelago",
        paving: "paving-mossy.png",
        near: "crystal",
        far: "crystal",
        stone: vec3(0.9, 1.05, 0.85),
        sky: vec3(0.55, 0.62, 0.64),
        ..WILD
    },
    Theme {
        stage: "gatehouse",
        paving: "paving-flagstone.png",
        stone: vec3(1.2, 1.1, 0.9),
        has_inlay: false,
        ..MARBLE
    },
    Theme {
        stage: "warren",
        paving: "paving-warren.png",
        near: "rib",
        far: "crystal",
        stone: vec3(0.68, 0.88, 0.66),
        ..WILD
    },
    Theme {
        stage: "throne",
        paving: "paving-throne.png",
        near: "obelisk",
        stone: vec3(0.95, 0.5, 0.42),
        sky: vec3(0.66, 0.6, 0.64),
        has_inlay: false,
        ..MARBLE
    },
];

/// A stage that begins with a built-in one's name has its theme, and any other gets one by its letters.
pub(crate) fn index_for(stage: &str) -> usize {
    let by_chance = stage.bytes().map(usize::from).sum::<usize>() % THEMES.len();
    THEMES.iter().position(|theme| stage.starts_with(theme.stage)).unwrap_or(by_chance)
}
