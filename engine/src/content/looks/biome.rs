//! Biomes: the hazard, ground, scenery, weather, light and sound that a stage is set in.

use cinderlock_tables::{AtMost, Count, Number, inline_schema, reference};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::effect::Effect;
use super::fields::{Bounded, Tint, all_optional, name};
use super::paint::Colour;
use super::scenery::{Grain, Placing};
use super::sound::Sound;

#[derive(Clone, Copy)]
pub(crate) struct BiomeRef(u16);

impl BiomeRef {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl<'de> Deserialize<'de> for BiomeRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        reference("biome", deserializer).map(Self)
    }
}

inline_schema!([] BiomeRef, |generator| generator.subschema_for::<String>());

/// A place that any stage can be set in. Its hazard obeys lava's rules, whatever it looks like.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct BiomeLook {
    /// The biome whose look gives the keys that are left out, other than `name`.
    #[expect(dead_code, reason = "it has been expanded before it is read")]
    like: Option<String>,
    /// Its name, of up to 40 letters. Without it, its key with capitals.
    #[serde(default, deserialize_with = "name")]
    pub name: Option<String>,
    /// Its daylight.
    pub daylight: Daylight,
    /// What is done to the finished picture, at high quality.
    pub grade: Grade,
    /// What lies round the floor.
    pub hazard: Hazard,
    /// What the floor is made of.
    pub ground: Ground,
    /// What stands round the floor.
    #[serde(with = "AtMost::<24, Placing>")]
    pub scenery: Vec<Placing>,
    /// Happens all over the picture, at the floor's height.
    pub weather: Effect,
    /// How many times a second `weather` happens.
    #[serde(with = "Number::<0, 500>")]
    pub weather_rate: f32,
    /// Happens often, anywhere on the hazard. Without it, the one in `[common]`.
    pub ember: Option<Effect>,
    /// Happens now and then, anywhere on the hazard. Without it, the one in `[common]`.
    pub bubble: Option<Effect>,
    /// Happens where a piece of the floor goes under. Without it, the one in `[common]`.
    pub sinking: Option<Effect>,
    /// Shows on whoever stands in the hazard. Without it, the one in `[common]`.
    pub burning: Option<Effect>,
    /// Its sounds.
    pub sounds: BiomeSounds,
    /// How the music is played there.
    pub music: BiomeMusic,
}

/// The colour grade of a biome.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct Grade {
    /// The colour that black becomes.
    pub shadows: Colour,
    /// The colour that white becomes.
    pub highlights: Colour,
    /// How much contrast is added.
    #[serde(with = "Number::<0, 1>")]
    pub contrast: f32,
    /// What saturation is multiplied by.
    #[serde(with = "Number::<0, 2>")]
    pub saturation: f32,
    /// How much the air wavers over the hazard.
    #[serde(with = "Number::<0, 4>")]
    pub shimmer: f32,
}

/// The light of a biome.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct Daylight {
    /// Where the sun stands, in degrees anticlockwise from the right of the picture.
    #[serde(with = "Number::<{ -360 }, 360>")]
    pub bearing: f32,
    /// How high it stands, in degrees.
    #[serde(with = "Number::<20, 90>")]
    pub elevation: f32,
    /// The red, green and blue of the sun.
    pub sun: Tint,
    /// Those of the light from the sky.
    pub sky: Tint,
    /// Those of the light from below.
    pub bounce: Tint,
    /// How much of the sun is kept off by clouds or leaves, in patches.
    #[serde(with = "Number::<0, 1>")]
    pub dapple: f32,
    /// The colour that distant things fade to.
    pub haze: Colour,
}

