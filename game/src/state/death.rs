//! The log of a match's deaths.

use serde::{Deserialize, Serialize};

/// More than 99 rounds of any built-in mode have. Later deaths are not logged.
pub(crate) const MAX_DEATHS: usize = 1 << 14;

/// One death of a warlock in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Death {
    /// How many rounds had ended before it.
    pub round: u32,
    /// The ticks since that round's fight began.
    pub tick: u32,
    /// Who died.
    pub seat: usize,
    /// The enemy that touched it last.
    pub killer: Option<usize>,
    /// How it came to die.
    pub cause: DeathCause,
}

/// How a warlock came to die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DeathCause {
    /// It was not in lava.
    Blow,
    /// It went into the lava within three seconds of an enemy's touch.
    Pushed,
    /// The stage was running out, and took the ground that it stood on.
    FloorWent,
    /// It walked, slid, rode or cast itself into the lava, or stayed on ground that had warned it.
    Unforced,
}
