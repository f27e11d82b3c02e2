//! The [`World`](world::World) and its parts: plain data, and the questions that can be asked of it.

pub(crate) mod arena;
pub(crate) mod body;
pub(crate) mod caches;
pub(crate) mod cloning;
pub(crate) mod contest;
pub(crate) mod death;
pub(crate) mod draft;
pub(crate) mod fixture;
pub(crate) mod floor;
pub(crate) mod hit;
pub(crate) mod kit;
pub(crate) mod missile;
pub(crate) mod mode;
pub(crate) mod phase;
pub(crate) mod pickup;
pub(crate) mod pillar;
pub(crate) mod prices;
pub(crate) mod queries;
pub(crate) mod ranking;
pub(crate) mod save;
pub(crate) mod score;
pub(crate) mod siege;
pub(crate) mod validate;
pub(crate) mod warlock;
pub(crate) mod world;
