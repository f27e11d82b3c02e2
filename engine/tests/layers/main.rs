//! Holds every crate to the layers of `docs/architecture.md`.

mod imports;
mod rules;

use std::fs;
use std::path::Path;

use imports::Imports;
use rules::{Layers, circles, upward_imports};

const ENGINE: Layers = &[
    &["util"],
    &["input"],
    &["config"],
    &["content"],
    &["gfx", "client"],
    &["platform", "scene", "audio"],
    &["ui"],
    &["screens"],
    &["app", "tools"],
    &["cli"],
];

const GAME: Layers = &[
    &["math"],
    &["defs"],
    &["state"],
    &["systems"],
    &["modes"],
    &["step", "snapshot"],
    &["bot", "demo", "scenario", "recording"],
    &["sim", "solo"],
    &["compat"],
];

const RENDERER: Layers = &[&["gpu"], &["resources"], &["scene"], &["frame"], &["passes"], &["inset"], &["renderer"]];

const LAYERED_CRATES: [(&str, Layers); 3] =
    [("engine/src/main.rs", ENGINE), ("game/src/lib.rs", GAME), ("renderer/src/lib.rs", RENDERER)];

const ALL_CRATES: [&str; 15] = [
    "archive/src/lib.rs",
    "assets/recipes/main.rs",
    "assets/src/lib.rs",
    "common/src/lib.rs",
    "engine/src/main.rs",
    "fuzz/src/lib.rs",
    "game/src/lib.rs",
    "gltf/src/lib.rs",
    "mdx/src/lib.rs",
    "net/src/lib.rs",
    "pack/src/lib.rs",
    "renderer/src/lib.rs",
    "server/src/lib.rs",
    "session/src/lib.rs",
    "tables/src/lib.rs",
];

fn read_crate(root_file: &str) -> Imports {
    imports::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(root_file))
}

#[test]
fn a_folder_imports_only_from_lower_layers() {
    for (root_file, layers) in LAYERED_CRATES {
        let faults = upward_imports(&read_crate(root_file), layers);
        assert!(faults.is_empty(), "{root_file}:\n{}", faults.join("\n"));
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for root_file in ALL_CRATES {
        let faults = circles(&read_crate(root_file));
        assert!(faults.is_empty(), "{root_file}:\n{}", faults.join("\n"));
    }
}

/// A small crate that keeps both rules, with `planted` added to the end of `file`.
fn sample_with(file: &str, planted: &str) -> Imports {
    let files = [
        ("lib.rs", "mod high; mod low; pub use high::Top; fn helper() {}"),
        ("high.rs", "use crate::low::First; pub struct Top;"),
        ("low/mod.rs", "mod first; mod second; mod third; pub use first::First; struct Shared;"),
        ("low/first.rs", "use super::{Shared, second}; pub struct First;"),
        ("low/second.rs", "use super::third::Third;"),
        ("low/third.rs", "pub struct Third;"),
    ];
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("low")).unwrap();
    for (name, text) in files {
        let addition = if name == file { planted } else { "" };
        fs::write(folder.path().join(name), format!("{text} {addition}")).unwrap();
    }
    imports::read(&folder.path().join("lib.rs"))
}

const SAMPLE: Layers = &[&["low"], &["high"]];

#[test]
fn a_planted_upward_import_is_found_however_it_is_written() {
    for planted in [
        "use crate::high::Top;",
        "use crate::{Top as Renamed};",
        "use super::super::high::*;",
        "fn build() -> crate::high::Top { todo!() }",
        "fn print() { println!(\"{}\", crate::Top::NAME); }",
        "fn inside() { use crate::high::Top; }",
        "mod inline { use crate::Top; }",
    ] {
        let faults = upward_imports(&sample_with("low/third.rs", planted), SAMPLE);
        assert_eq!(faults, ["low::third imports high, which is not in a lower layer"], "{planted}");
    }
    assert_eq!(upward_imports(&sample_with("high.rs", "use crate::helper;"), SAMPLE).len(), 1);
    assert_eq!(upward_imports(&sample_with("lib.rs", ""), &[&["low", "high"]]).len(), 1);
    assert_eq!(upward_imports(&sample_with("lib.rs", ""), &[&["low"]]), ["high is in no layer"]);
}

#[test]
fn a_planted_circle_is_found_through_a_re_export() {
    let faults = circles(&sample_with("low/third.rs", "use super::First;"));
    assert_eq!(faults, ["low::first -> low::second -> low::third -> low::first"]);
}

#[test]
fn unit_tests_and_a_modules_own_children_may_import_it() {
    let imports = sample_with("low/third.rs", "use super::Shared; #[cfg(test)] mod tests { use crate::Top; }");
    assert_eq!(upward_imports(&imports, SAMPLE), [""; 0]);
    assert_eq!(circles(&imports), [""; 0]);
}
