//! Why a file was refused, with enough to find the place in a hex editor.

use std::fmt;

/// A fault in a binary model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Error {
    /// The tag of the chunk that holds the fault.
    pub chunk: Option<[u8; 4]>,
    /// In bytes from the start of the file.
    pub offset: usize,
    /// What is wrong there.
    pub kind: ErrorKind,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(tag) = self.chunk {
            write!(f, "chunk {}, ", tag.escape_ascii())?;
        }
        write!(f, "byte {}: {}", self.offset, self.kind)
    }
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages describe them")]
pub enum ErrorKind {
    #[error("this is not a binary MDX model, which would begin with MDLX")]
    NotMdx,
    #[error("MDX version {0} is not supported; version 800 is")]
    UnsupportedVersion(u32),
    #[error("{wanted} bytes are needed but only {left} remain; the file is cut short or damaged")]
    Truncated { wanted: usize, left: usize },
    #[error("a record gives its size as {0} bytes, too few to hold even that")]
    RecordTooSmall(u32),
    #[error("expected {} but found {}", .expected.escape_ascii(), .found.escape_ascii())]
    WrongTag { expected: [u8; 4], found: [u8; 4] },
    #[error("{0} is not a kind of interpolation")]
    UnknownInterpolation(u32),
    #[error("{count} {what} are more than the limit of {limit}")]
    TooMany { what: &'static str, count: usize, limit: usize },
}
