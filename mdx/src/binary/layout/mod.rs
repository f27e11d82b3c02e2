//! Where each field of each record lies in the file.

mod nodes;
mod surfaces;

pub(super) use nodes::light_tracks;

use super::codec::{Codec, NAME_SIZE, PATH_SIZE, Record};
use crate::error::Result;
use crate::model::*;

pub(super) fn header(io: &mut impl Codec, model: &mut Model) -> Result {
    io.text(NAME_SIZE, &mut model.name)?;
    io.text(PATH_SIZE, &mut model.animation_file)?;
    io.value(&mut model.extent)?;
    io.value(&mut model.blend_time_ms)
}

impl Record for Sequence {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.text(NAME_SIZE, &mut self.name)?;
        io.value(&mut self.start)?;
        io.value(&mut self.end)?;
        io.value(&mut self.move_speed)?;
        io.value(&mut self.flags)?;
        io.value(&mut self.rarity)?;
        io.value(&mut self.sync_point)?;
        io.value(&mut self.extent)
    }
}

impl Record for CameraRecord {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        let Self { camera, extension } = self;
        let usual_variant = CameraExtension::usual_variant(io.version());
        io.variant_prefixed(extension.variant.unwrap_or(usual_variant), |io, variant| {
            extension.variant = (variant != usual_variant).then_some(variant);
            io.text(NAME_SIZE, &mut camera.name)?;
            io.value(&mut camera.position)?;
            io.value(&mut camera.field_of_view)?;
            io.value(&mut camera.far)?;
            io.value(&mut camera.near)?;
            if extension.has_variant_data() {
                io.value(&mut extension.variant_data)?;
            }
            io.value(&mut camera.target)?;
            io.tracks(|io| {
                io.track(b"KCTR", &mut camera.position_offset)?;
                io.track(b"KTTR", &mut camera.target_offset)?;
                io.track(b"KCRL", &mut camera.roll)?;
                io.track(b"KCVS", &mut extension.visibility)?;
                io.track(b"IDUF", &mut extension.focus_distance)?;
                io.track(b"ELAF", &mut extension.focal_length)?;
                io.track(b"PTSF", &mut extension.f_stop)
            })
        })
    }
}

impl Record for FaceEffect {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.text(NAME_SIZE, &mut self.name)?;
        io.text(PATH_SIZE, &mut self.path)
    }
}
