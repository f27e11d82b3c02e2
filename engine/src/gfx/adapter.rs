//! Finds a GPU, or says what to install.

use anyhow::{Result, anyhow};

use crate::config::Backend;

/// Makes an instance for `backend`, or else for the backends that `descriptor` has.
pub(crate) fn instance(mut descriptor: wgpu::InstanceDescriptor, backend: Option<Backend>) -> wgpu::Instance {
    descriptor.backends = match backend {
        Some(Backend::Vulkan) => wgpu::Backends::VULKAN,
        Some(Backend::Gl) => wgpu::Backends::GL,
        Some(Backend::Metal) => wgpu::Backends::METAL,
        Some(Backend::Dx12) => wgpu::Backends::DX12,
        None => descriptor.backends,
    };
    // We make no indirect draws, and NVIDIA's OpenGL refuses the compute shader that would check them.
    descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
    wgpu::Instance::new(descriptor)
}

/// Picks the fastest adapter that can draw to `surface`. `backend` serves only the error's message.
pub(crate) fn find(
    instance: &wgpu::Instance,
    backend: Option<Backend>,
    surface: Option<&wgpu::Surface>,
) -> Result<wgpu::Adapter> {
    let options = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
        compatible_surface: surface,
        ..Default::default()
    };
    pollster::block_on(instance.request_adapter(&options)).map_err(|cause| {
        log::debug!("{cause}");
        not_found(backend)
    })
}

/// The error for having no GPU with `backend`, which says what to install.
pub(crate) fn not_found(backend: Option<Backend>) -> anyhow::Error {
    const VULKAN: &str = "libvulkan1 mesa-vulkan-drivers";
    const GL: &str = "libegl1 libegl-mesa0 libgl1-mesa-dri";
    let (wanted, packages) = match backend {
        Some(Backend::Metal) if !cfg!(target_vendor = "apple") => return anyhow!("Metal exists only on macOS"),
        Some(Backend::Dx12) if !cfg!(windows) => return anyhow!("Direct3D 12 exists only on Windows"),
        Some(Backend::Vulkan) => ("Vulkan", VULKAN.into()),
        Some(Backend::Gl) => ("OpenGL ES 3.0", GL.into()),
        _ => ("Vulkan, Metal, Direct3D 12 or OpenGL ES 3.0", format!("{VULKAN} {GL}")),
    };
    let advice = if cfg!(target_os = "linux") {
        format!("install your GPU's driver or Mesa; on Debian or Ubuntu: sudo apt install {packages}")
    } else {
        "install the newest driver for your GPU".into()
    };
    anyhow!("found no usable GPU with {wanted}; {advice}")
}
