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
pub(super) struct Screen {
    target: Option<wgpu::Texture>,
    pub graphics: Graphics,
    gl: glow::Context,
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
    let whole = video.desktop_display_mode(0).map(|mode| [mode.w as u32, mode.h as u32]);
    let [width, height] = size.or(whole.ok()).unwrap_or(DEFAULT_SIZE);
    let mut builder = video.window("Cinderlock", width, height);
    if size.is_none() {
        builder.fullscreen_desktop();
    }
    sdl.mouse().show_cursor(false);
    Ok(builder.opengl().build()?)
}

impl Screen {
    pub(super) fn open(sdl: &Sdl, drawing: &PlatformOptions) -> Result<Self> {
        let window = open_window(sdl, drawing.size).context("SDL cannot open a window")?;
        let context = window.gl_create_context().map_err(|error| anyhow!("SDL has no OpenGL ES 3.0: {error}"))?;
        let load = |name: &str| window.subsystem().gl_get_proc_address(name).cast();

        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        // A second context would cost 80 MB, and Mali's driver crashes on labels.
        (descriptor.backends, descriptor.flags) = (wgpu::Backends::empty(), wgpu::InstanceFlags::DISCARD_HAL_LABELS);
        // That driver also returns from waits for fences at once.
        let options =
            wgpu::GlBackendOptions { fence_behavior: wgpu::GlFenceBehavior::AutoFinish, ..Default::default() };

        // SAFETY: the context is current on this thread, which nothing here can leave, until the screen is dropped.
        let (adapter, gl, source) = unsafe {
            let exposed = gles::Adapter::new_external(load, options).context("this OpenGL ES is older than 3.0")?;
            let gl = glow::Context::from_loader_function(load);
            let source = gl.create_framebuffer().map_err(Error::msg)?;
            (wgpu::Instance::new(descriptor).create_adapter_from_hal(exposed), gl, source)
        };
        let mut graphics = Graphics::new(&adapter, FORMAT, drawing.graphics())?;
        graphics.finish = Some(finish);
        Ok(Self { target: None, graphics, gl, source, _context: context, window })
    }

    /// A driver that refuses keeps its own way.
    pub(super) fn set_vsync(&self, vsync: bool) {
        let _ = self.window.subsystem().gl_set_swap_interval(i32::from(vsync));
    }

    pub(super) fn size(&self) -> [u32; 2] {
        <[u32; 2]>::from(self.window.drawable_size()).map(|side| side.clamp(1, self.graphics.longest_side()))
    }

    pub(super) fn target(&mut self) -> wgpu::Texture {
        let [width, height] = self.size();
        self.target.take_if(|target| (target.width(), target.height()) != (width, height));
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            // The second makes it a texture to GL, and not a renderbuffer.
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        self.target.get_or_insert_with(|| self.graphics.device.create_texture(&descriptor)).clone()
    }

    pub(super) fn present(&self, target: &wgpu::Texture) {
        let (gl, [width, height]) = (&self.gl, [target.width() as i32, target.height() as i32]);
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

fn finish(device: &wgpu::Device) {
    // SAFETY: it changes no state.
    unsafe { device.as_hal::<Gles>().into_iter().for_each(|device| device.context().lock().finish()) }
}
