//! A machine's handle on the network's thread.

use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use cinderlock_session::online::{
    Address, Arrival, Channel, LinkId, Network, Pass, Secret, Server, ServerEvent, Traffic,
};
use iroh::{Endpoint, Watcher};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::{Instant, timeout};

use crate::code::Code;
use crate::driver::{Command, Driver, Owner, Shared};
use crate::endpoint::{NetOptions, Reach};
use crate::error::NetError;
use crate::invite::Target;
use crate::{door, finding, random};

/// A host that has reached no relay by then goes on with the LAN alone.
const TIME_TO_REACH_RELAY: Duration = Duration::from_millis(3500);
/// On loopback a code decides its door's port, which may be taken.
const CODES_TO_TRY: usize = 8;

/// One machine's endpoint. Dropping it says goodbye on every link, which can take a second.
pub struct Node {
    shared: Arc<Shared>,
    commands: UnboundedSender<Command>,
    thread: Option<JoinHandle<()>>,
}

/// A game that is ready to be opened.
#[derive(Debug)]
#[non_exhaustive]
pub struct Hosting {
    /// Its code and passes.
    pub secret: Secret,
    /// Whether there are relays and none has answered, so that only the LAN can join.
    pub lacks_relay: bool,
}

/// A game that has been found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Joining {
    /// Where it is.
    pub host: Address,
    /// What to show it.
    pub pass: Option<Pass>,
}

/// A node that is not ready yet. It will be, or will have failed, within five seconds.
pub struct Opening<T> {
    node: Option<Node>,
    result: mpsc::Receiver<Result<T, NetError>>,
}

impl<T> Opening<T> {
    /// Returns the result once there is one, and then never again.
    pub fn poll(&mut self) -> Option<Result<(Node, T), NetError>> {
        let result = self.result.try_recv().ok()?;
        let node = self.node.take()?;
        Some(result.map(|found| (node, found)))
    }

    /// Waits for the result.
    pub fn wait(mut self) -> Result<(Node, T), NetError> {
        let found = self.result.recv().or(Err(NetError::NoNetwork))??;
        Ok((self.node.take().ok_or(NetError::NoNetwork)?, found))
    }
}

/// What the thread has made ready: where it may send, its endpoint, a door if it is to host, and its owner's result.
type Prepared<T> = (Reach, Endpoint, Option<Endpoint>, T);

impl Node {
    /// Begins to open an endpoint and a door, with a new code.
    pub fn to_host(options: &NetOptions) -> Opening<Hosting> {
        let options = options.clone();
        Self::open(async move {
            let reach = Reach::new(&options)?;
            let endpoint = reach.bind(None, options.port).await?;
            let has_relay = !reach.relays.is_empty() && timeout(TIME_TO_REACH_RELAY, endpoint.online()).await.is_ok();
            let home = endpoint.home_relay_status().get().into_iter().find(|relay| relay.is_connected());
            let relay = home.and_then(|home| reach.relays.iter().position(|relay| relay == home.url()));
            for _ in 0..CODES_TO_TRY {
                let code = Code::new(random(), relay);
                let keys = code.stretch();
                if let Some(door) = door::bind(&reach, code, &keys).await {
                    let hosting = Hosting { secret: keys.secret, lacks_relay: !has_relay && !reach.relays.is_empty() };
                    return Ok((reach, endpoint, Some(door), hosting));
                }
            }
            Err(NetError::Socket("no UDP port is free".into()))
        })
    }

    /// Begins to open an endpoint, and to look for `target`.
    pub fn to_join(options: &NetOptions, target: Target) -> Opening<Joining> {
        let options = options.clone();
        Self::open(async move {
            let deadline = Instant::now() + finding::TIME_TO_FIND;
            let reach = finding::reach_for(&Reach::new(&options)?, &target)?;
            let endpoint = reach.bind(None, options.port).await?;
            let (host, pass) = finding::find(&reach, &endpoint, target, deadline).await?;
            Ok((reach, endpoint, None, Joining { host, pass }))
        })
    }

    fn open<T: Send + 'static>(
        prepare: impl Future<Output = Result<Prepared<T>, NetError>> + Send + 'static,
    ) -> Opening<T> {
        let shared = Arc::new(Shared::new());
        let (commands, mut to_obey) = unbounded_channel();
        let (finish, result) = mpsc::channel();
        let (for_thread, own_commands) = (Arc::clone(&shared), commands.clone());
        let thread = thread::spawn(move || {
            let runtime = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime,
                Err(error) => return drop(finish.send(Err(NetError::Socket(error.to_string())))),
            };
            runtime.block_on(async {
                let prepared = tokio::select! {
                    prepared = prepare => prepared,
                    // Nothing but an order to quit can come yet.
                    _ = to_obey.recv() => return,
                };
                match prepared {
                    Ok((reach, endpoint, door, found)) => {
                        let mut driver = Driver::new(reach, endpoint, for_thread, own_commands);
                        driver.door = door;
                        drop(finish.send(Ok(found)));
                        driver.run(to_obey).await;
                    }
                    Err(error) => drop(finish.send(Err(error))),
                }
            });
            // A name that is being looked up is not waited for.
            runtime.shutdown_background();
        });
        Opening { node: Some(Self { shared, commands, thread: Some(thread) }), result }
    }

    fn order(&self, command: Command) {
        // A thread that has gone is silent, which the protocol deals with.
        drop(self.commands.send(command));
    }

    /// Runs a dedicated server. Its events end when it has finished.
    pub fn serve(&self, server: Server) -> mpsc::Receiver<ServerEvent> {
        let (operator, events) = mpsc::channel();
        self.order(Command::Serve(server.into(), Owner::Operator(operator)));
        events
    }

    /// A function that stops the server, for any thread to call.
    pub fn stopper(&self) -> impl Fn() + Send + 'static {
        let commands = self.commands.clone();
        move || drop(commands.send(Command::StopServer))
    }
}

impl Network for Node {
    fn now(&self) -> Duration {
        self.shared.began.elapsed()
    }

    fn address(&self) -> Address {
        self.shared.for_guest().address.clone()
    }

    fn dial(&mut self, address: &Address) -> LinkId {
        let link = self.shared.new_link();
        self.order(Command::Dial(link, address.clone()));
        link
    }

    fn host(&mut self, server: Server) -> LinkId {
        let link = self.shared.new_link();
        self.order(Command::Serve(server.into(), Owner::Player(link)));
        link
    }

    fn send(&mut self, link: LinkId, channel: Channel, message: Vec<u8>) {
        self.order(Command::Send(link, channel, message));
    }

    fn close(&mut self, link: LinkId) {
        self.order(Command::Close(link));
    }

    fn poll(&mut self) -> Option<Arrival> {
        self.shared.for_guest().pop()
    }

    fn traffic(&self) -> Traffic {
        self.shared.for_guest().traffic
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.order(Command::Quit);
        drop(self.thread.take().map(JoinHandle::join));
    }
}
