//! The authority of an online game. It never waits: on each frame it takes the inputs that have come, and sends the log.

mod admission;
mod flow;
mod mailbox;
mod peer;
mod seating;
mod stage;
mod transfers;
mod watcher;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use cinderlock_game::{MAX_SEATS, Rules, TICKS_PER_SECOND, World};
use peer::{Outbox, Peer};
use stage::Stage;

use super::budget::Budget;
use super::files::{SharedFile, Shelf};
use super::link::{Channel, Key, LinkId};
use super::protocol::entry::Inputs;
use super::protocol::messages::{Couch, Farewell, MatchStart, Order, Refusal, ToGuest, ToHost};
use super::protocol::room::{MAX_MACHINES, MAX_ROUTE_BYTES, MemberId, Outcome, Player, Room, Seating, Secret, SetUp};
use super::protocol::{Malformed, SILENCE, ensure, in_ticks, take};
use super::tick_log::TickLog;
use super::transcript::Transcript;
use crate::roster::Emote;
use crate::source::MatchSource;

/// Datagrams go out on every second frame, and the server sleeps in between.
const FRAMES_PER_UPDATE: u32 = 2;
/// Seats and settings are sent no more often than this, however fast they change.
const FRAMES_PER_NEWS: u32 = 10;
/// After a longer stall, such as a suspend, the lost time is not played.
const MAX_CATCH_UP_FRAMES: u32 = TICKS_PER_SECOND;
const IDLE_UPDATE: Duration = Duration::from_millis(250);
const EMOTE_FRAMES: u32 = 2 * TICKS_PER_SECOND;

/// How a game is opened.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ServerConfig {
    /// The rules of its matches.
    pub rules: Rules,
    /// The rest of their set-up.
    pub set_up: SetUp,
    /// The files that `set_up` names, or those of them that are at hand.
    pub files: Vec<SharedFile>,
    /// The ways in.
    pub secret: Secret,
    /// The seed of the first match. Each later one gets the next.
    pub seed: u64,
    /// Whether anyone on the LAN may join.
    pub is_listed: bool,
    /// What takes the place of a hosting player.
    pub dedicated: Option<Dedicated>,
}

impl ServerConfig {
    /// A game that a player hosts, and that only the code or an invite leads to.
    pub fn new(rules: Rules, set_up: SetUp, secret: Secret, seed: u64) -> Self {
        Self { rules, set_up, files: Vec::new(), secret, seed, is_listed: false, dedicated: None }
    }
}

/// How a server with no player of its own runs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dedicated {
    /// A match begins as soon as this many people are seated. Without it, they say when they are ready.
    pub players: Option<usize>,
    /// The server finishes after this many matches.
    pub matches: Option<u32>,
    /// How many machines with no seat it lets in.
    pub spectators: usize,
    /// Whether it lets in those who have no pass.
    pub is_open: bool,
}

impl Default for Dedicated {
    fn default() -> Self {
        Self { players: None, matches: None, spectators: MAX_MACHINES - MAX_SEATS, is_open: false }
    }
}

/// What a server asks of its transport.
#[derive(Debug)]
pub enum Action {
    /// Sends a message. A link that is far behind with them should be closed.
    Send(LinkId, Channel, Vec<u8>),
    /// Closes a link, once the messages on its control channel have been delivered.
    Close(LinkId),
}

/// What an operator is told.
#[derive(Debug)]
#[non_exhaustive]
pub enum ServerEvent {
    /// A line for the log.
    Note(String),
    /// A match is over. It has a transcript unless it was too long to keep.
    MatchEnded(Outcome, Option<Box<Transcript>>),
}

/// What a transport needs, to lead newcomers to a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Listing {
    /// The ways in.
    pub secret: Secret,
    /// Whether the LAN is to be told the rest.
    pub is_listed: bool,
    /// The name of the first player at the hosting machine. It is empty for a dedicated server.
    pub host_name: String,
    /// What the rule set is called.
    pub rules_name: String,
    /// How many people are seated.
    pub people: usize,
}

