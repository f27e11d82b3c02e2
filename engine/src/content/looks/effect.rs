//! An effect: layers of pictures, particles, lights and models. `scene/effects/player.rs` shows them.

use cinderlock_tables::{AtMost, Number, inline_schema, reference};
use schemars::{JsonSchema, json_schema};
use serde::{Deserialize, Deserializer};

use super::amount::{Amount, Ramp};
use super::model::ModelRef;
use super::paint::{Colour, Paint, PaintOrName};
use super::picture::Picture;
use super::placement::Placement;

const MAX_LAYERS: usize = 16;

#[derive(Clone, Deserialize)]
pub(crate) struct Effect(#[serde(with = "AtMost::<MAX_LAYERS, Layer>")] pub Vec<Layer>);

inline_schema!([] Effect, |generator| {
    let name = json_schema!({ "type": "string", "title": "a model's path or a name from [effects]" });
    let layer = json_schema!({ "anyOf": [name, generator.subschema_for::<Layer>()] });
    let layers = json_schema!({ "type": "array", "items": layer, "maxItems": MAX_LAYERS });
    json_schema!({ "title": "Effect", "anyOf": [layer, layers, { "const": false }] })
});

/// One part of an effect. Its kind is told by the key that it has: `model`, `sprite`, `particles`, `light` or `effect`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(rename = "kind")]
#[schemars(untagged, rename = "Layer")]
pub(crate) enum Layer {
    Model(ModelLayer),
    Sprite(SpriteLayer),
    Particles(ParticleLayer),
    Light(LightLayer),
    Effect(Inclusion),
}

/// An MDX or MDL model. It plays Birth, then Stand for as long as its owner lasts, and then Death.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields, extend("required" = ["model"]))]
pub(crate) struct ModelLayer {
    /// The model's file.
    pub model: ModelRef,
    /// How much larger than its file has it the model is drawn. Without it, 1.
    pub scale: Amount,
    /// In an effect that happens once, the seconds before its Death. Without it, its Birth and up to a second of Stand.
    #[serde(deserialize_with = "some_seconds")]
    #[schemars(range(min = 0, max = 30))]
    pub life: Option<f32>,
    #[serde(rename = "*")]
    #[schemars(flatten)]
    pub place: Placement,
}

fn some_seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f32>, D::Error> {
    Number::<0, 30>::deserialize(deserializer).map(Some)
}

impl Default for ModelLayer {
    fn default() -> Self {
        Self { model: ModelRef::default(), scale: Amount::fixed(1.0), life: None, place: Placement::default() }
    }
}

/// A picture that stays with its owner. A pair of numbers goes from one to the other over the owner's life.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields, extend("required" = ["sprite"]))]
pub(crate) struct SpriteLayer {
    /// The picture.
    pub sprite: Picture,
    /// Half its width. Without it, 30.
    pub radius: Ramp,
    /// Its paint: a table, a name from `[paints]`, or a colour.
    #[schemars(with = "PaintOrName")]
    pub paint: Paint,
    /// The paint is multiplied by this. Without it, 1.
    pub strength: Ramp,
    /// The share of its owner's life that it takes to appear.
    #[serde(with = "Number::<0, 1>")]
    pub fade_in: f32,
    /// Whether it lies on the ground. Otherwise it faces the camera.
    pub on_ground: bool,
    /// How far it is turned, in radians anticlockwise.
    pub angle: Ramp,
    /// Whether it also turns as its owner does.
    pub aimed: bool,
    /// How fast it turns, in radians a second.
    #[serde(with = "Number::<{ -100 }, 100>")]
    pub spin: f32,
    /// It is drawn out by as far as its owner moves in this many seconds.
    #[serde(with = "Number::<0, 1>")]
    pub smear: f32,
    /// The share by which its radius rises and falls.
    #[serde(with = "Number::<0, 1>")]
    pub throb: f32,
    /// The share by which its strength rises and falls.
    #[serde(with = "Number::<0, 1>")]
    pub shimmer: f32,
    /// How fast it throbs and shimmers, in radians a second.
    #[serde(with = "Number::<0, 100>")]
    pub beat: f32,
    #[serde(rename = "*")]
    #[schemars(flatten)]
    pub place: Placement,
}

impl Default for SpriteLayer {
    fn default() -> Self {
        Self {
            sprite: Picture::default(),
            radius: Ramp::fixed(30.0),
            paint: Paint::default(),
            strength: Ramp::fixed(1.0),
            fade_in: 0.0,
            on_ground: false,
            angle: Ramp::fixed(0.0),
            aimed: false,
            spin: 0.0,
            smear: 0.0,
            throb: 0.0,
            shimmer: 0.0,
            beat: 6.0,
            place: Placement::default(),
        }
    }
}

/// Pictures that are let go, and move, swell and fade by themselves.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct ParticleLayer {
    /// A name from `[particles]`, which gives the keys that are left out, or else a picture.
    particles: Option<String>,
    /// The picture.
    pub picture: Picture,
    /// How many there are: in all if the effect happens once, in each puff of a trail, or else a second. Without it, 1.
    pub count: Amount,
    /// The seconds that each lasts.
    #[serde(with = "Number::<0, 30>")]
    pub life: f32,
    /// The seconds before each appears.
    #[serde(with = "Number::<0, 10>")]
    pub delay: f32,
    /// Half the width of each, or that at its start and at its end. Without it, 30.
    pub radius: Ramp,
    /// The paint at its start: a table, a name from `[paints]`, or a colour.
    #[schemars(with = "PaintOrName")]
    pub paint: Paint,
    /// The paint halfway through its life, from where it fades to nothing. Without it, a weaker `paint`.
    #[schemars(with = "PaintOrName")]
    pub fade: Option<Paint>,
    /// Both paints are multiplied by this.
    #[serde(with = "Number::<0, 4>")]
    pub strength: f32,
    /// Each is thrown outward and up, at up to this speed.
    pub speed: Amount,
    /// The velocity that all share: ahead, to the left and up.
    pub velocity: [Amount; 3],
    /// Each starts up to this far to one side.
    pub scatter: Amount,
    /// The rate at which they lose speed.
    #[serde(with = "Number::<0, 100>")]
    pub drag: f32,
    /// Their upward acceleration.
    #[serde(with = "Number::<{ -10_000 }, 10_000>")]
    pub lift: f32,
    /// How fast each turns, in radians a second.
    #[serde(with = "Number::<{ -100 }, 100>")]
    pub spin: f32,
    /// Each is drawn out by as far as it moves in this many seconds.
    #[serde(with = "Number::<0, 1>")]
    pub smear: f32,
    /// Whether they lie on the ground. Otherwise they face the camera.
    pub on_ground: bool,
    /// Whether each starts turned the way that its owner faces, or outward in a ring. It needs `vary = "none"`.
    pub aimed: bool,
    /// What differs by chance from one to the next.
    pub vary: Vary,
    #[serde(rename = "*")]
    #[schemars(flatten)]
    pub place: Placement,
}

