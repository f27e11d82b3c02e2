//! What outlives a frame: textures, models and terrain. Preparing and drawing a frame only read them.

pub(crate) mod grid;
mod ground_look;
mod ground_map;
mod ground_uniforms;
mod land;
pub(crate) mod models;
mod terrain;
pub(crate) mod terrain_mesh;
mod textures;

pub use ground_look::{GroundLook, HazardLook, Inlay};
pub use ground_map::{GroundMap, GroundTexel};
pub use land::{Glaze, LandMesh, LandPart, LandVertex};
use models::Models;
pub use models::{ModelId, Spawn, undrawn_parts};
pub use terrain::{Deck, Terrain, TerrainPoint};
use terrain_mesh::TerrainMesh;
pub use textures::TextureId;
use textures::Textures;

use crate::gpu::Gpu;

pub(crate) struct Resources {
    pub textures: Textures,
    pub models: Models,
    pub terrain: TerrainMesh,
}

impl Resources {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self { textures: Textures::default(), models: Models::new(gpu), terrain: TerrainMesh::new() }
    }
}
