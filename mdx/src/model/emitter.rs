//! Nodes that emit particles, models or ribbons. Their times are in seconds.

use glam::Vec3;

use super::material::FilterMode;
use super::node::Node;
use super::track::{Animated, Track};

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
    /// The blending, numbered differently from a layer's: blend, additive, modulate, modulate 2x, alpha key.
    pub filter_mode: u32,
    pub rows: u32,
    pub columns: u32,
    /// What a particle shows: 0 is a head, 1 a tail and 2 both.
    pub head_or_tail: u32,
    pub tail_length: f32,
    /// The fraction of a particle's life at which it starts to decay.
    pub middle_time: f32,
    /// A particle's colour at birth, at the middle time and at death.
    pub colours: [Vec3; 3],
    /// A particle's alpha at birth, at the middle time and at death.
    pub alphas: [u8; 3],
    /// A particle's radius at birth, at the middle time and at death.
    pub scales: [f32; 3],
    /// The first cell, last cell and number of repeats, for the head's life and decay and then the tail's.
    pub cells: [[u32; 3]; 4],
    pub texture: Option<u32>,
    /// Unless this is 0, each key of `rate` is a burst of that many particles.
    pub squirt: u32,
    pub priority_plane: i32,
    pub replaceable_id: u32,
    pub visibility: Option<Track<f32>>,
}

impl ParticleEmitter {
    /// The node flag for an emitter whose particles are drawn farthest first.
    pub const SORTED: u32 = 0x1_0000;
    /// The node flag for an emitter whose particles show through fog.
    pub const UNFOGGED: u32 = 0x4_0000;
    /// The node flag for an emitter that emits only within its YZ plane.
    pub const LINE: u32 = 0x2_0000;
    /// The node flag for an emitter whose particles follow it.
    pub const MODEL_SPACE: u32 = 0x8_0000;
    /// The node flag for an emitter whose particles' heads lie flat.
    pub const XY_QUAD: u32 = 0x10_0000;

    /// The layer filter mode that blends as this emitter does.
    pub fn blending(&self) -> FilterMode {
        match self.filter_mode {
            1 => FilterMode::Additive,
            2 => FilterMode::Modulate,
            3 => FilterMode::Modulate2x,
            4 => FilterMode::Transparent,
            _ => FilterMode::Blend,
        }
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

/// An emitter that leaves a textured strip behind its node.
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
