//! `cinderlock model`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;

use crate::tools::args::{AssetArgs, ModelArgs, PoseArgs};
use crate::tools::model_render::{self, RenderArgs};
use crate::tools::viewer::{self, ViewArgs};
use crate::tools::{model_convert, model_extract, model_info};

#[derive(Subcommand)]
pub(super) enum ModelCommand {
    /// Open a model in a window, or browse a folder or an archive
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
    /// Save a picture of a model, or a turntable
    Render(RenderArgs),
    /// Write a model as .mdx, .mdl or .glb, or a texture as .png or .blp
    Convert {
        #[command(flatten)]
        source: ModelArgs,
        /// The file to write, whose extension decides the format
        out: PathBuf,
        /// Write this version of MDX or MDL, such as 800, and say what is lost [default: the model's own]
        #[arg(long, value_name = "N")]
        version: Option<u32>,
    },
    /// Write a model and its textures into a folder, from an archive or from builtin:NAME
    Extract {
        #[command(flatten)]
        model: ModelArgs,
        /// The folder to write into; it is made if need be
        folder: PathBuf,
        /// Write the textures as PNG, to paint on
        #[arg(long)]
        png: bool,
    },
    /// Print where Warcraft III is installed, whose files models may use
    Warcraft {
        /// Use the Warcraft III in this folder from now on
        folder: Option<PathBuf>,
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
        ModelCommand::Convert { source, out, version } => model_convert::run(&source, &out, version),
        ModelCommand::Extract { model, folder, png } => model_extract::run(&model.open()?, &folder, png, out),
        ModelCommand::Warcraft { folder } => model_info::warcraft(folder.as_deref(), out),
        ModelCommand::List { path, assets } => {
            let paths: Vec<_> = path.into_iter().chain(assets.archive).chain(assets.assets).collect();
            model_info::list(&paths, out)
        }
    }
}
