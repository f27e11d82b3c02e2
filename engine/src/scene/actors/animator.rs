//! Plays a warlock's acts on its model, with a cross-fade from each to the next.

use cinderlock_mdx::Moment;

use super::character_model::CharacterModel;
use crate::content::acts::Act;

/// One stand in this many is a variant.
const STANDS_PER_FIDGET: usize = 3;

pub(super) struct Animator {
    act: Option<Act>,
    moment: Moment,
    /// The moment's time, more finely.
    elapsed_ms: f32,
    /// How many times it has stood through a sequence. Each seat starts elsewhere, so that they do not fidget together.
    stands: usize,
}

impl Animator {
    pub(super) fn new(seat: usize) -> Self {
        Self { act: None, moment: Moment::default(), elapsed_ms: 0.0, stands: seat }
    }

    /// Forgets what it was playing, for another model. The next act starts with no cross-fade.
    pub(super) fn stop(&mut self) {
        *self = Self::new(self.stands);
    }

    pub(super) fn act(&self) -> Option<Act> {
        self.act
    }

    pub(super) fn sequence(&self) -> Option<usize> {
        self.moment.playing.sequence
    }

    pub(super) fn has_finished(&self, model: &CharacterModel) -> bool {
        self.elapsed_ms >= model.duration_ms(self.sequence())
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
        let sequence = model.sequence(act, variant);
        match self.act.replace(act) {
            Some(_) => self.moment.cross_fade_to(sequence),
            None => self.moment = Moment::new(sequence, 0),
        }
        self.elapsed_ms = 0.0;
    }

    /// Lets `seconds` pass, for a warlock that walks at `speed` in the model's units.
    pub(super) fn advance(&mut self, model: &CharacterModel, speed: f32, seconds: f32) {
        let Some(act) = self.act else { return };
        let sequence = self.sequence();
        let ms = seconds * 1000.0;
        let elapsed_ms = self.elapsed_ms + ms * model.playback_rate(act, sequence, speed);
        let duration = model.duration_ms(sequence).max(1.0);
        // The act decides whether it loops: a model's own flags are often wrong for it.
        self.elapsed_ms = match act {
            Act::Walk | Act::Slide | Act::Cheer | Act::Channel | Act::Flail => elapsed_ms % duration,
            Act::Die | Act::Plunge => elapsed_ms.min(duration - 1.0),
            Act::Stand | Act::Cast | Act::Slam => elapsed_ms.min(duration),
        };
        self.moment.playing.elapsed_ms = self.elapsed_ms as u32;
        // A cast is the answer to a button, so it shows sooner.
        self.moment.fade(ms / if act == Act::Cast { model.blend_ms / 2.0 } else { model.blend_ms });
    }

    pub(super) fn moment(&self) -> Moment {
        self.moment
    }
}
