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
    /// A bumper throws something back.
    pub bumper: Sound,
    /// Something goes through a portal. A missile is quieter.
    pub portal: Sound,
    /// A tile is about to break.
    pub tile_crack: Sound,
    /// A tile breaks.
    pub tile_break: Sound,
    /// A belt is about to turn.
    pub belt_warning: Sound,
    /// A belt turns.
    pub belt_turn: Sound,
    /// The wind is about to turn.
    pub wind_warning: Sound,
    /// The wind turns.
    pub wind_turn: Sound,
    /// The tide is about to move.
    pub tide_warning: Sound,
    /// The tide begins to move.
    pub tide_turn: Sound,
    /// A platform is about to sink.
    pub platform_warning: Sound,
    /// A platform sinks.
    pub platform_sink: Sound,
    /// A pickup begins to fall.
    pub pickup_fall: Sound,
    /// A warlock takes health.
    pub pickup_heal: Sound,
    /// A warlock takes an empty knockback meter.
    pub pickup_calm: Sound,
    /// A warlock takes the triple Fireball.
    pub pickup_triple: Sound,
    /// A warlock takes haste.
    pub pickup_haste: Sound,
    /// A warlock takes a giant's size.
    pub pickup_giant: Sound,
    /// A warlock takes the lava boots.
    pub pickup_lava_boots: Sound,
    /// A warlock takes the end of its cooldowns.
    pub pickup_refresh: Sound,
    /// A warlock takes a borrowed spell.
    pub pickup_borrow: Sound,
    /// A warlock comes back by itself.
    pub respawn: Sound,
    /// A side begins to hold the hill alone.
    pub hill_taken: Sound,
    /// One of the last seconds of a round's time passes.
    pub countdown: Sound,
    /// Sudden death begins.
    pub sudden_death: Sound,
    /// The match's first kill is called out.
    pub first_blood: Sound,
    /// A multi-kill is called out. A longer one is higher.
    pub multi_kill: Sound,
    /// A spree is called out.
    pub spree: Sound,
    /// A revenge is called out.
    pub revenge: Sound,
    /// A narrow escape is called out.
    pub narrow_escape: Sound,
    /// Match point is called out.
    pub match_point: Sound,
    /// The fall of a king or of the avatar is called out.
    pub regicide: Sound,
    /// A menu's cursor moves.
    pub menu_move: Sound,
    /// Something in a menu is chosen.
    pub menu_choose: Sound,
    /// A menu is left.
    pub menu_back: Sound,
    /// A person joins.
    pub menu_join: Sound,
}
