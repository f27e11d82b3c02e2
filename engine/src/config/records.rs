//! The best that has been done in each siege.

use cinderlock_game::Level;
use cinderlock_session::clean_name;
use serde::{Deserialize, Serialize};

use super::config_file::ConfigFormat;
use crate::util::minutes_and_seconds;

/// How far a siege got. One record is kept for each choice of rules, difficulty, number of people and of bots, and length.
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
    /// How many waves the siege had, so that one who beat as many won it.
    #[serde(default = "waves_in_version_1")]
    pub out_of: usize,
}

fn waves_in_version_1() -> usize {
    15
}

impl SiegeRecord {
    pub(crate) fn describe(&self) -> String {
        let Self { waves, seconds, names, out_of, .. } = self;
        let feat = if waves == out_of { format!("won, all {waves} waves") } else { format!("wave {waves}") };
        format!("{feat} in {}, by {}", minutes_and_seconds(*seconds), names.join(", "))
    }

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
    const VERSION: u32 = 2;
    const IDENTITY: &[&str] = &["rules", "difficulty", "people", "bots", "out_of"];

    fn sanitise(&mut self) {
        self.version = Self::VERSION;
        for name in self.all.iter_mut().flat_map(|record| &mut record.names) {
            *name = clean_name(name);
        }
    }

    /// The better of two records stands, whichever copy of the game saves last.
    fn combined_with(&self, _: &Self, stored: &Self) -> Option<Self> {
        let mut best = stored.clone();
        for record in &self.all {
            best.submit(record.clone());
        }
        Some(best)
    }
}

impl SiegeRecords {
    pub(super) fn all(&self) -> &[SiegeRecord] {
        &self.all
    }

    /// The record that `attempt` has to beat, which may be from a siege of another length.
    pub(crate) fn best(&self, attempt: &SiegeRecord) -> Option<&SiegeRecord> {
        let rivals = self.all.iter().filter(|record| record.is_same_category(attempt));
        rivals.reduce(|best, record| if record.beats(best) { record } else { best })
    }

    /// Makes `attempt` the record for its length of siege if it has beaten more waves, or as many sooner.
    pub(crate) fn submit(&mut self, attempt: SiegeRecord) {
        let is_its_place = |record: &SiegeRecord| record.is_same_category(&attempt) && record.out_of == attempt.out_of;
        if attempt.waves > 0 && self.all.iter().all(|record| !is_its_place(record) || attempt.beats(record)) {
            self.all.retain(|record| !is_its_place(record));
            self.all.push(attempt);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::ConfigFile;

    #[test]
    fn a_siege_that_was_won_in_version_1_stays_won_beside_the_records_of_a_longer_one() {
        let text = include_str!("../../tests/fixtures/records-v1.toml");
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(SiegeRecords::FILE), text.replace("waves = 12", "waves = 15")).unwrap();
        let (mut file, message) = ConfigFile::<SiegeRecords>::open(folder.path());
        let won = file.value.all[0].clone();
        assert_eq!((&*won.describe(), message), ("won, all 15 waves in 13:23, by Ann, 魔女", None));
        assert_eq!((&*won.rules, won.difficulty, won.people, won.bots), ("siege", Level::Hard, 2, 1));

        let lost_after = |waves| SiegeRecord { waves, out_of: 21, seconds: 900, ..won.clone() };
        file.value.submit(lost_after(15));
        assert_eq!(file.value.best(&lost_after(0)), Some(&won));
        file.value.submit(lost_after(16));
        file.flush().unwrap();
        let (again, message) = ConfigFile::<SiegeRecords>::open(folder.path());
        assert_eq!(again.value.best(&won).unwrap().describe(), "wave 16 in 15:00, by Ann, 魔女");
        assert_eq!((again.value.all, message), (vec![won.clone(), lost_after(16)], None));
    }
}
