//! Why a file was refused, with enough to find the place in an editor.

use std::fmt;

/// Why a model could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{kind}")]
#[non_exhaustive]
pub struct Error {
    /// Where in the file the problem is.
    pub place: Place,
    /// What the problem is.
    pub kind: ErrorKind,
}

/// Where in a file an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A position in binary MDX.
    Byte {
        /// The tag of the chunk that the position is in.
        chunk: Option<[u8; 4]>,
        /// The number of bytes from the start of the file.
        offset: usize,
    },
    /// A position in MDL text.
    Line {
        /// The line, counted from 1.
        line: usize,
        /// The column in characters, counted from 1.
        column: usize,
    },
    /// The problem is with the model as a whole.
    Whole,
}

/// Writes the start of a message, with its colon.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Byte { chunk: Some(tag), offset } => write!(f, "chunk {}, byte {offset}: ", tag.escape_ascii()),
            Self::Byte { chunk: None, offset } => write!(f, "byte {offset}: "),
            Self::Line { line, column } => write!(f, "line {line}, column {column}: "),
            Self::Whole => Ok(()),
        }
    }
}

/// The result of reading or writing a part of a model.
pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages describe them")]
pub enum ErrorKind {
    #[error("this is not a model: MDX would begin with MDLX, and MDL would have a Version or Model block")]
    NotAModel,
    #[error("version {0} is not supported; versions 800 to 1800 are")]
    UnsupportedVersion(u32),
    #[error("there is no version {0}; the versions are 800, 900, 1000, 1100, 1200, 1300, 1400, 1600 and 1800")]
    UnknownVersion(u32),
    #[error("a skin names an object id over 255, which version {0} cannot hold; version 1400 can")]
    SkinTooWide(u32),
    #[error("a skin has a weight of {0}, and the most is 255")]
    SkinWeight(u16),
    #[error("{count} {what} are more than the limit of {limit}")]
    TooMany { what: &'static str, count: usize, limit: usize },

    #[error("{wanted} bytes are needed but only {left} remain; the file is cut short or damaged")]
    Truncated { wanted: usize, left: usize },
    #[error("a record gives its size as {0} bytes, too few to hold even that")]
    RecordTooSmall(u32),
    #[error("expected {} but found {}", .expected.escape_ascii(), .found.escape_ascii())]
    WrongTag { expected: [u8; 4], found: [u8; 4] },
    #[error("{0} is not a kind of interpolation")]
    UnknownInterpolation(u32),

    #[error("this {0} is never closed; the file may be cut short")]
    Unclosed(&'static str),
    #[error("this brace closes nothing")]
    StrayBrace,
    #[error("expected {expected} but found `{found}`")]
    Unexpected { expected: &'static str, found: String },
    #[error("expected {expected} numbers here but found {found}")]
    WrongCount { expected: usize, found: usize },

    // These are only ever warnings.
    #[error("there is no word `{typed}` here; the nearest is `{nearest}`")]
    UnknownWord { typed: String, nearest: String },
    #[error("`{typed}` lacks {needs}")]
    Lacks { typed: String, needs: &'static str },
    #[error("`{0}` is here a second time")]
    Repeated(String),
    #[error("`{0}` is one number too many")]
    SurplusNumber(String),
    #[error("there are more slips, which are not listed")]
    MoreSlips,
}
