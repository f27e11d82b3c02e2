//! The sounds of a model's events.

use std::collections::BTreeMap;

use anyhow::Context;
use cinderlock_mdx::{EventEffect, EventKind, EventTables};
use rodio::buffer::SamplesBuffer;

use super::Loader;
use crate::content::model_file::ModelFile;
use crate::content::{file_names, sound_file};

/// Only this many of a model's sound events are looked up.
const MAX_EVENTS: usize = 256;
/// No more files than this are decoded for one model.
const MAX_CLIPS: usize = 32;
/// An event's id follows its kind and one more letter.
const ID_START: usize = 4;

/// The variants of each event's sound, by the event's index.
#[derive(Default)]
pub(crate) struct EventSounds(pub(super) BTreeMap<usize, Vec<SamplesBuffer>>);

impl EventSounds {
    /// How many events have a sound.
    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }
}

impl Loader<'_> {
    /// A sound is what Warcraft's tables say, or else a file that is named for the event's id. Most are not to be had.
    pub(super) fn load_sounds(&mut self, file: &ModelFile, tables: &EventTables) -> EventSounds {
        let names = file.model.events.iter().map(|event| &event.node.name).enumerate();
        let mut sounds = EventSounds::default();
        let mut by_file = BTreeMap::new();
        for (index, name) in names.filter(|(_, name)| EventKind::of(name) == Some(EventKind::Sound)).take(MAX_EVENTS) {
            let paths = match tables.effect(name) {
                Some(EventEffect::Sound(paths)) => paths,
                _ => vec![name.chars().skip(ID_START).collect()],
            };
            for source in paths.iter().filter_map(|path| file.find(path, file_names::SOUNDS).ok()) {
                let label = source.to_string();
                if by_file.len() < MAX_CLIPS && !by_file.contains_key(&label) {
                    let bytes = self.allowance.read(&source);
                    let clip = bytes.and_then(|bytes| sound_file::decode(bytes).context(label.clone()));
                    let warn = |error: &_| self.warnings.push(format!("sound {name}: {error:#}; it is left out"));
                    by_file.insert(label.clone(), clip.inspect_err(warn).ok());
                }
                if let Some(Some(clip)) = by_file.get(&label) {
                    sounds.0.entry(index).or_default().push(clip.clone());
                }
            }
        }
        sounds
    }
}
