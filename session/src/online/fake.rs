//! A seeded network in virtual time, for tests and benchmarks. It may change in any release.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use fastrand::Rng;

use super::impairment::{DelayLine, Impairment};
use super::link::{Address, Arrival, Channel, LinkEvent, LinkId, Traffic};
use super::network::Network;
use super::server::{Action, Server, ServerEvent};

/// IPv4, UDP, QUIC's header, its tag, a frame's header and an acknowledgement.
const HEADER_BYTES: u64 = 68;
const RESOLUTION: Duration = Duration::from_millis(1);

#[derive(Default)]
struct Machine {
    /// That of its own way to the middle of the network.
    impairment: Impairment,
    is_cut_off: bool,
    /// How much faster than the true time its clock runs.
    drift: f64,
    server: Option<Server>,
    next_update: Duration,
    inbox: VecDeque<Arrival>,
    traffic: Traffic,
}

struct Link {
    guest: usize,
    host: usize,
    up: DelayLine<LinkEvent>,
    down: DelayLine<LinkEvent>,
    is_closed: bool,
}

#[derive(Default)]
struct State {
    now: Duration,
    rng: Option<Rng>,
    machines: Vec<Machine>,
    links: BTreeMap<LinkId, Link>,
    links_made: u64,
    events: Vec<ServerEvent>,
}

/// Machines, and the links between them. Its clones are the same network.
#[derive(Clone)]
pub struct FakeNetwork(Rc<RefCell<State>>);

/// One machine's end of a [`FakeNetwork`].
#[derive(Clone)]
pub struct FakeMachine {
    state: Rc<RefCell<State>>,
    index: usize,
}

impl FakeNetwork {
    /// `seed` decides the jitter and the losses.
    pub fn new(seed: u64) -> Self {
        Self(Rc::new(RefCell::new(State { rng: Some(Rng::with_seed(seed)), ..State::default() })))
    }

    /// Adds a machine. A link has the impairment of whichever of its ends has the longer ping.
    pub fn machine(&self, impairment: Impairment, drift: f64) -> FakeMachine {
        let machines = &mut self.0.borrow_mut().machines;
        machines.push(Machine { impairment, drift, ..Machine::default() });
        FakeMachine { state: Rc::clone(&self.0), index: machines.len() - 1 }
    }

    /// The true time.
    pub fn now(&self) -> Duration {
        self.0.borrow().now
    }

    /// Lets `time` pass, delivering what is due and running the servers.
    pub fn advance(&self, time: Duration) {
        let state = &mut *self.0.borrow_mut();
        let end = state.now + time;
        while state.now < end {
            state.now = end.min(state.now + RESOLUTION);
            state.deliver();
            for index in 0..state.machines.len() {
                state.run_server(index);
            }
        }
    }

    /// What dedicated servers have reported since the last call.
    pub fn take_events(&self) -> Vec<ServerEvent> {
        std::mem::take(&mut self.0.borrow_mut().events)
    }
}

impl Machine {
    fn clock(&self, now: Duration) -> Duration {
        now.mul_f64(1.0 + self.drift)
    }
}

impl State {
    fn post(&mut self, id: LinkId, is_up: bool, event: LinkEvent) {
        let (Some(link), Some(rng)) = (self.links.get_mut(&id), &mut self.rng) else { return };
        let [guest, host] = [link.guest, link.host].map(|end| self.machines[end].impairment);
        let impairment = match () {
            () if link.guest == link.host => Impairment::default(),
            () if guest.ping >= host.ping => guest,
            () => host,
        };
        let (channel, bytes) = match &event {
            LinkEvent::Received(channel, message) => (*channel, message.len()),
            LinkEvent::Opened | LinkEvent::Closed => (Channel::Control, 0),
        };
        let traffic = &mut self.machines[link.guest].traffic;
        *(if is_up { &mut traffic.up } else { &mut traffic.down }) += bytes as u64 + HEADER_BYTES;
        if let Some(delay) = impairment.delay(rng, channel, bytes) {
            if is_up { &mut link.up } else { &mut link.down }.push(self.now + delay, channel, event);
        }
    }

