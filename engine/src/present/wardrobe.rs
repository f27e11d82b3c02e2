//! Who wears which model. A choice goes with its device, because seats shift as people come and go.

use anyhow::Result;
use cinderlock_renderer::Renderer;

use super::costume::Costume;
use crate::files::ModelFile;
use crate::input::Device;
use crate::view::Player;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wearer {
    /// Whoever sits there and has not chosen.
    FirstSeat,
    Holder(Device),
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
        self.worn.extract_if(.., |(other, _)| *other == wearer).for_each(|(_, old)| old.uploaded.remove(renderer));
        let (costume, missing) = Costume::new(renderer, file);
        self.worn.push((wearer, costume));
        missing
    }

    pub(super) fn costume(&self, players: &[Player], seat: usize) -> &Costume {
        let worn_by = |wearer| self.worn.iter().find(|(other, _)| *other == wearer).map(|(_, costume)| costume);
        let own = match players.get(seat) {
            Some(&Player::Person(device)) => worn_by(Wearer::Holder(device)),
            _ => None,
        };
        own.or(worn_by(Wearer::FirstSeat).filter(|_| seat == 0)).unwrap_or(&self.usual)
    }
}
