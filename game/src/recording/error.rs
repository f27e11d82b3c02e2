//! What can be wrong with a recording.

use std::io;

use super::VERSION;

/// Why a recording, or the rest of one, cannot be read or verified.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages describe them")]
pub enum RecordingError {
    #[error("byte 0: this is not a Cinderlock recording")]
    NotARecording,
    #[error("byte 8: version {0} needs a newer Cinderlock; this one reads versions 1 to {VERSION}")]
    Newer(u32),
    #[error("byte {0}: it is cut short or damaged here")]
    Damaged(usize),
    #[error("byte {0}: from here it unpacks to more than a recording may")]
    TooLarge(usize),
    #[error("its rules cannot be read: {0}")]
    Rules(String),
    #[error("tick {tick}: it was played with {name}, which this Cinderlock does not know")]
    UnknownContent { tick: u32, name: String },
    #[error("it cannot be read: {0}")]
    Io(io::ErrorKind),
}

/// Why some bytes cannot be read. Whoever knows where they lie in the file makes a [`RecordingError`] of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Damaged,
    TooLarge,
    Io(io::ErrorKind),
}

impl Fault {
    pub(super) fn at(self, offset: usize) -> RecordingError {
        match self {
            Self::Damaged => RecordingError::Damaged(offset),
            Self::TooLarge => RecordingError::TooLarge(offset),
            Self::Io(kind) => RecordingError::Io(kind),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::Damaged,
            kind => Self::Io(kind),
        }
    }
}
