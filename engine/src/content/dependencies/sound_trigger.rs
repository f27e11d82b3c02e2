//! When a model that is playing makes the sounds of its events.

use cinderlock_mdx::{Moment, Rig};
use rodio::Source;
use rodio::buffer::SamplesBuffer;

use super::sounds::EventSounds;

const MIN_SECONDS_APART: f32 = 0.1;
/// However often a model's events fire, no more than about this many of its sounds play at once.
const MAX_OVERLAP: f32 = 6.0;

/// Follows one actor's animation, and says when a sound is due.
#[derive(Default)]
pub(crate) struct SoundTrigger {
    previous: Option<Moment>,
    quiet_seconds: f32,
    played: usize,
}

impl SoundTrigger {
    /// Call it once a frame, with the `seconds` that have passed.
    pub(crate) fn poll(
        &mut self,
        sounds: &EventSounds,
        rig: &Rig,
        moment: Moment,
        seconds: f32,
    ) -> Option<SamplesBuffer> {
        let previous = self.previous.replace(moment);
        self.quiet_seconds -= seconds;
        if sounds.0.is_empty() || self.quiet_seconds > 0.0 {
            return None;
        }
        let variants = rig.events_passed(previous.as_ref(), &moment).find_map(|event| sounds.0.get(&event))?;
        self.played += 1;
        let clip = variants[self.played % variants.len()].clone();
        self.quiet_seconds =
            (clip.total_duration().unwrap_or_default().as_secs_f32() / MAX_OVERLAP).max(MIN_SECONDS_APART);
        Some(clip)
    }
}
