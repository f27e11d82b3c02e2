//! Who wears which model.

use std::path::PathBuf;

use anyhow::Result;
use cinderlock_renderer::Renderer;

use super::costume::Costume;
use crate::files::ModelFile;
use crate::seat::Seat;

const VARIANTS: [&str; 6] = ["warlock", "warlock-hat", "warlock-horns", "warlock-hood", "warlock-sun", "warlock-wings"];

#[derive(PartialEq)]
pub(crate) enum Wearer {
    FirstSeat,
    /// Whoever else has chosen this file.
    Of(PathBuf),
}

pub(crate) struct Wardrobe {
    /// Each emblem has one of them.
    usual: Vec<Costume>,
    worn: Vec<(Wearer, Costume)>,
}

impl Wardrobe {
    pub(super) fn new(renderer: &mut Renderer) -> Result<Self> {
        let usual = VARIANTS.iter().map(|name| Ok(Costume::new(renderer, &ModelFile::builtin(name)?).0));
        Ok(Self { usual: usual.collect::<Result<_>>()?, worn: Vec::new() })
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
        self.worn.first().map_or(&self.usual[0], |(_, costume)| costume)
    }

    pub(super) fn costume(&self, seats: &[Seat], seat: usize) -> &Costume {
        let fits = |wearer: &Wearer| match wearer {
            Wearer::FirstSeat => seat == 0,
            Wearer::Of(path) => seats[seat].profile.model.as_ref() == Some(path),
        };
        self.worn
            .iter()
            .find(|(wearer, _)| fits(wearer))
            .map_or(&self.usual[seats[seat].profile.emblem % VARIANTS.len()], |(_, costume)| costume)
    }
}
