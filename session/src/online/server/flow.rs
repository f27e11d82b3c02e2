//! The world that is being played, and the way from lobby to match to podium.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use cinderlock_game::sim::{Command, Event};
use cinderlock_game::{MAX_SEATS, Participant, Rules, TICKS_PER_SECOND, World};

use super::peer::MAX_LAG_TICKS;
use super::{Dedicated, Inheritance, Server, ServerEvent};
use crate::host::Host;
use crate::online::protocol::entry::{self, Inputs, Remark};
use crate::online::protocol::messages::{Farewell, MatchStart, Scene};
use crate::online::protocol::room::{MemberId, Outcome, Owner, Seating};
use crate::online::tick_log::{MAX_LOG_BYTES, TickLog};
use crate::online::transcript::Transcript;
use crate::roster::{Controller, Roster, Seat};
use crate::source::MatchSource;

const TICKS_PER_HASH: u32 = TICKS_PER_SECOND;
const COUNTDOWN_FRAMES: u32 = 10 * TICKS_PER_SECOND;
/// How long a dedicated server shows the podium.
const PODIUM_TICKS: u32 = 12 * TICKS_PER_SECOND;
/// What a kill cam adds to the pause after a round.
const KILL_CAM_TICKS: u32 = 300;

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
    start: Option<MatchStart>,
    outcome: Option<Outcome>,
    forked_at: Option<u32>,
    /// Who the log says is in each seat.
    logged: Vec<Participant>,
    saved_rules: OnceCell<Vec<u8>>,
}

fn participant(seat: &Seat) -> Participant {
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

    pub(super) fn empty_lobby(rules: &Rules, frame: u32) -> Self {
        Self::new(Host::practice(World::practice(rules.clone(), 0), Roster::default(), &[]), Vec::new(), frame)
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
    fn tick(&mut self, inputs: &Inputs) -> bool {
        let rules = Arc::clone(self.host.world().rules());
        self.host.tick_through(&mut |seat, _| rules.admit(inputs[seat]), entry::rounded);
        let world = self.host.world();
        let has_ended = world.is_over() && self.outcome.is_none();

        let commands = self.host.commands().iter().filter_map(|command| match *command {
            Command::Join { .. } => Some(Remark::Join),
            Command::SetIntermission { ticks } => Some(Remark::Intermission(ticks)),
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

    fn transcript(&self) -> Option<Transcript> {
        let (rules, start) = (Arc::clone(self.host.world().rules()), self.start.clone()?);
        (self.log.start() == 0).then(|| Transcript { rules, start, log: self.log.clone() })
    }
}

impl Server {
    /// Whether there is nobody to run the clock for.
    pub(super) fn is_idle(&mut self) -> bool {
        let starts_empty = self.dedicated.as_ref().is_some_and(|dedicated| dedicated.players == Some(0));
        let is_idle = self.peers.is_empty() && self.stage.is_lobby() && !starts_empty;
        // So the count of frames never grows large on a server that runs for months.
        if is_idle && self.frame > self.awaited_until {
            self.stage = Stage { visit: self.stage.visit, ..Stage::empty_lobby(&self.rules, 0) };
            (self.frame, self.awaited_until) = (0, 0);
        }
        is_idle
    }

    pub(super) fn run_frame(&mut self, now: Duration) {
        self.frame += 1;
        let stage = &mut self.stage;
        let mut inputs = Inputs::default();
        for peer in &mut self.peers {
            let by_slot = peer.mailbox.take(now, self.frame);
            for (input, owner) in inputs.iter_mut().zip(&stage.owners) {
                if let Some(owner) = owner.as_ref().filter(|owner| owner.member == peer.member) {
                    *input = by_slot[usize::from(owner.slot)];
                }
            }
        }
        let has_ended = stage.tick(&inputs);

        let snapshot = stage.host.snapshot();
        for peer in self.peers.iter_mut().filter(|peer| peer.is_on(stage) && !peer.is_silent) {
            if let Some(watcher) = &mut peer.watcher {
                peer.needs_scene |= has_ended;
                watcher.follow(now, snapshot).inspect(|message| self.outbox.send(peer.link, message));
            }
        }
        let has_round_ended = snapshot.events.iter().any(|event| matches!(event, Event::RoundEnd { .. }));
        if has_round_ended && self.room.set_up.has_kill_cam && snapshot.siege.is_none() {
            let ticks = snapshot.progress.phase_ends.saturating_sub(snapshot.tick) + KILL_CAM_TICKS;
            stage.host.command(Command::SetIntermission { ticks });
        }
        for seat in (0..stage.host.roster().len()).filter(|&seat| self.frame >= stage.emotes_end[seat]) {
            stage.host.seat_mut(seat).emote = None;
        }
        if let Some(outcome) = stage.outcome.as_ref().filter(|_| has_ended) {
            let event = ServerEvent::MatchEnded(outcome.clone(), stage.transcript());
            self.matches_played += 1;
            self.report(event);
        }
    }

    /// Starts a match, or leaves the podium, if it is time to.
    pub(super) fn follow_flow(&mut self) {
        let Dedicated { players, matches, .. } = self.dedicated.clone().unwrap_or_default();
        let people = || self.stage.people().filter(|(seat, _)| seat.controller == Controller::Person);
        let (count, ready) = (people().count(), people().filter(|(seat, _)| seat.ready).count());
        let is_host_ready = people().any(|(seat, owner)| seat.ready && Some(owner.member) == self.room.host);
        let are_all_ready = count > 0 && ready == count;

        if let Some(outcome) = &self.stage.outcome {
            let is_time = self.dedicated.is_some() && self.stage.log.last() >= outcome.ticks + PODIUM_TICKS;
            if matches.is_some_and(|matches| self.matches_played >= matches) {
                if is_time || self.peers.is_empty() {
                    self.finish(&Farewell::Stopped);
                }
            } else if are_all_ready {
                self.start_match();
            } else if is_time {
                self.open_lobby();
            }
        } else if self.stage.is_lobby() {
            let is_counting = players.is_none() && (is_host_ready || self.dedicated.is_some() && 2 * ready > count);
            self.stage.starts_at = is_counting.then(|| self.stage.starts_at.unwrap_or(self.frame + COUNTDOWN_FRAMES));
            let is_due = self.stage.starts_at.is_some_and(|frame| self.frame >= frame);
            if players.map_or(are_all_ready || is_due, |players| count >= players) {
                self.start_match();
            }
        }
    }

    pub(super) fn start_match(&mut self) {
        self.begin_visit();
        let (roster, owners) = self.deal_seats();
        let entrants = roster.entrants(&self.rules);
        let participants: Vec<Participant> = roster.iter().map(participant).collect();
        let (seed, rules_name) = (self.seed, self.room.set_up.rules_name.clone());
        self.seed = seed.wrapping_add(1);
        self.note(format!("a match of {} begins, with seed {seed}", participants.len()));
        self.stage.replace(Host::new(self.rules.clone(), roster, seed), owners, self.frame);
        self.stage.logged.clone_from(&participants);
        self.stage.start = Some(MatchStart { rules_name, seed, entrants, participants });
    }

    pub(super) fn open_lobby(&mut self) {
        self.begin_visit();
        let (roster, owners) = self.deal_seats();
        self.stage.replace(Host::practice(World::practice(self.rules.clone(), 0), roster, &[]), owners, self.frame);
    }

    fn begin_visit(&mut self) {
        self.stage.visit = self.stage.visit.wrapping_add(1);
        for peer in &mut self.peers {
            peer.mailbox.late_frames = 0;
        }
    }
}
