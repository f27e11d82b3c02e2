//! Takes this system's lines from the table of pads in gilrs's package, which gilrs does not offer through its API.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

fn main() {
    println!("cargo::rerun-if-changed=../Cargo.lock");
    if env::var_os("CARGO_FEATURE_DESKTOP").is_none() {
        return;
    }
    let platform = match env::var("CARGO_CFG_TARGET_OS").unwrap().as_str() {
        "windows" => "platform:Windows",
        "macos" => "platform:Mac OS X",
        _ => "platform:Linux",
    };
    let table = fs::read_to_string(gilrs_manifest().with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt"));
    let table = table.expect("gilrs has moved its table of pads");
    let lines: Vec<&str> = table.lines().filter(|line| line.contains(platform)).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("gamecontrollerdb.txt"), lines.join("\n")).unwrap();
}

fn gilrs_manifest() -> PathBuf {
    let output = Command::new(env::var_os("CARGO").unwrap())
        .args(["metadata", "--format-version", "1", "--filter-platform", &env::var("TARGET").unwrap()])
        .output()
        .unwrap();
    assert!(output.status.success(), "cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let gilrs = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "gilrs").unwrap();
    gilrs["manifest_path"].as_str().unwrap().into()
}
