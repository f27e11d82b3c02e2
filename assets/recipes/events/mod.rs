//! The effects that `stock_event` names: marks on the ground, bursts of particles, and the sheets that they share.

mod bursts;
mod marks;
mod prints;
mod sheets;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use cinderlock_mdx::Model;

use crate::Recipe;

const BLOOD_COLOURS: [(&str, u32); 5] =
    [("red", 0xa81014), ("dark", 0x701410), ("violet", 0x741850), ("bile", 0x6c6c1c), ("green", 0x38941c)];

const SHEETS: [(&str, Recipe); 4] = [
    ("event-sheet-blood", Recipe::Picture(sheets::blood)),
    ("event-sheet-marks", Recipe::Picture(sheets::marks)),
    ("event-sheet-particles", Recipe::Picture(sheets::particles)),
    ("event-sheet-prints", Recipe::Picture(prints::sheet)),
];

static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let splats = [marks::blood(&BLOOD_COLOURS), marks::large_marks(), prints::splats()].concat();
    let splats = splats.into_iter().map(|(name, splat)| (name, splat.model()));
    let name_model = |(name, mut model): (String, Model)| {
        model.name = format!("event-{name}");
        model
    };
    splats.chain(bursts::all(&BLOOD_COLOURS)).map(name_model).collect()
});

pub(crate) fn recipes() -> impl Iterator<Item = (&'static str, Recipe)> {
    SHEETS.into_iter().chain(MODELS.iter().map(|model| (model.name.as_str(), Recipe::Event(model))))
}
