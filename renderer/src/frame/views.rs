//! The uniforms and the bind group of each way of looking at a frame.

use wgpu::BindingResource::{Sampler, TextureView};

use super::pixel_light::{PixelLight, SHADOW_MAP_SIDE};
use super::uniforms::Uniforms;
use crate::gpu::{Gpu, UniformBuffer, Wrap, texture};

pub(crate) struct Views {
    /// The camera's, with nothing that a depth pass writes.
    pub camera: View,
    pub per_pixel: Option<PerPixelViews>,
    light_map: wgpu::TextureView,
    light_sampler: wgpu::Sampler,
}

pub(crate) struct View {
    pub bind_group: wgpu::BindGroup,
    pub(super) uniforms: UniformBuffer<Uniforms>,
}

pub(crate) struct PerPixelViews {
    pub sun: View,
    pub shadow_map: wgpu::TextureView,
    /// It is made when the scene's size is known.
    pub lit: Option<LitView>,
    light: UniformBuffer<PixelLight>,
    shadow_sampler: wgpu::Sampler,
}

/// The camera's view, with the results of the depth passes.
pub(crate) struct LitView {
    pub bind_group: wgpu::BindGroup,
    /// It has half the scene's size.
    pub scene_depth: wgpu::TextureView,
    scene_size: [u32; 2],
}

impl Views {
    pub(super) fn new(gpu: &Gpu, light_map: &wgpu::Texture) -> Self {
        let light_map = light_map.create_view(&Default::default());
        let light_sampler = texture::sampler(gpu, Wrap::CLAMP, 1);
        let view = || {
            let uniforms = UniformBuffer::new(gpu);
            let resources = [uniforms.binding(), TextureView(&light_map), Sampler(&light_sampler)];
            View { bind_group: gpu.bind_group(&gpu.layouts.frame, resources), uniforms }
        };
        let per_pixel = gpu.options.per_pixel.then(|| PerPixelViews {
            sun: view(),
            shadow_map: texture::depth_target(gpu, [SHADOW_MAP_SIDE; 2]),
            lit: None,
            light: UniformBuffer::new(gpu),
            shadow_sampler: texture::comparison_sampler(gpu),
        });
        Self { camera: view(), per_pixel, light_map, light_sampler }
    }

    /// Drops its shadow map for `other`'s. Frames are drawn one after another, so one serves them all.
    pub(crate) fn share_shadow_map(&mut self, other: &Self) {
        if let (Some(own), Some(other)) = (&mut self.per_pixel, &other.per_pixel) {
            own.shadow_map = other.shadow_map.clone();
        }
    }

    pub(super) fn set_light(&mut self, light: PixelLight) {
        if let Some(views) = &mut self.per_pixel {
            views.light.value = light;
        }
    }

    /// The bind group for the main pass and those after it.
    pub(crate) fn lit(&self) -> &wgpu::BindGroup {
        let lit = self.per_pixel.as_ref().and_then(|views| views.lit.as_ref());
        lit.map_or(&self.camera.bind_group, |lit| &lit.bind_group)
    }

    /// Returns the number of bytes uploaded.
    pub(super) fn upload(&mut self, gpu: &Gpu, scene_size: [u32; 2]) -> usize {
        let bytes = self.camera.uniforms.upload(gpu);
        let Some(views) = &mut self.per_pixel else { return bytes };
        views.lit.take_if(|lit| lit.scene_size != scene_size);
        views.lit.get_or_insert_with(|| {
            let scene_depth = texture::depth_target(gpu, scene_size.map(|side| side.div_ceil(2)));
            let resources = [
                self.camera.uniforms.binding(),
                TextureView(&self.light_map),
                Sampler(&self.light_sampler),
                views.light.binding(),
                TextureView(&views.shadow_map),
                Sampler(&views.shadow_sampler),
                TextureView(&scene_depth),
            ];
            LitView { bind_group: gpu.bind_group(&gpu.layouts.lit_frame, resources), scene_depth, scene_size }
        });
        bytes + views.sun.uniforms.upload(gpu) + views.light.upload(gpu)
    }
}
