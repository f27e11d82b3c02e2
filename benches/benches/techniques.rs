//! Three of the engine's techniques, each against its naive form. The last two need a graphics adapter.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cinderlock_mdx::{Image, Model, Moment, Pose, Rig};
use cinderlock_renderer::{Camera, Offscreen, Options, Renderer, Scene, Splat, Wrap};
use criterion::Criterion;
use glam::{Affine3A, Mat4, Vec2, Vec3, Vec4};

const WARLOCKS: usize = 12;

/// Both forms join the same local matrices, so only the finding and the clearing of nodes differ.
fn nodes(criterion: &mut Criterion, model: &Model) {
    const SLOTS: usize = 1024;
    let local = |id: usize| Mat4::from_translation(model.pivots[id]);
    let list: Vec<(usize, Option<usize>, Mat4)> =
        (model.nodes().filter_map(|node| Some((node.id? as usize, node.parent))))
            .map(|(id, parent)| (id, parent.map(|parent| parent as usize), local(id)))
            .collect();
    let mut slots = vec![None; SLOTS];
    list.iter().for_each(|node| slots[node.0] = Some(node));
    let mut matrices = vec![Mat4::ZERO; SLOTS];
    let join = |matrices: &mut [Mat4], &(id, parent, local): &(usize, Option<usize>, Mat4)| {
        matrices[id] = parent.map_or(local, |parent| matrices[parent] * local);
    };

    let mut group = criterion.benchmark_group("nodes");
    group.bench_function("list", |bench| {
        bench.iter(|| black_box(&list).iter().for_each(|node| join(&mut matrices, node)))
    });
    group.bench_function("1024 slots", |bench| {
        bench.iter(|| {
            matrices.fill(Mat4::ZERO);
            black_box(&slots).iter().flatten().for_each(|node| join(&mut matrices, node));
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
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).expect("it needs an adapter");
        println!("on {}", adapter.get_info().name);
        let (device, queue) =
            pollster::block_on(adapter.request_device(&Default::default())).expect("it asks for little");
        Self { device, queue }
    }

    /// The CPU's time to record and submit, without the wait for the GPU.
    fn time(&self, frames: u64, mut record: impl FnMut(&mut wgpu::CommandEncoder)) -> Duration {
        let frame = |_| {
            let began = Instant::now();
            let mut encoder = self.device.create_command_encoder(&Default::default());
            record(&mut encoder);
            self.queue.submit([encoder.finish()]);
            let spent = began.elapsed();
            self.device.poll(wgpu::PollType::wait_indefinitely()).expect("the device is not lost");
            spent
        };
        (0..frames).map(frame).sum()
    }
}

/// The palettes of twelve warlocks, packed and uploaded.
fn matrices(criterion: &mut Criterion, gpu: &Gpu, model: &Model) {
    let (rig, mut pose, mut bytes) = (Rig::new(model), Pose::default(), Vec::new());
    rig.pose(&Moment::new(model.find_sequence("walk"), 100), &mut pose);
    let usage = wgpu::BufferUsages::COPY_DST;
    let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: 1 << 22,
        usage,
        mapped_at_creation: false,
    });
    for (name, at_least) in [("matrices/used", 0), ("matrices/128", 128_usize)] {
        let mut upload = |_: &mut wgpu::CommandEncoder| {
            bytes.clear();
            for skin in rig.skins().iter().cycle().take(WARLOCKS * rig.skins().len()) {
                let palette = skin.palette(&pose);
                let padding = std::iter::repeat_n(Affine3A::IDENTITY, at_least.saturating_sub(palette.len()));
                bytes.extend(palette.chain(padding).map(|matrix| matrix.to_cols_array().map(f32::to_ne_bytes)));
            }
            gpu.queue.write_buffer(&buffer, 0, bytes.as_flattened().as_flattened());
        };
        criterion.bench_function(name, |bench| bench.iter_custom(|frames| gpu.time(frames, &mut upload)));
    }
}

/// The renderer batches splats by texture, so a texture for each gives a draw for each.
fn splats(criterion: &mut Criterion, gpu: &Gpu) {
    const SPLATS: usize = 200;
    let format = wgpu::TextureFormat::Rgba8Unorm;
    let target = Offscreen::new(&gpu.device, [16; 2], format);
    for (name, draws) in [("splats/batched", 1), ("splats/a draw each", SPLATS)] {
        let mut renderer = Renderer::new(&gpu.device, &gpu.queue, Options::new(format));
        let white = Image::from_fn(1, 1, |_, _| [255; 4]);
        let textures: Vec<_> = (0..draws).map(|_| renderer.add_texture(&white, Wrap::CLAMP)).collect();
        let mut scene = Scene::new(Camera::new(Vec3::splat(500.0), Vec3::ZERO, 0.8, 1.0));
        scene
            .splats
            .extend((0..SPLATS).map(|nth| Splat::new(textures[nth % draws], Vec2::X * nth as f32, 20.0, Vec4::ONE)));
        let mut draw = |encoder: &mut wgpu::CommandEncoder| {
            renderer.prepare(&scene);
            assert_eq!(renderer.encode(encoder, target.texture(), |_| {}).splat_draws as usize, draws);
        };
        criterion.bench_function(name, |bench| bench.iter_custom(|frames| gpu.time(frames, &mut draw)));
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let model =
        Model::read(cinderlock_assets::file("warlock.mdx").expect("it is built in")).expect("a test reads it").model;
    nodes(&mut criterion, &model);
    let gpu = Gpu::open();
    matrices(&mut criterion, &gpu, &model);
    splats(&mut criterion, &gpu);
    criterion.final_summary();
}
