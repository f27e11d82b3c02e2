//! What is said on a link. Everything is postcard, so the order of fields and variants is part of the protocol.

pub(super) mod datagrams;
pub(super) mod entry;
pub(super) mod messages;
pub(super) mod room;
#[cfg(test)]
mod shape;

use std::time::Duration;

use cinderlock_game::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

/// It rises with every change to what is said. Only machines with the same number play together.
pub(super) const PROTOCOL_VERSION: u32 = 2;

/// After this long without a word, a bot minds a guest's seats, and a host's heir takes over.
pub(super) const SILENCE: Duration = Duration::from_secs(2);

/// What the other machine has sent is not in the protocol.
#[derive(Clone, Copy, Debug)]
pub(super) struct Malformed;

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(&mut bytes, value);
    bytes
}

pub(super) fn put(out: &mut Vec<u8>, value: &impl Serialize) {
    postcard::to_io(value, out).expect("every list has a known length");
}

/// Reads a value from the front of `bytes`.
pub(super) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, Malformed> {
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(|_| Malformed)?;
    *bytes = rest;
    Ok(value)
}

pub(super) fn ensure(holds: bool) -> Result<(), Malformed> {
    if holds { Ok(()) } else { Err(Malformed) }
}

pub(super) fn in_ticks(time: Duration) -> f64 {
    time.as_secs_f64() * f64::from(TICKS_PER_SECOND)
}
