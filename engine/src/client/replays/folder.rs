//! The replays folder: what its files are called, and which of them make way for new ones.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const MB: u64 = 1_000_000;

/// A name that the game has given. It deletes no file that has any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct OwnName {
    /// Tells the older of two even on a handheld whose clock starts afresh with each boot.
    pub serial: u32,
    pub date: u64,
    pub is_kept: bool,
}

impl OwnName {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let text = path.file_name()?.to_str()?;
        let stem = text.strip_prefix("match-")?.strip_suffix(".rec")?;
        let (serial, date) = stem.trim_end_matches(".kept").split_once('-')?;
        let name = Self { serial: serial.parse().ok()?, date: date.parse().ok()?, is_kept: stem.ends_with(".kept") };
        (name.file_name() == text).then_some(name)
    }

    /// Where the file that was at `path` is now, since keeping it renames it.
    pub(super) fn follow(path: PathBuf) -> PathBuf {
        let kept = Self::of(&path).map(|name| path.with_file_name(Self { is_kept: true, ..name }.file_name()));
        kept.filter(|kept| !path.exists() && kept.exists()).unwrap_or(path)
    }

    pub(super) fn file_name(self) -> String {
        format!("match-{:06}-{:010}{}.rec", self.serial, self.date, if self.is_kept { ".kept" } else { "" })
    }
}

/// Every method may wait for the disk.
#[derive(Clone)]
pub(crate) struct ReplayFolder {
    pub path: PathBuf,
    /// The most that the replays which are not kept may take. With 0, nothing is recorded or deleted.
    pub share_mb: u32,
}

impl ReplayFolder {
    /// The files that the game has named, with their sizes. A link is somebody's own doing.
    fn own_files(&self) -> impl Iterator<Item = (OwnName, u64)> {
        self.path.read_dir().into_iter().flatten().flatten().filter_map(|entry| {
            Some((OwnName::of(&entry.path())?, entry.metadata().ok().filter(fs::Metadata::is_file)?.len()))
        })
    }

    /// Has `write` fill a new file, and then makes room for it. A file that `write` leaves empty is removed.
    pub(crate) fn add(&self, date: u64, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let path = self.claim(date).with_context(|| self.path.display().to_string())?;
        let result = write(&path);
        if path.metadata().is_ok_and(|file| file.len() == 0) {
            // At worst it is listed as damaged.
            let _ = fs::remove_file(&path);
        }
        self.prune();
        result
    }

    /// Creates an empty file, so that another copy of the game cannot take the same name.
    fn claim(&self, date: u64) -> std::io::Result<PathBuf> {
        fs::create_dir_all(&self.path)?;
        let mut serial = self.own_files().map(|(name, _)| name.serial).max().unwrap_or(0);
        loop {
            serial = serial.wrapping_add(1);
            let path = self.path.join(OwnName { serial, date, is_kept: false }.file_name());
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                result => return result.map(|_| path),
            }
        }
    }

    /// Deletes the oldest that are not kept, until the rest fit the share. The newest always stays.
    fn prune(&self) {
        let mut files: Vec<_> = self.own_files().filter(|(name, _)| !name.is_kept).collect();
        files.sort_by_key(|(name, _)| Reverse((name.serial, name.date)));
        let mut total = 0;
        for (nth, (name, bytes)) in files.into_iter().enumerate() {
            total += bytes;
            if nth > 0 && total > u64::from(self.share_mb) * MB {
                // One that is in use goes another time.
                let _ = fs::remove_file(self.path.join(name.file_name()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &Path) -> Vec<String> {
        let mut names: Vec<_> =
            folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn the_oldest_unkept_replays_make_way_and_no_other_file_does_even_if_the_clock_goes_back() {
        let folder = tempfile::tempdir().unwrap();
        let others = ["match-000000-0000000009.kept.rec", "match-1-5.rec", "match-final.rec", "notes.txt"];
        for name in others {
            fs::write(folder.path().join(name), vec![0; 2_000_000]).unwrap();
        }
        let replays = ReplayFolder { path: folder.path().into(), share_mb: 1 };
        for date in [40, 30, 20, 10] {
            replays.add(date, |path| Ok(fs::write(path, vec![0; 400_000])?)).unwrap();
        }
        let mut expected = Vec::from(others);
        expected.splice(1..1, ["match-000003-0000000020.rec", "match-000004-0000000010.rec"]);
        assert_eq!(names(folder.path()), expected);
    }

    #[test]
    fn a_replay_that_is_larger_than_the_share_stays_until_the_next_and_an_empty_one_does_not() {
        let folder = tempfile::tempdir().unwrap();
        let replays = ReplayFolder { path: folder.path().join("new"), share_mb: 1 };
        replays.add(7, |path| Ok(fs::write(path, vec![0; 1_500_000])?)).unwrap();
        replays.add(8, |_| Ok(())).unwrap();
        assert_eq!(names(&replays.path), ["match-000001-0000000007.rec"]);
    }
}
