//! What the recipes are made with.
//!
//! A model is a list of [`Piece`](piece::Piece)s: parametric surfaces, each with a rule for its bones and a
//! rule for its paint. [`assemble`] unwraps them into one atlas, paints it, and bakes light into it.

pub(crate) mod animate;
pub(crate) mod assemble;
mod atlas;
pub(crate) mod curves;
mod grid;
pub(crate) mod noise;
mod occlusion;
pub(crate) mod paint;
pub(crate) mod piece;
pub(crate) mod shapes;
pub(crate) mod skeleton;
pub(crate) mod stance;
pub(crate) mod synth;
pub(crate) mod tube;
