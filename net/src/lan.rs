//! Games on the LAN, by multicast DNS.
//!
//! Every game says where its door is, so that a code works with no relay. Only one that is listed says any more.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use cinderlock_session::clean_name;
use cinderlock_session::online::Listing;
use data_encoding::HEXLOWER;
use iroh::{Endpoint, EndpointAddr, EndpointId};
use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::endpoint::{NetOptions, Reach};
use crate::error::NetError;
use crate::invite::Invite;
use crate::route::address_of;

const SERVICE: &str = "_cinderlock._udp.local.";
const MAX_GAMES: usize = 32;

/// It stops its thread when it is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn new(reach: &Reach) -> Option<Self> {
        let daemon = (!reach.is_local).then(ServiceDaemon::new)?.inspect_err(|error| log::debug!("no LAN: {error}"));
        let daemon = Self(daemon.ok()?);
        // An answer over IPv6 has no IPv4 address, and would stop a browser from asking again for one that was lost.
        daemon.0.disable_interface(IfKind::IPv6).ok()?;
        Some(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        drop(self.0.shutdown());
    }
}

fn ipv4_port(endpoint: &Endpoint) -> u16 {
    endpoint.bound_sockets().iter().find(|socket| socket.is_ipv4()).map_or(0, SocketAddr::port)
}

pub(crate) struct Announcer(Daemon);

impl Announcer {
    pub(crate) fn new(reach: &Reach) -> Option<Self> {
        Daemon::new(reach).map(Self)
    }

    pub(crate) fn announce(&self, game: &Endpoint, door: &Endpoint, listing: &Listing) {
        let mut fields = vec![("door", door.id().to_string()), ("door_port", ipv4_port(door).to_string())];
        if listing.is_listed {
            fields.extend([
                ("key", game.id().to_string()),
                ("pass", HEXLOWER.encode(&listing.secret.lan_pass)),
                ("host", listing.host_name.chars().take(24).collect()),
                ("rules", listing.rules_name.clone()),
                ("people", listing.people.to_string()),
            ]);
            fields.extend(game.addr().relay_urls().next().map(|relay| ("relay", relay.to_string())));
        }
        let name = game.id().fmt_short().to_string();
        let info = ServiceInfo::new(SERVICE, &name, &format!("{name}.local."), (), ipv4_port(game), &fields[..]);
        let registered = info.and_then(|mut info| {
            // The name is random, so nobody need be asked whether it is taken.
            info.set_requires_probe(false);
            self.0.0.register(info.enable_addr_auto())
        });
        registered.unwrap_or_else(|error| log::debug!("the LAN cannot be told of the game: {error}"));
    }
}

fn at_port(service: &ResolvedService, id: EndpointId, port: u16) -> EndpointAddr {
    let sockets = service.get_addresses_v4().into_iter().map(|ip| SocketAddr::from((ip, port)));
    sockets.fold(EndpointAddr::new(id), EndpointAddr::with_ip_addr)
}

/// A game that anyone on the LAN may join.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LanGame {
    /// Who hosts it. A server has no name.
    pub host_name: String,
    /// What its rule set is called.
    pub rules_name: String,
    /// How many people are seated.
    pub people: u8,
    /// The way in.
    pub invite: Invite,
}

impl LanGame {
    fn read(service: &ResolvedService) -> Option<Self> {
        let field = |key| service.get_property_val_str(key);
        let game = at_port(service, field("key")?.parse().ok()?, service.port);
        let game =
            field("relay").and_then(|relay| relay.parse().ok()).into_iter().fold(game, EndpointAddr::with_relay_url);
        let pass = HEXLOWER.decode(field("pass")?.as_bytes()).ok()?.try_into().ok()?;
        Some(Self {
            host_name: clean_name(field("host").unwrap_or_default()),
            rules_name: clean_name(field("rules")?),
            people: field("people")?.parse().ok()?,
            invite: Invite { host: address_of(&game), pass, code: None },
        })
    }
}

/// Listens for games on the LAN, for as long as it lives.
pub struct LanBrowser {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    games: BTreeMap<String, LanGame>,
}

impl LanBrowser {
    /// Returns `None` where everything stays on loopback, or multicast cannot be had.
    pub fn open(options: &NetOptions) -> Result<Option<Self>, NetError> {
        Ok(Self::within(&Reach::new(options)?))
    }

    pub(crate) fn within(reach: &Reach) -> Option<Self> {
        let daemon = Daemon::new(reach)?;
        Some(Self { events: daemon.0.browse(SERVICE).ok()?, _daemon: daemon, games: BTreeMap::new() })
    }

    /// Takes what has been heard. It does not wait.
    pub fn update(&mut self) {
        while let Some(service) = self.next_service() {
            match LanGame::read(&service).filter(|_| self.games.len() < MAX_GAMES) {
                Some(game) => self.games.insert(service.fullname, game),
                None => self.games.remove(&service.fullname),
            };
        }
    }

    fn next_service(&mut self) -> Option<ResolvedService> {
        loop {
            match self.events.try_recv().ok()? {
                ServiceEvent::ServiceResolved(service) => return Some(*service),
                ServiceEvent::ServiceRemoved(_, name) => drop(self.games.remove(&name)),
                _ => {}
            }
        }
    }

    /// The games that are listed.
    pub fn games(&self) -> impl Iterator<Item = &LanGame> {
        self.games.values()
    }

    /// Where `door` is, if that has been heard since the last call.
    pub(crate) fn find_door(&mut self, door: EndpointId) -> Option<EndpointAddr> {
        std::iter::from_fn(|| self.next_service()).find_map(|service| {
            let port = service.get_property_val_str("door_port")?.parse().ok()?;
            (service.get_property_val_str("door")?.parse().ok() == Some(door)).then(|| at_port(&service, door, port))
        })
    }
}
