//! The live match, and the devices that play its seats.

use std::collections::VecDeque;
use std::sync::Arc;

use cinderlock_game::sim::{Choice, Command, Input, Snapshot};
use cinderlock_game::{MAX_SEATS, Rules, World};
use cinderlock_session::{Controller, Host, MatchSource, Roster, Seat};

use super::online::Online;
use super::player::{LocalSeat, Player};
use super::view::{Cut, View};
use crate::input::{Device, Devices};

pub(crate) struct Client {
    /// It stands still while there is an online game.
    pub host: Host,
    /// Online, the seats are the server's to deal, and what is changed of one is changed on the couch.
    pub online: Option<Online>,
    /// The local half of each seat. A newcomer's is here a tick before the roster has the seat.
    locals: Vec<LocalSeat>,
    /// Each seat's picks and purchases that are on their way to the game, which takes one a tick.
    choices: [VecDeque<Choice>; MAX_SEATS],
    worlds_started: u32,
}

impl Default for Client {
    /// A world with nobody in it.
    fn default() -> Self {
        let host = Host::practice(World::practice(Rules::party(), 0), Roster::default(), &[]);
        Self { host, online: None, locals: Vec::new(), choices: Default::default(), worlds_started: 0 }
    }
}

fn split(players: Vec<Player>) -> (Roster, Vec<LocalSeat>) {
    let (seats, locals): (Vec<_>, Vec<_>) = players.into_iter().map(|player| (player.seat, player.local)).unzip();
    (seats.into_iter().collect(), locals)
}

impl Client {
    /// Cuts to a new match with rounds.
    pub(crate) fn start_match(&mut self, rules: Rules, players: Vec<Player>, seed: u64) {
        let (roster, locals) = split(players);
        self.replace_host(Host::new(rules, roster, seed), locals);
        self.worlds_started += 1;
    }

    /// Cuts to `world`, which is empty and has no rounds.
    pub(crate) fn start_practice(&mut self, world: World, players: Vec<Player>, set_up: &[Command]) {
        self.swap_practice(world, players, set_up);
        self.worlds_started += 1;
    }

    /// As [`start_practice`](Self::start_practice), with no cut: the camera and the effects carry on.
    pub(crate) fn swap_practice(&mut self, world: World, players: Vec<Player>, set_up: &[Command]) {
        let (roster, locals) = split(players);
        self.replace_host(Host::practice(world, roster, set_up), locals);
    }

    fn replace_host(&mut self, host: Host, mut locals: Vec<LocalSeat>) {
        locals.truncate(host.roster().len());
        *self = Self { host, online: None, locals, choices: Default::default(), worlds_started: self.worlds_started };
    }

    /// Cuts to an online game.
    pub(crate) fn go_online(&mut self, online: Online) {
        self.online = Some(online);
        self.worlds_started += 1;
        self.follow_online();
    }

    /// Cuts to a world with nobody in it, and gives back the online game, if there is one.
    pub(crate) fn go_offline(&mut self) -> Option<Online> {
        let online = self.online.take()?;
        *self = Self { worlds_started: self.worlds_started + 1, ..Self::default() };
        Some(online)
    }

    /// Brings the seats up to date with the couch and the server.
    pub(crate) fn follow_online(&mut self) {
        let Some(online) = &mut self.online else { return };
        online.declare_couch();
        self.locals.resize_with(online.guest.roster().len(), LocalSeat::default);
        for (seat, local) in self.locals.iter_mut().enumerate() {
            online.describe(seat, local);
        }
    }

    pub(crate) fn source(&self) -> &dyn MatchSource {
        match &self.online {
            Some(online) => &online.guest,
            None => &self.host,
        }
    }

    pub(crate) fn rules(&self) -> &Arc<Rules> {
        self.online.as_ref().map_or(self.host.world(), |online| online.guest.confirmed_world()).rules()
    }

    /// Whether this machine sets up the matches.
    pub(crate) fn is_in_charge(&self) -> bool {
        self.online.as_ref().is_none_or(|online| online.guest.is_host())
    }

