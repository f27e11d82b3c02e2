//! Plumbing that knows nothing of the game: logging, files, timing and the panic hook.

mod audio_output;
mod background_writer;
mod colour;
pub(crate) mod crash;
mod frame_timer;
mod json_lines;
mod phrase;
pub(crate) mod pictures;

pub(crate) use audio_output::{AudioOutput, EndlessStereo, SAMPLE_RATE, STEREO};
pub(crate) use background_writer::BackgroundWriter;
pub(crate) use cinderlock_common::{files, folders, logging, terminal};
pub(crate) use colour::{luma, rgb};
pub(crate) use frame_timer::{FrameSection, FrameTimer};
pub(crate) use json_lines::JsonLines;
pub(crate) use phrase::{Phrase, minutes_and_seconds, phrase};
