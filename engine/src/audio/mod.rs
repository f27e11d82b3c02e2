//! From the game's events to one stream of samples.

mod composer;
mod cues;
mod music;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use cinderlock_renderer::Camera;
pub(crate) use composer::MusicMood;
use music::{Music, Podium};
use rodio::buffer::SamplesBuffer;
use rodio::mixer::Mixer;
use rodio::source::{ChannelVolume, LimitSettings};
use rodio::{Decoder, Source};

use crate::client::View;
use crate::config::Settings;
use crate::util::{AudioOutput, SAMPLE_RATE, STEREO};

/// The same sound again within this many ticks would only be louder.
const ECHO_TICKS: u32 = 7;
/// Each sound that has just begun makes the next quieter by this share, so that a brawl is no louder than a duel.
const CROWDING: f32 = 0.16;
/// What is left of that crowd after a tick.
const DISPERSAL: f32 = 0.985;

/// The default plays nothing, for a run with no window.
#[derive(Default)]
pub(crate) struct Audio(Option<Playing>);

struct Playing {
    mixer: Mixer,
    /// Each is decoded when it is first played. With the tick on which the game last played it.
    clips: BTreeMap<String, (SamplesBuffer, Option<u32>)>,
    podium: Arc<Podium>,
    random: fastrand::Rng,
    effects_gain: f32,
    crowd: f32,
}

fn decode(name: &str) -> Option<SamplesBuffer> {
    Decoder::new_wav(Cursor::new(cinderlock_assets::file(&format!("{name}.wav"))?)).ok().map(Source::record)
}

/// The gains on the left and on the right, for a `pan` from -1 to 1.
fn panned(pan: f32) -> [f32; 2] {
    let (right, left) = ((1.0 + 0.7 * pan.clamp(-1.0, 1.0)) * std::f32::consts::FRAC_PI_4).sin_cos();
    [left, right]
}

impl Audio {
    /// Plays into `output`, or plays nothing if the platform has none.
    pub(crate) fn new(output: Option<AudioOutput>) -> Self {
        let Some(output) = output else { return Self::default() };
        let (audio, stream) = Self::with_stream();
        output.play(stream);
        audio
    }

    /// Also returns the endless stream that it plays into, which something must keep reading.
    fn with_stream() -> (Self, impl Source + Send + 'static) {
        let ((mixer, stream), podium) = (rodio::mixer::mixer(STEREO, SAMPLE_RATE), Arc::default());
        mixer.add(Music::new(Arc::clone(&podium)));
        let limit = LimitSettings::new().with_threshold(-3.0).with_attack(Duration::from_micros(10));
        let playing = Playing {
            mixer,
            podium,
            clips: BTreeMap::new(),
            random: fastrand::Rng::with_seed(1),
            effects_gain: 1.0,
            crowd: 0.0,
        };
        (Self(Some(playing)), stream.limit(limit))
    }

    pub(crate) fn update_mix(&mut self, mood: MusicMood, settings: &Settings) {
        // The ear hears about the square root.
        let gain = |percent: u8| (f32::from(percent) * f32::from(settings.volume) / 10_000.0).powi(2);
        if let Some(playing) = &mut self.0 {
            playing.effects_gain = gain(settings.effects_volume);
            playing.podium.ask(mood, gain(settings.music_volume), playing.effects_gain);
        }
    }

    /// A sound of the interface, as it is.
    pub(crate) fn play_ui_sound(&mut self, name: &str) {
        if let Some(playing) = &mut self.0 {
            playing.play(name, None, 0.8, 1.0, 0.0);
        }
    }

    pub(crate) fn observe_tick(&mut self, view: &View, camera: &Camera) {
        let Some(playing) = &mut self.0 else { return };
        playing.crowd *= DISPERSAL;
        for cue in cues::of(view) {
            let pan = cue.place.and_then(|place| camera.project(place.extend(0.0))).map_or(0.0, |seen| seen.x);
            // What comes from nowhere is a signal, and is always the same.
            let pitch = cue.pitch * if cue.place.is_some() { 0.93 + 0.14 * playing.random.f32() } else { 1.0 };
            let volume = cue.volume / (1.0 + CROWDING * playing.crowd);
            playing.crowd +=
                cue.volume * f32::from(playing.play(&cue.name, Some(view.snapshot.tick), volume, pitch, pan));
        }
    }
}