    pub(crate) fn view(&self) -> View<'_> {
        let view = View::of(self.source());
        View { locals: &self.locals[..view.seats.len()], cut: Cut { world: self.worlds_started, ..view.cut }, ..view }
    }

    pub(crate) fn player(&self, seat: usize) -> Player {
        match self.online.as_ref().and_then(|online| online.sitter(seat)) {
            Some(sitter) => sitter.player.clone(),
            None => Player { seat: self.source().roster()[seat].clone(), local: self.locals[seat].clone() },
        }
    }

    /// Changes both halves of a seat, unless it is played at another machine.
    pub(crate) fn edit(&mut self, seat: usize, change: impl FnOnce(&mut Seat, &mut LocalSeat)) {
        let Some(online) = &mut self.online else { return change(self.host.seat_mut(seat), &mut self.locals[seat]) };
        if let Some(sitter) = online.sitter_mut(seat) {
            change(&mut sitter.player.seat, &mut sitter.player.local);
        }
        self.follow_online();
    }

    pub(crate) fn set_player(&mut self, seat: usize, player: Player) {
        self.edit(seat, |seat, local| (*seat, *local) = (player.seat, player.local));
    }

    /// The people at this machine, in the order of their seats. Those whose pads have gone are included.
    pub(crate) fn people(&self) -> Vec<Player> {
        match &self.online {
            Some(online) => online.couch.iter().map(|sitter| sitter.player.clone()).collect(),
            None => self.view().people().map(|seat| self.player(seat)).collect(),
        }
    }

    /// Seats `newcomer` from the next tick, and returns false if the match is full or over.
    pub(crate) fn join(&mut self, newcomer: Player) -> bool {
        if let Some(online) = &mut self.online {
            return online.sit(newcomer);
        }
        let has_room = self.host.join(newcomer.seat).is_some();
        if has_room {
            self.locals.push(newcomer.local);
        }
        has_room
    }

    /// Whether `device` has a seat, or is waiting for one.
    pub(crate) fn has_joined(&self, device: Device) -> bool {
        let couch = self.online.iter().flat_map(|online| &online.couch).map(|sitter| &sitter.player.local);
        self.locals.iter().chain(couch).any(|local| local.device == Some(device))
    }

    pub(crate) fn give_to_device(&mut self, seat: usize, device: Device) {
        self.hand_over(seat, Controller::Person);
        self.edit(seat, |_, local| local.device = Some(device));
    }

    /// Takes `seat` from its device, if it has one. Online, whoever hands it to a bot leaves the couch.
    pub(crate) fn hand_over(&mut self, seat: usize, controller: Controller) {
        self.edit(seat, |seat, local| (seat.controller, local.device, local.is_assumed) = (controller, None, false));
        if let Some(online) = &mut self.online {
            online.couch.retain(|sitter| sitter.player.seat.is_person());
            self.follow_online();
        }
    }

    pub(crate) fn choose(&mut self, seat: usize, choice: Choice) {
        self.choices[seat].push_back(choice);
    }

    pub(crate) fn follow_devices(&mut self, devices: &Devices) {
        let couch = self.online.iter_mut().flat_map(|online| &mut online.couch).map(|sitter| &mut sitter.player.local);
        for local in self.locals.iter_mut().chain(couch) {
            local.follow_devices(devices);
        }
    }

    /// Lets `seconds` of real time pass, and returns the seconds of game time that they make.
    pub(crate) fn advance_clock(&mut self, seconds: f64) -> f64 {
        if self.online.is_some() { seconds } else { self.host.clock_mut().advance(seconds) }
    }

    /// Runs the next tick if it is due. The `playing` devices steer their seats, and `filter` may change any input.
    pub(crate) fn step(
        &mut self,
        devices: &mut Devices,
        playing: &[Device],
        mut filter: impl FnMut(usize, Input, &Snapshot) -> Input,
    ) -> bool {
        let rules = Arc::clone(self.rules());
        let source: &mut dyn MatchSource = match &mut self.online {
            Some(online) => &mut online.guest,
            None => &mut self.host,
        };
        let has_stepped = source.step(&mut |seat, snapshot| {
            let local = &self.locals[seat];
            let mut input = match local.device.filter(|device| playing.contains(device)) {
                Some(device) => devices.input(device, seat, &local.controls, &rules, snapshot),
                None => Input::default(),
            };
            input.choice = self.choices[seat].pop_front();
            filter(seat, input, snapshot)
        });
        if source.roster().len() != self.locals.len() {
            self.follow_online();
        }
        has_stepped
    }
}
