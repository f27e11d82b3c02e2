//! The replays in a folder, as their headers tell of them. All reading is done on other threads.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{BufReader, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};
use cinderlock_common::recording_file::read_recording;
use cinderlock_game::{Recording, Summary};

use super::damage::{describe, describe_failure};
use super::folder::OwnName;

pub(crate) struct Entry {
    pub path: PathBuf,
    /// In seconds since 1970 UTC. Where the header has none, it is the name's or the file's own.
    pub date: u64,
    pub bytes: u64,
    /// It is `None` if nothing of the file can be shown.
    pub summary: Option<Summary>,
    /// Why some or all of it cannot be shown.
    pub damage: Option<String>,
    name: Option<OwnName>,
    /// Whether more than the header has been read.
    is_checked: bool,
}

impl Entry {
    /// Returns `None` for anything but a file, since a pipe would never answer.
    fn read(path: PathBuf) -> Option<Self> {
        let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
        let read = || -> Result<Summary> { Ok(Summary::read(BufReader::new(File::open(&path)?))?) };
        let (summary, damage) =
            read().map_or_else(|error| (None, Some(describe_failure(&error))), |read| (Some(read), None));
        let name = OwnName::of(&path);
        let modified = || Some(metadata.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs());
        let stated = summary.as_ref().map(|summary| summary.date).filter(|&date| date > 0);
        let date = stated.or(name.map(|name| name.date)).or_else(modified).unwrap_or(0);
        Some(Self { date, bytes: metadata.len(), is_checked: summary.is_none(), summary, damage, name, path })
    }

    /// Whether the game named the file, and so may rename or delete it.
    pub(crate) fn is_own(&self) -> bool {
        self.name.is_some()
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.name.is_none_or(|name| name.is_kept)
    }

    fn own_name(&self) -> Result<OwnName> {
        self.name.with_context(|| format!("{} is your own file, so the game leaves it as it is", self.path.display()))
    }

    /// The mark is in the file's name, so it cannot be torn or parted from the file.
    pub(crate) fn toggle_kept(&mut self) -> Result<()> {
        let name = OwnName { is_kept: !self.is_kept(), ..self.own_name()? };
        let path = self.path.with_file_name(name.file_name());
        anyhow::ensure!(!path.exists(), "{}: there is such a file already", path.display());
        fs::rename(&self.path, &path).with_context(|| self.path.display().to_string())?;
        (self.path, self.name) = (path, Some(name));
        Ok(())
    }

    fn learn(&mut self, whole: &Result<Recording>) {
        self.is_checked = true;
        self.summary = whole.as_ref().ok().map(|recording| recording.summary().clone());
        self.damage = match whole {
            Ok(recording) => recording.damage().map(|fault| describe(fault, true)),
            Err(error) => Some(describe_failure(error)),
        };
    }
}

/// Newest first. A folder that is not there yet is empty.
fn list(folder: &Path) -> Result<Vec<Entry>> {
    let files = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        files => files.with_context(|| folder.display().to_string())?,
    };
    let is_recording = |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rec"));
    let paths = files.flatten().map(|file| file.path()).filter(is_recording);
    let mut entries: Vec<_> = paths.filter_map(Entry::read).collect();
    entries.sort_by_key(|entry| Reverse((entry.date, entry.name.map(|name| name.serial))));
    Ok(entries)
}

/// A file that is being read to its end.
struct Reading {
    path: PathBuf,
    thread: JoinHandle<Result<Recording>>,
}

impl Reading {
    fn start(path: &Path) -> Self {
        let own = path.to_owned();
        Self { path: path.into(), thread: thread::spawn(move || read_recording(&OwnName::follow(own))) }
    }
}

fn join<T>(thread: JoinHandle<Result<T>>) -> Result<T> {
    thread.join().unwrap_or_else(|_| Err(anyhow!("the reader of replays has crashed")))
}

#[derive(Default)]
pub(crate) struct Listing {
    pub entries: Vec<Entry>,
    headers: Option<JoinHandle<Result<Vec<Entry>>>>,
    checking: Option<Reading>,
    opening: Option<Reading>,
}

impl Listing {
    pub(crate) fn of(folder: PathBuf) -> Self {
        Self { headers: Some(thread::spawn(move || list(&folder))), ..Self::default() }
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.headers.is_none()
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// Starts to read a recording, which [`update`](Self::update) then returns.
    pub(crate) fn open(&mut self, path: &Path) {
        self.opening = Some(Reading::start(path));
    }

    pub(crate) fn stop_opening(&mut self) {
        self.opening = None;
    }

    /// Takes in what has been read. The `shown` entries are read through in turn, for damage beyond their headers.
    pub(crate) fn update(&mut self, shown: Range<usize>) -> Result<Option<Recording>> {
        if let Some(headers) = self.headers.take_if(|thread| thread.is_finished()) {
            self.entries = join(headers)?;
        }
        if let Some(reading) = self.checking.take_if(|reading| reading.thread.is_finished()) {
            // The entry tells of any fault.
            let _ = self.finish(reading);
        }
        if self.checking.is_none() && self.opening.is_none() {
            let unchecked = self.entries.iter().take(shown.end).skip(shown.start).find(|entry| !entry.is_checked);
            self.checking = unchecked.map(|entry| Reading::start(&entry.path));
        }
        let opened = self.opening.take_if(|reading| reading.thread.is_finished());
        opened.map(|reading| self.finish(reading)).transpose().map_err(|error| {
            log::debug!("{error:#}");
            anyhow!("This replay cannot be watched. {}", describe_failure(&error))
        })
    }

    fn finish(&mut self, Reading { path, thread }: Reading) -> Result<Recording> {
        let whole = join(thread);
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.path == path) {
            entry.learn(&whole);
        }
        whole
    }

    pub(crate) fn delete(&mut self, index: usize) -> Result<()> {
        let entry = &self.entries[index];
        entry.own_name()?;
        match fs::remove_file(&entry.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            result => result.with_context(|| entry.path.display().to_string())?,
        }
        self.entries.remove(index);
        Ok(())
    }
}
