//! What one plays alone: trials, and runs that last longer than one match. Each comes down to a rule set.

pub(crate) mod gauntlet;
pub(crate) mod savings;
pub(crate) mod trials;
