//! The command line, and the dispatch to each command. Nothing imports this module.
//!
//! Scripts rely on the names of commands, flags and values: add to them, and rename none. The doc comments on clap's
//! types are the text of `--help`.

mod edit;
mod join;
mod match_args;
mod model;
mod play;
mod replay;

use std::ffi::OsString;
use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_server::ServerArgs;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use join::JoinArgs;
use match_args::MatchArgs;
use model::ModelCommand;
use play::{HostArgs, PlayArgs};
use replay::ReplayArgs;

use crate::app::Start;
use crate::content::packs::{PackArgs, PackStack};
use crate::tools::balance::{self, BalanceArgs};
use crate::tools::bench::{self, BenchCommand};
use crate::tools::list::{self, ListArgs};
use crate::tools::pack::{self, PackCommand};
use crate::tools::rules;
use crate::tools::sim;
use crate::util::terminal::{InertLines, inert};

/// Slow wizards throw skill shots, each hit makes the next push further, and the floor turns to lava.
#[derive(Parser)]
#[command(name = "cinderlock", version, args_conflicts_with_subcommands = true, args_override_self = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// With no command the game opens at its title, and these set up the lobby.
    #[command(flatten)]
    title: PlayArgs,
    /// Also print what a bug report needs: the GPU, the pads, and the warnings of drivers and libraries
    #[arg(long, global = true, help_heading = "Diagnostics")]
    pub verbose: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a match
    Play(PlayArgs),
    /// Let bots play a match at full speed, with no graphics
    Match {
        #[command(flatten)]
        setup: MatchArgs,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Open the stage editor
    Edit(edit::EditArgs),
    /// Open a lobby that others can join online
    Host(HostArgs),
    /// Join an online game
    Join(JoinArgs),
    /// Host online games with no seats and no graphics
    Server {
        #[command(flatten)]
        setup: MatchArgs,
        #[command(flatten)]
        server: ServerArgs,
    },
    /// Show a recording, or check it
    Replay(ReplayArgs),
    /// Let bots play hundreds of matches, and report on their skill, the rounds and the spells
    Balance(BalanceArgs),
    /// Print a rule set, with all its layers merged, as one TOML file
    Rules {
        /// The rule set to print: party, classic, siege, or a TOML file
        #[arg(value_name = "NAME|FILE")]
        rules: PathBuf,
        #[command(flatten)]
        packs: PackArgs,
    },
    /// List the spells, stages, modes, variants, presets, rivals or trials
    List(ListArgs),
    /// Start, check, show or zip a pack of spells, stages and foes
    #[command(subcommand)]
    Pack(PackCommand),
    /// Run a scenario and print its trace
    Sim {
        /// The scenario to run, as a TOML file
        file: PathBuf,
        #[command(flatten)]
        packs: PackArgs,
    },
    /// View, inspect and convert Warcraft III models
    #[command(subcommand)]
    Model(ModelCommand),
    /// Measure the speed of a fixed scene
    #[command(subcommand)]
    Bench(BenchCommand),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell that the script is for
        shell: Shell,
    },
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
        let mut cli = Self::parse_loosely(&arguments).unwrap_or_else(|error| {
            // clap quotes what it refuses, and a shell's `*` can put any download's name there.
            let shown: Vec<OsString> = arguments.iter().map(|typed| inert(&typed.to_string_lossy()).into()).collect();
            Self::parse_loosely(&shown).err().unwrap_or(error).exit()
        });
        cli.verbose |= starts_verbose;
        cli
    }

    fn parse_loosely(arguments: &[OsString]) -> Result<Self, clap::Error> {
        Self::from_arg_matches(&in_any_letter_case(Self::command()).try_get_matches_from(arguments)?)
    }
}

/// Lets every choice among names, in `command` and those below it, be typed in any letter case.
fn in_any_letter_case(command: clap::Command) -> clap::Command {
    let loosen = |argument: clap::Arg| {
        let takes_values = argument.get_action().takes_values();
        argument.ignore_case(takes_values)
    };
    command.mut_args(loosen).mut_subcommands(in_any_letter_case)
}

pub(crate) fn run(cli: Cli) -> Result<()> {
    let out = &mut InertLines(BufWriter::new(stdout().lock()));
    match cli.command {
        None => play::run(&cli.title, Start::Title)?,
        Some(Command::Play(args)) => play::run(&args, Start::Match)?,
        Some(Command::Match { setup, json }) => match_args::run_bot_match(&setup, json, out)?,
        Some(Command::Edit(args)) => edit::run(&args)?,
        Some(Command::Host(args)) => play::host(&args)?,
        Some(Command::Join(args)) => join::run(&args, out)?,
        Some(Command::Server { setup, server }) => cinderlock_server::run(&setup.game, &server, out)?,
        Some(Command::Replay(args)) => replay::run(&args, out)?,
        Some(Command::Balance(args)) => balance::run(&args, out)?,
        Some(Command::Rules { rules, packs }) => rules::print(&rules, &PackStack::open(&packs)?, out)?,
        Some(Command::List(args)) => list::run(&args, out)?,
        Some(Command::Pack(command)) => pack::run(command, out)?,
        // This is the program's own text, whose tabs and line ends must stay.
        Some(Command::Completions { shell }) => out.0.write_all(&completions(shell))?,
        Some(Command::Sim { file, packs }) => sim::run(&file, &PackStack::open(&packs)?, out)?,
        Some(Command::Model(command)) => model::run(command, out)?,
        Some(Command::Bench(command)) => bench::run(command, out)?,
    }
    Ok(out.flush()?)
}

/// The script is made in memory, because `clap_complete` panics if it cannot write.
fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "cinderlock", &mut script);
    script
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_a_line_of_help() {
        let mut commands = vec![Cli::command()];
        while let Some(command) = commands.pop() {
            assert!(command.get_about().is_some(), "{command}");
            for argument in command.get_arguments() {
                let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
                assert!(help.starts_with(char::is_uppercase), "{command} {}: {help}", argument.get_id());
            }
            commands.extend(command.get_subcommands().cloned());
        }
    }
}
