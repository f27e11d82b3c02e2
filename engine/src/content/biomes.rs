//! The stone, light and scenery of each stage and hall.

use glam::{Vec3, vec3};

pub(crate) struct Biome {
    /// The name of the built-in stage that has it.
    stage: &'static str,
    /// The texture of the floor.
    pub paving: &'static str,
    /// The model that stands in the lava in a ring near the shore.
    pub near_prop: &'static str,
    /// The model that is scattered in the lava further out.
    pub far_prop: &'static str,
    /// Multiplies the colour of its pillars and walls.
    pub stone_tint: Vec3,
    pub sky_light: Vec3,
    pub has_inlay: bool,
    pub has_braziers: bool,
}

const MARBLE: Biome = Biome {
    stage: "marble-square",
    paving: "paving-marble.png",
    near_prop: "column",
    far_prop: "crag",
    stone_tint: Vec3::ONE,
    sky_light: vec3(0.56, 0.58, 0.68),
    has_inlay: true,
    has_braziers: true,
};
const WILD: Biome = Biome { has_inlay: false, has_braziers: false, ..MARBLE };

pub(crate) static BIOMES: [Biome; 8] = [
    MARBLE,
    Biome {
        stage: "caldera",
        paving: "paving-basalt.png",
        near_prop: "crag",
        stone_tint: vec3(0.8, 0.68, 0.62),
        sky_light: vec3(0.66, 0.58, 0.58),
        ..WILD
    },
    Biome {
        stage: "rings",
        paving: "paving-sandstone.png",
        near_prop: "obelisk",
        stone_tint: vec3(1.3, 1.1, 0.75),
        sky_light: vec3(0.58, 0.57, 0.62),
        ..MARBLE
    },
    Biome {
        stage: "pit",
        paving: "paving-bronze.png",
        near_prop: "rib",
        stone_tint: vec3(0.75, 0.95, 0.92),
        sky_light: vec3(0.58, 0.64, 0.68),
        has_braziers: true,
        ..WILD
    },
    Biome {
        stage: "archipelago",
        paving: "paving-mossy.png",
        near_prop: "crystal",
        far_prop: "crystal",
        stone_tint: vec3(0.9, 1.05, 0.85),
        sky_light: vec3(0.55, 0.62, 0.64),
        ..WILD
    },
    Biome {
        stage: "gatehouse",
        paving: "paving-flagstone.png",
        stone_tint: vec3(1.2, 1.1, 0.9),
        has_inlay: false,
        ..MARBLE
    },
    Biome {
        stage: "warren",
        paving: "paving-warren.png",
        near_prop: "rib",
        far_prop: "crystal",
        stone_tint: vec3(0.68, 0.88, 0.66),
        ..WILD
    },
    Biome {
        stage: "throne",
        paving: "paving-throne.png",
        near_prop: "obelisk",
        stone_tint: vec3(0.95, 0.5, 0.42),
        sky_light: vec3(0.66, 0.6, 0.64),
        has_inlay: false,
        ..MARBLE
    },
];

/// A stage whose name begins with a built-in one's has that one's biome, and any other gets one by its letters.
pub(crate) fn index_for(stage: &str) -> usize {
    let by_letters = stage.bytes().map(usize::from).sum::<usize>() % BIOMES.len();
    BIOMES.iter().position(|biome| stage.starts_with(biome.stage)).unwrap_or(by_letters)
}
