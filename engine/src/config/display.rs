//! The window as the settings describe it.

pub(crate) const DEFAULT_SIZE: [u32; 2] = [1280, 720];

/// How a window shows its frames.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Display {
    pub full_screen: bool,
    /// The window's size before the desktop's scaling.
    pub size: [u32; 2],
    pub vsync: bool,
    /// The most frames a second, or 0 for no cap.
    pub frame_cap: u32,
}

impl Default for Display {
    fn default() -> Self {
        Self { full_screen: false, size: DEFAULT_SIZE, vsync: true, frame_cap: 0 }
    }
}
