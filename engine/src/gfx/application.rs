//! What the platform runs, and what that may ask of the platform.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_renderer::Scene;

use super::frame_stats::FrameStats;
use super::graphics::Graphics;
use crate::config::Display;
use crate::input::InputEvent;
use crate::input::mapping::Mapping;

/// Something that the platform can run: the game, the model viewer or a benchmark.
///
/// Each frame calls the methods in the order that they have here.
pub(crate) trait Application {
    fn handle_event(&mut self, _event: InputEvent) {}

    /// Someone has dragged a file onto the window, or picked it in a dialog.
    fn file_dropped(&mut self, _path: PathBuf) {}

    /// Lets `seconds` pass and brings the scene up to date. It returns a break to quit after this frame.
    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>>;

    /// Takes the place of a frame while the window cannot be drawn to.
    fn update_hidden(&mut self, _seconds: f64) {}

    /// Lays out the UI that is drawn over the scene.
    fn ui(&mut self, ui: &mut egui::Ui);

    /// Prepares the insets that the UI has just asked for.
    fn draw_insets(&mut self, _graphics: &mut Graphics) {}

    /// The scene to draw. With `None` the frame draws nothing at all, not even the UI.
    fn scene(&self) -> Option<&Scene>;

    /// The frame has been handed to the GPU.
    fn frame_submitted(&mut self, _graphics: &Graphics, _stats: FrameStats) {}

    /// Returns what it has asked of the platform since the last call.
    fn take_requests(&mut self) -> Requests {
        Requests::new()
    }
}

/// Those of a usual frame fit without the heap.
pub(crate) type Requests = smallvec::SmallVec<[PlatformRequest; 8]>;

#[derive(Clone, PartialEq)]
pub(crate) enum PlatformRequest {
    /// Changes the window, in whatever differs from the last request.
    Display(Display),
    /// Says whether an input method may compose text.
    Typing(bool),
    /// Shakes a pad for `ms` milliseconds, at a `strength` from 0 to 1.
    Rumble { pad: usize, strength: f32, ms: u32 },
    /// Stops the rumble of every pad.
    StopRumble,
    /// Changes what a pad's controls are, for good.
    Remap { pad: usize, mapping: Mapping },
    /// Says whether the screen should be kept from locking.
    KeepAwake(bool),
    /// Opens the desktop's file dialog. What is picked there arrives as a dropped file.
    ChooseModel,
    /// Puts text on the clipboard.
    Copy(String),
    /// Asks for the clipboard's text, which arrives as an event.
    Paste,
}
