//! How far a siege has got, as a record.

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_session::{Host, MatchSource};

use crate::config::SiegeRecord;

/// The result so far, or `None` unless people are playing a siege from its first wave.
///
/// One that has been taken up again has the `earlier_ticks` of all the waves before the host's first.
pub(crate) fn siege_record(rules_name: &str, host: &Host, earlier_ticks: Option<u32>) -> Option<SiegeRecord> {
    let options = host.rules().options();
    let earlier_waves = options.wave? as usize - 1;
    let difficulty = options.difficulty.filter(|_| earlier_waves == 0 || earlier_ticks.is_some())?;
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
        waves: earlier_waves + waves,
        seconds: ticks.saturating_add(earlier_ticks.unwrap_or(0)) / TICKS_PER_SECOND,
        names,
        out_of: options.rounds? as usize,
    })
}