/// What a guest knows of a game, from which it can host it.
pub(super) struct Inheritance {
    pub heir: MemberId,
    pub room: Room,
    pub seating: Seating,
    pub visit: u32,
    pub frame: u32,
    pub world: World,
    pub inputs: Inputs,
    pub start: Option<MatchStart>,
    pub outcome: Option<Outcome>,
    pub forked_at: u32,
    pub log: TickLog,
    pub shelf: Shelf,
}

/// Runs an online game. Its transport tells it what happens on each link, calls [`update`](Self::update) when that is
/// due, and carries out its [actions](Self::poll_action).
pub struct Server {
    room: Room,
    /// The room and the seating as the guests were last told them.
    announced: (Room, Seating),
    /// The rules of the next match.
    rules: Rules,
    seed: u64,
    /// The seed that the lobby drew its rivals by, so that a rematch is against the same.
    rivals_seed: u64,
    dedicated: Option<Dedicated>,
    matches_played: u32,
    stage: Stage,
    /// Each member's couch. It stays while the member is away.
    couches: Vec<(MemberId, Couch)>,
    /// Links that have not said who they are.
    callers: BTreeMap<LinkId, admission::Caller>,
    peers: Vec<Peer>,
    /// Until this frame, the members whom a new host has inherited count as still here.
    awaited_until: u32,
    shelf: Shelf,
    bulk_budget: Budget,
    frame: u32,
    /// The time of frame 0, in frames.
    origin: Option<f64>,
    outbox: Outbox,
    events: VecDeque<ServerEvent>,
    is_finished: bool,
}

impl Server {
    /// Opens an empty lobby.
    pub fn new(config: ServerConfig) -> Self {
        let ServerConfig { rules, set_up, files, secret, seed, is_listed, dedicated } = config;
        let room = Room { set_up, secret, is_listed, ..Room::default() };
        Self {
            seed,
            rivals_seed: seed,
            dedicated,
            ..Self::with_stage(Stage::empty_lobby(&rules, 0), rules, room, Shelf(files))
        }
    }

    /// Goes on with a game whose host has gone.
    pub(super) fn inherit(mut inheritance: Inheritance) -> Self {
        let mut room = std::mem::take(&mut inheritance.room);
        let shelf = std::mem::take(&mut inheritance.shelf);
        let mut couches: Vec<(MemberId, Couch)> =
            room.members.iter().map(|member| (member.id, Couch::default())).collect();
        for (seat, owner) in &inheritance.seating.seats {
            let Some(owner) = owner else { continue };
            let Some((_, couch)) = couches.iter_mut().find(|(id, _)| *id == owner.member) else { continue };
            let (character, model) = (owner.character.clone(), owner.model);
            couch.players.push(Player { slot: owner.slot, seat: seat.clone(), character, model });
        }
        let old_host = room.host.replace(inheritance.heir);
        room.members.iter_mut().filter(|member| Some(member.id) == old_host).for_each(|host| host.is_present = false);

        let (frame, rules) = (inheritance.frame, Rules::clone(inheritance.world.rules()));
        let seed = inheritance.world.hash();
        let awaited_until = frame + in_ticks(SILENCE) as u32;
        let stage = Stage::inherit(inheritance);
        let rivals_seed = stage.start.as_ref().map_or(seed, |start| start.seed);
        Self { frame, seed, rivals_seed, couches, awaited_until, ..Self::with_stage(stage, rules, room, shelf) }
    }

    fn with_stage(stage: Stage, rules: Rules, room: Room, shelf: Shelf) -> Self {
        Self {
            room,
            announced: Default::default(),
            rules,
            seed: 0,
            rivals_seed: 0,
            dedicated: None,
            matches_played: 0,
            stage,
            couches: Vec::new(),
            callers: BTreeMap::new(),
            peers: Vec::new(),
            awaited_until: 0,
            shelf,
            bulk_budget: transfers::BULK_BUDGET,
            frame: 0,
            origin: None,
            outbox: Outbox::default(),
            events: VecDeque::new(),
            is_finished: false,
        }
    }

