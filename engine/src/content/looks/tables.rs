//! A look file, and the looks of schools, items, statuses, foes and stages.

use std::collections::BTreeMap;

use cinderlock_tables::{Located, Number, Version};
use schemars::JsonSchema;
use serde::Deserialize;

use super::biome::{BiomeLook, BiomeRef, Paving};
use super::common::Common;
use super::effect::{Effect, ParticleLayer};
use super::fields::{Tint, all_optional, name, text};
use super::icon::Icon;
use super::model::ModelRef;
use super::paint::{Colour, Paint};
use super::parts::PartsLook;
use super::scenery::{PropLook, PropRef};
use super::sound::Sound;
use super::spell::SpellLook;

/// What things are called, and how they show and sound. A file holds only what it adds or changes.
#[derive(Deserialize, JsonSchema)]
#[schemars(title = "Cinderlock looks", deny_unknown_fields, transform = all_optional)]
#[expect(dead_code, reason = "the version, the paints and the particles are read only for their faults")]
pub(super) struct LookFile {
    /// The version of this format.
    #[serde(default)]
    version: Version,
    /// The look of each spell, by its key in the rules.
    pub spells: BTreeMap<String, SpellLook>,
    /// The look of each school, by its key in the rules.
    pub schools: BTreeMap<String, SchoolLook>,
    /// The look of each item, by its key in the rules.
    pub items: BTreeMap<String, ItemLook>,
    /// The picture of each way to play on the title: a rule set by its name, `tutorial` or `range`.
    pub modes: BTreeMap<String, ModeLook>,
    /// The look of each status, by its key in the rules.
    pub statuses: BTreeMap<String, StatusLook>,
    /// The look of each breed of foe.
    pub foes: BTreeMap<String, FoeLook>,
    /// `pillar`, `raised_pillar`, `wall`, `bumper`, `portal`, `crown`, and the scenery that biomes and stages call by name.
    pub props: BTreeMap<String, PropLook>,
    /// The look of each stage and hall, by its name in the rules.
    pub stages: BTreeMap<String, StageLook>,
    /// The places that stages are set in.
    pub biomes: BTreeMap<String, BiomeLook>,
    /// What belongs to no spell, status or foe.
    pub common: Common,
    /// The working parts of stages and modes.
    pub parts: PartsLook,
    /// Effects that others call by name.
    pub effects: BTreeMap<String, Located<Effect>>,
    /// Kinds of particle that layers call by name.
    particles: BTreeMap<String, ParticleLayer>,
    /// Paints that layers call by name.
    paints: BTreeMap<String, Paint>,
}

/// What a school of spells is called, and its sign.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct SchoolLook {
    /// The school whose look gives the keys that are left out, other than `name` and `text`.
    pub like: Option<String>,
    /// Its name, of up to 40 letters. Without it, its key with capitals.
    #[serde(default, deserialize_with = "name")]
    pub name: Option<String>,
    /// What its spells have in common, in a line of up to 200 letters.
    #[serde(default, deserialize_with = "text")]
    pub text: String,
    /// The colour of its name, and of the strokes that have none of their own.
    pub colour: Colour,
    /// A PNG, BLP, TGA or DDS file, or a list of strokes.
    pub icon: Icon,
}

/// What an item is called, and its icon.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct ItemLook {
    /// The item whose look gives the keys that are left out, other than `name` and `text`.
    pub like: Option<String>,
    /// Its name, of up to 40 letters. Without it, its key with capitals.
    #[serde(default, deserialize_with = "name")]
    pub name: Option<String>,
    /// What it does beyond its numbers, in a line of up to 200 letters.
    #[serde(default, deserialize_with = "text")]
    pub text: String,
    /// The colour of its tile and its strokes.
    pub colour: Colour,
    /// A PNG, BLP, TGA or DDS file, or a list of strokes.
    pub icon: Icon,
}

