//! Turns sprites to the camera and draws them all at once.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use crate::gpu::buffer::DynamicBuffer;
use crate::gpu::device::{Gpu, PipelineSettings, buffer_of};
use crate::{Camera, Region, Sprite, Stats};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Quad {
    centre: Vec3,
    right: Vec3,
    up: Vec3,
    region: Region,
    colour: [f32; 4],
}

pub(crate) struct Sprites {
    pipeline: wgpu::RenderPipeline,
    quads: DynamicBuffer<Quad>,
}

impl Sprites {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        const ATTRIBUTES: &[wgpu::VertexAttribute] =
            &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x4, 4 => Float32x4];
        let shader = gpu.shader("sprite", cinderlock_shaders::SPRITE, &[]);
        let buffers = [buffer_of::<Quad>(wgpu::VertexStepMode::Instance, ATTRIBUTES)];
        Self {
            pipeline: gpu.pipeline(&shader, &buffers, PipelineSettings::quads("face", "paint")),
            quads: DynamicBuffer::vertices(),
        }
    }

    pub(crate) fn prepare(&mut self, sprites: &[Sprite], camera: &Camera) {
        let axes = camera.axes();
        let (across, upward) = (Vec3::from(axes.y_axis), Vec3::from(axes.z_axis));
        let in_world = |on_screen: Vec2| across * on_screen.x + upward * on_screen.y;
        self.quads.items.clear();
        self.quads.items.extend(sprites.iter().map(|sprite| {
            let streak = Vec2::new(sprite.streak.dot(across), sprite.streak.dot(upward));
            let right = streak.try_normalize().unwrap_or_else(|| Vec2::from_angle(sprite.rotation)) * sprite.radius;
            Quad {
                centre: sprite.position,
                right: in_world(right) + sprite.streak,
                up: in_world(right.perp()),
                region: sprite.region,
                colour: sprite.colour.to_array(),
            }
        }));
    }

    pub(crate) fn upload(&mut self, gpu: &Gpu) -> usize {
        self.quads.upload(gpu)
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass, atlas: &wgpu::BindGroup, stats: &mut Stats) {
        let Some(quads) = self.quads.slice() else { return };
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(1, atlas, &[]);
        pass.set_vertex_buffer(0, quads);
        pass.draw(0..4, 0..self.quads.count());
        stats.draws += 1;
    }
}
