//! What the examples share: their arguments, and errors as one line that names the file.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Gives `example` the program's arguments, and prints its error if it has one.
pub(crate) fn run(example: fn(&[PathBuf]) -> Outcome) -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let Err(error) = example(&arguments) else { return ExitCode::SUCCESS };
    // A reader such as `head` has had all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("{error}");
    ExitCode::FAILURE
}

/// Does some work on the file at `path`, and names that in any error.
pub(crate) fn with_file<T>(path: &Path, work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    work().map_err(|error| format!("{}: {error}", path.display()).into())
}
