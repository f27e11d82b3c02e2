//! People coming, going and coming back, and the lobby in which they wait.

use cinderlock_game::{Level, World};

use super::flow::{Cue, Flow, Mode};
use super::pages::Page;
use crate::client::Session;
use crate::client::seat::{Player, Seat, sit_down};
use crate::config::Profile;
use crate::input::Device;

pub(crate) const USUAL_SEATS: usize = 4;
/// From the first who is ready until the match begins without waiting for the rest.
const COUNTDOWN_SECONDS: f64 = 10.0;

impl Flow {
    pub(super) fn people(&self) -> Vec<Seat> {
        let people = self.session.view.seats.iter().filter(|seat| seat.is_person());
        people.cloned().collect()
    }

    pub(super) fn device_name(&self, device: Device) -> String {
        self.devices.pad(device).map_or("keyboard".into(), |pad| pad.info.name.clone())
    }

    /// The first numbered player whom none of `others` is.
    pub(super) fn guest(&self, others: &[Seat]) -> Profile {
        let name = |number| format!("Player {number}");
        let is_free = |name: &String| others.iter().all(|other| other.profile.name != *name);
        let name = (1..=others.len() + 1).map(name).find(is_free).unwrap_or_default();
        self.kept.profiles.value.find(&name).cloned().unwrap_or(Profile::named(&name))
    }

    pub(super) fn newcomer(&self, device: Device, others: &[Seat]) -> Seat {
        let held = Some(self.device_name(device));
        let is_theirs =
            |known: &&Profile| known.last_device == held && others.iter().all(|other| other.profile.name != known.name);
        let known = self.kept.profiles.value.all.iter().find(is_theirs);
        Seat::new(Player::Person(device), known.cloned().unwrap_or_else(|| self.guest(others)))
    }

    /// Bots sit after the people, and give way to them.
    pub(super) fn with_bots(&mut self, people: Vec<Seat>) -> Vec<Seat> {
        let bots = &mut self.setup.bots;
        let wanted = if self.setup.bots_fill { USUAL_SEATS.saturating_sub(people.len()) } else { bots.len() };
        let level = bots.last().and_then(Seat::level).unwrap_or(Level::Normal);
        bots.resize(wanted.min(self.setup.rules.1.most_seats().saturating_sub(people.len())), Seat::bot(level));
        let mut seats = Vec::new();
        people.into_iter().chain(bots.iter().cloned()).for_each(|seat| sit_down(&mut seats, seat));
        seats
    }

    pub(super) fn enter_lobby(&mut self, mut people: Vec<Seat>) {
        if people.is_empty() {
            return self.enter_title();
        }
        people.iter_mut().for_each(|person| person.ready = false);
        let session = self.lobby(people);
        self.begin(Mode::Lobby(None), session);
    }

    fn lobby(&mut self, people: Vec<Seat>) -> Session {
        Session::practice(World::practice(self.setup.rules.1.clone(), 0), self.with_bots(people))
    }

    /// Makes the lobby anew after a change, with its menus open and its people where they stood.
    pub(super) fn refresh_lobby(&mut self, people: Vec<Seat>) {
        if people.is_empty() {
            return self.enter_title();
        }
        let new = self.lobby(people);
        let old = std::mem::replace(&mut self.session, new).view.clone();
        let view = &mut self.session.view;
        let is_same_floor = view.snapshot.floor == old.snapshot.floor;
        view.take = old.take + u32::from(!is_same_floor);
        for seat in view.people().filter(|_| is_same_floor).collect::<Vec<_>>() {
            if let Some(before) = self.session.view.seats[seat].device().and_then(|device| old.seat_of(device)) {
                let warlock = old.snapshot.warlocks[before];
                self.session.arrange(|world| world.put(seat, warlock.position.truncate(), warlock.heading));
            }
        }
        let view = &self.session.view;
        self.menus.retain(|which, _| which.is_none_or(|device| view.seat_of(device).is_some()));
    }

    pub(super) fn count_down(&mut self, seconds: f64) {
        let Mode::Lobby(countdown) = &mut self.mode else { return };
        let present = || self.session.view.seats.iter().filter(|seat| seat.device().is_some());
        let is_counting = self.menus.is_empty() && present().any(|seat| seat.ready);
        *countdown = is_counting.then(|| countdown.unwrap_or(COUNTDOWN_SECONDS) - seconds);
        if countdown.is_some_and(|left| left <= 0.0 || present().all(|seat| seat.ready)) {
            self.enter_match(self.people());
        }
    }

