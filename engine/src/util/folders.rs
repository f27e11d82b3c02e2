//! The user's own folders, which need not exist yet.

use std::path::PathBuf;

pub(crate) fn config_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "cinderlock").map(|folders| folders.config_dir().into())
}

pub(crate) fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "cinderlock").map(|folders| folders.data_dir().into())
}
