//! The art of the example pack, which `cinderlock pack new` writes. It is baked into `example/`, beside its tables.

mod ice;
mod icon;
mod lance;
mod sounds;

use crate::{Recipe, foes};

pub(crate) const RECIPES: &[(&str, Recipe)] = &[
    ("example/icons/icicle", Recipe::Picture(icon::icicle)),
    ("example/models/frost", Recipe::Picture(lance::frost)),
    ("example/models/ice", Recipe::Model(ice::bake)),
    ("example/models/icicle", Recipe::Model(lance::bake)),
    ("example/models/yeti", Recipe::Model(foes::yeti)),
    ("example/sounds/icicle", Recipe::Sound(sounds::cast)),
    ("example/sounds/shatter", Recipe::Sound(sounds::shatter)),
];
