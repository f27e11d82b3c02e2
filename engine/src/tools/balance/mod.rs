//! `cinderlock balance`: how well bots play, how long rounds last, and what each spell is worth.

mod report;
mod tally;

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use cinderlock_game::{EVERY_STAGE, Growth, Level, Options, Rules};
use cinderlock_session::{Host, Roster};
use clap::{Args, ValueEnum, value_parser};
use report::Worth;
use serde_json::{Value, json};
use tally::Tally;

use super::output::write_report;
use super::rules::load_rule_set;
use crate::client::View;
use crate::content::packs::{PackArgs, PackStack};

const FOUR_NORMAL: &[Level] = &[Level::Normal; 4];
const FOUR_HARD: &[Level] = &[Level::Hard; 4];

/// The sieges that are tried: each one's name in the report, its difficulty and its bots.
const SIEGES: [(&str, Level, &[Level]); 6] = [
    ("four_hard", Level::Normal, FOUR_HARD),
    ("four_normal", Level::Normal, FOUR_NORMAL),
    ("one_hard", Level::Normal, &[Level::Hard]),
    ("one_easy", Level::Normal, &[Level::Easy]),
    ("four_normal_on_easy", Level::Easy, FOUR_NORMAL),
    ("four_hard_on_hard", Level::Hard, FOUR_HARD),
];

#[derive(Args)]
pub(crate) struct BalanceArgs {
    /// Play by a built-in rule set, or by a TOML file
    #[arg(long, value_name = "NAME|FILE", default_value = "party")]
    rules: PathBuf,
    #[command(flatten)]
    packs: PackArgs,
    /// Play N matches for each trial
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    matches: u32,
    /// Give the first match this seed; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Run these trials; a siege has trials of its own instead
    #[arg(long, value_enum, value_delimiter = ',', default_value = "duels,rounds,spells")]
    trials: Vec<Trial>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Trial {
    /// Play a hard bot against an easy one, and against a normal one
    Duels,
    /// Play four normal bots on every stage, and count the rounds' lengths, the deaths and the casts
    Rounds,
    /// Play four normal bots with spells of all the schools dealt at random, and count what each spell wins
    Spells,
}

pub(crate) fn run(args: &BalanceArgs, out: &mut dyn Write) -> Result<()> {
    let rules = load_rule_set(&args.rules, &PackStack::open(&args.packs)?, &Options::default())?.rules;
    let mut report = json!({ "matches": args.matches });
    if rules.is_siege() {
        report["sieges"] = args.play_sieges(&rules)?;
    } else {
        for trial in &args.trials {
            match trial {
                Trial::Duels => report["duels"] = args.play_duels(&rules),
                Trial::Rounds => report["rounds"] = report::rounds(&rules, &args.play_every_stage(&rules, None)?),
                Trial::Spells => {
                    let tallies = args.play_every_stage(&rules, Some(Growth::Random))?;
                    report["share_of_wins"] = report::spells(&rules, &tallies, Worth::share_of_wins);
                    report["error_of_share"] = report::spells(&rules, &tallies, Worth::error_of_share);
                    report["casts_per_minute"] = report::spells(&rules, &tallies, Worth::casts_per_minute);
                }
            }
        }
    }
    Ok(write_report(out, &report, args.json)?)
}

impl BalanceArgs {
    fn play_duels(&self, rules: &Rules) -> Value {
        let hard_wins_against = |level| report::share_won_by(Level::Hard, &self.play_all(rules, &[Level::Hard, level]));
        json!({ "hard_beats_easy": hard_wins_against(Level::Easy), "hard_beats_normal": hard_wins_against(Level::Normal) })
    }

    fn play_every_stage(&self, rules: &Rules, growth: Option<Growth>) -> Result<Vec<Tally>> {
        let mut options = Options::default();
        options.stage = Some(EVERY_STAGE.into());
        options.growth = growth;
        // With all the schools, every spell meets every other.
        options.schools = growth.map(|_| 0);
        Ok(self.play_all(&rules.clone().with(&options)?, FOUR_NORMAL))
    }

    fn play_sieges(&self, rules: &Rules) -> Result<Value> {
        let mut sieges = json!({});
        for (name, difficulty, levels) in SIEGES {
            let mut options = Options::default();
            options.difficulty = Some(difficulty);
            sieges[name] = report::sieges(&self.play_all(&rules.clone().with(&options)?, levels));
        }
        Ok(sieges)
    }

    /// Plays all the matches of one trial, on every core.
    fn play_all(&self, rules: &Rules, levels: &[Level]) -> Vec<Tally> {
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        let play_share = |first: usize| -> Vec<Tally> {
            (first as u32..self.matches).step_by(threads).map(|nth| self.play_one(rules, levels, nth)).collect()
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || play_share(first))).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a match does not panic")).collect()
        })
    }

    fn play_one(&self, rules: &Rules, levels: &[Level], nth: u32) -> Tally {
        let mut seats = Roster::of_bots(levels.iter().copied());
        // Every other match has its seats the other way round.
        seats.rotate_left(nth as usize % 2);
        let mut host = Host::new(rules.clone(), seats, self.seed.wrapping_add(nth.into()));
        let mut tally = Tally::default();
        while !host.world().is_over() {
            host.tick_bots();
            tally.observe(&View::of(&host));
        }
        tally
    }
}
