//! A world as bytes, to send to another machine.
//!
//! ```text
//! save    = "CL_WORLD", format version: u32, simulation version: u32, zlib(payload)    numbers are little-endian
//! payload = the rule file's text, the options in force, the state                      all as postcard
//! ```
//!
//! The state's layout belongs to the simulation's version, so only the same version loads a save. A recording is the
//! way to keep a match.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;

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
        let payload = postcard::to_stdvec(&(self.rules.recipe(), self)).expect("every list has a known length");
        let header = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &SIMULATION_VERSION.to_le_bytes()].concat();
        let mut encoder = ZlibEncoder::new(header, Compression::default());
        encoder.write_all(&payload).and_then(|()| encoder.finish()).expect("writing to memory does not fail")
    }

    /// Reads what [`save`](Self::save) wrote. The world goes on exactly as the saved one would have.
    ///
    /// The bytes may be a stranger's: a world that is accepted can be stepped, shown and played by bots.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        let payload = unpack(after_header(bytes)?)?;
        let ((text, options), state): ((&str, Options), _) =
            postcard::take_from_bytes(&payload).map_err(|_| LoadError::Damaged)?;
        let rules = Rules::parse(text).map_err(|error| LoadError::Rules(error.to_string()))?;
        let rules = rules.with(&options).map_err(|error| LoadError::Rules(error.to_string()))?;

        let mut world = Self::empty(rules, 0);
        if !world.read_state(state).is_ok_and(<[u8]>::is_empty) {
            return Err(LoadError::Damaged);
        }
        match validate::first_invalid_part(&world) {
            Some(part) => Err(LoadError::Invalid(part)),
            None => Ok(world),
        }
    }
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
