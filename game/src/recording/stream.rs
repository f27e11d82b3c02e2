//! Snapshots as a stream of changes, for a spectator that does not simulate. They are coded as in a recording.

use std::io::Write;
use std::sync::Arc;

use flate2::write::ZlibEncoder;
use flate2::{Compression, Decompress, FlushDecompress};

use super::MAX_KEY_BYTES;
use super::delta::{Budget, Table};
use super::format::Format;
use super::tick::TickRecord;
use super::v2::TickEncoder;
use crate::Rules;
use crate::sim::Snapshot;

/// The first snapshot of the fullest siege takes a tenth of this.
const MAX_MESSAGE_BYTES: usize = 1 << 19;
const MAX_TABLE_BYTES: usize = 1 << 22;
const MAX_KEYS: usize = 1 << 12;

/// Turns snapshots into messages, each of which builds on all those before it. Ticks may be left out.
#[derive(Debug)]
pub struct SnapshotEncoder {
    ticks: TickEncoder,
    record: TickRecord,
    keys_sent: usize,
    zlib: ZlibEncoder<Vec<u8>>,
}

impl SnapshotEncoder {
    /// Starts a stream of snapshots of a world that has `rules`.
    pub fn new(rules: &Rules) -> Self {
        Self {
            ticks: TickEncoder::new(Arc::clone(&rules.content.keys)),
            record: TickRecord::default(),
            keys_sent: 0,
            zlib: ZlibEncoder::new(Vec::new(), Compression::default()),
        }
    }

    /// The next message.
    pub fn encode(&mut self, snapshot: &Snapshot) -> Vec<u8> {
        self.record.snapshot.clone_from(snapshot);
        self.ticks.put_tick(&self.record);
        let new_keys = &self.ticks.encoder.key_table()[self.keys_sent..];
        self.keys_sent += new_keys.len();
        let mut plain = postcard::to_stdvec(&(snapshot.tick, new_keys)).expect("every list has a known length");
        plain.append(&mut self.ticks.delta.changes);
        self.zlib.write_all(&plain).and_then(|()| self.zlib.flush()).expect("writing to memory does not fail");
        std::mem::take(self.zlib.get_mut())
    }
}

/// Reads the messages of a [`SnapshotEncoder`], in order. They may be a stranger's.
#[derive(Debug)]
pub struct SnapshotDecoder {
    format: Format,
    table: Table,
    zlib: Decompress,
    plain: Vec<u8>,
}

impl SnapshotDecoder {
    /// Starts a stream of snapshots of a world that has `rules`.
    pub fn new(rules: Arc<Rules>) -> Self {
        Self {
            format: Format { key_table: Some(Vec::new()), rules },
            table: Table::default(),
            zlib: Decompress::new(true),
            plain: Vec::with_capacity(MAX_MESSAGE_BYTES),
        }
    }

    /// Returns `None` unless the message gives a snapshot that is safe to show. The stream is then of no more use.
    pub fn decode(&mut self, message: &[u8]) -> Option<Snapshot> {
        self.plain.clear();
        self.zlib.decompress_vec(message, &mut self.plain, FlushDecompress::Sync).ok()?;
        let ((tick, new_keys), mut changes): ((u32, Vec<String>), _) = postcard::take_from_bytes(&self.plain).ok()?;
        let keys = self.format.key_table.as_mut()?;
        if keys.len() + new_keys.len() > MAX_KEYS || new_keys.iter().any(|key| key.len() > MAX_KEY_BYTES) {
            return None;
        }
        keys.extend(new_keys);
        self.table.apply(&mut changes, &mut Budget(MAX_TABLE_BYTES)).ok()?;
        (self.table.memory() <= MAX_TABLE_BYTES).then(|| self.format.snapshot(&self.table, tick))?
    }
}
