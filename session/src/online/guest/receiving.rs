//! What a guest does with each message from its host. Any of them may be hostile.

use std::sync::Arc;
use std::time::Duration;

use cinderlock_game::Rules;

use super::replica::Replica;
use super::stats::Meter;
use super::{Ending, Guest, Notice};
use crate::online::files::{Chunk, Progress};
use crate::online::link::Channel;
use crate::online::protocol::datagrams::{DownHeader, MAX_FRAME};
use crate::online::protocol::messages::{Scene, ToGuest, ToHost};
use crate::online::protocol::room::{MAX_MEMBERS, Room, Seating};
use crate::online::protocol::{Malformed, ensure, take};

/// Each new measure of the ping counts for this much.
const PING_WEIGHT: f64 = 0.05;
/// A longer echo is a stall at one end, and not the link.
const MAX_PING_MS: u16 = 3000;

impl Guest {
    pub(super) fn receive(&mut self, at: Duration, channel: Channel, mut message: &[u8]) -> Result<(), Malformed> {
        if channel == Channel::Datagram {
            return self.receive_datagram(at, message);
        }
        let message = take(&mut message)?;
        let is_costly = matches!(message, ToGuest::Rules(_) | ToGuest::Scene(_));
        ensure(!is_costly || self.world_budget.take(at))?;
        match message {
            ToGuest::Refused(refusal) => self.end(Ending::Refused(refusal)),
            ToGuest::Welcome(_) => return Err(Malformed),
            ToGuest::Room(room) => self.receive_room(room)?,
            ToGuest::Rules(saved) => self.rules = Some(Arc::new(Rules::restore(&saved).map_err(|_| Malformed)?)),
            ToGuest::Scene(scene) => self.receive_scene(*scene)?,
            ToGuest::Seating(seating) => self.receive_seating(seating)?,
            ToGuest::Links(links) => {
                ensure(links.len() <= MAX_MEMBERS)?;
                self.links = links;
            }
            ToGuest::Snapshot(message) => self.showing.feed().ok_or(Malformed)?.receive(&message)?,
            ToGuest::Farewell(farewell) => {
                if let Some(ending) = self.contact.follow(farewell, &self.room, self.you) {
                    self.end(ending);
                }
            }
            ToGuest::WantChunk(id) => self.contact.send(&ToHost::Chunk(self.shelf.chunk(id))),
            ToGuest::Chunk(chunk) => self.receive_chunk(&chunk),
            ToGuest::History { epoch, after, entries } => {
                if self.replica.epoch == Some(epoch) {
                    self.replica.receive_history(after, &entries)?;
                }
            }
        }
        Ok(())
    }

    fn receive_datagram(&mut self, at: Duration, mut datagram: &[u8]) -> Result<(), Malformed> {
        let header: DownHeader = take(&mut datagram)?;
        let echo_ms = header.echo.map(|echo| (at.as_millis() as u16).wrapping_sub(u16::from_le_bytes(echo)));
        if let Some(ms) = echo_ms.filter(|&ms| ms < MAX_PING_MS) {
            self.ping = self.ping.mul_f64(1.0 - PING_WEIGHT) + Duration::from_millis(ms.into()).mul_f64(PING_WEIGHT);
        }
        if self.replica.epoch != Some(header.epoch) {
            return Ok(());
        }
        ensure(header.tick < MAX_FRAME)?;
        self.replica.live.extend(header.tick.checked_sub(header.behind.into()).ok_or(Malformed)?, datagram)?;
        self.meter.late_frames[0] = header.late_frames;
        self.showing.hear(at, self.replica.first_frame + header.tick, self.ping, &header);
        Ok(())
    }

    fn receive_room(&mut self, mut room: Room) -> Result<(), Malformed> {
        room.tame()?;
        if self.has_had_a_scene && room.host != self.room.host {
            self.notices.push_back(Notice::NewHost);
        }
        // An heir may not have heard of this machine yet.
        self.contact.credentials.pass = Some(room.secret.pass);
        self.room = room;
        Ok(())
    }

    fn receive_seating(&mut self, mut seating: Seating) -> Result<(), Malformed> {
        seating.tame()?;
        self.seating = seating;
        self.update_roster();
        Ok(())
    }

    fn receive_scene(&mut self, mut scene: Scene) -> Result<(), Malformed> {
        let seating = std::mem::take(&mut scene.seating);
        let replica = Replica::new(self.rules.clone().ok_or(Malformed)?, scene)?;
        // The end of a match may be among the ticks that have not been run.
        self.confirm_all();
        let mut older = std::mem::replace(&mut self.replica, replica);
        if older.epoch.is_none() {
            // Since the welcome the clock has run by the last host's frames, and this one's may be earlier.
            self.showing.forget_clock();
        }
        let is_new_visit = !std::mem::replace(&mut self.has_had_a_scene, true) || older.visit != self.replica.visit;
        let is_same_world = !is_new_visit && older.is_same_world(&self.replica);
        self.show_scene(older.world().tick(), is_new_visit, is_same_world);
        self.meter.casts_on_their_way.clear();
        if is_same_world {
            self.replica.keep_history_of(older);
        } else {
            self.notices.extend(older.take_transcript(true).map(Notice::Transcript));
        }
        if is_new_visit {
            self.meter = Meter::new(self.contact.network.now(), self.contact.network.traffic());
            self.couch.players.iter_mut().for_each(|player| player.seat.ready = false);
        }
        self.receive_seating(seating)
    }

    fn receive_chunk(&mut self, chunk: &Chunk) {
        let Some(download) = &mut self.download else { return };
        let file = download.file;
        match download.receive(chunk) {
            Progress::Going => return,
            Progress::Done(file) => {
                self.share(file.clone());
                self.notices.push_back(Notice::File(file));
            }
            // It is asked for again only if the server says once more that it has it.
            Progress::Failed => self.room.files.retain(|&held| held != file),
        }
        self.download = None;
    }
}
