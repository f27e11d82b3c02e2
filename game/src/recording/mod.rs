//! Recordings: a match's rules, its inputs and its snapshots.
//!
//! A recording is shown from its snapshots, so it still plays after the rules' code has changed. Its inputs serve to
//! check that the code gives the same match.
//!
//! ```text
//! file   = "CLRECORD", version: u32, block*      numbers are little-endian
//! block  = length: u32, zlib data                the first holds the header
//! later  = (tick's changes)*, world's hash: u64  at most two seconds of them
//! ```
//!
//! Blocks are whole in themselves and checksummed, so a file that was cut short plays up to the cut.

mod delta;
mod entities;
mod reader;
mod soundness;
mod writer;

pub use reader::{Playback, Recording, RecordingError, Verdict};
use serde::{Deserialize, Serialize};
pub use writer::Recorder;

use crate::{Entrant, Options};

const MAGIC: &[u8; 8] = b"CLRECORD";
const VERSION: u32 = 1;
const TICKS_PER_BLOCK: u32 = 200;

/// A new field goes at the end.
#[derive(Serialize, Deserialize)]
struct Header {
    rules: String,
    seed: u64,
    entrants: Vec<Entrant>,
    /// Whatever the program that recorded it wants to know of each seat.
    labels: Vec<String>,
    options: Options,
}

/// Reads a value to which fields may have been added since it was written.
fn decode<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    const ROOM_FOR_NEW_FIELDS: [u8; 256] = [0; _];
    postcard::from_bytes(bytes).or_else(|_| postcard::from_bytes(&[bytes, &ROOM_FOR_NEW_FIELDS].concat())).ok()
}
