//! Cuts from a model whatever would hide the arena if it were played, such as a portrait's backdrop.

use std::collections::BTreeSet;

use cinderlock_mdx::{Model, Moment, Pose, Rig};
use glam::Vec3;

use super::acts::Act;
use super::measure::{duration_ms, spread_time_ms};

const POSES_PER_SEQUENCE: u32 = 4;
/// Whether a geoset shows is cheaper to ask, and changes more suddenly.
const GLANCES_PER_SEQUENCE: u32 = 40;
/// On screen, no triangle has a longer side.
const MAX_EDGE: f32 = 420.0;
/// On screen, nothing is further from a model's feet while it stands or walks. In a death, a hat may fly further.
const MAX_REACH: f32 = 330.0;

/// Removes the triangles that are too large or too far out at `scale`, and returns how many those were.
pub(crate) fn trim(model: &mut Model, rig: &Rig, scale: f32, is_child: bool) -> usize {
    let lasting = [Act::Stand, Act::Walk].map(|act| act.main_sequence(model));
    // A model that is carried plays its first sequence, and one that is spawned its Birth.
    let as_a_child = model.find_sequence("birth").into_iter().chain((!model.sequences.is_empty()).then_some(0));
    let played = Act::ALL.iter().flat_map(|act| act.sequences(model)).chain(as_a_child.filter(|_| is_child));
    let all = BTreeSet::from_iter(played.map(Some).chain(lasting));
    let mut pose = Pose::default();
    let mut removed = 0;
    for sequence in all {
        let reach = if lasting.contains(&sequence) { MAX_REACH } else { f32::INFINITY };
        let duration = duration_ms(model, sequence);
        let moments = |count| (0..count).map(move |nth| Moment::new(sequence, spread_time_ms(duration, nth, count)));
        let shows = |geoset| moments(GLANCES_PER_SEQUENCE).any(|moment| rig.tint(geoset, &moment).w > 0.0);
        for moment in moments(POSES_PER_SEQUENCE) {
            rig.pose(&moment, &mut pose);
            let geosets = model.geosets.iter_mut().zip(rig.skins()).enumerate();
            for (_, (geoset, skin)) in geosets.filter(|(index, _)| shows(*index)) {
                let vertices = skin.vertices(geoset, &pose);
                let is_in_the_way = |triangle: &[u16; 3]| {
                    let [a, b, c] = triangle.map(|index| vertices[usize::from(index)] * scale);
                    let longest = |lines: [Vec3; 3]| lines.map(Vec3::length).into_iter().fold(0.0, f32::max);
                    longest([a - b, b - c, c - a]) > MAX_EDGE || longest([a, b, c]) > reach
                };
                let count = geoset.triangles().filter(is_in_the_way).count();
                if count > 0 {
                    geoset.indices = geoset.triangles().filter(|triangle| !is_in_the_way(triangle)).flatten().collect();
                    removed += count;
                }
            }
        }
    }
    removed
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;
    use crate::content::ModelFile;
    use crate::content::characters::CHARACTERS;

    #[test]
    fn a_backdrop_is_cut_from_the_body_that_it_shares_a_geoset_with_and_no_warlock_loses_anything() {
        for character in CHARACTERS {
            let mut model = ModelFile::builtin(character.model).unwrap().model;
            let whole = model.geosets[0].indices.clone();
            let body = &mut model.geosets[0];
            let first = body.positions.len() as u16;
            body.positions.extend([vec3(-50.0, -900.0, 0.0), vec3(-50.0, 900.0, 0.0), vec3(-50.0, 0.0, 900.0)]);
            body.indices.extend([first, first + 1, first + 2]);
            let rig = Rig::new(&model);
            assert_eq!(trim(&mut model, &rig, 1.0, false), 1, "{}", character.name);
            assert_eq!(model.geosets[0].indices, whole);
        }
    }
}
