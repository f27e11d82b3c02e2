//! How far a siege has got, as a record.

use cinderlock_game::{TICKS_PER_SECOND, World};

use super::view::View;
use crate::config::SiegeRecord;

/// The result so far, or `None` unless it is a siege from its first wave.
pub(crate) fn siege_record(rules: &str, world: &World, view: &View) -> Option<SiegeRecord> {
    let (options, people) = (view.rules.options(), view.people().count());
    let waves = world.scores().iter().map(|score| score.rounds as usize).max().unwrap_or(0);
    Some(SiegeRecord {
        rules: rules.into(),
        difficulty: options.difficulty.filter(|_| options.wave == Some(1) && people > 0)?,
        bots: view.seats.len() - people,
        seconds: world.round_lengths().iter().take(waves).sum::<u32>() / TICKS_PER_SECOND,
        names: view.people().map(|seat| view.name(seat).into()).collect(),
        people,
        waves,
    })
}
