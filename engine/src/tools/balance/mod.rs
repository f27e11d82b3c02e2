//! `cinderlock balance`: how well bots play, how long rounds last, and what each spell is worth.

mod tally;

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_game::{EVERY_STAGE, Growth, Input, Level, Options, Rules, Spell, TICKS_PER_SECOND};
use clap::{Args, ValueEnum, value_parser};
use serde_json::{Value, json};
use tally::Tally;

use super::output::{write_json, write_outline};
use super::rules::load_rules;
use crate::client::{Session, seat};

const FOUR_NORMAL: [Level; 4] = [Level::Normal; 4];

#[derive(Args)]
pub(crate) struct Balance {
    /// A built-in rule set, or a TOML file
    #[arg(long, value_name = "NAME|FILE", default_value = "party")]
    pub rules: PathBuf,
    /// For each trial
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    pub matches: u32,
    /// Of the first match; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Which to run; a siege has trials of its own
    #[arg(long, value_enum, value_delimiter = ',', default_value = "duels,rounds,spells")]
    pub trials: Vec<Trial>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Trial {
    /// Hard against easy, and against normal
    Duels,
    /// Four normal bots on every stage: lengths, deaths and casts
    Rounds,
    /// The same with spells dealt at random: what each wins
    Spells,
}

/// Every other match has its seats the other way round.
fn play(rules: &Rules, levels: &[Level], balance: &Balance) -> Vec<Tally> {
    let play_one = |nth: u32| {
        let mut seats = seat::bots(levels.iter().copied());
        seats.rotate_left(nth as usize % 2);
        let (mut session, mut tally) =
            (Session::fight(rules, seats, balance.seed.wrapping_add(nth.into())), Tally::default());
        while !session.world().is_over() {
            session.tick(|_, _| Input::default()).expect("nothing is being recorded");
            tally.observe(&session.view);
        }
        tally
    };
    let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
    std::thread::scope(|scope| {
        let share = |first: usize| {
            scope.spawn(move || (first as u32..balance.matches).step_by(threads).map(play_one).collect::<Vec<_>>())
        };
        let workers: Vec<_> = (0..threads).map(share).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a match does not panic")).collect()
    })
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

fn duels(rules: &Rules, balance: &Balance) -> Value {
    let hard_wins = |other| {
        let tallies = play(rules, &[Level::Hard, other], balance);
        rounded(tallies.iter().filter(|tally| tally.winner == Some(Level::Hard)).count() as f64 / tallies.len() as f64)
    };
    json!({ "hard_beats_easy": hard_wins(Level::Easy), "hard_beats_normal": hard_wins(Level::Normal) })
}

fn rounds(tallies: &[Tally]) -> Value {
    let mut by_stage = BTreeMap::<&str, Vec<u32>>::new();
    for round in tallies.iter().flat_map(|tally| &tally.rounds) {
        by_stage.entry(&round.stage).or_default().push(round.ticks);
    }
    let seconds = |ticks: u32| f64::from(ticks) / f64::from(TICKS_PER_SECOND);
    let summarise = |(stage, mut ticks): (&str, Vec<u32>)| {
        ticks.sort_unstable();
        (
            stage.into(),
            json!({ "rounds": ticks.len(), "median_s": seconds(ticks[ticks.len() / 2]), "longest_s": seconds(ticks[ticks.len() - 1]) }),
        )
    };
    let total = |count: &dyn Fn(&Tally) -> u32| tallies.iter().map(count).sum::<u32>();
    let share_of_deaths = |count: &dyn Fn(&Tally) -> u32| {
        rounded(f64::from(total(count)) / f64::from(total(&|tally| tally.deaths).max(1)))
    };
    let casts = Spell::ALL
        .iter()
        .map(|spell| (spell.name().into(), total(&|tally| tally.casts.get(spell).copied().unwrap_or(0)).into()));
    json!({
        "stages": Value::Object(by_stage.into_iter().map(summarise).collect()),
        "deaths": {
            "all": total(&|tally| tally.deaths),
            "pushed_into_lava": share_of_deaths(&|tally| tally.pushed_in),
            "floor_went": share_of_deaths(&|tally| tally.floor_went),
            "walked_in_unforced": share_of_deaths(&|tally| tally.walked_in),
        },
        "casts": Value::Object(casts.collect()),
    })
}

/// The rounds that each spell's holders won, over what as many holders of anything would have.
fn spells(tallies: &[Tally]) -> Value {
    let mut won_and_fair = BTreeMap::<Spell, (f64, f64)>::new();
    for round in tallies.iter().flat_map(|tally| &tally.rounds) {
        let Some(winner) = round.winner else { continue };
        for (seat, spells) in round.spells.iter().enumerate() {
            for &spell in spells {
                let (won, fair) = won_and_fair.entry(spell).or_default();
                (*won, *fair) = (*won + f64::from(seat == winner), *fair + 1.0 / round.spells.len() as f64);
            }
        }
    }
    Value::Object(
        won_and_fair
            .into_iter()
            .map(|(spell, (won, fair))| (spell.name().into(), rounded(won / fair).into()))
            .collect(),
    )
}

/// How far sides of several strengths get.
fn sieges(rules: &Rules, balance: &Balance) -> Result<Value> {
    let sides: [(&str, Level, &[Level]); 6] = [
        ("four_hard", Level::Normal, &[Level::Hard; 4]),
        ("four_normal", Level::Normal, &FOUR_NORMAL),
        ("one_hard", Level::Normal, &[Level::Hard]),
        ("one_easy", Level::Normal, &[Level::Easy]),
        ("four_normal_on_easy", Level::Easy, &FOUR_NORMAL),
        ("four_hard_on_hard", Level::Hard, &[Level::Hard; 4]),
    ];
    let mut report = json!({});
    for (name, difficulty, levels) in sides {
        let mut options = Options::default();
        options.difficulty = Some(difficulty);
        let tallies = play(&rules.clone().with(&options)?, levels, balance);
        let (wins, losses): (Vec<_>, Vec<_>) = tallies.iter().partition(|tally| tally.winner.is_some());
        let mut lost_at: Vec<usize> = losses.iter().map(|tally| tally.rounds.len()).collect();
        lost_at.sort_unstable();
        let ticks: f64 = wins.iter().flat_map(|tally| &tally.rounds).map(|round| f64::from(round.ticks)).sum();
        let minutes = rounded(ticks / wins.len() as f64 / f64::from(60 * TICKS_PER_SECOND));
        report[name] = json!({ "won": rounded(wins.len() as f64 / tallies.len() as f64), "minutes_of_waves": minutes, "lost_at_wave": lost_at });
    }
    Ok(report)
}

pub(crate) fn run(balance: &Balance, out: &mut dyn Write) -> Result<()> {
    let rules = load_rules(&balance.rules)?;
    let on_every_stage = |growth| {
        let mut options = Options::default();
        (options.stage, options.growth) = (Some(EVERY_STAGE.into()), growth);
        rules.clone().with(&options).map(|rules| play(&rules, &FOUR_NORMAL, balance))
    };
    let mut report = json!({ "matches": balance.matches });
    if rules.is_siege() {
        report["sieges"] = sieges(&rules, balance)?;
    }
    for trial in balance.trials.iter().filter(|_| !rules.is_siege()) {
        match trial {
            Trial::Duels => report["duels"] = duels(&rules, balance),
            Trial::Rounds => report["rounds"] = rounds(&on_every_stage(None)?),
            Trial::Spells => report["share_of_wins"] = spells(&on_every_stage(Some(Growth::Random))?),
        }
    }
    Ok(if balance.json { write_json(out, &report) } else { write_outline(&report, 0, out) }?)
}
