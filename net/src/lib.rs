//! Carries online games over [iroh](https://docs.rs/iroh): encrypted QUIC, straight through NATs where that works, and
//! by a relay where it does not.
//!
//! A [`Node`] is one machine's endpoint, on a thread of its own, which also runs the server if the machine hosts. It is
//! opened to host, or to join a [`Target`]: a short [`Code`], an [`Invite`] or an address. No socket is opened before.
//!
//! A code is too short to hold a key. It is stretched into the secret key of a second endpoint, the *door*, which a
//! guest can therefore dial without any directory. The door hands out the game's real address.
//!
//! This crate serves Cinderlock's own programs, and may change in any release.

mod code;
mod door;
mod driver;
mod endpoint;
mod error;
mod finding;
mod invite;
mod lan;
mod link;
mod node;
mod route;
mod stranger;
#[cfg(test)]
mod tests;

pub use code::Code;
pub use endpoint::NetOptions;
pub use error::NetError;
pub use invite::{Invite, Target};
pub use lan::{LanBrowser, LanGame};
pub use node::{Hosting, Joining, Node, Opening};

/// Bytes from the system's generator, fit for secrets.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every system that we run on has a generator");
    bytes
}
