//! The headers of datagrams. [Entries](super::entry) follow each, one for every frame that has not been acknowledged.
//!
//! A *frame* is a tick of the game's clock, which runs on from one world to the next. An *epoch* counts the worlds that
//! a link has been sent, so that a datagram from before one is not taken for part of it.

use serde::{Deserialize, Serialize};

/// With QUIC's own header it fits any path.
pub(in crate::online) const MAX_DATAGRAM_BYTES: usize = 1050;
/// No frame is this late, so that sums of frames cannot overflow. It is 124 days of unbroken play.
pub(in crate::online) const MAX_FRAME: u32 = 1 << 30;

/// From a guest. Its entries are by the slots of its couch, so it cannot speak for another's seat.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::online) struct UpHeader {
    pub epoch: u8,
    /// The guest has the log up to this tick.
    pub log_ack: u32,
    /// The frame before that of the first entry.
    pub after_frame: u32,
    /// The guest's clock, in milliseconds.
    #[serde(with = "postcard::fixint::le")]
    pub stamp: u16,
    pub ping_ms: u16,
}

/// From the server. Its entries are ticks of the log, by seat.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::online) struct DownHeader {
    pub epoch: u8,
    /// The server's latest tick.
    pub tick: u32,
    /// How many ticks before that one the entries begin.
    pub behind: u16,
    /// The server has the guest's inputs up to this frame.
    pub input_ack: u32,
    /// A new `stamp`, plus the time for which the server has held it.
    pub echo: Option<[u8; 2]>,
    pub slack: Option<Slack>,
    /// On how many frames of this visit the guest's input was missing.
    pub late_frames: u32,
}

/// How early the least early of some new inputs came.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::online) struct Slack {
    /// The low byte of the input's frame.
    pub frame: u8,
    /// It is negative for one that came late.
    pub tenths_of_ticks: i16,
}
