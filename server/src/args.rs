//! The arguments of the server, and those of every command that uses the network.

use std::path::PathBuf;

use anyhow::Result;
use cinderlock_common::files;
use cinderlock_net::NetOptions;
use cinderlock_session::online::MAX_MACHINES;
use clap::{Args, value_parser};

#[derive(Args)]
#[command(next_help_heading = "Network")]
pub struct NetArgs {
    /// Keep everything on this machine's loopback: no public relay, DNS, port mapping or discovery
    #[arg(long)]
    local: bool,
    /// Use this relay in place of the public ones; may be repeated
    #[arg(long = "relay", value_name = "URL")]
    relays: Vec<String>,
    /// Use no relay, so that only the LAN and direct addresses work
    #[arg(long, conflicts_with = "relays")]
    no_relay: bool,
    /// Also trust the certificates in this PEM file, for a relay of your own
    #[arg(long, value_name = "FILE")]
    relay_ca: Option<PathBuf>,
    /// Use this UDP port [default: any]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

impl NetArgs {
    pub fn options(&self) -> Result<NetOptions> {
        let mut options = NetOptions::default();
        options.is_local = self.local;
        options.relays = (self.no_relay || !self.relays.is_empty()).then(|| self.relays.clone());
        options.relay_roots = self.relay_ca.as_deref().map(files::read_text).transpose()?.unwrap_or_default().into();
        options.port = self.port.unwrap_or(0);
        Ok(options)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Server")]
pub struct ServerArgs {
    /// Begin a match as soon as N people have seats [default: when they are ready]
    #[arg(long, value_name = "N")]
    pub(crate) players: Option<u8>,
    /// Exit after N matches
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub(crate) matches: Option<u32>,
    /// Let in N machines beyond those that get seats [default: 20]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=MAX_MACHINES as i64))]
    pub(crate) spectators: Option<u8>,
    /// Let in anyone who knows the address and the port, with no code or invite
    #[arg(long)]
    pub(crate) open: bool,
    /// List the game on the LAN, and let in anyone there
    #[arg(long)]
    pub(crate) lan: bool,
    /// Print the invite, and then each match's result, as JSON lines
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) net: NetArgs,
}
