//! The kinds of game.

pub(crate) mod rounds;
pub(crate) mod sandbox;
