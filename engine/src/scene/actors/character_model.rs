//! A model made fit to play as: which sequence serves for what, and how to draw it.

use cinderlock_mdx::{Model, Moment, Pose, Rig, Sequence};
use cinderlock_renderer::Renderer;
use glam::{Vec3, vec3};

use crate::content::{ModelFile, fitting};
use crate::gfx::{GpuModel, upload_model};

const LONGEST_CAST_MS: f32 = 900.0;
/// So that its blow falls about as Scourge goes.
const SLAM_MS: f32 = 1100.0;
/// A walk that had to be faster or slower than this to hold the ground would look worse than one that slips.
const WALK_RATES: [f32; 2] = [0.4, 2.5];
/// A spell starts within this box, however long the lance, so that it is seen where it can hit.
const CASTING_BOX: [Vec3; 2] = [vec3(-40.0, -45.0, 25.0), vec3(70.0, 45.0, 125.0)];
const CHEST: Vec3 = vec3(20.0, 0.0, 60.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    Stand,
    Walk,
    Cast,
    Slide,
    Cheer,
    Die,
    Slam,
    Channel,
    Flail,
}

/// The sequences to look for, best first, in the order of the acts. Failing all, an act is played standing.
const WISHES: [&[&str]; 9] = [
    &["stand"],
    &["walk"],
    &["spell throw", "spell attack", "spell", "attack"],
    &["stand hit", "stand ready"],
    &["stand victory", "spell channel", "stand channel"],
    &["death"],
    &["spell slam", "attack slam", "spell", "attack"],
    &["spell channel", "stand channel", "stand ready"],
    &["flail", "stand hit", "stand ready"],
];

/// What is no way to stand, unless the model has nothing else.
const LAST_RESORTS: [&str; 5] = ["death", "decay", "dissipate", "birth", "portrait"];

pub(crate) struct CharacterModel {
    pub uploaded: GpuModel,
    pub title: String,
    pub scale: f32,
    pub blend_ms: f32,
    sequences: Vec<Sequence>,
    /// By act: the usual sequence and then its variants. It is empty for a model with no sequences.
    choices: [Vec<usize>; WISHES.len()],
    /// The ground speed of its walk as it is drawn.
    stride_speed: Option<f32>,
    rig: Rig,
    casting_node: Option<u32>,
}

fn choose(model: &Model, wishes: &[&str]) -> Vec<usize> {
    // `Death Spell` is a way to die, and not a spell.
    let suits = |index: usize, wish: &str| {
        let name = model.sequences[index].name.to_lowercase();
        LAST_RESORTS.iter().all(|word| wish.contains(word) || !name.contains(word))
    };
    let variants =
        |wish: &&str| Vec::from_iter(model.sequence_variants(wish).into_iter().filter(|&index| suits(index, wish)));
    let any = || (0..model.sequences.len()).min_by_key(|&index| !suits(index, "")).into_iter().collect();
    wishes.iter().chain(&["stand"]).map(variants).find(|variants| !variants.is_empty()).unwrap_or_else(any)
}

/// How much larger than its file has it the game draws `model`.
pub(crate) fn scale_in_play(model: &Model, rig: &Rig) -> f32 {
    fitting::scale(model, rig, choose(model, WISHES[Act::Stand as usize]).first().copied())
}

/// What the game makes of `model`, in words, for its maker.
pub(crate) fn describe_in_play(model: &Model, rig: &Rig) -> Vec<(&'static str, String)> {
    let usual = |act: usize| choose(model, WISHES[act]).first().copied();
    let sequence = |act| usual(act).map_or("rest pose".into(), |index| model.sequences[index].name.clone());
    let scale = scale_in_play(model, rig);
    let stride = fitting::stride_speed(model, rig, scale)
        .map_or("unknown".into(), |speed| format!("{:.0} units a second", speed * scale));
    let hand = fitting::casting_node(model, rig, usual(Act::Cast as usize));
    let hand = model
        .nodes()
        .find(|node| hand.is_some() && node.id == hand)
        .map_or("the chest".into(), |node| node.name.clone());
    let acts = ["stands", "walks", "casts", "slides", "cheers", "dies", "slams", "channels", "flails"]
        .into_iter()
        .zip((0..).map(sequence));
    [("scale", format!("{scale:.2}")), ("stride", stride), ("casts from", hand)].into_iter().chain(acts).collect()
}

