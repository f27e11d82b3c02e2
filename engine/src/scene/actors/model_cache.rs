//! Who wears which model.

use std::path::PathBuf;

use anyhow::Result;
use cinderlock_renderer::Renderer;

use super::character_model::CharacterModel;
use crate::client::seat::Seat;
use crate::content::ModelFile;

const VARIANTS: [&str; 6] = ["warlock", "warlock-hat", "warlock-horns", "warlock-hood", "warlock-sun", "warlock-wings"];

#[derive(PartialEq)]
pub(crate) enum ModelKey {
    FirstSeat,
    /// Whoever else has chosen this file.
    File(PathBuf),
}

pub(crate) struct ModelCache {
    /// Each emblem has one of them.
    usual: Vec<CharacterModel>,
    worn: Vec<(ModelKey, CharacterModel)>,
}

impl ModelCache {
    pub(crate) fn new(renderer: &mut Renderer) -> Result<Self> {
        let usual = VARIANTS.iter().map(|name| Ok(CharacterModel::new(renderer, &ModelFile::builtin(name)?).0));
        Ok(Self { usual: usual.collect::<Result<_>>()?, worn: Vec::new() })
    }

    /// Returns how many of the model's textures are missing.
    pub(crate) fn load(&mut self, renderer: &mut Renderer, wearer: ModelKey, file: &ModelFile) -> usize {
        self.remove(renderer, &wearer);
        let (costume, missing) = CharacterModel::new(renderer, file);
        self.worn.push((wearer, costume));
        missing
    }

    pub(crate) fn remove(&mut self, renderer: &mut Renderer, wearer: &ModelKey) {
        self.worn.extract_if(.., |(other, _)| other == wearer).for_each(|(_, old)| old.uploaded.remove(renderer));
    }

    pub(crate) fn first(&self) -> &CharacterModel {
        self.worn.first().map_or(&self.usual[0], |(_, costume)| costume)
    }

    pub(crate) fn costume(&self, seats: &[Seat], seat: usize) -> &CharacterModel {
        let fits = |wearer: &ModelKey| match wearer {
            ModelKey::FirstSeat => seat == 0,
            ModelKey::File(path) => seats[seat].profile.model.as_ref() == Some(path),
        };
        self.worn
            .iter()
            .find(|(wearer, _)| fits(wearer))
            .map_or(&self.usual[seats[seat].profile.emblem % VARIANTS.len()], |(_, costume)| costume)
    }
}
