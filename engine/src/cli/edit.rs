//! `cinderlock edit`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::play::{self, PlayArgs};
use crate::app::Start;
use crate::content::blueprint::read_path;

#[derive(Args)]
pub(super) struct EditArgs {
    /// What to open: a pack, a rule file, or the name of a built-in stage or hall
    #[arg(value_name = "FILE", conflicts_with = "range")]
    file: Option<PathBuf>,
    #[command(flatten)]
    game: PlayArgs,
}

pub(super) fn run(args: &EditArgs) -> Result<()> {
    let drafts = args.file.as_deref().map(read_path).transpose()?;
    play::run(&args.game, Start::Editor(drafts.unwrap_or_default()))
}
