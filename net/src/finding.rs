//! From what a player has given to the address of a game that is there.

use std::net::SocketAddr;
use std::time::Duration;

use cinderlock_session::online::{Address, Pass};
use iroh::{Endpoint, EndpointAddr, Watcher};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep, timeout_at};

use crate::code::Code;
use crate::endpoint::{ALPN, Reach};
use crate::error::NetError;
use crate::invite::{Invite, Target};
use crate::lan::LanBrowser;
use crate::route::{Route, address_of};
use crate::{door, stranger};

pub(crate) const TIME_TO_FIND: Duration = Duration::from_millis(4200);
/// An invite's host gets this long before its code is tried too.
const HEAD_START: Duration = Duration::from_millis(1000);
const POLL: Duration = Duration::from_millis(50);
/// A door that has only just opened may miss the first call.
const POLLS_PER_CALL: u32 = 20;

/// The one relay that the game uses. Every machine in it uses that one, so that its code holds whoever hosts.
pub(crate) fn reach_for(reach: &Reach, target: &Target) -> Result<Reach, NetError> {
    Ok(match target {
        Target::Code(code) => reach.for_code(*code),
        Target::Invite(invite) => {
            let route = Route::of(&invite.host);
            let reach = reach.through(route.relay_url().as_ref());
            let is_reachable = !reach.relays.is_empty() || route.sockets.iter().any(|socket| reach.allows(socket));
            if reach.is_local && !is_reachable {
                return Err(NetError::NotLocal("the invite's game".into()));
            }
            reach
        }
        Target::Socket(_) => reach.through(None),
    })
}

pub(crate) async fn find(
    reach: &Reach,
    endpoint: &Endpoint,
    target: Target,
    deadline: Instant,
) -> Result<(Address, Option<Pass>), NetError> {
    let with_pass = |(address, pass)| (address, Some(pass));
    match target {
        Target::Code(code) => {
            timeout_at(deadline, by_code(reach, endpoint, code)).await.ok().flatten().map(with_pass).ok_or_else(|| {
                let has_relay = endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected());
                if has_relay || reach.is_local || code.relay().is_none() {
                    NetError::WrongCode
                } else {
                    NetError::NoRelay
                }
            })
        }
        Target::Invite(invite) => {
            let found = timeout_at(deadline, by_invite(reach, endpoint, &invite)).await;
            found.ok().flatten().map(with_pass).ok_or(NetError::NoAnswer)
        }
        Target::Socket(text) => {
            Ok((timeout_at(deadline, by_socket(reach, &text)).await.or(Err(NetError::NoAnswer))??, None))
        }
    }
}

/// Asks the door through the relay, and wherever the LAN says that it is.
async fn by_code(reach: &Reach, endpoint: &Endpoint, code: Code) -> Option<(Address, Pass)> {
    let mut lan = LanBrowser::within(reach);
    let keys = spawn_blocking(move || code.stretch()).await.ok()?;
    let (pass, mut door) = (keys.secret.pass, door::address(reach, &keys));
    let mut calls = JoinSet::new();
    for poll in 0_u32.. {
        let on_lan = lan.as_mut().and_then(|lan| lan.find_door(door.id));
        if on_lan.is_some() || poll.is_multiple_of(POLLS_PER_CALL) {
            door.addrs.extend(on_lan.into_iter().flat_map(|on_lan| on_lan.addrs));
            let (endpoint, door) = (endpoint.clone(), door.clone());
            calls.spawn(async move { door::ask(&endpoint, door, &pass).await });
        }
        tokio::select! {
            Some(Ok(Some(address))) = calls.join_next() => return Some((address, pass)),
            () = sleep(POLL) => {}
        }
    }
    None
}

async fn by_invite(reach: &Reach, endpoint: &Endpoint, invite: &Invite) -> Option<(Address, Pass)> {
    let directly = async {
        endpoint.connect(reach.resolve(&invite.host)?, ALPN).await.ok()?.close(0_u8.into(), b"");
        Some((invite.host.clone(), invite.pass))
    };
    let by_its_code = async {
        sleep(HEAD_START).await;
        by_code(reach, endpoint, invite.code?).await
    };
    tokio::select! {
        Some(found) = directly => Some(found),
        Some(found) = by_its_code => Some(found),
        else => None,
    }
}

async fn by_socket(reach: &Reach, text: &str) -> Result<Address, NetError> {
    let sockets: Vec<SocketAddr> = if reach.is_local {
        let socket = text.to_lowercase().replacen("localhost:", "127.0.0.1:", 1).parse().ok();
        vec![socket.filter(|socket| reach.allows(socket)).ok_or_else(|| NetError::NotLocal(text.into()))?]
    } else {
        tokio::net::lookup_host(text).await.or(Err(NetError::Unreadable("No machine has that name.")))?.collect()
    };
    let mut calls: JoinSet<_> =
        sockets.into_iter().map(async |socket| Some((stranger::key_at(socket).await?, socket))).collect();
    while let Some(call) = calls.join_next().await {
        if let Ok(Some((key, socket))) = call {
            return Ok(address_of(&EndpointAddr::new(key).with_ip_addr(socket)));
        }
    }
    Err(NetError::NoAnswer)
}
