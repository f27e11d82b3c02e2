//! Draws a [`Scene`] of handles and transforms into a texture that it is given.
//!
//! A frame has two halves. [`Renderer::prepare`] poses and sorts on the CPU; [`Renderer::encode`] uploads
//! one buffer for each kind of thing and records its passes, in the last of which the caller may draw its UI too.
//! Nothing is kept from one frame to the next but memory, and the particles and ribbons that models give off.
//!
//! GLES 3.0 is the floor, and it shapes several choices:
//!
//! - There are no storage buffers, and a 16 KiB uniform block would hold the bones of seven wizards.
//!   Palettes therefore go in a float texture, and everything else about an instance in vertex attributes.
//! - There is no base vertex, so a model's indices are 32 bits and count from its first geoset.
//! - A draw costs far more than a triangle. All instances of a layer go in one draw, a team-colour layer is
//!   merged with the layer over it, and splats are grouped by texture. Blended layers go back to front among
//!   actors of one model, and models go in the order of their farthest actors.
//! - Tiling GPUs pay for each pass and for each stored attachment. There is one pass, whose depth and
//!   samples are discarded. A render scale adds a second, and bloom five small ones more.
//!
//! Warcraft's art was made for blending on gamma-encoded values, so the target should not be an sRGB format.

mod frame;
mod gpu;
mod passes;
mod renderer;
mod resources;
mod scene;

pub use gpu::offscreen::Offscreen;
pub use gpu::texture::Wrap;
pub use renderer::{Options, Renderer, Stats};
pub use resources::models::undrawn_parts;
pub use resources::terrain::{Terrain, TerrainPoint};
pub use scene::camera::Camera;
pub use scene::{Actor, GroundLook, Light, Lighting, ModelId, Region, Scene, Splat, Sprite, TextureId};
