//! Recordings: a match's rules, its inputs and its snapshots.
//!
//! A recording is shown from its snapshots, so it still plays after the simulation has changed. Its commands and inputs
//! serve to check that the simulation still gives the same match.
//!
//! ```text
//! file    = "CLRECORD", version: u32, summary, summary, setup, block*     integers are little-endian
//! frame   = length: u32, zlib stream, padding                             all after the version is in frames
//! summary = the date, length, players and result
//! setup   = the rules' text, the options, the seed and the entrants
//! block   = (new keys, index entries, the world's hash), (one tick's changes)*     at most two seconds of them
//! ```
//!
//! **A tick is a table of entities**: each warlock, missile, event, input, command and participant is some bytes under
//! a kind and a number. A block holds only how each table differs from the last (`delta`), so what is at rest costs
//! nothing. The reader goes through the blocks once (`scan`) and keeps the table at the start of each, from which it
//! can seek.
//!
//! **Those bytes are CBOR with numbered fields** (`codec`, `schema`), and name spells, items, statuses and breeds by
//! string keys. Each key is spelled out once, in the block that first uses it. A reader skips the fields, kinds and
//! events that it does not know, and leaves out a thing whose key it does not know, so all of these can be added
//! without a new version. Rules that it refuses are mended well enough to show by (`salvage`). The version changes only
//! when an older reader would show something false.
//!
//! **A file is playable at every instant of its writing.** Frames are checksummed, and blocks are only ever appended,
//! each with its own part of the key table and of the index. The summary must come first and is known last, so it has
//! two slots of a fixed size, and after each block the older is overwritten: a write that is torn spoils only that one.
//!
//! **A file may be a stranger's.** `scan` bounds the time and memory that it can take, and `validate` checks each
//! snapshot.
//!
//! Version 1 has the same frames and tables, with other bytes in them; see `v1`.

mod codec;
mod delta;
mod error;
mod format;
mod frame;
mod index;
mod participant;
mod playback;
mod reader;
mod salvage;
mod scan;
mod schema;
mod setup;
mod stream;
mod summary;
mod tick;
mod v1;
mod v2;
mod validate;
mod verify;
mod writer;

pub use error::RecordingError;
pub use index::{RecordedKill, RecordedRound};
pub use participant::Participant;
pub use playback::Playback;
pub use reader::Recording;
pub use stream::{SnapshotDecoder, SnapshotEncoder};
pub use summary::Summary;
pub use tick::{RecordingStart, TickRecord};
pub use verify::Verdict;
pub use writer::RecordingWriter;

/// The version that is written.
const VERSION: u32 = 2;
const TICKS_PER_BLOCK: u32 = 200;
/// A longer key in a key table is refused.
const MAX_KEY_BYTES: usize = 256;
