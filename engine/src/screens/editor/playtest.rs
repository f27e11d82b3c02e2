//! A match on the blueprint, with bots. It is not recorded and sets no records, and whatever would pause it ends it.

use cinderlock_game::{Growth, Level, Options, Rules};
use cinderlock_session::{Controller, Seat, draw_rivals};

use super::keys;
use crate::client::Player;
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::identity::newcomer;
use crate::screens::in_match::MatchScreen;
use crate::screens::screen::{Screen, ScreenEvent, Transition};

const RIVALS: usize = 3;
const ALLIES: usize = 1;

pub(super) fn start(cx: &mut Context, rules: Rules, device: Device) -> MatchScreen {
    let bots = if rules.is_siege() { ALLIES } else { RIVALS };
    let mut options = Options::default();
    // Spells are dealt, so that the fight begins at once.
    options.growth = Some(Growth::Random);
    let rules = rules.with(&options).expect("the options name no stage");

    let (person, seed) = (newcomer(cx, device, &[]), cx.setup.take_seed());
    let mut seats = vec![person.seat.clone()];
    seats.resize(1 + bots, Seat::bot(Level::Normal));
    draw_rivals(&mut seats, seed);
    let players = [person].into_iter().chain(seats.into_iter().skip(1).map(Player::from)).collect();
    cx.client.start_match(rules, players, seed);
    MatchScreen::over_its_world(cx)
}

/// Hands `event` to the match. Returns whether it asks to go back, or `None` if it is for the warlocks.
pub(super) fn handle(game: &mut MatchScreen, cx: &mut Context, event: &ScreenEvent) -> Option<bool> {
    if let ScreenEvent::Press(device, key) = *event {
        let controls = cx.seat_of(device).map(|seat| &cx.view().locals[seat].controls);
        let is_bound = controls.is_some_and(|controls| controls.action(controls.scheme(device), key).is_some());
        if keys::PLAY.is(key) && !is_bound {
            return Some(true);
        }
    }
    Some(!matches!(game.handle(cx, event)?, Transition::Stay))
}

pub(super) fn is_over(cx: &Context) -> bool {
    cx.client.host.world().is_over() || cx.view().find(Controller::Absent).is_some()
}
