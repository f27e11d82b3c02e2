//! The live match, and the devices that play its seats.

use std::collections::VecDeque;

use cinderlock_game::{Choice, Command, Input, MAX_SEATS, Rules, Snapshot, World};
use cinderlock_session::{Controller, Host, MatchSource, Roster};

use super::player::{LocalSeat, Player};
use super::view::{Cut, View};
use crate::input::{Device, Devices};

pub(crate) struct Client {
    pub host: Host,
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
        Self { host, locals: Vec::new(), choices: Default::default(), worlds_started: 0 }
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
        *self = Self { host, locals, choices: Default::default(), worlds_started: self.worlds_started };
    }

    pub(crate) fn view(&self) -> View<'_> {
        let view = View::of(&self.host);
        View { locals: &self.locals[..view.seats.len()], cut: Cut { world: self.worlds_started, ..view.cut }, ..view }
    }

    pub(crate) fn player(&self, seat: usize) -> Player {
        Player { seat: self.host.roster()[seat].clone(), local: self.locals[seat].clone() }
    }

    pub(crate) fn set_player(&mut self, seat: usize, player: Player) {
        *self.host.seat_mut(seat) = player.seat;
        self.locals[seat] = player.local;
    }

    pub(crate) fn local_mut(&mut self, seat: usize) -> &mut LocalSeat {
        &mut self.locals[seat]
    }

    /// The people, in the order of their seats. Those whose pads have gone are included.
    pub(crate) fn people(&self) -> Vec<Player> {
        self.view().people().map(|seat| self.player(seat)).collect()
    }

    /// Seats `newcomer` from the next tick, and returns false if the match is full or over.
    pub(crate) fn join(&mut self, newcomer: Player) -> bool {
        let has_room = self.host.join(newcomer.seat).is_some();
        if has_room {
            self.locals.push(newcomer.local);
        }
        has_room
    }

    /// Whether `device` has a seat, or will have one from the next tick.
    pub(crate) fn has_joined(&self, device: Device) -> bool {
        self.locals.iter().any(|local| local.device == Some(device))
    }

    pub(crate) fn give_to_device(&mut self, seat: usize, device: Device) {
        self.hand_over(seat, Controller::Person);
        self.locals[seat].device = Some(device);
    }

    /// Takes `seat` from its device, if it has one.
    pub(crate) fn hand_over(&mut self, seat: usize, controller: Controller) {
        self.host.seat_mut(seat).controller = controller;
        self.locals[seat].device = None;
        self.locals[seat].is_assumed = false;
    }

    pub(crate) fn choose(&mut self, seat: usize, choice: Choice) {
        self.choices[seat].push_back(choice);
    }

    pub(crate) fn follow_devices(&mut self, devices: &Devices) {
        for local in &mut self.locals {
            local.follow_devices(devices);
        }
    }

    /// Runs the next tick if it is due. The `playing` devices steer their seats, and `filter` may change any input.
    pub(crate) fn step(
        &mut self,
        devices: &mut Devices,
        playing: &[Device],
        mut filter: impl FnMut(usize, Input, &Snapshot) -> Input,
    ) -> bool {
        self.host.step(&mut |seat, snapshot| {
            let local = &self.locals[seat];
            let mut input = match local.device.filter(|device| playing.contains(device)) {
                Some(device) => devices.input(device, seat, &local.controls, snapshot),
                None => Input::default(),
            };
            input.choice = self.choices[seat].pop_front();
            filter(seat, input, snapshot)
        })
    }
}
