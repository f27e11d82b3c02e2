//! Why an archive or a file in one cannot be read.

use std::io;

/// The most that one file in an archive may take, unpacked.
pub const FILE_LIMIT_MIB: u64 = 256;
pub(crate) const MIB: u64 = 1 << 20;

/// Why an archive or a file in one cannot be read. The message leaves it to the caller to say which.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The path leads to a folder, a pipe or a device.
    #[error("this is not a file")]
    NotAFile,
    /// The file is of no known kind.
    #[error("this is not an MPQ, W3X, W3M or zip archive")]
    NotAnArchive,
    /// The file is an archive of a kind that is not read.
    #[error("RAR and 7z archives cannot be read; unpack it first")]
    RarOr7z,
    /// The archive's own tables are wrong.
    #[error("the archive is cut short or damaged: {0}")]
    DamagedArchive(String),
    /// One file's data is wrong.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// One file is sound, but stored in a way that is not read.
    #[error("it cannot be read: {0}")]
    Unsupported(String),
    /// A part of a CASC storage is missing or wrong.
    #[error("{part}: {cause}")]
    Storage {
        /// The file or table.
        part: String,
        /// What is wrong with it.
        cause: Box<Error>,
    },
    /// The archive has no file of that name.
    #[error("not found")]
    NotFound,
    /// The archive or file is past a limit, which is in MiB.
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    /// The file is within the limit, but does not fit.
    #[error("there is not enough memory to read it")]
    OutOfMemory,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn within(self, part: impl Into<String>) -> Self {
        Self::Storage { part: part.into(), cause: self.into() }
    }
}

pub(crate) fn damaged(cause: impl ToString) -> Error {
    Error::Damaged(cause.to_string())
}

pub(crate) fn check_size(bytes: u64, limit_mib: u64) -> Result<()> {
    if bytes <= limit_mib * MIB { Ok(()) } else { Err(Error::TooLarge(limit_mib)) }
}

/// Makes room for a file that says it is this long.
pub(crate) fn file_buffer(bytes: u64) -> Result<Vec<u8>> {
    check_size(bytes, FILE_LIMIT_MIB)?;
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(bytes as usize).map_err(|_| Error::OutOfMemory)?;
    Ok(buffer)
}