    fn deliver(&mut self) {
        let mut answers = Vec::new();
        self.links.retain(|&id, link| {
            let is_local = link.guest == link.host;
            if !is_local && [link.guest, link.host].iter().any(|&end| self.machines[end].is_cut_off) {
                // A stream would wait for the link to come back, and a datagram would not.
                for line in [&mut link.up, &mut link.down] {
                    line.retain(|event| !matches!(event, LinkEvent::Received(Channel::Datagram, _)));
                }
                return !link.is_closed;
            }
            while let Some((_, event)) = link.up.pop(self.now) {
                let host = &mut self.machines[link.host];
                let now = host.clock(self.now);
                match (&mut host.server, event) {
                    (Some(server), LinkEvent::Opened) => {
                        server.open(now, id, key_of(link.guest), is_local);
                        answers.push((id, LinkEvent::Opened));
                    }
                    (Some(server), LinkEvent::Received(channel, message)) => server.receive(now, id, channel, &message),
                    (Some(server), LinkEvent::Closed) => server.close(id),
                    (None, LinkEvent::Opened) => answers.push((id, LinkEvent::Closed)),
                    (None, _) => {}
                }
            }
            while let Some((_, event)) = link.down.pop(self.now) {
                let guest = &mut self.machines[link.guest];
                guest.inbox.push_back(Arrival { at: guest.clock(self.now), link: id, event });
            }
            !(link.is_closed && link.up.is_empty())
        });
        for (id, event) in answers {
            self.post(id, false, event);
        }
    }

    fn run_server(&mut self, index: usize) {
        let machine = &mut self.machines[index];
        let Some(mut server) = machine.server.take() else { return };
        let now = machine.clock(self.now);
        if now >= machine.next_update {
            machine.next_update = server.update(now);
        }
        while let Some(action) = server.poll_action() {
            match action {
                Action::Send(link, channel, message) => self.post(link, false, LinkEvent::Received(channel, message)),
                Action::Close(link) => self.post(link, false, LinkEvent::Closed),
            }
        }
        self.events.extend(std::iter::from_fn(|| server.poll_event()));
        self.machines[index].server = Some(server).filter(|server| !server.is_finished());
    }
}

fn key_of(machine: usize) -> [u8; 32] {
    [machine as u8; 32]
}

impl FakeMachine {
    fn with<T>(&self, change: impl FnOnce(&mut Machine) -> T) -> T {
        change(&mut self.state.borrow_mut().machines[self.index])
    }

    /// Runs `server` with no guest of its own.
    pub fn serve(&self, server: Server) {
        self.with(|machine| (machine.server, machine.next_update) = (Some(server), Duration::ZERO));
    }

    /// Stops the machine's server, as a signal would.
    pub fn stop_server(&self) {
        self.with(|machine| machine.server.as_mut().map(Server::stop));
    }

    /// Pulls the machine's cable, or puts it back.
    pub fn set_cut_off(&self, is_cut_off: bool) {
        self.with(|machine| machine.is_cut_off = is_cut_off);
    }
}

impl Network for FakeMachine {
    fn now(&self) -> Duration {
        let state = self.state.borrow();
        state.machines[self.index].clock(state.now)
    }

    fn address(&self) -> Address {
        Address { key: key_of(self.index), route: Vec::new() }
    }

    fn dial(&mut self, address: &Address) -> LinkId {
        let state = &mut *self.state.borrow_mut();
        state.links_made += 1;
        let (id, host) = (LinkId(state.links_made), usize::from(address.key[0]));
        // A call that is made into a dead link never gets through.
        let is_dead = |end: usize| state.machines.get(end).is_none_or(|machine| machine.is_cut_off);
        if host == self.index || !is_dead(host) && !is_dead(self.index) {
            let (up, down) = Default::default();
            state.links.insert(id, Link { guest: self.index, host, up, down, is_closed: false });
            state.post(id, true, LinkEvent::Opened);
        }
        id
    }

    fn host(&mut self, server: Server) -> LinkId {
        self.serve(server);
        self.dial(&self.address())
    }

    fn send(&mut self, link: LinkId, channel: Channel, message: Vec<u8>) {
        self.state.borrow_mut().post(link, true, LinkEvent::Received(channel, message));
    }

    fn close(&mut self, link: LinkId) {
        let state = &mut *self.state.borrow_mut();
        state.post(link, true, LinkEvent::Closed);
        state.links.entry(link).and_modify(|link| link.is_closed = true);
    }

    fn poll(&mut self) -> Option<Arrival> {
        self.with(|machine| machine.inbox.pop_front())
    }

    fn traffic(&self) -> Traffic {
        self.with(|machine| machine.traffic)
    }
}
