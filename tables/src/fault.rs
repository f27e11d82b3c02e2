//! What is wrong with a file, and where.

use std::fmt;

/// One thing that is wrong at one place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The file's name, which is empty for a text that has none.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.file.is_empty() {
            write!(f, "{}: ", self.file)?;
        }
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

/// Why some files were refused: at least one fault, in the order of the files and their lines.
///
/// It is displayed as its first fault, with a count of the others.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub(crate) Vec<Fault>);

impl Faults {
    /// The fault that comes first.
    pub fn first(&self) -> &Fault {
        &self.0[0]
    }

    /// Every fault.
    pub fn all(&self) -> &[Fault] {
        &self.0
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.len() - 1 {
            0 => write!(f, "{}", self.first()),
            1 => write!(f, "{} (and 1 more fault)", self.first()),
            more => write!(f, "{} (and {more} more faults)", self.first()),
        }
    }
}
