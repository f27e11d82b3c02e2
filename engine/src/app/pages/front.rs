//! The menus that lead from one world to another.

use super::Page;
use crate::app::flow::{Cue, Flow, Mode};
use crate::app::menu::{Row, Then};
use crate::client::seat::{Player, Seat};
use crate::input::Device;

fn quit() -> Row {
    Row::action("Quit", |flow| flow.cues.push(Cue::Quit))
}

fn lobby(label: &str) -> Row {
    Row::action(label, |flow| flow.enter_lobby(flow.people()))
}

pub(super) fn title() -> Vec<Row> {
    let enter = |label, go: fn(&mut Flow, Vec<Seat>)| {
        Row::action(label, move |flow| {
            flow.keys_only_assumed = false;
            go(flow, vec![flow.newcomer(flow.latest, &[])]);
        })
    };
    vec![
        enter("Play", Flow::enter_lobby),
        enter("Tutorial", Flow::enter_tutorial),
        enter("Practice range", Flow::enter_range),
        Row::link("Settings", Page::Settings),
        quit(),
    ]
}

pub(super) fn pause(flow: &Flow, seat: Option<usize>) -> Vec<Row> {
    let (view, in_match) = (&flow.session.view, matches!(flow.mode, Mode::Match(_)));
    let mut rows = vec![Row::back("Resume")];
    if let Some(absent) = view.find(Player::Absent) {
        let give = |label, player| Row::action(label, move |flow| flow.hand_over(absent, player));
        // Resuming would leave a warlock standing, to be pushed about.
        rows.retain(|_| !in_match);
        rows.extend(in_match.then(|| give("Let a bot take over", Player::StandIn)));
        rows.extend(
            view.seat_of(Device::Keys).is_none().then(|| give("Use the keyboard", Player::Person(Device::Keys))),
        );
    }
    match flow.mode {
        Mode::Tutorial(_) => rows.push(Row::leading("Skip this lesson", |flow| {
            if let Mode::Tutorial(tutorial) = &mut flow.mode {
                tutorial.skip();
            }
            Then::Back
        })),
        Mode::Range(_) if seat.is_some() => rows.push(Row::link("Spells", Page::Spells)),
        _ => {}
    }
    rows.push(Row::link("Settings", Page::Settings));
    if let Some(seat) = seat {
        rows.push(Row::link(format!("Controls: {}", view.name(seat)), Page::Controls));
        rows.extend((in_match && view.people().count() > 1).then(|| {
            Row::leading(format!("Leave: {}", view.name(seat)), move |flow| {
                flow.hand_over(seat, Player::StandIn);
                Then::Back
            })
            .help("A bot takes over, until someone presses a button to come back.")
        }));
    }
    if in_match {
        rows.extend([Row::action("Restart", rematch), lobby("Lobby")]);
    }
    rows.extend([Row::action("Title", Flow::enter_title), quit()]);
    rows
}

fn rematch(flow: &mut Flow) {
    let people = flow.people();
    if people.iter().any(|person| person.device().is_some()) {
        flow.enter_match(people)
    } else {
        flow.enter_lobby(people)
    }
}

pub(super) fn podium() -> Vec<Row> {
    vec![Row::action("Rematch", rematch), lobby("Lobby"), quit()]
}

pub(super) fn graduation() -> Vec<Row> {
    let range = Row::action("Practice range", |flow| flow.enter_range(flow.people()));
    vec![lobby("Play"), range, Row::action("Title", Flow::enter_title)]
}
