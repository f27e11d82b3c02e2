//! From the game's events to one stream of samples: sound effects, music, and the biome's ambience under them.

mod composer;
mod effects;
mod mood;
mod music;
mod panning;
mod sounds;
mod styles;

use std::time::Duration;

use cinderlock_renderer::Camera;
use effects::SoundEffects;
use glam::Vec3;
use mood::Brief;
pub(crate) use mood::MusicMood;
use music::{Ambience, Music, MusicControl, MusicMix};
use rodio::Source;
use rodio::buffer::SamplesBuffer;
use rodio::source::LimitSettings;

use crate::client::{Herald, View};
use crate::config::Settings;
use crate::content::looks::{CommonSounds, Looks, LooksId, Sound};
use crate::util::{AudioOutput, EndlessStereo, SAMPLE_RATE, STEREO};

/// A model's own sounds stay under those of the spells.
const MODEL_SOUND_VOLUME: f32 = 0.45;
const LIMITER_THRESHOLD_DB: f32 = -3.0;
const LIMITER_ATTACK: Duration = Duration::from_micros(10);

/// The game's side of the sound. The default plays nothing, for a run with no window.
#[derive(Default)]
pub(crate) struct Audio(Option<Channels>);

struct Channels {
    effects: SoundEffects,
    herald: Herald,
    music: MusicControl,
    /// The looks and the index of the biome whose ambience plays.
    biome: Option<(LooksId, usize)>,
    ambience: Option<Ambience>,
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
        Self(Some(Channels {
            effects: SoundEffects::new(mixer),
            herald: Herald::default(),
            music,
            biome: None,
            ambience: None,
        }))
    }

    /// Sets the music's mood, the biome and all the volumes. Call it once a frame.
    pub(crate) fn update_mix(&mut self, mood: MusicMood, view: &View, settings: &Settings) {
        let Some(Channels { effects, music, biome, ambience, .. }) = &mut self.0 else { return };
        let setting = view.setting();
        let wanted = (view.looks.id, setting.biome_index);
        if biome.replace(wanted) != Some(wanted) {
            let Sound { file, volume, pitch } = setting.biome.sounds.ambience;
            *ambience = file.map(|file| Ambience::new(view.looks.sounds[file].samples(), volume, pitch));
        }
        // The ear hears about the square root of a gain.
        let gain = |percent: u8| (f32::from(percent) * f32::from(settings.volume) / (100.0 * 100.0)).powi(2);
        effects.gain = gain(settings.effects_volume);
        music.set(MusicMix {
            brief: Brief::new(mood, view),
            ambience: ambience.clone(),
            music_gain: gain(settings.music_volume),
            ambience_gain: effects.gain,
        });
    }

    /// Plays the common sound that `pick` picks, from the middle.
    pub(crate) fn play_ui_sound(&mut self, looks: &Looks, pick: fn(&CommonSounds) -> Sound) {
        if let Some(channels) = &mut self.0 {
            channels.effects.follow(looks);
            channels.effects.play_ui_sound(pick(&looks.common.sounds));
        }
    }

    /// Plays the sound of an event in a model that `camera` sees at `position`.
    pub(crate) fn play_model_sound(&self, samples: SamplesBuffer, position: Vec3, camera: &Camera) {
        if let Some(channels) = &self.0 {
            let pan = camera.project(position).map_or(0.0, |on_screen| on_screen.x);
            channels.effects.start(samples, MODEL_SOUND_VOLUME, 1.0, pan);
        }
    }

    /// Plays the sounds of one tick, each from where `camera` sees it. It must see every tick.
    pub(crate) fn observe_tick(&mut self, view: &View, camera: &Camera) {
        if let Some(channels) = &mut self.0 {
            channels.effects.follow(view.looks);
            let cues = sounds::of_tick(view, channels.herald.observe(view));
            channels.effects.play_tick(view.snapshot.tick, cues, camera);
        }
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::sim::Event;
    use cinderlock_game::{Feat, FixtureKind, Growth, Level, Options, PickupKind, Rules};
    use cinderlock_session::{Host, MatchSource, Roster};
    use glam::{Vec2, vec2};

    use super::*;
    use crate::content::looks::tests::{looks_with, wav};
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
    fn heard(rules: &Rules, event: Option<Event>) -> (Vec<f32>, Vec<f32>) {
        let output = AudioOutput::default();
        let host = Host::new(rules.clone(), Roster::of_bots([Level::Easy]), 1);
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
        let (party, siege) = (Rules::party(), Rules::siege());
        let casts = party.ids().map(|spell| (&party, Event::CastBegin { warlock: 0, spell }));
        let cries = siege.ids().map(|breed| (&siege, Event::FoeAttack { breed, at: Vec2::ZERO }));
        let mut sounds = Vec::new();
        for (rules, event) in casts.chain(cries) {
            let (left, _) = heard(rules, Some(event));
            assert!(peak(&left) > 0.03 && !sounds.contains(&left), "{event:?}");
            sounds.push(left);
        }
    }

    #[test]
    fn every_part_of_a_stage_every_pickup_and_every_call_out_has_a_sound_of_its_own() {
        use Feat::*;
        use FixtureKind::*;
        let (rules, at, fixture, warlock) = (Rules::party(), Vec2::ZERO, 0, 0);
        let mut events = vec![
            Event::FixtureActed { fixture, kind: Bumper, at },
            Event::Warp { warlock: Some(0), from: at, to: at },
            Event::PickupAnnounced { kind: PickupKind::Heal, at },
            Event::SuddenDeath,
            Event::Respawn { warlock },
            Event::HillTaken { warlock },
        ];
        for kind in [Tile, Belt, Platform, Wind, Tide] {
            events.extend([Event::FixtureWarned { fixture, kind, at }, Event::FixtureActed { fixture, kind, at }]);
        }
        events.extend(PickupKind::ALL.iter().map(|&kind| Event::PickupTaken { warlock, kind, at }));
        let feats = [FirstBlood, MultiKill, Spree, Revenge, NarrowEscape, MatchPoint, Regicide];
        events.extend(feats.map(|feat| Event::CallOut { warlock, feat, count: 3 }));
        let mut sounds = Vec::new();
        for event in events {
            let (left, _) = heard(&rules, Some(event));
            assert!(peak(&left) > 0.03 && !sounds.contains(&left), "{event:?}");
            sounds.push(left);
        }
    }

    #[test]
    fn sudden_death_has_the_music_of_a_boss_at_its_tightest() {
        let host = Host::new(Rules::party(), Roster::of_bots([Level::Easy; 2]), 1);
        let mut snapshot = host.snapshot().clone();
        (snapshot.progress.phase, snapshot.contest.sudden_death_at) = (cinderlock_game::Phase::Fighting, Some(50));
        let briefs = [49, 50].map(|tick| {
            snapshot.tick = tick;
            let view = View { snapshot: &snapshot, ..View::of(&host) };
            let Brief { mood, tension, .. } = Brief::new(MusicMood::of(&view), &view);
            (mood, tension == 1.0)
        });
        assert_eq!(briefs, [(MusicMood::Fight, false), (MusicMood::Boss, true)]);
    }

    #[test]
    fn a_spell_sounds_a_little_different_each_time_and_a_signal_the_same() {
        let host = Host::new(Rules::party(), Roster::of_bots([Level::Easy]), 1);
        let twice = |event: Event| {
            let output = AudioOutput::default();
            let mut audio = Audio::new(Some(output.clone()));
            let mut snapshot = host.snapshot().clone();
            snapshot.events = vec![event];
            [0, 1000].map(|tick| {
                snapshot.tick = tick;
                audio.observe_tick(&View { snapshot: &snapshot, ..View::of(&host) }, &camera());
                let samples = listen(&output, 300);
                // Silent ticks pass, so that the first play does not duck the second.
                snapshot.events.clear();
                (0..1000).for_each(|_| audio.observe_tick(&View { snapshot: &snapshot, ..View::of(&host) }, &camera()));
                snapshot.events.push(event);
                samples.iter().map(|sample| sample * sample).sum::<f32>()
            })
        };
        let change = |[first, second]: [f32; 2]| (second / first - 1.0).abs();
        let spell = host.rules().find("fireball").unwrap();
        assert!((0.01..0.6).contains(&change(twice(Event::Impact { spell, at: Vec2::ZERO }))));
        assert!(change(twice(Event::Acquired { warlock: 0 })) < 0.005);
    }

    #[test]
    fn other_looks_are_heard_at_once() {
        let output = AudioOutput::default();
        let mut audio = Audio::new(Some(output.clone()));
        let looks = looks_with("common.sounds.menu_move = 'long.wav'", &[("long.wav", &wav(8000, 2.0))]);
        for (looks, lasts) in [(Looks::standard(), false), (&looks, true), (Looks::standard(), false)] {
            audio.play_ui_sound(looks, |sounds| sounds.menu_move);
            assert!(peak(&listen(&output, 100)) > 0.03);
            assert_eq!(peak(&listen(&output, 150)) > 0.03, lasts);
        }
    }

    #[test]
    fn every_biome_has_an_ambience_of_its_own() {
        let host = Host::new(Rules::party(), Roster::of_bots([Level::Easy]), 1);
        let mut settings = Settings::default();
        settings.music_volume = 0;
        let mut heard = Vec::new();
        for (biome, _) in Looks::standard().biomes() {
            let output = AudioOutput::default();
            let view = View { biome: Some(biome), ..View::of(&host) };
            Audio::new(Some(output.clone())).update_mix(MusicMood::Calm, &view, &settings);
            let samples = listen(&output, 400);
            assert!((0.005..0.2).contains(&peak(&samples)) && !heard.contains(&samples), "{biome}");
            heard.push(samples);
        }
    }

    #[test]
    fn a_tick_with_no_events_is_silent() {
        let (left, right) = heard(&Rules::party(), None);
        assert_eq!([peak(&left), peak(&right)], [0.0; 2]);
    }

    #[test]
    fn a_hit_on_the_left_is_louder_on_the_left() {
        let rules = Rules::party();
        let spell = rules.find("fireball").unwrap();
        let (left, right) = heard(&rules, Some(Event::Impact { spell, at: vec2(-900.0, 0.0) }));
        assert!(peak(&left) > 2.0 * peak(&right));
    }

    #[test]
    fn a_fight_of_twelve_with_its_music_does_not_clip_and_keeps_within_6_db() {
        let mut options = Options::default();
        options.growth = Some(Growth::Random);
        let mut host = Host::new(Rules::party().with(&options).unwrap(), Roster::of_bots([Level::Hard; 12]), 1);
        let output = AudioOutput::default();
        let mut audio = Audio::new(Some(output.clone()));
        audio.update_mix(MusicMood::Fight, &View::of(&host), &Settings::default());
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
