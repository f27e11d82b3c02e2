//! What a guest needs of a transport.

use std::time::Duration;

use super::link::{Address, Arrival, Channel, LinkId, Traffic};
use super::server::Server;

/// A guest's way to other machines. No call waits.
pub trait Network {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// How others can reach this machine. Its route may change.
    fn address(&self) -> Address;

    /// Begins to open a link.
    fn dial(&mut self, address: &Address) -> LinkId;

    /// Runs `server` until it has finished, whatever the guest does meanwhile, and begins to open a local link to it.
    fn host(&mut self, server: Server) -> LinkId;

    /// Sends a message on an open link.
    fn send(&mut self, link: LinkId, channel: Channel, message: Vec<u8>);

    /// Closes a link, once the messages on its control channel have been delivered.
    fn close(&mut self, link: LinkId);

    /// The oldest event that has not been taken.
    fn poll(&mut self) -> Option<Arrival>;

    /// What has been carried so far.
    fn traffic(&self) -> Traffic;
}
