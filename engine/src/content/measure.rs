//! Measures models: what is in them, and where they show. Their stored extents are not to be trusted.

use cinderlock_mdx::{Emissions, Emitter, FilterMode, Model, Moment, Pose, Rig, Texture};
use glam::{Affine3A, Mat3A, Vec3};

/// How many moments of a sequence its outline is taken at.
const OUTLINE_MOMENTS: u32 = 8;
/// Emitters are watched for no longer than this, in this many steps.
const LONGEST_WATCH_MS: u32 = 10_000;
const WATCH_STEPS: u32 = 48;
/// What is fainter than this is not worth framing.
const FAINT: f32 = 0.1;

/// As stored.
pub(crate) fn counts(model: &Model) -> [(&'static str, usize); 11] {
    [
        ("geosets", model.geosets.len()),
        ("vertices", model.geosets.iter().map(|geoset| geoset.positions.len()).sum()),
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

pub(crate) fn texture_name(texture: &Texture) -> String {
    match (texture.file(), texture.replaceable_id) {
        (Some(path), _) => path.into(),
        (None, Texture::TEAM_COLOUR) => "team colour".into(),
        (None, Texture::TEAM_GLOW) => "team glow".into(),
        (None, 0) => "no name".into(),
        (None, id) => format!("replaceable {id}"),
    }
}

/// The geosets of the finest level that show at `moment`: the solid ones, or if there are none, those that glow.
pub(crate) fn body(model: &Model, rig: &Rig, moment: &Moment) -> Vec<usize> {
    let finest = model.levels_of_detail().first().copied().unwrap_or(0);
    let (mut solid, mut glowing) = (Vec::new(), Vec::new());
    for (index, geoset) in model.geosets.iter().enumerate() {
        let material = geoset.material as usize;
        let shows = |layer: usize| rig.layer(material, layer, moment).is_some_and(|state| state.alpha > 0.0);
        let layers = model.materials.get(material).into_iter().flat_map(|material| material.layers.iter().enumerate());
        let first = layers.filter(|&(index, _)| shows(index)).map(|(_, layer)| layer.filter_mode).next();
        match first.filter(|_| geoset.level_of_detail <= finest && rig.tint(index, moment).w > 0.0) {
            Some(FilterMode::Additive | FilterMode::AddAlpha) => glowing.push(index),
            Some(_) => solid.push(index),
            None => {}
        }
    }
    if solid.is_empty() { glowing } else { solid }
}

/// The vertices of `geosets` at `moment`, in the same order at every moment.
pub(crate) fn posed(model: &Model, rig: &Rig, geosets: &[usize], moment: &Moment) -> Vec<Vec3> {
    let mut pose = Pose::default();
    rig.pose(moment, &mut pose);
    geosets.iter().flat_map(|&index| rig.skins()[index].vertices(&model.geosets[index], &pose)).collect()
}

/// The value that `share` of `values` lie below.
pub(crate) fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<f32> = values.filter(|value| value.is_finite()).collect();
    let place = (values.len().checked_sub(1)? as f32 * share).round() as usize;
    Some(*values.select_nth_unstable_by(place, f32::total_cmp).1)
}

/// Points that a picture of `sequence` should hold, from its start to its end. A unit's particles are left to stray.
pub(crate) fn outline(model: &Model, rig: &Rig, sequence: Option<usize>) -> Vec<Vec3> {
    let duration = sequence.map_or(0, |index| model.sequences[index].duration_ms());
    let time =
        |step: u32| (u64::from(duration.saturating_sub(1)) * u64::from(step) / u64::from(OUTLINE_MOMENTS - 1)) as u32;
    let moments = (0..OUTLINE_MOMENTS).map(|step| Moment::new(sequence, time(step)));
    let mut points: Vec<Vec3> =
        moments.flat_map(|moment| posed(model, rig, &body(model, rig, &moment), &moment)).collect();
    if points.is_empty() || model.find_sequence("walk").is_none() {
        points.extend(emitted(model, rig, sequence, duration.clamp(2000, LONGEST_WATCH_MS)));
    }
    points.retain(|at| at.is_finite());
    points
}

/// The corners of particles and ribbons, without the farthest strays.
fn emitted(model: &Model, rig: &Rig, sequence: Option<usize>, span_ms: u32) -> Vec<Vec3> {
    let (mut pose, mut emissions, mut corners) = (Pose::default(), Emissions::new(0), Vec::new());
    let step_ms = span_ms / WATCH_STEPS;
    for step in 0..WATCH_STEPS {
        let moment = Moment::new(sequence, step * step_ms);
        rig.pose(&moment, &mut pose);
        rig.emit(&moment, &pose, &Affine3A::IDENTITY, step_ms as f32 / 1000.0, &mut emissions);
        let emitters = (0..model.particle_emitters.len())
            .map(Emitter::Particles)
            .chain((0..model.ribbons.len()).map(Emitter::Ribbon));
        for emitter in emitters {
            rig.quads(&emissions, emitter, &Mat3A::IDENTITY, |quad| {
                corners.extend(quad.corners.iter().filter(|_| quad.colour.w > FAINT))
            });
        }
    }
    let edge = |share| {
        Vec3::from_array([0, 1, 2].map(|axis| quantile(corners.iter().map(|at: &Vec3| at[axis]), share).unwrap_or(0.0)))
    };
    let (min, max) = (edge(0.02), edge(0.98));
    corners.retain(|at| at.cmpge(min).all() && at.cmple(max).all());
    corners
}
