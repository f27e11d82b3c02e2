//! Looks: what each spell, school, item, status, foe, prop, stage and biome is called, and how it shows and sounds.
//!
//! They are tables, the built-in ones under those of packs, and know the rules' content only by its keys. All the
//! searching, decoding and checking is done by [`Looks::load`]; what it gives is only read. `docs/looks.md` is the
//! manual, and the comments on the tables' fields are the reference.

mod amount;
mod biome;
mod catalogue;
mod check;
mod common;
mod effect;
mod expansion;
mod fields;
mod files;
mod icon;
mod load;
mod model;
mod paint;
mod parts;
mod picture;
mod placement;
mod scenery;
mod setting;
mod shorthand;
mod sound;
mod spell;
mod stroke;
mod tables;
#[cfg(test)]
pub(crate) mod tests;

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

pub(crate) use amount::{Amount, Measures};
pub(crate) use biome::{BiomeLook, BiomeMusic, Daylight, Ground, Hazard, Lead, Platforms};
use catalogue::Catalogue;
use cinderlock_tables::{Fault, Faults, SourceFile};
use common::Common;
pub(crate) use common::CommonSounds;
pub(crate) use effect::{Effect, Layer, LightLayer, ModelLayer, ParticleLayer, SpriteLayer, Vary};
pub(crate) use icon::Icon;
use image::RgbaImage;
pub(crate) use model::{FoeAct, ModelAsset, ModelFacts, ModelRef};
pub(crate) use parts::{PartColours, PartsLook};
#[cfg(test)]
pub(crate) use picture::Picture;
pub(crate) use placement::{Line, Placement};
pub(crate) use scenery::{Facing, Grain, Placing, PropLook, PropRef, Shape};
pub(crate) use setting::Setting;
pub(crate) use sound::{Sound, SoundAsset};
pub(crate) use spell::{KeepInView, Pose, SpellLook};
pub(crate) use stroke::{Finish, Outline};
pub(crate) use tables::{FoeLook, ItemLook, ModeLook, SchoolLook, StageLook, StatusLook};

use super::descriptions::title_case;
use super::mount::Mount;

/// One pack's look files, and where the models, icons and sounds that they name are found.
#[derive(Clone)]
pub(crate) struct LookLayer {
    pub mount: Arc<Mount>,
    pub files: Vec<SourceFile>,
}

/// Tells one loading of the looks from another, so that whatever holds their files knows when to load them again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LooksId(u64);

#[derive(Clone)]
pub(crate) struct Looks {
    pub id: LooksId,
    pub spells: Catalogue<SpellLook>,
    pub schools: Catalogue<SchoolLook>,
    pub items: Catalogue<ItemLook>,
    pub modes: Catalogue<ModeLook>,
    pub statuses: Catalogue<StatusLook>,
    pub foes: Catalogue<FoeLook>,
    pub props: Catalogue<PropLook>,
    stages: Catalogue<StageLook>,
    biomes: Catalogue<BiomeLook>,
    pub common: Common,
    pub parts: PartsLook,
    /// The effects that others include, by the index that such a layer has.
    pub effects: Arc<[Effect]>,
    /// Every model that a look names, by the index in its [`ModelRef`].
    pub models: Vec<ModelAsset>,
    /// Every sound that a look names, by the index in its [`Sound`].
    pub sounds: Vec<SoundAsset>,
    /// Every picture that a look names, premultiplied and square, by the index in its [`Icon`].
    pub pictures: Arc<[RgbaImage]>,
}

impl Looks {
    /// The looks with no pack over them.
    pub(crate) fn standard() -> &'static Self {
        static STANDARD: LazyLock<Looks> = LazyLock::new(|| {
            let loaded = Looks::load(&[]).unwrap_or_else(|faults| panic!("a built-in look is wrong: {faults}"));
            loaded.0
        });
        &STANDARD
    }

    /// The [standard](Self::standard) looks, for a holder that may later have others.
    pub(crate) fn built_in() -> Rc<Self> {
        Rc::new(Self::standard().clone())
    }

    /// Lays `layers` over the built-in looks, the last on top, and reads every file that they name.
    pub(crate) fn load(layers: &[LookLayer]) -> Result<(Self, Vec<Fault>), Faults> {
        load::load(layers)
    }

    /// The JSON Schema of a look file.
    pub(crate) fn schema() -> schemars::Schema {
        schemars::schema_for!(tables::LookFile)
    }

    pub(crate) fn spell_name(&self, key: &str) -> Cow<'_, str> {
        name_or_key(self.spells.get(key).name.as_deref(), key)
    }

    pub(crate) fn spell_text(&self, key: &str) -> &str {
        &self.spells.get(key).text
    }

    pub(crate) fn school_name(&self, key: &str) -> Cow<'_, str> {
        name_or_key(self.schools.get(key).name.as_deref(), key)
    }

    pub(crate) fn item_name(&self, key: &str) -> Cow<'_, str> {
        name_or_key(self.items.get(key).name.as_deref(), key)
    }

    pub(crate) fn pillar(&self) -> &PropLook {
        self.props.get("pillar")
    }

    pub(crate) fn raised_pillar(&self) -> &PropLook {
        self.props.get("raised_pillar")
    }

    pub(crate) fn wall(&self) -> &PropLook {
        self.props.get("wall")
    }

    pub(crate) fn prop(&self, prop: PropRef) -> &PropLook {
        &self.props[prop.index()]
    }

    pub(crate) fn stage(&self, name: &str) -> &StageLook {
        self.own_stage(name).unwrap_or_else(|| self.stages.get(name))
    }

    /// It is empty for a stage with no look of its own.
    pub(crate) fn stage_text(&self, name: &str) -> &str {
        self.stages.find(name).map_or("", |look| &look.text)
    }

    /// A stage with no look of its own has that of one whose name begins its own, as `pit` does `pit-of-ice`.
    fn own_stage(&self, name: &str) -> Option<&StageLook> {
        let by_prefix = || self.stages.iter().rfind(|(key, _)| name.starts_with(key)).map(|(_, look)| look);
        self.stages.find(name).or_else(by_prefix)
    }
}

fn name_or_key<'a>(name: Option<&'a str>, key: &str) -> Cow<'a, str> {
    name.map_or_else(|| title_case(key).into(), Cow::from)
}
