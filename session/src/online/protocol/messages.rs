//! The messages of the control and bulk channels.
//!
//! The first variant of [`ToHost`], of [`ToGuest`] and of [`Refusal`] stays as it is in every version, so that any two
//! can tell that they differ.

use cinderlock_game::{Entrant, Participant, SIMULATION_VERSION};
use serde::{Deserialize, Serialize};

use super::PROTOCOL_VERSION;
use super::entry::Inputs;
use super::room::{LinkStatus, MemberId, Outcome, Pass, Player, Room, Seating, SetUp};
use crate::online::files::{Chunk, ChunkId};
use crate::online::link::Address;
use crate::roster::Emote;

/// A transport need not carry a longer message from a guest on another machine.
pub const MAX_MESSAGE_TO_HOST: usize = 16 << 10;
/// A transport need not carry a longer message to a guest.
pub const MAX_MESSAGE_TO_GUEST: usize = 2 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::online) struct Version {
    pub protocol: u32,
    pub simulation: u32,
}

impl Version {
    pub(in crate::online) const OURS: Self = Self { protocol: PROTOCOL_VERSION, simulation: SIMULATION_VERSION };

    pub(in crate::online) fn is_ours(&self) -> bool {
        (self.protocol, self.simulation) == (Self::OURS.protocol, Self::OURS.simulation)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(in crate::online) enum ToHost {
    Hello(Version, Hello),
    Couch(Couch),
    Route(Vec<u8>),
    Emote {
        slot: u8,
        emote: Emote,
    },
    /// The guest's world is not the server's.
    Mend,
    Leave,
    WantChunk(ChunkId),
    Chunk(Chunk),
    /// Asks for the log after this tick.
    WantHistory(u32),
    /// Only the hosting machine gives orders.
    Order(Order),
}

#[derive(Debug, Serialize, Deserialize)]
pub(in crate::online) struct Hello {
    pub pass: Option<Pass>,
    pub token: [u8; 16],
    pub route: Vec<u8>,
    /// How many machines are in the game that the caller hosts meanwhile, having lost this one.
    pub following: u8,
    /// Asks for snapshots within so many kilobits a second, in place of the log.
    pub snapshot_kbit: Option<u16>,
}

/// Everyone who plays at one machine.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::online) struct Couch {
    pub revision: u8,
    /// The visit that the players are ready in.
    pub visit: u32,
    pub players: Vec<Player>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(in crate::online) enum Order {
    /// With the saved rules.
    SetUp(SetUp, Vec<u8>),
    Start,
    Lobby,
    Lock(bool),
    List(bool),
    Remove(MemberId),
    /// Ends the server, and sends its guests to another.
    GiveWay(Address),
}

#[derive(Debug, Serialize, Deserialize)]
pub(in crate::online) enum ToGuest {
    Refused(Refusal),
    Welcome(MemberId),
    Room(Room),
    /// The saved rules of the scenes that follow.
    Rules(Vec<u8>),
    Scene(Box<Scene>),
    Seating(Seating),
    Links(Vec<(MemberId, LinkStatus)>),
    Snapshot(Vec<u8>),
    Farewell(Farewell),
    WantChunk(ChunkId),
    Chunk(Chunk),
    /// It has no entries if the server has forgotten them.
    History {
        epoch: u8,
        after: u32,
        entries: Vec<u8>,
    },
}

/// Why a guest may not join, or stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The host has this release, which cannot play with ours.
    #[error("The game runs on another {kind} of Cinderlock ({0:.20}). Both machines need the same one.", kind = differs_in(.0))]
    Version(String),
    /// The guest has no pass, or the wrong one.
    #[error("The game needs its code or its invite, and that is not it.")]
    Pass,
    /// There is no room, even to watch.
    #[error("The game is full.")]
    Full,
    /// The host has locked it.
    #[error("The game is locked.")]
    Locked,
    /// The host has removed this machine.
    #[error("The host has removed you from the game.")]
    Removed,
    /// The guest has sent too much, or what is not in the protocol.
    #[error("The host could not make sense of what this machine sent.")]
    Misbehaved,
}

/// Two builds from between releases have one release's number.
fn differs_in(release: &str) -> &'static str {
    if release == env!("CARGO_PKG_VERSION") { "build" } else { "version" }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::online) enum Farewell {
    /// The game is over for everyone.
    Stopped,
    /// The next in line is to take over.
    HandOver,
    Moved(Address),
}

/// A world to go on from. Joining, returning, mending a desync and starting a match are all this one message.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::online) struct Scene {
    pub epoch: u8,
    /// Counts the lobbies and matches of the game. The lobby's world is made anew within a visit when its seats change.
    pub visit: u32,
    /// The frame of the world's latest tick.
    pub frame: u32,
    pub state: Vec<u8>,
    pub hash: u64,
    /// The inputs of that tick.
    pub inputs: Inputs,
    pub seating: Seating,
    /// A lobby has none.
    pub start: Option<MatchStart>,
    pub outcome: Option<Outcome>,
    /// The earliest tick after which a host has taken this world over. Beyond it, two machines' logs may differ.
    pub forked_at: Option<u32>,
}

/// With the rules and the log, all that it takes to play a match again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::online) struct MatchStart {
    pub rules_name: String,
    pub seed: u64,
    pub entrants: Vec<Entrant>,
    pub participants: Vec<Participant>,
}