/// How the title and the lobby show a way to play, a mode or a variant.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct ModeLook {
    /// The way to play whose look gives the keys that are left out, other than `text`.
    #[expect(dead_code, reason = "it has done its work before the tables are read")]
    pub like: Option<String>,
    /// What it is, in a line of up to 200 letters.
    #[serde(default, deserialize_with = "text")]
    pub text: String,
    /// The colour of the strokes that have none of their own.
    pub colour: Colour,
    /// A PNG, BLP, TGA or DDS file, or a list of strokes.
    pub icon: Icon,
}

/// What shows on a warlock who has a status.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct StatusLook {
    /// The status whose look gives the keys that are left out.
    pub like: Option<String>,
    /// The colour of the layers that have none of their own.
    pub colour: Colour,
    /// Shows on the warlock for as long as the status lasts. `area` is the radius of its shield.
    pub body: Effect,
    /// Whether it shows even on a warlock who is hidden.
    pub shows_when_hidden: bool,
}

/// How a breed of foe shows and sounds.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct FoeLook {
    /// The breed whose look gives the keys that are left out.
    pub like: Option<String>,
    /// Its model, which plays Stand, Walk, Attack, Spell, Stand Hit and Death, or the nearest that it has.
    pub model: ModelRef,
    /// Its size. At 1, a minion is about as tall as a warlock of the original size, whatever its file has.
    #[serde(with = "Number::<0, 10>")]
    pub scale: f32,
    /// Its team colour, and that of the layers that have none of their own.
    pub colour: Colour,
    /// Happens where it comes up through the floor.
    pub rise: Effect,
    /// Shows on it for as long as it lives. `size` is how large it is drawn.
    pub body: Effect,
    /// Shows on it while it winds up. A pair of numbers goes from one to the other as the blow nears.
    pub wind_up: Effect,
    /// Shows on it while other foes keep all harm from it.
    pub ward: Effect,
    /// Shows along the line from it to each foe that is warded.
    pub tether: Effect,
    /// Shows as a bolt that it shoots.
    pub bolt: Effect,
    /// Shows where its blow is about to land.
    pub warning: Effect,
    /// Happens where its blow lands or its bolt ends.
    pub strike: Effect,
    /// Happens as a boss enters its next phase.
    pub rage: Effect,
    /// Happens where it dies on stone.
    pub death: Effect,
    /// Happens where it dies in lava.
    pub death_in_lava: Effect,
    /// Its sounds.
    pub sounds: FoeSounds,
}

/// The sounds of a foe.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct FoeSounds {
    /// It begins an attack. A boss that enters its next phase cries louder and deeper.
    pub cry: Sound,
    /// Its blow lands or its bolt ends.
    pub strike: Sound,
    /// A blow with a radius of 150 or more lands.
    pub heavy_strike: Sound,
    /// It dies on stone.
    pub death: Sound,
    /// It dies in lava.
    pub death_in_lava: Sound,
}

/// The biome of a stage or a hall, and what it has of its own. In any other biome, it keeps only its `inlay`.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct StageLook {
    /// The stage whose look gives the keys that are left out, other than `text`.
    #[expect(dead_code, reason = "it has been expanded before it is read")]
    like: Option<String>,
    /// Its one idea, for the lobby, in a line of up to 200 letters.
    #[serde(default, deserialize_with = "text")]
    pub text: String,
    /// Its biome, from `[biomes]`.
    pub biome: BiomeRef,
    /// Whether a pattern is set into the floor.
    pub inlay: bool,
    /// What its floor is made of, in place of the biome's.
    pub paving: Option<Paving>,
    /// A prop that stands off each corner, among the biome's scenery.
    pub corner: Option<PropRef>,
    /// A prop that stands between those.
    pub near: Option<PropRef>,
    /// A prop that is scattered further out.
    pub far: Option<PropRef>,
    /// Multiplies the red, green and blue of its pillars and walls, in place of the biome's.
    pub stone_tint: Option<Tint>,
    /// The red, green and blue of the light from its sky, in place of the biome's.
    pub sky_light: Option<Tint>,
}
