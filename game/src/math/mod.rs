//! Arithmetic that knows nothing of the game, and gives the same bits on every machine.

pub(crate) mod angle;
pub(crate) mod clock;
pub(crate) mod float;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod hash;
pub(crate) mod random;
pub(crate) mod wave;
