//! The commands that are not the game: the tools for models and packs, benchmarks and bot matches.

pub(crate) mod args;
pub(crate) mod balance;
pub(crate) mod bench;
pub(crate) mod bot_guest;
pub(crate) mod bot_match;
pub(crate) mod list;
pub(crate) mod model_convert;
pub(crate) mod model_extract;
pub(crate) mod model_info;
pub(crate) mod model_render;
mod output;
pub(crate) mod pack;
pub(crate) mod rules;
mod sheet;
pub(crate) mod sim;
mod studio;
pub(crate) mod viewer;
