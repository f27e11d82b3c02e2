//! Plain choices that the settings and the command line share. The variants' doc comments are lines of `--help`.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CameraMode {
    /// Move and zoom to keep everyone in view
    Shared,
    /// Stay at a fixed distance, and scroll with the screen's edges and the arrow keys
    Warcraft,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Quality {
    /// Baked light, and no anti-aliasing, bloom or light from spells.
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
    /// Open a desktop window, with the mouse and the keyboard
    Desktop,
    /// Use SDL, for handhelds: OpenGL ES, no mouse, and full screen unless --size is given
    Sdl,
}
