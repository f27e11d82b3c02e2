//! A TOML file that the game keeps for the user, who may edit it too.
//!
//! A slip in it costs only the value that it is in. Saving changes only what this copy of the game has changed, in the
//! file as it is by then. It is written whole or not at all, and never over a file that cannot be read.

mod mending;
mod merging;
mod reading;
mod spellings;
mod syntax;
#[cfg(test)]
mod typed_tests;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use reading::Reading;
use serde::Serialize;
use serde::de::DeserializeOwned;
use syntax::Slip;

use crate::util::{BackgroundWriter, files};

/// The message about a file's slips has to fit on the screen.
const MAX_SLIPS_NAMED: usize = 6;

/// The contents of one of the files. Its tables should deny unknown fields, or a misspelt key is not named.
pub(crate) trait ConfigFormat:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    const FILE: &str;
    /// The newest version that can be read, and the one that is written.
    const VERSION: u32;
    /// The keys that tell the tables of a list apart. A list whose tables lack them is saved as one value.
    const IDENTITY: &[&str] = &["name"];

    /// Brings what was typed by hand into range, and an older version up to date.
    fn sanitise(&mut self);

    /// `_stored` with the change from `_old` to this, for a file in which the later of two values is not always the one
    /// to keep.
    fn combined_with(&self, _old: &Self, _stored: &Self) -> Option<Self> {
        None
    }
}

/// What this copy of the game has made of a value if it has changed it, and otherwise what is `stored`.
pub(super) fn latest<T: Clone + PartialEq>(old: &T, new: &T, stored: &T) -> T {
    if new == old { stored } else { new }.clone()
}

/// As [`latest`], but the end of this copy's run does not delete one that another copy has saved since.
pub(super) fn latest_run<T: Clone + PartialEq>(old: &Option<T>, new: &Option<T>, stored: &Option<T>) -> Option<T> {
    if new.is_none() && stored != old { stored.clone() } else { latest(old, new, stored) }
}

/// A value and the file that it is kept in. The default has no file, and lasts only in memory.
#[derive(Default)]
pub(crate) struct ConfigFile<T> {
    pub value: T,
    /// The value as it was last read, or handed to the writer.
    saved: T,
    /// The value as it was read, or last reached the disk. A change that fails to be written goes with the next.
    written: Arc<Mutex<T>>,
    writer: Option<BackgroundWriter>,
}

impl<T: ConfigFormat> ConfigFile<T> {
    /// Reads the file in `folder`. A message names its slips, or says why none of it can be used.
    pub(crate) fn open(folder: &Path) -> (Self, Option<String>) {
        let path = folder.join(T::FILE);
        let fault = match read(&path) {
            Ok(None) => return (Self::new(T::default(), path), None),
            Ok(Some(Reading { value, slips, .. })) => {
                let message = describe(&path, &slips);
                return (Self::new(value, path), message);
            }
            Err(fault) => fault,
        };
        match set_aside(&path) {
            Ok(aside) => {
                let message = format!("{fault:#}. It is kept as {}, and the game starts afresh.", aside.display());
                (Self::new(T::default(), path), Some(message))
            }
            Err(_) => (Self::default(), Some(format!("{fault:#}. It is left alone, and changes are not saved."))),
        }
    }

    fn new(value: T, path: PathBuf) -> Self {
        let written = Arc::new(Mutex::new(value.clone()));
        Self { saved: value.clone(), written, value, writer: Some(BackgroundWriter::new(path)) }
    }

    /// Starts to write the value if it has changed, and never waits for the disk, so it can be called every frame.
    ///
    /// The error of a write that fails comes back from a later call. Dropping waits for the last write.
    pub(crate) fn save(&mut self) -> Result<()> {
        let Some(writer) = &mut self.writer else { return Ok(()) };
        if self.value != self.saved {
            self.saved.clone_from(&self.value);
            let new = self.value.clone();
            let written = Arc::clone(&self.written);
            writer.write(move |path| {
                let mut old = written.lock().unwrap_or_else(PoisonError::into_inner);
                write_change(path, &*old, &new)?;
                old.clone_from(&new);
                Ok(())
            })?;
        }
        writer.check()
    }

    /// Saves the value, and waits until it is on the disk.
    pub(crate) fn flush(&mut self) -> Result<()> {
        self.save()?;
        self.writer.as_mut().map_or(Ok(()), BackgroundWriter::flush)
    }
}

/// Returns `None` if there is no file.
fn read<T: ConfigFormat>(path: &Path) -> Result<Option<Reading<T>>> {
    if !path.exists() {
        return Ok(None);
    }
    Reading::of(&files::read_text(path)?).map(Some).with_context(|| path.display().to_string())
}

