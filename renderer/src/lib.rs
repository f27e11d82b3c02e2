//! Draws a [`Scene`] of handles and transforms into a texture that it is given.
//!
//! A frame has two halves. [`Renderer::prepare`] culls the scene, animates it and queues it in batches, on the CPU alone
//! and, for a crowd, on all its cores.
//! [`Renderer::encode`] uploads one buffer for each kind of thing and records a fixed list of passes, in the last of
//! which the caller may draw its UI too. Nothing of a scene is kept from one frame to the next but memory, and the
//! particles, ribbons and other models that models give off.
//!
//! The source is in layers, and each imports only from those before it:
//!
//! | Layer | Job |
//! |---|---|
//! | `gpu` | The device, and thin helpers for buffers, textures and pipelines |
//! | `resources` | What outlives a frame: textures, models and terrain |
//! | `scene` | The caller's description of one frame |
//! | `frame` | Turns a scene into sorted batches and the contents of buffers |
//! | `passes` | Records the commands that draw a frame, with a module for each thing that is drawn |
//! | `inset` | What a second picture, of another scene, does not share with the first |
//! | `renderer` | The public face, and the list of passes |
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
//!   samples are discarded. A render scale adds a second, bloom five small ones more, and lighting
//!   by the pixel two of depth alone: the sun's, for shadows, and the camera's, for soft particles.
//!
//! Warcraft's art was made for blending on gamma-encoded values, so the target should not be an sRGB format.

mod frame;
mod gpu;
mod inset;
mod passes;
mod renderer;
mod resources;
mod scene;

pub use gpu::{Offscreen, Options, Stats, Wrap};
pub use inset::InsetId;
pub use renderer::Renderer;
pub use resources::{
    Deck, Glaze, GroundLook, GroundMap, GroundTexel, HazardLook, Inlay, LandMesh, LandPart, LandVertex,
};
pub use resources::{ModelId, Spawn, Terrain, TerrainPoint, TextureId, undrawn_parts};
pub use scene::{Actor, Camera, Grade, Light, Lighting, Region, Scene, Splat, Sprite};
