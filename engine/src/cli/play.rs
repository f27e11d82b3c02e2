//! `cinderlock`, `cinderlock play` and `cinderlock host`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use cinderlock_game::Rules;
use cinderlock_server::NetArgs;
use clap::Args;

use super::match_args::{FIXED_SEED, MatchArgs};
use crate::app::{self, AppOptions, Start, Trace};
use crate::client::{MatchFlags, MatchRecorder, MatchSetup, NetSetup, RulesFlag};
use crate::config::CameraMode;
use crate::content::packs::PackStack;
use crate::platform::PlatformOptions;
use crate::tools::args::BiomeArgs;
use crate::util::files;

#[derive(Args)]
pub(super) struct PlayArgs {
    #[command(flatten)]
    setup: MatchArgs,
    #[command(flatten)]
    biome: BiomeArgs,
    /// Go to the practice range, where a pack is reloaded whenever one of its files is saved
    #[arg(long, conflicts_with = "record")]
    range: bool,
    /// Choose how the camera moves [default: as in the settings]
    #[arg(long, value_enum)]
    camera: Option<CameraMode>,
    /// Write the screen and the seats to FILE as JSON lines, ten times a second
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    platform: PlatformOptions,
    #[command(flatten)]
    net: NetArgs,
}

#[derive(Args)]
pub(super) struct HostArgs {
    /// List the game on the LAN, and let in anyone there
    #[arg(long)]
    lan: bool,
    #[command(flatten)]
    play: PlayArgs,
}

pub(super) fn host(args: &HostArgs) -> Result<()> {
    ensure!(!args.play.range, "--range: the practice range is not hosted");
    run_with(&args.play, Start::Host, args.lan)
}

pub(super) fn run(args: &PlayArgs, start: Start) -> Result<()> {
    run_with(args, if args.range { Start::Range } else { start }, false)
}

fn run_with(args: &PlayArgs, start: Start, is_listed: bool) -> Result<()> {
    let mut setup = first_match(&args.setup, !args.platform.headless)?;
    let mut start = start;
    if setup.chosen.rules.trial().is_some() {
        let is_alone = matches!(start, Start::Title | Start::Match) && args.setup.game.record.is_none();
        ensure!(is_alone, "{}: a trial is not hosted, recorded or taken to the range", setup.chosen.name);
        start = Start::Trial(Box::new(setup.chosen.rules.clone()));
        setup = MatchSetup { bots_fill: true, seed: setup.seed, ..MatchSetup::of_packs(setup.packs) };
    }
    if matches!(start, Start::Range) && setup.chosen.rules.is_siege() {
        log::warn!("warning: a siege has no range, so the range is under party's rules");
    }
    setup.biome = args.biome.find(setup.packs.looks())?;
    let (library, first_model) = args.setup.model.open()?;
    let record = args.setup.game.record.clone();
    record.as_deref().map(files::check_writable).transpose()?;
    let trace = args.trace.as_deref().map(Trace::create).transpose()?;
    let net = NetSetup { options: args.net.options()?, is_listed, ..NetSetup::default() };
    let options = AppOptions { library, first_model, camera: args.camera, trace, net };
    MatchRecorder::lend(record, |recorder| app::run(start, setup, recorder, options, &args.platform))
}

/// Where there is a window, the keyboard takes one of the seats.
fn first_match(args: &MatchArgs, has_window: bool) -> Result<MatchSetup> {
    let packs = PackStack::open(&args.game.packs)?;
    let rule_set = args.load_rule_set(&packs)?;
    let args = &args.game;
    let bots = args.bot_levels(usize::from(has_window), &rule_set.rules)?;
    let seed = args.seed.unwrap_or_else(|| if has_window { random_seed() } else { FIXED_SEED });
    let is_built_in = |path: &PathBuf| path.to_str().and_then(Rules::source).is_some();
    let rules = args.rules.as_ref().map(|path| if is_built_in(path) { RulesFlag::BuiltIn } else { RulesFlag::File });
    let flags = MatchFlags {
        rules: rules.or(args.preset.as_ref().map(|_| RulesFlag::BuiltIn)),
        options: args.options(&rule_set.rules)?,
        has_bots: args.bots.is_some(),
        has_levels: !args.levels.is_empty(),
    };
    Ok(MatchSetup { bots_fill: has_window && args.bots_fill(), flags, ..MatchSetup::new(rule_set, packs, bots, seed) })
}

/// The standard library seeds its hashers from the system.
pub(super) fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}

