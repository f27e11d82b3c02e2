//! The server's frame, and the way from lobby to match to podium.

use std::time::Duration;

use cinderlock_game::sim::{Command, Event};
use cinderlock_game::{Participant, TICKS_PER_SECOND, World};

use super::stage::{Stage, participant};
use super::{Dedicated, Server, ServerEvent};
use crate::host::Host;
use crate::online::protocol::entry::Inputs;
use crate::online::protocol::messages::{Farewell, MatchStart};
use crate::roster::Controller;
use crate::source::MatchSource;

const COUNTDOWN_FRAMES: u32 = 10 * TICKS_PER_SECOND;
/// How long a dedicated server shows the podium.
const PODIUM_TICKS: u32 = 12 * TICKS_PER_SECOND;
/// What a kill cam adds to the pause after a round.
const KILL_CAM_TICKS: u32 = 300;

impl Server {
    /// Whether there is nobody to run the clock for.
    pub(super) fn is_idle(&mut self) -> bool {
        let starts_empty = self.dedicated.as_ref().is_some_and(|dedicated| dedicated.players == Some(0));
        let is_idle = self.peers.is_empty() && self.stage.is_lobby() && !starts_empty;
        // So the count of frames never grows large on a server that runs for months.
        if is_idle && self.frame > self.awaited_until {
            self.stage = Stage::empty_lobby(&self.rules, self.stage.visit);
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
        stage.host.tend_shop_clock();
        let has_ended = stage.tick(&inputs);

        let snapshot = stage.host.snapshot();
        for peer in self.peers.iter_mut().filter(|peer| peer.is_on(stage) && !peer.is_silent) {
            if let Some(watcher) = &mut peer.watcher {
                peer.needs_scene |= has_ended;
                watcher.follow(now, snapshot).inspect(|message| self.outbox.send(peer.link, message));
            }
        }
        let has_round_ended = snapshot.events.iter().any(|event| matches!(event, Event::RoundEnd { .. }));
        if has_round_ended
            && self.room.set_up.has_kill_cam
            && snapshot.siege.is_none()
            && snapshot.contest.ends_at.is_none()
        {
            let ticks = snapshot.progress.phase_ends.saturating_sub(snapshot.tick) + KILL_CAM_TICKS;
            stage.host.command(Command::SetIntermission { ticks });
        }
        for seat in (0..stage.host.roster().len()).filter(|&seat| self.frame >= stage.emotes_end[seat]) {
            stage.host.seat_mut(seat).emote = None;
        }
        if let Some(outcome) = stage.outcome.as_ref().filter(|_| has_ended) {
            let event = ServerEvent::MatchEnded(outcome.clone(), stage.transcript().map(Box::new));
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
        self.rivals_seed = self.seed;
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
