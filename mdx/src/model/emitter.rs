//! Nodes that give off particles, models or ribbons. Their times are seconds.

use glam::Vec3;

use super::{Animated, FilterMode, Node, Track};

/// The `PREM` chunk's emitter, whose particles are models.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModelEmitter {
    pub node: Node,
    pub rate: Animated<f32>,
    pub gravity: Animated<f32>,
    pub longitude: Animated<f32>,
    pub latitude: Animated<f32>,
    pub path: String,
    pub life: Animated<f32>,
    pub speed: Animated<f32>,
    pub visibility: Option<Track<f32>>,
}

/// The `PRE2` chunk's emitter, whose particles are textured quads.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ParticleEmitter {
    pub node: Node,
    pub speed: Animated<f32>,
    pub variation: Animated<f32>,
    pub latitude: Animated<f32>,
    pub gravity: Animated<f32>,
    pub life: f32,
    pub rate: Animated<f32>,
    pub length: Animated<f32>,
    pub width: Animated<f32>,
    /// Numbered differently from a layer's: blend, additive, modulate, modulate 2x, alpha key.
    pub filter_mode: u32,
    pub rows: u32,
    pub columns: u32,
    pub head_or_tail: u32,
    pub tail_length: f32,
    pub middle_time: f32,
    /// At birth, at the middle time and at death, like the next two.
    pub colours: [Vec3; 3],
    pub alphas: [u8; 3],
    pub scales: [f32; 3],
    /// First cell, last cell and repeats, for the head's life and decay and then the tail's.
    pub cells: [[u32; 3]; 4],
    pub texture: Option<u32>,
    pub squirt: u32,
    pub priority_plane: i32,
    pub replaceable_id: u32,
    pub visibility: Option<Track<f32>>,
}

impl ParticleEmitter {
    /// A flag of its node, like the next two: it sprays only within its YZ plane.
    pub const LINE: u32 = 0x2_0000;
    /// Its particles follow it.
    pub const MODEL_SPACE: u32 = 0x8_0000;
    /// Its heads lie flat.
    pub const XY_QUAD: u32 = 0x10_0000;

    /// Its filter mode as a layer's.
    pub fn blending(&self) -> FilterMode {
        use FilterMode::*;
        *[Blend, Additive, Modulate, Modulate2x, Transparent].get(self.filter_mode as usize).unwrap_or(&Blend)
    }
}

/// The `CORN` chunk's emitter, whose effect is an external PopcornFX file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PopcornEmitter {
    pub node: Node,
    pub life: Animated<f32>,
    pub rate: Animated<f32>,
    pub speed: Animated<f32>,
    pub colour: Animated<Vec3>,
    pub alpha: Animated<f32>,
    pub replaceable_id: u32,
    pub path: String,
    pub visibility_guide: String,
    pub visibility: Option<Track<f32>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ribbon {
    pub node: Node,
    pub height_above: Animated<f32>,
    pub height_below: Animated<f32>,
    pub alpha: Animated<f32>,
    pub colour: Animated<Vec3>,
    pub life: f32,
    pub texture_slot: Animated<u32>,
    pub rate: u32,
    pub rows: u32,
    pub columns: u32,
    pub material: Option<u32>,
    pub gravity: f32,
    pub visibility: Option<Track<f32>>,
}