impl CharacterModel {
    /// With how many of its textures are missing.
    pub(crate) fn new(renderer: &mut Renderer, file: &ModelFile) -> (Self, usize) {
        let (model, rig) = (&file.model, Rig::new(&file.model));
        let choices = WISHES.map(|wishes| choose(model, wishes));
        let usual = |act: Act| choices[act as usize].first().copied();
        let scale = scale_in_play(model, &rig);

        let (uploaded, dependencies) = upload_model(renderer, file);
        let textures = model.textures.iter().zip(&dependencies.images);
        let missing = textures.filter(|(texture, image)| texture.file().is_some() && image.is_none()).count();
        let costume = Self {
            uploaded,
            title: file.title().into(),
            scale,
            blend_ms: model.blend_time_ms.clamp(60, 200) as f32,
            sequences: model.sequences.clone(),
            stride_speed: fitting::stride_speed(model, &rig, scale).map(|speed| speed * scale),
            casting_node: fitting::casting_node(model, &rig, usual(Act::Cast)),
            choices,
            rig,
        };
        (costume, missing)
    }

    /// Where a spell leaves it, from its feet as it faces east.
    pub(crate) fn hand(&self, moment: &Moment, pose: &mut Pose) -> Vec3 {
        self.rig.pose(moment, pose);
        let hand = self.rig.pivots(pose).find(|(id, at)| Some(*id) == self.casting_node && at.is_finite());
        hand.map_or(CHEST, |(_, at)| (at * self.scale).clamp(CASTING_BOX[0], CASTING_BOX[1]))
    }

    pub(crate) fn can_die(&self) -> bool {
        self.name(self.sequence(Act::Die, 0)).to_lowercase().contains("death")
    }

    /// Variant 0 is the usual one, and they go round.
    pub(crate) fn sequence(&self, act: Act, variant: usize) -> Option<usize> {
        let choices = &self.choices[act as usize];
        variant.checked_rem(choices.len()).map(|variant| choices[variant])
    }

    pub(crate) fn name(&self, sequence: Option<usize>) -> &str {
        sequence.map_or("", |index| &self.sequences[index].name)
    }

    pub(crate) fn duration_ms(&self, sequence: Option<usize>) -> f32 {
        sequence.map_or(0.0, |index| self.sequences[index].duration_ms() as f32)
    }

    /// How fast to play `sequence`, for a warlock that walks at `speed`.
    pub(crate) fn rate(&self, act: Act, sequence: Option<usize>, speed: f32) -> f32 {
        match (act, self.stride_speed) {
            (Act::Walk, Some(made_for)) => (speed / made_for).clamp(WALK_RATES[0], WALK_RATES[1]),
            (Act::Cast, _) => (self.duration_ms(sequence) / LONGEST_CAST_MS).max(1.0),
            (Act::Slam, _) => self.duration_ms(sequence) / SLAM_MS,
            _ => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played_as(names: &[&'static str], act: Act) -> Option<&'static str> {
        let mut model = Model::new("test");
        model.sequences = names.iter().map(|&name| Sequence { name: name.into(), ..Sequence::default() }).collect();
        choose(&model, WISHES[act as usize]).first().map(|&index| names[index])
    }

    #[test]
    fn an_act_falls_back_by_warcrafts_rules() {
        let unit = ["Death Spell", "Stand Alternate", "stand - 1", "Attack Slam", "ATTACK 2", "Walk Swim", "Walk"];
        assert_eq!(
            [Act::Cast, Act::Walk, Act::Cheer].map(|act| played_as(&unit, act)),
            ["ATTACK 2", "Walk", "stand - 1"].map(Some)
        );
        assert_eq!(played_as(&unit[..3], Act::Walk), Some("stand - 1"));
        assert_eq!(played_as(&["Birth", "Death", "Idle"], Act::Walk), Some("Idle"));
        assert_eq!(played_as(&["Birth"], Act::Stand), Some("Birth"));
        assert_eq!(played_as(&[], Act::Stand), None);
    }
}
