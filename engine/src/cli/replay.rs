//! `cinderlock replay`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_session::Replay;
use clap::Args;

use crate::app::{self, AppOptions, Start, Trace};
use crate::client::{MatchRecorder, MatchSetup, read_recording};
use crate::content::packs::{PackArgs, PackStack};
use crate::platform::PlatformOptions;
use crate::tools::args::{BiomeArgs, PlayerModelArgs};
use crate::tools::bot_match;

#[derive(Args)]
pub(super) struct ReplayArgs {
    /// The recording, as --record wrote it
    file: PathBuf,
    /// Run the recording's inputs again with no graphics, and exit with 1 if the match comes out differently
    #[arg(long)]
    verify: bool,
    /// Print the result of --verify as JSON
    #[arg(long, requires = "verify")]
    json: bool,
    /// Start this far into the recording
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0)]
    at: f64,
    /// Write the screen and the seats to FILE as JSON lines, ten times a second
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    packs: PackArgs,
    #[command(flatten)]
    biome: BiomeArgs,
    #[command(flatten)]
    model: PlayerModelArgs,
    #[command(flatten)]
    platform: PlatformOptions,
}

pub(super) fn run(args: &ReplayArgs, out: &mut dyn Write) -> Result<()> {
    // A recording carries its rules, and takes only the looks of these.
    let packs = PackStack::open(&args.packs)?;
    if args.verify {
        return bot_match::verify(&args.file, args.json, out);
    }
    let mut replay = Replay::new(read_recording(&args.file)?);
    replay.seek((args.at * f64::from(TICKS_PER_SECOND)) as u32);
    let (library, first_model) = args.model.open()?;
    let trace = args.trace.as_deref().map(Trace::create).transpose()?;
    let options = AppOptions { library, first_model, camera: None, trace, net: Default::default() };
    app::run(
        Start::Replay(Box::new(replay)),
        MatchSetup { biome: args.biome.find(packs.looks())?, ..MatchSetup::of_packs(packs) },
        MatchRecorder::default(),
        options,
        &args.platform,
    )
}
