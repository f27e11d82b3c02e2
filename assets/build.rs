//! Lists the files in `baked/` for the library to embed.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=baked");
    let mut paths = fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("baked"))?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let mut list = String::new();
    for path in paths {
        writeln!(list, "({:?}, include_bytes!({path:?})),", path.file_name().unwrap_or_default())?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&[{list}]"))?)
}
