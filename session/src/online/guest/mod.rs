//! One machine in an online game: its couch, its copy of the match, and what it shows.

mod contact;
mod easing;
mod feed;
mod ledger;
mod own_inputs;
mod pacing;
mod prediction;
mod receiving;
mod replica;
mod showing;
mod stats;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use cinderlock_game::{Rules, TICKS_PER_SECOND, World};
pub use contact::Credentials;
use contact::{Contact, News};
use replica::Replica;
use showing::Showing;
use stats::Meter;
pub use stats::NetStats;

use super::budget::Budget;
use super::files::{Download, FileRef, MAX_PACKS_BYTES, SharedFile, Shelf};
use super::link::Address;
use super::network::Network;
use super::protocol::messages::{Couch, Order, Refusal, ToHost};
use super::protocol::room::{LinkStatus, MemberId, Outcome, Owner, Player, Room, Seating, SetUp};
use super::server::{Inheritance, Server, ServerConfig};
use super::transcript::Transcript;
use crate::roster::Emote;

/// Beyond this, the files that the game no longer uses are dropped.
const SHELF_BYTES: usize = MAX_PACKS_BYTES;
/// Rules and worlds take time to read, and no true host sends more of them than this.
const WORLD_BUDGET: Budget = Budget::new(21.0, 42.0);
/// So that an update ends, however fast messages come.
const MAX_NEWS_PER_UPDATE: usize = 2048;
const ROUTE_CHECK: Duration = Duration::from_secs(1);

/// How a guest stands with its host.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Status {
    /// It has no world yet.
    Joining,
    /// All is well.
    Playing,
    /// The log is so late that the picture waits for it.
    Stalled,
    /// The host has gone quiet, and it is looking for that one or the next.
    Searching,
    /// It is out of the game for good.
    Ended(Ending),
}

/// Why a guest is out of its game.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Ending {
    /// Nobody answered.
    #[error("The game does not answer. It may be over, or out of reach from here.")]
    NoAnswer,
    /// The host said no.
    #[error(transparent)]
    Refused(Refusal),
    /// The server has been stopped.
    #[error("The server has stopped.")]
    Stopped,
    /// A spectator that cannot take over has found no host.
    #[error("The connection to the game is lost.")]
    Lost,
    /// The host has sent what is not in the protocol, or a world that is not the same here.
    #[error("The host sent something that this Cinderlock cannot use. Both machines need the same version.")]
    BadHost,
    /// This machine has left.
    #[error("You have left the game.")]
    Left,
}

/// What a guest has for its owner.
#[derive(Debug)]
#[non_exhaustive]
pub enum Notice {
    /// A file that was asked for has come. What is in it is a stranger's.
    File(SharedFile),
    /// A match is over or has been left, and this is what its recording is made from.
    Transcript(Transcript),
    /// Another machine hosts the game now, which may be this one.
    NewHost,
}

/// A machine in an online game, whether it hosts or not.
///
/// In each frame, call [`update`](Self::update), which also moves the clock, and then
/// [`step`](crate::MatchSource::step) until it returns false.
pub struct Guest {
    contact: Contact,
    ending: Option<Ending>,
    you: MemberId,
    room: Room,
    seating: Seating,
    links: Vec<(MemberId, LinkStatus)>,
    couch: Couch,
    /// The rules of the next scene.
    rules: Option<Arc<Rules>>,
    has_had_a_scene: bool,
    world_budget: Budget,
    replica: Replica,
    showing: Showing,
    ping: Duration,
    meter: Meter,
    shelf: Shelf,
    wanted_files: Vec<FileRef>,
    download: Option<Download>,
    /// The route that the server was last told, and when to look at it again.
    route: (Vec<u8>, Duration),
    notices: VecDeque<Notice>,
}

impl Guest {
    /// Begins to join the game at `host`.
    pub fn join(network: Box<dyn Network>, host: Address, credentials: Credentials) -> Self {
        let mut guest = Self::new(Contact::new(network, credentials));
        guest.contact.join(host);
        guest
    }

    /// Opens a game, and joins it as its host.
    pub fn host(network: Box<dyn Network>, config: ServerConfig, token: [u8; 16]) -> Self {
        let mut guest = Self::new(Contact::new(network, Credentials::new(None, token)));
        guest.shelf = Shelf(config.files.clone());
        guest.contact.host(Server::new(config));
        guest
    }

    fn new(contact: Contact) -> Self {
        let replica = Replica::empty();
        Self {
            contact,
            ending: None,
            you: MemberId::default(),
            room: Room::default(),
            seating: Seating::default(),
            links: Vec::new(),
            couch: Couch::default(),
            rules: None,
            has_had_a_scene: false,
            world_budget: WORLD_BUDGET,
            showing: Showing::new(replica.world()),
            replica,
            ping: Duration::ZERO,
            meter: Meter::default(),
            shelf: Shelf::default(),
            wanted_files: Vec::new(),
            download: None,
            route: Default::default(),
            notices: VecDeque::new(),
        }
    }

