//! From snapshots to a scene. Nothing here feeds back into the rules.

mod actors;
mod camera;
mod effects;
mod interpolation;
mod presenter;
mod stage;

pub(crate) use actors::character_model::{Act, describe_in_play, scale_in_play};
pub(crate) use actors::model_cache::{ModelCache, ModelKey};
pub(crate) use actors::warlock::WarlockActor;
pub(crate) use camera::{Framing, Orbit};
pub(crate) use effects::particles::mark;
pub(crate) use effects::prewarm::prewarm;
pub(crate) use presenter::{DamageNumber, KillFeedEntry, Presenter};
