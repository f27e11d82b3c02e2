//! All that is needed to begin a recorded match again.

use super::codec::record;
use crate::{Entrant, MAX_SEATS, Options};

#[derive(Clone, Debug)]
pub(super) struct Setup {
    /// The whole text of the rule file.
    pub rules: String,
    pub options: Options,
    pub seed: u64,
    pub entrants: Vec<Entrant>,
    /// What a [`Recorder`](crate::Recorder) was told of each seat.
    pub labels: Vec<String>,
}

record!(Setup {
    0 => rules: String,
    1 => options: Options,
    2 => seed: u64,
    3 => entrants: Vec<Entrant>,
    4 => labels: Vec<String>,
});

impl Setup {
    pub(super) fn is_valid(&self) -> bool {
        self.entrants.len() <= MAX_SEATS && self.labels.len() <= MAX_SEATS
    }
}
