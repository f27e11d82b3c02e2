//! What each breed of foe looks like.

use cinderlock_game::Breed;
use glam::Vec3;

use crate::util::rgb;

pub(crate) struct FoeLook {
    pub breed: Breed,
    /// The name of its model and of its sound.
    pub name: &'static str,
    /// The scale of its model, for a foe of the usual radius.
    pub scale: f32,
    pub usual_radius: f32,
    /// The colour of its blood and its attacks.
    colour: u32,
}

const MINION_RADIUS: f32 = 27.0;
const BOSS_RADIUS: f32 = 91.0;

pub(crate) static FOE_LOOKS: [FoeLook; 7] = [
    FoeLook { breed: Breed::Scuttler, name: "scuttler", scale: 0.72, usual_radius: MINION_RADIUS, colour: 0xff8c30 },
    FoeLook { breed: Breed::Spitter, name: "spitter", scale: 0.92, usual_radius: MINION_RADIUS, colour: 0x9cf030 },
    FoeLook { breed: Breed::Brute, name: "brute", scale: 1.15, usual_radius: MINION_RADIUS, colour: 0x70a8f0 },
    FoeLook { breed: Breed::Bomber, name: "bomber", scale: 0.8, usual_radius: MINION_RADIUS, colour: 0xff7018 },
    FoeLook { breed: Breed::Colossus, name: "colossus", scale: 2.6, usual_radius: BOSS_RADIUS, colour: 0xff6a14 },
    FoeLook { breed: Breed::Broodmother, name: "broodmother", scale: 2.7, usual_radius: BOSS_RADIUS, colour: 0x88f040 },
    FoeLook { breed: Breed::Tyrant, name: "tyrant", scale: 2.7, usual_radius: BOSS_RADIUS, colour: 0xff3c20 },
];

/// The index of a breed in [`FOE_LOOKS`].
pub(crate) fn index(breed: Breed) -> usize {
    FOE_LOOKS.iter().position(|look| look.breed == breed).unwrap_or_default()
}

pub(crate) fn foe_look(breed: Breed) -> &'static FoeLook {
    &FOE_LOOKS[index(breed)]
}

pub(crate) fn foe_colour(breed: Breed) -> Vec3 {
    rgb(foe_look(breed).colour)
}
