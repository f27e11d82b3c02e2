//! A guest's frame: the clock, its players' inputs, and the snapshots that it shows.

use std::sync::Arc;
use std::time::Duration;

use cinderlock_game::sim::{Input, Snapshot};
use cinderlock_game::{MAX_SEATS, Rules, TICKS_PER_SECOND, World};

use super::Guest;
use super::feed::Feed;
use super::own_inputs::OwnInputs;
use super::pacing::{Lead, steer};
use super::prediction::Prediction;
use crate::clock::Clock;
use crate::online::link::Channel;
use crate::online::protocol::datagrams::{DownHeader, UpHeader};
use crate::online::protocol::encode;
use crate::online::protocol::entry::{self, Inputs};
use crate::online::protocol::messages::ToHost;
use crate::roster::{Controller, Roster, Seat};
use crate::source::{MatchSource, ReadInput};

/// Further ahead than this, the picture waits.
const MAX_PREDICTED_TICKS: u32 = 40;
/// Inputs are made further ahead still, so that a very slow link feels like input delay and loses nothing.
const MAX_LEAD_TICKS: u32 = 120;
/// The clock jumps when it is further out than this.
const LEAD_TOLERANCE_TICKS: f64 = 4.0;
/// How far a spectator stays behind the log, and behind snapshots, which wait for any that was lost.
const LOG_BUFFER_TICKS: f64 = 20.0;
const FEED_BUFFER_TICKS: f64 = 45.0;
/// The most that a frame catches up by, which also bounds what a host can make it cost.
const MAX_TICKS_PER_UPDATE: u32 = 1000;
const SEND_PERIOD: Duration = Duration::from_micros(16_400);
/// After a gap as long as this, the path or the server's clock may have changed.
const GAP: Duration = Duration::from_millis(700);

enum Mode {
    /// It has seats, and runs ahead of the log.
    Predict(Box<Prediction>),
    /// It plays the log a little behind.
    Follow,
    Watch(Box<Feed>),
}

pub(super) struct Showing {
    mode: Mode,
    snapshot: Snapshot,
    roster: Roster,
    /// It only tells how far the time is between two ticks.
    clock: Clock,
    jumps: u32,
    pub input_delay: u32,
    /// The frame whose input is due, or for a spectator the frame to show.
    position: f64,
    /// The length of the latest update, in ticks.
    update_ticks: f64,
    lead: Lead,
    own: OwnInputs,
    last_datagram: Duration,
    next_send: Duration,
    /// The slot that plays each seat.
    slots: [Option<u8>; MAX_SEATS],
}

impl Showing {
    pub(super) fn new(world: &World) -> Self {
        let mut snapshot = Snapshot::default();
        snapshot.capture(world, &[]);
        Self {
            mode: Mode::Follow,
            snapshot,
            roster: Roster::default(),
            clock: Clock::default(),
            jumps: 0,
            input_delay: 0,
            position: 0.0,
            update_ticks: 0.0,
            lead: Lead::default(),
            own: OwnInputs::default(),
            last_datagram: Duration::ZERO,
            next_send: Duration::ZERO,
            slots: [None; MAX_SEATS],
        }
    }

    /// For a new link, which may be to another server.
    pub(super) fn forget_clock(&mut self) {
        (self.lead, self.own, self.position) = Default::default();
    }

    pub(super) fn feed(&mut self) -> Option<&mut Feed> {
        if let Mode::Watch(feed) = &mut self.mode { Some(feed) } else { None }
    }

    pub(super) fn hear(&mut self, at: Duration, server_frame: u32, ping: Duration, header: &DownHeader) {
        if at > std::mem::replace(&mut self.last_datagram, at) + GAP {
            self.lead = Lead::default();
        }
        self.lead.hear(at, server_frame, ping, header.input_ack, header.slack);
        self.own.acknowledge(header.input_ack);
    }
}

impl Guest {
    /// The replica has just been replaced. The one before had reached `old_tick`.
    pub(super) fn show_scene(&mut self, old_tick: u32, is_new_visit: bool, is_same_world: bool) {
        let takes_snapshots = self.takes_snapshots();
        let (world, showing) = (self.replica.world(), &mut self.showing);
        let is_jump = is_same_world && world.tick().abs_diff(showing.snapshot.tick) > MAX_LEAD_TICKS;
        match &mut showing.mode {
            Mode::Predict(prediction) if is_same_world && !is_jump => {
                return prediction.invalidate(old_tick.min(world.tick()));
            }
            _ if takes_snapshots => {
                showing.mode = Mode::Watch(Feed::new(Arc::clone(world.rules()), world.tick()).into())
            }
            Mode::Predict(prediction) => **prediction = Prediction::new(world),
            _ => {}
        }
        let floor = showing.snapshot.floor.clone();
        showing.snapshot.capture(world, &[]);
        // A lobby that is made anew on the same floor goes on with no cut.
        showing.jumps += u32::from(is_new_visit || is_jump || floor != showing.snapshot.floor);
    }