    /// The seat that has waited longest for its pad is filled first, and then any that a bot is keeping warm.
    pub(super) fn join(&mut self, device: Device) {
        let view = &self.session.view;
        let assumed = view.seat_of(Device::Keys).filter(|_| self.keys_only_assumed);
        let waiting = view.find(Player::Absent).filter(|_| device != Device::Keys).or(view.find(Player::StandIn));
        let (mut people, newcomer) = (self.people(), self.newcomer(device, &view.seats));
        match (&self.mode, waiting.or(assumed)) {
            (_, Some(seat)) => self.hand_over(seat, Player::Person(device)),
            (Mode::Title | Mode::Tutorial(_), _) => return,
            _ if people.len() >= self.session.view.rules.most_seats() => {
                return self.say("Every seat is taken.".into());
            }
            (Mode::Match(_), _) if !self.session.world().is_over() => self.join_late(device, newcomer),
            (Mode::Match(_), _) => self.enter_lobby([people, vec![newcomer]].concat()),
            (Mode::Lobby(_), _) => self.refresh_lobby([people, vec![newcomer]].concat()),
            (Mode::Range(_), _) => {
                people.push(newcomer);
                self.enter_range(people);
            }
        }
        self.cues.extend([Cue::Joined, Cue::Buzz(device)]);
    }

    /// A full match gives up a bot's seat.
    fn join_late(&mut self, device: Device, newcomer: Seat) {
        let name = newcomer.profile.name.clone();
        if let Some(seat) = self.session.join(newcomer.clone()) {
            let when = if self.session.view.snapshot.warlocks[seat].alive { "" } else { " at the next round" };
            self.say(format!("{name} joins{when}."));
        } else if let Some(seat) = self.session.view.seats.iter().rposition(|seat| !seat.is_person()) {
            self.say(format!("{name} takes over from {}.", self.session.view.name(seat)));
            let profile = &mut self.session.view.seats[seat].profile;
            *profile = Profile { colour: profile.colour, emblem: profile.emblem, ..newcomer.profile };
            self.session.hand_over(seat, Player::Person(device));
        }
    }

    /// The match goes on once nobody is missed.
    pub(super) fn hand_over(&mut self, seat: usize, player: Player) {
        let before = self.session.view.seats[seat].player;
        self.keys_only_assumed &= before != Player::Person(Device::Keys);
        self.session.hand_over(seat, player);
        if before == Player::Absent && self.is_paused() && self.session.view.find(Player::Absent).is_none() {
            self.menus.remove(&None);
        }
    }

    pub(super) fn lose(&mut self, device: Device) {
        self.menus.retain(|which, menu| {
            which.is_none() && !matches!(menu.pages().next(), Some(Page::Match | Page::Spells)) || menu.owner != device
        });
        if let Some(seat) = self.session.view.seat_of(device) {
            self.session.hand_over(seat, Player::Absent);
            self.session.view.seats[seat].ready = false;
            // Whatever was open, the pause says who is missed.
            if self.is_paused() {
                self.menus.remove(&None);
            }
            self.pause(device);
        }
    }

    /// From the lobby.
    pub(super) fn remove(&mut self, seat: usize) {
        let mut people = self.people();
        if seat < people.len() {
            people.remove(seat);
        } else {
            self.setup.bots.remove(seat - people.len());
        }
        self.setup.bots_fill &= self.session.view.seats[seat].is_person();
        self.refresh_lobby(people);
    }

    /// Changes a person's profile, and keeps it.
    pub(super) fn edit(&mut self, seat: usize, change: impl FnOnce(&mut Profile)) {
        let profile = &mut self.session.view.seats[seat].profile;
        change(profile);
        self.kept.profiles.value.insert(profile);
    }

    /// Changes a seat in the lobby, whoever has it.
    pub(super) fn reseat(&mut self, seat: usize, change: impl FnOnce(&mut Seat)) {
        let mut people = self.people();
        let count = people.len();
        change(if seat < count { &mut people[seat] } else { &mut self.setup.bots[seat - count] });
        self.refresh_lobby(people);
    }
}
