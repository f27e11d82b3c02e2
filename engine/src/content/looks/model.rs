//! The models that looks name, and what is worked out about each before it is shown.

use std::sync::Arc;

use cinderlock_mdx::{Model, Playhead, Rig};
use cinderlock_tables::inline_schema;
use serde::Deserialize;

use crate::content::dependencies::ModelParts;
use crate::content::{acts, fitting};

/// However long a model's Birth or Death, no more of it is waited for.
const MAX_CLIP_MS: f32 = 5000.0;
/// An effect that happens once shows no more of its Stand.
const MAX_BRIEF_STAND_MS: f32 = 1000.0;
/// Particles are left to die out for no longer than this.
const MAX_LINGERING_MS: f32 = 3000.0;
/// A model whose feet tell nothing is taken to walk this many units a second.
const USUAL_STRIDE_SPEED: f32 = 200.0;
const BUILT_IN_PILLAR_RADIUS: f32 = 50.0;

/// An index into the looks' models. A file has the model's name in its place.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub(crate) struct ModelRef(pub usize);

inline_schema!([] ModelRef, |generator| generator.subschema_for::<String>());

#[derive(Clone)]
pub(crate) enum ModelAsset {
    /// The name of a built-in model, which is read as it is uploaded and so takes no memory here.
    BuiltIn(&'static str),
    Loaded(Arc<LoadedModel>),
}

pub(crate) struct LoadedModel {
    pub model: Model,
    pub parts: ModelParts,
    pub facts: ModelFacts,
}

/// A sequence and its length, which is at least a millisecond. No sequence is the rest pose.
#[derive(Clone, Copy)]
pub(crate) struct Clip {
    sequence: Option<usize>,
    pub ms: f32,
}

impl Clip {
    fn of(model: &Model, sequence: Option<usize>) -> Self {
        let ms = sequence.map_or(MAX_BRIEF_STAND_MS, |index| model.sequences[index].duration_ms().max(1) as f32);
        Self { sequence, ms }
    }

    /// It stops just short of the end, where a sequence that is marked as looping would start again.
    pub(crate) fn at(self, ms: f32) -> Playhead {
        Playhead { sequence: self.sequence, elapsed_ms: ms.min(self.ms - 1.0) as u32 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FoeAct {
    Stand,
    Walk,
    Attack,
    Spell,
    Slide,
    Die,
}

/// For each [`FoeAct`], the names of the sequences to look for, best first.
const FOE_SEQUENCES: [&[&str]; 6] =
    [&["stand"], &["walk"], &["attack", "spell"], &["spell", "attack"], &["stand hit", "stand ready"], &["death"]];

#[derive(Clone)]
pub(crate) struct ModelFacts {
    birth: Option<Clip>,
    /// Its Stand, or else any sequence that is no Birth and no Death.
    stand: Option<Clip>,
    death: Option<Clip>,
    /// How long its last particles may outlive it.
    lingering_ms: f32,
    foe_clips: [Clip; FOE_SEQUENCES.len()],
    /// The scale at which it is about as tall as a warlock.
    pub fit: f32,
    /// How far its body reaches from its middle.
    pub radius: f32,
    /// The ground that one round of its walk covers.
    pub stride: f32,
}

impl ModelFacts {
    /// The built-in models are made to size, and their walks say truly how fast they go.
    pub(crate) fn of_built_in(model: &Model) -> Self {
        let clip = |sequence| Clip::of(model, sequence);
        let foe_clips = FOE_SEQUENCES.map(|names| clip(acts::sequences_named(model, names).first().copied()));
        let stand = foe_clips[FoeAct::Stand as usize].sequence;
        let walk = foe_clips[FoeAct::Walk as usize];
        let [birth, death] = ["birth", "death"].map(|word| model.find_sequence(word));
        let lives = model.particle_emitters.iter().map(|emitter| emitter.life);
        let longest_life = lives.chain(model.ribbons.iter().map(|ribbon| ribbon.life)).fold(0.0, f32::max);
        let speed = walk.sequence.map(|index| model.sequences[index].move_speed).filter(|&speed| speed > 1.0);
        Self {
            birth: birth.map(|index| clip(Some(index))),
            stand: stand.filter(|_| stand != birth && stand != death).map(|index| clip(Some(index))),
            death: death.map(|index| clip(Some(index))),
            lingering_ms: (1000.0 * longest_life).min(MAX_LINGERING_MS),
            foe_clips,
            fit: 1.0,
            radius: BUILT_IN_PILLAR_RADIUS,
            stride: speed.unwrap_or(USUAL_STRIDE_SPEED) * walk.ms / 1000.0,
        }
    }

    pub(super) fn measure(model: &Model) -> Self {
        let facts = Self::of_built_in(model);
        let rig = Rig::new(model);
        let fit = fitting::scale(model, &rig);
        let speed = fitting::stride_speed(model, &rig, fit).unwrap_or(USUAL_STRIDE_SPEED) / fit;
        Self {
            fit,
            radius: fitting::radius(model, &rig).unwrap_or(facts.radius),
            stride: speed * facts.foe_clip(FoeAct::Walk).ms / 1000.0,
            ..facts
        }
    }

    pub(crate) fn foe_clip(&self, act: FoeAct) -> Clip {
        self.foe_clips[act as usize]
    }

    /// Its Birth, and then its Stand over and over. One with no Stand repeats whatever it has.
    pub(crate) fn living(&self, age_ms: f32) -> Playhead {
        match (self.birth, self.stand.or(self.birth).or(self.death)) {
            (Some(birth), _) if age_ms < birth.ms => birth.at(age_ms),
            (birth, Some(repeated)) => repeated.at((age_ms - birth.map_or(0.0, |birth| birth.ms)) % repeated.ms),
            (_, None) => Playhead::default(),
        }
    }

    /// How long it lives before its Death, in an effect that happens once.
    pub(crate) fn brief_life_ms(&self) -> f32 {
        if self.birth.or(self.stand).or(self.death).is_none() {
            return MAX_BRIEF_STAND_MS;
        }
        self.birth.map_or(0.0, |birth| birth.ms.min(MAX_CLIP_MS))
            + self.stand.map_or(0.0, |stand| stand.ms.min(MAX_BRIEF_STAND_MS))
    }

    /// Its Death, unless that is over or it has none.
    pub(crate) fn dying(&self, dead_ms: f32) -> Option<Playhead> {
        self.death.filter(|_| dead_ms < self.death_ms()).map(|death| death.at(dead_ms))
    }

    /// Whether its Death is over, and its last particles have gone too.
    pub(crate) fn is_gone(&self, dead_ms: f32) -> bool {
        dead_ms >= self.death_ms() + self.lingering_ms
    }

    fn death_ms(&self) -> f32 {
        self.death.map_or(0.0, |death| death.ms.min(MAX_CLIP_MS))
    }
}
