//! A model on the GPU, and how an actor becomes instances of its parts.

use std::collections::BTreeMap;

use cinderlock_mdx::{Emissions, Model, Moment, Pose, Rig};
use glam::{Affine2, Mat3A, Vec3, Vec4};

use crate::frame::palettes::{self, Palettes};
use crate::passes::models::{Instance, Quad};
use crate::resources::models::mesh::Mesh;
use crate::resources::models::primitive::{Geometry, Primitive, extend_runs};
use crate::resources::models::uv_mapping::UvMapping;
use crate::{Actor, ModelId};

/// A glow that stands in on a solid shape covers far more of it than of a card, and many of its faces add up.
const SOLID_GLOW: f32 = 0.3;

pub(crate) struct GpuModel {
    rig: Rig,
    pub mesh: Mesh,
    pub parts: Vec<Primitive>,
    pub geosets: Vec<GeosetState>,
    /// Those that its geosets have, in order.
    levels_of_detail: Vec<i32>,
    /// An attachment's index, and what it shows.
    pub attached: Vec<(usize, ModelId)>,
    /// By an actor's identity, with whether it has been seen in this frame.
    emissions: BTreeMap<u64, (Emissions, bool)>,
    /// Of actors that have gone, for those that come.
    spare_emissions: Vec<Emissions>,
}

pub(crate) struct GeosetState {
    level_of_detail: i32,
    pub shown: bool,
}

/// What all the actors of a frame share.
pub(crate) struct PoseScratch {
    pub palettes: Palettes,
    /// The directions toward the viewer, to the right and up.
    pub viewer: Mat3A,
    /// Since the last frame.
    pub seconds: f32,
    // These two are of the actor in hand.
    pose: Pose,
    palette_starts: Vec<Option<usize>>,
}

impl PoseScratch {
    pub(crate) fn new(palettes: Palettes) -> Self {
        Self { palettes, viewer: Mat3A::IDENTITY, seconds: 0.0, pose: Pose::default(), palette_starts: Vec::new() }
    }
}

impl GpuModel {
    pub(crate) fn new(model: &Model, rig: Rig, mesh: Mesh, parts: Vec<Primitive>) -> Self {
        let levels = model.geosets.iter().map(|geoset| geoset.level_of_detail);
        Self {
            geosets: levels.map(|level_of_detail| GeosetState { level_of_detail, shown: true }).collect(),
            levels_of_detail: model.levels_of_detail(),
            attached: Vec::new(),
            emissions: BTreeMap::new(),
            spare_emissions: Vec::with_capacity(16),
            rig,
            mesh,
            parts,
        }
    }

    /// Forgets the last frame's instances, and the particles of actors that were not in it.
    pub(crate) fn begin_frame(&mut self) {
        self.parts.iter_mut().for_each(Primitive::clear);
        let gone = self.emissions.extract_if(.., |_, (_, seen)| !std::mem::take(seen));
        self.spare_emissions.extend(gone.map(|(_, (emissions, _))| emissions));
    }

    pub(crate) fn add_actor(&mut self, actor: &Actor, scratch: &mut PoseScratch) {
        // With its scale taken out, the actor's rotation is undone by its transpose.
        let turned = actor.transform.matrix3.transpose() * scratch.viewer;
        let [toward, right, up] = [turned.x_axis, turned.y_axis, turned.z_axis].map(|axis| axis.normalize_or_zero());
        self.rig.pose_facing(&actor.moment, &Mat3A::from_cols(toward, right, up), &mut scratch.pose);
        self.add_geosets(actor, scratch);
        if let Some(identity) = actor.identity.filter(|_| self.rig.emits()) {
            self.add_emissions(actor, identity, scratch);
        }
    }

    /// What the actor that was last added has on its attachments.
    pub(crate) fn attached_actors(&self, actor: &Actor, scratch: &PoseScratch) -> impl Iterator<Item = Actor> {
        self.attached.iter().filter_map(move |&(index, model)| {
            let transform = actor.transform * self.rig.attachment(index, &actor.moment, &scratch.pose)?;
            let mut moment = Moment::new(Some(0), actor.moment.playing.elapsed_ms);
            moment.global_ms = actor.moment.global_ms;
            let identity = actor.identity.map(|identity| identity.rotate_left(16) ^ !(index as u64));
            Some(Actor { model, transform, moment, identity, ..*actor })
        })
    }

