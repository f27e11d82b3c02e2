//! What is wrong with a pack.

use std::fmt;
use std::path::Path;

use cinderlock_tables::Fault;

/// One thing that is wrong with a pack, or with one of its files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
pub struct Problem {
    /// The path of the pack, or of the file within it.
    pub file: String,
    /// The line and the column, if the file is text.
    pub place: Option<(usize, usize)>,
    /// What is wrong there.
    pub cause: String,
}

impl Problem {
    /// A problem with the whole of what is at `path`.
    pub fn new(path: &Path, cause: impl ToString) -> Self {
        Self { file: path.display().to_string(), place: None, cause: cause.to_string() }
    }
}

impl From<&Fault> for Problem {
    fn from(fault: &Fault) -> Self {
        Self { file: fault.file.clone(), place: Some((fault.line, fault.column)), cause: fault.cause.clone() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(f, "{}: line {line}, column {column}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}
