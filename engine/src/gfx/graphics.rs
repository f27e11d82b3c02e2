//! The device, the renderer and the UI's renderer, and one frame through all three.

use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail, ensure};
use cinderlock_mdx::Image;
use cinderlock_renderer::{Offscreen, Options, Renderer, Scene, Stats};

use super::egui_backend::EguiBackend;
use super::gpu_timer::{self, GpuTimer};
use crate::config::Quality;
use crate::util::{FrameSection, FrameTimer};

/// The size of every block of the GPU's memory; those for uploads are half of it. Left to itself wgpu doubles them, and
/// one small buffer then holds on to a huge one. Any smaller, and a crowd's matrices would need a new block each frame.
const POOL_BLOCK: u64 = 32 << 20;

/// How finely to draw. What is left out suits the adapter.
#[derive(Clone, Copy, Default)]
pub(crate) struct GraphicsOptions {
    pub quality: Option<Quality>,
    pub render_scale: Option<u8>,
}

pub(crate) struct Graphics {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub renderer: Renderer,
    pub egui: EguiBackend,
    /// Of the frame in hand.
    pub timer: FrameTimer,
    pub adapter: wgpu::AdapterInfo,
    pub quality: Quality,
    /// Waits for a driver whose fences do not.
    pub finish: Option<fn(&wgpu::Device)>,
    /// The submits of the renderers that a change of quality has replaced.
    earlier_submits: u64,
    gpu_timer: Option<GpuTimer>,
    finest: Options,
    /// wgpu's own handler would panic.
    first_error: Arc<OnceLock<String>>,
}

/// Software renderers and the GPUs of handhelds get the cheaper one.
fn usual_quality(adapter: &wgpu::AdapterInfo) -> Quality {
    let is_small =
        ["Mali", "V3D", "VideoCore", "PowerVR", "Vivante"].iter().any(|family| adapter.name.contains(family));
    if is_small || adapter.device_type == wgpu::DeviceType::Cpu { Quality::Handheld } else { Quality::High }
}

/// The most that `adapter` should be asked for.
fn finest(adapter: &wgpu::Adapter, format: wgpu::TextureFormat) -> Options {
    let mut options = Options::new(format);
    options.samples = if adapter.get_texture_format_features(format).flags.sample_count_supported(4) { 4 } else { 1 };
    // Mesa's software filter can take seconds over one slanted triangle.
    options.anisotropy = if adapter.get_info().device_type == wgpu::DeviceType::Cpu { 1 } else { 8 };
    (options.bloom, options.lights) = (true, true);
    options
}

fn options(finest: Options, quality: Quality, render_scale: u8) -> Options {
    let mut options = if quality == Quality::High { finest } else { Options::new(finest.format) };
    options.scale_percent = render_scale;

    options
}

impl Graphics {
    pub(crate) fn new(adapter: &wgpu::Adapter, format: wgpu::TextureFormat, wanted: GraphicsOptions) -> Result<Self> {
        let info = adapter.get_info();
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let memory_hints = wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: POOL_BLOCK..POOL_BLOCK };
        let request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & gpu_timer::FEATURES,
            required_limits,
            memory_hints,
            ..Default::default()
        });
        let (device, queue) = pollster::block_on(request).with_context(|| format!("{} cannot be used", info.name))?;
        let first_error = Arc::new(OnceLock::new());
        let slot = Arc::clone(&first_error);
        device.on_uncaptured_error(Arc::new(move |error| drop(slot.set(error.to_string()))));

        // That handler hears nothing of a lost device.
        let slot = Arc::clone(&first_error);
        device.set_device_lost_callback(move |_, cause| drop(slot.set(format!("the device was lost. {cause}"))));

        let finest = finest(adapter, format);
        let quality = wanted.quality.unwrap_or(usual_quality(&info));
        let options = options(finest, quality, wanted.render_scale.unwrap_or(100));
        Ok(Self {
            renderer: Renderer::new(&device, &queue, options),
            egui: EguiBackend::new(&device, options),
            timer: FrameTimer::start(),
            adapter: info,
            finish: None,
            earlier_submits: 0,
            gpu_timer: None,
            quality,
            device,
            queue,
            finest,
            first_error,
        })
    }

    /// The renderer is made anew, with nothing in it.
    pub(crate) fn set_quality(&mut self, quality: Option<Quality>, render_scale: u8) {
        self.quality = quality.unwrap_or(usual_quality(&self.adapter));
        let options = options(self.finest, self.quality, render_scale);
        self.earlier_submits += self.renderer.submits();
        self.renderer = Renderer::new(&self.device, &self.queue, options);
        self.egui.set_options(&self.device, &self.queue, options);
    }

    /// How many times work has been submitted to the GPU since the device was opened.
    pub(super) fn submits(&self) -> u64 {
        self.earlier_submits + self.renderer.submits()
    }

    pub(crate) fn enable_gpu_timer(&mut self) {
        self.gpu_timer = GpuTimer::new(&self.device);
    }

    /// Of the last frame, once it has been asked to keep time.
    pub(crate) fn gpu_time(&self) -> Option<std::time::Duration> {
        self.gpu_timer.as_ref()?.read(&self.device, &self.queue)
    }

    pub(crate) fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(crate) fn offscreen(&self, size @ [width, height]: [u32; 2]) -> Result<Offscreen> {
        let longest = self.longest_side();
        ensure!(
            width.max(height) <= longest,
            "{width}x{height} is too large: this GPU draws at most {longest} pixels a side"
        );
        Ok(Offscreen::new(&self.device, size, self.finest.format))
    }

    /// Draws `scene`, and over it the UI that was last laid out.
    pub(super) fn render(&mut self, scene: &Scene, target: &wgpu::Texture) -> Result<Stats> {
        self.renderer.prepare(scene);
        self.timer.end_section(FrameSection::Pose);

        // egui would panic on a device that is lost.
        self.check()?;
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.gpu_timer.iter().for_each(|clock| clock.start(&mut encoder));
        let ui_bytes = self.egui.upload(&self.device, &self.queue, &mut encoder);
        let mut ui_draws = 0;
        let mut stats = self.renderer.encode(&mut encoder, target, |pass| ui_draws = self.egui.draw(pass));
        stats.draws += ui_draws;
        stats.upload_bytes += ui_bytes;
        self.gpu_timer.iter().for_each(|clock| clock.stop(&mut encoder));
        let commands = encoder.finish();
        self.timer.end_section(FrameSection::Encode);

        self.renderer.submit(commands);
        self.timer.end_section(FrameSection::Submit);
        self.check().map(|()| stats)
    }

    fn check(&self) -> Result<()> {
        match self.first_error.get() {
            Some(error) => bail!(
                "{} failed to draw: {}",
                self.adapter.name,
                error.split_whitespace().collect::<Vec<_>>().join(" ")
            ),
            None => Ok(()),
        }
    }

    /// Waits until the GPU has nothing left to do.
    pub(crate) fn wait(&self) {
        self.finish.into_iter().for_each(|finish| finish(&self.device));
        // A lost device shows as an error in the next frame.
        let _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    pub(crate) fn read(&self, target: &Offscreen) -> Result<Image> {
        target.read(&self.device, &self.queue).context("the GPU stopped before the picture could be read")
    }
}
