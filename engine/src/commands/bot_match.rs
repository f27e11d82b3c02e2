//! `cinderlock match`.

use std::io::Write;

use anyhow::Result;
use cinderlock_game::{Bot, TICKS_PER_SECOND, World, step};
use serde_json::json;

use super::options::FIXED_SEED;
use super::write_json;
use crate::cli::MatchOptions;
use crate::team::TEAMS;

pub(super) fn run(options: &MatchOptions, json: bool, out: &mut dyn Write) -> Result<()> {
    let (levels, seed) = (options.bot_levels(0), options.seed.unwrap_or(FIXED_SEED));
    let mut world = World::new(options.load_rules()?, levels.len(), seed);
    // A model changes nothing here, but a bad one is still bad input.
    options.outfit.open()?;

    let mut bots: Vec<Bot> = levels.iter().enumerate().map(|(seat, &level)| Bot::new(level, seat, seed)).collect();
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    let winner = loop {
        if let Some(winner) = world.winner() {
            break winner;
        }
        inputs.clear();
        inputs.extend(bots.iter_mut().map(|bot| bot.think(&world)));
        events.clear();
        step(&mut world, &inputs, &mut events);
    };

    let (rounds, hash) = (world.round_lengths(), format!("{:016x}", world.hash()));
    if json {
        let scores: Vec<u32> = world.scores().iter().map(|score| score.points).collect();
        let result =
            json!({ "ticks": world.tick(), "rounds": rounds, "scores": scores, "winner": winner, "hash": hash });
        return Ok(write_json(out, &result)?);
    }
    writeln!(out, "seat  team    level   points  kills  rounds")?;
    for (seat, (score, level)) in world.scores().iter().zip(levels).enumerate() {
        let (team, level) = (TEAMS[seat].name, format!("{level:?}"));
        writeln!(
            out,
            "{seat:>4}  {team:<6}  {level:<6}  {:>6}  {:>5}  {:>6}",
            score.points, score.kills, score.rounds
        )?;
    }
    let seconds = world.tick() / TICKS_PER_SECOND;
    Ok(writeln!(out, "{} wins after {} rounds and {seconds} s. Hash {hash}.", TEAMS[winner].name, rounds.len())?)
}
