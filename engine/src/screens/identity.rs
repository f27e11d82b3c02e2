//! Who is holding a device, going by the players' file.

use cinderlock_session::Controller;

use super::context::Context;
use crate::client::Player;
use crate::config::{DeviceId, Profile, guest_name, is_guest_name};
use crate::input::Device;

/// The people but for the one in `seat`.
pub(super) fn others(cx: &Context, seat: usize) -> Vec<Player> {
    cx.view().people().filter(|&other| other != seat).map(|other| cx.client.player(other)).collect()
}

fn is_among(name: &str, people: &[Player]) -> bool {
    people.iter().any(|person| person.seat.name == name)
}

/// The first numbered name that none of `others` has.
pub(super) fn free_guest_name(others: &[Player]) -> String {
    (1..=others.len() + 1).map(guest_name).find(|name| !is_among(name, others)).unwrap_or_default()
}

fn id_of(cx: &Context, device: Device, others: &[Player]) -> DeviceId {
    let holders = others.iter().filter(|other| other.local.device.is_some());
    let taken: Vec<_> = holders.filter_map(|other| other.local.device_id.as_ref()).collect();
    DeviceId::of(&cx.devices, device, &taken)
}

/// The devices in the players' file that are not plugged in, under those ids at least.
pub(super) fn missing_devices(cx: &Context) -> impl Iterator<Item = &DeviceId> {
    let pads = cx.devices.pads.keys().map(|&pad| Device::Pad(pad));
    let plugged: Vec<_> = pads.chain([Device::Keys]).map(|device| DeviceId::of(&cx.devices, device, &[])).collect();
    cx.user.profiles.value.known_devices().filter(move |known| !plugged.contains(known))
}

/// What was last played on the device, unless that is one of `others`. A guest's profile has no name.
fn saved_profile<'a>(cx: &'a Context, id: &DeviceId, others: &[Player]) -> Option<&'a Profile> {
    let profiles = &cx.user.profiles.value;
    let saved =
        |id: &DeviceId| profiles.owner(id).filter(|owner| !is_among(&owner.name, others)).or(profiles.guests.get(id));
    saved(id).or_else(|| missing_devices(cx).filter(|known| known.resembles(id)).find_map(saved))
}

/// Someone with no name, who has what was last chosen on the device by such a one.
pub(super) fn guest(cx: &Context, id: &DeviceId, others: &[Player]) -> Profile {
    let name = free_guest_name(others);
    let profiles = &cx.user.profiles.value;
    let saved = profiles.guests.get(id).or(profiles.find(&name));
    Profile { name, ..saved.cloned().unwrap_or_default() }
}

/// Whoever last played on `device`, unless they are among `others`, or else a guest.
pub(crate) fn newcomer(cx: &Context, device: Device, others: &[Player]) -> Player {
    let id = id_of(cx, device, others);
    let profile = match saved_profile(cx, &id, others) {
        Some(saved) if saved.name.is_empty() => Profile { name: free_guest_name(others), ..saved.clone() },
        Some(saved) => saved.clone(),
        None => guest(cx, &id, others),
    };
    Player::person(device, id, profile)
}

/// The seat of this `controller` that `device` was playing before.
pub(super) fn former_seat(cx: &Context, device: Device, controller: Controller) -> Option<usize> {
    let view = cx.view();
    let id = DeviceId::of(&cx.devices, device, &[]);
    let was_held = |seat: usize| view.locals[seat].device_id.as_ref().is_some_and(|before| before.resembles(&id));
    view.people().find(|&seat| view.seats[seat].controller == controller && was_held(seat))
}

/// Gives `device` a seat that is already in play, and so keeps its colour and its emblem.
///
/// A player whose pad has gone stays who they are on any other. A seat that was given up goes to whoever takes it.
pub(super) fn take_seat(cx: &mut Context, seat: usize, device: Device) {
    let others = others(cx, seat);
    let before = cx.client.player(seat);
    let id = id_of(cx, device, &others);
    let saved = saved_profile(cx, &id, &others);
    let is_same_device = before.local.device_id.as_ref().is_some_and(|before| before.resembles(&id));
    let is_stranger = !is_same_device || saved.is_some_and(|saved| !saved.name.is_empty());
    let is_another_person = before.local.is_assumed || before.seat.controller == Controller::StandIn && is_stranger;

    let mut player = before.clone();
    if is_another_person {
        let newcomer = newcomer(cx, device, &others);
        player.seat.name = newcomer.seat.name;
        player.local = newcomer.local;
    } else if is_guest_name(&before.seat.name)
        && !is_same_device
        && let Some(saved) = saved
    {
        player.local.controls = saved.controls.clone();
    }
    // A new pad is most often the old one on another cable, and its player should not have to say so next time.
    if !is_another_person && device != Device::Keys && !is_guest_name(&player.seat.name) {
        cx.user.profiles.value.adopt(&player.seat.name, &id);
    }
    player.local.device_id = Some(id);
    cx.client.set_player(seat, player);
    cx.client.give_to_device(seat, device);
}

/// The player who holds `device`, or who would if it joined now.
pub(super) fn holder(cx: &Context, device: Device) -> Player {
    let mut player = match cx.seat_of(device) {
        Some(seat) => return cx.client.player(seat),
        None => newcomer(cx, device, &cx.client.people()),
    };
    player.local.follow_devices(&cx.devices);
    player
}

/// Changes the profile of the [`holder`] of `device`.
pub(super) fn edit_profile(cx: &mut Context, device: Device, change: impl FnOnce(&mut Profile)) {
    if let Some(seat) = cx.seat_of(device) {
        return cx.edit_profile(seat, change);
    }
    let player = holder(cx, device);
    let before = player.profile();
    let mut profile = before.clone();
    change(&mut profile);
    if let Some(id) = &player.local.device_id {
        cx.user.profiles.value.keep_change(&before, &profile, id);
    }
}
