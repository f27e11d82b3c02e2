//! Decodes a BLP, DDS or TGA texture, and saves it as PNG with the `image` crate.
//!
//! `cargo run -p cinderlock-mdx --example texture -- Wizard.blp Wizard.png`

mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use cinderlock_mdx::Image;
use image::ColorType;
use support::{Outcome, with_file};

fn main() -> ExitCode {
    support::run(decode)
}

fn decode(arguments: &[PathBuf]) -> Outcome {
    let [path, out] = arguments else { return Err("usage: texture TEXTURE OUT.png".into()) };
    if !out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(format!("{}: the name must end in .png", out.display()).into());
    }
    let texture = with_file(path, || Ok(Image::read(&std::fs::read(path)?)?))?;
    let rgba = texture.pixels().as_flattened();
    with_file(out, || Ok(image::save_buffer(out, rgba, texture.width(), texture.height(), ColorType::Rgba8)?))
}
