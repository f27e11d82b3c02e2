//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use super::codec::{Name, record};
use crate::Level;

/// What is kept of whoever sits in a seat. The simulation never sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Participant {
    /// The name that is shown. A recording keeps its first 64 bytes.
    pub name: String,
    /// The bot's level, or `None` for a person.
    pub bot: Option<Level>,
    /// An index into the program's colours. One that comes from a file may be out of range.
    pub colour: u8,
    /// An index into the program's emblems. One that comes from a file may be out of range.
    pub emblem: u8,
    /// An index into the program's emotes, while one is shown. One that comes from a file may be out of range.
    pub emote: Option<u8>,
}

record!(Participant { 0 => name: Name, 1 => bot: Option<Level>, 2 => colour: u8, 3 => emblem: u8, 4 => emote: Option<u8> });

impl Participant {
    /// A person with the first colour and the first emblem.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// Makes `copy` equal to `roster`, in the memory that it has.
pub(super) fn copy_roster(copy: &mut Vec<Participant>, roster: &[Participant]) {
    copy.resize_with(roster.len(), Participant::default);
    for (copy, participant) in copy.iter_mut().zip(roster) {
        copy.name.clone_from(&participant.name);
        *copy = Participant { name: std::mem::take(&mut copy.name), ..*participant };
    }
}