    /// Gives the roster a seat for each warlock on show, and follows which of them are this machine's.
    pub(super) fn update_roster(&mut self) {
        let slots: [Option<u8>; MAX_SEATS] = std::array::from_fn(|seat| self.slot_of(seat));
        let seat_of = |index: usize| {
            let Some((seat, owner)) = self.seating.seats.get(index) else { return Seat::new(Controller::StandIn, "") };
            // What a player has just chosen shows at once.
            let is_awaited = owner.as_ref().is_some_and(|owner| owner.revision != self.couch.revision);
            match self.couch.players.iter().find(|player| Some(player.slot) == slots[index] && is_awaited) {
                Some(player) if self.is_in_match() => Seat { ready: player.seat.ready, ..seat.clone() },
                Some(player) => Seat { emote: seat.emote, ..player.seat.clone() },
                None => seat.clone(),
            }
        };
        self.showing.roster.seats = (0..self.showing.snapshot.warlocks.len()).map(seat_of).collect();

        let (world, showing) = (self.replica.world(), &mut self.showing);
        let has_changed = std::mem::replace(&mut showing.slots, slots) != slots;
        match (&mut showing.mode, slots.iter().any(Option::is_some)) {
            (Mode::Predict(prediction), true) if has_changed => prediction.invalidate(world.tick()),
            (Mode::Predict(_), false) => (showing.mode, showing.position) = (Mode::Follow, 0.0),
            (Mode::Follow, true) => showing.mode = Mode::Predict(Prediction::new(world).into()),
            _ => {}
        }
    }

    /// Runs the next tick of the log, if it has come.
    fn confirm(&mut self) -> bool {
        let was_desynced = self.replica.is_desynced;
        if !self.replica.step() {
            return false;
        }
        if self.replica.is_desynced && !was_desynced {
            self.meter.desyncs += 1;
            self.contact.send(&ToHost::Mend);
        }
        if let Mode::Predict(prediction) = &mut self.showing.mode {
            let confirmed = &self.replica.confirmed;
            prediction.check(confirmed);
            let casts =
                self.showing.slots.iter().zip(&confirmed.inputs).filter_map(|(slot, input)| slot.zip(input.cast));
            self.meter.note_frame(self.replica.first_frame + confirmed.world.tick(), casts);
        }
        true
    }

    pub(super) fn confirm_all(&mut self) {
        for _ in 0..MAX_TICKS_PER_UPDATE {
            if !self.confirm() {
                break;
            }
        }
    }

    pub(super) fn move_clock(&mut self, seconds: f64) {
        if matches!(self.showing.mode, Mode::Predict(_)) {
            self.confirm_all();
        }
        let first_frame = f64::from(self.replica.first_frame);
        let confirmed_frame = self.replica.first_frame + self.replica.world().tick();
        let showing = &mut self.showing;
        showing.update_ticks = seconds * f64::from(TICKS_PER_SECOND);
        let behind = |newest: u32, buffer: f64| {
            let newest = first_frame + f64::from(newest);
            steer(showing.position, seconds, newest - buffer, buffer).min(newest)
        };
        showing.position = match &showing.mode {
            Mode::Follow => behind(self.replica.live.last(), LOG_BUFFER_TICKS),
            Mode::Watch(feed) => behind(feed.newest, FEED_BUFFER_TICKS),
            Mode::Predict(_) => {
                showing.own.skip_to(confirmed_frame);
                showing.own.forget_through(confirmed_frame);
                let Some(target) = showing.lead.target(self.contact.network.now()) else { return };
                steer(showing.position, seconds, target, LEAD_TOLERANCE_TICKS)
                    .min(f64::from(confirmed_frame + MAX_LEAD_TICKS))
            }
        };
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.contact.network.now() > self.contact.last_heard + GAP / 2
    }

