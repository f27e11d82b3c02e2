//! Machines that play together on a fake network. The tests and the benchmark share it.

use std::time::Duration;

use cinderlock_game::sim::{Event, Input, Snapshot};
use cinderlock_game::{Bearing, Growth, Level, Options, Rules};
use cinderlock_session::online::fake::{FakeMachine, FakeNetwork};
use cinderlock_session::online::{
    Autopilot, Credentials, Dedicated, Guest, Impairment, Network, Notice, Outcome, Secret, Server, ServerConfig,
    SetUp, SharedFile, Status, Transcript,
};
use cinderlock_session::{MatchSource, Seat};
use glam::Vec2;

pub(crate) const PASS: [u8; 16] = [1; 16];
pub(crate) const LAN_PASS: [u8; 16] = [2; 16];
pub(crate) const FRAME: Duration = Duration::from_micros(16_667);

pub(crate) fn bad_link() -> Impairment {
    "ping=150,jitter=10,loss=5".parse().unwrap()
}

/// One round on one stage, in which everyone has six spells of any school.
pub(crate) fn brawl() -> Rules {
    let mut options = Options::default();
    (options.growth, options.rounds, options.schools) = (Some(Growth::Random), Some(1), Some(0));
    Rules::party().with(&options).unwrap()
}

pub(crate) fn config(rules: Rules, bots: usize, seed: u64) -> ServerConfig {
    let mut set_up = SetUp::default();
    (set_up.rules_name, set_up.bots) = ("test".into(), vec![Seat::bot(Level::Normal); bots]);
    ServerConfig::new(rules, set_up, Secret { code: "code".into(), pass: PASS, lan_pass: LAN_PASS }, seed)
}

pub(crate) fn starting_with(players: usize) -> Dedicated {
    let mut dedicated = Dedicated::default();
    dedicated.players = Some(players);
    dedicated
}

pub(crate) struct Machine {
    pub wire: FakeMachine,
    pub guest: Guest,
    /// Without one, the test says who is on the couch.
    pub pilot: Option<Autopilot>,
    /// What the seats do in place of the pilot's choice. Its orders are given once.
    pub hands: Option<Input>,
    /// A thumb never holds a stick still, as a bot does.
    pub has_thumbs: bool,
    pub is_frozen: bool,
    pub events: Vec<(u32, Event)>,
    pub files: Vec<SharedFile>,
    pub transcripts: Vec<Transcript>,
}

pub(crate) struct Party {
    pub network: FakeNetwork,
    pub host: FakeMachine,
    pub machines: Vec<Machine>,
    rng: fastrand::Rng,
}

impl Party {
    fn new(seed: u64) -> Self {
        let network = FakeNetwork::new(seed);
        let host = network.machine(Impairment::default(), 0.0);
        Self { network, host, machines: Vec::new(), rng: fastrand::Rng::with_seed(seed) }
    }

    pub(crate) fn at_server(mut config: ServerConfig, dedicated: Dedicated) -> Self {
        let party = Self::new(config.seed);
        config.dedicated = Some(dedicated);
        party.host.serve(Server::new(config));
        party
    }

    /// Machine 0 hosts, and has nobody on its couch yet.
    pub(crate) fn at_players(config: ServerConfig) -> Self {
        let mut party = Self::new(config.seed);
        let guest = Guest::host(Box::new(party.host.clone()), config, [0xff; 16]);
        party.add(party.host.clone(), guest);
        party
    }

    fn add(&mut self, wire: FakeMachine, guest: Guest) -> usize {
        let (events, files, transcripts) = Default::default();
        let machine = Machine {
            wire,
            guest,
            pilot: None,
            hands: None,
            has_thumbs: true,
            is_frozen: false,
            events,
            files,
            transcripts,
        };
        self.machines.push(machine);
        self.machines.len() - 1
    }

    pub(crate) fn credentials(&self) -> Credentials {
        Credentials::new(Some(PASS), [self.machines.len() as u8; 16])
    }

    /// Its clock is up to 200 parts in a million out.
    pub(crate) fn join_with(&mut self, link: Impairment, credentials: Credentials) -> usize {
        let wire = self.network.machine(link, (self.rng.f64() - 0.5) * 4e-4);
        let guest = Guest::join(Box::new(wire.clone()), self.host.address(), credentials);
        self.add(wire, guest)
    }

