//! The best that has been done in each siege.

use cinderlock_game::Level;
use serde::{Deserialize, Serialize};

use super::config_file::ConfigFormat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SiegeRecord {
    // There is one record for each choice of these four.
    pub rules: String,
    pub difficulty: Level,
    pub people: usize,
    pub bots: usize,
    /// Those that were beaten, and the time that they took.
    pub waves: usize,
    pub seconds: u32,
    pub names: Vec<String>,
}

impl SiegeRecord {
    fn rivals(&self, other: &Self) -> bool {
        (&self.rules, self.difficulty, self.people, self.bots)
            == (&other.rules, other.difficulty, other.people, other.bots)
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

    fn sanitise(&mut self) {
        self.all
            .iter_mut()
            .flat_map(|record| &mut record.names)
            .for_each(|name| *name = super::profile::sanitise_name(name));
    }
}

impl SiegeRecords {
    /// The one that `attempt` has to beat.
    pub(crate) fn best(&self, attempt: &SiegeRecord) -> Option<&SiegeRecord> {
        self.all.iter().find(|record| record.rivals(attempt))
    }

    /// Keeps it if it has beaten more waves, or as many sooner.
    pub(crate) fn submit(&mut self, attempt: SiegeRecord) {
        let merit = |record: &SiegeRecord| (record.waves, std::cmp::Reverse(record.seconds));
        if attempt.waves > 0 && self.best(&attempt).is_none_or(|best| merit(&attempt) > merit(best)) {
            self.all.retain(|record| !record.rivals(&attempt));
            self.all.push(attempt);
        }
    }
}
