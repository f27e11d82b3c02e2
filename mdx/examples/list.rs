//! Lists a model's sequences, textures and faults.
//!
//! `cargo run -p cinderlock-mdx --example list -- Wizard.mdx`

mod support;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cinderlock_mdx::{Model, Reading};
use support::{Outcome, with_file};

fn main() -> ExitCode {
    support::run(list)
}

fn list(arguments: &[PathBuf]) -> Outcome {
    let [path] = arguments else { return Err("usage: list MODEL".into()) };
    let Reading { model, warnings, .. } = with_file(path, || Ok(Model::read(&std::fs::read(path)?)?))?;

    let mut out = std::io::stdout().lock();
    let vertices: usize = model.geosets.iter().map(|geoset| geoset.positions.len()).sum();
    writeln!(out, "{:?}: version {}, {vertices} vertices, {} nodes", model.name, model.version, model.nodes().count())?;
    for sequence in &model.sequences {
        writeln!(out, "sequence {:?}: {} ms", sequence.name, sequence.duration_ms())?;
    }
    // The team's colour and glow are textures with no file.
    for file in model.textures.iter().filter_map(|texture| texture.file()) {
        writeln!(out, "texture {:?}", file.replace('\\', "/"))?;
    }
    for warning in warnings {
        writeln!(out, "left out: {warning}")?;
    }
    for fault in model.faults() {
        writeln!(out, "fault: {fault}")?;
    }
    Ok(())
}
