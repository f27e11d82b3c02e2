//! The art of the example pack, which `cinderlock pack new` writes. It is baked into `example/`, beside its tables.

mod ice;
mod icon;
mod lance;
mod sounds;

use crate::{Recipe, foes};

pub(crate) const RECIPES: &[(&str, Recipe)] = &[
    ("example/icons/ice-lance", Recipe::Picture(icon::ice_lance)),
    ("example/models/frost", Recipe::Picture(lance::frost)),
    ("example/models/ice", Recipe::Model(ice::bake)),
    ("example/models/ice-lance", Recipe::Model(lance::bake)),
    ("example/models/yeti", Recipe::Model(foes::yeti)),
    ("example/sounds/ice-lance", Recipe::Sound(sounds::cast)),
    ("example/sounds/shatter", Recipe::Sound(sounds::shatter)),
];
