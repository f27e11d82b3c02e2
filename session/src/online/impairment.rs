//! A worse link than the real one, to try the game on.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Duration;

use fastrand::Rng;

use super::link::{Address, Arrival, Channel, LinkEvent, LinkId, Traffic};
use super::network::Network;
use super::server::Server;

/// A stream's lost packet is sent again after about this many round trips.
const PINGS_TO_RESEND: f64 = 1.25;
const STREAM_PACKET_BYTES: usize = 1200;

/// Delay and loss. As text it is `ping=150,jitter=10,loss=5`, and any part may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Impairment {
    /// The time there and back, in milliseconds.
    pub ping: f64,
    /// Each packet comes up to this many milliseconds sooner or later.
    pub jitter: f64,
    /// The per cent of packets that are lost each way.
    pub loss: f64,
}

impl FromStr for Impairment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut impairment = Self::default();
        for part in text.split(',') {
            let (name, number) = part.split_once('=').ok_or(format!("{part:?} is not like ping=150"))?;
            let (field, unit, most) = match name.trim().to_lowercase().as_str() {
                "ping" => (&mut impairment.ping, "ms", 2000.0),
                "jitter" => (&mut impairment.jitter, "ms", 500.0),
                "loss" => (&mut impairment.loss, "%", 90.0),
                _ => return Err(format!("there is no {name:?}; choose from: ping, jitter, loss")),
            };
            let number = number.trim().trim_end_matches(unit).trim().parse().ok();
            *field = number.filter(|n| (0.0..=most).contains(n)).ok_or(format!("{name} is from 0 to {most} {unit}"))?;
        }
        Ok(impairment)
    }
}

impl Impairment {
    /// How long a message takes one way, unless it is a datagram that is lost.
    pub(super) fn delay(&self, rng: &mut Rng, channel: Channel, bytes: usize) -> Option<Duration> {
        let mut slowest: f64 = 0.0;
        for _ in 0..bytes.div_ceil(STREAM_PACKET_BYTES).max(1) {
            let mut ms = self.ping / 2.0 + self.jitter * (2.0 * rng.f64() - 1.0);
            while rng.f64() * 100.0 < self.loss {
                if channel == Channel::Datagram {
                    return None;
                }
                ms += PINGS_TO_RESEND * self.ping;
            }
            slowest = slowest.max(ms);
        }
        Some(Duration::from_secs_f64(slowest / 1000.0))
    }
}

/// Things that come out at their times. What is not a datagram never overtakes its like.
pub(super) struct DelayLine<T> {
    waiting: BTreeMap<(Duration, u64), T>,
    added: u64,
    latest_in_order: Duration,
}

impl<T> Default for DelayLine<T> {
    fn default() -> Self {
        Self { waiting: BTreeMap::new(), added: 0, latest_in_order: Duration::ZERO }
    }
}

impl<T> DelayLine<T> {
    pub(super) fn push(&mut self, mut due: Duration, channel: Channel, item: T) {
        if channel != Channel::Datagram {
            due = due.max(self.latest_in_order);
            self.latest_in_order = due;
        }
        self.added += 1;
        self.waiting.insert((due, self.added), item);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.waiting.retain(|_, item| keep(item));
    }

    pub(super) fn pop(&mut self, now: Duration) -> Option<(Duration, T)> {
        let ((due, _), item) = self.waiting.first_entry().filter(|first| first.key().0 <= now)?.remove_entry();
        Some((due, item))
    }
}

/// A network with an [`Impairment`] over it.
///
/// It has no thread to send with later, so the delay of both ways is put on what comes in. A guest cannot tell the two.
pub struct Impaired {
    inner: Box<dyn Network>,
    impairment: Impairment,
    rng: Rng,
    incoming: DelayLine<(LinkId, LinkEvent)>,
    /// The link to a server of our own is left as it is.
    local_link: Option<LinkId>,
}

impl Impaired {
    /// `seed` decides the jitter and the losses.
    pub fn new(inner: Box<dyn Network>, impairment: Impairment, seed: u64) -> Self {
        Self { inner, impairment, rng: Rng::with_seed(seed), incoming: DelayLine::default(), local_link: None }
    }

    fn delay(&mut self, link: LinkId, channel: Channel, bytes: usize) -> Option<Duration> {
        let impairment = if self.local_link == Some(link) { Impairment::default() } else { self.impairment };
        let way_back = Duration::from_secs_f64(impairment.ping / 2.0 / 1000.0);
        Some(impairment.delay(&mut self.rng, channel, bytes)? + way_back)
    }
}

impl Network for Impaired {
    fn now(&self) -> Duration {
        self.inner.now()
    }

    fn address(&self) -> Address {
        self.inner.address()
    }

    fn dial(&mut self, address: &Address) -> LinkId {
        self.inner.dial(address)
    }

    fn host(&mut self, server: Server) -> LinkId {
        *self.local_link.insert(self.inner.host(server))
    }

    fn send(&mut self, link: LinkId, channel: Channel, message: Vec<u8>) {
        if self.delay(link, channel, message.len()).is_some() {
            self.inner.send(link, channel, message);
        }
    }

    fn close(&mut self, link: LinkId) {
        self.inner.close(link);
    }

    fn poll(&mut self) -> Option<Arrival> {
        while let Some(Arrival { at, link, event }) = self.inner.poll() {
            let (channel, bytes) = match &event {
                LinkEvent::Received(channel, message) => (*channel, message.len()),
                LinkEvent::Opened | LinkEvent::Closed => (Channel::Control, 0),
            };
            if let Some(delay) = self.delay(link, channel, bytes) {
                self.incoming.push(at + delay, channel, (link, event));
            }
        }
        let (at, (link, event)) = self.incoming.pop(self.inner.now())?;
        Some(Arrival { at, link, event })
    }

    fn traffic(&self) -> Traffic {
        self.inner.traffic()
    }
}
