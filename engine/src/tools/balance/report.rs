//! From the tallies of a trial's matches to its part of the report.

use std::collections::BTreeMap;

use cinderlock_game::{DeathCause, GameMode, Rival, Rules, SpellId, TICKS_PER_SECOND};
use cinderlock_session::Seat;
use serde_json::{Value, json};

use super::tally::{Round, Tally};
use crate::content::looks::Looks;
use crate::content::trials::seconds;

fn name(rules: &Rules, spell: SpellId) -> String {
    Looks::standard().spell_name(rules.key(spell)).into()
}

pub(super) fn to_thousandths(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

/// It is 0 of nothing.
pub(super) fn share(part: usize, whole: usize) -> f64 {
    to_thousandths(part as f64 / whole.max(1) as f64)
}

fn median_seconds(ticks: impl Iterator<Item = u32>) -> Option<f64> {
    let mut ticks = Vec::from_iter(ticks);
    ticks.sort_unstable();
    ticks.get(ticks.len() / 2).copied().map(seconds)
}

fn share_of_deaths(tallies: &[Tally], cause: DeathCause) -> f64 {
    let deaths = tallies.iter().flat_map(|tally| &tally.rounds).flat_map(|round| &round.deaths);
    share(deaths.clone().filter(|death| death.cause == cause).count(), deaths.count())
}

/// Of the matches that a picked seat played in, and of their rounds, the shares that its side won.
pub(super) fn wins(tallies: &[Tally], is_picked: impl Fn(&Seat) -> bool) -> Value {
    let (mut matches, mut matches_won, mut rounds, mut rounds_won) = (0, 0, 0, 0);
    for tally in tallies {
        let Some(seat) = tally.seats.iter().position(&is_picked) else { continue };
        matches += 1;
        matches_won += usize::from(tally.winner.is_some_and(|winner| is_picked(&tally.seats[winner])));
        rounds += tally.rounds.len();
        rounds_won += tally.rounds_won[seat] as usize;
    }
    json!({ "matches": matches, "matches_won": share(matches_won, matches), "rounds_won": share(rounds_won, rounds) })
}

/// The wins of each rival that has played.
pub(super) fn rivals(tallies: &[Tally]) -> Value {
    let all = Rival::all().iter().map(|rival| (rival.name.clone(), wins(tallies, |seat| seat.name == rival.name)));
    all.filter(|(_, wins)| wins["matches"] != 0).collect()
}

/// The pace and the fairness of matches that were all on one stage. A round with no death counts whole as the wait for one.
pub(super) fn stage(tallies: &[Tally]) -> Value {
    let rounds = tallies.iter().flat_map(|tally| &tally.rounds);
    let count = rounds.clone().count();
    let first_death = |round: &Round| round.deaths.first().map_or(round.ticks, |death| death.tick);
    let seats = 0..tallies.first().map_or(0, |tally| tally.seats.len());
    let won_by = |seat: usize| share(tallies.iter().map(|tally| tally.rounds_won[seat] as usize).sum(), count);
    json!({
        "rounds": count,
        "median_s": median_seconds(rounds.clone().map(|round| round.ticks)),
        "longest_s": rounds.clone().map(|round| round.ticks).max().map(seconds),
        "first_death_s": median_seconds(rounds.map(first_death)),
        "unforced": share_of_deaths(tallies, DeathCause::Unforced),
        "seats": Vec::from_iter(seats.map(won_by)),
    })
}

/// How warlocks die.
pub(super) fn deaths(tallies: &[Tally]) -> Value {
    json!({
        "all": tallies.iter().flat_map(|tally| &tally.rounds).map(|round| round.deaths.len()).sum::<usize>(),
        "struck_down": share_of_deaths(tallies, DeathCause::Blow),
        "pushed_into_lava": share_of_deaths(tallies, DeathCause::Pushed),
        "floor_went": share_of_deaths(tallies, DeathCause::FloorWent),
        "walked_in_unforced": share_of_deaths(tallies, DeathCause::Unforced),
    })
}

/// How often each spell is cast.
pub(super) fn casts(rules: &Rules, tallies: &[Tally]) -> Value {
    let casts_of = |spell| tallies.iter().filter_map(|tally| tally.casts.get(&spell)).sum::<u32>();
    rules.spells().map(|spell| (name(rules, spell), casts_of(spell))).collect()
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

/// Where the dead return, their few seconds away count too.
fn ticks_alive(rules: &Rules, round: &Round, seat: usize) -> u32 {
    let is_final = !matches!(rules.mode(), GameMode::Deathmatch | GameMode::Hill);
    round.deaths.iter().find(|death| is_final && death.seat == seat).map_or(round.ticks, |death| death.tick)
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
                worth.seconds_alive += seconds(ticks_alive(rules, round, seat));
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
