//! A model made fit to play as: which sequence serves for what, and how large to draw it.

use cinderlock_mdx::{FilterMode, Model, Moment, Pose, Rig, Sequence};
use cinderlock_renderer::{ModelId, Renderer};
use glam::Vec3;

use crate::files::ModelFile;

/// The map drew its warlock at this scale, and a model of a usual height gets the same.
const SCALE: f32 = 0.92;
const USUAL_HEIGHTS: [f32; 2] = [80.0, 120.0];
const LONGEST_CAST_MS: f32 = 900.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Act {
    Stand,
    Walk,
    Cast,
    Slide,
    Cheer,
    Die,
}

/// The sequences to look for, best first, in the order of the acts. Failing all, an act is played standing.
const WISHES: [&[&str]; 6] = [
    &["stand"],
    &["walk"],
    &["spell throw", "spell attack", "spell", "attack"],
    &["stand hit", "stand ready"],
    &["stand victory", "spell channel", "stand channel"],
    &["death"],
];

pub(super) struct Costume {
    pub model: ModelId,
    pub scale: f32,
    pub blend_ms: f32,
    sequences: Vec<Sequence>,
    /// By act: the usual sequence and then its variants. It is empty for a model with no sequences.
    choices: [Vec<usize>; WISHES.len()],
}

impl Costume {
    pub(super) fn new(renderer: &mut Renderer, file: &ModelFile) -> Self {
        let model = &file.model;
        let choose = |wishes: &[&str]| {
            let mut found = wishes.iter().chain(&["stand", ""]).map(|words| model.sequence_variants(words));
            found.find(|variants| !variants.is_empty()).unwrap_or_default()
        };
        let choices = WISHES.map(choose);
        Self {
            model: renderer.add_model(model, &file.images_with_warnings()),
            scale: fit(model, choices[Act::Stand as usize].first().copied()),
            blend_ms: model.blend_time_ms.clamp(60, 200) as f32,
            sequences: model.sequences.clone(),
            choices,
        }
    }

    /// Variant 0 is the usual one, and they go round.
    pub(super) fn sequence(&self, act: Act, variant: usize) -> Option<usize> {
        let choices = &self.choices[act as usize];
        variant.checked_rem(choices.len()).map(|variant| choices[variant])
    }

    pub(super) fn name(&self, sequence: Option<usize>) -> &str {
        sequence.map_or("", |index| &self.sequences[index].name)
    }

    pub(super) fn duration_ms(&self, sequence: Option<usize>) -> f32 {
        sequence.map_or(0.0, |index| self.sequences[index].duration_ms() as f32)
    }

    /// How fast to play `sequence`, for a warlock that walks at `speed`.
    pub(super) fn rate(&self, act: Act, sequence: Option<usize>, speed: f32) -> f32 {
        let made_for = sequence.map_or(0.0, |index| self.sequences[index].move_speed) * self.scale;
        match act {
            Act::Walk if made_for > 0.0 => (speed / made_for).clamp(0.5, 2.0),
            Act::Cast => (self.duration_ms(sequence) / LONGEST_CAST_MS).max(1.0),
            _ => 1.0,
        }
    }
}

fn fit(model: &Model, stand: Option<usize>) -> f32 {
    let mut heights: Vec<f32> =
        visible_points(model, &Rig::new(model), &Moment::new(stand, 0)).iter().map(|at| at.z).collect();
    heights.sort_unstable_by(f32::total_cmp);
    // The top twentieth is a staff or a plume, more often than not.
    let height = heights.get(heights.len() * 19 / 20).copied().filter(|&height| height > 1.0);
    height.map_or(SCALE, |height| SCALE * height.clamp(USUAL_HEIGHTS[0], USUAL_HEIGHTS[1]) / height)
}

/// The posed vertices of the solid geosets that show at `moment`, or if there are none, of all that show.
pub(crate) fn visible_points(model: &Model, rig: &Rig, moment: &Moment) -> Vec<Vec3> {
    let mut pose = Pose::default();
    rig.pose(moment, &mut pose);
    let (mut solid, mut glowing) = (Vec::new(), Vec::new());
    for (index, (geoset, skin)) in model.geosets.iter().zip(rig.skins()).enumerate() {
        let material = geoset.material as usize;
        let layers = model.materials.get(material).into_iter().flat_map(|material| material.layers.iter().enumerate());
        let mut shown =
            layers.filter(|&(layer, _)| rig.layer_alpha(material, layer, moment) * rig.tint(index, moment).w > 0.0);
        let Some((_, layer)) = shown.next() else { continue };
        let glows = matches!(layer.filter_mode, FilterMode::Additive | FilterMode::AddAlpha);
        (if glows { &mut glowing } else { &mut solid })
            .extend(skin.vertices(geoset, &pose).into_iter().filter(|at| at.is_finite()));
    }
    if solid.is_empty() { glowing } else { solid }
}
