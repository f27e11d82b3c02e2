//! Links between machines, and what happens on them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A machine's public key, which the transport has proved.
pub type Key = [u8; 32];

/// How to reach a machine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    /// Who it is.
    pub key: Key,
    /// Where it is, in the transport's own words.
    pub route: Vec<u8>,
}

/// A connection between two machines. No number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u64);

/// The three ways of a link. Each keeps the bounds of its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Messages may be lost, or come out of order.
    Datagram,
    /// Messages all come, in order.
    Control,
    /// As `Control`, and they give way to it.
    Bulk,
}

/// What happens on a link.
#[derive(Clone, Debug)]
pub enum LinkEvent {
    /// The other machine has answered.
    Opened,
    /// A message has come.
    Received(Channel, Vec<u8>),
    /// It has ended, or could not be opened.
    Closed,
}

/// An event, with its place and time.
#[derive(Clone, Debug)]
pub struct Arrival {
    /// When it happened, by [`Network::now`](super::Network::now).
    pub at: Duration,
    /// Where it happened.
    pub link: LinkId,
    /// What happened.
    pub event: LinkEvent,
}

/// The bytes that a guest's links have carried, with their headers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    /// To the guest.
    pub down: u64,
    /// From the guest.
    pub up: u64,
}

impl std::ops::Add for Traffic {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { down: self.down + other.down, up: self.up + other.up }
    }
}
