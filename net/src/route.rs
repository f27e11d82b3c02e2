//! Where an endpoint can be reached.

use std::net::SocketAddr;

use cinderlock_session::online::Address;
use iroh::{EndpointAddr, RelayUrl};
use serde::{Deserialize, Serialize};

/// With these limits a route fits the protocol's.
const MAX_SOCKETS: usize = 6;
pub(crate) const MAX_RELAY_BYTES: usize = 120;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Route {
    pub relay: Option<String>,
    pub sockets: Vec<SocketAddr>,
}

impl Route {
    /// A route that cannot be read leads nowhere.
    pub(crate) fn of(address: &Address) -> Self {
        let mut route: Self = postcard::from_bytes(&address.route).unwrap_or_default();
        route.sockets.truncate(MAX_SOCKETS);
        route
    }

    pub(crate) fn relay_url(&self) -> Option<RelayUrl> {
        self.relay.as_ref()?.parse().ok()
    }
}

pub(crate) fn address_of(endpoint: &EndpointAddr) -> Address {
    let relay = endpoint.relay_urls().next().map(ToString::to_string);
    let route = Route { relay, sockets: endpoint.ip_addrs().take(MAX_SOCKETS).copied().collect() };
    Address { key: *endpoint.id.as_bytes(), route: postcard::to_stdvec(&route).expect("its lists have a length") }
}
