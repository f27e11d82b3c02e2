//! A world as bytes, to send to another machine.
//!
//! ```text
//! save    = "CL_WORLD", format version: u32, simulation version: u32, zlib(payload)    numbers are little-endian
//! payload = the rule file's text, the options in force, the state                      all as postcard
//! ```
//!
//! The rules and the state can also be saved apart, each with its own part of the payload.
//!
//! The state's layout belongs to the simulation's version, so only the same version loads a save. A recording is the
//! way to keep a match.

use std::io::{Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::Serialize;

use super::validate;
use super::world::{SIMULATION_VERSION, World};
use crate::defs::rules::{Options, Rules};

const MAGIC: &[u8; 8] = b"CL_WORLD";
const FORMAT_VERSION: u32 = 1;
/// It is twice the limit of a rule file.
const MAX_PAYLOAD_MIB: u64 = 8;

/// Why [`World::load`] refused some bytes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes do not begin as a save does.
    #[error("byte 0: this is not a saved Cinderlock world")]
    NotASave,
    /// The save has this version of the format, which is unknown.
    #[error("byte 8: it has version {0} of the format, and this Cinderlock reads version {FORMAT_VERSION}")]
    FormatVersion(u32),
    /// The save was made by this other [`SIMULATION_VERSION`].
    #[error("byte 12: it is from version {0} of the simulation, and this Cinderlock has version {SIMULATION_VERSION}")]
    SimulationVersion(u32),
    /// The save cannot be unpacked or decoded.
    #[error("it is cut short or damaged")]
    Damaged,
    /// The save unpacks to more than any world needs.
    #[error("it unpacks to more than the limit of {MAX_PAYLOAD_MIB} MiB")]
    TooLarge,
    /// The rules in the save were refused, for this reason.
    #[error("its rules cannot be read: {0}")]
    Rules(String),
    /// This part of the world holds what no match could have led to.
    #[error("there is an impossible value in its {0}")]
    Invalid(&'static str),
}

impl World {
    /// The whole state with its rules, for [`load`](Self::load) in the same [`SIMULATION_VERSION`].
    pub fn save(&self) -> Vec<u8> {
        pack(&(self.rules.payload(), self))
    }

    /// The state alone, for a machine that has the rules already.
    pub fn save_state(&self) -> Vec<u8> {
        pack(self)
    }

    /// Reads what [`save`](Self::save) wrote. The world goes on exactly as the saved one would have.
    ///
    /// The bytes may be a stranger's: a world that is accepted can be stepped, shown and played by bots.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        let payload = unpack(after_header(bytes)?)?;
        let (rules, state) = Rules::from_payload(&payload)?;
        Self::from_payload(Arc::new(rules), state)
    }

    /// As [`load`](Self::load), for what [`save_state`](Self::save_state) wrote under `rules`.
    pub fn load_state(rules: Arc<Rules>, bytes: &[u8]) -> Result<Self, LoadError> {
        Self::from_payload(rules, &unpack(after_header(bytes)?)?)
    }

    fn from_payload(rules: Arc<Rules>, state: &[u8]) -> Result<Self, LoadError> {
        let rules_hash = rules.hash();
        let mut world = Self::blank(rules, rules_hash);
        if !world.read_state(state).is_ok_and(<[u8]>::is_empty) {
            return Err(LoadError::Damaged);
        }
        match validate::first_invalid_part(&world) {
            Some(part) => Err(LoadError::Invalid(part)),
            None => Ok(world),
        }
    }
}

impl Rules {
    /// The merged files and the options in force, for [`restore`](Self::restore) in the same [`SIMULATION_VERSION`].
    pub fn save(&self) -> Vec<u8> {
        pack(&self.payload())
    }

    /// Reads what [`save`](Self::save) wrote. The bytes may be a stranger's.
    pub fn restore(bytes: &[u8]) -> Result<Self, LoadError> {
        match Self::from_payload(&unpack(after_header(bytes)?)?)? {
            (rules, []) => Ok(rules),
            _ => Err(LoadError::Damaged),
        }
    }

    fn payload(&self) -> (String, Options) {
        (self.to_toml(), self.options_in_full())
    }

    /// Also returns the bytes that follow.
    fn from_payload(payload: &[u8]) -> Result<(Self, &[u8]), LoadError> {
        let ((text, options), rest): ((&str, Options), _) =
            postcard::take_from_bytes(payload).map_err(|_| LoadError::Damaged)?;
        let rules = Self::parse(text).map_err(|error| LoadError::Rules(error.to_string()))?;
        Ok((rules.with(&options).map_err(|error| LoadError::Rules(error.to_string()))?, rest))
    }
}

fn pack(payload: &impl Serialize) -> Vec<u8> {
    let payload = postcard::to_stdvec(payload).expect("every list has a known length");
    let header = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &SIMULATION_VERSION.to_le_bytes()].concat();
    let mut encoder = ZlibEncoder::new(header, Compression::default());
    encoder.write_all(&payload).and_then(|()| encoder.finish()).expect("writing to memory does not fail")
}

/// Checks the header, and returns what follows it.
fn after_header(bytes: &[u8]) -> Result<&[u8], LoadError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(LoadError::NotASave)?;
    let (format_version, rest) = take_u32(rest)?;
    if format_version != FORMAT_VERSION {
        return Err(LoadError::FormatVersion(format_version));
    }
    let (simulation_version, rest) = take_u32(rest)?;
    if simulation_version != SIMULATION_VERSION {
        return Err(LoadError::SimulationVersion(simulation_version));
    }
    Ok(rest)
}

fn take_u32(bytes: &[u8]) -> Result<(u32, &[u8]), LoadError> {
    let (number, rest) = bytes.split_first_chunk().ok_or(LoadError::Damaged)?;
    Ok((u32::from_le_bytes(*number), rest))
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, LoadError> {
    let limit = MAX_PAYLOAD_MIB << 20;
    let mut decoder = ZlibDecoder::new(packed);
    let mut payload = Vec::new();
    let length = decoder.by_ref().take(limit + 1).read_to_end(&mut payload).map_err(|_| LoadError::Damaged)?;
    if length as u64 > limit {
        return Err(LoadError::TooLarge);
    }
    let has_trailing_bytes = !decoder.get_ref().is_empty();
    if has_trailing_bytes { Err(LoadError::Damaged) } else { Ok(payload) }
}