impl Default for ParticleLayer {
    fn default() -> Self {
        Self {
            particles: None,
            picture: Picture::default(),
            count: Amount::fixed(1.0),
            life: 0.5,
            delay: 0.0,
            radius: Ramp::fixed(30.0),
            paint: Paint::default(),
            fade: None,
            strength: 1.0,
            speed: Amount::default(),
            velocity: Default::default(),
            scatter: Amount::default(),
            drag: 0.0,
            lift: 0.0,
            spin: 0.0,
            smear: 0.0,
            on_ground: false,
            aimed: false,
            vary: Vary::All,
            place: Placement::default(),
        }
    }
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum Vary {
    /// Size, shade, life, angle and spin.
    All,
    /// Only the angle.
    Angle,
    /// Nothing.
    None,
}

/// A light on the floor and on whoever is near.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields, extend("required" = ["light"]))]
pub(crate) struct LightLayer {
    /// How far it reaches.
    pub light: Amount,
    /// Its paint: a table, a name from `[paints]`, or a colour.
    #[schemars(with = "PaintOrName")]
    pub paint: Paint,
    /// The paint is multiplied by this. Without it, 1.
    pub strength: Amount,
}

impl Default for LightLayer {
    fn default() -> Self {
        Self { light: Amount::default(), paint: Paint::default(), strength: Amount::fixed(1.0) }
    }
}

/// Another effect, as a part of this one.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(crate) struct Inclusion {
    /// Its name in `[effects]`.
    #[serde(deserialize_with = "effect_index")]
    #[schemars(with = "String")]
    pub effect: usize,
    /// All its lengths and speeds are multiplied by this.
    #[serde(with = "Number::<0, 20>", default = "one")]
    pub scale: f32,
    /// What `radius` stands for within it.
    pub radius: Option<Amount>,
    /// What it takes for the colour of the look.
    pub colour: Option<Colour>,
}

fn effect_index<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    reference("effect", deserializer).map(usize::from)
}

fn one() -> f32 {
    1.0
}
