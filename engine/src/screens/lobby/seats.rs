//! The lobby's world, which is made anew whenever its seats or its rules change.

use cinderlock_game::sim::{Command, Snapshot};
use cinderlock_game::{Options, Rules, World};
use cinderlock_session::{Controller, Seat};

use crate::client::Player;
use crate::screens::context::Context;
use crate::ui::widgets::Row;

pub(super) const MAX_TEAMS: u8 = 6;
const HANDICAPS: [i8; 6] = [-50, -25, 0, 25, 50, 100];

/// The name and the rules of the next match. The lobby of a host who is online has a change only some frames later.
pub(super) fn next_match(cx: &Context) -> (&str, &Rules) {
    match cx.guest().filter(|guest| !guest.is_host()) {
        Some(guest) => (&guest.room().set_up.rules_name, cx.client.rules()),
        None => (&cx.setup.chosen.name, &cx.setup.chosen.rules),
    }
}

/// Changes one of the next match's options, and remembers it.
pub(super) fn pick_option(cx: &mut Context, set: impl FnOnce(&mut Options)) {
    let mut options = Options::default();
    set(&mut options);
    let (setup, saved) = cx.setup_and_choices();
    setup.pick_options(&options, saved);
    refresh(cx);
}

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

/// Cuts to a lobby of the same people. Other packs bring other spells, so nothing of the last world may linger.
pub(super) fn restart(cx: &mut Context) {
    if cx.client.online.is_none() {
        start(cx, cx.client.people());
    }
}

/// Brings the lobby up to date with the match's set-up and the people's profiles. Online, the server does that.
pub(super) fn refresh(cx: &mut Context) {
    if cx.client.online.is_none() {
        reseat(cx, cx.client.people());
    }
}

/// The index of `seat` among the set-up's bots, which sit after the people.
pub(super) fn bot_index(cx: &Context, seat: usize) -> Option<usize> {
    seat.checked_sub(cx.view().headcount()).filter(|&bot| bot < cx.setup.bots.len())
}

/// Changes a seat, whether it is a person's or a bot's.
pub(super) fn edit(cx: &mut Context, seat: usize, change: impl FnOnce(&mut Seat)) {
    match bot_index(cx, seat) {
        Some(bot) => {
            let (setup, saved) = cx.setup_and_choices();
            change(&mut setup.bots[bot]);
            setup.remember_bots(saved);
        }
        None => cx.client.edit(seat, |seat, _| change(seat)),
    }
    refresh(cx);
}

/// Online, a person at another machine goes with everyone who is there.
pub(super) fn remove(cx: &mut Context, seat: usize) {
    let is_remote = cx.view().is_remote(seat);
    if let Some(bot) = bot_index(cx, seat) {
        // The draw goes by place, so those who move up a place have to be named to stay who they are.
        let later = Vec::from_iter(cx.view().seats[seat + 1..].iter().map(|later| later.name.clone()));
        let (setup, saved) = cx.setup_and_choices();
        setup.bots.remove(bot);
        for (moved, name) in setup.bots[bot..].iter_mut().zip(later) {
            moved.name = name;
        }
        setup.bots_fill = false;
        setup.remember_bots(saved);
    } else if let Some(guest) = cx.guest_mut().filter(|_| is_remote) {
        if let Some(member) = guest.owner(seat).map(|owner| owner.member) {
            guest.remove(member);
        }
    } else {
        cx.client.hand_over(seat, Controller::StandIn);
    }
    refresh(cx);
}

/// A row about teams that stays at its `value`, if the mode makes its own.
pub(super) fn made_teams<T: Clone>(label: &str, rules: &Rules, value: T) -> Option<Row<T>> {
    let row = || Row::stepper(label, "By the mode", value.clone(), value).help("This mode makes new teams each round.");
    rules.mode().is_personal().then(row)
}

/// What a seat starts the match with. Its own page and the match's page of seats both offer these.
pub(super) enum Terms {
    Team(Option<u8>),
    Handicap(i8),
}

impl Terms {
    pub(super) fn rows(seat: &Seat, rules: &Rules) -> [Row<Self>; 2] {
        let numbered = (0..MAX_TEAMS).map(|team| (Some(team), (team + 1).to_string()));
        let teams = [(None, "None".into())].into_iter().chain(numbered);
        let handicaps = HANDICAPS.map(|more| (more, if more == 0 { "None".into() } else { format!("{more:+}%") }));
        let team = made_teams("Team", rules, seat.team).unwrap_or_else(|| Row::choice("Team", teams, &seat.team));
        [
            team.map(Self::Team),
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
