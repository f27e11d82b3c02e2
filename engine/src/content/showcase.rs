//! Picks the one picture that shows a model best: its sequence, its moment and its view.

use cinderlock_mdx::{Emissions, Emitter, FilterMode, Model, Moment, Pose, Rig, Sequence};
use glam::{Affine3A, Mat3A, Vec3, Vec4};

use super::file_names;
use super::measure::{self, duration_ms, is_glow, without_strays};
use super::model_file::ModelFile;

const MAX_STEPS: u32 = 80;
const MIN_STEP_MS: u32 = 16;
/// Emitters that go round and round are watched for at least this long, and any sequence that shows by then
/// for no longer than the second.
const MIN_LOOPING_MS: u32 = 2000;
const MAX_RUN_MS: u32 = 6000;
/// Of an effect's sequences, only the first so many are compared.
const MAX_SEQUENCES: usize = 8;
/// An effect is shown standing, unless another sequence is this many times as full.
const STAND_PREFERENCE: f32 = 3.0;
/// What is fainter than this is not worth framing.
const MIN_FRAMED_STRENGTH: f32 = 0.08;
/// A glow fades out before its card ends, so only this share of the card is framed.
const GLOW_SHARE: f32 = 0.9;
const FARTHEST_POINT: f32 = 1e6;

pub(crate) struct Shot {
    pub sequence: Option<usize>,
    pub time_ms: u32,
    /// The points that the picture should hold.
    pub outline: Vec<Vec3>,
}

impl Shot {
    /// A unit as it stands, or an effect at its fullest. `sequence` may be changed unless it `is_chosen`.
    pub(crate) fn best(model: &Model, rig: &Rig, sequence: Option<usize>, is_chosen: bool) -> Self {
        if !measure::is_effect(model) {
            let time_ms = if rig.emits() { (duration_ms(model, sequence) / 2).min(MIN_LOOPING_MS) } else { 0 };
            return Self { sequence, time_ms, outline: measure::outline(model, rig, sequence) };
        }
        let mut best = fullest(model, rig, sequence);
        // A building's death may be fuller, but it is no likeness.
        if !is_chosen && !best.sight.has_body {
            let others = (0..model.sequences.len().min(MAX_SEQUENCES)).map(|index| fullest(model, rig, Some(index)));
            let others = others.filter(|other| other.sight.fullness > STAND_PREFERENCE * best.sight.fullness);
            best = others.max_by(|a, b| a.sight.fullness.total_cmp(&b.sight.fullness)).unwrap_or(best);
        }
        let outline = [best.sight.of_geosets, without_strays(best.sight.of_particles)].concat();
        Self { sequence: best.sequence, time_ms: best.time_ms, outline }
    }
}

/// The camera that a talking head is meant to be seen through. Any other model has none by default.
pub(crate) fn portrait_camera(file: &ModelFile) -> Option<usize> {
    let model = &file.model;
    let says_portrait = |name: &str| name.to_lowercase().contains("portrait");
    let only_talks = model.find_sequence("portrait").is_some()
        && measure::is_effect(model)
        && model.find_sequence("stand").is_none();
    let named = model.cameras.iter().position(|camera| says_portrait(&camera.name));
    let is_portrait = file_names::is_portrait(&file.source.name) || says_portrait(&model.name) || only_talks;
    (is_portrait && !model.cameras.is_empty()).then(|| named.unwrap_or(0))
}

struct Peak {
    sequence: Option<usize>,
    time_ms: u32,
    sight: Sight,
}

/// What shows at one moment.
#[derive(Default)]
struct Sight {
    /// Its area, of which faint parts count for much less.
    fullness: f32,
    has_body: bool,
    of_geosets: Vec<Vec3>,
    of_particles: Vec<Vec3>,
}

fn fullest(model: &Model, rig: &Rig, sequence: Option<usize>) -> Peak {
    let duration = duration_ms(model, sequence);
    let loops = sequence.is_none_or(|index| model.sequences[index].flags & Sequence::NON_LOOPING == 0);
    let whole_ms = if rig.emits() && (loops || duration == 0) { duration.max(MIN_LOOPING_MS) } else { duration };
    let early = fullest_within(model, rig, sequence, whole_ms.min(MAX_RUN_MS));
    if early.sight.fullness == 0.0 && whole_ms > MAX_RUN_MS {
        fullest_within(model, rig, sequence, whole_ms)
    } else {
        early
    }
}

