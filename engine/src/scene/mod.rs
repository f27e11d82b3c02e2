//! From snapshots to the renderer's scene. Nothing here feeds back into the rules.
//!
//! [`Presenter`] is the way in. It sees each tick for its events, and builds the scene anew for each frame.

mod actors;
mod camera;
mod demo;
mod effects;
mod feed;
mod interpolation;
mod look_models;
mod podium;
mod portrait;
mod presenter;
mod previews;
mod stage;
#[cfg(test)]
mod tests;

pub(crate) use actors::character_model::LoadedCharacter;
pub(crate) use actors::model_cache::{ModelCache, ModelKey};
pub(crate) use actors::warlock::WarlockActor;
pub(crate) use camera::{Framing, Orbit, Vantage, own_camera};
pub(crate) use demo::{Crop, DemoScene, Subject};
pub(crate) use effects::draw::shadow;
pub(crate) use effects::prewarm::prewarm;
pub(crate) use feed::{DamageNumber, KillFeedEntry};
pub(crate) use podium::Stand;
pub(crate) use portrait::Portrait;
pub(crate) use presenter::Presenter;
pub(crate) use previews::{MAX_PREVIEWS, Preview};