    /// A machine on a bad link, with so many bots on its couch.
    pub(crate) fn join(&mut self, seats: u8) -> usize {
        let index = self.join_with(bad_link(), self.credentials());
        self.seat_bots(index, seats);
        index
    }

    pub(crate) fn seat_bots(&mut self, index: usize, seats: u8) {
        self.machines[index].pilot = Some(Autopilot::new(Level::Hard, seats, self.rng.u64(..)));
    }

    /// Runs a frame on every machine, and hands `watch` each snapshot that is shown.
    pub(crate) fn frame(&mut self, watch: &mut dyn FnMut(usize, &Guest, &Snapshot)) {
        self.network.advance(FRAME);
        for (index, machine) in self.machines.iter_mut().enumerate().filter(|(_, machine)| !machine.is_frozen) {
            let Machine { guest, pilot, hands, has_thumbs, .. } = machine;
            guest.update(FRAME.as_secs_f64());
            pilot.iter_mut().for_each(|pilot| pilot.sit_down(guest));
            let wobble = if *has_thumbs { 0.2 * (self.rng.f32() - 0.5) } else { 0.0 };
            while guest.step_with_world(&mut |seat, world, _| match (&mut *hands, &mut *pilot) {
                (Some(hands), _) => {
                    let input = *hands;
                    (hands.cast, hands.walk_to, hands.choice) = (None, None, None);
                    input
                }
                (None, Some(pilot)) => {
                    let mut input = pilot.decide(seat, world);
                    input.stick =
                        input.stick.and_then(|stick| Bearing::new(Vec2::from_angle(stick.radians() + wobble)));
                    input
                }
                (None, None) => Input::default(),
            }) {
                let snapshot = guest.snapshot();
                assert_eq!(guest.roster().len(), snapshot.warlocks.len());
                machine.events.extend(snapshot.events.iter().map(|&event| (snapshot.tick, event)));
                watch(index, guest, snapshot);
            }
            while let Some(notice) = guest.poll_notice() {
                match notice {
                    Notice::File(file) => machine.files.push(file),
                    Notice::Transcript(transcript) => machine.transcripts.push(transcript),
                    _ => {}
                }
            }
        }
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME.as_secs_f64()) as u32 {
            self.frame(&mut |_, _, _| {});
        }
    }

    /// Returns the seconds that it took, which are no more than `most`.
    #[track_caller]
    pub(crate) fn until(&mut self, most: f64, holds: impl Fn(&Self) -> bool) -> f64 {
        let began = self.network.now();
        while !holds(self) {
            let statuses = || Vec::from_iter(self.machines.iter().map(|machine| machine.guest.status()));
            assert!((self.network.now() - began).as_secs_f64() < most, "not within {most} s: {:?}", statuses());
            self.frame(&mut |_, _, _| {});
        }
        (self.network.now() - began).as_secs_f64()
    }

    pub(crate) fn guest(&self, index: usize) -> &Guest {
        &self.machines[index].guest
    }

    pub(crate) fn running(&self) -> impl Iterator<Item = &Guest> {
        let running = self.machines.iter().filter(|machine| !machine.is_frozen).map(|machine| &machine.guest);
        running.filter(|guest| !matches!(guest.status(), Status::Ended(_)))
    }

    /// Whether the machine is in touch with a host, who has it playing a seat in a match.
    pub(crate) fn is_playing(&self, index: usize) -> bool {
        let guest = self.guest(index);
        let is_own = |seat: usize| guest.slot_of(seat).is_some() && guest.roster()[seat].is_person();
        guest.status() == Status::Playing && guest.is_in_match() && (0..guest.roster().len()).any(is_own)
    }

    #[track_caller]
    pub(crate) fn start(&mut self) {
        self.until(10.0, |party| party.running().all(Guest::is_in_match));
    }

    /// The machine stops dead, as in a power cut.
    pub(crate) fn kill(&mut self, index: usize) {
        self.machines[index].wire.set_cut_off(true);
        self.machines[index].is_frozen = true;
    }

    /// Plays to the end, which every machine that is still running must agree on.
    #[track_caller]
    pub(crate) fn finish(&mut self) -> Outcome {
        self.until(1800.0, |party| party.running().all(|guest| guest.outcome().is_some()));
        let outcomes: Vec<&Outcome> = self.running().filter_map(Guest::outcome).collect();
        assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]), "{outcomes:?}");
        outcomes[0].clone()
    }
}
