//! The window's swap chain, kept in step with the window.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use wgpu::{CurrentSurfaceTexture, PresentMode, TextureFormat};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::gfx::{Graphics, adapter};
use crate::platform::options::PlatformOptions;

pub(super) struct Surface {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// Makes a new surface if this one is lost.
    instance: wgpu::Instance,
    /// The driver called the last image suboptimal.
    was_suboptimal: bool,
    needs_configure: bool,
}

impl Surface {
    /// Finds a GPU that can draw to `window`, and opens it.
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        window: &Arc<Window>,
        options: &PlatformOptions,
    ) -> Result<(Self, Graphics)> {
        // GL finds no adapter for a window unless the instance knows the display.
        let display = Box::new(event_loop.owned_display_handle());
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle_from_env(display);
        let instance = adapter::instance(descriptor, options.backend);
        let surface = instance.create_surface(window.clone()).map_err(|cause| {
            log::debug!("{cause}");
            adapter::not_found(options.backend)
        })?;
        let adapter = adapter::find(&instance, options.backend, Some(&surface))?;

        let mut config =
            surface.get_default_config(&adapter, 1, 1).ok_or_else(|| adapter::not_found(options.backend))?;
        let offered = surface.get_capabilities(&adapter).formats;
        config.format = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm]
            .into_iter()
            .find(|format| offered.contains(format))
            .context("the display offers no plain 8-bit colour; try another --backend")?;
        // One frame in the queue is a frame less between a press and its picture.
        config.desired_maximum_frame_latency = 1;

        let graphics = Graphics::new(&adapter, config.format, options.graphics())?;
        surface.configure(&graphics.device, &config);
        Ok((Self { surface, config, instance, was_suboptimal: false, needs_configure: false }, graphics))
    }

    pub(super) fn size(&self) -> [u32; 2] {
        [self.config.width, self.config.height]
    }

    /// Returns the image to draw the next frame into, or `None` while the window cannot be drawn to.
    pub(super) fn acquire(
        &mut self,
        window: &Arc<Window>,
        graphics: &Graphics,
        vsync: bool,
    ) -> Result<Option<wgpu::SurfaceTexture>> {
        let size = <[u32; 2]>::from(window.inner_size()).map(|side| side.min(graphics.max_texture_side()));
        if size.contains(&0) {
            return Ok(None);
        }
        let mode = if vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
        if self.needs_configure || size != self.size() || mode != self.config.present_mode {
            [self.config.width, self.config.height] = size;
            self.config.present_mode = mode;
            self.configure(graphics);
        }

        let current = self.surface.get_current_texture();
        let is_suboptimal = matches!(current, CurrentSurfaceTexture::Suboptimal(_));
        // The next frame configures it anew, but only once, since some drivers call every image suboptimal.
        self.needs_configure = is_suboptimal && !self.was_suboptimal;
        self.was_suboptimal = is_suboptimal;
        match current {
            CurrentSurfaceTexture::Success(image) | CurrentSurfaceTexture::Suboptimal(image) => return Ok(Some(image)),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configure(graphics),
            CurrentSurfaceTexture::Lost => {
                self.surface = self.instance.create_surface(window.clone()).context("the window has gone")?;
                self.configure(graphics);
            }
            CurrentSurfaceTexture::Validation => bail!("{} can no longer draw to the window", graphics.adapter.name),
        }
        Ok(None)
    }

    fn configure(&self, graphics: &Graphics) {
        self.surface.configure(&graphics.device, &self.config);
    }
}
