//! The effects and sounds that belong to no spell, status or foe.

use schemars::JsonSchema;
use serde::Deserialize;

use super::effect::Effect;
use super::fields::all_optional;
use super::sound::Sound;

/// What shows and sounds in every match. On a warlock, the colour of the look is its team's.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct Common {
    /// Happens as a warlock enters the fight, or comes back to it.
    pub arrival: Effect,
    /// Happens as a warlock is hit, facing the way of the push. `radius` grows with the damage, from 20 to 60.
    pub hurt: Effect,
    /// Happens as a warlock dies on the floor.
    pub death: Effect,
    /// Happens as a warlock dies in the hazard.
    pub plunge: Effect,
    /// Shows as a ghost.
    pub ghost: Effect,
    /// Shows on a warlock who is hidden, so that its own player can find it.
    pub hidden: Effect,
    /// Happens where a shield turns something back.
    pub reflect: Effect,
    /// Happens as a warlock is healed.
    pub heal: Effect,
    /// Happens where a body runs into another, or into a wall.
    pub collision: Effect,
    /// Happens as a warlock comes down from the air.
    pub landing: Effect,
    /// Happens at every 14 units of a slide.
    pub skid: Effect,
    /// Shows on whoever stands in lava.
    pub burning: Effect,
    /// Happens where a pillar's bursting strikes an area.
    pub burst: Effect,
    /// Happens often, anywhere on the lava.
    pub ember: Effect,
    /// Happens now and then, anywhere on the lava.
    pub bubble: Effect,
    /// Happens all over stone that is going under.
    pub sinking: Effect,
    /// The sounds.
    pub sounds: CommonSounds,
}

/// The sounds of every match, and of the menus.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct CommonSounds {
    /// A person's spell has cooled down.
    pub ready: Sound,
    /// A person has tried to cast one that has not.
    pub refused: Sound,
    /// A shield turns something back.
    pub reflect: Sound,
    /// A warlock is healed.
    pub heal: Sound,
    /// A warlock is hurt by what is no spell.
    pub hurt: Sound,
    /// A body runs into something, or lands. A gentler one is quieter.
    pub thud: Sound,
    /// Lava burns a warlock.
    pub burning: Sound,
    /// A warlock dies on the floor.
    pub death: Sound,
    /// A warlock dies in the hazard.
    pub plunge: Sound,
    /// A warlock is brought back.
    pub revival: Sound,
    /// A warlock takes a card or buys something.
    pub purchase: Sound,
    /// A pillar's bursting strikes an area.
    pub burst: Sound,
    /// A pillar falls.
    pub rubble: Sound,
    /// Part of the floor sinks.
    pub sinking: Sound,
    /// A round begins.
    pub gong: Sound,
    /// A round ends.
    pub round_end: Sound,
    /// The match ends.
    pub match_end: Sound,
    /// A boss enters its next phase.
    pub rage: Sound,
    /// A menu's cursor moves.
    pub menu_move: Sound,
    /// Something in a menu is chosen.
    pub menu_choose: Sound,
    /// A menu is left.
    pub menu_back: Sound,
    /// A person joins.
    pub menu_join: Sound,
}
