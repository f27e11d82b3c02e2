//! The kinds of part, and the numbers that each has. Keys, ranges and defaults are those of the rule files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Pillar,
    Plate,
    Ice,
    Snow,
    Belt,
    Platform,
    Bumper,
    Portal,
    Tiles,
    Wind,
    Tide,
}

/// The values that a field can be set to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    /// 0 is false, and 1 is true.
    Switch,
    Steps {
        min: f32,
        max: f32,
        step: f32,
    },
}

#[derive(Debug, PartialEq)]
pub(crate) struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub scale: Scale,
    /// What a new part has.
    usual: f32,
    /// Whether a file must give it. If not, it is `usual` when it is left out.
    is_needed: bool,
}

impl Field {
    const fn needed(key: &'static str, label: &'static str, usual: f32, [min, max, step]: [f32; 3]) -> Self {
        Self { key, label, help: "", scale: Scale::Steps { min, max, step }, usual, is_needed: true }
    }

    const fn optional(key: &'static str, label: &'static str, usual: f32, steps: [f32; 3]) -> Self {
        Self { is_needed: false, ..Self::needed(key, label, usual, steps) }
    }

    const fn switch(key: &'static str, label: &'static str) -> Self {
        Self { key, label, help: "", scale: Scale::Switch, usual: 0.0, is_needed: false }
    }

    const fn radius(usual: f32, max: f32) -> Self {
        Self::needed(RADIUS, "Radius", usual, [0.02, max, 0.01]).help("How far it reaches. The whole arena is 1.")
    }

    const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// The value so many `steps` on from `value`, within the field's range.
    pub(crate) fn stepped(&self, value: f32, steps: f32) -> f32 {
        match self.scale {
            Scale::Switch => 1.0 - value,
            Scale::Steps { min, max, step } => tidy((((value / step).round() + steps) * step).clamp(min, max)),
        }
    }
}

/// Rounds away what arithmetic leaves behind, and the sign of a zero.
pub(super) fn tidy(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0 + 0.0
}

pub(super) const RADIUS: &str = "radius";
const SHARE: [f32; 3] = [0.0, 1.0, 0.05];

pub(crate) const STAGE_FIELDS: &[Field] = &[
    Field::needed("spawn", "Start ring", 0.7, SHARE).help("Warlocks start no further out than the dotted ring."),
    Field::optional("hole", "Hole", 0.0, [0.0, 1.0, 0.02]).help("The radius of the lava in the middle at the start."),
    Field::optional("haste", "Hurry", 0.0, [0.0, 9.0, 0.1]).help("The share by which the floor runs out faster."),
    Field::optional("heat", "Extra harm", 0.0, [-1.0, 9.0, 0.05])
        .help("The share by which the lava hurts more, or less."),
    Field::switch("walled", "Walled").help("A tilted wall round the arena throws warlocks back."),
];
const PLATE: &[Field] = &[
    Field::radius(0.25, 1.0),
    Field::switch("square", "Square").help("Whether it has corners."),
    Field::optional("slope", "Slope", 0.0, [0.0, 1.0, 0.02]).help("How steeply it rises inland."),
    Field::optional("height", "Height", 0.0, [0.0, 200.0, 8.0]).help("How high its edge stands above the others."),
    Field::optional("ebbs", "Tide takes", 0.0, SHARE).help("The share of it that goes at high tide. It needs a tide."),
    Field::optional("phase", "Head start", 0.0, SHARE).help("The share of the tide's time that its ebb is ahead by."),
    Field::switch("lasts", "Sinks last").help("On a sinking stage, it goes only after the others."),
];
const PATCH: &[Field] = &[Field::radius(0.2, 2.0)];
const BELT: &[Field] = &[
    Field::radius(0.1, 1.0).help("Half its width."),
    Field::needed("speed", "Speed", 130.0, [0.0, 1000.0, 10.0]).help("A warlock walks at 210."),
    Field::optional("reverses", "Reverses", 0.0, [0.0, 600.0, 1.0])
        .help("The seconds after which it runs the other way. With 0 it never does."),
];
const PLATFORM: &[Field] = &[
    Field::radius(0.25, 1.0),
    Field::optional("spin", "Spin", 0.0, [-180.0, 180.0, 5.0]).help("Degrees a second about its own middle."),
    Field::optional("orbit", "Orbit", 0.0, [-90.0, 90.0, 1.0]).help("Degrees a second round the middle of the stage."),
    Field::optional("seconds", "Seconds", 16.0, [4.0, 600.0, 1.0]).help("How long there and back takes."),
    Field::optional("phase", "Head start", 0.0, SHARE).help("The share of that time that it is ahead by."),
    Field::optional("sinks", "Sinks", 1.0, SHARE).help("It sinks once this share of the stage has run out."),
];
const BUMPER: &[Field] = &[
    Field::radius(0.08, 1.0),
    Field::needed("kick", "Kick", 330.0, [0.0, 3000.0, 30.0]).help("The speed that it adds to whoever hits it."),
];
const PORTAL: &[Field] = &[
    Field::radius(0.09, 1.0),
    Field::optional("feeds", "Shot power", 1.0, [0.0, 10.0, 0.25])
        .help("Multiplies the damage of a shot that goes through."),
];
const TILES: &[Field] = &[
    Field::needed("rings", "Rings", 4.0, [0.0, 5.0, 1.0]).help("How many rings lie round the middle tile."),
    Field::needed("width", "Width", 0.25, [0.05, 1.0, 0.01]).help("The width of each tile."),
    Field::needed("bears", "Breaks in", 1.1, [0.0, 60.0, 0.1]).help("The seconds of standing still that break a tile."),
    Field::optional("mends", "Mends in", 0.0, [0.0, 600.0, 1.0])
        .help("The seconds after which a tile is whole again. With 0 it never is."),
];
const WIND: &[Field] = &[
    Field::needed("speed", "Speed", 75.0, [0.0, 400.0, 5.0]).help("How fast it moves a warlock, who walks at 210."),
    Field::needed("turns", "Turns", 8.0, [4.0, 600.0, 1.0]).help("The seconds after which it turns."),
];
const TIDE: &[Field] = &[
    Field::needed("seconds", "Seconds", 20.0, [8.0, 600.0, 1.0]).help("From one low water to the next."),
    Field::optional("height", "Height", 0.0, [0.0, 400.0, 4.0])
        .help("How far the lava rises. It rests 38 below a plate of no height."),
];

