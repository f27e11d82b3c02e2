//! Measures models: what is in them, and where they show. Their stored extents are not to be trusted.

use cinderlock_mdx::{Emissions, Emitter, FilterMode, Geoset, Model, Moment, Pose, Rig, Texture};
use glam::{Affine3A, Mat3A, Vec3};

/// A sequence's outline is taken at this many moments.
const OUTLINE_MOMENTS: u32 = 8;
const MIN_EMITTER_RUN_MS: u32 = 2000;
const MAX_EMITTER_RUN_MS: u32 = 10_000;
const EMITTER_STEPS: u32 = 48;
/// A particle that is fainter than this is not worth framing.
const MIN_PARTICLE_ALPHA: f32 = 0.1;
// Along each axis, the particles outside these quantiles are strays.
const LOW_STRAY_QUANTILE: f32 = 0.02;
const HIGH_STRAY_QUANTILE: f32 = 0.98;

/// How many of each part the file has, under the names that `model info` prints.
pub(crate) fn counts(model: &Model) -> [(&'static str, usize); 11] {
    [
        ("geosets", model.geosets.len()),
        ("vertices", vertex_count(model)),
        ("triangles", model.geosets.iter().map(|geoset| geoset.indices.len() / 3).sum()),
        ("bones", model.bones.len()),
        ("helpers", model.helpers.len()),
        ("attachments", model.attachments.len()),
        ("materials", model.materials.len()),
        ("textures", model.textures.len()),
        ("particle_emitters2", model.particle_emitters.len()),
        ("ribbons", model.ribbons.len()),
        ("global_sequences", model.global_sequences.len()),
    ]
}

pub(super) fn vertex_count(model: &Model) -> usize {
    model.geosets.iter().map(|geoset| geoset.positions.len()).sum()
}

/// What to call a texture: its path, or what replaces it.
pub(crate) fn texture_name(texture: &Texture) -> String {
    match (texture.file(), texture.replaceable_id) {
        (Some(path), _) => path.into(),
        (None, Texture::TEAM_COLOUR) => "team colour".into(),
        (None, Texture::TEAM_GLOW) => "team glow".into(),
        (None, 0) => "no name".into(),
        (None, id) => format!("replaceable {id}"),
    }
}

/// The length of a sequence. The rest pose, which is `None`, has none.
pub(crate) fn duration_ms(model: &Model, sequence: Option<usize>) -> u32 {
    sequence.map_or(0, |index| model.sequences[index].duration_ms())
}

/// The time of the `nth` of `count` moments that are spread from a sequence's first millisecond to its last.
pub(crate) fn spread_time_ms(duration_ms: u32, nth: u32, count: u32) -> u32 {
    (u64::from(duration_ms.saturating_sub(1)) * u64::from(nth) / u64::from(count - 1)) as u32
}

/// Tells an effect from a unit, by its having no walk.
pub(crate) fn is_effect(model: &Model) -> bool {
    model.find_sequence("walk").is_none()
}

pub(super) fn is_glow(mode: FilterMode) -> bool {
    matches!(mode, FilterMode::Additive | FilterMode::AddAlpha)
}

/// The geosets of the finest level of detail, with their indices.
pub(super) fn finest_geosets(model: &Model) -> impl Iterator<Item = (usize, &Geoset)> {
    let finest = model.levels_of_detail().first().copied().unwrap_or(0);
    model.geosets.iter().enumerate().filter(move |(_, geoset)| geoset.level_of_detail <= finest)
}

/// The geosets of the finest level that show at `moment`: the solid ones or, if there are none, those that glow.
pub(super) fn body_geosets(model: &Model, rig: &Rig, moment: &Moment) -> Vec<usize> {
    let mut solid = Vec::new();
    let mut glowing = Vec::new();
    for (index, geoset) in finest_geosets(model).filter(|&(index, _)| rig.tint(index, moment).w > 0.0) {
        match first_visible_filter(model, rig, geoset.material as usize, moment) {
            Some(mode) if is_glow(mode) => glowing.push(index),
            Some(_) => solid.push(index),
            None => {}
        }
    }
    if solid.is_empty() { glowing } else { solid }
}

fn first_visible_filter(model: &Model, rig: &Rig, material: usize, moment: &Moment) -> Option<FilterMode> {
    let layers = &model.materials.get(material)?.layers;
    let is_visible = |&layer: &usize| rig.layer(material, layer, moment).is_some_and(|state| state.alpha > 0.0);
    (0..layers.len()).find(is_visible).map(|layer| layers[layer].filter_mode)
}

/// The vertices of `geosets` at `moment`, in the same order at every moment.
pub(super) fn posed_vertices(model: &Model, rig: &Rig, geosets: &[usize], moment: &Moment) -> Vec<Vec3> {
    let mut pose = Pose::default();
    rig.pose(moment, &mut pose);
    geosets.iter().flat_map(|&index| rig.skins()[index].vertices(&model.geosets[index], &pose)).collect()
}

/// The vertices of the geosets that make the body at `moment`.
pub(super) fn body_vertices(model: &Model, rig: &Rig, moment: &Moment) -> Vec<Vec3> {
    posed_vertices(model, rig, &body_geosets(model, rig, moment), moment)
}

/// The value that `share` of the finite `values` lie below.
pub(super) fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<f32> = values.filter(|value| value.is_finite()).collect();
    let last = values.len().checked_sub(1)?;
    let (_, value, _) = values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp);
    Some(*value)
}

