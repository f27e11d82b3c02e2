//! From the game's events to one stream of samples: sound effects, music, and the lava under them.

mod clips;
mod composer;
mod effects;
mod mood;
mod music;
mod sounds;
mod styles;

use std::time::Duration;

use cinderlock_renderer::Camera;
use effects::SoundEffects;
pub(crate) use mood::MusicMood;
use music::{Music, MusicControl, MusicMix};
use rodio::Source;
use rodio::source::LimitSettings;

use crate::client::View;
use crate::config::Settings;
use crate::util::{AudioOutput, EndlessStereo, SAMPLE_RATE, STEREO};

const LIMITER_THRESHOLD_DB: f32 = -3.0;
const LIMITER_ATTACK: Duration = Duration::from_micros(10);

/// The game's side of the sound. The default plays nothing, for a run with no window.
#[derive(Default)]
pub(crate) struct Audio(Option<Channels>);

struct Channels {
    effects: SoundEffects,
    music: MusicControl,
}

impl Audio {
    /// Plays into `output`, or plays nothing if the platform has none.
    pub(crate) fn new(output: Option<AudioOutput>) -> Self {
        let Some(output) = output else { return Self::default() };
        let (mixer, stream) = rodio::mixer::mixer(STEREO, SAMPLE_RATE);
        let music = MusicControl::default();
        mixer.add(EndlessStereo(Music::new(music.clone())));
        output
            .play(stream.limit(LimitSettings::new().with_threshold(LIMITER_THRESHOLD_DB).with_attack(LIMITER_ATTACK)));
        Self(Some(Channels { effects: SoundEffects::new(mixer), music }))
    }

    /// Sets the music's mood and all the volumes. Call it once a frame.
    pub(crate) fn update_mix(&mut self, mood: MusicMood, settings: &Settings) {
        let Some(Channels { effects, music }) = &mut self.0 else { return };
        // The ear hears about the square root of a gain.
        let gain = |percent: u8| (f32::from(percent) * f32::from(settings.volume) / (100.0 * 100.0)).powi(2);
        effects.gain = gain(settings.effects_volume);
        music.set(MusicMix { mood, music_gain: gain(settings.music_volume), lava_gain: effects.gain });
    }

    /// Plays the built-in sound with this name, from the middle and at its own pitch.
    pub(crate) fn play_ui_sound(&mut self, name: &str) {
        if let Some(channels) = &mut self.0 {
            channels.effects.play_ui_sound(name);
        }
    }

    /// Plays the sounds of one tick, each from where `camera` sees it. It must see every tick.
    pub(crate) fn observe_tick(&mut self, view: &View, camera: &Camera) {
        if let Some(channels) = &mut self.0 {
            channels.effects.play_tick(view.snapshot.tick, sounds::of_tick(view), camera);
        }
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Event, Growth, Level, Options, Rules, Spell};
    use cinderlock_session::{Host, MatchSource, Roster};
    use glam::{Vec2, vec2};

    use super::*;
    use crate::content::foe_looks::FOE_LOOKS;
    use crate::scene::Framing;

    const SAMPLES_PER_TICK: usize = 960;

    fn camera() -> Camera {
        Framing::warcraft(Vec2::ZERO).camera(1.5)
    }

    fn listen(output: &AudioOutput, ticks: usize) -> Vec<f32> {
        let mut samples = vec![0.0; ticks * SAMPLES_PER_TICK];
        output.read(&mut samples);
        samples
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// The left and the right channel in the half second after `event`.
    fn heard(event: Option<Event>) -> (Vec<f32>, Vec<f32>) {
        let output = AudioOutput::default();
        let host = Host::new(Rules::classic(), Roster::of_bots([Level::Easy]), 1);
        let mut snapshot = host.snapshot().clone();
        snapshot.events.extend(event);
        let view = View { snapshot: &snapshot, ..View::of(&host) };
        Audio::new(Some(output.clone())).observe_tick(&view, &camera());
        let samples = listen(&output, 50);
        let (frames, _) = samples.as_chunks();
        frames.iter().map(|&[left, right]| (left, right)).unzip()
    }

    #[test]
    fn every_spell_and_every_foe_has_a_sound_of_its_own() {
        let casts = Spell::ALL.iter().map(|&spell| Event::CastBegin { warlock: 0, spell });
        let cries = FOE_LOOKS.iter().map(|look| Event::FoeAttack { breed: look.breed, at: Vec2::ZERO });
        let mut sounds = Vec::new();
        for event in casts.chain(cries) {
            let (left, _) = heard(Some(event));
            assert!(peak(&left) > 0.03 && !sounds.contains(&left), "{event:?}");
            sounds.push(left);
        }
    }

    #[test]
    fn a_tick_with_no_events_is_silent() {
        let (left, right) = heard(None);
        assert_eq!([peak(&left), peak(&right)], [0.0; 2]);
    }

    #[test]
    fn a_hit_on_the_left_is_louder_on_the_left() {
        let (left, right) = heard(Some(Event::Impact { spell: Spell::Fireball, at: vec2(-900.0, 0.0) }));
        assert!(peak(&left) > 2.0 * peak(&right));
    }

    #[test]
    fn a_fight_of_twelve_with_its_music_does_not_clip_and_keeps_within_6_db() {
        let mut options = Options::default();
        options.growth = Some(Growth::Random);
        let mut host = Host::new(Rules::party().with(&options).unwrap(), Roster::of_bots([Level::Hard; 12]), 1);
        let output = AudioOutput::default();
        let mut audio = Audio::new(Some(output.clone()));
        audio.update_mix(MusicMood::Fight, &Settings::default());
        let mut samples = Vec::new();
        for _ in 0..3000 {
            host.tick_bots();
            audio.observe_tick(&View::of(&host), &camera());
            samples.extend(listen(&output, 1));
        }
        assert!((0.4..0.95).contains(&peak(&samples)));

        // The first span is left out, because the music fades in.
        let spans = samples.chunks(300 * SAMPLES_PER_TICK).skip(1);
        let powers: Vec<f32> = spans.map(|span| span.iter().map(|sample| sample * sample).sum()).collect();
        let quietest = powers.iter().copied().fold(f32::MAX, f32::min);
        let range_db = 10.0 * (peak(&powers) / quietest).log10();
        assert!(range_db < 6.0, "{range_db}");
    }
}
