//! The layouts of the shaders' bind groups.

use wgpu::ShaderStages;

/// Every shader has the frame's uniforms and light map in this group.
pub(crate) const FRAME_GROUP: u32 = 0;
/// Every shader has the texture that it draws with in this group. The groups after it are each shader's own.
pub(crate) const BASE_TEXTURE_GROUP: u32 = 1;

pub(crate) struct Layouts {
    /// The frame's uniforms, the light map and its sampler.
    pub frame: wgpu::BindGroupLayout,
    /// Those, and then the lights, the shadow map, its sampler and the scene's depth.
    pub lit_frame: wgpu::BindGroupLayout,
    /// A filtered texture and its sampler.
    pub texture: wgpu::BindGroupLayout,
    /// The ground's uniforms, its map, the hazard's ramp and their sampler.
    pub ground: wgpu::BindGroupLayout,
    /// The float texture of skinning matrices.
    pub palettes: wgpu::BindGroupLayout,
    /// An HD material's occlusion-roughness-metalness map, and its emissive, normal and environment maps.
    pub hd_maps: wgpu::BindGroupLayout,
}

impl Layouts {
    pub(super) fn new(device: &wgpu::Device) -> Self {
        let uniforms = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let texture = |filterable| wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let filtered = texture(true);
        let unfiltered = texture(false);
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let shadow_map = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Depth,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let comparison = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison);
        let lit_frame = [uniforms, filtered, sampler, uniforms, shadow_map, comparison, unfiltered];
        Self {
            lit_frame: layout(device, ShaderStages::VERTEX_FRAGMENT, &lit_frame),
            frame: layout(device, ShaderStages::VERTEX_FRAGMENT, &[uniforms, filtered, sampler]),
            texture: layout(device, ShaderStages::FRAGMENT, &[filtered, sampler]),
            ground: layout(device, ShaderStages::VERTEX_FRAGMENT, &[uniforms, filtered, filtered, sampler]),
            palettes: layout(device, ShaderStages::VERTEX, &[unfiltered]),
            hd_maps: layout(device, ShaderStages::FRAGMENT, &[filtered; 4]),
        }
    }
}

fn layout(device: &wgpu::Device, visibility: ShaderStages, bindings: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}
