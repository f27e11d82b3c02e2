//! `cinderlock join`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use cinderlock_common::match_args::LevelArg;
use cinderlock_game::MAX_SEATS;
use cinderlock_net::Target;
use cinderlock_server::NetArgs;
use cinderlock_session::online::Impairment;
use clap::{Args, value_parser};

use crate::app::{self, AppOptions, Start, Trace};
use crate::client::{MatchRecorder, MatchSetup, NetSetup};
use crate::platform::PlatformOptions;
use crate::tools::args::PlayerModelArgs;
use crate::tools::bot_guest::{self, BotGuest};
use crate::util::terminal::cut_short;
use crate::util::{files, folders};

#[derive(Args)]
pub(super) struct JoinArgs {
    /// The game's invite or its code, or ADDRESS:PORT of an open server
    invite: String,
    /// Take no seat
    #[arg(long)]
    spectate: bool,
    /// Spectate from snapshots within KBIT kilobits a second, in place of simulating
    #[arg(long, value_name = "KBIT", value_parser = value_parser!(u16).range(48..=1000), conflicts_with = "bot")]
    snapshots: Option<u16>,
    /// Let a bot of this level play the seat for one match, with no graphics
    #[arg(long, value_enum, value_name = "LEVEL")]
    bot: Option<LevelArg>,
    /// Bring N such bots
    #[arg(long, value_name = "N", default_value_t = 1, requires = "bot")]
    #[arg(value_parser = value_parser!(u8).range(1..=MAX_SEATS as i64))]
    seats: u8,
    /// Stay for one match with no graphics, and print its result and the link's figures as JSON
    #[arg(long)]
    json: bool,
    /// Make the link worse, as in ping=150,jitter=10,loss=5: milliseconds, and per cent each way
    #[arg(long, value_name = "LINK")]
    simulate: Option<Impairment>,
    /// Record the match, for `cinderlock replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the screen and the seats to FILE as JSON lines, ten times a second
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    model: PlayerModelArgs,
    #[command(flatten)]
    platform: PlatformOptions,
    #[command(flatten)]
    net: NetArgs,
}

pub(super) fn run(args: &JoinArgs, out: &mut dyn Write) -> Result<()> {
    let target: Target = args.invite.parse().with_context(|| cut_short(&args.invite, 24))?;
    args.record.as_deref().map(files::check_writable).transpose()?;
    let mut net = NetSetup { options: args.net.options()?, impairment: args.simulate, ..NetSetup::default() };
    let (only_watches, snapshot_kbit) = (args.spectate || args.snapshots.is_some(), args.snapshots);
    if args.bot.is_some() || args.json {
        net.data_folder = folders::data_folder();
        let bots = args.bot.filter(|_| !only_watches).map(|level| (level.into(), args.seats));
        let recorder = MatchRecorder::new(args.record.clone());
        return bot_guest::run(BotGuest { net, target, bots, snapshot_kbit, recorder, json: args.json }, out);
    }
    let (library, first_model) = args.model.open()?;
    let trace = args.trace.as_deref().map(Trace::create).transpose()?;
    let options = AppOptions { library, first_model, camera: None, trace, net };
    let setup = MatchSetup { bots_fill: true, seed: super::play::random_seed(), ..MatchSetup::default() };
    let start = Start::Join { target, only_watches, snapshot_kbit };
    MatchRecorder::lend(args.record.clone(), |recorder| app::run(start, setup, recorder, options, &args.platform))
}
