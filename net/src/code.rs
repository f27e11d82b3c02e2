//! Short codes, which can be read aloud and typed with a pad.

use std::fmt;
use std::str::FromStr;

use argon2::{Algorithm, Argon2, Params, Version};
use cinderlock_session::online::{Pass, Secret};
use iroh::SecretKey;
use serde::{Deserialize, Serialize};

use crate::error::NetError;

const RANDOM_LETTERS: usize = 10;
/// The last letter, when the game has no relay.
const NO_RELAY: u8 = 31;
/// These make a guess at a code cost about as much as a handheld can spare for a moment.
const STRETCH_KIB: u32 = 8 << 10;
const STRETCH_PASSES: u32 = 3;
/// Ports that no system hands out by itself.
const LOOPBACK_PORTS: std::ops::Range<u16> = 12_000..32_000;

/// Ten random letters, and one that says which relay of the list the game uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code([u8; RANDOM_LETTERS + 1]);

/// All that follows from a code.
pub(crate) struct Keys {
    pub door: SecretKey,
    /// Where the door is when everything stays on loopback, with no relay or LAN to ask.
    pub loopback_port: u16,
    pub secret: Secret,
}

impl Code {
    /// Crockford's base 32, which has no two letters that look alike.
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    /// How many letters it has, without its hyphens.
    pub const LETTERS: usize = RANDOM_LETTERS + 1;

    pub(crate) fn new(random: [u8; Self::LETTERS], relay: Option<usize>) -> Self {
        let mut digits = random.map(|byte| byte % 32);
        digits[RANDOM_LETTERS] = relay.map_or(NO_RELAY, |index| index as u8);
        Self(digits)
    }

    pub(crate) fn relay(self) -> Option<usize> {
        Some(self.0[RANDOM_LETTERS]).filter(|&digit| digit != NO_RELAY).map(usize::from)
    }

    /// It takes tens of milliseconds.
    pub(crate) fn stretch(self) -> Keys {
        let mut bytes = [0; 66];
        let params = Params::new(STRETCH_KIB, STRETCH_PASSES, 1, Some(bytes.len())).expect("they are in range");
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into(&self.0[..RANDOM_LETTERS], b"cinderlock door 1", &mut bytes)
            .expect("the lengths are in range");
        let pass = |start: usize| -> Pass { std::array::from_fn(|index| bytes[start + index]) };
        Keys {
            door: SecretKey::from_bytes(&std::array::from_fn(|index| bytes[index])),
            secret: Secret { code: self.to_string(), pass: pass(32), lan_pass: pass(48) },
            loopback_port: LOOPBACK_PORTS.start
                + u16::from_le_bytes([bytes[64], bytes[65]]) % LOOPBACK_PORTS.len() as u16,
        }
    }

    /// The letter of a code that `typed` stands for.
    pub fn letter(typed: char) -> Option<char> {
        match typed.to_ascii_uppercase() {
            'O' => Some('0'),
            'I' | 'L' => Some('1'),
            letter => Self::ALPHABET.contains(letter).then_some(letter),
        }
    }

    /// `letters` in groups, as a code is shown.
    pub fn grouped(letters: &str) -> String {
        let letters: Vec<char> = letters.chars().collect();
        letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letters = self.0.map(|digit| char::from(Self::ALPHABET.as_bytes()[usize::from(digit % 32)]));
        out.write_str(&Self::grouped(&String::from_iter(letters)))
    }
}

/// Letter case, spaces and punctuation make no difference.
impl FromStr for Code {
    type Err = NetError;

    fn from_str(text: &str) -> Result<Self, NetError> {
        let digit = |typed| Self::ALPHABET.find(Self::letter(typed)?).map(|digit| digit as u8);
        let digits: Option<Vec<u8>> = text.chars().filter(|typed| typed.is_alphanumeric()).map(digit).collect();
        let wrong =
            NetError::Unreadable("That is no code or invite. A code has 11 letters and digits, such as 7K2M-9QXA-4B0.");
        digits.and_then(|digits| digits.try_into().ok()).map(Self).ok_or(wrong)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        let code: Code = "7K2M-9QXA-410".parse().unwrap();
        assert_eq!(code.to_string(), "7K2M-9QXA-410");
        for typed in ["7k2m9qxa4lo", " 7K2M 9QXA 4IO\n", "“7K2M–9QXA–410”."] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
        for wrong in ["", "7K2M-9QXA-41", "7K2M-9QXA-4100", "7K2M-9QXA-41U", "7K2M-9QXA-41é"] {
            assert!(wrong.parse::<Code>().is_err(), "{wrong}");
        }
    }

    #[test]
    fn one_wrong_letter_gives_another_door_and_another_pass() {
        let [right, wrong] = ["7K2M-9QXA-410", "7K2M-9QXA-420"].map(|code| code.parse::<Code>().unwrap().stretch());
        assert_ne!(right.door.public(), wrong.door.public());
        assert_ne!(right.secret.pass, wrong.secret.pass);
        assert_ne!(right.secret.pass, right.secret.lan_pass);
    }
}
