//! Writes a model as MDL text or binary MDX, in another version if one is given, and says what is lost.
//!
//! `cargo run -p cinderlock-mdx --example convert -- Wizard.mdx Wizard.mdl 800`

mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use cinderlock_mdx::{Model, Reading};
use support::{Outcome, with_file};

fn main() -> ExitCode {
    support::run(convert)
}

fn convert(arguments: &[PathBuf]) -> Outcome {
    let (path, out, version) = match arguments {
        [path, out] => (path, out, None),
        [path, out, version] => (path, out, Some(version.to_string_lossy())),
        _ => return Err("usage: convert MODEL OUT.mdl|OUT.mdx [VERSION]".into()),
    };
    let Reading { mut model, warnings, .. } = with_file(path, || Ok(Model::read(&std::fs::read(path)?)?))?;
    for warning in warnings {
        eprintln!("left out: {warning}");
    }
    if let Some(version) = version {
        let version = version.parse().map_err(|_| format!("{version}: a version is a number, such as 800"))?;
        for loss in with_file(path, || Ok(model.convert(version)?))? {
            eprintln!("{loss}");
        }
    }
    with_file(out, || {
        let bytes = match out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("mdl") => model.to_mdl()?,
            Some("mdx") => model.to_mdx()?,
            _ => return Err("the name must end in .mdl or .mdx".into()),
        };
        Ok(std::fs::write(out, bytes)?)
    })
}
