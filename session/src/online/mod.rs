//! Online play. `docs/online.md` describes the protocol.
//!
//! A [`Server`] fixes each tick's inputs and sends that log to every machine. A [`Guest`] follows the log with a
//! confirmed world, and shows a copy that runs ahead on guesses. A player who hosts is the guest of a server in their
//! own process, so a dedicated server is the same code, and any guest can start one when the host has gone.
//!
//! Nothing here opens a socket or waits. A server is handed bytes and the time, and a guest has a [`Network`].
//!
//! This module serves Cinderlock's own programs. Like the protocol, it may change in any release.

mod autopilot;
mod budget;
#[doc(hidden)]
pub mod fake;
mod files;
mod guest;
mod impairment;
mod link;
mod network;
mod protocol;
mod server;
mod tick_log;
mod transcript;

pub use autopilot::Autopilot;
pub use files::{FileRef, MAX_MODEL_BYTES, MAX_PACKS_BYTES, SharedFile};
pub use guest::{Credentials, Ending, Guest, NetStats, Notice, Status};
pub use impairment::{Impaired, Impairment};
pub use link::{Address, Arrival, Channel, Key, LinkEvent, LinkId, Traffic};
pub use network::Network;
pub use protocol::messages::{MAX_MESSAGE_TO_GUEST, MAX_MESSAGE_TO_HOST, Refusal};
pub use protocol::room::{
    LinkStatus, MAX_MACHINES, Member, MemberId, Outcome, Owner, Pass, Player, Room, Secret, SetUp,
};
pub use server::{Action, Dedicated, Listing, Server, ServerConfig, ServerEvent};
pub use transcript::Transcript;