pub(super) fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    quantile(values, 0.5)
}

/// The points that a picture of `sequence` should hold, from its start to its end. A unit's particles may stray.
pub(crate) fn outline(model: &Model, rig: &Rig, sequence: Option<usize>) -> Vec<Vec3> {
    let duration = duration_ms(model, sequence);
    let mut points = Vec::new();
    for nth in 0..OUTLINE_MOMENTS {
        let moment = Moment::new(sequence, spread_time_ms(duration, nth, OUTLINE_MOMENTS));
        points.extend(body_vertices(model, rig, &moment));
    }
    if points.is_empty() || is_effect(model) {
        let run_ms = duration.clamp(MIN_EMITTER_RUN_MS, MAX_EMITTER_RUN_MS);
        points.extend(without_strays(emitted_corners(model, rig, sequence, run_ms)));
    }
    points.retain(|point| point.is_finite());
    points
}

/// The corners of the particles and ribbons that show in the first `run_ms` of a sequence.
fn emitted_corners(model: &Model, rig: &Rig, sequence: Option<usize>, run_ms: u32) -> Vec<Vec3> {
    let particles = (0..model.particle_emitters.len()).map(Emitter::Particles);
    let emitters = particles.chain((0..model.ribbons.len()).map(Emitter::Ribbon));
    let step_ms = run_ms / EMITTER_STEPS;
    let mut pose = Pose::default();
    let mut emissions = Emissions::new(0);
    let mut corners = Vec::new();
    for step in 0..EMITTER_STEPS {
        let moment = Moment::new(sequence, step * step_ms);
        rig.pose(&moment, &mut pose);
        rig.emit(&moment, &pose, &Affine3A::IDENTITY, step_ms as f32 / 1000.0, &mut emissions);
        for emitter in emitters.clone() {
            rig.quads(&emissions, emitter, &Mat3A::IDENTITY, |quad| {
                if quad.colour.w > MIN_PARTICLE_ALPHA {
                    corners.extend(quad.corners);
                }
            });
        }
    }
    corners
}

/// Brings the strays among `points` in to the rest.
pub(super) fn without_strays(mut points: Vec<Vec3>) -> Vec<Vec3> {
    let corner_at = |share| {
        let along = |axis: usize| quantile(points.iter().map(|point| point[axis]), share).unwrap_or(0.0);
        Vec3::from_array(std::array::from_fn(along))
    };
    let min = corner_at(LOW_STRAY_QUANTILE);
    let max = corner_at(HIGH_STRAY_QUANTILE);
    points.retain(|point| point.is_finite());
    for point in &mut points {
        *point = point.max(min).min(max);
    }
    points
}
