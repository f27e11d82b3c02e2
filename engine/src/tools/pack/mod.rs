//! `cinderlock pack`: starts, checks, shows and zips a pack.

mod check;
mod new;
mod show;
mod zip;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;

use crate::content::packs::{PackArgs, PackStack};

#[derive(Subcommand)]
pub(crate) enum PackCommand {
    /// Write a working example, with a spell, a stage and a foe, to start from
    New {
        /// The folder to make, whose name the pack takes
        path: PathBuf,
    },
    /// Report everything that is wrong with a pack, and exit with 1 if it cannot be used
    Check {
        /// The pack to check: a folder, a zip, or a name in the packs folder. Any --pack is one that it builds on
        path: PathBuf,
        #[command(flatten)]
        below: PackArgs,
    },
    /// Draw a sheet of spells at work, with a row of frames for each
    Show(Box<show::ShowArgs>),
    /// Check a pack, and make a zip of it to share
    Zip {
        /// The pack's folder. Any --pack is one that it builds on
        path: PathBuf,
        /// Write the zip here [default: beside the folder, under its name]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        #[command(flatten)]
        below: PackArgs,
    },
}

pub(crate) fn run(command: PackCommand, out: &mut dyn Write) -> Result<()> {
    match command {
        PackCommand::New { path } => new::run(&path, out),
        PackCommand::Check { path, below } => check::run(&path, &PackStack::open(&below)?, out).map(drop),
        PackCommand::Show(args) => show::run(&args),
        PackCommand::Zip { path, out: target, below } => {
            zip::run(&*check::run(&path, &PackStack::open(&below)?, out)?, target, out)
        }
    }
}
