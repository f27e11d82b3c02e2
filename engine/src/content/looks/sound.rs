//! Sounds: how a look names one.

use std::collections::BTreeMap;
use std::sync::Mutex;

use cinderlock_tables::{Number, inline_schema};
use rodio::buffer::SamplesBuffer;
use schemars::{JsonSchema, json_schema};
use serde::{Deserialize, Deserializer, de};

use crate::content::sound_file::{MAX_SECONDS, decode};

pub(super) const USUAL_VOLUME: f32 = 0.8;
/// A sound that is refused counts as this many samples, since it may have taken as long as those to decode.
pub(super) const FAILURE_COST: usize = MAX_SECONDS * 48_000;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "SoundTable")]
pub(crate) struct Sound {
    /// An index into the looks' sounds, or `None` for silence.
    pub file: Option<usize>,
    pub volume: f32,
    pub pitch: f32,
}

/// A sound, and how it is played. The file's name alone will do, and `false` is silence.
#[derive(Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "Sound", deny_unknown_fields)]
struct SoundTable {
    /// A WAV, OGG or MP3 file of up to 15 seconds. Naming one sets the other keys back to their defaults.
    #[schemars(with = "String")]
    file: Option<usize>,
    /// Its loudness, of which 1 is the file's own.
    #[serde(with = "Number::<0, 2>")]
    volume: f32,
    /// How much faster and higher than the file it is played.
    #[serde(deserialize_with = "pitch")]
    #[schemars(range(min = 0.25, max = 4))]
    pitch: f64,
}

fn pitch<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let pitch = f64::deserialize(deserializer)?;
    if (0.25..=4.0).contains(&pitch) {
        Ok(pitch)
    } else {
        Err(de::Error::custom(format!("{pitch} is not between 0.25 and 4")))
    }
}

impl Default for SoundTable {
    fn default() -> Self {
        Self { file: None, volume: USUAL_VOLUME, pitch: 1.0 }
    }
}

impl From<SoundTable> for Sound {
    fn from(SoundTable { file, volume, pitch }: SoundTable) -> Self {
        Self { file: file.filter(|_| volume > 0.0), volume, pitch: pitch as f32 }
    }
}

inline_schema!([] Sound, |generator| {
    let path = json_schema!({ "type": "string", "title": "a file's path" });
    json_schema!({ "title": "Sound", "anyOf": [path, generator.subschema_for::<SoundTable>(), { "const": false }] })
});

#[derive(Clone)]
pub(crate) enum SoundAsset {
    /// It is decoded once, and only in a run that has speakers.
    BuiltIn(&'static str),
    Decoded(SamplesBuffer),
}

impl SoundAsset {
    pub(crate) fn samples(&self) -> SamplesBuffer {
        static BUILT_IN: Mutex<BTreeMap<&str, SamplesBuffer>> = Mutex::new(BTreeMap::new());
        match *self {
            Self::Decoded(ref samples) => samples.clone(),
            Self::BuiltIn(name) => {
                let bytes = cinderlock_assets::file(name).unwrap_or_default();
                let decoded = || decode(bytes).expect("a test decodes every built-in sound");
                BUILT_IN.lock().expect("decoding does not panic").entry(name).or_insert_with(decoded).clone()
            }
        }
    }
}
