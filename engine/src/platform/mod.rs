//! All that touches the system: window, pads, speaker and the choice of a GPU.
//! The rest of the engine sees input events, a target texture and a stream of samples.

mod clock;
#[cfg(feature = "desktop")]
mod desktop;
mod headless;
mod options;
#[cfg(feature = "sdl")]
mod sdl;

use anyhow::Result;
use clock::FrameClock;
pub(crate) use headless::Headless;
pub(crate) use options::PlatformOptions;

use crate::config::{Display, FrontEnd};
use crate::gfx::{Application, Graphics};
use crate::util::{AudioOutput, files};

/// Runs the program that `start` makes until it quits or its frames are up, and returns it.
pub(crate) fn run<P: Application>(
    drawing: &PlatformOptions,
    display: Display,
    start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<P>,
) -> Result<P> {
    if let Some(path) = &drawing.screenshot {
        files::check_writable(path)?;
    }
    let usual = if cfg!(feature = "desktop") { FrontEnd::Desktop } else { FrontEnd::Sdl };
    match drawing.front_end.unwrap_or(usual) {
        _ if drawing.headless => headless::run(drawing, start),
        #[cfg(feature = "desktop")]
        FrontEnd::Desktop => desktop::run(drawing, display, start),
        #[cfg(feature = "sdl")]
        FrontEnd::Sdl => sdl::run(drawing, display, start),
        #[cfg(not(all(feature = "desktop", feature = "sdl")))]
        absent => anyhow::bail!(
            "this build lacks that front end; build it with --features {}",
            format!("{absent:?}").to_lowercase()
        ),
    }
}

/// Mesa's device-selection layer looks for a desktop, and prints an error each time that it finds none.
/// This must be the first thing that `main` does.
pub(crate) fn hush_drivers() {
    let unset = |name| std::env::var_os(name).is_none();
    if cfg!(target_os = "linux") && ["XDG_RUNTIME_DIR", "MESA_VK_DEVICE_SELECT", "DRI_PRIME"].into_iter().all(unset) {
        // SAFETY: no other thread exists yet that could read the environment.
        #[expect(unsafe_code, reason = "the layer has no other switch")]
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1");
        }
    }
}

/// Once glibc has seen a large block freed, it puts all up to that size on its heap, where they leave holes that are
/// never given back. Each new size of window makes such blocks. Fixed thresholds switch that off.
pub(crate) fn return_freed_memory() {
    // SAFETY: these calls take no pointers, and no other thread exists yet.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the standard library has no such setting")]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}
