//! How a fight of the gauntlet has ended.

use cinderlock_game::Fight;

use crate::config::GauntletRun;

pub(crate) struct Verdict {
    pub fight: Fight,
    pub is_won: bool,
    /// The run, if that was its last fight, and whether it is a new best.
    pub finished: Option<(GauntletRun, bool)>,
}