    /// Takes what has come from the network, and lets `seconds` pass.
    pub fn update(&mut self, seconds: f64) {
        for _ in 0..MAX_NEWS_PER_UPDATE {
            let Some(news) = self.ending.is_none().then(|| self.contact.poll(&self.room, self.you)).flatten() else {
                break;
            };
            match news {
                News::Welcomed(you, ping) => self.begin_with_host(you, ping),
                News::Message(at, channel, message) => {
                    if self.receive(at, channel, &message).is_err() {
                        self.end(Ending::BadHost);
                    }
                }
                News::TakeOver if self.has_had_a_scene => self.take_over(),
                News::TakeOver => self.end(Ending::NoAnswer),
                News::Ended(ending) => self.end(ending),
            }
        }
        self.move_clock(seconds);
        self.notices.extend(self.replica.take_transcript(false).map(Notice::Transcript));
        self.ask_for_what_is_lacking();
    }

    fn begin_with_host(&mut self, you: MemberId, ping: Duration) {
        (self.you, self.ping, self.download) = (you, ping, None);
        self.replica.epoch = None;
        self.showing.forget_clock();
        self.meter.late_frames = [0, self.meter.late_frames[0].saturating_add(self.meter.late_frames[1])];
        self.contact.send(&ToHost::Couch(self.couch.clone()));
    }

    fn take_over(&mut self) {
        self.confirm_all();
        let Replica { confirmed, visit, first_frame, start, outcome, forked_at, .. } = &self.replica;
        self.contact.host(Server::inherit(Inheritance {
            heir: self.you,
            room: self.room.clone(),
            seating: self.seating.clone(),
            visit: *visit,
            frame: first_frame + confirmed.world.tick(),
            world: confirmed.world.clone(),
            inputs: confirmed.inputs,
            start: start.clone(),
            outcome: outcome.clone(),
            forked_at: forked_at.unwrap_or(u32::MAX).min(confirmed.world.tick()),
            log: self.replica.log_to_inherit(),
            shelf: self.shelf.clone(),
        }));
    }

    fn end(&mut self, ending: Ending) {
        self.contact.hang_up();
        self.ending.get_or_insert(ending);
        self.confirm_all();
        self.notices.extend(self.replica.take_transcript(true).map(Notice::Transcript));
    }

    /// Leaves the game. If this machine hosts it, the next in line takes over.
    pub fn leave(&mut self) {
        self.end(Ending::Left);
    }

    fn ask_for_what_is_lacking(&mut self) {
        let has_use_for_history = !self.takes_snapshots() || self.replica.outcome.is_some();
        if self.replica.epoch.is_some()
            && has_use_for_history
            && let Some(after) = self.replica.history_to_ask_for()
        {
            self.contact.send(&ToHost::WantHistory(after));
        }
        if self.download.is_none() {
            self.download =
                self.wanted_files.iter().find(|file| self.room.files.contains(file)).copied().map(Download::new);
        }
        while let Some(chunk) = self.download.as_mut().and_then(Download::next_request) {
            self.contact.send(&ToHost::WantChunk(chunk));
        }
        let now = self.contact.network.now();
        if now >= self.route.1 && self.replica.epoch.is_some() {
            let route = self.contact.network.address().route;
            if std::mem::replace(&mut self.route, (route.clone(), now + ROUTE_CHECK)).0 != route {
                self.contact.send(&ToHost::Route(route));
            }
        }
    }

    fn takes_snapshots(&self) -> bool {
        self.contact.credentials.snapshot_kbit.is_some()
    }

    /// The next thing that it has for its owner.
    pub fn poll_notice(&mut self) -> Option<Notice> {
        self.notices.pop_front()
    }

    /// How it stands with its host.
    pub fn status(&self) -> Status {
        match &self.ending {
            Some(ending) => Status::Ended(ending.clone()),
            None if !self.has_had_a_scene => Status::Joining,
            None if self.contact.is_searching() || self.replica.epoch.is_none() => Status::Searching,
            None if self.is_stalled() => Status::Stalled,
            None => Status::Playing,
        }
    }

    /// This machine's number in the game.
    pub fn member(&self) -> MemberId {
        self.you
    }

    /// Whether the server runs at this machine, so that its orders are obeyed.
    pub fn is_host(&self) -> bool {
        self.contact.is_hosting()
    }

    /// How others can reach the machine that hosts.
    pub fn host_address(&self) -> Address {
        self.contact.host_address()
    }

    /// The game's machines and settings.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Whose `seat` is, unless it is a bot's.
    pub fn owner(&self, seat: usize) -> Option<&Owner> {
        self.seating.seats.get(seat)?.1.as_ref()
    }

