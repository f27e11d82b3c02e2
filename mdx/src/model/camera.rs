//! Cameras, and what newer files add to them.

use glam::Vec3;

use super::track::Track;
use super::version;

/// A view of the model, such as the one for its portrait.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Camera {
    pub name: String,
    pub position: Vec3,
    pub field_of_view: f32,
    pub far: f32,
    pub near: f32,
    pub target: Vec3,
    pub position_offset: Option<Track<Vec3>>,
    pub target_offset: Option<Track<Vec3>>,
    pub roll: Option<Track<f32>>,
}

/// What a camera may have beyond the fields of [`Camera`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CameraExtension {
    /// The top byte of the record's size, unless it is the usual one: 3 from version 1300, and 0 before.
    pub variant: Option<u8>,
    /// The bytes, of unknown meaning, that variants 1 and 2 have before the target.
    pub variant_data: [u8; 12],
    pub visibility: Option<Track<f32>>,
    /// The distance that is sharp, for depth of field.
    pub focus_distance: Option<Track<f32>>,
    pub focal_length: Option<Track<f32>>,
    pub f_stop: Option<Track<f32>>,
}

impl CameraExtension {
    pub(crate) fn usual_variant(version: u32) -> u8 {
        if version >= version::SHADOW_CASTING { 3 } else { 0 }
    }

    pub(crate) fn has_variant_data(&self) -> bool {
        matches!(self.variant, Some(1 | 2))
    }
}

/// A camera and its extension, which a file holds as one record.
#[derive(Default)]
pub(crate) struct CameraRecord {
    pub camera: Camera,
    pub extension: CameraExtension,
}
