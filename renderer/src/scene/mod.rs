//! What to draw in one frame, as plain data. The caller builds it anew each time.

mod actor;
mod camera;
mod grade;
mod light;
mod quads;

pub use actor::Actor;
pub use camera::Camera;
use glam::Vec3;
pub use grade::Grade;
pub use light::{Light, Lighting};
pub use quads::{Region, Splat, Sprite};

use crate::resources::{GroundLook, TextureId};

/// Everything in a frame.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// Where the scene is seen from.
    pub camera: Camera,
    /// The clock that lava flows by, and that models' particles age by.
    pub seconds: f64,
    /// The colour that shows where nothing is drawn.
    pub background: Vec3,
    /// How models and stone are lit.
    pub lighting: Lighting,
    /// What is done to the finished picture.
    pub grade: Grade,
    /// The textures of the renderer's terrain, or `None` to leave the terrain out.
    pub ground: Option<GroundLook>,
    /// The models to show, in any order.
    pub actors: Vec<Actor>,
    /// An actor of scale 1 that is this far from the eye is drawn a level of detail coarser than it asks for, and
    /// another level coarser each time that the distance doubles. At first it is infinite.
    pub detail_distance: f32,
    /// The decals on the ground. Those of a texture that was added later lie on top; within a texture, later ones do.
    pub splats: Vec<Splat>,
    /// The premultiplied texture that all sprites are regions of.
    pub sprite_atlas: Option<TextureId>,
    /// The sprites, which are drawn in this order, over everything else that is no nearer.
    pub sprites: Vec<Sprite>,
    /// The lights, which shine on the ground and the models within the fog's grid.
    pub lights: Vec<Light>,
    /// How much of each cell of the fog's grid shows, row by row from the south-west. It is empty for no fog.
    pub clearness: Vec<u8>,
}

impl Scene {
    /// The number of cells along each side of the fog's grid, which is centred on the origin.
    pub const FOG_SIDE: usize = 64;
    /// The width of a cell of the fog's grid.
    pub const FOG_CELL: f32 = 64.0;

    /// An empty scene in neutral light.
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            seconds: 0.0,
            background: Vec3::ZERO,
            lighting: Lighting::default(),
            grade: Grade::default(),
            ground: None,
            actors: Vec::new(),
            detail_distance: f32::INFINITY,
            splats: Vec::new(),
            sprite_atlas: None,
            sprites: Vec::new(),
            lights: Vec::new(),
            clearness: Vec::new(),
        }
    }

    /// Removes actors, splats, sprites, lights and fog, and keeps their memory.
    pub fn clear(&mut self) {
        self.actors.clear();
        self.splats.clear();
        self.sprites.clear();
        self.lights.clear();
        self.clearness.clear();
    }
}