impl Kind {
    /// In the order in which they are written.
    pub(crate) const ALL: [Self; 11] = [
        Self::Pillar,
        Self::Plate,
        Self::Ice,
        Self::Snow,
        Self::Belt,
        Self::Platform,
        Self::Bumper,
        Self::Portal,
        Self::Tiles,
        Self::Wind,
        Self::Tide,
    ];

    /// Its name, its key in a stage's table, how many a stage may have, and its numbers.
    fn facts(self) -> (&'static str, &'static str, usize, &'static [Field]) {
        match self {
            Self::Pillar => ("Pillar", "pillars", 32, &[]),
            Self::Plate => ("Plate", "plates", 64, PLATE),
            Self::Ice => ("Ice", "parts.ice", 16, PATCH),
            Self::Snow => ("Snow", "parts.snow", 16, PATCH),
            Self::Belt => ("Belt", "parts.belts", 16, BELT),
            Self::Platform => ("Platform", "parts.platforms", 16, PLATFORM),
            Self::Bumper => ("Bumper", "parts.bumpers", 16, BUMPER),
            Self::Portal => ("Portal", "parts.portals", 8, PORTAL),
            Self::Tiles => ("Tiles", "parts.tiles", 1, TILES),
            Self::Wind => ("Wind", "parts.wind", 1, WIND),
            Self::Tide => ("Tide", "parts.tide", 1, TIDE),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.facts().0
    }

    pub(super) fn key(self) -> &'static str {
        self.facts().1
    }

    pub(super) fn limit(self) -> usize {
        self.facts().2
    }

    pub(crate) fn fields(self) -> &'static [Field] {
        self.facts().3
    }

    /// Whether it lies somewhere. If not, it is over the whole stage, which has at most one.
    pub(crate) fn has_a_place(self) -> bool {
        !matches!(self, Self::Tiles | Self::Wind | Self::Tide)
    }

    pub(crate) fn needs_an_end(self) -> bool {
        matches!(self, Self::Belt | Self::Portal)
    }

    pub(crate) fn may_have_an_end(self) -> bool {
        matches!(self, Self::Plate | Self::Ice | Self::Snow | Self::Platform)
    }

    /// Whether it matters which of its ends is which.
    pub(super) fn is_directed(self) -> bool {
        matches!(self, Self::Belt | Self::Platform)
    }
}

/// The values of some fields, less those that a file may leave out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Numbers(BTreeMap<String, f32>);

impl Numbers {
    pub(super) fn usual(fields: &[Field]) -> Self {
        Self(fields.iter().filter(|field| field.is_needed).map(|field| (field.key.into(), field.usual)).collect())
    }

    pub(crate) fn get(&self, field: &Field) -> f32 {
        self.0.get(field.key).copied().unwrap_or(field.usual)
    }

    pub(crate) fn set(&mut self, field: &Field, value: f32) {
        if field.is_needed || value != field.usual {
            self.0.insert(field.key.into(), value);
        } else {
            self.0.remove(field.key);
        }
    }

    /// The value that has been given for `key`, if any has.
    pub(crate) fn given(&self, key: &str) -> Option<f32> {
        self.0.get(key).copied()
    }

    /// Whether each is one of `fields`, and of a size that could be meant.
    pub(super) fn are_sound(&self, fields: &[Field]) -> bool {
        let is_known = |key: &str| fields.iter().any(|field| field.key == key);
        let is_in_reason = |key: &str, value: f32| value.abs() <= if key == RADIUS { 2.0 } else { 3000.0 };
        self.0.iter().all(|(key, &value)| is_known(key) && is_in_reason(key, value))
    }
}
