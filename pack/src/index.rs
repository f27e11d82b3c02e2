//! The list of a pack's files, which is held to the limits as it grows.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::{Occupied, Vacant};
use std::path::{Path, PathBuf};

use crate::limits::{self, in_mib};
use crate::names;
use crate::problem::Problem;

pub(crate) struct Entry {
    /// Its path from the pack's top, with `/` between the parts.
    pub name: String,
    pub bytes: u64,
    pub location: Location,
}

pub(crate) enum Location {
    OnDisk(PathBuf),
    /// At this index in the zip.
    InZip(usize),
}

pub(crate) struct Index {
    /// The pack's folder or zip.
    pub path: PathBuf,
    /// By [`names::key`].
    pub entries: BTreeMap<String, Entry>,
    /// What has been left out, and why.
    pub refused: Vec<Problem>,
    total_bytes: u64,
    toml_files: usize,
    toml_bytes: u64,
}

impl Index {
    pub(crate) fn new(path: &Path) -> Self {
        let (entries, refused) = Default::default();
        Self { path: path.into(), entries, refused, total_bytes: 0, toml_files: 0, toml_bytes: 0 }
    }

    /// Leaves a file out. The pack cannot be used, but the rest of it can still be checked.
    pub(crate) fn refuse(&mut self, name: &str, cause: impl ToString) {
        let name = &name[..name.floor_char_boundary(limits::NAME_BYTES)];
        self.refused.push(Problem { file: label(&self.path, name), place: None, cause: cause.to_string() });
    }

    /// Fails if the pack as a whole has passed a limit.
    pub(crate) fn add(&mut self, entry: Entry) -> Result<(), Problem> {
        if let Some(cause) = fault_of(&entry) {
            self.refuse(&entry.name, cause);
            return Ok(());
        }
        self.total_bytes += entry.bytes;
        if names::is_toml(&entry.name) {
            self.toml_files += 1;
            self.toml_bytes += entry.bytes;
        }
        match self.entries.entry(names::key(&entry.name)) {
            Vacant(place) => {
                place.insert(entry);
            }
            Occupied(twin) => {
                let cause = format!("the pack has {} too, and not every system can tell them apart", twin.get().name);
                self.refuse(&entry.name, cause);
            }
        }
        self.passed_limit().map_or(Ok(()), |limit| Err(self.over(&limit)))
    }

    /// Fails if `count` files, folders and hidden things are too many.
    pub(crate) fn check_entries(&self, count: usize) -> Result<(), Problem> {
        if count > limits::ENTRIES { Err(self.over(&format!("{} files and folders", limits::ENTRIES))) } else { Ok(()) }
    }

    fn passed_limit(&self) -> Option<String> {
        if self.entries.len() > limits::FILES {
            Some(format!("{} files", limits::FILES))
        } else if self.total_bytes > limits::TOTAL_BYTES {
            Some(format!("{} in all, unpacked", in_mib(limits::TOTAL_BYTES)))
        } else if self.toml_files > limits::TOML_FILES {
            Some(format!("{} TOML files", limits::TOML_FILES))
        } else if self.toml_bytes > limits::TOML_BYTES {
            Some(format!("{} of TOML", in_mib(limits::TOML_BYTES)))
        } else {
            None
        }
    }

    fn over(&self, limit: &str) -> Problem {
        Problem::new(&self.path, format!("it holds more than a pack's limit of {limit}"))
    }
}

/// What messages call the file `name` in the pack at `path`.
pub(crate) fn label(path: &Path, name: &str) -> String {
    // `join` would let a name that starts at the root take the pack's place.
    format!("{}{name}", path.join("").display())
}

fn fault_of(entry: &Entry) -> Option<String> {
    if entry.name.len() > limits::NAME_BYTES {
        Some(format!("its name is longer than the limit of {} bytes", limits::NAME_BYTES))
    } else if entry.name.contains([':', '\\']) || entry.name.contains(char::is_control) {
        Some("its name has a colon, a backslash or a control, which not every system allows".into())
    } else if entry.bytes > limits::FILE_BYTES {
        Some(format!("it is larger than the limit of {} for a file, unpacked", in_mib(limits::FILE_BYTES)))
    } else {
        None
    }
}
