//! SDL's OpenGL ES context, lent to wgpu. A frame is drawn into a texture, and that is copied to the display.

#![expect(unsafe_code, reason = "wgpu cannot check a context that it did not make")]

use anyhow::{Context, Error, Result, anyhow};
use glow::HasContext;
use sdl2::Sdl;
use sdl2::video::gl_attr::GLAttr;
use sdl2::video::{GLContext, GLProfile, Window};
use wgpu::hal::api::Gles;
use wgpu::hal::gles;

use crate::config::DEFAULT_SIZE;
use crate::gfx::Graphics;
use crate::platform::options::PlatformOptions;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Its fields are dropped in this order, so that the context outlives all that uses it.
pub(super) struct GlWindow {
    target: Option<wgpu::Texture>,
    pub graphics: Graphics,
    gl: glow::Context,
    /// The framebuffer through which the target is read.
    source: glow::Framebuffer,
    _context: GLContext,
    window: Window,
}

fn open_window(sdl: &Sdl, size: Option<[u32; 2]>) -> Result<Window> {
    let video = sdl.video().map_err(Error::msg)?;
    let attributes = video.gl_attr();
    attributes.set_context_profile(GLProfile::GLES);
    attributes.set_context_version(3, 0);
    attributes.set_depth_size(0);
    for set_bits in [GLAttr::set_red_size, GLAttr::set_green_size, GLAttr::set_blue_size] {
        set_bits(&attributes, 8);
    }
    let screen_size = video.desktop_display_mode(0).map(|mode| [mode.w as u32, mode.h as u32]);
    let [width, height] = size.or(screen_size.ok()).unwrap_or(DEFAULT_SIZE);
    let mut builder = video.window("Cinderlock", width, height);
    if size.is_none() {
        builder.fullscreen_desktop();
    }
    sdl.mouse().show_cursor(false);
    Ok(builder.opengl().build()?)
}

impl GlWindow {
    pub(super) fn open(sdl: &Sdl, options: &PlatformOptions) -> Result<Self> {
        let window = open_window(sdl, options.size).context("SDL cannot open a window")?;
        let context = window.gl_create_context().map_err(|error| anyhow!("SDL has no OpenGL ES 3.0: {error}"))?;
        let load = |name: &str| window.subsystem().gl_get_proc_address(name).cast();

        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        // A second context would cost 80 MB.
        descriptor.backends = wgpu::Backends::empty();
        // Mali's driver crashes on labels, and returns at once from waits for fences.
        descriptor.flags = wgpu::InstanceFlags::DISCARD_HAL_LABELS;
        let gl_options =
            wgpu::GlBackendOptions { fence_behavior: wgpu::GlFenceBehavior::AutoFinish, ..Default::default() };

        // SAFETY: the context is current on this thread, which nothing here can leave, until the window is dropped.
        let (adapter, gl, source) = unsafe {
            let exposed = gles::Adapter::new_external(load, gl_options).context("this OpenGL ES is older than 3.0")?;
            let gl = glow::Context::from_loader_function(load);
            let source = gl.create_framebuffer().map_err(Error::msg)?;
            (wgpu::Instance::new(descriptor).create_adapter_from_hal(exposed), gl, source)
        };
        let mut graphics = Graphics::new(&adapter, FORMAT, options.graphics())?;
        graphics.wait_workaround = Some(gl_finish);
        Ok(Self { target: None, graphics, gl, source, _context: context, window })
    }

    pub(super) fn set_vsync(&self, vsync: bool) {
        // A driver that refuses keeps its own way.
        let _ = self.window.subsystem().gl_set_swap_interval(i32::from(vsync));
    }

    pub(super) fn size(&self) -> [u32; 2] {
        <[u32; 2]>::from(self.window.drawable_size()).map(|side| side.clamp(1, self.graphics.max_texture_side()))
    }

    /// The texture to draw the next frame into, which is made anew when the window's size changes.
    pub(super) fn target(&mut self) -> wgpu::Texture {
        let [width, height] = self.size();
        if let Some(target) = &self.target
            && [target.width(), target.height()] == [width, height]
        {
            return target.clone();
        }
        self.target = None;
        self.target.insert(self.graphics.target_texture([width, height])).clone()
    }

    pub(super) fn present(&self, target: &wgpu::Texture) {
        let gl = &self.gl;
        let [width, height] = [target.width() as i32, target.height() as i32];
        // SAFETY: the context is current, the texture is only read, and wgpu sets all of this state anew for each pass.
        unsafe {
            let Some(texture) = target.as_hal::<Gles>() else { return };
            let gles::TextureInner::Texture { raw, target: kind } = texture.inner else { return };
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.source));
            gl.framebuffer_texture_2d(glow::READ_FRAMEBUFFER, glow::COLOR_ATTACHMENT0, kind, Some(raw), 0);
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, None);
            gl.disable(glow::SCISSOR_TEST);
            gl.color_mask(true, true, true, true);
            // wgpu's first row is the top one, and GL's the bottom.
            gl.blit_framebuffer(0, 0, width, height, 0, height, width, 0, glow::COLOR_BUFFER_BIT, glow::NEAREST);
        }
        self.window.gl_swap_window();
    }
}

fn gl_finish(device: &wgpu::Device) {
    // SAFETY: waiting changes no state of the context.
    unsafe {
        if let Some(device) = device.as_hal::<Gles>() {
            device.context().lock().finish();
        }
    }
}
