//! The gauntlet's run between two fights, and the best runs so far.

use cinderlock_game::{Gauntlet, Level};
use cinderlock_session::clean_name;
use serde::{Deserialize, Serialize};

use super::config_file::{ConfigFormat, latest, latest_run};
use crate::util::minutes_and_seconds;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GauntletRun {
    /// Whether its seed is that of the day on which it began.
    pub is_daily: bool,
    /// It is false once packs have changed the rules of a fight.
    pub sets_records: bool,
    /// The time that its fights have taken.
    pub seconds: u32,
    /// Who played each seat last.
    pub names: Vec<String>,
    pub state: Gauntlet,
}

impl GauntletRun {
    pub(crate) fn result(&self) -> GauntletResult {
        GauntletResult {
            difficulty: self.state.difficulty(),
            players: self.state.players().len(),
            day: self.is_daily.then(|| self.state.seed()),
            wins: self.state.wins(),
            lives: self.state.lives(),
            seconds: self.seconds,
            names: self.names.clone(),
        }
    }
}

/// How far a run got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GauntletResult {
    pub difficulty: Level,
    pub players: usize,
    /// The day whose seed was played. The best of all time has none.
    pub day: Option<u32>,
    pub wins: u32,
    pub lives: u32,
    pub seconds: u32,
    pub names: Vec<String>,
}

impl GauntletResult {
    pub(crate) fn is_won(&self) -> bool {
        self.wins == Gauntlet::FIGHTS
    }

    pub(crate) fn describe(&self) -> String {
        let time = minutes_and_seconds(self.seconds);
        match self.lives {
            _ if !self.is_won() => format!("{} of {} in {time}", self.wins, Gauntlet::FIGHTS),
            1 => format!("Won in {time}, 1 life left"),
            lives => format!("Won in {time}, {lives} lives left"),
        }
    }

    /// Lives count only at the top, or a run that was abandoned would beat one that was fought out.
    fn merit(&self) -> impl Ord {
        (self.wins, if self.is_won() { self.lives } else { 0 }, std::cmp::Reverse(self.seconds))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GauntletFile {
    version: u32,
    /// What is chosen for the next run.
    pub difficulty: Level,
    pub is_daily: bool,
    pub run: Option<GauntletRun>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    best: Vec<GauntletResult>,
}

impl Default for GauntletFile {
    fn default() -> Self {
        Self { version: Self::VERSION, difficulty: Level::Normal, is_daily: true, run: None, best: Vec::new() }
    }
}

impl ConfigFormat for GauntletFile {
    const FILE: &str = "gauntlet.toml";
    const VERSION: u32 = 1;
    const IDENTITY: &[&str] = &["difficulty", "players", "day"];

    fn sanitise(&mut self) {
        self.version = Self::VERSION;
        self.difficulty = match self.difficulty {
            Level::Novice => Level::Easy,
            Level::Master => Level::Hard,
            offered => offered,
        };
        self.run.take_if(|run| run.state.next_fight().is_none());
        for best in &mut self.best {
            (best.wins, best.lives) = (best.wins.min(Gauntlet::FIGHTS), best.lives.min(Gauntlet::LIVES));
        }
        let of_the_run = self.run.iter_mut().map(|run| &mut run.names);
        for names in of_the_run.chain(self.best.iter_mut().map(|best| &mut best.names)) {
            *names = names.iter().take(2).map(|name| clean_name(name)).collect();
        }
    }

    /// A run is saved whole, and the better of two results stands.
    fn combined_with(&self, old: &Self, stored: &Self) -> Option<Self> {
        let mut combined = Self {
            difficulty: latest(&old.difficulty, &self.difficulty, &stored.difficulty),
            is_daily: latest(&old.is_daily, &self.is_daily, &stored.is_daily),
            run: latest_run(&old.run, &self.run, &stored.run),
            ..stored.clone()
        };
        for result in self.best.iter().filter(|result| !old.best.contains(result)) {
            combined.submit(result);
        }
        Some(combined)
    }
}

impl GauntletFile {
    /// The best with the seed of `day`, or with no day the best of all.
    pub(crate) fn best(&self, difficulty: Level, players: usize, day: Option<u32>) -> Option<&GauntletResult> {
        self.best.iter().find(|best| (best.difficulty, best.players, best.day) == (difficulty, players, day))
    }

    /// Keeps `result` wherever it is the best, and returns whether it is anywhere. Earlier days are forgotten.
    pub(crate) fn submit(&mut self, result: &GauntletResult) -> bool {
        self.best.retain(|best| best.day.is_none() || best.day >= result.day);
        let mut is_best = false;
        for day in [None, result.day] {
            let standing = self.best(result.difficulty, result.players, day).cloned();
            if result.wins > 0 && standing.as_ref().is_none_or(|best| result.merit() > best.merit()) {
                self.best.retain(|best| Some(best) != standing.as_ref());
                self.best.push(GauntletResult { day, ..result.clone() });
                is_best = true;
            }
        }
        is_best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_wins_then_lives_then_speed_make_the_best_and_a_new_day_has_its_own() {
        let mut file = GauntletFile::default();
        let mut submit = |day, wins, lives, seconds| {
            let names = Vec::new();
            file.submit(&GauntletResult { difficulty: Level::Hard, players: 1, day, wins, lives, seconds, names })
        };
        assert!(!submit(None, 0, 0, 9) && submit(Some(7), 4, 0, 500) && !submit(None, 4, 3, 600));
        assert!(submit(None, 10, 1, 900) && submit(None, 10, 2, 990) && submit(None, 10, 2, 980));
        assert!(submit(Some(8), 1, 0, 100));
        let best = |day| file.best(Level::Hard, 1, day).map(GauntletResult::describe);
        assert_eq!(best(None).unwrap(), "Won in 16:20, 2 lives left");
        assert_eq!((best(Some(7)), best(Some(8))), (None, Some("1 of 10 in 1:40".into())));
    }
}
