//! What the platform runs.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_renderer::Scene;

use super::frame_stats::FrameStats;
use super::graphics::Graphics;
use crate::config::Display;
use crate::input::InputEvent;

/// Something that the platform can run: the game, the viewer, a benchmark or a model's portrait.
pub(crate) trait Application {
    fn handle_event(&mut self, _event: InputEvent) {}

    /// Someone has dragged a file onto the window.
    fn file_dropped(&mut self, _path: PathBuf) {}

    /// Lets `seconds` pass and brings the scene up to date, or breaks to quit.
    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>>;

    fn ui(&mut self, ui: &mut egui::Ui);

    /// `None` draws nothing at all.
    fn scene(&self) -> Option<&Scene>;

    /// Called once a frame has been handed to the GPU.
    fn frame_submitted(&mut self, _graphics: &Graphics, _counters: FrameStats) {}

    /// What it has asked of the platform since the last call.
    fn take_requests(&mut self) -> Vec<PlatformRequest> {
        Vec::new()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PlatformRequest {
    /// Only what has changed since the last is put into effect.
    Display(Display),
    /// Whether an input method may compose text.
    Typing(bool),
    /// `strength` runs from 0 to 1.
    Rumble {
        pad: usize,
        strength: f32,
        ms: u32,
    },
    StopRumble,
}
