//! From snapshots to the renderer's scene. Nothing here feeds back into the rules.
//!
//! [`Presenter`] is the way in. It sees each tick for its events, and builds the scene anew for each frame.

mod actors;
mod camera;
mod effects;
mod feed;
mod interpolation;
mod presenter;
mod stage;

pub(crate) use actors::model_cache::{ModelCache, ModelKey};
pub(crate) use actors::warlock::WarlockActor;
pub(crate) use camera::{Framing, Orbit};
pub(crate) use effects::draw::shadow;
pub(crate) use effects::prewarm::prewarm;
pub(crate) use feed::{DamageNumber, KillFeedEntry};
pub(crate) use presenter::Presenter;
