//! Cinderlock's own models, textures, sounds and look tables, as ordinary files.
//!
//! The code in `recipes/` makes them, and what it makes is committed so that builds and starts stay quick. A crate
//! may be only 10 MB, so the files lie in the crates `models/`, `pictures/` and `sounds/`, and this one serves them as
//! one list. After changing a recipe, run `cargo run -p cinderlock-assets --example bake`.

mod atlas;
mod events;
pub mod stock;

pub use atlas::Effect;
pub use events::{StockEvent, stock_event};

static EXAMPLE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/example.rs"));

/// The name and the contents of each baked file. Hidden files are left out.
fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    [&cinderlock_assets_models::BAKED, &cinderlock_assets_pictures::BAKED, &cinderlock_assets_sounds::BAKED]
        .into_iter()
        .flat_map(|folder| folder.files())
        .filter_map(|file| Some((file.path().to_str()?, file.contents())))
        .filter(|(name, _)| !name.starts_with('.'))
}

/// The path and the contents of each file of the example pack.
pub fn example_pack() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    EXAMPLE.iter().copied()
}

/// The contents of the file called `name`, whatever its letter case.
pub fn file(name: &str) -> Option<&'static [u8]> {
    files().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, bytes)| bytes)
}

/// The names of all the files.
pub fn names() -> impl Iterator<Item = &'static str> {
    files().map(|(name, _)| name)
}

/// The name and the text of each look table, which says what things are called and how they show and sound.
pub fn looks() -> impl Iterator<Item = (&'static str, &'static str)> {
    macro_rules! tables {
        ($($name:literal)*) => { [$((concat!($name, ".toml"), include_str!(concat!("../looks/", $name, ".toml")))),*] };
    }
    tables! {
        "effects" "spells" "schools" "items" "modes" "statuses" "foes"
        "icons/basic" "icons/items" "icons/fire" "icons/frost" "icons/storm" "icons/stone" "icons/wind" "icons/tide"
        "icons/thorn" "icons/blood" "icons/void" "icons/light" "icons/steel" "icons/time" "icons/schools"
        "icons/party" "icons/feats"
        "biomes/volcano" "biomes/forge" "biomes/glacier" "biomes/swamp" "biomes/desert" "biomes/storm_sea"
        "biomes/astral"
        "schools/fire" "schools/frost" "schools/storm" "schools/stone" "schools/wind" "schools/tide"
        "schools/thorn" "schools/blood" "schools/void" "schools/light" "schools/steel" "schools/time"
        "sounds" "stages" "parts"
    }
    .into_iter()
}
