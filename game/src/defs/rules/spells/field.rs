//! What a missile does to other missiles within its area. `systems::spells::fields` has the code.

use serde::Deserialize;

use super::amount::Strength;

/// Works on the missiles that fly within its own missile's `area`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Field {
    /// What it does to them.
    pub does: Influence,
    /// Whose they must be.
    #[serde(default)]
    pub whose: Side,
    /// How strongly it does that.
    #[serde(default = "Strength::one")]
    pub amount: Strength,
}

/// What a field can do to a missile.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Influence {
    /// It turns it back as a shield does, and beams too. `amount` is the share of its speed that is left.
    Reflect,
    /// It lets only the share `amount` of time pass for it.
    Slow,
    /// It multiplies its damage by `amount` as it enters, and makes it larger.
    Feed,
    /// It makes three of it as it enters, each with the share `amount` of its damage. Spells of travel and of control
    /// stay whole.
    Split,
    /// It bends it into a circle, anticlockwise. `amount` is the share of its course that a step replaces.
    Swirl,
    /// It bends it toward its middle. `amount` is the share of its course that a step replaces.
    Attract,
    /// It bends it away, likewise.
    Repel,
    /// It destroys it, and `on_clash` happens.
    Swallow,
    /// It destroys it, and sets off anew the way that it was going, for its owner.
    Recoil,
}

/// Whose missiles a field works on.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    /// Those of the caster's enemies.
    #[default]
    Enemies,
    /// Those of the caster and its allies.
    Friends,
    /// Those that could hurt the body that it clings to.
    Hostile,
    /// Everyone's.
    All,
}
