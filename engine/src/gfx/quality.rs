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
    let hdr = adapter.get_texture_format_features(Options::HDR_FORMAT);
    let mut options = Options::new(format);
    options.hdr = hdr.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
        && hdr.flags.contains(wgpu::TextureFormatFeatureFlags::BLENDABLE);
    let scene = if options.hdr { hdr } else { adapter.get_texture_format_features(format) };
    let has_msaa = scene.flags.sample_count_supported(MSAA_SAMPLES);
    options.samples = if has_msaa { MSAA_SAMPLES } else { 1 };
    // It goes by the adapter, since textures keep it when the quality changes. Mesa's software filter can take seconds
    // over one slanted triangle.
    options.anisotropy = if default_for(&adapter.get_info()) == Quality::High { 8 } else { 1 };
    options.bloom = true;
    options.lights = true;
    options.per_pixel = true;
    options
}

pub(super) fn renderer_options(high: Options, quality: Quality, render_scale: u8) -> Options {
    let mut options = match quality {
        Quality::High => high,
        Quality::Handheld => Options::new(high.format),
    };
    options.anisotropy = high.anisotropy;
    options.scale_percent = render_scale;
    options
}

fn is_software(adapter: &wgpu::AdapterInfo) -> bool {
    adapter.device_type == wgpu::DeviceType::Cpu
}
