//! Changing who is in a seat of the lobby.

use super::seats;
use crate::config::{DeviceId, Profile, is_guest_name};
use crate::screens::context::Context;
use crate::screens::identity;

pub(super) fn saved_names(cx: &Context) -> impl Iterator<Item = &str> {
    let names = cx.user.profiles.value.all.iter().map(|profile| profile.name.as_str());
    names.filter(|name| !name.is_empty() && !is_guest_name(name))
}

/// Puts `profile` in `seat`, and has the seat's device stand for it from now on.
fn wear(cx: &mut Context, seat: usize, profile: Profile) {
    let mut player = cx.client.player(seat);
    if let Some(device) = &player.local.device_id {
        cx.user.profiles.value.claim(&profile, device);
    }
    player.set_profile(profile);
    cx.client.set_player(seat, player);
}

/// Shows who is now in `seat`, in another colour or emblem if someone else has theirs.
fn settle(cx: &mut Context, seat: usize) {
    let others = identity::others(cx, seat);
    cx.client.edit(seat, |seat, _| seat.make_distinct(others.iter().map(|other| &other.seat)));
    seats::refresh(cx);
}

/// A name that is known brings its profile, and a new one takes what the seat has now.
fn take_name(cx: &mut Context, seat: usize, name: &str) {
    let player = cx.client.player(seat);
    let profile = match (&player.local.device_id, cx.user.profiles.value.find(name)) {
        (Some(device), _) if is_guest_name(name) => {
            Profile { name: name.into(), ..identity::guest(cx, device, &identity::others(cx, seat)) }
        }
        (_, Some(known)) => known.clone(),
        (_, None) => Profile { name: name.into(), ..player.profile() },
    };
    if is_guest_name(&player.seat.name) && !is_guest_name(name) && cx.user.profiles.value.find(name).is_none() {
        cx.user.careers.value.inherit(name, &player.seat.name);
    }
    wear(cx, seat, profile);
}

pub(super) fn seat_named(cx: &Context, name: &str) -> Option<usize> {
    cx.view().people().find(|&seat| cx.view().name(seat) == name)
}

/// Returns false, and says why, if someone else has the name.
pub(super) fn rename(cx: &mut Context, seat: usize, name: &str) -> bool {
    let holder = seat_named(cx, name);
    if holder.is_some_and(|holder| holder != seat) {
        cx.say(format!("{name} is already playing."));
        return false;
    }
    if holder.is_none() && !name.is_empty() {
        take_name(cx, seat, name);
        settle(cx, seat);
    }
    true
}

/// For two people who have picked up each other's pads.
pub(super) fn swap(cx: &mut Context, seat: usize, other: usize) {
    let [own_name, other_name] = [seat, other].map(|seat| cx.view().name(seat).to_owned());
    take_name(cx, seat, &other_name);
    take_name(cx, other, &own_name);
    cx.say(format!("{own_name} and {other_name} have swapped."));
    settle(cx, other);
    settle(cx, seat);
}

/// Makes `seat` a guest, with what a guest last chose on `device`.
pub(super) fn copy_guest(cx: &mut Context, seat: usize, device: &DeviceId) {
    wear(cx, seat, identity::guest(cx, device, &identity::others(cx, seat)));
    settle(cx, seat);
}
