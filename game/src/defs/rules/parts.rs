//! The parts that any stage or hall can have. Places and radii are shares of its size.

use cinderlock_tables::{AtMost, Count, Number};
use serde::Deserialize;

use crate::defs::values::{Pair, Seconds};

/// What a stage has beside its plates and pillars. A hall can have all but platforms, tiles and a tide.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Parts {
    /// Patches on which slides go on and on, and a walk builds up slowly.
    #[serde(with = "AtMost::<16, Patch>")]
    pub ice: Vec<Patch>,
    /// Patches that soon stop a slide. They lie over ice.
    #[serde(with = "AtMost::<16, Patch>")]
    pub snow: Vec<Patch>,
    /// Strips that carry whoever is on them.
    #[serde(with = "AtMost::<16, Belt>")]
    pub belts: Vec<Belt>,
    /// Discs of ground that turn or move, with whoever is on them.
    #[serde(with = "AtMost::<16, Platform>")]
    pub platforms: Vec<Platform>,
    /// Posts that throw warlocks and missiles back.
    #[serde(with = "AtMost::<16, Bumper>")]
    pub bumpers: Vec<Bumper>,
    /// Pairs of mouths, for warlocks and missiles alike.
    #[serde(with = "AtMost::<8, Portal>")]
    pub portals: Vec<Portal>,
    /// Hexagons about the middle, which break under whoever stands still or lands hard.
    pub tiles: Option<Tiles>,
    /// A gale that moves warlocks and bends shots.
    pub wind: Option<Wind>,
    /// A rise and fall of the lava, and of each plate that `ebbs`.
    pub tide: Option<Tide>,
}

impl Parts {
    /// Whether any of them makes or takes ground, which a hall's grid cannot show.
    pub(super) fn changes_the_ground(&self) -> bool {
        !self.platforms.is_empty() || self.tiles.is_some() || self.tide.is_some()
    }
}

/// All the ground that is within `radius` of a place, or of a line.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Patch {
    /// Its place, which is the middle if left out.
    #[serde(default)]
    pub at: Pair<1>,
    /// The other end of the line.
    pub to: Option<Pair<1>>,
    /// How far it reaches.
    #[serde(with = "Number::<0, 2>")]
    pub radius: f32,
}

/// A strip with square ends, whose surface runs from `at` toward `to`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Belt {
    /// Where it begins.
    pub at: Pair<1>,
    /// Where it ends.
    pub to: Pair<1>,
    /// Half its width.
    #[serde(with = "Number::<0, 1>")]
    pub radius: f32,
    /// Its speed, in units a second. A warlock walks at 210.
    #[serde(with = "Number::<0, 1000>")]
    pub speed: f32,
    /// The seconds after which it runs the other way. With 0 it never does.
    #[serde(default, with = "Seconds::<0, 600>")]
    pub reverses: u32,
}

/// A disc of ground. Angles are degrees a second, anticlockwise.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Platform {
    /// Where it begins, which is the middle if left out.
    #[serde(default)]
    pub at: Pair<1>,
    /// A place that it goes to and comes back from, with a rest at each end.
    pub to: Option<Pair<1>>,
    /// The seconds that there and back takes.
    #[serde(default = "usual_period", with = "Seconds::<4, 600>")]
    pub seconds: u32,
    /// The share of that time that it is ahead by.
    #[serde(default, with = "Number::<0, 1>")]
    pub phase: f32,
    /// Its radius.
    #[serde(with = "Number::<0, 1>")]
    pub radius: f32,
    /// How fast it turns about its own middle.
    #[serde(default, with = "Number::<{ -180 }, 180>")]
    pub spin: f32,
    /// How fast it goes round the middle of the stage.
    #[serde(default, with = "Number::<{ -90 }, 90>")]
    pub orbit: f32,
    /// It sinks once this share of the stage has run out.
    #[serde(default = "one", with = "Number::<0, 1>")]
    pub sinks: f32,
}

/// A round post.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Bumper {
    /// Its place, which is the middle if left out.
    #[serde(default)]
    pub at: Pair<1>,
    /// Its radius.
    #[serde(with = "Number::<0, 1>")]
    pub radius: f32,
    /// What it adds to the speed of a warlock that it throws back, in units a second.
    #[serde(with = "Number::<0, 3000>")]
    pub kick: f32,
}

/// Two round mouths. What comes out of one keeps the way that it was going.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Portal {
    /// The place of one mouth.
    pub at: Pair<1>,
    /// The place of the other.
    pub to: Pair<1>,
    /// The radius of each.
    #[serde(with = "Number::<0, 1>")]
    pub radius: f32,
    /// What the damage of a missile is multiplied by, the first time that it goes through any portal.
    #[serde(default = "one", with = "Number::<0, 10>")]
    pub feeds: f32,
}

/// One hexagon in the middle, and rings of them round it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Tiles {
    /// How many rings there are.
    #[serde(with = "Count::<0, 5>")]
    pub rings: u32,
    /// The width of each, from side to side.
    #[serde(with = "Number::<0, 1>")]
    pub width: f32,
    /// The seconds of standing still that one bears in all.
    #[serde(with = "Seconds::<0, 60>")]
    pub bears: u32,
    /// The seconds after which one that has broken is whole again. With 0 it never is.
    #[serde(default, with = "Seconds::<0, 600>")]
    pub mends: u32,
}

/// It blows the same way over the whole stage.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Wind {
    /// How fast it moves a warlock, in units a second. One in the air moves twice as fast.
    #[serde(with = "Number::<0, 400>")]
    pub speed: f32,
    /// The seconds after which it turns. It is calm until the first turn, which comes sooner.
    #[serde(with = "Seconds::<4, 600>")]
    pub turns: u32,
}

/// It rests at low water, rises, rests at high water and falls, each for a quarter of its time.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Tide {
    /// The seconds from one low water to the next.
    #[serde(with = "Seconds::<8, 600>")]
    pub seconds: u32,
    /// How far the lava rises. It rests 38 below a plate that has no `height`.
    #[serde(default, with = "Number::<0, 400>")]
    pub height: f32,
}

fn one() -> f32 {
    1.0
}

fn usual_period() -> u32 {
    16 * crate::math::clock::TICKS_PER_SECOND
}
