//! The network's thread: it works every link, and runs the server when there is one.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::time::{Duration, Instant};

use cinderlock_session::online::{
    Action, Address, Arrival, Channel, LinkEvent, LinkId, Listing, MAX_MESSAGE_TO_GUEST, MAX_MESSAGE_TO_HOST, Server,
    ServerEvent, Traffic,
};
use iroh::Endpoint;
use iroh::endpoint::{Connection, Incoming};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::sync::watch;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{sleep_until, timeout};

use crate::door;
use crate::endpoint::{ALPN, Reach};
use crate::link::{Link, TIME_TO_FLUSH};

/// A guest that is not being updated gets no more datagrams than this, and its host may send no more bytes.
const MAX_INBOX_DATAGRAMS: usize = 1024;
const MAX_INBOX_BYTES: usize = 16 << 20;
const MAX_TASKS: usize = 256;
const TIME_TO_SHAKE_HANDS: Duration = Duration::from_secs(4);
const TIME_TO_CLOSE: Duration = Duration::from_millis(300);
const CHORES: Duration = Duration::from_millis(250);

/// What the thread and its owner both see.
pub(crate) struct Shared {
    pub began: Instant,
    links_made: AtomicU64,
    for_guest: Mutex<ForGuest>,
}

#[derive(Default)]
pub(crate) struct ForGuest {
    inbox: VecDeque<Arrival>,
    inbox_bytes: usize,
    pub traffic: Traffic,
    pub address: Address,
}

fn bytes_of(event: &LinkEvent) -> usize {
    size_of::<Arrival>() + if let LinkEvent::Received(_, message) = event { message.len() } else { 0 }
}

impl ForGuest {
    pub(crate) fn pop(&mut self) -> Option<Arrival> {
        self.inbox.pop_front().inspect(|arrival| self.inbox_bytes -= bytes_of(&arrival.event))
    }
}

impl Shared {
    pub(crate) fn new() -> Self {
        Self { began: Instant::now(), links_made: AtomicU64::new(0), for_guest: Mutex::default() }
    }

    pub(crate) fn new_link(&self) -> LinkId {
        LinkId(self.links_made.fetch_add(1, Relaxed))
    }

    pub(crate) fn for_guest(&self) -> MutexGuard<'_, ForGuest> {
        self.for_guest.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// Returns false if the guest has more waiting than any true host sends.
    fn deliver(&self, link: LinkId, event: LinkEvent) -> bool {
        let guest = &mut *self.for_guest();
        if !matches!(event, LinkEvent::Received(Channel::Datagram, _)) || guest.inbox.len() < MAX_INBOX_DATAGRAMS {
            guest.inbox_bytes += bytes_of(&event);
            guest.inbox.push_back(Arrival { at: self.began.elapsed(), link, event });
        }
        guest.inbox_bytes <= MAX_INBOX_BYTES
    }
}

/// Which of this machine's two parts a link belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
    Guest,
    Server,
}

/// Who a server runs for.
pub(crate) enum Owner {
    /// A player, whose guest has this local link.
    Player(LinkId),
    Operator(mpsc::Sender<ServerEvent>),
}

impl Owner {
    fn local_link(&self) -> Option<LinkId> {
        if let Self::Player(link) = self { Some(*link) } else { None }
    }
}

pub(crate) enum Command {
    Dial(LinkId, Address),
    Serve(Box<Server>, Owner),
    Send(LinkId, Channel, Vec<u8>),
    Close(LinkId),
    StopServer,
    Quit,
    // The rest come from the thread's own tasks.
    Connected(LinkId, End, Connection),
    Happened(LinkId, End, LinkEvent),
}

struct Serving {
    server: Box<Server>,
    owner: Owner,
    next_update: Duration,
    listing: watch::Sender<Listing>,
}

pub(crate) struct Driver {
    reach: Reach,
    endpoint: Endpoint,
    /// The door of a game that is about to open.
    pub door: Option<Endpoint>,
    shared: Arc<Shared>,
    commands: UnboundedSender<Command>,
    serving: Option<Serving>,
    links: BTreeMap<LinkId, (End, Link)>,
    dials: BTreeMap<LinkId, AbortHandle>,
    tasks: JoinSet<()>,
    /// What the guest's links carried, of those that have ended.
    past_traffic: Traffic,
    next_chores: Duration,
}

