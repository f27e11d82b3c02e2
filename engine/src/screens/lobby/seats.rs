//! The lobby's world, which is made anew whenever its seats or its rules change.

use cinderlock_game::{Command, Snapshot, World};
use cinderlock_session::Seat;

use crate::client::Player;
use crate::screens::context::Context;
use crate::ui::widgets::Row;

pub(super) const MAX_TEAMS: u8 = 6;
const HANDICAPS: [i8; 6] = [-50, -25, 0, 25, 50, 100];

fn empty_world(cx: &Context) -> World {
    World::practice(cx.setup.chosen.rules.clone(), 0)
}

/// Cuts to a lobby of `people` and the bots.
pub(super) fn start(cx: &mut Context, people: Vec<Player>) {
    let players = cx.setup.add_bots(people);
    cx.client.start_practice(empty_world(cx), players, &[]);
}

/// Seats `people` and the bots anew. If the floor is the same, there is no cut and each person stays where they stood.
pub(super) fn reseat(cx: &mut Context, people: Vec<Player>) {
    let world = empty_world(cx);
    let before = cx.view();
    let mut bare = Snapshot::default();
    bare.capture(&world, &[]);
    if bare.floor != before.snapshot.floor {
        return start(cx, people);
    }
    let stay_put = people.iter().enumerate().filter_map(|(seat, person)| {
        let warlock = &before.snapshot.warlocks[before.seat_of(person.local.device?)?];
        Some(Command::Place { seat, position: warlock.position.truncate(), heading: warlock.heading })
    });
    let set_up: Vec<_> = stay_put.collect();
    let players = cx.setup.add_bots(people);
    cx.client.swap_practice(world, players, &set_up);
}

/// Brings the lobby up to date with the match's set-up and the people's profiles.
pub(super) fn refresh(cx: &mut Context) {
    reseat(cx, cx.client.people());
}

/// Changes a seat, whether it is a person's or a bot's.
pub(super) fn edit(cx: &mut Context, seat: usize, change: impl FnOnce(&mut Seat)) {
    let mut people = cx.client.people();
    match seat.checked_sub(people.len()) {
        Some(bot) => {
            change(&mut cx.setup.bots[bot]);
            cx.setup.remember_bots(&mut cx.user.match_choices.value);
        }
        None => change(&mut people[seat].seat),
    }
    reseat(cx, people);
}

pub(super) fn remove(cx: &mut Context, seat: usize) {
    let mut people = cx.client.people();
    if let Some(bot) = seat.checked_sub(people.len()) {
        cx.setup.bots.remove(bot);
        cx.setup.bots_fill = false;
        cx.setup.remember_bots(&mut cx.user.match_choices.value);
    } else {
        people.remove(seat);
    }
    reseat(cx, people);
}

/// What a seat starts the match with. Its own page and the match's page of seats both offer these.
pub(super) enum Terms {
    Team(Option<u8>),
    Handicap(i8),
}

impl Terms {
    pub(super) fn rows(seat: &Seat) -> [Row<Self>; 2] {
        let numbered = (0..MAX_TEAMS).map(|team| (Some(team), (team + 1).to_string()));
        let teams = [(None, "None".into())].into_iter().chain(numbered);
        let handicaps = HANDICAPS.map(|more| (more, if more == 0 { "None".into() } else { format!("{more:+}%") }));
        [
            Row::choice("Team", teams, &seat.team).map(Self::Team),
            Row::choice("Handicap", handicaps, &seat.handicap)
                .map(Self::Handicap)
                .help("So much more health, and half as much less knockback."),
        ]
    }

    pub(super) fn apply(self, cx: &mut Context, seat: usize) {
        edit(cx, seat, |seat| match self {
            Self::Team(team) => seat.team = team,
            Self::Handicap(handicap) => seat.handicap = handicap,
        });
    }
}
