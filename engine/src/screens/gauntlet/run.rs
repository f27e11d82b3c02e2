//! The course of a run: its beginning, its fights and its end. The run itself is in the user's file throughout.

use cinderlock_common::recording_file::date_now;
use cinderlock_game::{Fight, Gauntlet, Phase, Rules, TICKS_PER_SECOND};
use cinderlock_session::{Controller, MatchSource, Seat};

use crate::client::{Player, RuleSet, Verdict, what_is_gone};
use crate::config::GauntletRun;
use crate::screens::context::Context;

const PLAYERS_TEAM: u8 = 0;
const ROUNDS_TO_WIN: u32 = 2;

pub(super) fn today() -> u32 {
    Gauntlet::seed_of_the_day(date_now())
}

/// The party's rules under the packs, whatever has been chosen in the lobby.
pub(super) fn party(cx: &Context) -> RuleSet {
    RuleSet::new("gauntlet", Rules::party(), &cx.setup.packs)
}

/// The people who have a device in their hands.
pub(super) fn present(cx: &Context) -> Vec<Player> {
    cx.client.people().into_iter().filter(|person| person.seat.controller == Controller::Person).collect()
}

/// Stores a new run for those who are present, as the start page has it.
pub(super) fn begin(cx: &mut Context) {
    let names = Vec::from_iter(present(cx).into_iter().map(|person| person.seat.name));
    let file = &mut cx.user.gauntlet.value;
    let seed = if file.is_daily { today() } else { cx.setup.take_seed() as u32 };
    let state = Gauntlet::new(file.difficulty, names.len(), seed);
    file.run = Some(GauntletRun { is_daily: file.is_daily, sets_records: true, seconds: 0, names, state });
}

/// The rules of `fight`, or why the run cannot go on.
pub(super) fn rules(run: &Gauntlet, party: &Rules, fight: Fight) -> Result<Rules, String> {
    run.rules(party, fight).map_err(|faults| format!("This run {}", what_is_gone(run.players(), party, &faults)))
}

/// `people` as one team, each in the seat that they had in `run`, and then the rival.
pub(super) fn seats(run: &GauntletRun, mut people: Vec<Player>, fight: Fight) -> Vec<Player> {
    people.truncate(run.state.players().len());
    let had_seat = |person: &Player, seat: usize| run.names.get(seat) == Some(&person.seat.name);
    if matches!(&people[..], [first, second] if had_seat(first, 1) || had_seat(second, 0)) {
        people.reverse();
    }
    for person in &mut people {
        (person.seat.team, person.seat.handicap) = (Some(PLAYERS_TEAM), 0);
    }
    people.push(Seat::of_rival(fight.rival, fight.level).into());
    people
}

/// Starts the fight that is due, or says why it cannot. Nothing counts until it ends, so a crash costs no life.
pub(in crate::screens) fn start_fight(cx: &mut Context, mut people: Vec<Player>) -> Result<(), String> {
    people.retain(|person| person.seat.controller == Controller::Person);
    let party = party(cx);
    let run = cx.user.gauntlet.value.run.as_mut().ok_or("There is no run.")?;
    let fight = run.state.next_fight().ok_or("The run is over.")?;
    let rules = rules(&run.state, &party.rules, fight)?;
    let count = run.state.players().len();
    if people.len() < count {
        return Err("This run is for two. The other player joins by pressing a button.".into());
    }
    let players = seats(run, people, fight);
    run.names = players[..count].iter().map(|player| player.seat.name.clone()).collect();
    run.sets_records &= !party.is_changed_by_packs();
    cx.client.start_match(rules, players, run.state.match_seed());
    cx.recorder.start(&cx.client.host, &party.name);
    Ok(())
}

/// Whether the players have won the live fight, even if its last round is still being celebrated.
pub(super) fn is_fight_won(cx: &Context) -> bool {
    cx.view().snapshot.scores.first().is_some_and(|score| score.rounds >= ROUNDS_TO_WIN)
}

/// Counts the live fight as it stands. One that is not yet won is lost.
pub(in crate::screens) fn count_fight(cx: &mut Context) -> Option<Verdict> {
    while is_fight_won(cx) && matches!(cx.view().snapshot.progress.phase, Phase::RoundOver { .. }) {
        cx.client.host.tick_bots();
        cx.recorder.record(&cx.client.host);
    }
    let run = cx.user.gauntlet.value.run.as_mut()?;
    let (fight, wins, host) = (run.state.next_fight()?, run.state.wins(), &cx.client.host);
    run.state.count(host.rules(), host.snapshot());
    run.seconds = run.seconds.saturating_add(host.snapshot().tick / TICKS_PER_SECOND);
    let (is_won, is_over) = (run.state.wins() > wins, run.state.next_fight().is_none());
    Some(Verdict { fight, is_won, finished: if is_over { finish(cx) } else { None } })
}

/// Ends the stored run, and returns it with whether it is a new best. Every run ends here: won, lost or abandoned.
pub(super) fn finish(cx: &mut Context) -> Option<(GauntletRun, bool)> {
    let run = cx.user.gauntlet.value.run.take()?;
    let is_best = run.sets_records && cx.user.gauntlet.value.submit(&run.result());
    Some((run, is_best))
}