impl Driver {
    pub(crate) fn new(
        reach: Reach,
        endpoint: Endpoint,
        shared: Arc<Shared>,
        commands: UnboundedSender<Command>,
    ) -> Self {
        shared.for_guest().address = reach.own_address(&endpoint);
        let (links, dials, tasks, past_traffic, next_chores) = Default::default();
        Self {
            reach,
            endpoint,
            door: None,
            shared,
            commands,
            serving: None,
            links,
            dials,
            tasks,
            past_traffic,
            next_chores,
        }
    }

    pub(crate) async fn run(mut self, mut commands: UnboundedReceiver<Command>) {
        let endpoint = self.endpoint.clone();
        let mut accept = std::pin::pin!(endpoint.accept());
        let mut alarm = std::pin::pin!(sleep_until(self.shared.began.into()));
        loop {
            tokio::select! {
                // What has come in goes first, so that no input is late for want of being read.
                biased;
                Some(command) = commands.recv() => match command {
                    Command::Quit => break,
                    command => self.obey(command),
                },
                () = &mut alarm => {}
                Some(_) = self.tasks.join_next() => {}
                Some(caller) = &mut accept => {
                    accept.set(endpoint.accept());
                    self.answer(caller);
                }
            }
            let due = (self.shared.began + self.update(commands.is_empty())).into();
            if alarm.deadline() != due || alarm.is_elapsed() {
                alarm.as_mut().reset(due);
            }
        }
        self.obey(Command::StopServer);
        self.update(true);
        self.links.clear();
        self.dials.values().for_each(AbortHandle::abort);
        // `join_all` would panic at a dial that has been aborted.
        drop(timeout(TIME_TO_FLUSH, async { while self.tasks.join_next().await.is_some() {} }).await);
        drop(timeout(TIME_TO_CLOSE, endpoint.close()).await);
    }

    fn obey(&mut self, command: Command) {
        let now = self.shared.began.elapsed();
        let local = self.serving.as_ref().and_then(|serving| serving.owner.local_link());
        match command {
            Command::Dial(link, address) => self.dial(link, &address),
            Command::Serve(server, owner) => self.serve(server, owner),
            Command::Send(link, channel, message) if Some(link) == local => {
                self.obey(Command::Happened(link, End::Server, LinkEvent::Received(channel, message)));
            }
            Command::Send(link, channel, message) => {
                if let Some((_, link)) = self.links.get(&link) {
                    link.send(channel, message);
                }
            }
            Command::Close(link) if Some(link) == local => {
                self.obey(Command::Happened(link, End::Server, LinkEvent::Closed))
            }
            Command::Close(link) => self.drop_link(link),
            Command::StopServer => self.serving.iter_mut().for_each(|serving| serving.server.stop()),
            Command::Quit => {}
            Command::Connected(link, end, connection) => self.open_link(link, end, connection),
            Command::Happened(link, end, event) => {
                let mut is_over = matches!(event, LinkEvent::Closed);
                match (end, &mut self.serving, event) {
                    (End::Guest, _, event) => is_over |= !self.shared.deliver(link, event),
                    (End::Server, Some(serving), LinkEvent::Received(channel, message)) => {
                        serving.server.receive(now, link, channel, &message);
                        // A server with nobody in it sleeps long.
                        serving.next_update = serving.next_update.min(now + Duration::from_millis(20));
                    }
                    (End::Server, Some(serving), _) => serving.server.close(link),
                    (End::Server, None, _) => {}
                }
                if is_over {
                    self.drop_link(link);
                }
            }
        }
    }

    fn dial(&mut self, link: LinkId, address: &Address) {
        let (endpoint, commands, address) = (self.endpoint.clone(), self.commands.clone(), self.reach.resolve(address));
        let dial = self.tasks.spawn(async move {
            let connection = async { endpoint.connect(address?, ALPN).await.ok() }.await;
            drop(commands.send(match connection {
                Some(connection) => Command::Connected(link, End::Guest, connection),
                None => Command::Happened(link, End::Guest, LinkEvent::Closed),
            }));
        });
        self.dials.insert(link, dial);
    }

