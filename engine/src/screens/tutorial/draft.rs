//! The draft that the tutorial deals: the first of a real match against the dummy, with time to read.

use cinderlock_game::sim::{Choice, Input, Snapshot};
use cinderlock_game::{Phase, Rules, SourceFile, TICKS_PER_SECOND};

use super::lesson::{DUMMY, PUPIL};
use crate::screens::context::Context;
use crate::screens::in_match::MatchScreen;
use crate::screens::practice;

/// The dummy takes its card after this long, so that the pupil sees it done.
const DUMMY_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// This seed puts the pupil behind the dummy, so that any card can be had.
const SEED: u64 = 1;

/// Cuts to the draft, and returns the screen that plays it.
pub(super) fn deal(cx: &mut Context) -> MatchScreen {
    let unhurried = SourceFile::new("tutorial", "[draft]\npick_time = 120\ntwist_chance = 0");
    let rules = Rules::party().with_layers(&[unhurried], &mut |_, name| Err(name.into()));
    let players = [PUPIL, DUMMY].map(|seat| cx.client.player(seat)).into();
    cx.client.start_match(practice::on_its_stage(rules.expect("the party rules have those keys")), players, SEED);
    MatchScreen::over_its_world(cx)
}

pub(super) fn dummy_input(snapshot: &Snapshot) -> Input {
    let draft = &snapshot.draft;
    let is_due = snapshot.tick > DUMMY_TICKS && draft.queue.iter().any(|turn| turn.seat == DUMMY);
    let free = draft.cards.iter().rposition(|card| card.taken_by.is_none()).filter(|_| is_due);
    let mut input = Input::default();
    input.choice = free.map(|index| Choice::Card(index as u8));
    input
}

pub(super) fn is_over(snapshot: &Snapshot) -> bool {
    snapshot.progress.phase != Phase::Draft
}
