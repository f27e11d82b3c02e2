//! A TOML file that the game keeps for the user. It is written whole or not at all, and never over a damaged one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::util::{BackgroundWriter, files};

/// The contents of one of the files.
pub(crate) trait ConfigFormat: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const FILE: &str;
    /// The newest version that can be read, and the one that is written.
    const VERSION: u32;

    /// Brings what was typed by hand into range.
    fn sanitise(&mut self);
}

/// A value and the file that it is kept in. The default has no file, and lasts only in memory.
#[derive(Default)]
pub(crate) struct ConfigFile<T> {
    pub value: T,
    /// The value as it was last read, or handed to the writer.
    saved: T,
    writer: Option<BackgroundWriter>,
}

impl<T: ConfigFormat> ConfigFile<T> {
    /// Reads the file in `folder`. If it cannot be used, the value is the default and a message says why.
    pub(crate) fn open(folder: &Path) -> (Self, Option<String>) {
        let path = folder.join(T::FILE);
        let contents = if path.exists() { read(&path) } else { Ok(T::default()) };
        let fault = match contents {
            Ok(value) => return (Self::new(value, path), None),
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
        Self { saved: value.clone(), value, writer: Some(BackgroundWriter::new(path)) }
    }

    /// Starts to write the value if it has changed, and never waits for the disk, so it can be called every frame.
    ///
    /// The error of a write that fails comes back from a later call. Dropping waits for the last write.
    pub(crate) fn save(&mut self) -> Result<()> {
        let Some(writer) = &mut self.writer else { return Ok(()) };
        if self.value != self.saved {
            self.saved.clone_from(&self.value);
            let text = toml::to_string(&self.value).with_context(|| writer.path().display().to_string())?;
            writer.write(text.into_bytes())?;
        }
        writer.check()
    }

    /// Saves the value, and waits until it is on the disk.
    #[cfg(test)]
    pub(crate) fn flush(&mut self) -> Result<()> {
        self.save()?;
        self.writer.as_mut().map_or(Ok(()), BackgroundWriter::flush)
    }
}

fn read<T: ConfigFormat>(path: &Path) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
    }

    let typed = files::read_text(path)?;
    // A fault is reported by its line in the text as it was typed, so that is replaced only by text that parses.
    let text = normalised::<T>(&typed).unwrap_or(typed);
    let header: Header = parse(&text, path)?;
    let version = header.version.unwrap_or(1);
    ensure!(version <= T::VERSION, "{}: version {version} needs a newer Cinderlock", path.display());
    let mut value: T = parse(&text, path)?;
    value.sanitise();
    Ok(value)
}

/// Parses `text`. An error is one line, with the file, the line and the column.
fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let report = error.to_string();
        let location = report.lines().next().unwrap_or_default().trim_start_matches("TOML parse error at ");
        anyhow!("{}: {location}: {}", path.display(), error.message().trim().replace('\n', "; "))
    })
}

/// The text with its whole numbers written as integers, if that makes a valid `T`.
fn normalised<T: ConfigFormat>(text: &str) -> Option<String> {
    let table: toml::Table = text.parse().ok()?;
    let text = toml::to_string(&with_whole_numbers(table.into())).ok()?;
    toml::from_str::<T>(&text).is_ok().then_some(text)
}

/// Turns each number such as `7.0` into `7`.
fn with_whole_numbers(value: toml::Value) -> toml::Value {
    use toml::Value::{Array, Float, Integer, Table};
    match value {
        Float(number) if number.fract() == 0.0 => Integer(number as i64),
        Array(values) => Array(values.into_iter().map(with_whole_numbers).collect()),
        Table(values) => Table(values.into_iter().map(|(key, value)| (key, with_whole_numbers(value))).collect()),
        other => other,
    }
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

    fn open<T: ConfigFormat>(text: impl AsRef<[u8]>) -> (tempfile::TempDir, ConfigFile<T>, Option<String>) {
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
        let (folder, mut stored, message) = open::<Settings>("vsync = true\nvolume = loud");
        assert!(message.unwrap().contains("settings.toml: line 2, column 10: "));
        stored.value.volume = 10;
        stored.flush().unwrap();
        fs::write(folder.path().join("settings.toml"), "version = 9").unwrap();
        let (_, message) = ConfigFile::<Settings>::open(folder.path());
        assert!(message.unwrap().contains("needs a newer"));
        let aside = |count| fs::read_to_string(folder.path().join(format!("settings.damaged-{count}.toml"))).unwrap();
        assert_eq!([aside(1), aside(2)], ["vsync = true\nvolume = loud", "version = 9"]);
    }

    #[test]
    fn a_file_from_notepad_with_few_keys_and_wild_values_works() {
        let (_, stored, message) = open::<Settings>("\u{feff}ui_scale = 0\r\nsize = [0.0, 99999]\r\n");
        assert_eq!((stored.value.ui_scale, stored.value.size, message), (70, [320, 8192], None));
    }

    #[test]
    fn files_of_version_1_open_whole() {
        fn check<T: ConfigFormat>(text: &str) {
            let (_, stored, message) = open::<T>(text);
            assert!(message.is_none() && stored.value != T::default(), "{message:?}");
            let written = toml::Table::try_from(&stored.value).unwrap();
            for (key, value) in text.parse::<toml::Table>().unwrap() {
                assert_eq!(written[&key], value, "{key}");
            }
        }
        check::<Settings>(include_str!("../../tests/fixtures/settings-v1.toml"));
        check::<crate::config::records::SiegeRecords>(include_str!("../../tests/fixtures/records-v1.toml"));
        check::<Profiles>(include_str!("../../tests/fixtures/players-v2.toml"));
    }
}
