//! The world that is being played, with its seats' owners and its log.

use std::cell::OnceCell;
use std::sync::Arc;

use cinderlock_game::sim::Command;
use cinderlock_game::{MAX_SEATS, Participant, Rules, TICKS_PER_SECOND, World};

use super::Inheritance;
use crate::host::Host;
use crate::online::protocol::entry::{self, Inputs, Remark};
use crate::online::protocol::messages::{MatchStart, Scene};
use crate::online::protocol::room::{MemberId, Outcome, Owner, Seating};
use crate::online::tick_log::{MAX_LOG_BYTES, TickLog};
use crate::online::transcript::Transcript;
use crate::roster::{Controller, Roster, Seat};
use crate::source::MatchSource;

/// A guest that is further behind than this is sent a world, in place of the log.
pub(super) const MAX_LAG_TICKS: u32 = 4 * TICKS_PER_SECOND;
const TICKS_PER_HASH: u32 = TICKS_PER_SECOND;

pub(super) struct Stage {
    pub host: Host,
    /// By seat. A newcomer's is here a tick before the roster has the seat.
    pub owners: Vec<Option<Owner>>,
    pub emotes_end: [u32; MAX_SEATS],
    pub log: TickLog,
    pub visit: u32,
    pub world_number: u32,
    pub starts_at: Option<u32>,
    /// The frame of the world's tick 0.
    first_frame: u32,
    inputs: Inputs,
    pub start: Option<MatchStart>,
    pub outcome: Option<Outcome>,
    forked_at: Option<u32>,
    /// Who the log says is in each seat.
    pub logged: Vec<Participant>,
    saved_rules: OnceCell<Vec<u8>>,
}

pub(super) fn participant(seat: &Seat) -> Participant {
    let mut participant = Participant::default();
    seat.describe(&mut participant);
    participant
}

impl Stage {
    fn new(host: Host, owners: Vec<Option<Owner>>, frame: u32) -> Self {
        Self {
            log: TickLog::starting_after(host.world().tick()),
            first_frame: frame - host.world().tick(),
            host,
            owners,
            emotes_end: [0; MAX_SEATS],
            visit: 0,
            world_number: 0,
            starts_at: None,
            inputs: Inputs::default(),
            start: None,
            outcome: None,
            forked_at: None,
            logged: Vec::new(),
            saved_rules: OnceCell::new(),
        }
    }

    pub(super) fn empty_lobby(rules: &Rules, visit: u32) -> Self {
        let host = Host::practice(World::practice(rules.clone(), 0), Roster::default(), &[]);
        Self { visit, ..Self::new(host, Vec::new(), 0) }
    }

    pub(super) fn inherit(inheritance: Inheritance) -> Self {
        let Inheritance { mut seating, visit, frame, world, inputs, start, outcome, forked_at, log, .. } = inheritance;
        seating.seats.resize(world.seats(), (Seat::new(Controller::StandIn, ""), None));
        let (seats, owners): (Vec<_>, _) = seating.seats.into_iter().unzip();
        let seed = start.as_ref().map_or(0, |start| start.seed);
        let host = Host::with_world(world, seats.into_iter().collect(), seed);
        Self { log, visit, inputs, start, outcome, forked_at: Some(forked_at), ..Self::new(host, owners, frame) }
    }

    /// Puts another world in this one's place.
    pub(super) fn replace(&mut self, host: Host, owners: Vec<Option<Owner>>, frame: u32) {
        let has_same_rules = host.rules().hash() == self.host.rules().hash();
        *self = Self {
            visit: self.visit,
            world_number: self.world_number.wrapping_add(1),
            saved_rules: if has_same_rules { std::mem::take(&mut self.saved_rules) } else { OnceCell::new() },
            ..Self::new(host, owners, frame)
        };
    }

    pub(super) fn is_lobby(&self) -> bool {
        self.start.is_none()
    }

