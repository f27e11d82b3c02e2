//! `cinderlock-server`: the same as `cinderlock server`.

use std::io::stdout;
use std::process::ExitCode;

use cinderlock_common::logging;
use cinderlock_common::match_args::MatchOptions;
use cinderlock_server::ServerArgs;
use clap::Parser;

/// Host Cinderlock's online games, with no seats, graphics or sound.
#[derive(Parser)]
#[command(name = "cinderlock-server", version, args_override_self = true)]
struct Cli {
    #[command(flatten)]
    game: MatchOptions,
    #[command(flatten)]
    server: ServerArgs,
    /// Also print the warnings of libraries
    #[arg(long, help_heading = "Diagnostics")]
    verbose: bool,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    logging::init(cli.verbose);
    let Err(error) = cinderlock_server::run(&cli.game, &cli.server, &mut stdout()) else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    log::error!("{error:#}");
    ExitCode::FAILURE
}