    /// As [`step`](MatchSource::step), for a bot, which is given the predicted world.
    pub fn step_with_world(&mut self, read_input: &mut dyn FnMut(usize, &World, &Snapshot) -> Input) -> bool {
        let due_tick = (self.showing.position as u32).saturating_sub(self.replica.first_frame);
        let has_stepped = match &mut self.showing.mode {
            Mode::Predict(_) => self.predict(read_input),
            Mode::Watch(feed) => feed.step(due_tick, &mut self.showing.snapshot),
            Mode::Follow => self.follow(due_tick),
        };
        if self.showing.roster.len() != self.showing.snapshot.warlocks.len() {
            self.update_roster();
        }
        if !has_stepped {
            self.send_datagram();
        }
        let Showing { mode, snapshot, clock, position, input_delay, .. } = &mut self.showing;
        let delay = if matches!(mode, Mode::Predict(_)) { *input_delay } else { 0 };
        let fraction = *position - f64::from(self.replica.first_frame + snapshot.tick) - f64::from(delay);
        clock.reset();
        clock.advance(fraction.clamp(0.0, 1.0) / f64::from(TICKS_PER_SECOND));
        has_stepped
    }

    fn follow(&mut self, due_tick: u32) -> bool {
        if due_tick > self.replica.world().tick() + MAX_LEAD_TICKS {
            self.confirm_all();
            self.showing.jumps += 1;
        } else if self.replica.world().tick() >= due_tick || !self.confirm() {
            return false;
        }
        self.showing.snapshot.capture(self.replica.world(), &self.replica.confirmed.events);
        true
    }

    /// Reads the inputs that are due until there is a new tick to show, and shows it.
    fn predict(&mut self, read_input: &mut dyn FnMut(usize, &World, &Snapshot) -> Input) -> bool {
        let Showing { input_delay, position, update_ticks, slots, .. } = self.showing;
        let Showing { mode: Mode::Predict(prediction), snapshot, own, lead, .. } = &mut self.showing else {
            return false;
        };
        let (confirmed, first_frame) = (&self.replica.confirmed, self.replica.first_frame);
        let confirmed_tick = confirmed.world.tick();
        let tick = loop {
            let wanted = own.latest.saturating_sub(first_frame + input_delay);
            let tick = wanted.clamp(confirmed_tick, confirmed_tick + MAX_PREDICTED_TICKS);
            if tick > prediction.world.tick() {
                break tick;
            }
            let overdue = position - f64::from(own.latest + 1);
            if overdue < 0.0 {
                return false;
            }
            let mut inputs = Inputs::default();
            for (seat, slot) in slots.iter().enumerate().take(snapshot.warlocks.len()) {
                let Some(slot) = *slot else { continue };
                let input = entry::rounded(read_input(seat, &prediction.world, snapshot));
                input.cast.inspect(|&cast| self.meter.note_cast(own.latest + 1, slot, cast));
                inputs[usize::from(slot)] = input;
            }
            own.push(inputs);
            lead.note_input(own.latest, self.contact.network.now(), overdue.min(update_ticks));
        };
        let guess = |tick: u32| {
            let own = own.get(first_frame + tick);
            std::array::from_fn(|seat| match own.zip(slots[seat]) {
                Some((own, slot)) => own[usize::from(slot)],
                None => entry::held(confirmed.inputs[seat]),
            })
        };
        let rollback = prediction.advance(&confirmed.world, tick, guess, snapshot);
        self.meter.note_shown(tick - confirmed_tick, rollback);
        true
    }

    fn send_datagram(&mut self) {
        let now = self.contact.network.now();
        let Some(epoch) = self.replica.epoch.filter(|_| now >= self.showing.next_send) else { return };
        self.showing.next_send = self.showing.next_send.max(now.saturating_sub(SEND_PERIOD / 2)) + SEND_PERIOD;
        let mut datagram = encode(&UpHeader {
            epoch,
            log_ack: self.replica.live.last(),
            after_frame: self.showing.own.unsent_after(),
            stamp: now.as_millis() as u16,
            ping_ms: self.ping.as_millis().try_into().unwrap_or(u16::MAX),
        });
        self.showing.own.write(&mut datagram);
        self.contact.send_bytes(Channel::Datagram, datagram);
    }
}

impl MatchSource for Guest {
    fn rules(&self) -> &Rules {
        self.replica.world().rules()
    }

    fn roster(&self) -> &Roster {
        &self.showing.roster
    }

    fn snapshot(&self) -> &Snapshot {
        &self.showing.snapshot
    }

    fn clock(&self) -> &Clock {
        &self.showing.clock
    }

    /// The server owns the time, so nothing that is done to this clock lasts.
    fn clock_mut(&mut self) -> &mut Clock {
        &mut self.showing.clock
    }

    fn step(&mut self, read_input: ReadInput) -> bool {
        self.step_with_world(&mut |seat, _, snapshot| read_input(seat, snapshot))
    }

    fn jumps(&self) -> u32 {
        self.showing.jumps
    }
}
