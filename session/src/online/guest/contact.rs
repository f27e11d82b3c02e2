//! Finding the host, keeping hold of it, and finding its heir.
//!
//! A machine cannot tell a dead host from its own dead link, so it does the same for both: it calls the host and all
//! who are before it in line, and takes over if none has answered by its turn. One that has taken over goes on calling
//! them, and gives way to any that answers. So the pieces of a game that was split join up again.

use std::time::Duration;

use super::Ending;
use crate::online::link::{Address, Arrival, Channel, LinkEvent, LinkId};
use crate::online::network::Network;
use crate::online::protocol::messages::{Farewell, Hello, Order, Refusal, ToGuest, ToHost, Version};
use crate::online::protocol::room::{Member, MemberId, Pass, Room};
use crate::online::protocol::{SILENCE, encode, take};
use crate::online::server::Server;

const TIME_TO_JOIN: Duration = Duration::from_millis(4000);
/// A search begins a little before the heir takes over, so that calls are on their way by then.
const TIME_TO_SEARCH: Duration = Duration::from_millis(1500);
/// Each machine in line waits this much longer than the one before.
const TURN: Duration = Duration::from_millis(1500);
/// For a spectator that cannot take over.
const TIME_TO_GIVE_UP: Duration = Duration::from_secs(20);
const TIME_TO_PROBE: Duration = Duration::from_secs(600);
/// A call backs off, so a fresh one finds a link that has come back sooner.
const REDIAL: Duration = Duration::from_millis(500);
const CALL: Duration = Duration::from_secs(4);
const MAX_CANDIDATES: usize = 8;

/// What a machine shows, and asks for, as it joins.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Credentials {
    /// An open server needs none.
    pub pass: Option<Pass>,
    /// Random bytes that outlast the process. They get the machine its seats back after a restart.
    pub token: [u8; 16],
    /// Asks to watch snapshots within so many kilobits a second, in place of simulating. Such a guest takes no seat.
    pub snapshot_kbit: Option<u16>,
}

impl Credentials {
    /// Those of a guest that simulates.
    pub fn new(pass: Option<Pass>, token: [u8; 16]) -> Self {
        Self { pass, token, snapshot_kbit: None }
    }
}

pub(super) enum News {
    /// A host has let this machine in, with this time there and back.
    Welcomed(MemberId, Duration),
    Message(Duration, Channel, Vec<u8>),
    TakeOver,
    Ended(Ending),
}

/// What happens when a search has found nobody in time.
#[derive(Clone, Copy, PartialEq)]
enum Fallback {
    NoAnswer,
    TakeOver,
    Lost,
    KeepHosting,
}

struct Search {
    candidates: Vec<Address>,
    next_dial: Duration,
    deadline: Duration,
    fallback: Fallback,
}

struct Call {
    link: LinkId,
    address: Address,
    began: Duration,
    greeted: Option<Duration>,
}

pub(super) struct Contact {
    pub network: Box<dyn Network>,
    pub credentials: Credentials,
    link: Option<LinkId>,
    host: Address,
    pub last_heard: Duration,
    calls: Vec<Call>,
    search: Option<Search>,
    /// The link to a server of this machine's own.
    local_link: Option<LinkId>,
}

impl Contact {
    pub(super) fn new(network: Box<dyn Network>, credentials: Credentials) -> Self {
        let (last_heard, host) = (network.now(), Address::default());
        Self { network, credentials, link: None, host, last_heard, calls: Vec::new(), search: None, local_link: None }
    }

    pub(super) fn join(&mut self, host: Address) {
        self.begin_search(vec![host], self.network.now() + TIME_TO_JOIN, Fallback::NoAnswer);
    }

