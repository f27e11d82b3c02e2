//! The arguments of `cinderlock bench`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum, value_parser};

use crate::platform::PlatformOptions;
use crate::tools::args::{AssetArgs, PlayerModelArgs};

const USUAL_CROWD: u32 = 1900;

#[derive(Subcommand)]
pub(crate) enum BenchCommand {
    /// Two bots, with the HUD
    Duel(SceneBench),
    /// Twelve bots with six spells each, and the HUD
    Brawl(SceneBench),
    /// The heaviest wave of the siege
    Horde(SceneBench),
    /// Rows of walking units
    Crowd {
        /// How many
        #[arg(long, value_name = "N", default_value_t = USUAL_CROWD, value_parser = value_parser!(u32).range(1..=20_000))]
        units: u32,
        #[command(flatten)]
        options: SceneBench,
    },
    /// Every scene and the pose, into one report with plots
    All {
        /// Where to save it
        #[arg(long, value_name = "FILE.html", default_value = "cinderlock-bench.html")]
        out: PathBuf,
        /// In the crowd
        #[arg(long, value_name = "N", default_value_t = USUAL_CROWD, value_parser = value_parser!(u32).range(1..=20_000))]
        units: u32,
        #[command(flatten)]
        options: SceneBench,
    },
    /// Two reports, or two outputs of --json, side by side
    Compare { before: PathBuf, after: PathBuf },
    /// Pose every node of a model, over and over; needs no GPU
    Pose {
        /// The model
        #[arg(long, value_name = "FILE", default_value = "builtin:warlock")]
        model: PathBuf,
        #[command(flatten)]
        places: AssetArgs,
        /// Counted from 0 [default: Stand]
        #[arg(long, value_name = "INDEX")]
        sequence: Option<usize>,
        /// How many poses, 17 ms apart
        #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = value_parser!(u32).range(1..))]
        iterations: u32,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub(crate) struct SceneBench {
    /// Parts to switch off, for A/B runs
    #[arg(long, value_enum, value_delimiter = ',', value_name = "PARTS")]
    pub off: Vec<Part>,
    /// Show each frame's counters
    #[arg(long)]
    pub overlay: bool,
    #[command(flatten)]
    pub outfit: PlayerModelArgs,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub drawing: PlatformOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Part {
    Models,
    /// And all other splats
    Shadows,
    Particles,
    Fog,
    Ui,
    /// Everything that the GPU would be asked for
    Render,
}
