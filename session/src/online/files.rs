//! Packs and models on their way between machines. A file goes by its hash, so a stranger never names one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The most that a player's model and its textures may take, zipped.
pub const MAX_MODEL_BYTES: usize = 8 << 20;
/// The most that a game's packs may take together, zipped.
pub const MAX_PACKS_BYTES: usize = 64 << 20;

pub(super) const CHUNK_BYTES: usize = 8 << 10;
/// A link has no more chunks than this on their way, so that they never fill its window and hold up datagrams.
pub(super) const CHUNKS_IN_FLIGHT: usize = 12;

/// Names a file by what is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FileRef {
    hash: [u8; 32],
    bytes: u32,
}

impl FileRef {
    /// Its hash in hexadecimal, which is safe as a file's name.
    pub fn name(&self) -> String {
        blake3::Hash::from_bytes(self.hash).to_hex().to_string()
    }

    /// Its length.
    pub fn bytes(&self) -> usize {
        self.bytes as usize
    }
}

/// A file's contents, which are cheap to clone.
#[derive(Clone, Debug)]
pub struct SharedFile {
    reference: FileRef,
    contents: Arc<Vec<u8>>,
}

impl SharedFile {
    /// Hashes `contents`.
    pub fn new(contents: Vec<u8>) -> Self {
        let bytes = contents.len().try_into().unwrap_or(u32::MAX);
        Self { reference: FileRef { hash: blake3::hash(&contents).into(), bytes }, contents: contents.into() }
    }

    /// What other machines know it by.
    pub fn reference(&self) -> FileRef {
        self.reference
    }

    /// What is in it.
    pub fn contents(&self) -> &[u8] {
        &self.contents
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ChunkId {
    file: FileRef,
    index: u16,
}

/// Its bytes are empty if the sender lacks the file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Chunk {
    id: ChunkId,
    pub bytes: Vec<u8>,
}

/// The files that a machine can hand on.
#[derive(Clone, Debug, Default)]
pub(super) struct Shelf(pub Vec<SharedFile>);

impl Shelf {
    pub(super) fn get(&self, file: FileRef) -> Option<&SharedFile> {
        self.0.iter().find(|held| held.reference == file)
    }

    pub(super) fn add(&mut self, file: SharedFile) {
        if self.get(file.reference).is_none() {
            self.0.push(file);
        }
    }

    pub(super) fn chunk(&self, id: ChunkId) -> Chunk {
        let bytes = self.get(id.file).and_then(|file| file.contents.chunks(CHUNK_BYTES).nth(id.index.into()));
        Chunk { id, bytes: bytes.unwrap_or_default().into() }
    }
}

/// A file that is being pulled, a few chunks ahead at a time.
#[derive(Debug)]
pub(super) struct Download {
    pub file: FileRef,
    bytes: Vec<u8>,
    chunks_asked: usize,
    hasher: blake3::Hasher,
}

pub(super) enum Progress {
    Going,
    Done(SharedFile),
    /// The sender lacks the file, or has sent something else.
    Failed,
}

impl Download {
    pub(super) fn new(file: FileRef) -> Self {
        Self { file, bytes: Vec::new(), chunks_asked: 0, hasher: blake3::Hasher::new() }
    }

    fn chunks_had(&self) -> usize {
        self.bytes.len() / CHUNK_BYTES
    }

    pub(super) fn next_request(&mut self) -> Option<ChunkId> {
        let index = self.chunks_asked;
        let is_due = index * CHUNK_BYTES < self.file.bytes().max(1) && index < self.chunks_had() + CHUNKS_IN_FLIGHT;
        self.chunks_asked += usize::from(is_due);
        is_due.then_some(ChunkId { file: self.file, index: index as u16 })
    }

    /// A chunk that is not the next is the answer to an earlier download, and is passed over.
    pub(super) fn receive(&mut self, chunk: &Chunk) -> Progress {
        if chunk.id != (ChunkId { file: self.file, index: self.chunks_had() as u16 }) {
            return Progress::Going;
        }
        if chunk.bytes.len() != CHUNK_BYTES.min(self.file.bytes() - self.bytes.len()) {
            return Progress::Failed;
        }
        self.hasher.update(&chunk.bytes);
        self.bytes.extend(&chunk.bytes);
        if self.bytes.len() < self.file.bytes() {
            Progress::Going
        } else if self.hasher.finalize() == self.file.hash {
            Progress::Done(SharedFile { reference: self.file, contents: std::mem::take(&mut self.bytes).into() })
        } else {
            Progress::Failed
        }
    }
}
