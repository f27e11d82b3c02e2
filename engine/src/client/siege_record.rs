//! How far a siege has got, as a record.

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_session::{Host, MatchSource};

use crate::config::SiegeRecord;

/// The result so far, or `None` unless people are playing a siege from its first wave.
pub(crate) fn siege_record(rules_name: &str, host: &Host) -> Option<SiegeRecord> {
    let options = host.rules().options();
    let difficulty = options.difficulty.filter(|_| options.wave == Some(1))?;
    let people = host.roster().iter().filter(|seat| seat.is_person());
    let names: Vec<String> = people.map(|seat| seat.name.clone()).collect();
    if names.is_empty() {
        return None;
    }
    let waves = host.world().scores().iter().map(|score| score.rounds as usize).max().unwrap_or(0);
    let ticks: u32 = host.world().round_lengths().iter().take(waves).sum();
    Some(SiegeRecord {
        rules: rules_name.into(),
        difficulty,
        people: names.len(),
        bots: host.roster().len() - names.len(),
        waves,
        seconds: ticks / TICKS_PER_SECOND,
        names,
        out_of: options.rounds? as usize,
    })
}