    /// A machine has connected. A local link is from the hosting player's own guest, which may give orders.
    pub fn open(&mut self, now: Duration, link: LinkId, key: Key, is_local: bool) {
        self.answer(now, link, key, is_local);
    }

    /// A message has come, which may be anything.
    pub fn receive(&mut self, now: Duration, link: LinkId, channel: Channel, message: &[u8]) {
        if self.callers.contains_key(&link) {
            return self.admit(now, link, channel, message);
        }
        let clock = self.clock(now);
        let Some(index) = self.peers.iter().position(|peer| peer.link == link) else { return };
        let peer = &mut self.peers[index];
        peer.last_heard = now;
        let result = match channel {
            Channel::Datagram => peer.receive_datagram(now, clock, &self.stage, message),
            Channel::Control | Channel::Bulk => self.handle(now, index, message),
        };
        if result.is_err() {
            self.dismiss(link, Some(Refusal::Misbehaved));
        }
    }

    fn handle(&mut self, now: Duration, index: usize, mut message: &[u8]) -> Result<(), Malformed> {
        let message = take(&mut message)?;
        let peer = &mut self.peers[index];
        let (link, id) = (peer.link, peer.member);
        let is_paced = matches!(message, ToHost::Chunk(_) | ToHost::WantChunk(_) | ToHost::WantHistory(_));
        ensure(peer.is_local || if is_paced { peer.bulk_budget.take(now) } else { peer.message_budget.take(now) })?;
        match message {
            ToHost::Hello(..) => return Err(Malformed),
            ToHost::Couch(couch) => peer.propose(couch)?,
            ToHost::Route(route) => {
                ensure(route.len() <= MAX_ROUTE_BYTES)?;
                peer.next_route = Some(route);
            }
            ToHost::Emote { slot, emote } => self.emote(id, slot, emote),
            ToHost::Mend => peer.needs_scene = true,
            ToHost::Leave if peer.is_local => self.finish(&Farewell::HandOver),
            ToHost::Leave => self.dismiss(link, None),
            ToHost::WantChunk(chunk) => peer.transfers.ask(transfers::Request::Chunk(chunk))?,
            ToHost::WantHistory(after) => peer.transfers.ask(transfers::Request::History(after))?,
            ToHost::Chunk(chunk) => peer.transfers.receive(&chunk, &mut self.shelf),
            ToHost::Order(order) => {
                ensure(peer.is_local)?;
                self.obey(order)?;
            }
        }
        Ok(())
    }

    fn obey(&mut self, order: Order) -> Result<(), Malformed> {
        match order {
            Order::SetUp(mut set_up, rules) => {
                set_up.tame()?;
                self.rules = Rules::restore(&rules).map_err(|_| Malformed)?;
                self.room.set_up = set_up;
                self.stage.starts_at = None;
            }
            Order::Start => self.start_match(),
            Order::Lobby => self.open_lobby(),
            Order::Lock(is_locked) => self.room.is_locked = is_locked,
            Order::List(is_listed) => self.room.is_listed = is_listed,
            Order::Remove(member) => self.remove(member),
            Order::GiveWay(address) => self.finish(&Farewell::Moved(address)),
        }
        Ok(())
    }

    /// A seat says one thing at a time.
    fn emote(&mut self, member: MemberId, slot: u8, emote: Emote) {
        let Some(seat) = self.stage.seat_of(member, slot) else { return };
        if self.stage.host.roster()[seat].emote.is_none() {
            self.stage.host.seat_mut(seat).emote = Some(emote);
            self.stage.emotes_end[seat] = self.frame + EMOTE_FRAMES;
        }
    }

    /// A link has ended.
    pub fn close(&mut self, link: LinkId) {
        if self.peers.iter().any(|peer| peer.link == link && peer.is_local) {
            self.finish(&Farewell::HandOver);
        }
        self.dismiss(link, None);
    }

    /// Says whether a link goes through a relay now.
    pub fn set_relayed(&mut self, link: LinkId, is_relayed: bool) {
        for peer in self.peers.iter_mut().filter(|peer| peer.link == link) {
            peer.status.is_relayed = is_relayed;
        }
    }

