//! Icicle's missile: a crystal that grows in Birth, spins through Stand and flies apart in Death. It points along X.

use std::f32::consts::TAU;

use cinderlock_mdx::{Animated, Image, Interpolation, Model, Node, ParticleEmitter, Sequence, Texture, Track};
use glam::{Quat, Vec2, Vec3, Vec4, vec3};

use crate::materials::ice;
use crate::tools::animate::record;
use crate::tools::assemble::assemble;
use crate::tools::curves::{bump, ramp};
use crate::tools::noise::clouds;
use crate::tools::paint::{picture, rgb};
use crate::tools::piece::Shading;
use crate::tools::shapes::crystal;
use crate::tools::skeleton::{Poser, Skeleton};

const SHARDS: [&str; 5] = ["Shard 1", "Shard 2", "Shard 3", "Shard 4", "Shard 5"];
const BIRTH_MS: u32 = 160;
const STAND_MS: u32 = 600;
const DEATH_MS: u32 = 700;

// The cells of `frost.png`.
const MIST: u32 = 0;
const STAR: u32 = 1;
const GLOW: u32 = 2;
const FLAKE: u32 = 3;

/// The particles' pictures, two by two.
pub(super) fn frost() -> Image {
    picture(128, |place| {
        let at = (place * 2.0).fract() * 2.0 - 1.0;
        let reach = at.length();
        let strength = match (place.x * 2.0) as u32 + 2 * (place.y * 2.0) as u32 {
            MIST => ramp(0.95, 0.1, reach) * ramp(0.2, 0.8, clouds((at * 2.2).extend(0.0))),
            STAR => {
                bump(0.0, 0.16 * (1.0 - reach), at.abs().min_element()) * ramp(0.95, 0.5, reach) + ramp(0.4, 0.0, reach)
            }
            GLOW => ramp(0.95, 0.0, reach).powi(2),
            _ => {
                let arm = Vec2::from_angle((at.to_angle() * 6.0 / TAU).round() * -TAU / 6.0).rotate(at);
                let barb = bump(0.42, 0.1, arm.x - arm.y.abs()) * ramp(0.26, 0.18, arm.y.abs());
                bump(0.0, 0.1, arm.y).max(barb) * ramp(0.92, 0.8, reach)
            }
        };
        Vec4::ONE.with_w(strength.min(1.0))
    })
}

/// The direction from the shaft in which a shard lies.
fn outward(shard: usize) -> Vec3 {
    Quat::from_rotation_x(shard as f32 * TAU / SHARDS.len() as f32) * Vec3::Z
}

fn shard_root(shard: usize) -> Vec3 {
    Vec3::X * (2.0 - 12.0 * (shard % 2) as f32) + outward(shard) * 7.0
}

pub(super) fn bake() -> (Model, Image) {
    let mut bones = vec![("Spin", "Root", [0.0; 3]), ("Shaft", "Spin", [0.0; 3])];
    let mut pieces = vec![crystal(vec3(-78.0, 0.0, 0.0), vec3(74.0, 0.0, 0.0), 0.56, 13.0, ice).on("Shaft")];
    for (index, bone) in SHARDS.into_iter().enumerate() {
        let root = shard_root(index);
        bones.push((bone, "Spin", root.into()));
        pieces.push(crystal(root, root + outward(index) * 24.0 - Vec3::X * 54.0, 0.4, 6.0, ice).on(bone));
    }
    let pieces: Vec<_> = pieces.into_iter().map(|piece| piece.shading(Shading::Unlit)).collect();
    let skeleton = Skeleton::new(&bones);
    let (mut model, image) = assemble("icicle", &skeleton, &pieces, 128);

    let spin = |poser: &mut Poser, ms: f32| poser.turn("Spin", Quat::from_rotation_x(TAU * ms / STAND_MS as f32));
    let once = |name: &str| Sequence { name: name.into(), flags: Sequence::NON_LOOPING, ..Sequence::default() };
    record(&mut model, &skeleton, once("Birth"), BIRTH_MS, |poser, ms| spin(poser, ms - BIRTH_MS as f32));
    record(&mut model, &skeleton, Sequence { name: "Stand".into(), ..Sequence::default() }, STAND_MS, spin);
    record(&mut model, &skeleton, once("Death"), DEATH_MS, scatter);
    add_scales(&mut model, &skeleton);
    add_particles(&mut model);
    (model, image)
}

