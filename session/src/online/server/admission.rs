//! Who is let in, and who is let go.

use std::time::Duration;

use super::peer::Peer;
use super::{Action, Dedicated, Server};
use crate::online::link::{Address, Channel, Key, LinkId};
use crate::online::protocol::messages::{Couch, Farewell, Hello, Refusal, ToGuest, Version};
use crate::online::protocol::room::{MAX_BANNED, MAX_MACHINES, MAX_MEMBERS, MAX_ROUTE_BYTES, Member, MemberId, Pass};
use crate::online::protocol::{Malformed, take};

const MAX_CALLERS: usize = 64;
const TIME_TO_GREET: Duration = Duration::from_secs(5);
/// A bot has minded the seats since long before.
const TIME_TO_DROP: Duration = Duration::from_secs(15);

pub(super) struct Caller {
    key: Key,
    is_local: bool,
    since: Duration,
}

/// The version is read before the rest, which another version may spell otherwise.
fn read_hello(mut message: &[u8]) -> Result<Hello, Refusal> {
    let misbehaved = |_: Malformed| Refusal::Misbehaved;
    let (variant, version): (u32, Version) = take(&mut message).map_err(misbehaved)?;
    if variant == 0 && !version.is_ours() {
        return Err(Refusal::Version(env!("CARGO_PKG_VERSION").into()));
    }
    let hello: Hello = take(&mut message).map_err(misbehaved)?;
    if variant == 0 && hello.route.len() <= MAX_ROUTE_BYTES { Ok(hello) } else { Err(Refusal::Misbehaved) }
}

/// Hashes are compared in constant time.
fn is_same_pass(a: &Pass, b: &Pass) -> bool {
    blake3::hash(a) == blake3::hash(b)
}

fn mark_of(token: &[u8; 16]) -> [u8; 16] {
    std::array::from_fn(|index| blake3::hash(token).as_bytes()[index])
}

impl Server {
    pub(super) fn answer(&mut self, now: Duration, link: LinkId, key: Key, is_local: bool) {
        if self.is_finished {
            return self.outbox.0.push_back(Action::Close(link));
        }
        // The oldest gives way, so that idle connections cannot keep everyone else out.
        if let Some(&oldest) = self.callers.keys().next().filter(|_| self.callers.len() >= MAX_CALLERS) {
            self.dismiss(oldest, None);
        }
        self.callers.insert(link, Caller { key, is_local, since: now });
    }

    /// Answers the first message of a link.
    pub(super) fn admit(&mut self, now: Duration, link: LinkId, channel: Channel, message: &[u8]) {
        let Some(&Caller { key, is_local, .. }) = self.callers.get(&link).filter(|_| channel == Channel::Control)
        else {
            return;
        };
        let (hello, known) = match read_hello(message).and_then(|hello| self.vet(hello, key, is_local)) {
            Ok(admitted) => admitted,
            Err(refusal) => return self.dismiss(link, Some(refusal)),
        };
        let address = Address { key, route: hello.route };
        // The guests have all gone on under an heir, so it was this machine that was cut off.
        let is_alone = self.peers.iter().all(|peer| peer.is_local || !peer.is_live(now));
        if known.is_some() && hello.following > 1 && is_alone && self.dedicated.is_none() {
            return self.finish(&Farewell::Moved(address));
        }

        self.callers.remove(&link);
        if let Some(older) = self.peers.iter().find(|peer| Some(peer.member) == known) {
            self.dismiss(older.link, None);
        }
        let id = known.unwrap_or_else(|| self.new_id());
        let can_host = hello.snapshot_kbit.is_none();
        self.enrol(Member { id, is_present: true, can_host, address, mark: mark_of(&hello.token) });
        if is_local {
            self.room.host = Some(id);
        }
        self.peers.push(Peer::new(now, link, id, is_local, hello.snapshot_kbit));
        self.outbox.send(link, &ToGuest::Welcome(id));
        self.outbox.send(link, &ToGuest::Room(self.room.clone()));
        self.note(format!("machine {} has {}", id.0, if known.is_some() { "returned" } else { "joined" }));
    }

