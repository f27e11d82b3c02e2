//! From a choice of quality to the renderer's options.

use cinderlock_renderer::Options;

use crate::config::Quality;

const HANDHELD_GPUS: [&str; 5] = ["Mali", "V3D", "VideoCore", "PowerVR", "Vivante"];
const MSAA_SAMPLES: u32 = 4;

/// Software renderers and the GPUs of handhelds get the cheaper quality.
pub(super) fn default_for(adapter: &wgpu::AdapterInfo) -> Quality {
    let is_handheld = HANDHELD_GPUS.iter().any(|family| adapter.name.contains(family));
    if is_handheld || is_software(adapter) { Quality::Handheld } else { Quality::High }
}

/// The options for [`Quality::High`]: the most that `adapter` should be asked for.
pub(super) fn high_options(adapter: &wgpu::Adapter, format: wgpu::TextureFormat) -> Options {
    let has_msaa = adapter.get_texture_format_features(format).flags.sample_count_supported(MSAA_SAMPLES);
    let mut options = Options::new(format);
    options.samples = if has_msaa { MSAA_SAMPLES } else { 1 };
    // Mesa's software filter can take seconds over one slanted triangle.
    options.anisotropy = if is_software(&adapter.get_info()) { 1 } else { 8 };
    options.bloom = true;
    options.lights = true;
    options
}

pub(super) fn renderer_options(high: Options, quality: Quality, render_scale: u8) -> Options {
    let mut options = match quality {
        Quality::High => high,
        Quality::Handheld => Options::new(high.format),
    };
    options.scale_percent = render_scale;
    options
}

fn is_software(adapter: &wgpu::AdapterInfo) -> bool {
    adapter.device_type == wgpu::DeviceType::Cpu
}
