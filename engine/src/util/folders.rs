//! The user's own folders, which need not exist yet. A user with no home folder has none.

use std::path::PathBuf;

use directories::ProjectDirs;

/// The folder for settings, profiles and records.
pub(crate) fn config_folder() -> Option<PathBuf> {
    Some(project_folders()?.config_dir().into())
}

/// The folder for models and crash logs.
pub(crate) fn data_folder() -> Option<PathBuf> {
    Some(project_folders()?.data_dir().into())
}

fn project_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "cinderlock")
}
