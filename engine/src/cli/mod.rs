//! The command line. Scripts rely on these names: add to them, and rename none.

mod match_args;
mod play;
mod replay;

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use match_args::MatchArgs;
use play::Play;
use replay::ReplayArgs;

use crate::app::Screen;
use crate::tools::args::{AssetArgs, ModelArgs, PoseArgs};
use crate::tools::balance::{self, Balance};
use crate::tools::bench::{self, BenchCommand};
use crate::tools::model_render::{self, Render};
use crate::tools::viewer::{self, ViewArgs};
use crate::tools::{model_convert, model_info, rules, sim};

/// Slow wizards throw skill shots, each hit makes the next push further, and the floor turns to lava.
#[derive(Parser)]
#[command(name = "cinderlock", version, args_conflicts_with_subcommands = true, args_override_self = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub title: Play,
    /// Also print what a bug report needs: the GPU, the pads, and the warnings of drivers and libraries
    #[arg(long, global = true, help_heading = "Diagnostics")]
    pub verbose: bool,
}

impl Cli {
    /// Parses the program's arguments, and exits if they are wrong or ask for help.
    pub(crate) fn from_command_line() -> Self {
        // After any flag clap looks for no command, so it must not see the flag in `cinderlock --verbose play`.
        let mut arguments: Vec<_> = std::env::args_os().collect();
        let starts_verbose = arguments.get(1).is_some_and(|first| first == "--verbose");
        if starts_verbose {
            arguments.remove(1);
        }
        let mut cli = Self::parse_from(arguments);
        cli.verbose |= starts_verbose;
        cli
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Go straight into a match
    Play(Play),
    /// Let bots play a match at full speed, with no graphics
    Match {
        #[command(flatten)]
        options: MatchArgs,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Show a recording, or check it
    Replay(ReplayArgs),
    /// Let bots play hundreds of matches, and report on their skill, the rounds and the spells
    Balance(Balance),
    /// Print a rule set as TOML, to edit and pass to --rules
    Rules { name: String },
    /// Run a scenario and print its trace
    Sim { file: PathBuf },
    /// View, inspect and convert Warcraft III models
    #[command(subcommand)]
    Model(ModelCommand),
    /// Measure a fixed scene
    #[command(subcommand)]
    Bench(BenchCommand),
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
pub(crate) enum ModelCommand {
    /// Open it in a window
    View(ViewArgs),
    /// Its sequences, textures, counts and faults
    Info {
        #[command(flatten)]
        source: ModelArgs,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Its posed nodes and skinned vertices, as JSON
    Pose {
        #[command(flatten)]
        source: ModelArgs,
        #[command(flatten)]
        instant: PoseArgs,
    },
    /// A picture of it
    Render(Render),
    /// Write a model as .mdx or .mdl, or a texture as .png or .blp
    Convert {
        #[command(flatten)]
        source: ModelArgs,
        /// Its extension decides the format
        out: PathBuf,
    },
    /// The models in an archive or a folder, one a line
    List {
        /// [default: the models folder]
        #[arg(value_name = "ARCHIVE")]
        path: Option<PathBuf>,
        #[command(flatten)]
        places: AssetArgs,
    },
}

pub(crate) fn run(cli: Cli) -> Result<()> {
    let out = &mut BufWriter::new(stdout().lock());
    match cli.command {
        None => play::run(&cli.title, Screen::Title),
        Some(Command::Play(play)) => play::run(&play, Screen::Match),
        Some(Command::Match { options, json }) => match_args::run_bot_match(&options, json, out),
        Some(Command::Replay(replay)) => replay::run(&replay, out),
        Some(Command::Balance(balance)) => balance::run(&balance, out),
        Some(Command::Rules { name }) => Ok(out.write_all(rules::builtin_rules(&name)?.as_bytes())?),
        Some(Command::Sim { file }) => sim::run(&file, out),
        Some(Command::Model(ModelCommand::Info { source, json })) => model_info::info(&source, json, out),
        Some(Command::Model(ModelCommand::Pose { source, instant })) => model_info::pose(&source, &instant, out),
        Some(Command::Model(ModelCommand::Render(render))) => model_render::run(&render),
        Some(Command::Model(ModelCommand::View(view))) => viewer::run(&view),
        Some(Command::Model(ModelCommand::Convert { source, out })) => model_convert::run(&source, &out),
        Some(Command::Model(ModelCommand::List { path, places })) => model_info::list(path, places, out),
        Some(Command::Bench(command)) => bench::run(command, out),
        Some(Command::Completions { shell }) => {
            // The crate panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cinderlock", &mut script);
            Ok(out.write_all(&script)?)
        }
    }?;
    Ok(out.flush()?)
}
