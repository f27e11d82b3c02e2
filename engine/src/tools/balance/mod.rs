//! `cinderlock balance`: how well bots play, how long and how fair rounds are, and what each spell is worth.

mod gauntlet;
mod report;
mod tables;
mod tally;
mod targets;

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::{Result, ensure};
use cinderlock_common::mode_args::ModeArgs;
use cinderlock_game::{EVERY_STAGE, GameMode, Growth, Level, Options, Rules};
use cinderlock_session::{Host, Roster, Seat};
use clap::{Args, ValueEnum, value_parser};
use report::Worth;
use serde_json::{Value, json};
use tally::Tally;

use super::output::write_report;
use super::rules::load_rule_set_with;
use crate::content::packs::{PackArgs, PackStack};

const USUAL_MATCHES: u32 = 200;
/// Unless it is told how many matches to play, each stage gets at least this many rounds.
const ROUNDS_A_STAGE: u32 = 500;
/// The uneven teams that are tried: each pair's name in the report, and the size of the smaller. The other has one more.
const UNEVEN_TEAMS: [(&str, usize); 2] = [("two_against_one", 1), ("three_against_two", 2)];
const SMALLER_TEAM: u8 = 0;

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
    #[command(flatten)]
    mode: ModeArgs,
    /// Play only on this stage
    #[arg(long, value_name = "NAME")]
    stage: Option<String>,
    /// Play N matches for each trial, and for rounds on each stage [default: 200, and enough for 500 rounds a stage]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    matches: Option<u32>,
    /// Give the first match this seed; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Run these trials; a siege has trials of its own instead
    #[arg(long, value_enum, value_delimiter = ',', default_value = "rounds,teams,duels,rivals,spells")]
    trials: Vec<Trial>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Trial {
    /// Play each level of bot against the one below
    Duels,
    /// Play four normal bots on each stage by itself, and count the rounds' lengths, the deaths and the seats' wins
    Rounds,
    /// Play two normal bots against one, and three against two
    Teams,
    /// Play four normal bots, and count what each rival wins
    Rivals,
    /// Play four normal bots with spells of all the schools dealt at random, and count what each spell wins
    Spells,
    /// Play whole runs of the gauntlet with a normal bot, on each difficulty
    Gauntlet,
}

pub(crate) fn run(args: &BalanceArgs, out: &mut dyn Write) -> Result<()> {
    let set = load_rule_set_with(&args.rules, &PackStack::open(&args.packs)?, |rules| {
        let mut options = Options::default();
        options.stage.clone_from(&args.stage);
        args.mode.set(&mut options, rules)?;
        Ok(options)
    })?;
    let rules = &set.rules;
    let mut report = json!({ "matches": args.matches() });
    if rules.is_siege() {
        report["sieges"] = args.play_sieges(rules)?;
        return Ok(write_report(out, &report, args.json)?);
    }
    let mode = rules.mode();
    ensure!(
        !mode.is_personal() || args.trials != [Trial::Teams],
        "--trials teams: `{}` makes its own teams",
        mode.key()
    );
    let own_stage = set.packed.rules.options().stage.filter(|stage| stage != EVERY_STAGE);
    report["mode"] = mode.key().into();
    for trial in &args.trials {
        match trial {
            Trial::Duels => report["duels"] = args.play_duels(rules),
            Trial::Rounds => report["rounds"] = args.play_each_stage(rules, own_stage.as_deref())?,
            Trial::Teams if mode.is_personal() => {}
            Trial::Teams => report["teams"] = args.play_teams(rules),
            Trial::Rivals => report["rivals"] = report::rivals(&args.play_levels(rules, FOUR_NORMAL, args.matches())),
            Trial::Gauntlet => report["gauntlet"] = args.play_gauntlets(&set.packed.rules)?,
            Trial::Spells => {
                let tallies = args.play_dealt_spells(rules)?;
                report["share_of_wins"] = report::spells(rules, &tallies, Worth::share_of_wins);
                report["error_of_share"] = report::spells(rules, &tallies, Worth::error_of_share);
                report["casts_per_minute"] = report::spells(rules, &tallies, Worth::casts_per_minute);
            }
        }
    }
    let is_left_standing = mode == GameMode::Rounds && rules.options().teams < Some(2);
    report["targets"] = targets::judge(&report, own_stage.is_some(), is_left_standing).into();
    Ok(if args.json { write_report(out, &report, true) } else { tables::write(out, &report) }?)
}

impl BalanceArgs {
    fn matches(&self) -> u32 {
        self.matches.unwrap_or(USUAL_MATCHES)
    }

    fn play_duels(&self, rules: &Rules) -> Value {
        let steps = Level::ALL.windows(2).map(|pair| [pair[1], pair[0]]);
        let duel = |levels @ [better, worse]: [Level; 2]| {
            let tallies = self.play_levels(rules, &levels, self.matches());
            let wins = report::wins(&tallies, |seat| seat.bot_level() == Some(better));
            (format!("{better:?}_beats_{worse:?}").to_lowercase(), wins["matches_won"].clone())
        };
        steps.chain([[Level::Hard, Level::Easy]]).map(duel).collect()
    }

