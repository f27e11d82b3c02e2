//! The server's end of one guest's link.

use std::collections::VecDeque;
use std::time::Duration;

use cinderlock_game::MAX_SEATS;

use super::Action;
use super::mailbox::Mailbox;
use super::stage::{MAX_LAG_TICKS, Stage};
use super::transfers::Transfers;
use super::watcher::Watcher;
use crate::online::budget::Budget;
use crate::online::link::{Channel, LinkId};
use crate::online::protocol::datagrams::{DownHeader, MAX_DATAGRAM_BYTES, UpHeader};
use crate::online::protocol::messages::{Couch, ToGuest};
use crate::online::protocol::room::{LinkStatus, MemberId};
use crate::online::protocol::{Malformed, SILENCE, encode, ensure, take};

/// Twice what a guest sends. The rest are dropped unread.
const DATAGRAM_BUDGET: Budget = Budget::new(130.0, 300.0);
const MESSAGE_BUDGET: Budget = Budget::new(70.0, 200.0);
/// The server sets the pace of these, and this is well above it.
const BULK_BUDGET: Budget = Budget::new(1500.0, 1500.0);
/// A change of couch may cost everyone a new world.
const CHANGE_BUDGET: Budget = Budget::new(2.0, 12.0);
const MEND_BUDGET: Budget = Budget::new(1.0, 3.0);

#[derive(Default)]
pub(super) struct Outbox(pub VecDeque<Action>);

impl Outbox {
    pub(super) fn send(&mut self, link: LinkId, message: &ToGuest) {
        let is_bulk = matches!(message, ToGuest::Chunk(_) | ToGuest::History { .. });
        self.0.push_back(Action::Send(link, if is_bulk { Channel::Bulk } else { Channel::Control }, encode(message)));
    }

    pub(super) fn broadcast<'a>(&mut self, peers: impl IntoIterator<Item = &'a Peer>, message: &ToGuest) {
        let bytes = encode(message);
        self.0.extend(peers.into_iter().map(|peer| Action::Send(peer.link, Channel::Control, bytes.clone())));
    }
}

pub(super) struct Peer {
    pub link: LinkId,
    pub member: MemberId,
    pub is_local: bool,
    pub last_heard: Duration,
    pub is_silent: bool,
    pub status: LinkStatus,
    pub mailbox: Mailbox,
    pub transfers: Transfers,
    pub watcher: Option<Watcher>,
    /// These two wait for the budget.
    pub next_couch: Option<Couch>,
    pub next_route: Option<Vec<u8>>,
    /// The slots of the last couch that came on this link.
    pub slots: Vec<u8>,
    pub change_budget: Budget,
    pub message_budget: Budget,
    pub bulk_budget: Budget,
    datagram_budget: Budget,
    mend_budget: Budget,
    pub needs_scene: bool,
    pub epoch: u8,
    /// The number of the world that it was last sent, and the hash of that world's rules.
    sent: Option<(u32, u64)>,
    log_ack: u32,
    /// The guest's latest stamp, and when it came.
    stamp: Option<(u16, Duration)>,
}

impl Peer {
    pub(super) fn new(now: Duration, link: LinkId, member: MemberId, is_local: bool, kbit: Option<u16>) -> Self {
        Self {
            link,
            member,
            is_local,
            last_heard: now,
            is_silent: false,
            status: LinkStatus::default(),
            mailbox: Mailbox::default(),
            transfers: Transfers::default(),
            watcher: kbit.map(Watcher::new),
            next_couch: None,
            next_route: None,
            slots: Vec::new(),
            change_budget: CHANGE_BUDGET,
            message_budget: MESSAGE_BUDGET,
            bulk_budget: BULK_BUDGET,
            datagram_budget: DATAGRAM_BUDGET,
            mend_budget: MEND_BUDGET,
            needs_scene: true,
            epoch: 0,
            sent: None,
            log_ack: 0,
            stamp: None,
        }
    }

    pub(super) fn is_live(&self, now: Duration) -> bool {
        now < self.last_heard + SILENCE
    }

