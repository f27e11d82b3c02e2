//! The installed Warcraft III that models get their stock files from.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cinderlock_archive::installations;
pub(crate) use cinderlock_archive::is_installation;

use crate::config::{ConfigFile, WarcraftChoice};
use crate::util::folders;

fn open_choice(config_folder: &Path) -> ConfigFile<WarcraftChoice> {
    let (file, fault) = ConfigFile::open(config_folder);
    if let Some(fault) = fault {
        log::warn!("warning: {fault}");
    }
    file
}

/// The one that the user has picked, if it is still there, or else the first that is in a usual place.
pub(crate) fn folder() -> Option<PathBuf> {
    let picked = folders::config_folder().and_then(|folder| open_choice(&folder).value.folder.take());
    picked.filter(|folder| is_installation(folder)).or_else(|| installations().into_iter().next())
}

pub(crate) fn remember(folder: &Path) -> Result<()> {
    let name = folder.display();
    ensure!(
        is_installation(folder),
        "{name}: this is not Warcraft III's folder, which has war3.mpq or .build.info in it"
    );
    let config_folder = folders::config_folder().context("there is no home folder to keep settings in")?;
    fs::create_dir_all(&config_folder).with_context(|| config_folder.display().to_string())?;
    let mut file = open_choice(&config_folder);
    file.value.folder = Some(std::path::absolute(folder)?);
    file.flush()
}
