//! Three of the engine's techniques, each against its naive form. The last two need a graphics adapter.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cinderlock_mdx::{Image, Model, Moment, Pose, Rig};
use cinderlock_renderer::{Camera, Offscreen, Options, Renderer, Scene, Splat, Wrap};
use criterion::Criterion;
use glam::{Affine3A, Mat4, Vec2, Vec3, Vec4};

struct Node {
    id: usize,
    parent: Option<usize>,
    local: Mat4,
}

impl Node {
    fn update(&self, matrices: &mut [Mat4]) {
        matrices[self.id] = match self.parent {
            Some(parent) => matrices[parent] * self.local,
            None => self.local,
        };
    }
}

/// Walks a list of the nodes that a model has, against a fixed table that is mostly empty. Both forms multiply the same
/// matrices, so only the finding and the clearing of nodes differ.
fn bench_nodes(criterion: &mut Criterion, model: &Model) {
    const SLOTS: usize = 1024;
    let mut list = Vec::new();
    for node in model.nodes() {
        let Some(id) = node.id.map(|id| id as usize) else { continue };
        let parent = node.parent.map(|parent| parent as usize);
        list.push(Node { id, parent, local: Mat4::from_translation(model.pivots[id]) });
    }
    let mut slots = vec![None; SLOTS];
    for node in &list {
        slots[node.id] = Some(node);
    }
    let mut matrices = vec![Mat4::ZERO; SLOTS];

    let mut group = criterion.benchmark_group("nodes");
    group.bench_function("list", |bench| {
        bench.iter(|| {
            for node in black_box(&list) {
                node.update(&mut matrices);
            }
        });
    });
    group.bench_function("1024 slots", |bench| {
        bench.iter(|| {
            matrices.fill(Mat4::ZERO);
            for node in black_box(&slots).iter().flatten() {
                node.update(&mut matrices);
            }
        });
    });
}

struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
}

impl Gpu {
    fn open() -> Self {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
            .expect("these benchmarks need a graphics adapter");
        println!("on {}", adapter.get_info().name);
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))
            .expect("the adapter should meet the default limits");
        Self { device, queue }
    }

    /// The CPU's time to record and submit `frames`, without the waits for the GPU.
    fn time_frames(&self, frames: u64, mut record: impl FnMut(&mut wgpu::CommandEncoder)) -> Duration {
        let mut total = Duration::ZERO;
        for _ in 0..frames {
            let start = Instant::now();
            let mut encoder = self.device.create_command_encoder(&Default::default());
            record(&mut encoder);
            self.queue.submit([encoder.finish()]);
            total += start.elapsed();
            self.device.poll(wgpu::PollType::wait_indefinitely()).expect("the device should not be lost");
        }
        total
    }
}

/// Packs and uploads the palettes of twelve warlocks: only the matrices in use, against 128 for every geoset.
fn bench_matrices(criterion: &mut Criterion, gpu: &Gpu, model: &Model) {
    const WARLOCKS: usize = 12;
    const WALK_TIME_MS: u32 = 100;
    const BUFFER_BYTES: u64 = 4 << 20;
    let rig = Rig::new(model);
    let mut pose = Pose::default();
    rig.pose(&Moment::new(model.find_sequence("walk"), WALK_TIME_MS), &mut pose);
    let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: BUFFER_BYTES,
        usage: wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });

    let mut bytes = Vec::new();
    for (name, padded_length) in [("matrices/used", 0), ("matrices/128", 128_usize)] {
        let mut upload = |_: &mut wgpu::CommandEncoder| {
            bytes.clear();
            for skin in std::iter::repeat_n(rig.skins(), WARLOCKS).flatten() {
                let palette = skin.palette(&pose);
                let padding = std::iter::repeat_n(Affine3A::IDENTITY, padded_length.saturating_sub(palette.len()));
                bytes.extend(palette.chain(padding).map(|matrix| matrix.to_cols_array().map(f32::to_ne_bytes)));
            }
            gpu.queue.write_buffer(&buffer, 0, bytes.as_flattened().as_flattened());
        };
        criterion.bench_function(name, |bench| bench.iter_custom(|frames| gpu.time_frames(frames, &mut upload)));
    }
}

/// Draws splats in one batch, against a draw for each. The renderer batches by texture, so each texture is a draw.
fn bench_splats(criterion: &mut Criterion, gpu: &Gpu) {
    const SPLATS: usize = 200;
    const SPLAT_RADIUS: f32 = 20.0;
    const TARGET_SIZE: [u32; 2] = [16, 16];
    let format = wgpu::TextureFormat::Rgba8Unorm;
    let target = Offscreen::new(&gpu.device, TARGET_SIZE, format);
    let camera = Camera::new(Vec3::splat(500.0), Vec3::ZERO, 0.8, 1.0);
    let white = Image::from_fn(1, 1, |_, _| [u8::MAX; 4]);

    for (name, draws) in [("splats/batched", 1), ("splats/a draw each", SPLATS)] {
        let mut renderer = Renderer::new(&gpu.device, &gpu.queue, Options::new(format));
        let mut textures = Vec::new();
        for _ in 0..draws {
            textures.push(renderer.add_texture(&white, Wrap::CLAMP));
        }
        let mut scene = Scene::new(camera);
        for index in 0..SPLATS {
            scene.splats.push(Splat::new(textures[index % draws], Vec2::X * index as f32, SPLAT_RADIUS, Vec4::ONE));
        }
        let mut draw = |encoder: &mut wgpu::CommandEncoder| {
            renderer.prepare(&scene);
            let stats = renderer.encode(encoder, target.texture(), |_| {});
            assert_eq!(stats.splat_draws as usize, draws);
        };
        criterion.bench_function(name, |bench| bench.iter_custom(|frames| gpu.time_frames(frames, &mut draw)));
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let bytes = cinderlock_assets::file("warlock.mdx").expect("the warlock should be built in");
    let model = Model::read(bytes).expect("the built-in warlock should be valid").model;
    bench_nodes(&mut criterion, &model);
    let gpu = Gpu::open();
    bench_matrices(&mut criterion, &gpu, &model);
    bench_splats(&mut criterion, &gpu);
    criterion.final_summary();
}
