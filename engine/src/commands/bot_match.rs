//! `cinderlock match` and `replay --verify`, which end in the same report.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use cinderlock_game::{Input, Snapshot, TICKS_PER_SECOND, World};
use serde_json::json;

use super::options::FIXED_SEED;
use super::write_json;
use crate::cli::MatchOptions;
use crate::session::Session;
use crate::spellbook::rounds_in_words;
use crate::view::View;
use crate::{files, replay, seat};

pub(super) fn run(options: &MatchOptions, json: bool, out: &mut dyn Write) -> Result<()> {
    let rules = options.load_rules()?;
    let seats = seat::bots(options.bot_levels(0, &rules));
    let mut session = Session::fight(&rules, seats, options.seed.unwrap_or(FIXED_SEED));
    // A model changes nothing here, but a bad one is still bad input.
    options.outfit.open()?;
    if let Some(path) = &options.record {
        files::check_writable(path)?;
        session.record(path)?;
    }
    while !session.world().is_over() {
        session.tick(|_, _| Input::default())?;
    }
    report(session.world(), &session.view, json, out)
}

pub(super) fn verify(path: &Path, json: bool, out: &mut dyn Write) -> Result<()> {
    let recording = files::read_recording(path)?;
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
    let (rounds, seconds) = (rounds_in_words(rounds.len() as u32), world.tick() / TICKS_PER_SECOND);
    Ok(writeln!(out, "{outcome} after {rounds} and {seconds} s. Hash {hash}.")?)
}
