//! Props, the shapes that scenery is built of, and where it stands.

use cinderlock_tables::{AtMost, Count, Number, inline_schema, reference};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::effect::Effect;
use super::fields::{Bounded, all_optional};
use super::model::ModelRef;
use super::paint::Colour;

/// A pillar, a wall or a piece of scenery.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct PropLook {
    /// The prop whose look gives the keys that are left out.
    #[expect(dead_code, reason = "it has been expanded before it is read")]
    like: Option<String>,
    /// Its model, which plays Birth and then Stand. A pillar's plays Death when it falls.
    pub model: ModelRef,
    /// What scenery is built of in place of a model. All of it is one draw, and casts baked shadows.
    #[serde(with = "AtMost::<32, Shape>")]
    pub shapes: Vec<Shape>,
    /// How much larger than its file has it the model is drawn. A pillar's is first fitted to its radius.
    #[serde(with = "Number::<0, 20>")]
    pub scale: f32,
    /// Shows on it for as long as it stands.
    pub effect: Effect,
    /// Happens where a pillar falls.
    pub death: Effect,
}

#[derive(Clone, Copy)]
pub(crate) struct PropRef(u16);

impl PropRef {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl<'de> Deserialize<'de> for PropRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        reference("prop", deserializer).map(Self)
    }
}

inline_schema!([] PropRef, |generator| generator.subschema_for::<String>());

type Length = Bounded<{ -2000 }, 2000>;

/// A polygon that is swept along a path. A prop's front is toward -y, and the hazard's surface is at a z of 0.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct Shape {
    /// The x, y, z and radius of each point. If they are all above one another, it is turned as on a lathe.
    #[serde(with = "AtMost::<16, [Length; 4]>")]
    pub path: Vec<[Length; 4]>,
    /// The polygon's sides. From 8 up it is shaded as round.
    #[serde(with = "Count::<3, 24>")]
    pub sides: u32,
    /// Multiplies the polygon's width and depth. Without it, 1 and 1.
    pub stretch: Option<[Bounded<0, 20>; 2]>,
    /// How far its corners stray, as a share of its radius.
    #[serde(with = "Number::<0, 1>")]
    pub rough: f32,
    /// Its colour. Without it, the biome's `ground.stone`.
    pub colour: Option<Colour>,
    /// Its texture.
    pub grain: Grain,
    /// How much it shines by itself.
    #[serde(with = "Number::<0, 1>")]
    pub glow: f32,
    /// Whether the path is laid with the links of a chain.
    pub chain: bool,
    /// It is repeated this many times round the z axis.
    #[serde(with = "Count::<1, 24>")]
    pub ring: u32,
    /// Each of those is up to this share smaller, and out of its place.
    #[serde(with = "Number::<0, 1>")]
    pub vary: f32,
    /// They are then all tipped toward the front by this many degrees.
    #[serde(with = "Number::<{ -180 }, 180>")]
    pub tilt: f32,
    /// And then moved by this much.
    pub at: [Length; 3],
    /// Whether it also stands mirrored, left for right.
    pub mirror: bool,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            path: Vec::new(),
            sides: 6,
            stretch: None,
            rough: 0.0,
            colour: None,
            grain: Grain::Rock,
            glow: 0.0,
            chain: false,
            ring: 1,
            vary: 0.0,
            tilt: 0.0,
            at: [Bounded(0.0); 3],
            mirror: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum Grain {
    Rock,
    Blocks,
    Plates,
    Falling,
}

/// Some props of one kind, spread round the floor. One that would hide any of the floor is made smaller, or left out.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct Placing {
    /// The prop, from `[props]`.
    pub prop: PropRef,
    /// How many there are.
    #[serde(with = "Count::<1, 48>")]
    pub count: u32,
    /// The least and the most distance from the floor.
    pub out: [Bounded<0, 3000>; 2],
    /// The least and the most size. Without it, 1.
    pub size: Option<[Bounded<0, 4>; 2]>,
    /// The bearings of the first and the last, in degrees anticlockwise from the right. Without it, all round.
    pub arc: Option<[Bounded<{ -360 }, 360>; 2]>,
    /// Which way they face. Those that face `any` way are unevenly spaced too.
    #[serde(default)]
    pub faces: Facing,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum Facing {
    #[default]
    Any,
    Floor,
    Camera,
}