    pub(super) fn is_being_played(&self) -> bool {
        !self.is_lobby() && self.outcome.is_none()
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = (&Seat, Option<&Owner>)> + Clone {
        self.host.roster().iter().zip(self.owners.iter().map(Option::as_ref))
    }

    /// The seats that are someone's, with whose they are.
    pub(super) fn people(&self) -> impl Iterator<Item = (&Seat, &Owner)> + Clone {
        self.seats().filter_map(|(seat, owner)| Some((seat, owner?)))
    }

    pub(super) fn has_seats(&self, member: MemberId) -> bool {
        self.people().any(|(_, owner)| owner.member == member)
    }

    pub(super) fn seat_of(&self, member: MemberId, slot: u8) -> Option<usize> {
        self.seats().position(|(_, owner)| owner.is_some_and(|owner| (owner.member, owner.slot) == (member, slot)))
    }

    pub(super) fn seating(&self) -> Seating {
        let seats = self.seats().map(|(seat, owner)| (seat.clone(), owner.cloned())).collect();
        Seating { seats, starts_at: self.starts_at }
    }

    pub(super) fn saved_rules(&self) -> &[u8] {
        self.saved_rules.get_or_init(|| self.host.rules().save())
    }

    pub(super) fn scene(&self, epoch: u8) -> Scene {
        let world = self.host.world();
        Scene {
            epoch,
            visit: self.visit,
            frame: self.first_frame + world.tick(),
            state: world.save_state(),
            hash: world.hash(),
            inputs: self.inputs,
            seating: self.seating(),
            start: self.start.clone(),
            outcome: self.outcome.clone(),
            forked_at: self.forked_at,
        }
    }

    /// Runs a tick and logs it. Returns whether that ended the match.
    pub(super) fn tick(&mut self, inputs: &Inputs) -> bool {
        let rules = Arc::clone(self.host.world().rules());
        self.host.tick_through(&mut |seat, _| rules.admit(inputs[seat]), entry::rounded);
        let world = self.host.world();
        let has_ended = world.is_over() && self.outcome.is_none();

        let commands = self.host.commands().iter().filter_map(|command| match *command {
            Command::Join { .. } => Some(Remark::Join),
            Command::SetIntermission { ticks } => Some(Remark::Intermission(ticks)),
            Command::SetShopClock { running } => Some(Remark::ShopClock(running)),
            _ => None,
        });
        let mut remarks: Vec<Remark> = commands.collect();
        if has_ended || world.tick().is_multiple_of(TICKS_PER_HASH) {
            remarks.push(Remark::Hash(world.hash()));
        }
        // The seats take turns, so that an entry always fits a datagram.
        let turn = world.tick() as usize % MAX_SEATS;
        if let Some(seat) = self.host.roster().get(turn).filter(|_| self.is_being_played()) {
            self.logged.resize(world.seats(), Participant::default());
            if self.logged[turn] != participant(seat) {
                self.logged[turn] = participant(seat);
                remarks.push(Remark::Seated(turn as u8, participant(seat)));
            }
        }
        let ran = std::array::from_fn(|seat| self.host.inputs().get(seat).copied().unwrap_or_default());
        self.log.push(&std::mem::replace(&mut self.inputs, ran), &ran, remarks);

        let is_needless = self.is_lobby() && world.tick() - self.log.start() > 4 * MAX_LAG_TICKS;
        if is_needless || self.log.memory() > MAX_LOG_BYTES {
            self.log.forget_through(world.tick() - MAX_LAG_TICKS);
        }
        if has_ended {
            self.outcome = Some(Outcome::of(world));
        }
        has_ended
    }

    pub(super) fn transcript(&self) -> Option<Transcript> {
        let (rules, start) = (Arc::clone(self.host.world().rules()), self.start.clone()?);
        (self.log.start() == 0).then(|| Transcript { rules, start, log: self.log.clone() })
    }
}
