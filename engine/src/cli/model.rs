//! `cinderlock model`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;

use crate::tools::args::{AssetArgs, ModelArgs, PoseArgs};
use crate::tools::model_render::{self, RenderArgs};
use crate::tools::viewer::{self, ViewArgs};
use crate::tools::{model_convert, model_info};

#[derive(Subcommand)]
pub(super) enum ModelCommand {
    /// Open a model in a window
    View(ViewArgs),
    /// Print a model's sequences, textures, counts and faults
    Info {
        #[command(flatten)]
        model: ModelArgs,
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a model's posed nodes and skinned vertices as JSON
    Pose {
        #[command(flatten)]
        model: ModelArgs,
        #[command(flatten)]
        pose: PoseArgs,
    },
    /// Save a picture of a model
    Render(RenderArgs),
    /// Write a model as .mdx or .mdl, or a texture as .png or .blp
    Convert {
        #[command(flatten)]
        source: ModelArgs,
        /// The file to write, whose extension decides the format
        out: PathBuf,
    },
    /// List the models in an archive or a folder, one a line
    List {
        /// The archive or folder to look in [default: the models folder]
        #[arg(value_name = "ARCHIVE")]
        path: Option<PathBuf>,
        #[command(flatten)]
        assets: AssetArgs,
    },
}

pub(super) fn run(command: ModelCommand, out: &mut dyn Write) -> Result<()> {
    match command {
        ModelCommand::View(args) => viewer::run(&args),
        ModelCommand::Info { model, json } => model_info::info(&model.open()?, json, out),
        ModelCommand::Pose { model, pose } => model_info::pose(&model.open()?, &pose, out),
        ModelCommand::Render(args) => model_render::run(&args),
        ModelCommand::Convert { source, out } => model_convert::run(&source, &out),
        ModelCommand::List { path, assets } => {
            let paths: Vec<_> = path.into_iter().chain(assets.archive).chain(assets.assets).collect();
            model_info::list(&paths, out)
        }
    }
}
