//! Lists the files in `example/` for the library to embed.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

type BuildResult = Result<(), Box<dyn std::error::Error>>;

/// Adds each file below `folder` to `list`, under its path with `prefix` before it. Hidden files are left out.
fn list_files(folder: &Path, prefix: &str, list: &mut String) -> BuildResult {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        match path.file_name().unwrap_or_default().to_string_lossy() {
            name if name.starts_with('.') => {}
            name if path.is_dir() => list_files(&path, &format!("{prefix}{name}/"), list)?,
            name => writeln!(list, "({:?}, include_bytes!({path:?})),", format!("{prefix}{name}"))?,
        }
    }
    Ok(())
}

fn main() -> BuildResult {
    println!("cargo::rerun-if-changed=example");
    let mut list = String::new();
    list_files(&Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("example"), "", &mut list)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("example.rs"), format!("&[{list}]"))?;
    Ok(())
}
