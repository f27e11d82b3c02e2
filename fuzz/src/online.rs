//! What a guest can send a server, and a server a guest.
//!
//! An input is a script: messages, each after its channel and its length. The seeds are taken from a real game. A
//! world and a snapshot are compressed on their way, so each has a target of its own that compresses it first.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use cinderlock_game::sim::{Snapshot, SnapshotDecoder, SnapshotEncoder, predict, step};
use cinderlock_game::{Growth, Level, Options, Rules, World};
use cinderlock_session::online::fake::FakeNetwork;
use cinderlock_session::online::{
    Address, Arrival, Autopilot, Channel, Credentials, Dedicated, Guest, Impairment, LinkEvent, LinkId, Network,
    Notice, Secret, Server, ServerConfig, SetUp, SharedFile, Traffic,
};
use cinderlock_session::{Host, MatchSource, Roster, Seat};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

const CHANNELS: [Channel; 3] = [Channel::Datagram, Channel::Control, Channel::Bulk];
const FRAME: Duration = Duration::from_millis(20);
const LINK: LinkId = LinkId(1);
const SAVE_HEADER_BYTES: usize = 16;

static RULES: LazyLock<[Arc<Rules>; 2]> = LazyLock::new(|| {
    let mut options = Options::default();
    options.growth = Some(Growth::Random);
    [Rules::party(), Rules::siege()].map(|rules| Arc::new(rules.with(&options).expect("it names no stage")))
});

fn write_message(script: &mut Vec<u8>, channel: Channel, message: &[u8]) {
    script.extend(CHANNELS.iter().position(|&known| known == channel).map(|index| index as u8));
    script.extend((message.len() as u16).to_le_bytes());
    script.extend(message);
}

fn messages(mut script: &[u8]) -> impl Iterator<Item = (Channel, &[u8])> {
    std::iter::from_fn(move || {
        let (&[channel, low, high], rest) = script.split_first_chunk()?;
        let message;
        (message, script) = rest.split_at(rest.len().min(u16::from_le_bytes([low, high]).into()));
        Some((CHANNELS[usize::from(channel) % CHANNELS.len()], message))
    })
}

fn pack() -> SharedFile {
    SharedFile::new(vec![7; 100])
}

/// It is in a match of bots from the start.
fn server() -> Server {
    let mut set_up = SetUp::default();
    (set_up.bots, set_up.packs) = (vec![Seat::bot(Level::Hard); 2], vec![pack().reference()]);
    let mut dedicated = Dedicated::default();
    (dedicated.is_open, dedicated.players) = (true, Some(0));
    let mut config = ServerConfig::new(Rules::clone(&RULES[0]), set_up, Secret::default(), 1);
    (config.dedicated, config.files) = (Some(dedicated), vec![pack()]);
    Server::new(config)
}

/// A guest's network, which is either a real one that is noted down or a script that is played.
#[derive(Default)]
struct Wire {
    real: Option<Box<dyn Network>>,
    /// What was sent, and what came.
    scripts: Rc<RefCell<[Vec<u8>; 2]>>,
    to_play: VecDeque<LinkEvent>,
    now: Duration,
    has_paused: bool,
}

impl Network for Wire {
    fn now(&self) -> Duration {
        self.real.as_ref().map_or(self.now, |real| real.now())
    }

    fn address(&self) -> Address {
        Address::default()
    }

    fn dial(&mut self, address: &Address) -> LinkId {
        self.real.as_mut().map_or(LINK, |real| real.dial(address))
    }

    fn host(&mut self, mut server: Server) -> LinkId {
        for frame in 0..20 {
            server.open(FRAME * frame, LINK, [0; 32], true);
            server.update(FRAME * frame);
        }
        LinkId(2)
    }

    fn send(&mut self, link: LinkId, channel: Channel, message: Vec<u8>) {
        if let Some(real) = &mut self.real {
            write_message(&mut self.scripts.borrow_mut()[0], channel, &message);
            real.send(link, channel, message);
        }
    }

    fn close(&mut self, _: LinkId) {}

    fn poll(&mut self) -> Option<Arrival> {
        let Some(real) = &mut self.real else {
            // One message a frame. After the last, time flies, so that the guest takes over with what it was told.
            self.has_paused ^= true;
            self.now += if self.to_play.is_empty() { 50 * FRAME } else { FRAME / 2 };
            return Some(Arrival { at: self.now, link: LINK, event: self.to_play.pop_front_if(|_| self.has_paused)? });
        };
        let arrival = real.poll()?;
        if let LinkEvent::Received(channel, message) = &arrival.event {
            write_message(&mut self.scripts.borrow_mut()[1], *channel, message);
        }
        Some(arrival)
    }

    fn traffic(&self) -> Traffic {
        Traffic::default()
    }
}

fn credentials(takes_snapshots: bool) -> Credentials {
    let mut credentials = Credentials::new(None, [0; 16]);
    credentials.snapshot_kbit = takes_snapshots.then_some(200);
    credentials
}

fn run_frame(guest: &mut Guest, pilot: &mut Autopilot) {
    guest.update(FRAME.as_secs_f64());
    pilot.sit_down(guest);
    guest.fetch(guest.room().set_up.packs.clone());
    while guest.step_with_world(&mut |seat, world, _| pilot.decide(seat, world)) {
        assert_eq!(guest.roster().len(), guest.snapshot().warlocks.len());
    }
}