impl Playing {
    /// Says whether it did.
    fn play(&mut self, name: &str, tick: Option<u32>, volume: f32, pitch: f32, pan: f32) -> bool {
        if !self.clips.contains_key(name) {
            self.clips.extend(decode(name).map(|clip| (name.into(), (clip, None))));
        }
        let Some((clip, last)) = self.clips.get_mut(name) else { return false };
        if tick.zip(*last).is_some_and(|(tick, last)| tick.abs_diff(last) < ECHO_TICKS) {
            return false;
        }
        *last = tick;
        let gains = panned(pan).map(|gain| gain * volume * self.effects_gain);
        self.mixer.add(ChannelVolume::new(clip.clone().speed(pitch), gains.into()));
        true
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Event, Growth, Input, Level, Options, Rules, Spell};
    use glam::{Vec2, vec2};

    use super::*;
    use crate::client::{Session, seat};
    use crate::content::foe_looks::BEASTS;
    use crate::scene::Framing;

    const SAMPLES_A_TICK: usize = 960;

    fn peak(samples: impl Iterator<Item = f32>) -> f32 {
        samples.fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// On the left and on the right, in the half second after `event`.
    fn heard(event: Option<Event>) -> [Vec<f32>; 2] {
        let (mut audio, stream) = Audio::with_stream();
        let mut view = Session::fight(&Rules::classic(), seat::bots([Level::Easy]), 1).view.clone();
        view.snapshot.events.extend(event);
        audio.observe_tick(&view, &Framing::warcraft(Vec2::ZERO).camera(1.5));
        let samples: Vec<f32> = stream.take(50 * SAMPLES_A_TICK).collect();
        [0, 1].map(|channel| samples.iter().copied().skip(channel).step_by(2).collect())
    }

    #[test]
    fn every_spell_and_every_foe_has_a_sound_of_its_own_and_nothing_has_none() {
        let casts = Spell::ALL.iter().map(|&spell| Event::CastBegin { warlock: 0, spell });
        let cries = BEASTS.iter().map(|beast| Event::FoeAttack { breed: beast.breed, at: Vec2::ZERO });
        let mut sounds = Vec::new();
        for event in casts.chain(cries) {
            let [left, _] = heard(Some(event));
            assert!(peak(left.iter().copied()) > 0.03 && !sounds.contains(&left), "{event:?}");
            sounds.push(left);
        }
        assert_eq!(peak(heard(None).into_iter().flatten()), 0.0);
    }

    #[test]
    fn a_hit_on_the_left_is_louder_on_the_left() {
        let [left, right] = heard(Some(Event::Impact { spell: Spell::Fireball, at: vec2(-900.0, 0.0) }))
            .map(|side| peak(side.into_iter()));
        assert!(left > 2.0 * right);
    }

    #[test]
    fn a_fight_of_twelve_with_its_music_does_not_clip_and_keeps_within_6_db() {
        let mut options = Options::default();
        options.growth = Some(Growth::Random);
        let mut session = Session::fight(&Rules::party().with(&options).unwrap(), seat::bots([Level::Hard; 12]), 1);
        let (mut audio, mut stream) = Audio::with_stream();
        audio.update_mix(MusicMood::Fight, &Settings::default());
        let mut samples = Vec::new();
        for _ in 0..3000 {
            session.tick(|_, _| Input::default()).unwrap();
            audio.observe_tick(&session.view, &Framing::warcraft(Vec2::ZERO).camera(1.5));
            samples.extend(stream.by_ref().take(SAMPLES_A_TICK));
        }
        let powers: Vec<f32> = samples
            .chunks(300 * SAMPLES_A_TICK)
            .skip(1)
            .map(|span| span.iter().map(|sample| sample * sample).sum())
            .collect();
        let range_db = 10.0 * (peak(powers.iter().copied()) / powers.iter().copied().fold(f32::MAX, f32::min)).log10();
        assert!((0.4..0.95).contains(&peak(samples.into_iter())) && range_db < 6.0, "{range_db}");
    }
}
