//! Opens the game, and reports on it until it is over.

use std::io::Write;

use anyhow::{Context, Result, anyhow, ensure};
use cinderlock_common::match_args::MatchOptions;
use cinderlock_common::recording_file::{numbered, save_transcript};
use cinderlock_common::{files, packs, rule_files};
use cinderlock_net::{Invite, Node, random};
use cinderlock_session::Seat;
use cinderlock_session::online::{Dedicated, Network, Secret, Server, ServerConfig, ServerEvent, SetUp, SharedFile};

use crate::args::ServerArgs;

/// The packs' looks are not read. Each guest checks them, as it would any stranger's.
fn config(game: &MatchOptions, args: &ServerArgs) -> Result<ServerConfig> {
    let path = game.rules_path();
    let mut rules = rule_files::load_base(path)?;
    let mut found = Vec::new();
    for entry in game.packs.find()? {
        let pack = entry
            .pack
            .ok_or_else(|| anyhow!("{}", entry.problem.map(|problem| problem.to_string()).unwrap_or_default()))?;
        if !pack.rule_files().is_empty() {
            rules = rules.with_layers(&pack.rule_files(), &mut pack.opener())?;
        }
        found.push(pack);
    }
    ensure!(rules.trial().is_none(), "{}: a trial is played alone, and is not hosted", path.display());
    let options = game.options(&rules)?;
    let rules = rules.with(&options).with_context(|| path.display().to_string())?;
    rule_files::warn_of(path, &rules);
    let (files, warnings) = packs::to_send(found.iter().map(|pack| &**pack));
    warnings.iter().for_each(|warning| log::warn!("warning: {warning}"));

    let mut dedicated = Dedicated::default();
    dedicated.players = args.players.map(usize::from);
    dedicated.matches = args.matches;
    dedicated.spectators = args.spectators.map_or(dedicated.spectators, usize::from);
    dedicated.is_open = args.open;
    let most = rules.most_seats();
    ensure!(dedicated.players <= Some(most), "--players: these rules have only {most} seats");

    let mut set_up = SetUp::default();
    set_up.rules_name = rule_files::name_of(path);
    // Bots give way to people, so all that matters is that someone may come.
    let people = usize::from(dedicated.players != Some(0) && game.bots == Some(0));
    set_up.bots = game.bot_levels(people, &rules)?.into_iter().map(Seat::bot).collect();
    set_up.bots_fill = game.bots_fill();
    set_up.packs = files.iter().map(SharedFile::reference).collect();
    set_up.has_kill_cam = true;

    let seed = game.seed.unwrap_or_else(|| u64::from_le_bytes(random()));
    let mut config = ServerConfig::new(rules, set_up, Secret::default(), seed);
    (config.files, config.is_listed, config.dedicated) = (files, args.lan, Some(dedicated));
    Ok(config)
}

/// Runs until the last match is over, or until a signal stops it.
pub fn run(game: &MatchOptions, args: &ServerArgs, out: &mut dyn Write) -> Result<()> {
    let mut config = config(game, args)?;
    game.record.as_deref().map(files::check_writable).transpose()?;
    let (node, hosting) = Node::to_host(&args.net.options()?).wait()?;
    if hosting.lacks_relay {
        log::warn!("warning: no relay answers, so the code works only on this network");
    }
    let (invite, code) = (Invite::new(node.address(), &hosting.secret), hosting.secret.code.clone());
    config.secret = hosting.secret;
    let events = node.serve(Server::new(config));
    ctrlc::set_handler(node.stopper()).context("signals cannot be caught")?;
    if args.json {
        writeln!(out, r#"{{"invite":"{invite}","code":"{code}"}}"#)?;
    } else {
        writeln!(out, "Code: {code}\nInvite: {invite}")?;
    }
    out.flush()?;

    let mut matches = 0;
    for event in events {
        match event {
            ServerEvent::Note(line) => log::info!("{line}"),
            ServerEvent::MatchEnded(outcome, transcript) => {
                matches += 1;
                log::info!(
                    "match {matches} is over after {} ticks, with the points {:?}",
                    outcome.ticks,
                    outcome.scores
                );
                if args.json {
                    writeln!(out, "{}", outcome.to_json())?;
                    out.flush()?;
                }
                // A full disk is no reason to put the players out.
                if let Some((path, transcript)) = game.record.as_deref().zip(transcript)
                    && let Err(error) = save_transcript(&numbered(path, matches), &transcript)
                {
                    log::error!("{error:#}; the match is not recorded");
                }
            }
            _ => {}
        }
    }
    log::info!("the server has stopped");
    Ok(())
}
