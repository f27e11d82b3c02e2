//! This machine in an online game: its couch, the guest that plays it, and the art that it swaps with the others.

mod art;
mod cache;
mod dialling;

pub(crate) use art::Art;
use cinderlock_game::{MAX_SEATS, TICKS_PER_SECOND};
use cinderlock_net::Invite;
use cinderlock_session::online::{self, Guest, Notice, SetUp, Transcript};
use cinderlock_session::{Controller, MatchSource};
pub(crate) use dialling::{Dialling, NetSetup};

use super::player::{LocalSeat, Player};
use super::setup::MatchSetup;
use crate::config::Settings;
use crate::content::characters::{self, CHARACTERS};

/// Someone at this machine, who has a seat unless they are all taken.
pub(crate) struct Sitter {
    pub slot: u8,
    pub player: Player,
}

/// What an update has for the rest of the game.
pub(crate) enum News {
    Say(String),
    Record(Transcript),
}

pub(crate) struct Online {
    pub guest: Guest,
    pub couch: Vec<Sitter>,
    /// Whether it came to watch, so that no press takes a seat.
    pub only_watches: bool,
    pub art: Art,
    /// The visit that the couch is ready in.
    visit: u32,
    /// The hash of the rules and the rest of the set-up, as this machine last gave them as host.
    published: Option<(u64, SetUp)>,
}

impl Online {
    pub(crate) fn new(guest: Guest, art: Art, people: Vec<Player>) -> Self {
        let only_watches = people.is_empty() && !guest.is_host();
        let mut online = Self { visit: guest.visit(), guest, couch: Vec::new(), only_watches, art, published: None };
        for mut person in people {
            person.seat.ready = false;
            online.sit(person);
        }
        online
    }

    /// Returns false if the couch is full.
    pub(crate) fn sit(&mut self, player: Player) -> bool {
        let free = (0..MAX_SEATS as u8).find(|&slot| self.couch.iter().all(|sitter| sitter.slot != slot));
        self.couch.extend(free.map(|slot| Sitter { slot, player }));
        free.is_some()
    }

    pub(crate) fn sitter(&self, seat: usize) -> Option<&Sitter> {
        let slot = self.guest.slot_of(seat)?;
        self.couch.iter().find(|sitter| sitter.slot == slot)
    }

    pub(crate) fn sitter_mut(&mut self, seat: usize) -> Option<&mut Sitter> {
        let slot = self.guest.slot_of(seat)?;
        self.couch.iter_mut().find(|sitter| sitter.slot == slot)
    }

    pub(crate) fn invite(&self) -> Invite {
        Invite::new(self.guest.host_address(), &self.guest.room().secret)
    }

    pub(crate) fn update(&mut self, seconds: f64, settings: &Settings) -> Vec<News> {
        self.guest.set_input_delay(u32::from(settings.input_delay) * TICKS_PER_SECOND / 1000);
        self.guest.update(seconds);
        if std::mem::replace(&mut self.visit, self.guest.visit()) != self.visit {
            for sitter in &mut self.couch {
                sitter.player.seat.ready = false;
            }
        }
        let mut news = self.take_notices();
        let worn = self.couch.iter().filter_map(|sitter| sitter.player.local.model.as_deref());
        let files = worn.filter(|model| characters::named(model).is_none());
        news.extend(self.art.update(&mut self.guest, files, settings.online_art).into_iter().map(News::Say));
        self.declare_couch();
        news
    }

    pub(crate) fn take_notices(&mut self) -> Vec<News> {
        let mut news = Vec::new();
        while let Some(notice) = self.guest.poll_notice() {
            match notice {
                Notice::File(file) => self.art.store(file),
                Notice::Transcript(transcript) => news.push(News::Record(transcript)),
                Notice::NewHost if self.guest.is_host() => {
                    news.push(News::Say("The host has gone. You host the game now.".into()))
                }
                Notice::NewHost => news.push(News::Say("The game goes on under another host.".into())),
                _ => {}
            }
        }
        news
    }

    /// Tells the host of any change on the couch.
    pub(crate) fn declare_couch(&mut self) {
        let declared = self.couch.iter().map(|Sitter { slot, player, .. }| {
            let mut declared = online::Player::new(*slot, player.seat.clone());
            let model = player.local.model.as_deref();
            declared.character = model.and_then(characters::named).map(|character| CHARACTERS[character].model.into());
            declared.model = model.and_then(|model| self.art.own_model(model));
            declared
        });
        self.guest.set_couch(&declared.collect::<Vec<_>>());
    }

    /// As host, hands the server whatever has changed in the next match.
    pub(crate) fn publish(&mut self, setup: &mut MatchSetup, settings: &Settings) {
        if !self.guest.is_in_match() {
            setup.fit_bots(self.guest.roster().iter().filter(|seat| seat.is_person()).count());
        }
        let mut set_up = setup.for_guests(settings);
        set_up.packs = self.art.own_packs(&setup.packs);
        let latest = (setup.chosen.rules.hash(), set_up);
        if self.published.as_ref() != Some(&latest) {
            self.guest.set_up(&setup.chosen.rules, latest.1.clone());
            self.published = Some(latest);
        }
    }

    /// Brings `local` up to date as this machine's half of `seat`.
    pub(super) fn describe(&self, seat: usize, local: &mut LocalSeat) {
        let owner = self.guest.owner(seat);
        match self.sitter(seat) {
            Some(sitter) => local.clone_from(&sitter.player.local),
            None => {
                let named = |key: &str| {
                    CHARACTERS.iter().find(|character| character.model == key).map(|character| character.path())
                };
                let model = owner.and_then(|owner| match owner.model {
                    Some(file) => self.art.path_of(file),
                    None => named(owner.character.as_deref()?),
                });
                *local = LocalSeat { model, is_remote: true, ..LocalSeat::default() };
            }
        }
        let is_away = self.guest.roster()[seat].controller != Controller::Person;
        let guest =
            owner.map(|owner| owner.member).filter(|&member| Some(member) != self.guest.room().host && !is_away);
        local.link = guest.and_then(|member| self.guest.link(member));
        local.is_host = owner.is_some_and(|owner| Some(owner.member) == self.guest.room().host);
    }
}
