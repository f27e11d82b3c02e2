//! Takes this system's lines from the table of pads in gilrs's package, which gilrs does not offer through its API.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

const PROBE: &str = r#"
package = { name = "probe", edition = "2024" }
lib = { path = "probe.rs" }
dependencies = { gilrs = { version = "*", default-features = false } }
workspace = {}
"#;

fn main() {
    println!("cargo::rerun-if-changed={}", lock_file());
    if env::var_os("CARGO_FEATURE_DESKTOP").is_none() {
        return;
    }
    let platform = match env::var("CARGO_CFG_TARGET_OS").unwrap().as_str() {
        "windows" => "platform:Windows",
        "macos" => "platform:Mac OS X",
        _ => "platform:Linux",
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let table = fs::read_to_string(gilrs_manifest(&out).with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt"));
    let table = table.expect("gilrs has moved its table of pads");
    let lines: Vec<&str> = table.lines().filter(|line| line.contains(platform)).collect();
    fs::write(out.join("gamecontrollerdb.txt"), lines.join("\n")).unwrap();
}

/// A published package has its own, and a checkout has the workspace's.
fn lock_file() -> &'static str {
    if Path::new("Cargo.lock").exists() { "Cargo.lock" } else { "../Cargo.lock" }
}

/// Cargo is asked about a package that needs only gilrs. For our own it would fetch every test's crates too.
fn gilrs_manifest(out: &Path) -> PathBuf {
    let manifest = out.join("Cargo.toml");
    fs::write(&manifest, PROBE).unwrap();
    fs::copy(lock_file(), out.join("Cargo.lock")).unwrap();
    let output = Command::new(env::var_os("CARGO").unwrap())
        .args(["metadata", "--offline", "--format-version", "1", "--filter-platform", &env::var("TARGET").unwrap()])
        .arg("--manifest-path")
        .arg(manifest)
        .output()
        .unwrap();
    assert!(output.status.success(), "cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let gilrs = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "gilrs").unwrap();
    gilrs["manifest_path"].as_str().unwrap().into()
}
