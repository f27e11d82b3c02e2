//! The character models that are on the GPU, and which of them each seat wears.

use std::path::{Path, PathBuf};

use anyhow::Result;
use cinderlock_renderer::Renderer;

use super::character_model::{CharacterModel, LoadedCharacter};
use crate::client::View;
use crate::content::ModelFile;
use crate::content::characters::{self, CHARACTERS};

/// Says who wears a model that has been loaded.
#[derive(PartialEq)]
pub(crate) enum ModelKey {
    /// Seat 0 wears it, whatever its profile says.
    FirstSeat,
    /// Everyone whose profile names this file wears it.
    File(PathBuf),
}

pub(crate) struct ModelCache {
    /// One for each of the built-in characters.
    builtin: Vec<CharacterModel>,
    loaded: Vec<(ModelKey, CharacterModel)>,
}

impl ModelCache {
    pub(in crate::scene) fn new(renderer: &mut Renderer) -> Result<Self> {
        let mut builtin = Vec::new();
        for character in CHARACTERS {
            builtin.push(CharacterModel::new(renderer, LoadedCharacter::whole(ModelFile::builtin(character.model)?)));
        }
        Ok(Self { builtin, loaded: Vec::new() })
    }

    /// Uploads `character` in place of any model with this key, and returns how many of its textures are missing.
    pub(crate) fn load(&mut self, renderer: &mut Renderer, key: ModelKey, character: LoadedCharacter) -> usize {
        self.remove(renderer, &key);
        let model = CharacterModel::new(renderer, character);
        let missing_textures = model.missing_textures;
        self.loaded.push((key, model));
        missing_textures
    }

    pub(crate) fn remove(&mut self, renderer: &mut Renderer, key: &ModelKey) {
        for (_, model) in self.loaded.extract_if(.., |(other, _)| other == key) {
            model.gpu.remove(renderer);
        }
    }

    pub(in crate::scene) fn worn_by(&self, view: &View, seat: usize) -> &CharacterModel {
        let file = view.locals.get(seat).and_then(|local| local.model.as_deref());
        self.for_seat(seat, characters::usual(&view.seats[seat]), file)
    }

    /// The built-in model of whoever has this emblem and has picked none.
    pub(in crate::scene) fn for_emblem(&self, emblem: usize) -> &CharacterModel {
        &self.builtin[characters::worn(None, emblem)]
    }

    /// The model that `seat` wears, given its usual character and the file that its player has picked.
    pub(crate) fn for_seat(&self, seat: usize, usual: usize, file: Option<&Path>) -> &CharacterModel {
        let is_worn = |key: &ModelKey| match key {
            ModelKey::FirstSeat => seat == 0,
            ModelKey::File(path) => file == Some(path),
        };
        match self.loaded.iter().find(|(key, _)| is_worn(key)) {
            Some((_, model)) => model,
            None => &self.builtin[characters::worn(file, usual)],
        }
    }
}
