//! Saying who one is: a new name, or someone who has played here before.

use super::naming::NamePrompt;
use super::seats;
use crate::config::{DeviceId, Profile, is_guest_name};
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::identity;
use crate::screens::menu::{Outcome, Page};
use crate::ui::widgets::Row;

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
    player.seat.make_distinct(identity::others(cx, seat).iter().map(|other| &other.seat));
    cx.client.set_player(seat, player);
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
    wear(cx, seat, profile);
}

fn seat_named(cx: &Context, name: &str) -> Option<usize> {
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
        seats::refresh(cx);
    }
    true
}

/// For two people who have picked up each other's pads.
fn swap(cx: &mut Context, seat: usize, other: usize) {
    let [own_name, other_name] = [seat, other].map(|seat| cx.view().name(seat).to_owned());
    take_name(cx, seat, &other_name);
    take_name(cx, other, &own_name);
    // The first time round, its colour was still the other seat's.
    take_name(cx, seat, &other_name);
    cx.say(format!("{own_name} and {other_name} have swapped."));
    seats::refresh(cx);
}

pub(super) struct PeoplePage;

pub(super) enum PeopleAction {
    NewName,
    Name(String),
    /// Takes what a guest chose on a pad that is not here, which may be this one on another cable.
    GuestOf(DeviceId),
}

impl PeoplePage {
    /// Whether it would offer anything but a new name.
    pub(super) fn has_choices(cx: &Context, owner: Device) -> bool {
        Self.rows(cx, owner).len() > 1
    }
}

impl Page for PeoplePage {
    type Action = PeopleAction;

    fn title(&self, _: &Context, _: Device) -> String {
        "Who is playing?".into()
    }

    fn rows(&self, cx: &Context, owner: Device) -> Vec<Row<PeopleAction>> {
        let Some(seat) = cx.seat_of(owner) else { return Vec::new() };
        let own_name = cx.view().name(seat);
        let name_row = |label: &str, name: &str| Row::button(label, PeopleAction::Name(name.into()));
        let mut names: Vec<&str> = saved_names(cx).filter(|name| *name != own_name).collect();
        names.sort_by_key(|name| (seat_named(cx, name).is_some(), name.to_lowercase()));

        let mut rows = vec![Row::button("New name", PeopleAction::NewName)];
        rows.extend(names.into_iter().map(|name| match seat_named(cx, name) {
            Some(_) => name_row(&format!("Swap: {name}"), name),
            None => name_row(name, name),
        }));
        if !is_guest_name(own_name) {
            rows.push(name_row("Guest", &identity::free_guest_name(&identity::others(cx, seat))));
        }
        if owner != Device::Keys {
            let missing: Vec<_> = identity::missing_devices(cx).collect();
            let pads = cx.user.profiles.value.guests.keys().filter(|pad| missing.contains(pad));
            rows.extend(
                pads.map(|pad| Row::button(format!("As on {}", pad.name()), PeopleAction::GuestOf(pad.clone()))),
            );
        }
        rows
    }

    fn apply(&mut self, action: PeopleAction, cx: &mut Context, owner: Device) -> Outcome {
        let Some(seat) = cx.seat_of(owner) else { return Outcome::Back };
        match action {
            PeopleAction::NewName => return Outcome::AskBelow(NamePrompt::boxed(owner)),
            PeopleAction::Name(name) => match seat_named(cx, &name) {
                Some(other) => swap(cx, seat, other),
                None => {
                    rename(cx, seat, &name);
                }
            },
            PeopleAction::GuestOf(pad) => {
                wear(cx, seat, identity::guest(cx, &pad, &identity::others(cx, seat)));
                seats::refresh(cx);
            }
        }
        Outcome::Back
    }
}
