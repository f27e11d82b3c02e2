//! The page for saying who one is: a new name, or someone who has played here before.

use super::naming::NamePrompt;
use super::renaming::{copy_guest, rename, saved_names, seat_named, swap};
use crate::config::{DeviceId, is_guest_name};
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::identity;
use crate::screens::menu::{Outcome, Page};
use crate::ui::widgets::theme::opaque;
use crate::ui::widgets::{Row, RowValue};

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
        rows.extend(names.into_iter().filter_map(|name| {
            let profile = cx.user.profiles.value.find(name)?;
            let look = RowValue::Person {
                colour: opaque(cx.view().palette.colour(profile.colour)),
                emblem: profile.emblem,
                note: if seat_named(cx, name).is_some() { "Swap" } else { "" },
            };
            Some(name_row(name, name).with_value(look))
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
            PeopleAction::GuestOf(pad) => copy_guest(cx, seat, &pad),
        }
        Outcome::Back
    }
}
