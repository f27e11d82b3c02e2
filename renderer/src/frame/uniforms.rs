//! The camera, the clock and the daylight, as every shader sees them.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};

use crate::gpu::Gpu;
use crate::scene::Scene;

/// The shaders' clock wraps here, before an `f32` gets too coarse for smooth motion.
const CLOCK_PERIOD_SECONDS: f64 = 1000.0;

/// The shaders' `Frame`. A `vec3f` is aligned to 16 bytes there, so most are padded to a `Vec4` here.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Values {
    clip_from_world: Mat4,
    eye: Vec3,
    seconds: f32,
    camera_right: Vec4,
    camera_up: Vec4,
    to_sun: Vec4,
    sun: Vec4,
    sky: Vec4,
    bounce: Vec4,
}

pub(super) struct Uniforms {
    pub buffer: wgpu::Buffer,
    values: Values,
}

impl Uniforms {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("frame uniforms"),
            size: size_of::<Values>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self { buffer, values: Values::default() }
    }

    pub(super) fn prepare(&mut self, scene: &Scene) {
        let Scene { camera, lighting, .. } = scene;
        let (right, up) = camera.right_and_up();
        self.values = Values {
            clip_from_world: camera.clip_from_world(),
            eye: camera.eye,
            seconds: scene.seconds.rem_euclid(CLOCK_PERIOD_SECONDS) as f32,
            camera_right: right.extend(0.0),
            camera_up: up.extend(0.0),
            to_sun: lighting.to_sun.normalize_or_zero().extend(0.0),
            sun: lighting.sun.extend(0.0),
            sky: lighting.sky.extend(0.0),
            bounce: lighting.bounce.extend(0.0),
        };
    }

    /// Returns the number of bytes uploaded.
    pub(super) fn upload(&self, gpu: &Gpu) -> usize {
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&self.values));
        size_of::<Values>()
    }
}
