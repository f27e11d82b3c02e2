//! Plain choices that the settings and the command line share.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CameraMode {
    /// Keeps everyone in view
    Shared,
    /// A fixed distance; the screen's edges and the arrow keys scroll it
    Warcraft,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Quality {
    /// No anti-aliasing, bloom or light from spells
    Handheld,
    High,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Backend {
    Vulkan,
    Gl,
    Metal,
    Dx12,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum FrontEnd {
    Desktop,
    /// For handhelds: full screen unless --size is given, on OpenGL ES, with no mouse
    Sdl,
}
