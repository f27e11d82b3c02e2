//! A stage or a hall as the editor holds it: plain values, with no screen and no world.
//!
//! ```text
//! rules ─ reading ─> Blueprint ─ writing ─> TOML ─┬─ proof ─> rules to play, and warnings
//!                                                 └─ shelf ─> a pack
//! ```
//!
//! A part's symmetric copies are not stored but worked out, so they cannot fall out of step.

mod draft;
mod grid;
mod history;
mod kinds;
mod part;
mod proof;
mod reading;
mod shelf;
mod symmetry;
#[cfg(test)]
mod tests;
mod writing;

use std::collections::BTreeMap;
use std::path::PathBuf;

use cinderlock_tables::key_of;
pub(crate) use draft::DraftFile;
use glam::Vec2;
pub(crate) use grid::{Grid, Square};
pub(crate) use history::History;
pub(crate) use kinds::{Field, Kind, Numbers, STAGE_FIELDS, Scale};
pub(crate) use part::{Grip, Part, snap};
pub(crate) use proof::{Warning, misplaced};
pub(crate) use reading::{built_in, read_path};
use serde::{Deserialize, Serialize};
pub(crate) use shelf::{free_name, save};
pub(crate) use symmetry::Symmetry;

/// With "My " before it and a number after it, a name still fits a pack's manifest.
const MAX_NAME_LETTERS: usize = 24;
const USUAL_BIOME: &str = "volcano";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blueprint {
    pub name: String,
    pub biome: String,
    /// The stage whose paving and props it borrows.
    pub like: Option<String>,
    pub ground: Ground,
    /// Plates and pillars too.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Ground {
    Stage { runs_out: Erosion, numbers: Numbers },
    Hall { map: Grid, waves: Vec<Wave> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Erosion {
    Shrinking,
    Flooding,
    Opening,
    Sinking,
}

impl Erosion {
    pub(crate) const ALL: [Self; 4] = [Self::Shrinking, Self::Flooding, Self::Opening, Self::Sinking];

    pub(crate) fn key(self) -> &'static str {
        ["shrinking", "flooding", "opening", "sinking"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wave {
    pub seconds: f32,
    pub foes: BTreeMap<String, u32>,
}

/// A blueprint, and how it stands to the disk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draft {
    /// Whether it has changes that are in no pack.
    pub is_unsaved: bool,
    pub home: Option<Home>,
    pub blueprint: Blueprint,
}

/// A pack that the editor has made, which is the only one that a draft may be saved over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Home {
    pub folder: PathBuf,
    /// The stage that it holds.
    pub key: String,
}

impl From<Blueprint> for Draft {
    fn from(blueprint: Blueprint) -> Self {
        Self { is_unsaved: false, home: None, blueprint }
    }
}

/// What is left of `typed` as a name: one short line.
pub(crate) fn clean_name(typed: &str) -> String {
    let is_layout = |sign: char| sign.is_control() || matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    typed.trim_start().chars().filter(|&sign| !is_layout(sign)).take(MAX_NAME_LETTERS).collect()
}

/// What rule files call the stage of this `name`.
fn key_for(name: &str) -> String {
    key_of(name).replace('_', "-")
}

impl Blueprint {
    /// One round plate.
    pub(crate) fn blank_stage() -> Self {
        let mut floor = Part::new(Kind::Plate, Vec2::ZERO);
        floor.set_radius(1.0);
        let ground = Ground::Stage { runs_out: Erosion::Shrinking, numbers: Numbers::usual(STAGE_FIELDS) };
        Self { name: "Stage".into(), biome: USUAL_BIOME.into(), like: None, ground, parts: vec![floor] }
    }

    /// One walled room, with the waves of the siege's first hall.
    pub(crate) fn blank_hall() -> Self {
        let waves = built_in().iter().find_map(Self::waves).unwrap_or_default().to_vec();
        let ground = Ground::Hall { map: Grid::plain_room(), waves };
        Self { name: "Hall".into(), biome: USUAL_BIOME.into(), like: None, ground, parts: Vec::new() }
    }

    pub(crate) fn key(&self) -> String {
        key_for(&self.name)
    }

    pub(crate) fn is_hall(&self) -> bool {
        self.map().is_some()
    }

    /// "stage" or "hall".
    pub(crate) fn noun(&self) -> &'static str {
        if self.is_hall() { "hall" } else { "stage" }
    }

    pub(crate) fn map(&self) -> Option<&Grid> {
        if let Ground::Hall { map, .. } = &self.ground { Some(map) } else { None }
    }

    pub(crate) fn waves(&self) -> Option<&[Wave]> {
        if let Ground::Hall { waves, .. } = &self.ground { Some(waves) } else { None }
    }

    /// Every part of `kind` as the game will have it, with each copy on its own.
    pub(crate) fn all_of(&self, kind: Kind) -> Vec<Part> {
        let parts = self.parts.iter().filter(|part| part.kind == kind);
        parts.flat_map(Part::copies).map(|(_, copy)| copy).collect()
    }

    /// Adds `part` and returns its index, or says why there is no room for it.
    pub(crate) fn add(&mut self, part: Part) -> Result<usize, String> {
        let kind = part.kind;
        if self.all_of(kind).len() + part.copies().len() > kind.limit() {
            return Err(format!("A {} has room for {} of these, copies included.", self.noun(), kind.limit()));
        }
        self.parts.push(part);
        Ok(self.parts.len() - 1)
    }

    /// Makes each copy of a part into a part of its own.
    pub(crate) fn separate(&mut self, index: usize) {
        let copies = self.parts[index].copies();
        self.parts.splice(index..=index, copies.into_iter().map(|(_, copy)| copy));
    }

    /// A borrowed paving belongs to the biome that it came with.
    pub(crate) fn set_biome(&mut self, biome: String) {
        if biome != self.biome {
            (self.biome, self.like) = (biome, None);
        }
    }

    /// How far its parts reach from the middle along each axis, as a share of its size. It is at least 1.
    pub(crate) fn reach(&self) -> Vec2 {
        let grounds = [Kind::Plate, Kind::Platform].into_iter().flat_map(|kind| self.all_of(kind));
        let reach_of = |part: Part| part.at.abs().max(part.end().abs()) + part.radius();
        grounds.map(reach_of).fold(Vec2::ONE, Vec2::max)
    }
}
