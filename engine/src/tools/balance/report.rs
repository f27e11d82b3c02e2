//! From the tallies of a trial's matches to its part of the report.

use std::collections::BTreeMap;

use cinderlock_game::{Level, Rules, SpellId, TICKS_PER_SECOND};
use serde_json::{Value, json};

use super::tally::Tally;
use crate::content::looks::Looks;

fn name(rules: &Rules, spell: SpellId) -> String {
    Looks::built_in().spell_name(rules.key(spell)).into()
}

fn to_thousandths(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

pub(super) fn share_won_by(level: Level, tallies: &[Tally]) -> f64 {
    let wins = tallies.iter().filter(|tally| tally.winner == Some(level)).count();
    to_thousandths(wins as f64 / tallies.len() as f64)
}

/// How long the rounds last on each stage, how warlocks die, and how often each spell is cast.
pub(super) fn rounds(rules: &Rules, tallies: &[Tally]) -> Value {
    let mut lengths_by_stage = BTreeMap::<&str, Vec<u32>>::new();
    for round in tallies.iter().flat_map(|tally| &tally.rounds) {
        lengths_by_stage.entry(&round.stage).or_default().push(round.ticks);
    }
    let mut stages = json!({});
    for (stage, mut lengths) in lengths_by_stage {
        lengths.sort_unstable();
        let count = lengths.len();
        stages[stage] = json!({ "rounds": count, "median_s": seconds(lengths[count / 2]), "longest_s": seconds(lengths[count - 1]) });
    }

    let total = |count: fn(&Tally) -> u32| tallies.iter().map(count).sum::<u32>();
    let deaths = total(|tally| tally.deaths);
    let share_of_deaths = |count| to_thousandths(f64::from(total(count)) / f64::from(deaths.max(1)));

    let mut casts = json!({});
    for spell in rules.spells() {
        casts[&*name(rules, spell)] = tallies.iter().filter_map(|tally| tally.casts.get(&spell)).sum::<u32>().into();
    }
    json!({
        "stages": stages,
        "deaths": {
            "all": deaths,
            "pushed_into_lava": share_of_deaths(|tally| tally.pushed_in),
            "floor_went": share_of_deaths(|tally| tally.floor_went),
            "walked_in_unforced": share_of_deaths(|tally| tally.walked_in),
        },
        "casts": casts,
    })
}

/// What the holders of one spell have done.
#[derive(Default)]
pub(super) struct Worth {
    wins: f64,
    /// What as many holders of anything would have won, and the variance of that.
    fair_wins: f64,
    variance: f64,
    casts: f64,
    seconds_alive: f64,
}

impl Worth {
    pub(super) fn share_of_wins(&self) -> f64 {
        self.wins / self.fair_wins
    }

    /// How far chance alone moves the share, in all but one trial of twenty.
    pub(super) fn error_of_share(&self) -> f64 {
        1.96 * self.variance.sqrt() / self.fair_wins
    }

    pub(super) fn casts_per_minute(&self) -> f64 {
        60.0 * self.casts / self.seconds_alive
    }
}

/// One `figure` for each spell that was held.
pub(super) fn spells(rules: &Rules, tallies: &[Tally], figure: fn(&Worth) -> f64) -> Value {
    let mut worths = BTreeMap::<SpellId, Worth>::new();
    for round in tallies.iter().flat_map(|tally| &tally.rounds) {
        let chance = if round.winner.is_some() { 1.0 / round.spells.len() as f64 } else { 0.0 };
        for (seat, spells) in round.spells.iter().enumerate() {
            for &spell in spells {
                let worth = worths.entry(spell).or_default();
                worth.wins += f64::from(round.winner == Some(seat));
                worth.fair_wins += chance;
                worth.variance += chance * (1.0 - chance);
                worth.seconds_alive += seconds(round.deaths[seat].unwrap_or(round.ticks));
            }
        }
    }
    let mut figures = json!({});
    for (spell, mut worth) in worths {
        worth.casts = tallies.iter().filter_map(|tally| tally.casts.get(&spell)).sum::<u32>().into();
        figures[&*name(rules, spell)] = to_thousandths(figure(&worth)).into();
    }
    figures
}

/// How often a side lifts the siege, how long that takes it, and at which waves it loses.
pub(super) fn sieges(tallies: &[Tally]) -> Value {
    let (wins, losses): (Vec<&Tally>, Vec<&Tally>) = tallies.iter().partition(|tally| tally.winner.is_some());
    let mut lost_at: Vec<usize> = losses.iter().map(|tally| tally.rounds.len()).collect();
    lost_at.sort_unstable();
    let winning_ticks: f64 = wins.iter().flat_map(|tally| &tally.rounds).map(|wave| f64::from(wave.ticks)).sum();
    json!({
        "won": to_thousandths(wins.len() as f64 / tallies.len() as f64),
        "minutes_of_waves": to_thousandths(winning_ticks / wins.len() as f64 / f64::from(60 * TICKS_PER_SECOND)),
        "lost_at_wave": lost_at,
    })
}