    fn add_geosets(&mut self, actor: &Actor, scratch: &mut PoseScratch) {
        let Self { rig, parts, geosets, levels_of_detail, .. } = self;
        let finer = levels_of_detail.iter().rfind(|&&level| level <= actor.level_of_detail.into());
        let level = finer.or(levels_of_detail.first()).copied();
        scratch.palette_starts.clear();
        scratch.palette_starts.resize(geosets.len(), None);
        let transform = palettes::rows(actor.transform);

        for Primitive { coat, material, geometry, runs, .. } in parts {
            let Geometry::Geoset { index, spot, instances, .. } = geometry else { continue };
            let GeosetState { level_of_detail, shown } = geosets[*index];
            if !shown || (level_of_detail >= 0 && Some(level_of_detail) != level) {
                continue;
            }
            let tint = rig.tint(*index, &actor.moment);
            let layer = material.and_then(|material| rig.layer(material, coat.layer, &actor.moment));
            let Some(layer) = layer.filter(|layer| layer.alpha > 0.0 && tint.w > 0.0) else { continue };
            // A hidden geoset uploads nothing, and the coats of a visible one share its palette.
            let start = &mut scratch.palette_starts[*index];
            *start = start.or_else(|| scratch.palettes.push(rig.skins()[*index].palette(&scratch.pose)));
            let Some(start) = *start else { continue };

            let paint = coat.paint(layer.texture);
            let mapping =
                if paint.is_soft_fallback { *spot } else { UvMapping { sphere: coat.sphere_mapped, uv: layer.uv } };
            let dimmed = paint.is_soft_fallback && mapping.sphere && coat.is_additive();
            let plain = tint.truncate() * actor.tint * if dimmed { SOLID_GLOW } else { 1.0 };
            let is_team_coloured = plain * actor.team_colour;
            instances.push(Instance {
                transform,
                colour: (if paint.is_team_coloured { is_team_coloured } else { plain })
                    .extend((tint.w * layer.alpha).min(1.0))
                    .to_array(),
                team: if coat.hd_maps.is_some() { actor.team_colour } else { is_team_coloured },
                emissive_gain: layer.emissive_gain,
                flash: actor.flash,
                palette_start: start as f32,
                uv_axes: mapping.uv.matrix2.to_cols_array(),
                uv_offset: mapping.uv.translation,
                shading: coat.shading,
                sphere_mapped: mapping.sphere.into(),
            });
            extend_runs(runs, &paint.picture, instances.len());
        }
    }

    fn add_emissions(&mut self, actor: &Actor, identity: u64, scratch: &PoseScratch) {
        let (emissions, seen) = self.emissions.entry(identity).or_insert_with(|| {
            let mut emissions = self.spare_emissions.pop().unwrap_or(Emissions::new(identity));
            emissions.restart(identity);
            (emissions, false)
        });
        *seen = true;
        self.rig.emit(&actor.moment, &scratch.pose, &actor.transform, scratch.seconds, emissions);

        for Primitive { coat, material, geometry, runs, .. } in &mut self.parts {
            let Geometry::Emitter { emitter, quads } = geometry else { continue };
            let (paint, alpha, scroll) =
                match material.and_then(|material| self.rig.layer(material, coat.layer, &actor.moment)) {
                    Some(layer) => (coat.paint(layer.texture), layer.alpha, layer.uv),
                    None => (&coat.paint, 1.0, Affine2::IDENTITY),
                };
            if alpha <= 0.0 {
                continue;
            }
            let tint = (if paint.is_team_coloured { actor.team_colour } else { Vec3::ONE }).extend(alpha);
            self.rig.quads(emissions, *emitter, &scratch.viewer, |quad| {
                let [corner, opposite] = quad.cell;
                let in_cell = |part| scroll.transform_point2(corner + (opposite - corner) * part);
                let region = if paint.is_soft_fallback { quad.part } else { quad.part.map(in_cell) };
                let colour = (quad.colour * tint).clamp(Vec4::ZERO, Vec4::ONE).to_array();
                quads.push(Quad { corners: quad.corners, region, colour });
            });
            extend_runs(runs, &paint.picture, quads.len());
        }
    }
}
