//! The textures, models and sounds that a model names. Nothing that is wrong with those is more than a warning.

mod allowance;
mod children;
mod sound_trigger;
mod sounds;
mod textures;

use std::collections::BTreeSet;

pub(super) use allowance::Allowance;
pub(crate) use children::{Carrier, ChildModel};
use cinderlock_mdx::{EventTables, Model};
pub(crate) use sound_trigger::SoundTrigger;
pub(crate) use sounds::EventSounds;
pub(crate) use textures::Textures;

use super::model_file::ModelFile;

/// The limit for all the textures of a model and its children: 32 of 2048 × 2048, or 512 MiB.
const MAX_PIXELS: u64 = 1 << 27;
const MAX_BYTES: u64 = 1 << 30;

/// What a model names, as far as it could be had.
pub(crate) struct ModelDependencies {
    pub parts: ModelParts,
    pub sounds: EventSounds,
    /// All that is wrong with the model and its files, each said once.
    pub warnings: Vec<String>,
}

/// What is drawn with a model.
pub(crate) struct ModelParts {
    pub textures: Textures,
    pub children: Vec<ChildModel>,
}

struct Loader<'a> {
    warnings: Vec<String>,
    allowance: &'a mut Allowance,
}

impl ModelDependencies {
    pub(crate) fn load(file: &ModelFile) -> Self {
        Self::load_within(file, &mut Allowance::new(MAX_BYTES, MAX_PIXELS))
    }

    pub(super) fn load_within(file: &ModelFile, allowance: &mut Allowance) -> Self {
        let mut loader = Loader { warnings: [file.damage.clone(), file.model.faults()].concat(), allowance };
        let textures = loader.load_textures(&file.model, file);
        let has_events = !file.model.events.is_empty();
        let tables = EventTables::read(|path| {
            let source = has_events.then(|| file.find(path, &["slk"]))?.ok()?;
            loader.allowance.read(&source).ok()
        });
        loader.warnings.extend_from_slice(tables.faults());
        let children = loader.load_children(file, &tables);
        let sounds = loader.load_sounds(file, &tables);

        let mut warnings = loader.warnings;
        let undrawn = cinderlock_renderer::undrawn_parts(&file.model);
        if !undrawn.is_empty() {
            warnings.push(format!("not drawn: {}", undrawn.join(", ")));
        }
        let mut seen = BTreeSet::new();
        warnings.retain(|warning| seen.insert(warning.to_lowercase()));
        Self { parts: ModelParts { textures, children }, sounds, warnings }
    }

    /// How many of the texture files that `model` names have neither been read nor got a substitute.
    pub(crate) fn missing_textures(&self, model: &Model) -> usize {
        (0..model.textures.len()).filter(|&index| self.parts.textures.is_missing(model, index)).count()
    }

    /// What would help, if any textures are missing.
    pub(crate) fn advice(&self, model: &Model) -> Option<&'static str> {
        (self.missing_textures(model) > 0).then_some(
            "put the missing textures beside the model; for Warcraft III's own, name its folder once with \
             `cinderlock model warcraft FOLDER`, or drop that on the window",
        )
    }
}
