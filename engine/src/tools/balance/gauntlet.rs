//! Whole runs of the gauntlet, played by a normal bot.

use anyhow::{Result, anyhow};
use cinderlock_game::{Gauntlet, Level, Rules, TICKS_PER_SECOND};
use cinderlock_session::{Controller, Host, MatchSource, Seat};
use serde_json::{Value, json};

use super::report::{share, to_thousandths};

pub(super) const DIFFICULTIES: [(&str, Level); 3] =
    [("easy", Level::Easy), ("normal", Level::Normal), ("hard", Level::Hard)];

pub(super) struct Run {
    wins: u32,
    ticks: u32,
}

pub(super) fn play(party: &Rules, difficulty: Level, seed: u32) -> Result<Run> {
    let (mut run, mut ticks) = (Gauntlet::new(difficulty, 1, seed), 0);
    while let Some(fight) = run.next_fight() {
        let rules = run.rules(party, fight).map_err(|faults| anyhow!("{faults}"))?;
        // With no name it would get a rival's, and that one's temper.
        let seats = [Seat::new(Controller::Bot(Level::Normal), "Player"), Seat::of_rival(fight.rival, fight.level)];
        let mut host = Host::new(rules, seats.into_iter().collect(), run.match_seed());
        while !host.world().is_over() {
            host.tick_bots();
        }
        run.count(host.rules(), host.snapshot());
        ticks += host.snapshot().tick;
    }
    Ok(Run { wins: run.wins(), ticks })
}

pub(super) fn report(runs: &[Run]) -> Value {
    let won = Vec::from_iter(runs.iter().filter(|run| run.wins == Gauntlet::FIGHTS));
    let minutes = |run: &Run| f64::from(run.ticks) / f64::from(60 * TICKS_PER_SECOND);
    let mean = |sum: f64, count: usize| (count > 0).then(|| to_thousandths(sum / count as f64));
    json!({
        "runs": runs.len(),
        "won": share(won.len(), runs.len()),
        "fights_won": mean(runs.iter().map(|run| f64::from(run.wins)).sum(), runs.len()),
        "minutes": mean(runs.iter().map(minutes).sum(), runs.len()),
        "minutes_when_won": mean(won.iter().map(|run| minutes(run)).sum(), won.len()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_played_to_its_end_and_only_one_with_ten_wins_counts_as_won() {
        let played = play(&Rules::party(), Level::Hard, 1).unwrap();
        assert!(played.ticks > 60 * TICKS_PER_SECOND);
        let figures = report(&[Run { wins: 10, ticks: 120_000 }, Run { wins: 9, ticks: 60_000 }]);
        assert_eq!(
            ["won", "minutes", "minutes_when_won"].map(|key| figures[key].as_f64()),
            [0.5, 15.0, 20.0].map(Some)
        );
    }
}
