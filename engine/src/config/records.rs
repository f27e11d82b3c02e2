//! The best that has been done in each siege.

use cinderlock_game::Level;
use cinderlock_session::clean_name;
use serde::{Deserialize, Serialize};

use super::config_file::ConfigFormat;

/// How far a siege got. One record is kept for each choice of rules, difficulty, and number of people and of bots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SiegeRecord {
    pub rules: String,
    pub difficulty: Level,
    pub people: usize,
    pub bots: usize,
    /// How many waves were beaten.
    pub waves: usize,
    /// The time that those waves took.
    pub seconds: u32,
    pub names: Vec<String>,
}

impl SiegeRecord {
    fn is_same_category(&self, other: &Self) -> bool {
        self.rules == other.rules
            && self.difficulty == other.difficulty
            && self.people == other.people
            && self.bots == other.bots
    }

    fn beats(&self, other: &Self) -> bool {
        self.waves > other.waves || (self.waves == other.waves && self.seconds < other.seconds)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SiegeRecords {
    version: u32,
    #[serde(rename = "siege")]
    all: Vec<SiegeRecord>,
}

impl Default for SiegeRecords {
    fn default() -> Self {
        Self { version: Self::VERSION, all: Vec::new() }
    }
}

impl ConfigFormat for SiegeRecords {
    const FILE: &str = "records.toml";
    const VERSION: u32 = 1;
    const IDENTITY: &[&str] = &["rules", "difficulty", "people", "bots"];

    fn sanitise(&mut self) {
        for name in self.all.iter_mut().flat_map(|record| &mut record.names) {
            *name = clean_name(name);
        }
    }

    /// The better of two records stands, whichever copy of the game saves last.
    fn combined_with(&self, stored: &Self) -> Option<Self> {
        let mut best = stored.clone();
        for record in &self.all {
            best.submit(record.clone());
        }
        Some(best)
    }
}

impl SiegeRecords {
    /// The record that `attempt` has to beat.
    pub(crate) fn best(&self, attempt: &SiegeRecord) -> Option<&SiegeRecord> {
        self.all.iter().find(|record| record.is_same_category(attempt))
    }

    /// Makes `attempt` the record if it has beaten more waves, or as many sooner.
    pub(crate) fn submit(&mut self, attempt: SiegeRecord) {
        if attempt.waves > 0 && self.best(&attempt).is_none_or(|best| attempt.beats(best)) {
            self.all.retain(|record| !record.is_same_category(&attempt));
            self.all.push(attempt);
        }
    }
}
