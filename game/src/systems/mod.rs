//! What changes a world. Each module is one mechanic, and none knows which mode it runs in.

pub(crate) mod call_outs;
pub(crate) mod casting;
pub(crate) mod damage;
pub(crate) mod deaths;
pub(crate) mod draft;
pub(crate) mod fixtures;
pub(crate) mod health;
pub(crate) mod knockback;
pub(crate) mod lava;
pub(crate) mod pickups;
pub(crate) mod pillars;
pub(crate) mod seating;
pub(crate) mod shop;
pub(crate) mod siege;
pub(crate) mod sliding;
pub(crate) mod spawning;
pub(crate) mod spells;
pub(crate) mod stage;
pub(crate) mod statuses;
pub(crate) mod walking;
