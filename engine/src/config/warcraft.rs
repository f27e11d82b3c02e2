//! Where the user has said that Warcraft III is installed.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::config_file::ConfigFormat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WarcraftChoice {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folder: Option<PathBuf>,
}

impl Default for WarcraftChoice {
    fn default() -> Self {
        Self { version: Self::VERSION, folder: None }
    }
}

impl ConfigFormat for WarcraftChoice {
    const FILE: &str = "warcraft.toml";
    const VERSION: u32 = 1;

    fn sanitise(&mut self) {}
}
