//! A siege between two waves.

use cinderlock_game::{Level, Savings};
use cinderlock_session::clean_name;
use serde::{Deserialize, Serialize};

use super::config_file::{ConfigFormat, latest_run};
use super::match_choices::SavedOptions;

const MAX_SEATS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedSiege {
    /// The name of its rule set.
    pub rules: String,
    /// The seed's bits, for TOML's numbers are signed.
    pub seed: i64,
    /// The wave that is due.
    pub wave: u32,
    /// The time that the waves before it took.
    pub ticks: u32,
    /// Whether it began at the first wave, and no pack has changed its rules.
    pub sets_records: bool,
    pub options: SavedOptions,
    pub seats: Vec<SiegeSeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SiegeSeat {
    pub name: String,
    /// A person's seat has none.
    pub bot: Option<Level>,
    pub handicap: i8,
    pub savings: Savings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SiegeFile {
    version: u32,
    pub run: Option<SavedSiege>,
}

impl Default for SiegeFile {
    fn default() -> Self {
        Self { version: Self::VERSION, run: None }
    }
}

impl ConfigFormat for SiegeFile {
    const FILE: &str = "siege.toml";
    const VERSION: u32 = 1;

    fn sanitise(&mut self) {
        self.version = Self::VERSION;
        self.run.take_if(|run| run.seats.is_empty());
        if let Some(run) = &mut self.run {
            run.seats.truncate(MAX_SEATS);
            for seat in &mut run.seats {
                seat.name = clean_name(&seat.name);
            }
        }
    }

    /// A run is saved whole, since parts of two would make one that nobody has played.
    fn combined_with(&self, old: &Self, stored: &Self) -> Option<Self> {
        Some(Self { version: Self::VERSION, run: latest_run(&old.run, &self.run, &stored.run) })
    }
}
