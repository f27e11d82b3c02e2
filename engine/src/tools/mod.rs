//! The commands that are not the game: the model tools, benchmarks and bot matches.

pub(crate) mod args;
pub(crate) mod balance;
pub(crate) mod bench;
pub(crate) mod bot_match;
pub(crate) mod model_convert;
pub(crate) mod model_info;
pub(crate) mod model_render;
mod output;
pub(crate) mod rules;
pub(crate) mod sim;
pub(crate) mod viewer;
