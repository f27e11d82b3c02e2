//! The device, the renderer and the egui backend, and a scene's way through all three.

use std::num::NonZero;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail, ensure};
use cinderlock_mdx::Image;
use cinderlock_renderer::{InsetId, Offscreen, Options, Renderer, Scene, Stats};

use super::egui_backend::EguiBackend;
use super::quality;
use crate::config::Quality;
use crate::util::{FrameSection, FrameTimer};

/// The size of every block of the GPU's memory; those for uploads are half of it. Left to itself wgpu doubles them, and
/// one small buffer then holds on to a huge one. Any smaller, and a crowd's instances would need a new block each frame.
const MEMORY_BLOCK_BYTES: u64 = 32 << 20;

/// How finely to draw. What is left out suits the adapter.
#[derive(Clone, Copy, Default)]
pub(crate) struct GraphicsOptions {
    pub quality: Option<Quality>,
    /// The size at which the world is drawn, in percent of the target's.
    pub render_scale: Option<u8>,
    pub threads: Option<NonZero<usize>>,
}

pub(crate) struct Graphics {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub renderer: Renderer,
    pub egui: EguiBackend,
    /// Times the sections of the frame in hand.
    pub timer: FrameTimer,
    pub adapter: wgpu::AdapterInfo,
    pub quality: Quality,
    /// The height of the latest frame, in pixels. Before the first it is as tall as can be.
    pub target_height: u32,
    /// Another way to wait for the GPU, for a driver whose fences return at once.
    pub wait_workaround: Option<fn(&wgpu::Device)>,
    /// The insets that this frame has prepared, each with its target.
    pub(super) due_insets: Vec<(InsetId, wgpu::Texture)>,
    high_options: Options,
    first_error: Arc<OnceLock<String>>,
}

fn request_device(adapter: &wgpu::Adapter) -> Result<(wgpu::Device, wgpu::Queue), wgpu::RequestDeviceError> {
    pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
        required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
        required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        memory_hints: wgpu::MemoryHints::Manual {
            suballocated_device_memory_block_size: MEMORY_BLOCK_BYTES..MEMORY_BLOCK_BYTES,
        },
        ..Default::default()
    }))
}

/// Returns a slot that gets the device's first error. Left to itself, wgpu would panic.
fn capture_first_error(device: &wgpu::Device) -> Arc<OnceLock<String>> {
    let first_error = Arc::new(OnceLock::new());
    let slot = Arc::clone(&first_error);
    device.on_uncaptured_error(Arc::new(move |error| {
        slot.get_or_init(|| error.to_string());
    }));
    // That handler hears nothing of a lost device.
    let slot = Arc::clone(&first_error);
    device.set_device_lost_callback(move |_, cause| {
        slot.get_or_init(|| format!("the device was lost. {cause}"));
    });
    first_error
}

impl Graphics {
    /// Opens a device on `adapter`, to draw into targets of this `format`.
    pub(crate) fn new(adapter: &wgpu::Adapter, format: wgpu::TextureFormat, wanted: GraphicsOptions) -> Result<Self> {
        let info = adapter.get_info();
        let quality = wanted.quality.unwrap_or(quality::default_for(&info));
        let wgpu::AdapterInfo { name, device_type, backend, driver, driver_info, .. } = &info;
        log::debug!(
            "drawing on {name} ({device_type:?}, {backend}, {driver} {driver_info}) in {format:?}, {quality:?}"
        );

        let (device, queue) = request_device(adapter).with_context(|| format!("{name} cannot be used"))?;
        let first_error = capture_first_error(&device);
        let high_options = quality::high_options(adapter, format);
        let options = quality::renderer_options(high_options, quality, wanted.render_scale.unwrap_or(100));
        let mut renderer = Renderer::new(&device, &queue, options);
        if let Some(threads) = wanted.threads {
            renderer.set_threads(threads);
        }
        Ok(Self {
            renderer,
            egui: EguiBackend::new(&device, options),
            timer: FrameTimer::start(),
            adapter: info,
            target_height: u32::MAX,
            wait_workaround: None,
            due_insets: Vec::new(),
            quality,
            device,
            queue,
            high_options,
            first_error,
        })
    }

    pub(crate) fn set_quality(&mut self, quality: Option<Quality>, render_scale: u8) {
        self.quality = quality.unwrap_or(quality::default_for(&self.adapter));
        let options = quality::renderer_options(self.high_options, self.quality, render_scale);
        self.renderer.set_options(options);
        self.egui.set_options(&self.device, options);
    }

    /// Changes the render scale alone, which is quick.
    pub(crate) fn set_scale(&mut self, render_scale: u8) {
        self.renderer.set_scale(render_scale);
        self.egui.set_options(&self.device, quality::renderer_options(self.high_options, self.quality, render_scale));
    }

    pub(crate) fn max_texture_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    fn format(&self) -> wgpu::TextureFormat {
        self.high_options.format
    }

    /// Makes a target that can be read back.
    pub(crate) fn offscreen(&self, [width, height]: [u32; 2]) -> Result<Offscreen> {
        let limit = self.max_texture_side();
        ensure!(
            width.max(height) <= limit,
            "{width}x{height} is too large: this GPU draws at most {limit} pixels a side"
        );
        Ok(Offscreen::new(&self.device, [width, height], self.format()))
    }

    /// Makes a target that can be sampled. That also makes it a texture to GL, and not a renderbuffer.
    pub(crate) fn target_texture(&self, [width, height]: [u32; 2]) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("target"),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: self.format(),
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        })
    }

    /// Draws `scene`, and over it the UI that was last laid out, in one submit.
    pub(super) fn render(&mut self, scene: &Scene, target: &wgpu::Texture) -> Result<Stats> {
        self.renderer.prepare(scene);
        self.timer.end_section(FrameSection::Pose);

        // egui would panic on a device that is lost.
        self.check_device()?;
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let ui_bytes = self.egui.upload(&self.device, &self.queue);
        let insets = self.encode_insets(&mut encoder);
        let mut ui_draws = 0;
        let mut stats = self.renderer.encode(&mut encoder, target, |pass| ui_draws = self.egui.draw(pass));
        stats.passes += insets.passes;
        stats.draws += insets.draws + ui_draws;
        stats.upload_bytes += insets.upload_bytes + ui_bytes;
        let commands = encoder.finish();
        self.timer.end_section(FrameSection::Encode);

        self.renderer.submit(commands);
        self.timer.end_section(FrameSection::Submit);
        self.check_device()?;
        Ok(stats)
    }

    /// Draws `scene` alone into `target`, and waits for the picture.
    pub(crate) fn picture(&mut self, scene: &Scene, target: &Offscreen) -> Result<Image> {
        self.renderer.prepare(scene);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.renderer.encode(&mut encoder, target.texture(), |_| {});
        self.renderer.submit(encoder.finish());
        self.check_device()?;
        self.read(target)
    }

    fn check_device(&self) -> Result<()> {
        if let Some(error) = self.first_error.get() {
            let one_line = error.split_whitespace().collect::<Vec<_>>().join(" ");
            bail!("{} failed to draw: {one_line}", self.adapter.name);
        }
        Ok(())
    }

    /// Waits until the GPU has nothing left to do.
    pub(crate) fn wait(&self) {
        if let Some(wait) = self.wait_workaround {
            wait(&self.device);
        }
        // A lost device shows as an error in the next frame.
        let _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    /// Waits for the picture in `target`.
    pub(crate) fn read(&self, target: &Offscreen) -> Result<Image> {
        target.read(&self.device, &self.queue).context("the GPU stopped before the picture could be read")
    }
}
