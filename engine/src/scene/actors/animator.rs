//! Plays a warlock's acts on its model, with a cross-fade from each to the next.

use cinderlock_mdx::{Moment, Playhead};

use super::character_model::CharacterModel;
use crate::content::acts::Act;

/// One stand in this many is a variant.
const STANDS_PER_FIDGET: usize = 3;

#[derive(Clone, Copy, Default)]
struct Playback {
    sequence: Option<usize>,
    elapsed_ms: f32,
}

impl Playback {
    fn playhead(self) -> Playhead {
        Playhead { sequence: self.sequence, elapsed_ms: self.elapsed_ms as u32 }
    }
}

/// What played before, and the share of it that still shows.
#[derive(Clone, Copy)]
struct CrossFade {
    from: Playback,
    weight: f32,
}

pub(super) struct Animator {
    act: Option<Act>,
    playback: Playback,
    cross_fade: Option<CrossFade>,
    /// How many times it has stood through a sequence. Each seat starts elsewhere, so that they do not fidget together.
    stands: usize,
}

impl Animator {
    pub(super) fn new(seat: usize) -> Self {
        Self { act: None, playback: Playback::default(), cross_fade: None, stands: seat }
    }

    /// Forgets what it was playing, for another model. The next act starts with no cross-fade.
    pub(super) fn stop(&mut self) {
        self.act = None;
        self.playback = Playback::default();
    }

    pub(super) fn act(&self) -> Option<Act> {
        self.act
    }

    pub(super) fn sequence(&self) -> Option<usize> {
        self.playback.sequence
    }

    pub(super) fn has_finished(&self, model: &CharacterModel) -> bool {
        self.playback.elapsed_ms >= model.duration_ms(self.playback.sequence)
    }

    /// Plays `act` from its start, even if it is playing already.
    pub(super) fn start(&mut self, act: Act, model: &CharacterModel) {
        let mut variant = 0;
        if act == Act::Stand && self.act == Some(Act::Stand) {
            self.stands += 1;
            if self.stands.is_multiple_of(STANDS_PER_FIDGET) {
                variant = 1 + self.stands / STANDS_PER_FIDGET;
            }
        }
        // Only two poses blend, so of an unfinished cross-fade the one that shows more is kept.
        if self.act.is_none() {
            self.cross_fade = None;
        } else if !self.cross_fade.is_some_and(|fade| fade.weight > 0.5) {
            self.cross_fade = Some(CrossFade { from: self.playback, weight: 1.0 });
        }
        self.act = Some(act);
        self.playback = Playback { sequence: model.sequence(act, variant), elapsed_ms: 0.0 };
    }

    /// Lets `seconds` pass, for a warlock that walks at `speed` in the model's units.
    pub(super) fn advance(&mut self, model: &CharacterModel, speed: f32, seconds: f32) {
        let Some(act) = self.act else { return };
        let Playback { sequence, elapsed_ms } = self.playback;
        let ms = seconds * 1000.0;
        let elapsed_ms = elapsed_ms + ms * model.playback_rate(act, sequence, speed);
        let duration = model.duration_ms(sequence).max(1.0);
        // The act decides whether it loops: a model's own flags are often wrong for it.
        self.playback.elapsed_ms = match act {
            Act::Walk | Act::Slide | Act::Cheer | Act::Channel | Act::Flail => elapsed_ms % duration,
            Act::Die => elapsed_ms.min(duration - 1.0),
            Act::Stand | Act::Cast | Act::Slam => elapsed_ms.min(duration),
        };
        if let Some(fade) = &mut self.cross_fade {
            // A cast is the answer to a button, so it shows sooner.
            let blend_ms = if act == Act::Cast { model.blend_ms / 2.0 } else { model.blend_ms };
            fade.weight -= ms / blend_ms;
        }
        self.cross_fade = self.cross_fade.filter(|fade| fade.weight > 0.0);
    }

    pub(super) fn moment(&self) -> Moment {
        let mut moment = Moment::default();
        moment.playing = self.playback.playhead();
        moment.fading = self.cross_fade.map(|fade| (fade.from.playhead(), fade.weight));
        moment
    }
}
