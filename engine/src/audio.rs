//! From the game's events to one stream of samples.

use std::io::Cursor;
use std::num::NonZero;
use std::time::Duration;

use cinderlock_game::{Event, Snapshot, Spell, TICKS_PER_SECOND};
use cinderlock_renderer::Camera;
use glam::Vec3;
use rodio::buffer::SamplesBuffer;
use rodio::mixer::Mixer;
use rodio::source::{ChannelVolume, LimitSettings, Zero};
use rodio::{Decoder, Source};

use crate::settings::Settings;

pub(crate) const STEREO: NonZero<u16> = NonZero::new(2).unwrap();
pub(crate) const RATE: NonZero<u32> = NonZero::new(48_000).unwrap();
/// Lava bites ten times a second, and its sizzle lasts longer than that.
const SIZZLE_TICKS: u32 = TICKS_PER_SECOND * 3 / 10;

#[derive(Clone, Copy)]
pub(crate) enum Sound {
    Cast,
    Hit,
    Burn,
    Death,
    Thud,
    Rumble,
    Chime,
    Gong,
}

/// In the order of the variants.
const FILES: [&str; 8] =
    ["cast.wav", "hit.wav", "burn.wav", "death.wav", "thud.wav", "rumble.wav", "chime.wav", "gong.wav"];

/// The default plays nothing, for a run with no window.
#[derive(Default)]
pub(crate) struct Audio(Option<Playing>);

struct Playing {
    mixer: Mixer,
    clips: [SamplesBuffer; FILES.len()],
    random: fastrand::Rng,
    effects_gain: f32,
}

impl Audio {
    /// And the endless stream that it plays into, which something must keep reading.
    pub(crate) fn new() -> (Self, impl Source + Send + 'static) {
        let decode = |name| Decoder::new_wav(Cursor::new(cinderlock_assets::file(name)?)).ok().map(Source::record);
        let clips = FILES.map(|name| decode(name).expect("a test decodes every built-in sound"));
        let (mixer, stream) = rodio::mixer::mixer(STEREO, RATE);
        // A mixer ends when it falls silent.
        mixer.add(Zero::new(STEREO, RATE));
        let limit = LimitSettings::new().with_threshold(-3.0).with_attack(Duration::from_micros(10));
        (
            Self(Some(Playing { mixer, clips, random: fastrand::Rng::with_seed(1), effects_gain: 1.0 })),
            stream.limit(limit),
        )
    }

    pub(crate) fn set_volumes(&mut self, settings: &Settings) {
        // The ear hears about the square root.
        let gain = |percent: u8| (f32::from(percent) / 100.0).powi(2);
        if let Some(playing) = &mut self.0 {
            playing.effects_gain = gain(settings.volume) * gain(settings.effects_volume);
        }
    }

    /// `pan` runs from -1 on the left to 1 on the right.
    pub(crate) fn play(&mut self, sound: Sound, volume: f32, pan: f32) {
        let Some(Playing { mixer, clips, random, effects_gain }) = &mut self.0 else { return };
        let volume = volume * *effects_gain;
        let musical = matches!(sound, Sound::Chime | Sound::Gong);
        let pitch = if musical { 1.0 } else { 0.92 + 0.16 * random.f32() };
        let (right, left) = ((1.0 + 0.7 * pan.clamp(-1.0, 1.0)) * std::f32::consts::FRAC_PI_4).sin_cos();
        mixer.add(ChannelVolume::new(clips[sound as usize].clone().speed(pitch), vec![left * volume, right * volume]));
    }

    pub(crate) fn observe(&mut self, snapshot: &Snapshot, camera: &Camera) {
        let at_seat = |seat: usize| snapshot.warlocks[seat].position;
        for event in &snapshot.events {
            let (sound, volume, place) = match *event {
                Event::CastBegin { warlock, .. } => (Sound::Cast, 0.8, at_seat(warlock)),
                Event::CastRefused { warlock, .. } => (Sound::Thud, 0.3, at_seat(warlock)),
                Event::Impact { spell: Spell::FireSpray | Spell::Splitter | Spell::Gust, at } => {
                    (Sound::Hit, 0.35, at.extend(0.0))
                }
                Event::Impact { at, .. } | Event::Blast { at, .. } | Event::Beam { to: at, .. } => {
                    (Sound::Hit, 0.9, at.extend(0.0))
                }
                Event::Reflect { warlock, .. } | Event::Acquired { warlock } => (Sound::Chime, 0.5, at_seat(warlock)),
                Event::Rebound { warlock, .. } | Event::Landed { warlock } => (Sound::Thud, 0.6, at_seat(warlock)),
                Event::PillarFell { at, .. } => (Sound::Rumble, 0.5, at.extend(0.0)),
                Event::Bump { warlocks: [first, _], speed } => (Sound::Thud, (speed / 600.0).min(1.0), at_seat(first)),
                Event::Burn { warlock } if snapshot.tick.is_multiple_of(SIZZLE_TICKS) => {
                    (Sound::Burn, 0.7, at_seat(warlock))
                }
                Event::Death { warlock, .. } => (Sound::Death, 0.9, at_seat(warlock)),
                Event::FloorShrank => (Sound::Rumble, 0.8, camera.target),
                Event::RoundBegin { .. } | Event::MatchEnd { .. } => (Sound::Gong, 0.7, camera.target),
                _ => continue,
            };
            self.play(sound, volume, pan(camera, place));
        }
    }
}

fn pan(camera: &Camera, place: Vec3) -> f32 {
    camera.project(place).map_or(0.0, |seen| seen.x)
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Rules, World};
    use glam::{Vec2, vec2};

    use super::*;
    use crate::camera::Shot;

    /// The loudest sample on the left and on the right, in the half second after `events`.
    fn peaks(events: &[Event]) -> [f32; 2] {
        let (mut audio, stream) = Audio::new();
        let mut snapshot = Snapshot::default();
        snapshot.capture(&World::new(Rules::classic(), 1, 1), events);
        audio.observe(&snapshot, &Shot::warcraft(Vec2::ZERO).camera(1.5));
        let samples: Vec<f32> = stream.take(RATE.get() as usize).collect();
        assert_eq!(samples.len(), RATE.get() as usize, "the stream ended");
        [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).fold(0.0, |peak, sample| sample.abs().max(peak)))
    }

    fn impact(x: f32) -> Event {
        Event::Impact { spell: Spell::Fireball, at: vec2(x, 0.0) }
    }

    #[test]
    fn casts_hits_and_burns_are_heard_and_nothing_is_not() {
        for event in [Event::CastBegin { warlock: 0, spell: Spell::Fireball }, impact(0.0), Event::Burn { warlock: 0 }]
        {
            assert!(peaks(&[event]).iter().any(|&peak| peak > 0.1), "{event:?}");
        }
        assert_eq!(peaks(&[]), [0.0; 2]);
    }

    #[test]
    fn a_hit_on_the_left_is_louder_on_the_left() {
        let [left, right] = peaks(&[impact(-900.0)]);
        assert!(left > 2.0 * right);
    }

    #[test]
    fn twelve_hits_at_once_do_not_clip() {
        assert!(peaks(&[impact(0.0); 12]).iter().all(|peak| (0.5..1.0).contains(peak)));
    }
}