    fn answer(&mut self, caller: Incoming) {
        if self.serving.is_none() || self.tasks.len() >= MAX_TASKS {
            return caller.refuse();
        }
        let (link, commands) = (self.shared.new_link(), self.commands.clone());
        self.tasks.spawn(async move {
            if let Ok(Ok(connection)) = timeout(TIME_TO_SHAKE_HANDS, caller).await {
                drop(commands.send(Command::Connected(link, End::Server, connection)));
            }
        });
    }

    fn open_link(&mut self, id: LinkId, end: End, connection: Connection) {
        let max_message = match (end, &mut self.serving) {
            (End::Guest, _) if self.dials.remove(&id).is_some() => {
                self.shared.deliver(id, LinkEvent::Opened);
                MAX_MESSAGE_TO_GUEST
            }
            (End::Server, Some(serving)) => {
                serving.server.open(self.shared.began.elapsed(), id, *connection.remote_id().as_bytes(), false);
                MAX_MESSAGE_TO_HOST
            }
            _ => return connection.close(0_u8.into(), b""),
        };
        let commands = self.commands.clone();
        let (link, task) =
            Link::new(connection, max_message, move |event| drop(commands.send(Command::Happened(id, end, event))));
        self.tasks.spawn(task);
        self.links.insert(id, (end, link));
    }

    fn drop_link(&mut self, id: LinkId) {
        self.dials.remove(&id).inspect(AbortHandle::abort);
        if let Some((End::Guest, link)) = self.links.remove(&id) {
            self.past_traffic = self.past_traffic + link.traffic();
        }
    }

    fn serve(&mut self, mut server: Box<Server>, owner: Owner) {
        if let Some(link) = owner.local_link() {
            server.open(self.shared.began.elapsed(), link, *self.endpoint.id().as_bytes(), true);
            self.shared.deliver(link, LinkEvent::Opened);
        }
        let (listing, listened) = watch::channel(server.listing());
        self.tasks.spawn(door::keep(self.reach.clone(), self.endpoint.clone(), self.door.take(), listened));
        self.serving = Some(Serving { server, owner, next_update: Duration::ZERO, listing });
    }

    /// Does what is due, and returns when something next is. The server waits a little for what is still to be read.
    fn update(&mut self, has_read_all: bool) -> Duration {
        let now = self.shared.began.elapsed();
        if now >= self.next_chores {
            self.next_chores = now + CHORES;
            self.do_chores();
        }
        let Some(Serving { server, owner, next_update, .. }) = &mut self.serving else { return self.next_chores };
        if now >= *next_update + if has_read_all { Duration::ZERO } else { Duration::from_millis(5) } {
            *next_update = server.update(now);
        }
        while let Some(action) = server.poll_action() {
            match action {
                Action::Send(link, channel, message) if owner.local_link() == Some(link) => {
                    self.shared.deliver(link, LinkEvent::Received(channel, message));
                }
                Action::Send(link, channel, message) => {
                    if let Some((_, link)) = self.links.get(&link) {
                        link.send(channel, message);
                    }
                }
                Action::Close(link) => drop(self.links.remove(&link)),
            }
        }
        while let (Some(event), Owner::Operator(operator)) = (server.poll_event(), &owner) {
            drop(operator.send(event));
        }
        let due = *next_update;
        self.serving.take_if(|serving| serving.server.is_finished());
        due.min(self.next_chores)
    }

    fn do_chores(&mut self) {
        let mut traffic = self.past_traffic;
        for (&id, (end, link)) in &self.links {
            match (end, &mut self.serving) {
                (End::Guest, _) => traffic = traffic + link.traffic(),
                (End::Server, Some(serving)) => serving.server.set_relayed(id, link.is_relayed()),
                (End::Server, None) => {}
            }
        }
        if let Some(Serving { server, listing, .. }) = &self.serving {
            listing.send_if_modified(|listing| std::mem::replace(listing, server.listing()) != *listing);
        }
        let address = self.reach.own_address(&self.endpoint);
        let guest = &mut *self.shared.for_guest();
        (guest.traffic, guest.address) = (traffic, address);
    }
}
