//! The pictures that sprites and particles can show, by name.

use cinderlock_assets::Effect;
use cinderlock_tables::{find_index, inline_schema};
use schemars::json_schema;
use serde::{Deserialize, Deserializer, de};

const PICTURES: [(&str, Effect); 59] = [
    ("glow", Effect::Glow),
    ("blob", Effect::Blob),
    ("flame", Effect::Flame),
    ("smoke", Effect::Smoke),
    ("comet", Effect::Comet),
    ("flash", Effect::Flash),
    ("shockwave", Effect::Shockwave),
    ("scorch", Effect::Scorch),
    ("compass", Effect::Compass),
    ("chevron", Effect::Chevron),
    ("beam", Effect::Beam),
    ("bubble", Effect::Bubble),
    ("runes", Effect::Runes),
    ("blade", Effect::Blade),
    ("swirl", Effect::Swirl),
    ("shard", Effect::Shard),
    ("leaf", Effect::Leaf),
    ("disc", Effect::Disc),
    ("orb", Effect::Orb),
    ("ring", Effect::Ring),
    ("star", Effect::Star),
    ("tongue", Effect::Tongue),
    ("bolt", Effect::Bolt),
    ("gale", Effect::Gale),
    ("boomerang", Effect::Boomerang),
    ("drop", Effect::Drop),
    ("splash", Effect::Splash),
    ("vine", Effect::Vine),
    ("lattice", Effect::Lattice),
    ("link", Effect::Link),
    ("gear", Effect::Gear),
    ("rock", Effect::Rock),
    ("cracks", Effect::Cracks),
    ("skull", Effect::Skull),
    ("snowflake", Effect::Snowflake),
    ("lance", Effect::Lance),
    ("floe", Effect::Floe),
    ("crystal", Effect::Crystal),
    ("ball", Effect::Ball),
    ("crest", Effect::Crest),
    ("crescent", Effect::Crescent),
    ("funnel", Effect::Funnel),
    ("hole", Effect::Hole),
    ("feather", Effect::Feather),
    ("wing", Effect::Wing),
    ("wings", Effect::Wings),
    ("thorn", Effect::Thorn),
    ("seed", Effect::Seed),
    ("eye", Effect::Eye),
    ("egg", Effect::Egg),
    ("hook", Effect::Hook),
    ("dagger", Effect::Dagger),
    ("saw", Effect::Saw),
    ("mace", Effect::Mace),
    ("clock", Effect::Clock),
    ("hand", Effect::Hand),
    ("magnet", Effect::Magnet),
    ("dome", Effect::Dome),
    ("anchor", Effect::Anchor),
];

#[derive(Clone, Copy)]
pub(crate) struct Picture(pub Effect);

impl Picture {
    #[cfg(test)]
    pub(crate) fn all() -> [Effect; PICTURES.len()] {
        PICTURES.map(|(_, effect)| effect)
    }

    pub(super) fn names() -> [&'static str; PICTURES.len()] {
        PICTURES.map(|(name, _)| name)
    }
}

impl Default for Picture {
    fn default() -> Self {
        Self(Effect::Glow)
    }
}

impl<'de> Deserialize<'de> for Picture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = find_index("picture", &String::deserialize(deserializer)?, &Self::names());
        index.map(|index| Self(PICTURES[index].1)).map_err(de::Error::custom)
    }
}

inline_schema!([] Picture, |_| json_schema!({ "type": "string", "enum": Picture::names().as_slice() }));
