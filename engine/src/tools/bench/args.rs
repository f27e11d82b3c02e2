//! The arguments of `cinderlock bench`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum, value_parser};

use crate::content::packs::PackArgs;
use crate::platform::PlatformOptions;
use crate::tools::args::{AssetArgs, BiomeArgs, PlayerModelArgs};

const DEFAULT_UNITS: u32 = 1900;
const MAX_UNITS: i64 = 20_000;

#[derive(Subcommand)]
pub(crate) enum BenchCommand {
    /// Measure a fight of two bots, with the HUD
    Duel(SceneArgs),
    /// Measure a fight of twelve bots with six spells each, with the HUD
    Brawl(SceneArgs),
    /// Measure the heaviest wave of the siege
    Horde(SceneArgs),
    /// Measure rows of walking units
    Crowd {
        /// Draw N units
        #[arg(long, value_name = "N", default_value_t = DEFAULT_UNITS, value_parser = value_parser!(u32).range(1..=MAX_UNITS))]
        units: u32,
        #[command(flatten)]
        scene: SceneArgs,
    },
    /// Measure every scene and the pose, into one report with plots
    All {
        /// Save the report here
        #[arg(long, value_name = "FILE.html", default_value = "cinderlock-bench.html")]
        out: PathBuf,
        /// Draw N units in the crowd
        #[arg(long, value_name = "N", default_value_t = DEFAULT_UNITS, value_parser = value_parser!(u32).range(1..=MAX_UNITS))]
        units: u32,
        #[command(flatten)]
        scene: SceneArgs,
    },
    /// Print two reports, or two outputs of --json, side by side
    Compare {
        /// The report to compare against
        before: PathBuf,
        /// The report whose changes are shown
        after: PathBuf,
    },
    /// Measure the posing of every node of a model; this needs no GPU
    Pose {
        /// Pose this model
        #[arg(long, value_name = "FILE", default_value = "builtin:warlock")]
        model: PathBuf,
        #[command(flatten)]
        assets: AssetArgs,
        /// Play this sequence, counted from 0 [default: Stand]
        #[arg(long, value_name = "INDEX")]
        sequence: Option<usize>,
        /// Make N poses, 17 ms apart
        #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = value_parser!(u32).range(1..))]
        iterations: u32,
        /// Print the results as JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub(crate) struct SceneArgs {
    /// Switch off these parts of the frame, to see what they cost
    #[arg(long, value_enum, value_delimiter = ',', value_name = "PARTS")]
    pub(super) off: Vec<FramePart>,
    /// Show each frame's cost on screen
    #[arg(long)]
    pub(super) overlay: bool,
    #[command(flatten)]
    pub(super) model: PlayerModelArgs,
    #[command(flatten)]
    pub(super) packs: PackArgs,
    #[command(flatten)]
    pub(super) biome: BiomeArgs,
    /// Print the results as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) platform: PlatformOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum FramePart {
    /// Leave out the models
    Models,
    /// Leave out the shadows and all other marks on the ground
    Shadows,
    /// Leave out the particles of spells and lava
    Particles,
    /// Leave out a siege's fog
    Fog,
    /// Leave out the HUD
    Ui,
    /// Leave out everything that the GPU would be asked for
    Render,
}