    /// The slot on this machine's couch that plays `seat`.
    pub fn slot_of(&self, seat: usize) -> Option<u8> {
        self.owner(seat).filter(|owner| owner.member == self.you).map(|owner| owner.slot)
    }

    /// How well a machine is connected, if it is.
    pub fn link(&self, member: MemberId) -> Option<LinkStatus> {
        self.links.iter().find(|(id, _)| *id == member).map(|(_, status)| *status)
    }

    /// A number that changes with each new lobby and each new match.
    pub fn visit(&self) -> u32 {
        self.replica.visit
    }

    /// Whether the world is a match, and not the lobby.
    pub fn is_in_match(&self) -> bool {
        self.replica.start.is_some()
    }

    /// The seconds until the match begins, if the lobby is counting down.
    pub fn countdown(&self) -> Option<f64> {
        let frame = self.replica.first_frame + self.replica.live.last();
        Some(f64::from(self.seating.starts_at?.saturating_sub(frame)) / f64::from(TICKS_PER_SECOND))
    }

    /// The world as far as the server has fixed it. For a guest that takes snapshots, it stands still.
    pub fn confirmed_world(&self) -> &World {
        self.replica.world()
    }

    /// How the match ended, once that is confirmed.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.replica.outcome.as_ref()
    }

    /// The figures of the lobby or the match in hand.
    pub fn stats(&self) -> NetStats {
        let network = &self.contact.network;
        let relayed = self.link(self.you).is_some_and(|link| link.is_relayed);
        NetStats {
            ping_ms: self.ping.as_secs_f64() * 1000.0,
            relayed,
            ..self.meter.read(network.now(), network.traffic())
        }
    }

    /// Says who plays at this machine. A player is ready only for the visit in hand.
    pub fn set_couch(&mut self, players: &[Player]) {
        let players = if self.takes_snapshots() { &[] } else { players };
        if self.couch.players != players {
            self.couch =
                Couch { revision: self.couch.revision.wrapping_add(1), visit: self.visit(), players: players.into() };
            self.contact.send(&ToHost::Couch(self.couch.clone()));
            self.update_roster();
        }
    }

    /// Shows one's own input so many ticks later, for fewer corrections.
    pub fn set_input_delay(&mut self, ticks: u32) {
        self.showing.input_delay = ticks;
    }

    /// Says something for the player in `slot`.
    pub fn emote(&mut self, slot: u8, emote: Emote) {
        self.contact.send(&ToHost::Emote { slot, emote });
    }

    /// Keeps `file`, to hand on if the couch or the set-up names it, or if this machine takes over.
    pub fn share(&mut self, file: SharedFile) {
        if self.shelf.0.iter().map(|held| held.contents().len()).sum::<usize>() > SHELF_BYTES {
            let models = self.seating.seats.iter().filter_map(|(_, owner)| owner.as_ref()?.model);
            let own = self.couch.players.iter().filter_map(|player| player.model);
            let in_use: Vec<FileRef> = models.chain(own).chain(self.room.set_up.packs.iter().copied()).collect();
            self.shelf.0.retain(|held| in_use.contains(&held.reference()));
        }
        self.wanted_files.retain(|&wanted| wanted != file.reference());
        self.shelf.add(file);
    }

    /// Fetches these files, in order, in place of any that were asked for before. Each comes as a [`Notice::File`].
    pub fn fetch(&mut self, files: Vec<FileRef>) {
        self.download.take_if(|download| !files.contains(&download.file));
        self.wanted_files = files;
    }

    fn order(&mut self, order: Order) {
        if self.is_host() {
            self.contact.send(&ToHost::Order(order));
        }
    }

    /// As host, sets up the next match. [Share](Self::share) its packs too.
    pub fn set_up(&mut self, rules: &Rules, set_up: SetUp) {
        self.order(Order::SetUp(set_up, rules.save()));
    }

    /// As host, starts a match now.
    pub fn start_match(&mut self) {
        self.order(Order::Start);
    }

    /// As host, takes everyone to the lobby.
    pub fn open_lobby(&mut self) {
        self.order(Order::Lobby);
    }

    /// As host, turns newcomers away or lets them in.
    pub fn set_locked(&mut self, is_locked: bool) {
        self.order(Order::Lock(is_locked));
    }

    /// As host, opens the game to the LAN or closes it.
    pub fn set_listed(&mut self, is_listed: bool) {
        self.order(Order::List(is_listed));
    }

    /// As host, puts a machine out for the rest of the game.
    pub fn remove(&mut self, member: MemberId) {
        self.order(Order::Remove(member));
    }

    /// For tests: spoils the confirmed world, as a fault in the simulation would.
    #[doc(hidden)]
    pub fn plant_desync(&mut self) {
        let leave = cinderlock_game::sim::Command::Leave { seat: 0 };
        self.replica.confirmed.world = self.replica.world().clone().with_commands(&[leave]);
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.contact.hang_up();
    }
}
