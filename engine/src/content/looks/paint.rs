//! Colours, and the paints that effects mix from them.

use cinderlock_tables::{Number, inline_schema};
use glam::{Vec3, Vec4};
use schemars::{JsonSchema, json_schema};
use serde::{Deserialize, Deserializer, de};

use crate::util::rgb;

/// Channels from 0 to 1, written as `"#ff8a26"`.
#[derive(Clone, Copy)]
pub(crate) struct Colour(pub Vec3);

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let is_hex = |digits: &&str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let hex = text.strip_prefix('#').filter(is_hex).and_then(|digits| u32::from_str_radix(digits, 16).ok());
        hex.map(|hex| Self(rgb(hex))).ok_or_else(|| de::Error::custom("expected a colour, such as \"#ff8a26\""))
    }
}

inline_schema!([] Colour, |_| json_schema!({ "type": "string", "title": "\"#rrggbb\"", "pattern": "^#[0-9a-fA-F]{6}$" }));

/// How a layer is coloured. The keys apply in the order `colour`, `team`, `white`, `shade`.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct Paint {
    /// The colour to start from. If it is left out, that is the colour of the look.
    colour: Option<Colour>,
    /// The share of the owner's team colour that is mixed in. Foes are a red team.
    #[serde(with = "Number::<0, 1>")]
    team: f32,
    /// The share of white that is mixed in.
    #[serde(with = "Number::<0, 1>")]
    white: f32,
    /// The colour is multiplied by this.
    #[serde(with = "Number::<0, 4>")]
    shade: f32,
    /// How much it hides of what is behind it. At 0 it only adds light.
    #[serde(with = "Number::<0, 1>")]
    cover: f32,
}

impl Default for Paint {
    fn default() -> Self {
        Self { colour: None, team: 0.0, white: 0.0, shade: 1.0, cover: 0.6 }
    }
}

impl Paint {
    /// The premultiplied colour, for a look of the colour `own` that belongs to `team`.
    pub(crate) fn mix(&self, own: Vec3, team: Vec3) -> Vec4 {
        let start = self.colour.map_or(own, |colour| colour.0);
        (start.lerp(team, self.team).lerp(Vec3::ONE, self.white) * self.shade).extend(self.cover)
    }
}

/// What a file may write for a paint: its table, its name, or a colour.
pub(super) struct PaintOrName;

inline_schema!([] PaintOrName, |generator| {
    json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<Paint>()] })
});