/// The scripts of both ways of a second and a half.
fn real_game(takes_snapshots: bool) -> [Vec<u8>; 2] {
    let network = FakeNetwork::new(1);
    let [host, own] = [(); 2].map(|()| network.machine(Impairment::default(), 0.0));
    host.serve(server());
    network.advance(20 * FRAME);
    let wire = Wire { real: Some(Box::new(own)), ..Wire::default() };
    let scripts = Rc::clone(&wire.scripts);
    let mut guest = Guest::join(Box::new(wire), host.address(), credentials(takes_snapshots));
    let mut pilot = Autopilot::new(Level::Hard, 2, 1);
    for _ in 0..75 {
        network.advance(FRAME);
        run_frame(&mut guest, &mut pilot);
        guest.emote(0, cinderlock_session::Emote::Hello);
    }
    scripts.take()
}

pub(crate) fn to_host_seeds() -> Vec<Vec<u8>> {
    [false, true].map(|takes_snapshots| real_game(takes_snapshots)[0].clone()).into()
}

pub(crate) fn to_host(script: &[u8]) {
    let mut server = server();
    let mut now = Duration::ZERO;
    server.open(now, LINK, [1; 32], false);
    for (channel, message) in messages(script).take(300) {
        now += FRAME;
        server.update(now);
        server.receive(now, LINK, channel, message);
        while server.poll_action().is_some() {}
    }
}

/// The first byte says whether the guest takes snapshots.
pub(crate) fn to_guest_seeds() -> Vec<Vec<u8>> {
    [0, 1].map(|kind| [&[kind][..], &real_game(kind == 1)[1]].concat()).into()
}

pub(crate) fn to_guest(input: &[u8]) {
    let Some((kind, script)) = input.split_first() else { return };
    let received = messages(script).take(300).map(|(channel, message)| LinkEvent::Received(channel, message.into()));
    let to_play: VecDeque<_> = [LinkEvent::Opened].into_iter().chain(received).collect();
    let frames = to_play.len() + 10;
    let mut guest =
        Guest::join(Box::new(Wire { to_play, ..Wire::default() }), Address::default(), credentials(kind % 2 == 1));
    let mut pilot = Autopilot::new(Level::Hard, 2, 1);
    for _ in 0..frames {
        run_frame(&mut guest, &mut pilot);
    }
    guest.stats();
    guest.leave();
    while let Some(notice) = guest.poll_notice() {
        if let Notice::Transcript(transcript) = notice {
            let mut writer =
                cinderlock_game::RecordingWriter::new(std::io::Cursor::new(Vec::new()), &transcript.recording_start());
            writer.iter_mut().for_each(|writer| drop(transcript.play(|record| writer.write(record))));
        }
    }
}

/// A brawl and a siege, well under way.
fn hosts() -> impl Iterator<Item = (u8, Host)> {
    (0..).zip(&*RULES).map(|(kind, rules)| {
        let mut host = Host::new(Rules::clone(rules), Roster::of_bots([Level::Hard; 4]), 1);
        (0..1500).for_each(|_| host.tick_bots());
        (kind, host)
    })
}

fn inflated(packed: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    // A stream of snapshots has no end, which is an error that comes after all its bytes.
    drop(ZlibDecoder::new(packed).read_to_end(&mut plain));
    plain
}

fn deflated(start: &[u8], plain: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(start.to_vec(), Compression::none());
    encoder.write_all(plain).and_then(|()| encoder.finish()).expect("writing to memory does not fail")
}

/// The first byte picks the rules.
pub(crate) fn world_seeds() -> Vec<Vec<u8>> {
    hosts()
        .map(|(kind, host)| [vec![kind], inflated(&host.world().save_state()[SAVE_HEADER_BYTES..])].concat())
        .collect()
}

pub(crate) fn world(input: &[u8]) {
    static HEADER: LazyLock<Vec<u8>> =
        LazyLock::new(|| World::practice(Rules::party(), 0).save_state()[..SAVE_HEADER_BYTES].into());
    let Some((&kind, state)) = input.split_first() else { return };
    let Ok(mut world) = World::load_state(Arc::clone(&RULES[usize::from(kind % 2)]), &deflated(&HEADER, state)) else {
        return;
    };
    let (mut events, mut snapshot) = (Vec::new(), Snapshot::default());
    for tick in 0..40 {
        if tick < 20 { predict(&mut world, &[], &mut events) } else { step(&mut world, &[], &mut events) }
    }
    snapshot.capture(&world, &events);
}

/// The first byte picks the rules.
pub(crate) fn snapshot_seeds() -> Vec<Vec<u8>> {
    hosts()
        .map(|(kind, host)| {
            [vec![kind], inflated(&SnapshotEncoder::new(host.rules()).encode(host.snapshot()))].concat()
        })
        .collect()
}

pub(crate) fn snapshots(input: &[u8]) {
    let Some((&kind, message)) = input.split_first() else { return };
    let decoded = SnapshotDecoder::new(Arc::clone(&RULES[usize::from(kind % 2)])).decode(&deflated(&[], message));
    assert!(decoded.is_none_or(|snapshot| snapshot.ranking().len() == snapshot.warlocks.len()));
}
