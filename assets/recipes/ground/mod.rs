//! The textures of the ground. The renderer's `GroundLook` says what their channels hold.

pub(crate) mod hazards;
pub(crate) mod inlays;
pub(crate) mod pavings;
pub(crate) mod rock;