fn describe(path: &Path, slips: &[Slip]) -> Option<String> {
    let named = slips.iter().take(MAX_SLIPS_NAMED).map(|Slip { line, cause }| format!("line {line}: {cause}"));
    let others = (slips.len() > MAX_SLIPS_NAMED).then(|| format!("and {} more", slips.len() - MAX_SLIPS_NAMED));
    let list = named.chain(others).collect::<Vec<_>>().join("; ");
    (!slips.is_empty()).then(|| format!("{}: {list}. The rest of the file is used.", path.display()))
}

/// Puts the change from `old` to `new` into the file as it is now. It waits for the disk, and for any other copy.
fn write_change<T: ConfigFormat>(path: &Path, old: &T, new: &T) -> Result<()> {
    let _lock = files::lock(path)?;
    let text = match read(path)? {
        Some(file) => merging::merge(file, old, new),
        None => toml::to_string(new).map_err(Into::into),
    };
    files::save(path, text.with_context(|| path.display().to_string())?.as_bytes())
}

/// Renames a damaged file, to a name that no earlier one has.
fn set_aside(path: &Path) -> Result<PathBuf> {
    const MAX_DAMAGED_FILES: u32 = 999;
    let mut names = (1..=MAX_DAMAGED_FILES).map(|count| path.with_extension(format!("damaged-{count}.toml")));
    let aside = names.find(|name| !name.exists()).context("there are too many")?;
    std::fs::rename(path, &aside)?;
    Ok(aside)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::config::profile::{Profile, Profiles};
    use crate::config::settings::Settings;
    use crate::input::{Action, Key, Scheme};

    pub(super) fn open<T: ConfigFormat>(text: impl AsRef<[u8]>) -> (tempfile::TempDir, ConfigFile<T>, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(T::FILE), text).unwrap();
        let (stored, message) = ConfigFile::open(folder.path());
        (folder, stored, message)
    }

    #[test]
    fn a_change_is_there_at_the_next_start_and_no_change_writes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let deep = folder.path().join("not/yet");
        let (mut stored, _) = ConfigFile::<Profiles>::open(&deep);
        stored.flush().unwrap();
        assert!(!deep.exists());
        for name in ["A \"the\" [x]", "魔法使い", "ساحر", "Ведьма🔥"] {
            let mut profile = Profile::named(name);
            profile.controls.bind(Scheme::Pad, Action::Travel, Key::Code(291));
            profile.controls.bind(Scheme::Wasd, Action::Up, Key::Letter('7'));
            stored.value.insert(&profile);
        }
        stored.flush().unwrap();
        let (again, message) = ConfigFile::<Profiles>::open(&deep);
        assert_eq!((again.value, message), (stored.value, None));
    }

    #[test]
    fn a_damaged_or_newer_file_is_set_aside_and_never_over_an_earlier_one() {
        let (folder, mut stored, message) = open::<Settings>("vsync = true\n[volume");
        assert!(message.unwrap().contains("settings.toml: line 2: "));
        stored.value.volume = 10;
        stored.flush().unwrap();
        fs::write(folder.path().join("settings.toml"), "version = 9").unwrap();
        let (_, message) = ConfigFile::<Settings>::open(folder.path());
        assert!(message.unwrap().contains("needs a newer"));
        let aside = |count| fs::read_to_string(folder.path().join(format!("settings.damaged-{count}.toml"))).unwrap();
        assert_eq!([aside(1), aside(2)], ["vsync = true\n[volume", "version = 9"]);
    }

    #[test]
    fn a_file_from_notepad_with_few_keys_and_wild_values_works() {
        let (_, stored, message) = open::<Settings>("\u{feff}ui_scale = 0\r\nsize = [0.0, 99999]\r\n");
        assert_eq!((stored.value.ui_scale, stored.value.size), (70, [320, 8192]));
        assert!(message.unwrap().contains("line 1: 0 is out of range for `ui_scale`, and is taken as 70; line 2: "));
    }

    #[test]
    fn files_of_the_latest_versions_open_whole() {
        fn check<T: ConfigFormat>(text: &str) {
            let (_, stored, message) = open::<T>(text);
            assert!(message.is_none() && stored.value != T::default(), "{message:?}");
            let written = toml::Table::try_from(&stored.value).unwrap();
            for (key, value) in text.parse::<toml::Table>().unwrap() {
                assert_eq!(written[&key], value, "{key}");
            }
        }
        check::<Settings>(include_str!("../../tests/fixtures/settings-v1.toml"));
        check::<crate::config::records::SiegeRecords>(include_str!("../../tests/fixtures/records-v2.toml"));
        check::<Profiles>(include_str!("../../tests/fixtures/players-v2.toml"));
        check::<crate::config::gauntlet::GauntletFile>(include_str!("../../tests/fixtures/gauntlet-v1.toml"));
        check::<crate::config::saved_siege::SiegeFile>(include_str!("../../tests/fixtures/siege-v1.toml"));
    }
}
