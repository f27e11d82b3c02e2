//! Frames with no window, no pads and no sound.

use anyhow::{Context, Result};
use cinderlock_renderer::Offscreen;

use super::options::PlatformOptions;
use crate::config::DEFAULT_SIZE;
use crate::gfx::{Application, Graphics, adapter};
use crate::util::{AudioOutput, files};

const FRAME_SECONDS: f64 = 1.0 / 60.0;
const FILM_SECONDS: f64 = 1.0 / 20.0;
const DEFAULT_FRAMES: u32 = 600;

pub(crate) struct Headless {
    pub graphics: Graphics,
    pub target: Offscreen,
}

impl Headless {
    pub(crate) fn new(drawing: &PlatformOptions, default_size: [u32; 2]) -> Result<Self> {
        let instance =
            adapter::instance(wgpu::InstanceDescriptor::new_without_display_handle_from_env(), drawing.backend);
        let adapter = adapter::find(&instance, drawing.backend, None)?;
        let graphics = Graphics::new(&adapter, wgpu::TextureFormat::Rgba8Unorm, drawing.graphics())?;
        Ok(Self { target: graphics.offscreen(drawing.size.unwrap_or(default_size))?, graphics })
    }
}

pub(super) fn run<P: Application>(
    drawing: &PlatformOptions,
    start: impl FnOnce(&mut Graphics, Option<AudioOutput>) -> Result<P>,
) -> Result<P> {
    let Headless { mut graphics, target } = Headless::new(drawing, DEFAULT_SIZE)?;
    if let Some(folder) = &drawing.film {
        std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    let mut program = start(&mut graphics, None)?;
    let seconds = if drawing.film.is_some() { FILM_SECONDS } else { FRAME_SECONDS };
    for frame in 0..drawing.frames.unwrap_or(DEFAULT_FRAMES) {
        let flow = graphics.frame(&mut program, seconds, egui::RawInput::default(), target.texture())?;
        program.take_requests();
        // With no display to hold them back, frames would pile up in memory.
        graphics.wait();
        if let Some(folder) = &drawing.film {
            files::save_png(&folder.join(format!("{frame:04}.png")), &graphics.read(&target)?)?;
        }
        if flow.is_break() {
            break;
        }
    }
    if let Some(path) = &drawing.screenshot {
        files::save_png(path, &graphics.read(&target)?)?;
    }
    Ok(program)
}
