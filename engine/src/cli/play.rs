//! `cinderlock` and `cinderlock play`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::match_args::{FIXED_SEED, MatchArgs};
use crate::app::{self, AppOptions, Start, Trace};
use crate::client::{MatchRecorder, MatchSetup};
use crate::config::CameraMode;
use crate::platform::PlatformOptions;
use crate::util::files;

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

pub(super) fn run(args: &PlayArgs, start: Start) -> Result<()> {
    let setup = first_match(&args.setup, !args.platform.headless)?;
    let (library, first_model) = args.setup.model.open()?;
    if let Some(path) = &args.setup.record {
        files::check_writable(path)?;
    }
    let trace = args.trace.as_deref().map(Trace::create).transpose()?;
    let options = AppOptions { library, first_model, camera: args.camera, trace };
    app::run(start, setup, MatchRecorder::new(args.setup.record.clone()), options, &args.platform)
}

/// Where there is a window, the keyboard takes one of the seats.
fn first_match(args: &MatchArgs, has_window: bool) -> Result<MatchSetup> {
    let rule_set = args.load_rule_set()?;
    let bots = args.bot_levels(usize::from(has_window), &rule_set.rules);
    let seed = args.seed.unwrap_or_else(|| if has_window { random_seed() } else { FIXED_SEED });
    let bots_fill = has_window && args.bots.is_none() && args.levels.is_empty();
    Ok(MatchSetup { bots_fill, ..MatchSetup::new(rule_set, bots, seed) })
}

/// The standard library seeds its hashers from the system.
fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}
