//! `cinderlock` and `cinderlock play`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_game::Rules;
use clap::Args;

use super::match_args::{FIXED_SEED, MatchArgs};
use crate::app::{App, Flow, Kept, Screen, Setup, Trace};
use crate::audio::Audio;
use crate::client::seat::Seat;
use crate::config::CameraMode;
use crate::platform::{self, PlatformOptions};
use crate::util::{files, folders};

#[derive(Args)]
pub(super) struct PlayArgs {
    #[command(flatten)]
    setup: MatchArgs,
    /// Choose how the camera moves [default: as in the settings]
    #[arg(long, value_enum)]
    camera: Option<CameraMode>,
    /// Write the screen and the seats to FILE as JSON lines, ten times a second
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    platform: PlatformOptions,
}

/// Opens the game at `screen`.
pub(super) fn run(args: &PlayArgs, screen: Screen) -> Result<()> {
    let setup = first_match(args)?;
    let models = args.setup.model.open()?;
    if let Some(path) = &args.setup.record {
        files::check_writable(path)?;
    }
    let trace = args.trace.as_deref().map(Trace::create).transpose()?;

    // Without a window the user's files are left out, so that the same arguments give everyone the same frames.
    let kept = match folders::config_folder() {
        Some(folder) if !args.platform.headless => Kept::open(&folder),
        _ => Kept::default(),
    };
    let settings = &kept.settings.value;
    let options = PlatformOptions {
        quality: args.platform.quality.or(settings.quality),
        render_scale: args.platform.render_scale.or(Some(settings.render_scale)),
        ..args.platform.clone()
    };
    platform::run(&options, settings.display(), |graphics, output| {
        let mut app = App::new(Flow::new(setup, kept, screen), models, graphics, Audio::new(output))?;
        app.trace = trace;
        Ok(app)
    })?;
    Ok(())
}

fn first_match(args: &PlayArgs) -> Result<Setup> {
    let setup = &args.setup;
    let attended = !args.platform.headless;
    let rules = setup.load_rules()?;
    let rules_name = setup.rules.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    // The lobby offers these rules first, and then the other built-in ones.
    let mut rule_sets = vec![(rules_name.clone(), rules.clone())];
    for name in Rules::names().filter(|name| *name != rules_name) {
        rule_sets.extend(Rules::named(name).map(|rules| (name.into(), rules)));
    }
    Ok(Setup {
        bots: setup.bot_levels(usize::from(attended), &rules).into_iter().map(Seat::bot).collect(),
        bots_fill: attended && setup.bots.is_none() && setup.levels.is_empty(),
        seed: setup.seed.unwrap_or_else(|| if attended { random_seed() } else { FIXED_SEED }),
        camera: args.camera,
        record: setup.record.clone(),
        rules: (rules_name, rules),
        rule_sets,
        attended,
    })
}

/// The standard library seeds its hashers from the system.
fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}
