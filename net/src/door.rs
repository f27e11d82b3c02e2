//! The door: an endpoint whose key comes from the code, and which tells those who have the pass where the game is.
//!
//! Everyone with the code has the door's secret key, so the game itself never uses it.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use cinderlock_session::online::{Address, Listing, Pass};
use iroh::endpoint::Incoming;
use iroh::{Endpoint, EndpointAddr};
use tokio::sync::watch;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{sleep, timeout};

use crate::code::{Code, Keys};
use crate::endpoint::{ALPN, Reach};
use crate::lan::Announcer;

const MAX_CALLERS: usize = 16;
const TIME_TO_ASK: Duration = Duration::from_secs(4);
const MAX_ADDRESS_BYTES: usize = 512;
/// On loopback, the last host's door may still have the port.
const REBIND: Duration = Duration::from_millis(250);

pub(crate) async fn bind(reach: &Reach, code: Code, keys: &Keys) -> Option<Endpoint> {
    let port = if reach.is_local { keys.loopback_port } else { 0 };
    reach.for_code(code).bind(Some(keys.door.clone()), port).await.ok()
}

/// Leads newcomers to the game at `endpoint`, until `listing` has no sender.
pub(crate) async fn keep(
    reach: Reach,
    endpoint: Endpoint,
    bound: Option<Endpoint>,
    mut listing: watch::Receiver<Listing>,
) {
    let secret = listing.borrow().secret.clone();
    let door = match (bound, secret.code.parse::<Code>()) {
        (Some(door), _) => door,
        (None, Err(_)) => return,
        (None, Ok(code)) => {
            let Ok(keys) = spawn_blocking(move || code.stretch()).await else { return };
            loop {
                match bind(&reach, code, &keys).await {
                    Some(door) => break door,
                    None if listing.has_changed().is_err() => return,
                    None => sleep(REBIND).await,
                }
            }
        }
    };
    let announcer = Announcer::new(&reach);
    let mut callers = JoinSet::new();
    listing.mark_changed();
    loop {
        tokio::select! {
            changed = listing.changed() => match (changed, &announcer) {
                (Err(_), _) => break,
                (Ok(()), Some(announcer)) => announcer.announce(&endpoint, &door, &listing.borrow()),
                (Ok(()), None) => {}
            },
            Some(caller) = door.accept(), if callers.len() < MAX_CALLERS => {
                callers.spawn(timeout(TIME_TO_ASK, answer(caller, secret.pass, reach.own_address(&endpoint))));
            }
            Some(_) = callers.join_next() => {}
        }
    }
    drop(announcer);
    door.close().await;
}

async fn answer(caller: Incoming, pass: Pass, address: Address) -> Option<()> {
    let connection = caller.await.ok()?;
    let (mut out, mut question) = connection.accept_bi().await.ok()?;
    let mut shown = Pass::default();
    question.read_exact(&mut shown).await.ok()?;
    // As one number, they are compared in constant time.
    if u128::from_le_bytes(shown) == u128::from_le_bytes(pass) {
        out.write_all(&postcard::to_stdvec(&address).ok()?).await.ok()?;
    }
    out.finish().ok()?;
    connection.closed().await;
    Some(())
}

/// Where the door is, as far as the code alone tells.
pub(crate) fn address(reach: &Reach, keys: &Keys) -> EndpointAddr {
    let door = reach.relays.iter().cloned().fold(EndpointAddr::new(keys.door.public()), EndpointAddr::with_relay_url);
    let on_loopback = reach.is_local.then_some(SocketAddr::from((Ipv4Addr::LOCALHOST, keys.loopback_port)));
    on_loopback.into_iter().fold(door, EndpointAddr::with_ip_addr)
}

/// Asks `door` where its game is.
pub(crate) async fn ask(endpoint: &Endpoint, door: EndpointAddr, pass: &Pass) -> Option<Address> {
    let connection = endpoint.connect(door, ALPN).await.ok()?;
    let (mut out, mut answer) = connection.open_bi().await.ok()?;
    out.write_all(pass).await.ok()?;
    let address = postcard::from_bytes(&answer.read_to_end(MAX_ADDRESS_BYTES).await.ok()?).ok();
    connection.close(0_u8.into(), b"");
    address
}
