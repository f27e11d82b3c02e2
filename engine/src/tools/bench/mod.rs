//! `cinderlock bench`: the same frames on every machine.

mod args;
mod crowd;
mod pose;
mod report;
mod results;
mod runner;
mod scenes;

use std::io::Write;
use std::path::Path;

use anyhow::Result;
pub(crate) use args::BenchCommand;
use args::SceneArgs;
use scenes::BenchScene;

use super::output::{write_json, write_report};
use crate::content::ModelFile;
use crate::util::files;

/// `bench all` makes this many poses of the warlock's walk.
const REPORT_POSES: u32 = 20_000;

pub(crate) fn run(command: BenchCommand, out: &mut dyn Write) -> Result<()> {
    match command {
        BenchCommand::Duel(args) => run_one(BenchScene::Duel, &args, out),
        BenchCommand::Brawl(args) => run_one(BenchScene::Brawl, &args, out),
        BenchCommand::Horde(args) => run_one(BenchScene::Horde, &args, out),
        BenchCommand::Crowd { units, scene } => run_one(BenchScene::Crowd { units }, &scene, out),
        BenchCommand::All { out: path, units, scene } => run_all(&path, units, &scene, out),
        BenchCommand::Compare { before, after } => report::compare(&before, &after, out),
        BenchCommand::Pose { model, assets, sequence, iterations, json } => {
            let file = assets.library()?.open(&model)?;
            Ok(write_report(out, &pose::measure(&file, sequence, iterations)?, json)?)
        }
    }
}

fn run_one(scene: BenchScene, args: &SceneArgs, out: &mut dyn Write) -> Result<()> {
    for run in runner::measure(&[scene], args)? {
        write_report(out, &run.results()?, args.json)?;
    }
    Ok(())
}

fn run_all(path: &Path, units: u32, args: &SceneArgs, out: &mut dyn Write) -> Result<()> {
    files::check_writable(path)?;
    let scenes = [BenchScene::Duel, BenchScene::Brawl, BenchScene::Horde, BenchScene::Crowd { units }];
    let runs = runner::measure(&scenes, args)?;
    let warlock = ModelFile::builtin("warlock")?;
    let pose = pose::measure(&warlock, warlock.model.find_sequence("walk"), REPORT_POSES)?;
    let results = report::results(&runs, pose)?;
    files::save(path, report::page(&results, &runs).as_bytes())?;
    log::info!("the report is in {}", path.display());
    if args.json {
        write_json(out, &results)?;
    }
    Ok(())
}
