//! Machines that do not keep to the protocol.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use cinderlock_game::sim::{Cast, Input};
use cinderlock_game::{Aim, Bearing};
use cinderlock_session::online::fake::FakeMachine;
use cinderlock_session::online::{
    Address, Arrival, Channel, Ending, Guest, LinkEvent, LinkId, Network, Refusal, Server, Status, Traffic,
};

use crate::party::{Party, bad_link, brawl, config, starting_with};

/// Changes a message, and says how often to deliver it.
type Meddle = Rc<RefCell<Box<dyn FnMut(Channel, &mut Vec<u8>) -> usize>>>;

fn meddle(how: impl FnMut(Channel, &mut Vec<u8>) -> usize + 'static) -> Meddle {
    Rc::new(RefCell::new(Box::new(how)))
}

/// A true guest's wire, with someone on it.
struct Tapped {
    wire: FakeMachine,
    sent: Meddle,
    received: Meddle,
}

impl Network for Tapped {
    fn now(&self) -> Duration {
        self.wire.now()
    }

    fn address(&self) -> Address {
        self.wire.address()
    }

    fn dial(&mut self, address: &Address) -> LinkId {
        self.wire.dial(address)
    }

    fn host(&mut self, server: Server) -> LinkId {
        self.wire.host(server)
    }

    fn send(&mut self, link: LinkId, channel: Channel, mut message: Vec<u8>) {
        for _ in 0..self.sent.borrow_mut()(channel, &mut message) {
            self.wire.send(link, channel, message.clone());
        }
    }

    fn close(&mut self, link: LinkId) {
        self.wire.close(link);
    }

    fn poll(&mut self) -> Option<Arrival> {
        let mut arrival = self.wire.poll()?;
        if let LinkEvent::Received(channel, message) = &mut arrival.event {
            self.received.borrow_mut()(*channel, message);
        }
        Some(arrival)
    }

    fn traffic(&self) -> Traffic {
        self.wire.traffic()
    }
}

fn join_tapped(party: &mut Party, sent: Meddle, received: Meddle) -> usize {
    let index = party.join(1);
    let wire = party.network.machine(bad_link(), 0.0);
    party.machines[index].guest =
        Guest::join(Box::new(Tapped { wire, sent, received }), party.host.address(), party.credentials());
    index
}

fn faithful() -> Meddle {
    meddle(|_, _| 1)
}

/// Spoils a byte in one of every `one_in` datagrams, and in more of the rest, which are fewer.
fn spoiling(seed: u64, one_in: u32) -> Meddle {
    let mut rng = fastrand::Rng::with_seed(seed);
    meddle(move |channel, message| {
        if rng.u32(..if channel == Channel::Datagram { one_in } else { 6 }) == 0 {
            let index = rng.usize(..message.len());
            message[index] = rng.u8(..);
        }
        1
    })
}

#[test]
fn another_version_is_told_so() {
    let mut party = Party::at_server(config(brawl(), 0, 1), starting_with(1));
    let refusal = Refusal::Version(env!("CARGO_PKG_VERSION").into());
    // A hello begins with its variant, the protocol's number and the simulation's. The rest may be anything.
    for number in [1, 2] {
        let of_version_99 = meddle(move |_, hello| {
            hello.splice(3.., [0xff, 0xff]);
            hello[number] = 99;
            1
        });
        let index = join_tapped(&mut party, of_version_99, faithful());
        party.until(5.0, |party| party.guest(index).status() == Status::Ended(Ending::Refused(refusal.clone())));
    }
    assert!(refusal.to_string().contains("another build of Cinderlock"));
    assert!(Refusal::Version("9.0.0".into()).to_string().contains("another version of Cinderlock (9.0.0)"));
}

#[test]
fn guests_that_flood_mash_buttons_or_send_rubbish_cost_an_honest_one_nothing() {
    let mut party = Party::at_server(config(brawl(), 3, 2), starting_with(1));
    let honest = party.join(1);
    party.start();
    let flooder =
        join_tapped(&mut party, meddle(|channel, _| if channel == Channel::Datagram { 50 } else { 1 }), faithful());
    let chatterer = join_tapped(
        &mut party,
        meddle(|_, message| if message[0] == 1 && message.len() < 40 { 500 } else { 1 }),
        faithful(),
    );
    for seed in 0..3 {
        join_tapped(&mut party, spoiling(seed, 200), faithful());
    }
    let masher = party.join(2);
    let spell = brawl().find("fireball").unwrap();
    for frame in 0..1200 {
        let mut mash = Input::default();
        mash.stick = (frame % 2 == 0).then(|| Bearing::from_byte(frame as u8));
        mash.cast = Some(Cast::new(spell, Aim::Along(Bearing::from_byte(frame as u8))));
        party.machines[masher].hands = Some(mash);
        party.frame(&mut |_, _, _| {});
    }
    assert_eq!(party.guest(chatterer).status(), Status::Ended(Ending::Refused(Refusal::Misbehaved)));
    assert_eq!(party.guest(flooder).stats().desyncs, 0);
    let stats = party.guest(honest).stats();
    assert!(party.is_playing(honest) && stats.late_inputs < 0.005 && stats.lost_casts == 0, "{stats:?}");
    assert!(stats.kbit_down < 128.0 && stats.desyncs == 0, "{stats:?}");
}

#[test]
fn a_guest_outlives_whatever_a_host_sends() {
    let mut party = Party::at_server(config(brawl(), 3, 3), starting_with(1));
    let honest = party.join(1);
    party.start();
    let mut given_up = 0;
    for seed in 0..60 {
        let index = join_tapped(&mut party, faithful(), spoiling(seed, 40));
        party.wait(1.5);
        given_up += usize::from(party.guest(index).status() == Status::Ended(Ending::BadHost));
        party.machines.pop();
    }
    assert!(given_up > 10 && party.is_playing(honest), "{given_up}");
}