    /// Returns the hello, with the member that the caller was before, if it was one.
    fn vet(&self, hello: Hello, key: Key, is_local: bool) -> Result<(Hello, Option<MemberId>), Refusal> {
        let Self { room, dedicated, .. } = self;
        let same_key = room.members.iter().find(|member| member.address.key == key);
        if is_local || same_key.is_some() {
            return Ok((hello, same_key.map(|member| member.id)));
        }
        let Dedicated { is_open, spectators, .. } = dedicated.clone().unwrap_or_default();
        let has_pass = hello.pass.is_some_and(|pass| {
            is_same_pass(&pass, &room.secret.pass) || room.is_listed && is_same_pass(&pass, &room.secret.lan_pass)
        });
        let mark = mark_of(&hello.token);
        let is_gone = |id: MemberId| !self.is_heard(id) && room.host != Some(id);
        let restarted = room.members.iter().filter(|member| member.mark == mark && is_gone(member.id));
        // Of two windows at one machine, the one that has seats comes first.
        let restarted = restarted.map(|member| member.id).min_by_key(|&id| !self.stage.has_seats(id));
        let seated = self.peers.iter().filter(|peer| self.stage.has_seats(peer.member)).count();
        let free_seats = self.rules.most_seats().saturating_sub(self.stage.people().count());
        let is_full = self.peers.len() >= MAX_MACHINES.min(seated + free_seats + spectators);
        match restarted {
            _ if !has_pass && !is_open => Err(Refusal::Pass),
            _ if room.banned.contains(&mark) => Err(Refusal::Removed),
            None if room.is_locked => Err(Refusal::Locked),
            None if is_full => Err(Refusal::Full),
            _ => Ok((hello, restarted)),
        }
    }

    /// Whether a member has spoken lately, or is on its way to a new host.
    pub(super) fn is_heard(&self, id: MemberId) -> bool {
        match self.peers.iter().find(|peer| peer.member == id) {
            Some(peer) => !peer.is_silent,
            None => self.frame < self.awaited_until && self.room.member(id).is_some_and(|member| member.is_present),
        }
    }

    fn new_id(&self) -> MemberId {
        let highest = self.room.members.iter().map(|member| member.id.0).max();
        MemberId(highest.map_or(1, |highest| highest.wrapping_add(1)))
    }

    /// Whoever returns keeps their place in line, unless it is before the host's.
    fn enrol(&mut self, member: Member) {
        let members = &mut self.room.members;
        let place_of = |id: Option<MemberId>| members.iter().position(|member| Some(member.id) == id);
        match place_of(Some(member.id)) {
            Some(place) if Some(place) >= place_of(self.room.host) => members[place] = member,
            Some(place) => {
                members.remove(place);
                members.push(member);
            }
            None => {
                self.couches.push((member.id, Couch::default()));
                members.push(member);
            }
        }
        if self.room.members.len() > MAX_MEMBERS {
            let absent = self.room.members.iter().filter(|member| !member.is_present);
            if let Some(id) = absent.map(|member| member.id).min_by_key(|&id| self.stage.has_seats(id)) {
                self.forget(id);
            }
        }
    }

    fn forget(&mut self, id: MemberId) {
        self.room.members.retain(|member| member.id != id);
        self.couches.retain(|(member, _)| *member != id);
        self.stage.disown(|owner| owner.member == id);
    }

    /// Puts a machine out for good.
    pub(super) fn remove(&mut self, id: MemberId) {
        let Some(member) = self.room.member(id).filter(|_| self.room.host != Some(id)) else { return };
        self.room.banned.insert(0, member.mark);
        self.room.banned.truncate(MAX_BANNED);
        if let Some(peer) = self.peers.iter().find(|peer| peer.member == id) {
            self.dismiss(peer.link, Some(Refusal::Removed));
        }
        self.forget(id);
    }

    /// Closes a link. Its member is remembered, and in a match keeps its seats.
    pub(super) fn dismiss(&mut self, link: LinkId, refusal: Option<Refusal>) {
        let peer = self.peers.extract_if(.., |peer| peer.link == link).next();
        if peer.is_none() && self.callers.remove(&link).is_none() {
            return;
        }
        if let Some(refusal) = &refusal {
            self.outbox.send(link, &ToGuest::Refused(refusal.clone()));
        }
        self.outbox.0.push_back(Action::Close(link));
        let Some(Peer { member: id, .. }) = peer else { return };
        self.room.members.iter_mut().filter(|member| member.id == id).for_each(|member| member.is_present = false);
        let how = if refusal == Some(Refusal::Misbehaved) { "broken the protocol, and is dropped" } else { "gone" };
        self.note(format!("machine {} has {how}", id.0));
    }

    pub(super) fn drop_the_silent(&mut self, now: Duration) {
        let callers = self.callers.iter().filter(|(_, caller)| now > caller.since + TIME_TO_GREET);
        let peers = self.peers.iter().filter(|peer| !peer.is_local && now > peer.last_heard + TIME_TO_DROP);
        let links: Vec<LinkId> = callers.map(|(&link, _)| link).chain(peers.map(|peer| peer.link)).collect();
        for link in links {
            self.dismiss(link, None);
        }
        for peer in &mut self.peers {
            peer.is_silent = !peer.is_live(now);
        }
        if self.frame >= self.awaited_until {
            for member in &mut self.room.members {
                member.is_present = self.peers.iter().any(|peer| peer.member == member.id);
            }
        }
    }
}