    /// The time in frames.
    fn clock(&mut self, now: Duration) -> f64 {
        in_ticks(now) - *self.origin.get_or_insert(in_ticks(now) - f64::from(self.frame))
    }

    /// Runs the frames that are due, and returns when to call it next.
    pub fn update(&mut self, now: Duration) -> Duration {
        self.drop_the_silent(now);
        if self.is_finished || self.is_idle() {
            self.origin = None;
            return now + IDLE_UPDATE;
        }
        if self.clock(now) > f64::from(self.frame + MAX_CATCH_UP_FRAMES) {
            self.origin = None;
        }
        let (first, due) = (self.frame, self.clock(now) as u32);
        while self.frame < due && !self.is_finished {
            if self.frame.is_multiple_of(FRAMES_PER_NEWS) {
                self.follow_couches(now);
                self.follow_flow();
                self.announce();
            }
            self.run_frame(now);
        }
        if self.frame > first {
            for peer in &mut self.peers {
                peer.send_world(now, &self.stage, &mut self.outbox);
            }
            self.run_transfers(now);
        }
        let frames_to_wait = f64::from(self.frame + FRAMES_PER_UPDATE) - self.clock(now);
        now + Duration::from_secs_f64(frames_to_wait.max(0.0) / f64::from(TICKS_PER_SECOND))
    }

    fn announce(&mut self) {
        self.drop_unused_files();
        self.room.files = self.shelf.0.iter().map(SharedFile::reference).collect();
        let seating = self.stage.seating();
        if self.announced.0 != self.room {
            self.announced.0.clone_from(&self.room);
            self.outbox.broadcast(&self.peers, &ToGuest::Room(self.room.clone()));
        }
        if self.announced.1 != seating {
            self.announced.1.clone_from(&seating);
            // One that is owed a scene gets the seats with it.
            self.outbox.broadcast(self.peers.iter().filter(|peer| !peer.needs_scene), &ToGuest::Seating(seating));
        }
        if self.frame.is_multiple_of(TICKS_PER_SECOND) {
            let links = self.peers.iter().map(|peer| (peer.member, peer.status)).collect();
            self.outbox.broadcast(&self.peers, &ToGuest::Links(links));
        }
    }

    /// Finishes at once. A match that is being played passes to a guest.
    pub fn stop(&mut self) {
        self.finish(if self.stage.is_being_played() { &Farewell::HandOver } else { &Farewell::Stopped });
    }

    fn finish(&mut self, farewell: &Farewell) {
        for peer in &mut self.peers {
            peer.send_last_ticks(&self.stage, &mut self.outbox);
        }
        self.outbox.broadcast(&self.peers, &ToGuest::Farewell(farewell.clone()));
        let links = self.peers.drain(..).map(|peer| peer.link).chain(std::mem::take(&mut self.callers).into_keys());
        self.outbox.0.extend(links.map(Action::Close));
        self.is_finished = true;
    }

    /// Whether it has said its last. Carry out the actions that are left, and drop it.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// The next thing for the transport to do.
    pub fn poll_action(&mut self) -> Option<Action> {
        self.outbox.0.pop_front()
    }

    /// The next thing for an operator to know. Only a dedicated server has any.
    pub fn poll_event(&mut self) -> Option<ServerEvent> {
        self.events.pop_front()
    }

    fn note(&mut self, line: String) {
        self.report(ServerEvent::Note(line));
    }

    fn report(&mut self, event: ServerEvent) {
        if self.dedicated.is_some() {
            self.events.push_back(event);
        }
    }

    /// What to tell those who are looking for the game.
    pub fn listing(&self) -> Listing {
        let host = self.couches.iter().find(|(id, _)| Some(*id) == self.room.host);
        let first_player = host.and_then(|(_, couch)| couch.players.first());
        Listing {
            secret: self.room.secret.clone(),
            is_listed: self.room.is_listed && !self.room.is_locked,
            host_name: first_player.map(|player| player.seat.name.clone()).unwrap_or_default(),
            rules_name: self.room.set_up.rules_name.clone(),
            people: self.stage.people().count(),
        }
    }
}