fn fullest_within(model: &Model, rig: &Rig, sequence: Option<usize>, run_ms: u32) -> Peak {
    let step_ms = (run_ms / MAX_STEPS).max(MIN_STEP_MS);
    let (mut pose, mut emissions) = (Pose::default(), Emissions::new(0));
    // Models that are carried or thrown are not measured, and have begun to show by this time.
    let mut peak = Peak { sequence, time_ms: (run_ms / 2).min(MIN_LOOPING_MS / 2), sight: Sight::default() };
    for time_ms in (0..run_ms.max(1)).step_by(step_ms as usize) {
        let moment = Moment::new(sequence, time_ms);
        rig.pose(&moment, &mut pose);
        rig.emit(&moment, &pose, &Affine3A::IDENTITY, time_ms.min(step_ms) as f32 / 1000.0, &mut emissions);
        let mut sight = Sight::default();
        sight.add_geosets(model, rig, &moment, &pose);
        sight.add_particles(model, rig, &emissions);
        if sight.fullness > peak.sight.fullness {
            peak = Peak { sequence, time_ms, sight };
        }
    }
    peak
}

/// How much a colour shows. A glow that has faded to black does not.
fn strength(colour: Vec4, is_glow: bool) -> f32 {
    (colour.w * if is_glow { colour.truncate().max_element() } else { 1.0 }).clamp(0.0, 1.0)
}

/// Some files park a vertex at infinity, or have one that is not a number.
fn is_sane(point: &Vec3) -> bool {
    point.length() < FARTHEST_POINT
}

fn area([a, b, c]: [Vec3; 3]) -> f32 {
    if [a, b, c].iter().all(is_sane) { (b - a).cross(c - a).length() / 2.0 } else { 0.0 }
}

fn toward_middle(points: &[Vec3], share: f32) -> impl Iterator<Item = Vec3> {
    let points = points.iter().copied().filter(is_sane);
    let middle = points.clone().sum::<Vec3>() / points.clone().count() as f32;
    points.map(move |point| middle.lerp(point, share))
}

impl Sight {
    fn add_geosets(&mut self, model: &Model, rig: &Rig, moment: &Moment, pose: &Pose) {
        for (index, geoset) in measure::finest_geosets(model) {
            let material = geoset.material as usize;
            let layers = model.materials.get(material).into_iter().flat_map(|material| &material.layers);
            let shown = layers.enumerate().filter_map(|(nth, layer)| {
                let colour = rig.tint(index, moment) * Vec3::ONE.extend(rig.layer(material, nth, moment)?.alpha);
                Some((strength(colour, is_glow(layer.filter_mode)), layer.filter_mode))
            });
            let Some((strength, mode)) =
                shown.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(strength, _)| *strength > 0.0)
            else {
                continue;
            };
            let vertices = rig.skins()[index].vertices(geoset, pose);
            let triangles = geoset.triangles().map(|triangle| triangle.map(|corner| vertices[usize::from(corner)]));
            self.fullness += strength * strength * triangles.map(area).sum::<f32>();
            self.has_body |= matches!(mode, FilterMode::Opaque | FilterMode::Transparent);
            if strength > MIN_FRAMED_STRENGTH {
                self.of_geosets.extend(toward_middle(&vertices, if is_glow(mode) { GLOW_SHARE } else { 1.0 }));
            }
        }
    }

    fn add_particles(&mut self, model: &Model, rig: &Rig, emissions: &Emissions) {
        let particles = model.particle_emitters.iter().enumerate();
        let particles = particles.map(|(index, emitter)| (Emitter::Particles(index), is_glow(emitter.blending())));
        for (emitter, is_glow) in particles.chain((0..model.ribbons.len()).map(|index| (Emitter::Ribbon(index), true)))
        {
            rig.quads(emissions, emitter, &Mat3A::IDENTITY, |quad| {
                let strength = strength(quad.colour, is_glow);
                let [a, b, c, _] = quad.corners;
                self.fullness += strength * strength * 2.0 * area([a, b, c]);
                if strength > MIN_FRAMED_STRENGTH {
                    self.of_particles.extend(toward_middle(&quad.corners, GLOW_SHARE));
                }
            });
        }
    }
}
