//! Opening an endpoint, and the limits on where it may send.

use std::any::Any;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use cinderlock_session::online::Address;
use iroh::dns::DnsResolver;
use iroh::endpoint::{
    AckFrequencyConfig, BindOpts, Controller, ControllerFactory, PortmapperConfig, QuicTransportConfig, presets,
};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode, RelayUrl, SecretKey};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use crate::code::Code;
use crate::error::NetError;
use crate::route::{MAX_RELAY_BYTES, Route, address_of};

/// It has no version, so that two versions can meet and say that they differ.
pub(crate) const ALPN: &[u8] = b"cinderlock";
/// A code has one letter to choose among them.
const MAX_RELAYS: usize = 31;
const WINDOW_BYTES: u64 = 160 << 10;

/// Where a machine may send, and how it is reached.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NetOptions {
    /// Keeps everything on loopback: no public relay, no DNS, no port mapping and no LAN.
    pub is_local: bool,
    /// The URLs of the relays. With `None` they are the public ones, and with none there is only the LAN.
    pub relays: Option<Vec<String>>,
    /// Certificates to trust for a relay besides the usual ones, as PEM.
    pub relay_roots: Vec<u8>,
    /// The UDP port to use, or 0 for any.
    pub port: u16,
}

/// [`NetOptions`], checked.
#[derive(Clone)]
pub(crate) struct Reach {
    pub is_local: bool,
    pub relays: Vec<RelayUrl>,
    roots: CaTlsConfig,
}

