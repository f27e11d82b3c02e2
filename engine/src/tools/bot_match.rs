//! `cinderlock match` and `replay --verify`, which end in the same report.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use cinderlock_game::{Score, TICKS_PER_SECOND, World};
use cinderlock_session::online::Outcome;
use cinderlock_session::{Host, Replay, Roster};

use super::output::{write_json, write_line};
use crate::client::{MatchRecorder, RuleSet, View, read_recording};
use crate::content::descriptions::round_count;
use crate::content::trials;
use crate::util::files;

/// Plays a match between the bots of `roster`, and reports on it. A trial is played by its stored solution.
pub(crate) fn run(
    RuleSet { name, rules, .. }: RuleSet,
    roster: Roster,
    seed: u64,
    record: Option<&Path>,
    json: bool,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(path) = record {
        files::check_writable(path)?;
    }
    let mut host = Host::new(rules.clone(), roster, seed);
    let mut recorder = MatchRecorder::new(record.map(Into::into));
    recorder.start(&host, &name);
    while !host.world().is_over() {
        host.tick(&mut |seat, snapshot| trials::solution(&rules, seat, snapshot.tick));
        recorder.record(&host);
        recorder.check()?;
    }
    recorder.finish()?;
    report(host.world(), &View::of(&host), json, out)
}

/// Runs a recording's inputs again, and reports on the match if it comes out the same.
pub(crate) fn verify(path: &Path, json: bool, out: &mut dyn Write) -> Result<()> {
    let recording = read_recording(path)?;
    let verdict = recording.verify();
    if let Some(cause) = verdict.unverifiable {
        bail!("{}: it cannot be verified: {cause}", path.display());
    }
    if let Some(tick) = verdict.differs_at {
        bail!("{}: by tick {tick} its inputs give another match than the one that was recorded", path.display());
    }
    // Only the recording knows who sat in each seat at the end.
    let mut replay = Replay::new(recording);
    replay.seek(u32::MAX);
    report(&verdict.world, &View::of(&replay), json, out)
}

fn report(world: &World, view: &View, json: bool, out: &mut dyn Write) -> Result<()> {
    let hash = format!("{:016x}", world.hash());
    let medal = view.rules.trial().and_then(|trial| world.winner().and(trial.medal(world.tick())));
    if json {
        let mut outcome = Outcome::of(world).to_json();
        if view.rules.trial().is_some() {
            outcome["medal"] = serde_json::to_value(medal)?;
        }
        return Ok(write_json(out, &outcome)?);
    }
    if let Some(trial) = view.rules.trial() {
        let earned = medal.map_or("No medal".into(), |medal| format!("{medal:?}"));
        let time = trials::time(world.tick());
        return Ok(write_line(out, format_args!("{}: {earned} after {time} s. Hash {hash}.", trial.name()))?);
    }
    writeln!(out, "seat  name       level   points  kills  assists  rounds")?;
    for (seat, &Score { points, kills, assists, rounds, .. }) in world.scores().iter().enumerate() {
        let name = view.name(seat);
        let level = view.seats[seat].bot_level().map_or(String::new(), |level| format!("{level:?}"));
        let row = format!("{seat:>4}  {name:<9}  {level:<6}  {points:>6}  {kills:>5}  {assists:>7}  {rounds:>6}");
        write_line(out, row)?;
    }
    let outcome = match world.winner() {
        Some(_) if view.rules.is_siege() => "The siege is lifted".into(),
        Some(winner) => format!("{} wins", view.side_name(winner)),
        None if world.is_over() => "The halls are overrun".into(),
        None => "It stops".into(),
    };
    let rounds = round_count(world.round_lengths().len() as u32);
    let seconds = world.tick() / TICKS_PER_SECOND;
    Ok(write_line(out, format_args!("{outcome} after {rounds} and {seconds} s. Hash {hash}."))?)
}
