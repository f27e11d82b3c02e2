//! The hierarchy: the part that all nodes share, and the kinds that add little to it.

use glam::{Quat, Vec3};

use super::track::{Animated, Track};

/// A joint of the hierarchy. On its own it is a helper.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub name: String,
    /// The object id. All kinds of node share one range of ids, which also index the model's pivots.
    pub id: Option<u32>,
    pub parent: Option<u32>,
    pub flags: u32,
    pub translation: Option<Track<Vec3>>,
    pub rotation: Option<Track<Quat>>,
    pub scale: Option<Track<Vec3>>,
}

impl Node {
    pub const DONT_INHERIT_TRANSLATION: u32 = 0x1;
    /// Some readers swap this flag with `DONT_INHERIT_SCALE`; most do not.
    pub const DONT_INHERIT_ROTATION: u32 = 0x2;
    pub const DONT_INHERIT_SCALE: u32 = 0x4;
    pub const BILLBOARD: u32 = 0x8;
    pub const BILLBOARD_LOCK_X: u32 = 0x10;
    pub const BILLBOARD_LOCK_Y: u32 = 0x20;
    pub const BILLBOARD_LOCK_Z: u32 = 0x40;
    /// The node moves with the viewer, as a sky does.
    pub const CAMERA_ANCHORED: u32 = 0x80;
    pub const BONE: u32 = 0x100;
    pub const ATTACHMENT: u32 = 0x800;
    pub const EMITTER: u32 = 0x1000;
}

/// A node that moves vertices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bone {
    pub node: Node,
    pub geoset: Option<u32>,
    pub geoset_animation: Option<u32>,
}

/// A named place for effects and held things, such as `Hand Left Ref`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attachment {
    pub node: Node,
    pub path: String,
    pub attachment_id: u32,
    pub visibility: Option<Track<f32>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Light {
    pub node: Node,
    /// The kind of light: 0 is omnidirectional, 1 directional and 2 ambient.
    pub kind: u32,
    pub attenuation_start: Animated<f32>,
    pub attenuation_end: Animated<f32>,
    pub colour: Animated<Vec3>,
    pub intensity: Animated<f32>,
    pub ambient_colour: Animated<Vec3>,
    pub ambient_intensity: Animated<f32>,
    /// The darkness of the light's shadows, from version 1200.
    pub shadow_intensity: f32,
    /// Unless this is 0 the light casts shadows, from version 1300.
    pub shadow_casting: u32,
    /// The distance at which its shadows start, from version 1300.
    pub shadow_start: Animated<f32>,
    /// The distance at which its shadows end, from version 1300.
    pub shadow_end: Animated<f32>,
    /// How it fades with the square of the distance, from version 1600.
    pub quadratic_falloff: Animated<f32>,
    /// How it fades with the distance, from version 1600.
    pub linear_falloff: Animated<f32>,
    /// The third coefficient of its fading, from version 1600.
    pub damping: Animated<f32>,
    pub visibility: Option<Track<f32>>,
}

impl Light {
    // What a light that states no falloff has.
    pub(crate) const USUAL_QUADRATIC_FALLOFF: f32 = 0.0005;
    pub(crate) const USUAL_DAMPING: f32 = 0.00001;
}

/// The times at which a sound or a splat is triggered; the node's name says which.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EventObject {
    pub node: Node,
    pub global_sequence: Option<u32>,
    pub times: Vec<i32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CollisionShape {
    pub node: Node,
    /// The kind of shape: 0 is a box, 1 a plane, 2 a sphere and 3 a cylinder.
    pub shape: u32,
    /// The points that place the shape. A sphere uses only the first.
    pub points: [Vec3; 2],
    /// The radius of a sphere or a cylinder.
    pub radius: f32,
}

impl CollisionShape {
    const SPHERE: u32 = 2;
    const CYLINDER: u32 = 3;

    pub(crate) fn point_count(&self) -> usize {
        if self.shape == Self::SPHERE { 1 } else { 2 }
    }

    pub(crate) fn has_radius(&self) -> bool {
        matches!(self.shape, Self::SPHERE | Self::CYLINDER)
    }
}
