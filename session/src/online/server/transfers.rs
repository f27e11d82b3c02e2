//! Files and old parts of the log, which share one budget so that they never crowd out the match.

use std::collections::VecDeque;
use std::time::Duration;

use super::Server;
use crate::online::budget::Budget;
use crate::online::files::{CHUNK_BYTES, CHUNKS_IN_FLIGHT, Chunk, ChunkId, Download, FileRef, Progress, Shelf};
use crate::online::protocol::messages::ToGuest;
use crate::online::protocol::room::MemberId;
use crate::online::protocol::{Malformed, ensure};

const BYTES_PER_SECOND_IN_PLAY: f64 = 128e3;
const BYTES_PER_SECOND_AT_REST: f64 = 4e6;
pub(super) const BULK_BUDGET: Budget = Budget::new(BYTES_PER_SECOND_AT_REST, (CHUNKS_IN_FLIGHT * CHUNK_BYTES) as f64);
const MAX_REQUESTS: usize = 4 * CHUNKS_IN_FLIGHT;
/// A guest whose files have been wrong this often is asked for no more.
const MAX_FAILURES: usize = 8;

pub(super) enum Request {
    Chunk(ChunkId),
    History(u32),
}

/// What is on its way to and from one guest.
#[derive(Default)]
pub(super) struct Transfers {
    requests: VecDeque<Request>,
    download: Option<Download>,
    failed: Vec<FileRef>,
    last_served: Duration,
}

impl Transfers {
    pub(super) fn ask(&mut self, request: Request) -> Result<(), Malformed> {
        self.requests.push_back(request);
        ensure(self.requests.len() <= MAX_REQUESTS)
    }

    pub(super) fn receive(&mut self, chunk: &Chunk, shelf: &mut Shelf) {
        let Some(download) = &mut self.download else { return };
        match download.receive(chunk) {
            Progress::Going => return,
            Progress::Done(file) => shelf.add(file),
            Progress::Failed => self.failed.push(download.file),
        }
        self.download = None;
    }
}

impl Server {
    /// The files that the game uses, each with the machine that it comes from.
    fn files_in_use(&self) -> impl Iterator<Item = (FileRef, Option<MemberId>)> {
        let models = self.stage.people().filter_map(|(_, owner)| Some((owner.model?, Some(owner.member))));
        self.room.set_up.packs.iter().map(|&pack| (pack, self.room.host)).chain(models)
    }

    pub(super) fn drop_unused_files(&mut self) {
        let in_use: Vec<FileRef> = self.files_in_use().map(|(file, _)| file).collect();
        self.shelf.0.retain(|file| in_use.contains(&file.reference()));
    }

    pub(super) fn run_transfers(&mut self, now: Duration) {
        let in_use: Vec<_> = self.files_in_use().collect();
        let is_used = |file: FileRef| in_use.iter().any(|&(used, _)| used == file);
        for peer in &mut self.peers {
            let transfers = &mut peer.transfers;
            transfers.download.take_if(|download| !is_used(download.file));
            let mut own = in_use.iter().filter(|(_, source)| *source == Some(peer.member)).map(|&(file, _)| file);
            let lacking = own.find(|&file| self.shelf.get(file).is_none() && !transfers.failed.contains(&file));
            if transfers.download.is_none() && transfers.failed.len() < MAX_FAILURES {
                transfers.download = lacking.map(Download::new);
            }
        }

        let is_in_play = self.stage.is_being_played();
        self.bulk_budget.per_second = if is_in_play { BYTES_PER_SECOND_IN_PLAY } else { BYTES_PER_SECOND_AT_REST };
        let mut turns: Vec<usize> = (0..self.peers.len()).collect();
        turns.sort_by_key(|&index| self.peers[index].transfers.last_served);
        while !turns.is_empty() {
            turns.retain(|&index| self.serve(now, index));
        }
    }

    /// Sends a peer one chunk, or asks it for one. Returns false if there is nothing to do, or no budget.
    fn serve(&mut self, now: Duration, index: usize) -> bool {
        let peer = &mut self.peers[index];
        if !peer.is_local && self.bulk_budget.left(now) <= 0.0 {
            return false;
        }
        let message = match peer.transfers.requests.pop_front() {
            Some(Request::Chunk(id)) => ToGuest::Chunk(self.shelf.chunk(id)),
            Some(Request::History(after)) => {
                let entries = if peer.is_on(&self.stage) { self.stage.log.after(after, CHUNK_BYTES) } else { &[] };
                ToGuest::History { epoch: peer.epoch, after, entries: entries.into() }
            }
            None => match peer.transfers.download.as_mut().and_then(Download::next_request) {
                Some(id) => ToGuest::WantChunk(id),
                None => return false,
            },
        };
        if !peer.is_local {
            self.bulk_budget.spend(CHUNK_BYTES as f64);
        }
        peer.transfers.last_served = now;
        self.outbox.send(peer.link, &message);
        true
    }
}
