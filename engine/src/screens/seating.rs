//! People taking seats, on any screen that has them.

use cinderlock_session::Controller;

use super::context::{Context, Feedback};
use super::identity::{self, newcomer};
use crate::client::Player;
use crate::input::{Action, Device, Key};

/// Answers a press of a device that has no seat. Returns a newcomer if the screen should find them a new seat.
///
/// A seat that waits for its pad is filled first, then one that a bot is minding, and then the keyboard's unused one.
pub(super) fn ask_to_join(cx: &mut Context, device: Device, key: Key) -> Option<Player> {
    if !is_join_key(device, key) || cx.client.has_joined(device) {
        return None;
    }
    if cx.client.online.is_some() {
        join_couch(cx, device);
        return None;
    }
    let view = cx.view();
    let waiting = |controller| identity::former_seat(cx, device, controller).or(view.find(controller));
    let absent = waiting(Controller::Absent).filter(|_| device != Device::Keys);
    let assumed = view.locals.iter().position(|local| local.is_assumed);
    if let Some(seat) = absent.or(waiting(Controller::StandIn)).or(assumed) {
        identity::take_seat(cx, seat, device);
        welcome(cx, device);
        return None;
    }
    if view.people().count() >= view.rules.most_seats() {
        cx.say("Every seat is taken.");
        return None;
    }
    Some(newcomer(cx, device, &cx.client.people()))
}

/// Online, the server finds the seat. A pad goes first to one who has lost theirs, and then to the unused keyboard's place.
fn join_couch(cx: &mut Context, device: Device) {
    let others: Vec<Player> = cx.client.people().into_iter().filter(|person| !person.local.is_assumed).collect();
    let newcomer = newcomer(cx, device, &others);
    let Some(online) = cx.client.online.as_mut().filter(|online| !online.only_watches) else { return };
    let is_waiting =
        |player: &Player| player.local.device.is_none() && device != Device::Keys || player.local.is_assumed;
    match online.couch.iter_mut().map(|sitter| &mut sitter.player).find(|player| is_waiting(player)) {
        Some(player) if player.local.is_assumed => {
            let model = player.local.model.take().filter(|_| newcomer.local.model.is_none());
            *player = newcomer;
            player.local.model = player.local.model.take().or(model);
        }
        Some(player) => (player.seat.controller, player.local.device) = (Controller::Person, Some(device)),
        None => _ = online.sit(newcomer),
    }
    cx.client.follow_online();
    welcome(cx, device);
}

/// The people who are here and then `newcomer`, who is welcomed.
pub(super) fn admit(cx: &mut Context, device: Device, newcomer: Player) -> Vec<Player> {
    welcome(cx, device);
    let mut people = cx.client.people();
    people.push(newcomer);
    people
}

/// For a match that is full. The seat keeps its score, its colour and its emblem.
pub(super) fn take_a_bots_seat(cx: &mut Context, newcomer: Player) {
    let Some(seat) = cx.view().seats.iter().rposition(|seat| !seat.is_person()) else { return };
    let mut player = cx.client.player(seat);
    cx.say(format!("{} takes over from {}.", newcomer.seat.name, player.seat.name));
    player.seat.controller = Controller::Person;
    player.seat.name = newcomer.seat.name;
    player.local = newcomer.local;
    cx.client.set_player(seat, player);
}

pub(super) fn welcome(cx: &mut Context, device: Device) {
    cx.feedback.extend([Feedback::Joined, Feedback::Rumble(device)]);
}

/// A direction or a trigger does not count, since something that only poses as a pad may hold one for ever.
fn is_join_key(device: Device, key: Key) -> bool {
    match device {
        Device::Keys => key.confirms() || key == Key::RightClick,
        Device::Pad(_) => !key.is_direction() && !matches!(key, Key::East | Key::LeftTrigger | Key::RightTrigger),
    }
}

/// A press of a device that has a seat.
pub(super) struct SeatedPress {
    pub seat: usize,
    pub key: Key,
    /// What the player's controls bind the key to.
    pub action: Option<Action>,
}

impl SeatedPress {
    /// Returns `None` if `device` has no seat. A keyboard that was seated unasked keeps its seat from its first press.
    pub(super) fn read(cx: &mut Context, device: Device, key: Key) -> Option<Self> {
        let seat = cx.seat_of(device)?;
        if key != Key::Escape {
            cx.client.edit(seat, |_, local| local.is_assumed = false);
        }
        let local = &cx.view().locals[seat];
        Some(Self { seat, key, action: local.controls.action(local.controls.scheme(device), key) })
    }

    /// Whether it is Start, or the button that the player has bound in its place.
    pub(super) fn is_start(&self) -> bool {
        self.action == Some(Action::Pause) || self.key == Key::Start && self.action.is_none()
    }

    pub(super) fn asks_to_pause(&self) -> bool {
        self.is_start() || self.key == Key::Escape || self.key == Key::Select && self.action.is_none()
    }
}
