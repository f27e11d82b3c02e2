//! The device, the renderer and the UI's renderer, and one frame through all three.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail, ensure};
use cinderlock_mdx::Image;
use cinderlock_renderer::{Offscreen, Options, Renderer, Scene, Stats};

use crate::cli::{Drawing, Quality};
use crate::gpu_clock::{self, GpuClock};
use crate::input::InputEvent;
use crate::laps::{Counters, Lap, Laps};
use crate::platform::Display;
use crate::ui::Overlay;

/// The size of every block of the GPU's memory; those for uploads are half of it. Left to itself wgpu doubles them, and
/// one small buffer then holds on to a huge one. Any smaller, and a crowd's matrices would need a new block each frame.
const POOL_BLOCK: u64 = 32 << 20;

/// Something that the platform can run: the game, the viewer, a benchmark or a model's portrait.
pub(crate) trait Program {
    fn handle(&mut self, _event: InputEvent) {}

    /// Someone has dragged a file onto the window.
    fn dropped(&mut self, _path: PathBuf) {}

    /// Lets `seconds` pass and brings the scene up to date, or breaks to quit.
    fn update(&mut self, graphics: &mut Graphics, seconds: f64, aspect: f32) -> Result<ControlFlow<()>>;

    fn ui(&mut self, ui: &mut egui::Ui);

    /// `None` draws nothing at all.
    fn scene(&self) -> Option<&Scene>;

    /// Called once a frame has been handed to the GPU.
    fn shown(&mut self, _graphics: &Graphics, _counters: Counters) {}

    /// What it has asked of the platform since the last call.
    fn requests(&mut self) -> Vec<Request> {
        Vec::new()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Request {
    /// Only what has changed since the last is put into effect.
    Display(Display),
    /// Whether an input method may compose text.
    Typing(bool),
    /// `strength` runs from 0 to 1.
    Rumble {
        pad: usize,
        strength: f32,
        ms: u32,
    },
    StopRumble,
}

pub(crate) struct Graphics {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub renderer: Renderer,
    pub overlay: Overlay,
    /// Of the frame in hand.
    pub laps: Laps,
    pub adapter: wgpu::AdapterInfo,
    pub quality: Quality,
    /// Waits for a driver whose fences do not.
    pub finish: Option<fn(&wgpu::Device)>,
    submits: u32,
    gpu_clock: Option<GpuClock>,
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
    pub(crate) fn new(adapter: &wgpu::Adapter, format: wgpu::TextureFormat, drawing: &Drawing) -> Result<Self> {
        let info = adapter.get_info();
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let memory_hints = wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: POOL_BLOCK..POOL_BLOCK };
        let request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & gpu_clock::FEATURES,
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
        let quality = drawing.quality.unwrap_or(usual_quality(&info));
        let options = options(finest, quality, drawing.render_scale.unwrap_or(100));
        Ok(Self {
            renderer: Renderer::new(&device, &queue, options),
            overlay: Overlay::new(&device, options),
            laps: Laps::start(),
            adapter: info,
            finish: None,
            submits: 0,
            gpu_clock: None,
            quality,
            device,
            queue,
            finest,
            first_error,
        })
    }

    /// The renderer is made anew, with nothing in it.
    pub(crate) fn set_picture(&mut self, quality: Option<Quality>, render_scale: u8) {
        self.quality = quality.unwrap_or(usual_quality(&self.adapter));
        let options = options(self.finest, self.quality, render_scale);
        self.renderer = Renderer::new(&self.device, &self.queue, options);
        self.overlay.set_options(&self.device, &self.queue, options);
    }

    pub(crate) fn time_the_gpu(&mut self) {
        self.gpu_clock = GpuClock::new(&self.device);
    }

    /// Of the last frame, once it has been asked to keep time.
    pub(crate) fn gpu_time(&self) -> Option<std::time::Duration> {
        self.gpu_clock.as_ref()?.read(&self.device, &self.queue)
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

    /// One whole frame: `program` lives through `seconds` and is then drawn into `target`.
    pub(crate) fn frame(
        &mut self,
        program: &mut dyn Program,
        seconds: f64,
        ui_input: egui::RawInput,
        target: &wgpu::Texture,
    ) -> Result<ControlFlow<()>> {
        (self.laps, self.submits) = (Laps::start(), 0);
        let flow = program.update(self, seconds, target.width() as f32 / target.height() as f32)?;
        let stats = self.draw(program, ui_input, target)?;
        program.shown(self, Counters { laps: self.laps.times, stats, submits: self.submits, gpu: None });
        Ok(flow)
    }

    /// Draws `program` as it stands.
    pub(crate) fn draw(
        &mut self,
        program: &mut dyn Program,
        ui_input: egui::RawInput,
        target: &wgpu::Texture,
    ) -> Result<Stats> {
        self.overlay.lay_out(ui_input, [target.width(), target.height()], |ui| program.ui(ui));
        self.laps.finish(Lap::Ui);
        let Some(scene) = program.scene() else { return Ok(Stats::default()) };
        self.renderer.prepare(scene);
        self.laps.finish(Lap::Pose);

        // egui would panic on a device that is lost.
        self.check()?;
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.gpu_clock.iter().for_each(|clock| clock.start(&mut encoder));
        let ui_bytes = self.overlay.upload(&self.device, &self.queue, &mut encoder);
        let mut ui_draws = 0;
        let mut stats = self.renderer.encode(&mut encoder, target, |pass| ui_draws = self.overlay.draw(pass));
        stats.draws += ui_draws;
        stats.upload_bytes += ui_bytes;
        self.gpu_clock.iter().for_each(|clock| clock.stop(&mut encoder));
        let commands = encoder.finish();
        self.laps.finish(Lap::Encode);

        self.queue.submit([commands]);
        self.submits += 1;
        self.laps.finish(Lap::Submit);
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

    /// For a screenshot, since not every window can be read.
    pub(crate) fn draw_again(
        &mut self,
        program: &mut dyn Program,
        ui_input: egui::RawInput,
        size: [u32; 2],
    ) -> Result<Image> {
        let target = self.offscreen(size)?;
        self.draw(program, ui_input, target.texture())?;
        self.read(&target)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Headless;

    struct Empty(Scene);

    impl Program for Empty {
        fn update(&mut self, _: &mut Graphics, _: f64, _: f32) -> Result<ControlFlow<()>> {
            Ok(ControlFlow::Continue(()))
        }

        fn ui(&mut self, ui: &mut egui::Ui) {
            ui.label("words");
        }

        fn scene(&self) -> Option<&Scene> {
            Some(&self.0)
        }
    }

    #[test]
    fn a_lost_device_is_an_error_and_no_panic() {
        let Headless { mut graphics, target } = Headless::new(&Drawing::default(), [8, 8]).unwrap();
        let mut program = Empty(Scene::new(crate::camera::Shot::warcraft(glam::Vec2::ZERO).camera(1.0)));
        graphics.draw(&mut program, Default::default(), target.texture()).unwrap();
        graphics.device.destroy();
        graphics.wait();
        let error = graphics.draw(&mut program, Default::default(), target.texture()).unwrap_err();
        assert!(error.to_string().contains("the device was lost"), "{error}");
    }
}
