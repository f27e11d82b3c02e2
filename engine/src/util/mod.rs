//! Plumbing that knows nothing of the game: logging, files, timing and the panic hook.

mod audio_output;
mod background_writer;
mod colour;
pub(crate) mod crash;
pub(crate) mod files;
pub(crate) mod folders;
mod frame_timer;
mod json_lines;
pub(crate) mod logging;
pub(crate) mod terminal;
mod text;

pub(crate) use audio_output::{AudioOutput, EndlessStereo, SAMPLE_RATE, STEREO};
pub(crate) use background_writer::BackgroundWriter;
pub(crate) use colour::rgb;
pub(crate) use frame_timer::{FrameSection, FrameTimer};
pub(crate) use json_lines::JsonLines;
