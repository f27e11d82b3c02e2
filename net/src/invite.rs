//! Invites, which are pasted, and the reading of whatever a player gives to join by.

use std::fmt;
use std::str::FromStr;

use cinderlock_session::online::{Address, Pass, Secret};
use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use crate::code::Code;
use crate::error::NetError;

const PREFIX: &str = "cinderlock:";
const VERSION: u8 = 1;
/// Five bytes make eight letters.
const GROUP: (usize, usize) = (5, 8);
const MAX_TEXT_BYTES: usize = 4096;

/// All that it takes to join a game, as one long word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invite {
    pub(crate) host: Address,
    pub(crate) pass: Pass,
    /// It still finds the game when another machine has taken over.
    pub(crate) code: Option<Code>,
}

impl Invite {
    /// An invite to the game at `host`.
    pub fn new(host: Address, secret: &Secret) -> Self {
        Self { host, pass: secret.pass, code: secret.code.parse().ok() }
    }

    /// `text` is what follows the prefix. A mail may have broken it into lines, and other words may follow it.
    fn read(text: &str) -> Result<Self, NetError> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace()).map(|letter| letter.to_ascii_uppercase());
        let letters: String = letters.take_while(|letter| matches!(letter, 'A'..='Z' | '2'..='7')).collect();
        let bytes = BASE32_NOPAD.decode(&letters.as_bytes()[..letters.len() / GROUP.1 * GROUP.1]).unwrap_or_default();
        match postcard::from_bytes(&bytes) {
            Ok((VERSION, invite)) => Ok(invite),
            _ if bytes.first().is_some_and(|&version| version > VERSION) => Err(NetError::Unreadable(
                "The invite is from another version of Cinderlock. Both machines need the same one.",
            )),
            _ => Err(NetError::Unreadable("The invite is cut short or damaged. Copy all of it again.")),
        }
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut bytes = postcard::to_stdvec(&(VERSION, self)).map_err(|_| fmt::Error)?;
        bytes.resize(bytes.len().next_multiple_of(GROUP.0), 0);
        write!(out, "{PREFIX}{}", BASE32_NOPAD.encode(&bytes).to_lowercase())
    }
}

/// A game to join.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Target {
    /// By its code.
    Code(Code),
    /// By an invite, or from the LAN's list.
    Invite(Invite),
    /// An open server, at a name or an IP address with a port.
    Socket(String),
}

impl FromStr for Target {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        let text = text[..text.floor_char_boundary(MAX_TEXT_BYTES)].trim();
        let has_port = text.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
        if has_port && !text.contains(char::is_whitespace) {
            return Ok(Self::Socket(text.into()));
        }
        match text.to_ascii_lowercase().split_once(PREFIX) {
            Some((_, invite)) => Invite::read(invite).map(Self::Invite),
            None if text.parse::<std::net::IpAddr>().is_ok() => {
                Err(NetError::Unreadable("An address needs its port too, such as 192.0.2.1:7777."))
            }
            None => text.parse().map(Self::Code),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invite() -> Invite {
        let secret = Secret { code: "7K2M-9QXA-410".into(), pass: [7; 16], lan_pass: [8; 16] };
        Invite::new(Address { key: [3; 32], route: vec![1, 2, 3] }, &secret)
    }

    #[test]
    fn an_invite_is_found_in_whatever_it_was_pasted_with() {
        let text = invite().to_string();
        let wrapped = format!("{}\r\n  {}", &text[..50], &text[50..]);
        for pasted in [text.to_uppercase(), format!("come: <{text}> now"), format!("{text} see you there"), wrapped] {
            assert_eq!(pasted.parse(), Ok(Target::Invite(invite())), "{pasted}");
        }
    }

    #[test]
    fn an_invite_of_version_1_is_read_whole() {
        let text = "cinderlock:agskkwbdyw5medans5ao5aheoo5fxbf4h45m6fo7j26dcsalg442acqaaeah6aaaagzmaa2lxpjurzlbpylai7phm6c7qz3\
            saelbydirdidraba3dypqaaaa";
        let Ok(Target::Invite(invite)) = text.parse() else { panic!("it is no invite") };
        assert_eq!((invite.code, invite.to_string()), ("PWDH-T7G4-VYZ".parse().ok(), text.into()));
        assert_eq!(invite.pass, invite.code.unwrap().stretch().secret.pass);
        assert!(crate::route::Route::of(&invite.host).sockets[0].ip().is_loopback());
    }

    #[test]
    fn an_invite_that_is_cut_short_says_so() {
        let text = invite().to_string();
        for length in PREFIX.len()..text.len() {
            assert!(text[..length].parse::<Target>().unwrap_err().to_string().contains("cut short"), "{length}");
        }
    }

    #[test]
    fn no_text_and_no_route_causes_a_panic() {
        let mut rng = fastrand::Rng::with_seed(1);
        let seeds = [invite().to_string(), "7K2M-9QXA-410".into(), "[::1]:7777".into()];
        for seed in seeds.iter().cycle().take(60_000) {
            let mut letters: Vec<char> = seed.chars().collect();
            for _ in 0..rng.u8(1..4) {
                let index = rng.usize(..letters.len());
                letters[index] = if rng.bool() { rng.alphanumeric() } else { rng.char(..) };
            }
            match String::from_iter(letters).parse() {
                Ok(Target::Invite(invite)) => {
                    assert_eq!(invite.to_string().parse(), Ok(Target::Invite(invite.clone())));
                    assert!(crate::route::Route::of(&invite.host).sockets.len() <= 6);
                }
                Ok(Target::Code(code)) => assert_eq!(code.to_string().parse(), Ok(code)),
                _ => {}
            }
        }
    }

    #[test]
    fn an_address_is_told_from_a_code_by_its_port() {
        for address in ["192.0.2.1:7777", "[::1]:7777", "cinderlock:7777"] {
            assert_eq!(address.parse(), Ok(Target::Socket(address.into())));
        }
        assert!("192.168.100.12".parse::<Target>().unwrap_err().to_string().contains("port"));
    }
}