fn is_on_loopback(relay: &RelayUrl) -> bool {
    let host = relay.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

fn read_relay(text: &str, is_local: bool) -> Result<RelayUrl, NetError> {
    // So that it needs no DNS.
    let text = text.trim().replacen("//localhost", "//127.0.0.1", usize::from(is_local));
    let is_usable = |url: &RelayUrl| matches!(url.scheme(), "http" | "https") && url.as_str().len() <= MAX_RELAY_BYTES;
    let wrong = || NetError::BadRelay(format!("{text}: a relay is a short URL, such as https://relay.example.org"));
    let url = text.parse().ok().filter(is_usable).ok_or_else(wrong)?;
    if is_local && !is_on_loopback(&url) { Err(NetError::NotLocal(text)) } else { Ok(url) }
}

impl Reach {
    pub(crate) fn new(options: &NetOptions) -> Result<Self, NetError> {
        let relays = match &options.relays {
            Some(urls) => {
                urls.iter().take(MAX_RELAYS).map(|url| read_relay(url, options.is_local)).collect::<Result<_, _>>()?
            }
            None if options.is_local => Vec::new(),
            None => RelayMode::Default.relay_map().urls(),
        };
        let roots: Vec<_> = CertificateDer::pem_slice_iter(&options.relay_roots).flatten().collect();
        if roots.is_empty() && !options.relay_roots.is_empty() {
            return Err(NetError::BadRelay("the file of the relay's certificates has none in PEM".into()));
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        if !options.is_local && interfaces.iter().all(if_addrs::Interface::is_loopback) {
            return Err(NetError::NoNetwork);
        }
        Ok(Self { is_local: options.is_local, relays, roots: CaTlsConfig::embedded().with_extra_roots(roots) })
    }

    /// The same, with no relay but `relay`, if that is allowed.
    pub(crate) fn through(&self, relay: Option<&RelayUrl>) -> Self {
        let relay = relay.and_then(|relay| read_relay(relay.as_str(), self.is_local).ok());
        Self { relays: Vec::from_iter(relay), ..self.clone() }
    }

    /// Where the door of `code` is met. A guest may have only the game's relay in its list.
    pub(crate) fn for_code(&self, code: Code) -> Self {
        self.through(code.relay().and_then(|index| self.relays.get(index).or(self.relays.first())))
    }

    pub(crate) fn allows(&self, socket: &SocketAddr) -> bool {
        !self.is_local || socket.ip().is_loopback()
    }

    /// As much of a stranger's `address` as may be dialled.
    pub(crate) fn resolve(&self, address: &Address) -> Option<EndpointAddr> {
        let route = Route::of(address);
        let mut endpoint = EndpointAddr::new(EndpointId::from_bytes(&address.key).ok()?);
        if let Some(relay) = route.relay_url().filter(|relay| self.relays.contains(relay)) {
            endpoint = endpoint.with_relay_url(relay);
        }
        Some(route.sockets.into_iter().filter(|socket| self.allows(socket)).fold(endpoint, EndpointAddr::with_ip_addr))
    }

    pub(crate) fn own_address(&self, endpoint: &Endpoint) -> Address {
        let on_loopback = endpoint.bound_sockets().into_iter().filter(|_| self.is_local);
        address_of(&on_loopback.fold(endpoint.addr(), EndpointAddr::with_ip_addr))
    }

    /// A door is reached through its relay or on the LAN, so only the game's own endpoint asks the router for a port.
    pub(crate) async fn bind(&self, door_key: Option<SecretKey>, port: u16) -> Result<Endpoint, NetError> {
        let resolver = DnsResolver::builder().disable_fallback();
        let resolver = if self.is_local { resolver } else { resolver.with_system_defaults() };
        let relay_mode =
            if self.relays.is_empty() { RelayMode::Disabled } else { RelayMode::custom(self.relays.clone()) };
        let mut builder = Endpoint::builder(presets::Minimal)
            .alpns(vec![ALPN.into()])
            .relay_mode(relay_mode)
            .dns_resolver(resolver.build())
            .ca_tls_config(self.roots.clone())
            .transport_config(transport_config())
            .clear_ip_transports();
        if self.is_local || door_key.is_some() {
            builder = builder.portmapper_config(PortmapperConfig::Disabled);
        }
        if let Some(key) = door_key {
            builder = builder.secret_key(key);
        }
        let bound = if self.is_local {
            builder.bind_addr((Ipv4Addr::LOCALHOST, port))
        } else {
            let if_there_is_one = BindOpts::default().set_is_required(false);
            let builder = builder.bind_addr((Ipv4Addr::UNSPECIFIED, port));
            builder.and_then(|builder| builder.bind_addr_with_opts((Ipv6Addr::UNSPECIFIED, port), if_there_is_one))
        };
        let place = if port == 0 { String::new() } else { format!("UDP port {port}: ") };
        let builder = bound.map_err(|error| NetError::Socket(format!("{place}{error}")))?;
        builder.bind().await.map_err(|error| NetError::Socket(format!("{place}{error:#}")))
    }
}

fn transport_config() -> QuicTransportConfig {
    // Datagrams carry their own acknowledgements. Each of QUIC's is a packet more, and packets are most of a server's work.
    let mut acks = AckFrequencyConfig::default();
    acks.ack_eliciting_threshold(16_u8.into()).reordering_threshold(0_u8.into());
    acks.max_ack_delay(Some(Duration::from_millis(100)));
    QuicTransportConfig::builder()
        .congestion_controller_factory(Arc::new(FixedWindow))
        .ack_frequency_config(Some(acks))
        .initial_rtt(Duration::from_millis(100))
        // An old datagram is of no use, so few may wait.
        .datagram_send_buffer_size(4 << 10)
        .datagram_receive_buffer_size(Some(64 << 10))
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(2_u8.into())
        .stream_receive_window((256_u32 << 10).into())
        .send_window(512 << 10)
        .mtu_discovery_config(None)
        .build()
}

/// The usual controllers read a radio's random loss as congestion, and shrink the window until datagrams stall. The
/// protocol limits its own rate, and what it has in flight, so it needs none.
#[derive(Clone, Debug)]
struct FixedWindow;

impl ControllerFactory for FixedWindow {
    fn build(self: Arc<Self>, _: Instant, _: u16) -> Box<dyn Controller> {
        Box::new(Self)
    }
}

impl Controller for FixedWindow {
    fn on_congestion_event(&mut self, _: Instant, _: Instant, _: bool, _: bool, _: u64, _: u64) {}

    fn on_mtu_update(&mut self, _: u16) {}

    fn window(&self) -> u64 {
        WINDOW_BYTES
    }

    fn initial_window(&self) -> u64 {
        WINDOW_BYTES
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(Self)
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn local(relay: &str) -> Result<Reach, NetError> {
        Reach::new(&NetOptions { is_local: true, relays: Some(vec![relay.into()]), ..NetOptions::default() })
    }

    #[test]
    fn a_local_machine_takes_no_relay_and_no_address_that_is_off_it() {
        for relay in ["https://relay.example.org", "http://192.0.2.1", "http://localhost.example.org"] {
            assert!(local(relay).is_err(), "{relay}");
        }
        let reach = local("http://localhost:3340").unwrap();
        let elsewhere: RelayUrl = "https://relay.example.org".parse().unwrap();
        assert!(reach.through(Some(&elsewhere)).relays.is_empty());

        let [here, there]: [SocketAddr; 2] = ["127.0.0.1:9", "192.0.2.1:9"].map(|socket| socket.parse().unwrap());
        let bare = EndpointAddr::new(SecretKey::from_bytes(&[1; 32]).public());
        let offered = bare.clone().with_ip_addr(here).with_ip_addr(there).with_relay_url(elsewhere);
        assert_eq!(reach.resolve(&address_of(&offered)), Some(bare.with_ip_addr(here)));
    }
}
