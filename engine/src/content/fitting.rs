//! The measurements that make any model a warlock: its size, its stride and what it casts from.

use cinderlock_mdx::{Model, Moment, Pose, Rig};
use glam::Vec3;

use super::measure::{body, posed, quantile};

/// The map drew its warlock at this scale, and a model of a usual size gets the same.
const SCALE: f32 = 0.92;
const USUAL_HEIGHTS: [f32; 2] = [85.0, 120.0];
/// From its middle. Wings and tails may stand out, but a body may not hide its neighbours.
const WIDEST_REACH: f32 = 80.0;
/// What lies beyond this share of the vertices is a staff or a plume, more often than not.
const BULK: f32 = 0.95;
const SAMPLES: u32 = 32;

pub(crate) fn scale(model: &Model, rig: &Rig, stand: Option<usize>) -> f32 {
    let moment = Moment::new(stand, 0);
    let points = posed(model, rig, &body(model, rig, &moment), &moment);
    let measure = |of: fn(&Vec3) -> f32| quantile(points.iter().map(of), BULK).filter(|&size| size > 1e-3);
    let by_height = measure(|at| at.z).map_or(1.0, |height| height.clamp(USUAL_HEIGHTS[0], USUAL_HEIGHTS[1]) / height);
    SCALE * measure(|at| at.truncate().length()).map_or(by_height, |reach| by_height.min(WIDEST_REACH / reach))
}

fn moments(model: &Model, sequence: usize) -> impl Iterator<Item = Moment> {
    let duration = u64::from(model.sequences[sequence].duration_ms());
    (0..SAMPLES).map(move |step| Moment::new(Some(sequence), (duration * u64::from(step) / u64::from(SAMPLES)) as u32))
}

/// The ground speed that its walk was made for, in the model's own units, or `None` for one that has no feet and names none.
///
/// Warcraft ignores the speed that a sequence declares, so it is often stale. The soles are believed first.
pub(crate) fn stride_speed(model: &Model, rig: &Rig, scale: f32) -> Option<f32> {
    /// On screen, a vertex this near the ground is on it, and one that is slower than this is a hem and not a foot.
    const SOLE_HEIGHT: f32 = 5.0;
    const SLOWEST: f32 = 80.0;

    let walk = model.find_sequence("walk")?;
    let geosets = body(model, rig, &Moment::new(Some(walk), 0));
    let step_seconds = model.sequences[walk].duration_ms() as f32 / 1000.0 / SAMPLES as f32;
    let (mut before, mut speeds) = (Vec::new(), Vec::new());
    for now in moments(model, walk).map(|moment| posed(model, rig, &geosets, &moment)) {
        let grounded =
            before.iter().zip(&now).filter(|(from, to): &(&Vec3, &Vec3)| from.z.max(to.z) * scale < SOLE_HEIGHT);
        speeds.extend(quantile(grounded.map(|(from, to)| (from.x - to.x) / step_seconds), 0.5));
        before = now;
    }
    let planted_often = speeds.len() as u32 >= SAMPLES / 4;
    let measured = quantile(speeds.into_iter(), 0.5).filter(|_| planted_often);
    measured
        .into_iter()
        .chain([model.sequences[walk].move_speed])
        .find(|speed| speed.is_finite() && speed * scale > SLOWEST)
}

/// The id of the weapon or the hand that reaches furthest forward in `cast`. Bones serve where attachments are lacking.
pub(crate) fn casting_node(model: &Model, rig: &Rig, cast: Option<usize>) -> Option<u32> {
    let attachments =
        ["weapon", "hand right", "hand left", "hand"].into_iter().filter_map(|words| model.find_attachment(words));
    let mut candidates: Vec<u32> = attachments.filter_map(|index| model.attachments[index].node.id).collect();
    if candidates.is_empty() {
        let hands = model.nodes().filter(|node| node.name.to_lowercase().contains("hand"));
        candidates.extend(hands.filter_map(|node| node.id).take(8));
    }
    let (mut pose, mut furthest) = (Pose::default(), (f32::MIN, candidates.first().copied()));
    for moment in cast.into_iter().flat_map(|cast| moments(model, cast)) {
        rig.pose(&moment, &mut pose);
        for (id, at) in rig.pivots(&pose).filter(|(id, _)| candidates.contains(id)) {
            if at.x > furthest.0 {
                furthest = (at.x, Some(id));
            }
        }
    }
    furthest.1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::model_file::ModelFile;

    fn warlock() -> Model {
        ModelFile::builtin("warlock").unwrap().model
    }

    #[test]
    fn a_giant_and_a_mouse_are_fitted_to_a_warlocks_height() {
        let height_when = |stretch: Vec3| {
            let mut model = warlock();
            model.geosets.iter_mut().flat_map(|geoset| &mut geoset.positions).for_each(|at| *at *= stretch);
            stretch.z * scale(&model, &Rig::new(&model), None)
        };
        assert_eq!(height_when(Vec3::ONE), SCALE);
        assert!([0.01, 30.0].iter().all(|&size| (0.7..1.1).contains(&height_when(Vec3::splat(size)))));
        assert!(height_when(Vec3::new(10.0, 10.0, 1.0)) < 0.4, "a wide one is not shrunk");
    }

    #[test]
    fn a_stride_is_measured_from_the_feet_whatever_the_file_declares() {
        let mut model = warlock();
        let walk = model.find_sequence("walk").unwrap();
        model.sequences[walk].move_speed = 999.0;
        let speed = stride_speed(&model, &Rig::new(&model), SCALE).unwrap() * SCALE;
        assert!((speed - 210.0).abs() < 8.0, "{speed}");
        model.geosets.clear();
        assert_eq!(stride_speed(&model, &Rig::new(&model), SCALE), Some(999.0));
    }

    #[test]
    fn a_model_without_attachments_casts_from_a_hand_bone() {
        let mut model = warlock();
        let caster = |model: &Model| {
            let id = casting_node(model, &Rig::new(model), model.find_sequence("spell"));
            model.nodes().find(|node| node.id == id).unwrap().name.clone()
        };
        assert!(caster(&model).ends_with(" Ref"));
        model.attachments.clear();
        assert!(caster(&model).starts_with("Hand "));
    }
}
