//! What each breed of foe looks like.

use cinderlock_game::Breed;
use glam::Vec3;

use crate::util::rgb;

pub(crate) struct Beast {
    pub breed: Breed,
    /// Of its model and its sounds.
    pub name: &'static str,
    /// For a foe of the breed's usual girth, whose radius is the next.
    pub scale: f32,
    pub usual_radius: f32,
    /// Of its blood and its attacks.
    colour: u32,
}

const fn beast(breed: Breed, name: &'static str, scale: f32, usual_radius: f32, colour: u32) -> Beast {
    Beast { breed, name, scale, usual_radius, colour }
}

pub(crate) static BEASTS: [Beast; 7] = [
    beast(Breed::Scuttler, "scuttler", 0.72, 27.0, 0xff8c30),
    beast(Breed::Spitter, "spitter", 0.92, 27.0, 0x9cf030),
    beast(Breed::Brute, "brute", 1.15, 27.0, 0x70a8f0),
    beast(Breed::Bomber, "bomber", 0.8, 27.0, 0xff7018),
    beast(Breed::Colossus, "colossus", 2.6, 91.0, 0xff6a14),
    beast(Breed::Broodmother, "broodmother", 2.7, 91.0, 0x88f040),
    beast(Breed::Tyrant, "tyrant", 2.7, 91.0, 0xff3c20),
];

/// Its place in [`BEASTS`].
pub(crate) fn index(breed: Breed) -> usize {
    BEASTS.iter().position(|beast| beast.breed == breed).unwrap_or_default()
}

pub(crate) fn foe_colour(breed: Breed) -> Vec3 {
    rgb(BEASTS[index(breed)].colour)
}
