//! One module for each command.

mod balance;
mod bench;
mod bot_match;
mod convert;
mod model;
mod options;
mod play;
mod portrait;
mod sim;

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use clap::CommandFactory;

use crate::app::Screen;
use crate::cli::{Cli, Command, ModelCommand};

pub(crate) fn run(cli: Cli) -> Result<()> {
    let out = &mut BufWriter::new(stdout().lock());
    match cli.command {
        None => play::run(&cli.title, Screen::Title),
        Some(Command::Play(play)) => play::run(&play, Screen::Match),
        Some(Command::Match { options, json }) => bot_match::run(&options, json, out),
        Some(Command::Replay(replay)) if replay.verify => bot_match::verify(&replay.file, replay.json, out),
        Some(Command::Replay(replay)) => crate::replay::run(&replay),
        Some(Command::Balance(balance)) => balance::run(&balance, out),
        Some(Command::Rules { name }) => Ok(out.write_all(options::builtin_rules(&name)?.as_bytes())?),
        Some(Command::Sim { file }) => sim::run(&file, out),
        Some(Command::Model(ModelCommand::Info { source, json })) => model::info(&source, json, out),
        Some(Command::Model(ModelCommand::Pose { source, instant })) => model::pose(&source, &instant, out),
        Some(Command::Model(ModelCommand::Render(render))) => portrait::run(&render),
        Some(Command::Model(ModelCommand::View(view))) => crate::viewer::run(&view),
        Some(Command::Model(ModelCommand::Convert { source, out })) => convert::run(&source, &out),
        Some(Command::Model(ModelCommand::List { path, places })) => model::list(path, places, out),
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

fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> std::io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn write_outline(figures: &serde_json::Value, indent: usize, out: &mut dyn Write) -> std::io::Result<()> {
    for (name, value) in figures.as_object().into_iter().flatten() {
        let (name, width) = (name.replace('_', " "), 26 - indent);
        if value.is_object() {
            writeln!(out, "{:indent$}{name}", "")?;
            write_outline(value, indent + 2, out)?;
        } else {
            writeln!(out, "{:indent$}{name:<width$}{value}", "")?;
        }
    }
    Ok(())
}
