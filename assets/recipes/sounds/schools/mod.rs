//! The casts, hits and blasts of the spells. Each school has a family of sounds.

mod blood;
mod fire;
mod frost;
mod light;
mod steel;
mod stone;
mod storm;
mod thorn;
mod tide;
mod time;
mod void;
mod wind;

use super::Sound;

pub(super) struct School {
    pub bright: &'static [Sound],
    /// These lose little without their top octave, and are kept at half the rate so that the crate stays small.
    pub dull: &'static [Sound],
}

pub(super) const SCHOOLS: &[School] = &[
    fire::SOUNDS,
    frost::SOUNDS,
    storm::SOUNDS,
    stone::SOUNDS,
    wind::SOUNDS,
    tide::SOUNDS,
    thorn::SOUNDS,
    blood::SOUNDS,
    void::SOUNDS,
    light::SOUNDS,
    steel::SOUNDS,
    time::SOUNDS,
];
