//! The user's own folders, which need not exist yet. A user with no home folder has none.

use std::path::PathBuf;

use directories::{ProjectDirs, UserDirs};

/// The folder for settings, profiles and records.
pub fn config_folder() -> Option<PathBuf> {
    Some(project_folders()?.config_dir().into())
}

/// The folder for models and crash logs.
pub fn data_folder() -> Option<PathBuf> {
    Some(project_folders()?.data_dir().into())
}

/// The folder for what other machines have sent, which may be cleared at any time.
pub fn cache_folder() -> Option<PathBuf> {
    Some(project_folders()?.cache_dir().into())
}

/// The folder for the pictures that are saved from the viewer.
pub fn pictures_folder() -> Option<PathBuf> {
    let of_the_desktop = UserDirs::new().and_then(|folders| Some(folders.picture_dir()?.join("Cinderlock")));
    of_the_desktop.or_else(|| Some(data_folder()?.join("pictures")))
}

fn project_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "cinderlock")
}
