//! A model's place, pose and colours in one frame.

use cinderlock_mdx::Moment;
use glam::{Affine3A, Vec3};

use crate::resources::ModelId;

/// One instance of a model.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Actor {
    /// The model to show.
    pub model: ModelId,
    /// The transform from the model's space to the world's.
    pub transform: Affine3A,
    /// The time in the model's animations to pose it at.
    pub moment: Moment,
    /// The colour that the model's replaceable textures 1 and 2 show.
    pub team_colour: Vec3,
    /// The model's colours are multiplied by this.
    pub tint: Vec3,
    /// This is added to the model's colours.
    pub flash: Vec3,
    /// The level of detail to draw, of which 0 is the finest. If the model lacks it, the nearest finer one is drawn.
    pub level_of_detail: u8,
    /// A number that tells this actor from others of its model from one frame to the next, and seeds its particles.
    /// Its particles, ribbons and spawned models last while each frame has the actor. An actor with no identity has none.
    pub identity: Option<u64>,
    /// Whether only the particles and ribbons that it has already given off are left, to die out.
    pub is_spent: bool,
    /// How far it stands out from the ground, by a rim of light and a dark outline, from 0 to 1.
    pub emphasis: f32,
    /// Whether it is kept from hiding the scene: huge particles are left out, and no node follows the camera.
    pub is_confined: bool,
}

impl Actor {
    /// An actor of `model` in its own colours, for a white team.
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
            is_spent: false,
            emphasis: 0.0,
            is_confined: false,
        }
    }
}
