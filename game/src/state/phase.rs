//! Where a match stands.

use serde::{Deserialize, Serialize};

/// The tick at which a phase ends whose clock has been stopped.
pub(crate) const NEVER: u32 = u32::MAX;

/// Where a match stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phase {
    /// There are no rounds, and hits push but take no health. Players wait for each other like this.
    #[default]
    Practice,
    /// There are no rounds and no protection, as in scenarios and lessons.
    Endless,
    /// A round is being fought.
    Fighting,
    /// The round is decided, and nothing does harm until the next.
    RoundOver {
        /// A seat of the side that is left standing, if any is.
        winner: Option<usize>,
    },
    /// The match is decided.
    MatchOver {
        /// The best scorer of the side with most points.
        winner: usize,
    },
    /// Cards are picked for the coming round.
    Draft,
    /// Gold is spent for the coming round.
    Shop,
    /// A siege or a trial is lost.
    Overrun,
}

impl Phase {
    /// Whether it is the phase of a match, and not that of a practice floor or a sandbox.
    pub(crate) fn has_rounds(self) -> bool {
        !matches!(self, Self::Practice | Self::Endless)
    }

    /// The seat that has just won the round or the match.
    pub(crate) fn winner(self) -> Option<usize> {
        match self {
            Self::RoundOver { winner } => winner,
            Self::MatchOver { winner } => Some(winner),
            _ => None,
        }
    }
}
