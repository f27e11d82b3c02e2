//! All that touches the system: the window, the pads and the sound device, in one of three front ends.
//!
//! The rest of the engine sees input events, a target texture and a stream of samples.

mod clock;
#[cfg(feature = "desktop")]
mod desktop;
mod headless;
mod joysticks;
mod options;
mod process;
#[cfg(feature = "sdl")]
mod sdl;
mod speaker;

use anyhow::Result;
#[cfg(feature = "desktop")]
pub(crate) use desktop::show_fatal_error;
pub(crate) use headless::Headless;
pub(crate) use options::PlatformOptions;
pub(crate) use process::prepare_process;

use crate::config::{Display, FrontEnd};
use crate::gfx::{Application, Graphics};
use crate::util::{AudioOutput, files};

const DEFAULT_FRONT_END: FrontEnd = if cfg!(feature = "desktop") { FrontEnd::Desktop } else { FrontEnd::Sdl };

/// A handheld's launcher keeps the message in its log.
#[cfg(not(feature = "desktop"))]
pub(crate) fn show_fatal_error(_words: &str) {}

/// Runs the application that `start` makes until it quits or its frames are up, and returns it.
///
/// `start` gets no audio output if nothing will ever read one.
pub(crate) fn run<A: Application>(
    options: &PlatformOptions,
    display: Display,
    start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<A>,
) -> Result<A> {
    if let Some(path) = &options.screenshot {
        files::check_writable(path)?;
    }
    if options.headless {
        return headless::run(options, start);
    }
    match options.front_end.unwrap_or(DEFAULT_FRONT_END) {
        #[cfg(feature = "desktop")]
        FrontEnd::Desktop => desktop::run(options, display, start),
        #[cfg(feature = "sdl")]
        FrontEnd::Sdl => sdl::run(options, display, start),
        #[cfg(not(all(feature = "desktop", feature = "sdl")))]
        absent => {
            let feature = format!("{absent:?}").to_lowercase();
            anyhow::bail!("this build lacks that front end; build it with --features {feature}")
        }
    }
}