    pub(super) fn propose(&mut self, mut couch: Couch) -> Result<(), Malformed> {
        let mut is_taken = [false; MAX_SEATS];
        for player in &mut couch.players {
            player.tame()?;
            ensure(!std::mem::replace(&mut is_taken[usize::from(player.slot)], true))?;
        }
        ensure(self.watcher.is_none() || couch.players.is_empty())?;
        self.next_couch = Some(couch);
        Ok(())
    }

    pub(super) fn receive_datagram(
        &mut self,
        now: Duration,
        clock: f64,
        stage: &Stage,
        mut datagram: &[u8],
    ) -> Result<(), Malformed> {
        if !self.datagram_budget.take(now) {
            return Ok(());
        }
        let header: UpHeader = take(&mut datagram)?;
        if header.epoch == self.epoch && self.is_on(stage) {
            ensure(header.log_ack <= stage.log.last())?;
            self.log_ack = self.log_ack.max(header.log_ack);
        }
        self.stamp = Some((header.stamp, now));
        self.status.ping_ms = header.ping_ms;
        self.mailbox.receive(clock, header.after_frame, datagram)
    }

    /// Whether the latest world that it was sent is the one on `stage`.
    pub(super) fn is_on(&self, stage: &Stage) -> bool {
        self.sent.is_some_and(|(world, _)| world == stage.world_number)
    }

    /// Sends the log that the guest lacks, or a world if the log will not do.
    pub(super) fn send_world(&mut self, now: Duration, stage: &Stage, outbox: &mut Outbox) {
        let tick = stage.log.last();
        let is_far_behind = self.watcher.is_none() && tick.saturating_sub(self.log_ack) > MAX_LAG_TICKS;
        let is_owed =
            !self.is_on(stage) || (self.needs_scene || is_far_behind) && !self.is_silent && self.mend_budget.take(now);
        if is_owed && !self.is_silent {
            self.send_scene(stage, outbox);
        }
        let has_log = self.is_on(stage) && self.watcher.is_none() && !self.is_silent && !is_far_behind;
        let after = if has_log { self.log_ack } else { tick };
        let echo = self.stamp.take().map(|(stamp, at)| stamp.wrapping_add(now.saturating_sub(at).as_millis() as u16));
        let mut datagram = encode(&DownHeader {
            // A guest that is owed a world must not take this for news of the one that it has.
            epoch: self.epoch.wrapping_add((!self.is_on(stage)).into()),
            tick,
            behind: (tick - after) as u16,
            input_ack: self.mailbox.newest,
            echo: echo.map(u16::to_le_bytes),
            slack: self.mailbox.slack.take(),
            late_frames: self.mailbox.late_frames,
        });
        datagram.extend(stage.log.after(after, MAX_DATAGRAM_BYTES - datagram.len()));
        outbox.0.push_back(Action::Send(self.link, Channel::Datagram, datagram));
    }

    fn send_scene(&mut self, stage: &Stage, outbox: &mut Outbox) {
        let rules = stage.host.world().rules();
        if self.sent.replace((stage.world_number, rules.hash())).is_none_or(|(_, hash)| hash != rules.hash()) {
            outbox.send(self.link, &ToGuest::Rules(stage.saved_rules().into()));
        }
        self.epoch = self.epoch.wrapping_add(1);
        self.log_ack = stage.log.last();
        self.needs_scene = false;
        outbox.send(self.link, &ToGuest::Scene(stage.scene(self.epoch).into()));
        if let Some(watcher) = &mut self.watcher {
            watcher.restart(rules);
        }
    }

    /// The last datagram may be lost, and the match's last tick with it, so these go on the control channel.
    pub(super) fn send_last_ticks(&self, stage: &Stage, outbox: &mut Outbox) {
        if self.is_on(stage) && self.watcher.is_none() && stage.log.last() - self.log_ack <= MAX_LAG_TICKS {
            let entries = stage.log.after(self.log_ack, usize::MAX).into();
            outbox.broadcast([self], &ToGuest::History { epoch: self.epoch, after: self.log_ack, entries });
        }
    }
}