    /// Starts `server`. A search that was going on becomes a probe.
    pub(super) fn host(&mut self, server: Server) {
        self.drop_link();
        let (link, began) = (self.network.host(server), self.network.now());
        self.local_link = Some(link);
        self.calls.push(Call { link, address: self.network.address(), began, greeted: None });
        if let Some(search) = &mut self.search {
            (search.deadline, search.fallback) = (began + TIME_TO_PROBE, Fallback::KeepHosting);
        }
    }

    pub(super) fn is_hosting(&self) -> bool {
        self.link.is_some() && self.link == self.local_link
    }

    pub(super) fn host_address(&self) -> Address {
        if self.is_hosting() { self.network.address() } else { self.host.clone() }
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.fallback != Fallback::KeepHosting)
    }

    pub(super) fn send(&mut self, message: &ToHost) {
        self.send_bytes(
            if matches!(message, ToHost::Chunk(_)) { Channel::Bulk } else { Channel::Control },
            encode(message),
        );
    }

    pub(super) fn send_bytes(&mut self, channel: Channel, bytes: Vec<u8>) {
        if let Some(link) = self.link {
            self.network.send(link, channel, bytes);
        }
    }

    pub(super) fn hang_up(&mut self) {
        self.send(&ToHost::Leave);
        self.drop_link();
        self.end_search();
    }

    fn drop_link(&mut self) {
        if let Some(link) = self.link.take() {
            self.network.close(link);
        }
    }

    fn begin_search(&mut self, mut candidates: Vec<Address>, deadline: Duration, fallback: Fallback) {
        candidates.truncate(MAX_CANDIDATES);
        self.search = Some(Search { candidates, next_dial: Duration::ZERO, deadline, fallback });
    }

    fn end_search(&mut self) {
        self.search = None;
        for call in self.calls.drain(..) {
            self.network.close(call.link);
        }
    }

    /// Calls `first` and the machines before this one in line, and waits for its turn from `since`.
    ///
    /// One that is away is not waited for. It is called all the same, since it may have taken over by itself.
    fn search_from(&mut self, since: Duration, first: Option<Address>, room: &Room, you: MemberId) {
        let line = room.members.iter().take_while(|member| member.id != you);
        let (seniors, away): (Vec<&Member>, Vec<_>) =
            line.filter(|member| member.can_host && Some(member.id) != room.host).partition(|member| member.is_present);
        let (deadline, fallback) = match self.credentials.snapshot_kbit {
            Some(_) => (since + TIME_TO_GIVE_UP, Fallback::Lost),
            None => (since + TURN * seniors.len() as u32, Fallback::TakeOver),
        };
        let others = seniors.into_iter().chain(away).map(|member| member.address.clone());
        self.begin_search(first.into_iter().chain(others).collect(), deadline, fallback);
    }

    /// The host has said that it is going.
    pub(super) fn follow(&mut self, farewell: Farewell, room: &Room, you: MemberId) -> Option<Ending> {
        let now = self.network.now();
        self.drop_link();
        match farewell {
            Farewell::Stopped => return Some(Ending::Stopped),
            Farewell::HandOver => self.search_from(now, None, room, you),
            Farewell::Moved(address) => self.search_from(now + CALL, Some(address), room, you),
        }
        None
    }

    pub(super) fn poll(&mut self, room: &Room, you: MemberId) -> Option<News> {
        while let Some(Arrival { at, link, event }) = self.network.poll() {
            let news = match event {
                LinkEvent::Received(channel, message) if Some(link) == self.link => {
                    self.last_heard = self.network.now();
                    if self.is_searching() {
                        self.end_search();
                    }
                    Some(News::Message(at, channel, message))
                }
                LinkEvent::Closed if Some(link) == self.link => {
                    self.link = None;
                    None
                }
                event => self.hear_call(link, &event, room),
            };
            if news.is_some() {
                return news;
            }
        }
        self.keep_searching(room, you)
    }

    fn hear_call(&mut self, link: LinkId, event: &LinkEvent, room: &Room) -> Option<News> {
        let index = self.calls.iter().position(|call| call.link == link)?;
        let (now, key) = (self.network.now(), self.calls[index].address.key);
        match event {
            // A second hello would make the host drop the first.
            LinkEvent::Opened if self.calls.iter().any(|call| call.address.key == key && call.greeted.is_some()) => {}
            LinkEvent::Opened => {
                let present = room.members.iter().filter(|member| member.is_present).count();
                let Credentials { pass, token, snapshot_kbit } = self.credentials;
                let following = if self.is_hosting() { present as u8 } else { 0 };
                let hello = Hello { pass, token, route: self.network.address().route, following, snapshot_kbit };
                self.network.send(link, Channel::Control, encode(&ToHost::Hello(Version::OURS, hello)));
                self.calls[index].greeted = Some(now);
                return None;
            }
            LinkEvent::Received(Channel::Control, message) => match take(&mut &message[..]) {
                Ok(ToGuest::Welcome(you)) => return Some(self.settle(index, you)),
                Ok(ToGuest::Refused(refusal)) if self.is_searching() || refusal == Refusal::Removed => {
                    return Some(News::Ended(Ending::Refused(refusal)));
                }
                _ => {}
            },
            LinkEvent::Received(..) => return None,
            LinkEvent::Closed => {}
        }
        self.network.close(self.calls.remove(index).link);
        None
    }

    /// Takes the host that has answered a call.
    fn settle(&mut self, index: usize, you: MemberId) -> News {
        let Call { link, address, began, greeted } = self.calls.remove(index);
        if Some(link) != self.local_link {
            if self.is_hosting() {
                self.send(&ToHost::Order(Order::GiveWay(address.clone())));
            }
            self.end_search();
        }
        self.drop_link();
        (self.link, self.host, self.last_heard) = (Some(link), address, self.network.now());
        News::Welcomed(you, self.last_heard - greeted.unwrap_or(began))
    }

    fn keep_searching(&mut self, room: &Room, you: MemberId) -> Option<News> {
        let now = self.network.now();
        let is_lost = self.link.is_none() || !self.is_hosting() && now > self.last_heard + TIME_TO_SEARCH;
        if is_lost && self.search.is_none() && self.calls.is_empty() {
            // With nobody else to keep waiting, a hiccup is given longer to pass.
            let is_alone =
                !room.members.iter().any(|other| other.is_present && other.id != you && Some(other.id) != room.host);
            let since = self.last_heard + if is_alone { 2 * SILENCE } else { SILENCE };
            self.search_from(since, Some(self.host.clone()), room, you);
        }
        for call in self.calls.extract_if(.., |call| now > call.began + CALL && Some(call.link) != self.local_link) {
            self.network.close(call.link);
        }

        let search = self.search.as_mut()?;
        if now >= search.deadline {
            match search.fallback {
                Fallback::NoAnswer => return Some(News::Ended(Ending::NoAnswer)),
                Fallback::Lost => return Some(News::Ended(Ending::Lost)),
                // A host that has been greeted is about to answer.
                Fallback::TakeOver if self.calls.iter().any(|call| call.greeted.is_some_and(|at| now < at + TURN)) => {}
                Fallback::TakeOver => return Some(News::TakeOver),
                Fallback::KeepHosting => self.end_search(),
            }
        } else if now >= search.next_dial {
            search.next_dial = now + REDIAL;
            let has_come = |address: &Address| {
                let is_it = |member: &Member| member.address.key == address.key;
                search.fallback == Fallback::KeepHosting
                    && room.host == Some(you)
                    && room.members.iter().skip_while(|member| member.id != you).any(is_it)
            };
            let candidates: Vec<Address> =
                search.candidates.iter().filter(|address| !has_come(address)).cloned().collect();
            for address in &candidates {
                let link = self.network.dial(address);
                self.calls.push(Call { link, address: address.clone(), began: now, greeted: None });
            }
            search.candidates = candidates;
        }
        None
    }
}
