//! The measurements that make any model a warlock: its size, its stride and what it casts from.

use cinderlock_mdx::{Model, Moment, Pose, Rig};
use glam::Vec3;

use super::acts::Act;
use super::measure::{body_geosets, body_vertices, median, posed_vertices, quantile};

/// The map drew its warlock at this scale, and a model of a usual height gets the same.
const BASE_SCALE: f32 = 0.92;
const MIN_HEIGHT: f32 = 85.0;
const MAX_HEIGHT: f32 = 120.0;
/// Wings and tails may stand out further than this from the middle, but a body may not hide its neighbours.
const MAX_RADIUS: f32 = 80.0;
/// What lies beyond this share of the vertices is a staff or a plume, more often than not.
const BODY_QUANTILE: f32 = 0.95;
/// A model that is smaller than this has no size to go by.
const MIN_MEASURABLE_SIZE: f32 = 1e-3;
const SAMPLES_PER_SEQUENCE: u32 = 32;
/// On screen, a vertex this near the ground is on it.
const SOLE_HEIGHT: f32 = 5.0;
/// On screen, what moves along the ground more slowly than this is a hem and not a foot.
const MIN_STRIDE_SPEED: f32 = 80.0;
const MAX_HAND_BONES: usize = 8;

/// How much larger than its file has it the game draws `model`.
pub(crate) fn scale(model: &Model, rig: &Rig) -> f32 {
    let vertices = standing_body(model, rig);
    let mut fit = 1.0;
    if let Some(height) = bulk(&vertices, |vertex| vertex.z) {
        fit = height.clamp(MIN_HEIGHT, MAX_HEIGHT) / height;
    }
    if let Some(radius) = bulk(&vertices, reach) {
        fit = fit.min(MAX_RADIUS / radius);
    }
    BASE_SCALE * fit
}

/// How far `model`'s body reaches from its middle as it stands, if it has one.
pub(super) fn radius(model: &Model, rig: &Rig) -> Option<f32> {
    bulk(&standing_body(model, rig), reach)
}

fn standing_body(model: &Model, rig: &Rig) -> Vec<Vec3> {
    body_vertices(model, rig, &Moment::new(Act::Stand.main_sequence(model), 0))
}

/// The size that all but a few of the `vertices` lie within, if that is enough to go by.
fn bulk(vertices: &[Vec3], size_at: fn(&Vec3) -> f32) -> Option<f32> {
    quantile(vertices.iter().map(size_at), BODY_QUANTILE).filter(|&size| size > MIN_MEASURABLE_SIZE)
}

fn reach(vertex: &Vec3) -> f32 {
    vertex.truncate().length()
}

fn sample_moments(model: &Model, sequence: usize) -> impl Iterator<Item = Moment> {
    let duration = u64::from(model.sequences[sequence].duration_ms());
    let samples = u64::from(SAMPLES_PER_SEQUENCE);
    (0..samples).map(move |sample| Moment::new(Some(sequence), (duration * sample / samples) as u32))
}

/// The ground speed that the walk was made for, once the model is drawn at `scale`.
///
/// Warcraft ignores the speed that a sequence declares, so that is often stale, and the soles are believed first.
/// It is `None` for a model that has no feet and declares no speed.
pub(crate) fn stride_speed(model: &Model, rig: &Rig, scale: f32) -> Option<f32> {
    let walk = model.find_sequence("walk")?;
    let declared = model.sequences[walk].move_speed;
    let candidates = sole_speed(model, rig, walk, scale).into_iter().chain([declared]);
    candidates.filter(|speed| speed.is_finite()).map(|speed| speed * scale).find(|&speed| speed > MIN_STRIDE_SPEED)
}

/// How fast the vertices that touch the ground move backward, in the model's own units.
fn sole_speed(model: &Model, rig: &Rig, walk: usize, scale: f32) -> Option<f32> {
    let geosets = body_geosets(model, rig, &Moment::new(Some(walk), 0));
    let step_seconds = model.sequences[walk].duration_ms() as f32 / 1000.0 / SAMPLES_PER_SEQUENCE as f32;
    let mut previous: Vec<Vec3> = Vec::new();
    let mut speeds = Vec::new();
    for moment in sample_moments(model, walk) {
        let current = posed_vertices(model, rig, &geosets, &moment);
        let grounded = previous.iter().zip(&current).filter(|(from, to)| from.z.max(to.z) * scale < SOLE_HEIGHT);
        speeds.extend(median(grounded.map(|(from, to)| (from.x - to.x) / step_seconds)));
        previous = current;
    }
    let is_often_grounded = speeds.len() as u32 >= SAMPLES_PER_SEQUENCE / 4;
    if is_often_grounded { median(speeds.into_iter()) } else { None }
}

