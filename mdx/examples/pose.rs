//! Lists a model's sequences, with the box that holds its vertices in the middle of each.
//!
//! `cargo run -p cinderlock-mdx --example pose -- Wizard.mdx`

mod support;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cinderlock_mdx::{Model, Moment, Pose, Rig};
use support::{Outcome, with_file};

fn main() -> ExitCode {
    support::run(measure)
}

fn measure(arguments: &[PathBuf]) -> Outcome {
    let [path] = arguments else { return Err("usage: pose MODEL".into()) };
    let model = with_file(path, || Ok(Model::read(&std::fs::read(path)?)?.model))?;
    let rig = Rig::new(&model);
    let mut pose = Pose::default();
    let mut out = std::io::stdout().lock();
    for (index, sequence) in model.sequences.iter().enumerate() {
        let moment = Moment::new(Some(index), sequence.duration_ms() / 2);
        rig.pose(&moment, &mut pose);
        let shown = (0..model.geosets.len()).filter(|&geoset| rig.tint(geoset, &moment).w > 0.0);
        let vertices = shown.flat_map(|geoset| rig.skins()[geoset].vertices(&model.geosets[geoset], &pose));
        match vertices.map(|at| (at, at)).reduce(|(min, max), (at, _)| (min.min(at), max.max(at))) {
            Some((min, max)) => writeln!(out, "{:?}: from {min:.0} to {max:.0}", sequence.name)?,
            None => writeln!(out, "{:?}: no geoset shows", sequence.name)?,
        }
    }
    Ok(())
}
