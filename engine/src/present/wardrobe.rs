//! Who wears which model.

use std::path::PathBuf;

use anyhow::Result;
use cinderlock_renderer::Renderer;

use super::costume::Costume;
use crate::files::ModelFile;
use crate::seat::Seat;

#[derive(PartialEq)]
pub(crate) enum Wearer {
    FirstSeat,
    /// Whoever else has chosen this file.
    Of(PathBuf),
}

pub(crate) struct Wardrobe {
    usual: Costume,
    worn: Vec<(Wearer, Costume)>,
}

impl Wardrobe {
    pub(super) fn new(renderer: &mut Renderer) -> Result<Self> {
        Ok(Self { usual: Costume::new(renderer, &ModelFile::builtin("warlock")?).0, worn: Vec::new() })
    }

    /// Returns how many of the model's textures are missing.
    pub(crate) fn dress(&mut self, renderer: &mut Renderer, wearer: Wearer, file: &ModelFile) -> usize {
        self.remove(renderer, &wearer);
        let (costume, missing) = Costume::new(renderer, file);
        self.worn.push((wearer, costume));
        missing
    }

    pub(crate) fn remove(&mut self, renderer: &mut Renderer, wearer: &Wearer) {
        self.worn.extract_if(.., |(other, _)| other == wearer).for_each(|(_, old)| old.uploaded.remove(renderer));
    }

    pub(super) fn first(&self) -> &Costume {
        self.worn.first().map_or(&self.usual, |(_, costume)| costume)
    }

    pub(super) fn costume(&self, seats: &[Seat], seat: usize) -> &Costume {
        let fits = |wearer: &Wearer| match wearer {
            Wearer::FirstSeat => seat == 0,
            Wearer::Of(path) => seats[seat].profile.model.as_ref() == Some(path),
        };
        self.worn.iter().find(|(wearer, _)| fits(wearer)).map_or(&self.usual, |(_, costume)| costume)
    }
}