fn scatter(poser: &mut Poser, ms: f32) {
    let seconds = ms / 1000.0;
    let flight = 1.0 - (-6.0 * seconds).exp();
    for (index, bone) in SHARDS.into_iter().enumerate() {
        let way = (outward(index) + Vec3::X * (index as f32 * 0.4 - 0.6)).normalize();
        poser.shift(bone, way * 120.0 * flight - Vec3::Z * 160.0 * seconds * seconds);
        poser.turn(bone, Quat::from_axis_angle(way.any_orthonormal_vector(), 9.0 * seconds));
    }
}

/// When Birth, Stand and Death begin.
fn starts(model: &Model) -> [i32; 3] {
    [0, 1, 2].map(|index| model.sequences[index].start as i32)
}

fn add_scales(model: &mut Model, skeleton: &Skeleton) {
    let [birth, stand, death] = starts(model);
    // A bone grows in Birth, and has shrunk away this long into Death.
    let life = |lasts_ms: i32| {
        let sizes = [(birth, 0.2), (birth + BIRTH_MS as i32, 1.0), (stand, 1.0), (death, 1.0), (death + lasts_ms, 0.0)];
        let sizes = sizes.into_iter().chain([(death + DEATH_MS as i32, 0.0)]);
        Some(Track::new(Interpolation::Linear, sizes.map(|(time, size)| (time, Vec3::splat(size)))))
    };
    model.bones[skeleton.index("Shaft")].node.scale = life(70);
    for bone in SHARDS {
        model.bones[skeleton.index(bone)].node.scale = life(600);
    }
}

/// Additive particles that go every way, and turn from pale to deep blue as they fade.
fn particles(cell: u32, life: f32, speed: f32, scales: [f32; 3], alphas: [u8; 3]) -> ParticleEmitter {
    ParticleEmitter {
        speed: speed.into(),
        variation: 0.6.into(),
        latitude: 180.0.into(),
        life,
        filter_mode: 1,
        rows: 2,
        columns: 2,
        middle_time: 0.3,
        colours: [0xa8e0ff, 0x48a8ff, 0x1c50e0].map(|colour| rgb(colour).truncate()),
        alphas,
        scales,
        cells: [[cell, cell, 1]; 4],
        ..ParticleEmitter::default()
    }
}

fn add_particles(model: &mut Model) {
    let [birth, stand, death] = starts(model);
    let steps = |keys: &[(i32, f32)]| Some(Track::new(Interpolation::Step, keys.iter().copied()));
    let in_flight = |rate: f32, emitter: ParticleEmitter| ParticleEmitter {
        rate: rate.into(),
        length: 70.0.into(),
        width: 14.0.into(),
        visibility: steps(&[(birth, 1.0), (stand, 1.0), (death, 0.0)]),
        ..emitter
    };
    let at_death = |count: f32, emitter: ParticleEmitter| ParticleEmitter {
        rate: Animated { fixed: 0.0, track: steps(&[(death, 0.0), (death + 20, count)]) },
        squirt: 1,
        ..emitter
    };
    let falling = |emitter| ParticleEmitter { gravity: 220.0.into(), ..emitter };
    let emitters = [
        ("Mist", -45.0, in_flight(90.0, particles(MIST, 0.5, 22.0, [14.0, 24.0, 34.0], [50, 70, 0]))),
        ("Flakes", -30.0, in_flight(34.0, falling(particles(FLAKE, 0.65, 60.0, [11.0, 10.0, 3.0], [255, 255, 0])))),
        ("Flash", 20.0, at_death(1.0, particles(GLOW, 0.25, 0.0, [50.0, 90.0, 100.0], [150, 90, 0]))),
        ("Cloud", 20.0, at_death(9.0, particles(MIST, 0.6, 130.0, [20.0, 40.0, 54.0], [40, 60, 0]))),
        ("Splinters", 20.0, at_death(22.0, falling(particles(STAR, 0.5, 300.0, [8.0, 16.0, 4.0], [120, 255, 0])))),
    ];

    let texture = Some(model.textures.len() as u32);
    model.textures.push(Texture { path: "frost.png".into(), ..Texture::default() });
    for (name, x, emitter) in emitters {
        let id = Some(model.pivots.len() as u32);
        let node = Node { name: name.into(), id, flags: Node::EMITTER, ..Node::default() };
        model.pivots.push(Vec3::X * x);
        model.particle_emitters.push(ParticleEmitter { node, texture, ..emitter });
    }
}
