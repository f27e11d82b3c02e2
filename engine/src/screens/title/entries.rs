//! What the title offers.

use crate::client::Player;
use crate::screens::context::Context;
use crate::screens::menu::Access;
use crate::screens::online::OnlineScreen;
use crate::screens::saved_siege::SavedSiegeScreen;
use crate::screens::screen::{Destination, Transition};
use crate::screens::settings::SettingsScreen;

/// In the order in which they are shown, the cards first.
const ENTRIES: &[Entry] = &[
    card("party", "Party", Opens::With(party)),
    card("online", "Online", Opens::With(|cx, people| Transition::push(OnlineScreen::new(cx, people)))),
    card("siege", "Siege", Opens::With(siege)),
    card("gauntlet", "Gauntlet", Opens::Place(Destination::Gauntlet)),
    card("trials", "Trials", Opens::Place(Destination::Trials)),
    button("range", "Spell book", Opens::Place(Destination::SpellBook)),
    button("editor", "Editor", Opens::Place(Destination::Editor)),
    button("replays", "Replays", Opens::Place(Destination::Replays)),
    button("career", "Career", Opens::Place(Destination::Career)),
    button(TUTORIAL, "Tutorial", Opens::Place(Destination::Tutorial)),
    button("settings", "Settings", Opens::With(settings)),
    button("quit", "Quit", Opens::Place(Destination::Quit)),
];

const TUTORIAL: &str = "tutorial";

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Its `[modes.KEY]` among the looks has its line of text, and a card's picture.
    pub key: &'static str,
    pub label: &'static str,
    pub is_card: bool,
    opens: Opens,
}

#[derive(Clone, Copy)]
enum Opens {
    Place(Destination),
    With(fn(&mut Context, Vec<Player>) -> Transition),
}

const fn card(key: &'static str, label: &'static str, opens: Opens) -> Entry {
    Entry { key, label, is_card: true, opens }
}

const fn button(key: &'static str, label: &'static str, opens: Opens) -> Entry {
    Entry { key, label, is_card: false, opens }
}

impl Entry {
    pub(super) fn open(self, cx: &mut Context, people: Vec<Player>) -> Transition {
        if self.is_card || self.key == TUTORIAL {
            cx.user.match_choices.value.played = Some(self.key.into());
        }
        match self.opens {
            Opens::Place(destination) => {
                // The tutorial may lead on to a party, which is then what was played last.
                cx.left_title_by = (self.key != TUTORIAL).then_some(self.key);
                Transition::Go(destination, people)
            }
            Opens::With(open) => open(cx, people),
        }
    }
}

/// The entries, and the index of the one to start on. Until something is played, the tutorial is the first card.
pub(super) fn offered(cx: &mut Context) -> (Vec<Entry>, usize) {
    let mut entries = ENTRIES.to_vec();
    let left_by = cx.left_title_by.take();
    let choices = &cx.user.match_choices.value;
    let has_rules_flag = cx.setup.flags.rules.is_some();
    let is_first_start = *choices == Default::default() && !has_rules_flag;
    if is_first_start {
        entries.sort_by_key(|entry| entry.key != TUTORIAL);
        entries[0].is_card = true;
    }
    let played = match choices.played.as_deref() {
        _ if is_first_start => TUTORIAL,
        // The lobby may have changed a party into a siege, or back.
        Some(key) if !has_rules_flag && !matches!(key, "party" | "siege") => key,
        _ if cx.setup.chosen.rules.is_siege() => "siege",
        _ => "party",
    };
    let key = left_by.unwrap_or(played);
    let selected = entries.iter().position(|entry| entry.key == key).unwrap_or(0);
    (entries, selected)
}

fn party(cx: &mut Context, people: Vec<Player>) -> Transition {
    cx.setup.pick_kind(false, &mut cx.user.match_choices.value);
    Transition::Go(Destination::Lobby, people)
}

fn siege(cx: &mut Context, people: Vec<Player>) -> Transition {
    if cx.user.siege.value.run.is_some() {
        return Transition::push(SavedSiegeScreen::new(cx));
    }
    cx.setup.pick_kind(true, &mut cx.user.match_choices.value);
    Transition::Go(Destination::Lobby, people)
}

fn settings(cx: &mut Context, _: Vec<Player>) -> Transition {
    Transition::push(SettingsScreen::new(cx.last_device, Access::Anyone))
}
