//! What to draw in one frame. The caller builds it anew each time.

pub(crate) mod camera;

use cinderlock_mdx::Moment;
use glam::{Affine3A, Vec2, Vec3, Vec4};

use crate::Camera;

/// A model that was given to the renderer that draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModelId(pub(crate) usize);

/// A texture that was given to the renderer that draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TextureId(pub(crate) usize);

/// Everything in a frame.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// Where it is seen from.
    pub camera: Camera,
    /// The clock that lava flows by, and that models' particles age by.
    pub seconds: f64,
    /// What shows where nothing is drawn.
    pub background: Vec3,
    /// How models and stone are lit.
    pub lighting: Lighting,
    /// How to paint the renderer's terrain, or `None` to leave it out.
    pub ground: Option<GroundLook>,
    /// In any order.
    pub actors: Vec<Actor>,
    /// Those of a texture that was added later lie on top; within a texture, later ones do.
    pub splats: Vec<Splat>,
    /// The premultiplied picture that all sprites are regions of.
    pub sprite_atlas: Option<TextureId>,
    /// Drawn in this order, over everything else that is no nearer.
    pub sprites: Vec<Sprite>,
    /// They light the ground and the models within the fog's grid.
    pub lights: Vec<Light>,
    /// Empty for no fog. Otherwise how much of each cell shows, row by row from the south-west.
    pub clearness: Vec<u8>,
}

impl Scene {
    /// The cells along each side of the fog's grid, which is centred on the origin.
    pub const FOG_SIDE: usize = 64;
    /// The width of one.
    pub const FOG_CELL: f32 = 64.0;

    /// An empty scene in neutral light.
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            seconds: 0.0,
            background: Vec3::ZERO,
            lighting: Lighting::default(),
            ground: None,
            actors: Vec::new(),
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

/// A pool of light.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// Where it is brightest.
    pub centre: Vec2,
    /// Where it ends.
    pub radius: f32,
    /// From 0 to 1.
    pub colour: Vec3,
}

impl Light {
    /// One that fades from `centre` to `radius`.
    pub fn new(centre: Vec2, radius: f32, colour: Vec3) -> Self {
        Self { centre, radius, colour }
    }
}

/// One sun, and ambient light that differs above and below.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lighting {
    /// The direction of the sun, of any length.
    pub to_sun: Vec3,
    /// The sun's colour.
    pub sun: Vec3,
    /// The light from above.
    pub sky: Vec3,
    /// The light from below.
    pub bounce: Vec3,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            to_sun: Vec3::new(0.5, -0.5, 0.8),
            sun: Vec3::splat(0.55),
            sky: Vec3::splat(0.65),
            bounce: Vec3::splat(0.45),
        }
    }
}

/// The two repeating textures of the ground. The ground shader says what their channels hold.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GroundLook {
    /// Tiles and rim.
    pub paving: TextureId,
    /// Cracks and clouds, for lava and wear.
    pub noise: TextureId,
}

impl GroundLook {
    /// Ground of these textures.
    pub fn new(paving: TextureId, noise: TextureId) -> Self {
        Self { paving, noise }
    }
}

/// One showing of a model.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Actor {
    /// What to show.
    pub model: ModelId,
    /// From the model's space to the world's.
    pub transform: Affine3A,
    /// Its pose.
    pub moment: Moment,
    /// What its replaceable textures 1 and 2 show.
    pub team_colour: Vec3,
    /// Multiplies its colours.
    pub tint: Vec3,
    /// Is added to its colours.
    pub flash: Vec3,
    /// 0 is the finest. If the model lacks this level, the nearest finer one is drawn.
    pub level_of_detail: u8,
    /// Tells it from other actors of its model from one frame to the next, and seeds its particles. Its particles
    /// and ribbons last while each frame has it; without one it has none.
    pub identity: Option<u64>,
}

impl Actor {
    /// `model` in its own colours, for a white team.
    pub fn new(model: ModelId, transform: Affine3A, moment: Moment) -> Self {
        Self {
            model,
            transform,
            moment,
            team_colour: Vec3::ONE,
            tint: Vec3::ONE,
            flash: Vec3::ZERO,
            level_of_detail: 0,
            identity: None,
        }
    }
}

/// The left, top, right and bottom of a part of a texture, from 0 to 1.
pub type Region = [f32; 4];

/// A premultiplied picture that lies on the terrain and on the lava: a shadow, a scorch mark, a ring.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Splat {
    /// Splats that share this share a draw.
    pub texture: TextureId,
    /// The part of the texture to show.
    pub region: Region,
    /// Where it lies.
    pub centre: Vec2,
    /// Half its width and height.
    pub reach: Vec2,
    /// Radians anticlockwise.
    pub rotation: f32,
    /// Premultiplied: with an alpha of 0 it adds light.
    pub colour: Vec4,
}

impl Splat {
    /// The whole of `texture`, upright and square.
    pub fn new(texture: TextureId, centre: Vec2, radius: f32, colour: Vec4) -> Self {
        Self { texture, region: [0.0, 0.0, 1.0, 1.0], centre, reach: Vec2::splat(radius), rotation: 0.0, colour }
    }
}

/// A region of the scene's atlas that faces the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// The part of the atlas to show.
    pub region: Region,
    /// Of its centre.
    pub position: Vec3,
    /// Half its width.
    pub radius: f32,
    /// Radians anticlockwise on screen. A streaked sprite ignores it.
    pub rotation: f32,
    /// Unless zero, the picture's right points this way and is drawn out this much further to each side.
    pub streak: Vec3,
    /// Premultiplied: with an alpha of 0 it adds light.
    pub colour: Vec4,
}

impl Sprite {
    /// An upright, square sprite.
    pub fn new(region: Region, position: Vec3, radius: f32, colour: Vec4) -> Self {
        Self { region, position, radius, rotation: 0.0, streak: Vec3::ZERO, colour }
    }
}