/// The id of the weapon or the hand that reaches furthest forward in a cast.
pub(crate) fn casting_node(model: &Model, rig: &Rig) -> Option<u32> {
    let candidates = hand_nodes(model);
    let mut furthest_node = candidates.first().copied();
    let Some(cast) = Act::Cast.main_sequence(model) else { return furthest_node };
    let mut furthest_reach = f32::MIN;
    let mut pose = Pose::default();
    for moment in sample_moments(model, cast) {
        rig.pose(&moment, &mut pose);
        for (id, pivot) in rig.pivots(&pose) {
            if candidates.contains(&id) && pivot.x > furthest_reach {
                furthest_reach = pivot.x;
                furthest_node = Some(id);
            }
        }
    }
    furthest_node
}

/// The attachments for weapons and hands or, if there are none, the bones of the hands.
fn hand_nodes(model: &Model) -> Vec<u32> {
    let attachments: Vec<u32> = ["weapon", "hand right", "hand left", "hand"]
        .into_iter()
        .filter_map(|words| model.attachments[model.find_attachment(words)?].node.id)
        .collect();
    if !attachments.is_empty() {
        return attachments;
    }
    let bones = model.nodes().filter(|node| node.name.to_lowercase().contains("hand"));
    bones.filter_map(|node| node.id).take(MAX_HAND_BONES).collect()
}

/// What the game makes of `model`, as labelled lines for its maker.
pub(crate) fn describe(model: &Model, rig: &Rig) -> Vec<(&'static str, String)> {
    let scale = scale(model, rig);
    let stride = stride_speed(model, rig, scale).map_or("unknown".into(), |speed| format!("{speed:.0} units a second"));
    let hand = casting_node(model, rig).and_then(|id| model.nodes().find(|node| node.id == Some(id)));
    let mut lines = vec![
        ("scale", format!("{scale:.2}")),
        ("stride", stride),
        ("casts from", hand.map_or("the chest", |node| &node.name).into()),
    ];
    for act in Act::ALL {
        let sequence = act.main_sequence(model).map_or("rest pose", |index| &model.sequences[index].name);
        lines.push((act.verb(), sequence.into()));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::ModelFile;

    fn warlock() -> Model {
        ModelFile::builtin("warlock").unwrap().model
    }

    #[test]
    fn a_giant_and_a_mouse_are_fitted_to_a_warlocks_height() {
        let height_when = |stretch: Vec3| {
            let mut model = warlock();
            model.sequences.clear();
            for position in model.geosets.iter_mut().flat_map(|geoset| &mut geoset.positions) {
                *position *= stretch;
            }
            stretch.z * scale(&model, &Rig::new(&model))
        };
        assert_eq!(height_when(Vec3::ONE), BASE_SCALE);
        assert!([0.01, 30.0].iter().all(|&size| (0.7..1.1).contains(&height_when(Vec3::splat(size)))));
        assert!(height_when(Vec3::new(10.0, 10.0, 1.0)) < 0.4, "a wide one is not shrunk");
    }

    #[test]
    fn a_stride_is_measured_from_the_feet_whatever_the_file_declares() {
        let mut model = warlock();
        let walk = model.find_sequence("walk").unwrap();
        model.sequences[walk].move_speed = 999.0;
        let speed = stride_speed(&model, &Rig::new(&model), BASE_SCALE).unwrap();
        assert!((speed - 210.0).abs() < 8.0, "{speed}");
        model.geosets.clear();
        assert_eq!(stride_speed(&model, &Rig::new(&model), BASE_SCALE), Some(999.0 * BASE_SCALE));
    }

    #[test]
    fn a_model_without_attachments_casts_from_a_hand_bone() {
        let mut model = warlock();
        let caster = |model: &Model| {
            let id = casting_node(model, &Rig::new(model));
            model.nodes().find(|node| node.id == id).unwrap().name.clone()
        };
        assert!(caster(&model).ends_with(" Ref"));
        model.attachments.clear();
        assert!(caster(&model).starts_with("Hand "));
    }
}