/// Each point of a hazard has a level from 0 to 1, which picks its colour.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct Hazard {
    /// The picture that its levels come from.
    pub pattern: Pattern,
    /// The colours of evenly spaced levels, from the lowest.
    #[serde(with = "AtMost::<16, Colour>")]
    pub colours: Vec<Colour>,
    /// How far under the floor it is drawn.
    #[serde(with = "Number::<60, 300>")]
    pub depth: f32,
    /// The length over which the pattern repeats.
    #[serde(with = "Number::<100, 20_000>")]
    pub span: f32,
    /// How fast the pattern moves east and north.
    pub flow: [Bounded<{ -500 }, 500>; 2],
    /// How far the pattern is bent, in spans.
    #[serde(with = "Number::<0, 1>")]
    pub warp: f32,
    /// How far under the surface the pattern seems to lie.
    #[serde(with = "Number::<0, 20_000>")]
    pub parallax: f32,
    /// The level that the pattern reaches everywhere.
    #[serde(with = "Number::<0, 2>")]
    pub level: f32,
    /// What the pattern gains in broad, wandering bands.
    #[serde(with = "Number::<{ -2 }, 2>")]
    pub rivers: f32,
    /// The level that fine detail adds.
    #[serde(with = "Number::<0, 2>")]
    pub detail: f32,
    /// What the pattern and the detail gain at the shore.
    #[serde(with = "Number::<{ -2 }, 2>")]
    pub shore: f32,
    /// The level of the waves that run up to the shore.
    #[serde(with = "Number::<0, 4>")]
    pub surf: f32,
    /// The light that it casts on the stone just above it.
    pub glow: Tint,
    /// What a shadow multiplies it by.
    pub shadow: Tint,
    /// How far a high level lifts it out of a shadow.
    #[serde(with = "Number::<0, 10>")]
    pub shine: f32,
}

/// The floor of a biome.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct Ground {
    /// Its stones.
    pub paving: Paving,
    /// Multiplies the paving.
    pub tint: Tint,
    /// How much of the sky the paving mirrors, at high quality.
    #[serde(with = "Number::<0, 1>")]
    pub gloss: f32,
    /// The middle of the pattern on a stage that has an `inlay`.
    pub emblem: Emblem,
    /// Multiply the paving in place of `tint`: in that pattern's dark stone, its coloured stone and its metal.
    pub inlay_tints: [Tint; 3],
    /// The colour of what spreads over the floor and lies on the scenery, such as moss or snow.
    pub growth: Colour,
    /// How far that has spread.
    #[serde(with = "Number::<0, 1>")]
    pub overgrowth: f32,
    /// The colour of the blocks along the edge.
    pub kerb: Colour,
    /// How chipped, tilted and uneven those are.
    #[serde(with = "Number::<0, 1>")]
    pub ruin: f32,
    /// The colour of what holds the floor up, and of scenery that has none of its own.
    pub stone: Colour,
    /// What holds the floor up: crags of `rock`, or piers of any other grain.
    pub sides: Grain,
    /// What the platforms of a stage are.
    pub platforms: Platforms,
    /// The light in the cracks of stone that is about to go.
    pub cracks: Colour,
    /// Multiplies the red, green and blue of pillars and walls.
    pub stone_tint: Tint,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum Platforms {
    /// Pieces of the floor, with a kerb, on hanging rock.
    Islands,
    /// Toothed wheels, on axles.
    Gears,
}

/// The sounds of a biome.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct BiomeSounds {
    /// Plays without end, each time overlapping the last. It should swell and die away.
    pub ambience: Sound,
}

/// What a biome makes of the game's music.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct BiomeMusic {
    /// The semitones above the key's root of each of the seven degrees. A boss keeps its own scale.
    pub scale: [Bounded<0, 11>; 7],
    /// The semitones by which the key is raised.
    #[serde(with = "Number::<{ -6 }, 6>")]
    pub key: f32,
    /// The percentage of the usual tempo.
    #[serde(with = "Number::<50, 150>")]
    pub tempo: f32,
    /// What plays the tunes.
    pub lead: Lead,
    /// Picks the chords, the beats and the tunes.
    #[serde(with = "Count::<0, 1000>")]
    pub theme: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum Lead {
    HornAndFlute,
    Horn,
    Flute,
    Harp,
    Strings,
    Choir,
}

/// Declares a choice among the built-in pictures whose names have one prefix.
macro_rules! pictures {
    ($kind:ident, $prefix:literal: $($variant:ident $name:literal),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        #[schemars(inline)]
        pub(crate) enum $kind {
            $($variant),*
        }

        impl $kind {
            pub(crate) fn file(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!($prefix, "-", $name, ".png")),*
                }
            }
        }
    };
}

pictures!(Paving, "paving": Marble "marble", Basalt "basalt", Sandstone "sandstone", Bronze "bronze", Mossy "mossy",
    Flagstone "flagstone", Warren "warren", Throne "throne", Ice "ice");
pictures!(Pattern, "hazard": Crust "crust", Slag "slag", Floes "floes", Scum "scum", Dunes "dunes", Waves "waves",
    Stars "stars");
pictures!(Emblem, "inlay": Sun "sun", Gear "gear", Star "star");
