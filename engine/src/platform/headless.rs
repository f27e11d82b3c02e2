//! Frames with no window, no pads and no sound.

use anyhow::{Context, Result};
use cinderlock_renderer::Offscreen;

use super::options::PlatformOptions;
use crate::config::DEFAULT_SIZE;
use crate::gfx::{Application, Graphics, adapter};
use crate::util::{AudioOutput, pictures};

const FRAME_SECONDS: f64 = 1.0 / 60.0;
const FILM_FRAME_SECONDS: f64 = 1.0 / 20.0;
const DEFAULT_FRAMES: u32 = 600;

/// A GPU and a target to draw into, with no window.
pub(crate) struct Headless {
    pub graphics: Graphics,
    pub target: Offscreen,
}

impl Headless {
    pub(crate) fn new(options: &PlatformOptions, default_size: [u32; 2]) -> Result<Self> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let instance = adapter::instance(descriptor, options.backend);
        let adapter = adapter::find(&instance, options.backend, None)?;
        let graphics = Graphics::new(&adapter, wgpu::TextureFormat::Rgba8Unorm, options.graphics())?;
        let target = graphics.offscreen(options.size.unwrap_or(default_size))?;
        Ok(Self { graphics, target })
    }
}

pub(super) fn run<A: Application>(
    options: &PlatformOptions,
    start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<A>,
) -> Result<A> {
    let Headless { mut graphics, target } = Headless::new(options, DEFAULT_SIZE)?;
    if let Some(folder) = &options.film {
        std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    let mut app = start(&mut graphics, None)?;
    let seconds = if options.film.is_some() { FILM_FRAME_SECONDS } else { FRAME_SECONDS };
    for frame in 0..options.frames.unwrap_or(DEFAULT_FRAMES) {
        let flow = graphics.frame(&mut app, seconds, egui::RawInput::default(), target.texture())?;
        // Nothing here can answer requests, but they must not pile up.
        app.take_requests();
        // With no display to hold them back, frames would pile up in memory.
        graphics.wait();
        if let Some(folder) = &options.film {
            pictures::save_png(&folder.join(format!("{frame:04}.png")), &graphics.read(&target)?)?;
        }
        if flow.is_break() {
            break;
        }
    }
    if let Some(path) = &options.screenshot {
        pictures::save_png(path, &graphics.read(&target)?)?;
    }
    Ok(app)
}
