//! `cinderlock match` and `replay --verify`, which end in the same report.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use cinderlock_game::{Input, Level, Rules, Snapshot, TICKS_PER_SECOND, World};
use serde_json::json;

use super::output::write_json;
use crate::client::{Session, View, read_recording, seat};
use crate::content::descriptions::round_count;
use crate::replay;
use crate::util::files;

pub(crate) fn run(
    rules: &Rules,
    levels: Vec<Level>,
    seed: u64,
    record: Option<&Path>,
    json: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let mut session = Session::fight(rules, seat::bots(levels), seed);
    if let Some(path) = record {
        files::check_writable(path)?;
        session.record(path)?;
    }
    while !session.world().is_over() {
        session.tick(|_, _| Input::default())?;
    }
    report(session.world(), &session.view, json, out)
}

pub(crate) fn verify(path: &Path, json: bool, out: &mut dyn Write) -> Result<()> {
    let recording = read_recording(path)?;
    let verdict = recording.verify();
    if let Some(tick) = verdict.differs_at {
        bail!("{}: by tick {tick} its inputs give another match than the one that was recorded", path.display());
    }
    let mut snapshot = Snapshot::default();
    snapshot.capture(&verdict.world, &[]);
    report(&verdict.world, &replay::view_of(&recording, snapshot), json, out)
}

fn report(world: &World, view: &View, json: bool, out: &mut dyn Write) -> Result<()> {
    let (rounds, hash) = (world.round_lengths(), format!("{:016x}", world.hash()));
    if json {
        let scores: Vec<u32> = world.scores().iter().map(|score| score.points).collect();
        let result = json!({ "ticks": world.tick(), "rounds": rounds, "scores": scores, "winner": world.winner(), "hash": hash });
        return Ok(write_json(out, &result)?);
    }
    writeln!(out, "seat  name       level   points  kills  assists  rounds")?;
    for (seat, (score, sitter)) in world.scores().iter().zip(&view.seats).enumerate() {
        let level = sitter.level().map_or(String::new(), |level| format!("{level:?}"));
        writeln!(
            out,
            "{seat:>4}  {:<9}  {level:<6}  {:>6}  {:>5}  {:>7}  {:>6}",
            view.name(seat),
            score.points,
            score.kills,
            score.assists,
            score.rounds
        )?;
    }
    let outcome = match world.winner() {
        Some(_) if view.rules.is_siege() => "The siege is lifted".into(),
        Some(winner) => format!("{} wins", view.side_name(winner)),
        None if world.is_over() => "The halls are overrun".into(),
        None => "It stops".into(),
    };
    let (rounds, seconds) = (round_count(rounds.len() as u32), world.tick() / TICKS_PER_SECOND);
    Ok(writeln!(out, "{outcome} after {rounds} and {seconds} s. Hash {hash}.")?)
}
