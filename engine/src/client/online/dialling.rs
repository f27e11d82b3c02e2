//! The way into an online game, from the first socket to the first world.

use std::path::{Path, PathBuf};
use std::time::Duration;

use cinderlock_net::{Hosting, Joining, NetOptions, Node, Opening, Target, random};
use cinderlock_session::online::{Credentials, Guest, Impaired, Impairment, Network, Secret, ServerConfig, Status};

use crate::client::setup::MatchSetup;
use crate::config::Settings;
use crate::util::files;

/// The version of the format comes before the 32 hexadecimal digits.
const TOKEN_PREFIX: &str = "1 ";
const TOKEN_FILE: &str = "online-token";
const POLL: Duration = Duration::from_millis(5);

/// How this machine goes online.
#[derive(Clone, Default)]
pub(crate) struct NetSetup {
    /// As the command line has them.
    pub options: NetOptions,
    pub impairment: Option<Impairment>,
    /// Whether a game that is hosted here is open to the LAN from the start.
    pub is_listed: bool,
    pub data_folder: Option<PathBuf>,
    pub cache_folder: Option<PathBuf>,
}

impl NetSetup {
    /// The command line's relays win over those of the settings, which `--local` leaves out.
    pub(crate) fn options(&self, settings: &Settings) -> NetOptions {
        let mut options = self.options.clone();
        if options.relays.is_none() && !options.is_local && !settings.relays.is_empty() {
            options.relays = Some(settings.relays.clone());
        }
        options
    }

    fn network(&self, node: Node) -> Box<dyn Network> {
        match self.impairment {
            Some(impairment) => Box::new(Impaired::new(Box::new(node), impairment, u64::from_le_bytes(random()))),
            None => Box::new(node),
        }
    }
}

/// The token that gets this machine its seats back after a restart. Without a folder, it lasts as long as the process.
fn token(folder: Option<&Path>) -> [u8; 16] {
    let Some(folder) = folder else { return random() };
    let path = folder.join(TOKEN_FILE);
    let text = files::read_text(&path).unwrap_or_default();
    let saved = text.trim().strip_prefix(TOKEN_PREFIX).and_then(|digits| u128::from_str_radix(digits, 16).ok());
    let token = saved.unwrap_or_else(|| {
        let token = u128::from_le_bytes(random());
        // Without the file, only a restart in mid-match loses anything.
        let _ = std::fs::create_dir_all(folder);
        let _ = files::save(&path, format!("{TOKEN_PREFIX}{token:032x}\n").as_bytes());
        token
    });
    token.to_le_bytes()
}

enum Step {
    Opening(Opening<Hosting>, Box<ServerConfig>),
    Finding(Opening<Joining>, Option<u16>),
    Greeting(Box<Guest>),
}

/// A game that is being opened or joined. Dropping it gives up.
pub(crate) struct Dialling {
    step: Option<Step>,
    net: NetSetup,
    /// Whether a host has found that only its own network can reach it.
    pub lacks_relay: bool,
}

impl Dialling {
    pub(crate) fn host(net: &NetSetup, setup: &MatchSetup, settings: &Settings) -> Self {
        let set_up = setup.for_guests(settings);
        let mut config = ServerConfig::new(setup.chosen.rules.clone(), set_up, Secret::default(), setup.seed);
        config.is_listed = net.is_listed;
        Self::at(Step::Opening(Node::to_host(&net.options(settings)), config.into()), net)
    }

    /// With `snapshot_kbit` it can only watch.
    pub(crate) fn join(net: &NetSetup, settings: &Settings, target: Target, snapshot_kbit: Option<u16>) -> Self {
        Self::at(Step::Finding(Node::to_join(&net.options(settings), target), snapshot_kbit), net)
    }

    /// For a guest on a network of another kind.
    #[cfg(test)]
    pub(crate) fn of(guest: Guest) -> Self {
        Self::at(Step::Greeting(guest.into()), &NetSetup::default())
    }

    fn at(step: Step, net: &NetSetup) -> Self {
        Self { step: Some(step), net: net.clone(), lacks_relay: false }
    }

    /// Gives the guest once it has a world, or what to tell the player.
    pub(crate) fn poll(&mut self) -> Option<Result<Guest, String>> {
        let token = || token(self.net.data_folder.as_deref());
        let guest = match self.step.as_mut()? {
            Step::Opening(opening, config) => opening.poll()?.map(|(node, hosting)| {
                (config.secret, self.lacks_relay) = (hosting.secret, hosting.lacks_relay);
                Guest::host(self.net.network(node), ServerConfig::clone(config), token())
            }),
            Step::Finding(opening, snapshot_kbit) => opening.poll()?.map(|(node, joining)| {
                let mut credentials = Credentials::new(joining.pass, token());
                credentials.snapshot_kbit = *snapshot_kbit;
                Guest::join(self.net.network(node), joining.host, credentials)
            }),
            Step::Greeting(guest) => {
                guest.update(0.0);
                return match (guest.status(), self.step.take()?) {
                    (Status::Ended(ending), _) => Some(Err(ending.to_string())),
                    (Status::Playing, Step::Greeting(guest)) => Some(Ok(*guest)),
                    (_, step) => {
                        self.step = Some(step);
                        None
                    }
                };
            }
        };
        match guest {
            Ok(guest) => self.step = Some(Step::Greeting(guest.into())),
            Err(error) => return Some(Err(error.to_string())),
        }
        None
    }

    pub(crate) fn wait(&mut self) -> anyhow::Result<Guest> {
        loop {
            match self.poll() {
                Some(result) => return result.map_err(anyhow::Error::msg),
                None => std::thread::sleep(POLL),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_of_version_1_is_read_and_a_damaged_one_is_replaced_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(TOKEN_FILE);
        std::fs::write(&path, "1 00000000000000000000000000000201\r\n").unwrap();
        assert_eq!(token(Some(folder.path())), 0x201_u128.to_le_bytes());
        std::fs::write(&path, "1 ???").unwrap();
        assert_eq!(token(Some(folder.path())), token(Some(folder.path())));
    }
}
