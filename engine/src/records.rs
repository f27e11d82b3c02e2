//! The best that has been done in each siege.

use cinderlock_game::{Level, TICKS_PER_SECOND, World};
use serde::{Deserialize, Serialize};

use crate::files::Format;
use crate::view::View;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    // There is one record for each choice of these four.
    rules: String,
    difficulty: Level,
    people: usize,
    bots: usize,
    /// Those that were beaten, and the time that they took.
    pub waves: usize,
    pub seconds: u32,
    pub names: Vec<String>,
}

impl Record {
    /// So far. `None` unless it is a siege from its first wave.
    pub(crate) fn of(rules: &str, world: &World, view: &View) -> Option<Self> {
        let (options, people) = (view.rules.options(), view.people().count());
        let waves = world.scores().iter().map(|score| score.rounds as usize).max().unwrap_or(0);
        Some(Self {
            rules: rules.into(),
            difficulty: options.difficulty.filter(|_| options.wave == Some(1) && people > 0)?,
            bots: view.seats.len() - people,
            seconds: world.round_lengths().iter().take(waves).sum::<u32>() / TICKS_PER_SECOND,
            names: view.people().map(|seat| view.name(seat).into()).collect(),
            people,
            waves,
        })
    }

    fn rivals(&self, other: &Self) -> bool {
        (&self.rules, self.difficulty, self.people, self.bots)
            == (&other.rules, other.difficulty, other.people, other.bots)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Records {
    version: u32,
    #[serde(rename = "siege")]
    all: Vec<Record>,
}

impl Default for Records {
    fn default() -> Self {
        Self { version: Self::VERSION, all: Vec::new() }
    }
}

impl Format for Records {
    const FILE: &str = "records.toml";
    const VERSION: u32 = 1;

    fn tidy(&mut self) {
        self.all.iter_mut().flat_map(|record| &mut record.names).for_each(|name| *name = crate::profile::as_name(name));
    }
}

impl Records {
    /// The one that `attempt` has to beat.
    pub(crate) fn best(&self, attempt: &Record) -> Option<&Record> {
        self.all.iter().find(|record| record.rivals(attempt))
    }

    /// Keeps it if it has beaten more waves, or as many sooner.
    pub(crate) fn offer(&mut self, attempt: Record) {
        let merit = |record: &Record| (record.waves, std::cmp::Reverse(record.seconds));
        if attempt.waves > 0 && self.best(&attempt).is_none_or(|best| merit(&attempt) > merit(best)) {
            self.all.retain(|record| !record.rivals(&attempt));
            self.all.push(attempt);
        }
    }
}