#[cfg(test)]
mod tests {
    use cinderlock_game::Level::{self, Easy, Hard};
    use cinderlock_session::Seat;
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        setup: MatchArgs,
    }

    /// The rule set's name, its rounds and the bots' levels, when `rules` were the last to be picked.
    fn set_up(rules: &str, flags: &[&str]) -> (String, u32, Vec<Level>) {
        let saved = format!("rules = '{rules}'\nbots = [{{ level = 'hard' }}]\noptions.classic.rounds = 5");
        let args = Flags::parse_from(["cinderlock"].iter().chain(flags));
        let mut setup = first_match(&args.setup, true).unwrap();
        assert_eq!(setup.recall(&toml::from_str(&saved).unwrap()), [""; 0]);
        let levels = setup.bots.iter().filter_map(Seat::bot_level).collect();
        (setup.chosen.name, setup.chosen.rules.options().rounds.unwrap(), levels)
    }

    #[test]
    fn each_flag_wins_over_what_is_remembered_and_leaves_the_rest() {
        for (flags, name, rounds, levels) in [
            (&[][..], "classic", 5, &[Hard][..]),
            (&["--rounds", "2"], "classic", 2, &[Hard]),
            (&["--rules", "classic", "--rounds", "2"], "classic", 2, &[Hard]),
            (&["--rules", "party"], "party", 7, &[Hard]),
            (&["--preset", "Chaos"], "party", 3, &[Hard]),
            (&["--preset", "Old School"], "classic", 11, &[Hard]),
            (&["--preset", "chaos", "--rounds", "2"], "party", 2, &[Hard]),
            (&["--bots", "2"], "classic", 5, &[Hard, Hard]),
            (&["--levels", "easy,easy"], "classic", 5, &[Easy, Easy]),
        ] {
            assert_eq!(set_up("classic", flags), (name.into(), rounds, levels.into()), "{flags:?}");
        }
    }

    #[test]
    fn a_remembered_siege_gives_way_to_flags_that_it_cannot_meet() {
        let flags = [["--bots", "3"], ["--bots", "4"], ["--stage", "pit"], ["--teams", "2"]];
        assert_eq!(flags.map(|flags| set_up("siege", &flags).0), ["siege", "party", "party", "party"]);
        let flags = [["--mode", "hill"], ["--variants", "ice"], ["--pickups", "on"]];
        assert_eq!(flags.map(|flags| set_up("siege", &flags).0), ["party"; 3]);
    }

    #[test]
    fn a_school_that_a_flag_fixes_is_no_longer_banned_and_other_bans_are_remembered() {
        let args = Flags::parse_from(["cinderlock", "--fix", "Frost", "--ban", "Fire Spray"]);
        let mut setup = first_match(&args.setup, true).unwrap();
        setup.recall(&toml::from_str("rules = 'classic'\noptions.party.banned_schools = ['frost', 'void']").unwrap());
        let options = setup.chosen.rules.options();
        let lists = [options.fixed_schools, options.banned_schools, options.banned_spells];
        assert_eq!(lists.map(Option::unwrap), [["frost"], ["void"], ["fire_spray"]]);
    }

    #[test]
    fn a_school_or_a_spell_that_cannot_be_fixed_or_banned_gets_one_clear_message() {
        for (flags, message) in [
            ("--fix forst", "--fix: there is no school `forst`; the nearest is `frost`"),
            ("--ban frost,metoer", "--ban: there is no school or spell `metoer`; the nearest is `meteor`"),
            ("--ban fireball", "--ban: everyone has `fireball`, so only a rule file can ban it"),
            ("--fix frost --ban Frost", "--fix and --ban both name `frost`"),
            ("--schools 13", "--schools: these rules have only 12 schools"),
            ("--rules classic --schools 2", "--schools: these rules have no schools"),
            ("--rules classic --fix fire", "--fix: these rules have no schools"),
        ] {
            let args = Flags::parse_from(["cinderlock"].into_iter().chain(flags.split(' ')));
            assert_eq!(format!("{:#}", first_match(&args.setup, false).err().unwrap()), message);
        }
    }

    #[test]
    fn a_rule_file_plays_as_it_is_written_even_under_a_built_in_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("classic.toml");
        std::fs::write(&path, Rules::source("classic").unwrap()).unwrap();
        assert_eq!(set_up("siege", &["--rules", path.to_str().unwrap()]), ("classic".into(), 11, vec![Hard]));
    }
}