    fn play_teams(&self, rules: &Rules) -> Value {
        let trial = |(name, smaller): (&str, usize)| {
            let tallies = self.play_all(rules, self.matches(), |nth, seed| {
                let mut seats = Roster::of_rivals(vec![Level::Normal; 2 * smaller + 1], seed);
                for (index, seat) in seats.iter_mut().enumerate() {
                    seat.team = Some(SMALLER_TEAM + u8::from(index % 2 == 0));
                }
                // The smaller side takes every seat in turn.
                seats.rotate_left(nth % (2 * smaller + 1));
                seats
            });
            (name.to_owned(), report::wins(&tallies, |seat: &Seat| seat.team == Some(SMALLER_TEAM)))
        };
        UNEVEN_TEAMS.into_iter().map(trial).collect()
    }

    /// The stage that `--stage` has put in force, or else all of them.
    fn stage(&self, rules: &Rules) -> String {
        rules.options().stage.filter(|_| self.stage.is_some()).unwrap_or(EVERY_STAGE.into())
    }

    fn play_each_stage(&self, rules: &Rules, own_stage: Option<&str>) -> Result<Value> {
        let matches = self.matches.unwrap_or(ROUNDS_A_STAGE.div_ceil(rules.options().rounds.unwrap_or(1)));
        let wanted = self.stage(rules);
        let (mut stages, mut all) = (json!({}), Vec::new());
        for stage in rules.stages().filter(|stage| wanted == EVERY_STAGE || wanted == *stage) {
            let mut options = Options::default();
            options.stage = Some(stage.into());
            let tallies = self.play_levels(&rules.clone().with(&options)?, FOUR_NORMAL, matches);
            stages[stage] = report::stage(&tallies);
            all.extend(tallies);
        }
        let own = own_stage.and_then(|own| Some(json!({ "stage": own, "median_s": stages.get(own)?["median_s"] })));
        let (deaths, casts) = (report::deaths(&all), report::casts(rules, &all));
        Ok(json!({ "matches": matches, "stages": stages, "own_stage": own, "deaths": deaths, "casts": casts }))
    }

    fn play_dealt_spells(&self, rules: &Rules) -> Result<Vec<Tally>> {
        let mut options = Options::default();
        options.stage = Some(self.stage(rules));
        options.growth = Some(Growth::Random);
        // With all the schools, every spell meets every other.
        options.schools = Some(0);
        Ok(self.play_levels(&rules.clone().with(&options)?, FOUR_NORMAL, self.matches()))
    }

    fn play_sieges(&self, rules: &Rules) -> Result<Value> {
        let mut sieges = json!({});
        for (name, difficulty, levels) in SIEGES {
            let mut options = Options::default();
            options.difficulty = Some(difficulty);
            sieges[name] = report::sieges(&self.play_levels(&rules.clone().with(&options)?, levels, self.matches()));
        }
        Ok(sieges)
    }

    fn play_gauntlets(&self, party: &Rules) -> Result<Value> {
        let mut figures = json!({});
        for (name, difficulty) in gauntlet::DIFFICULTIES {
            let runs = self.on_every_core(self.matches(), |_, seed| gauntlet::play(party, difficulty, seed as u32));
            figures[name] = gauntlet::report(&runs.into_iter().collect::<Result<Vec<_>>>()?);
        }
        Ok(figures)
    }

    /// Plays `matches` between rivals of these `levels`.
    fn play_levels(&self, rules: &Rules, levels: &[Level], matches: u32) -> Vec<Tally> {
        self.play_all(rules, matches, |nth, seed| {
            let mut seats = Roster::of_rivals(levels.iter().copied(), seed);
            // Every other match has its seats the other way round.
            seats.rotate_left(nth % 2);
            seats
        })
    }

    /// Plays `matches`. `seat` gets the number and the seed of each.
    fn play_all(&self, rules: &Rules, matches: u32, seat: impl Fn(usize, u64) -> Roster + Sync) -> Vec<Tally> {
        self.on_every_core(matches, |nth, seed| Tally::play(Host::new(rules.clone(), seat(nth, seed), seed)))
    }

    /// `play` gets the number and the seed of each of the `matches`.
    fn on_every_core<T: Send>(&self, matches: u32, play: impl Fn(usize, u64) -> T + Sync) -> Vec<T> {
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        let play_one = |nth: usize| play(nth, self.seed.wrapping_add(nth as u64));
        let play_share = |first: usize| Vec::from_iter((first..matches as usize).step_by(threads).map(play_one));
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || play_share(first))).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a match does not panic")).collect()
        })
    }
}
