//! The effects that are made of particles: sprays, explosions and souls that leave.

use cinderlock_mdx::{Animated, Extent, Interpolation, Model, Node, ParticleEmitter, Sequence, Texture, Track};
use glam::Vec3;

use super::sheets::{PARTICLES_ACROSS, Particle};
use crate::tools::paint::rgb;

const ADDITIVE: u32 = 1;
const TAILS_ONLY: u32 = 1;

/// A particle's colour, alpha and radius: at its birth, a quarter through its life, and at its death.
type Look = [(u32, u8, f32); 3];

pub(super) fn all(blood_colours: &[(&str, u32)]) -> Vec<(String, Model)> {
    let mut models = Vec::from_iter(
        [
            ("explosion-small", model(1.0, explosion())),
            ("explosion-large", model(2.2, explosion())),
            ("dissipate-light", model(1.0, dissipation(0xfff0c0, 0x68a8ff))),
            ("dissipate-dark", model(1.0, dissipation(0xa8f080, 0x7030c0))),
            ("rubble", model(1.0, vec![dust(), chips(16.0, 0x8c867c)])),
            ("dust", model(1.0, vec![dust()])),
            ("flames", model(1.0, vec![flames()])),
            ("sparkle", model(1.0, vec![sparks(16.0, 130.0)])),
            ("spray-water-large", model(2.2, spray(0xa0d0ec))),
        ]
        .map(|(name, model)| (name.into(), model)),
    );
    for &(name, colour) in blood_colours {
        for (size, scale) in [("small", 1.0), ("large", 1.6)] {
            models.push((format!("spray-{name}-{size}"), model(scale, spray(colour))));
        }
    }
    models
}

/// `count` particles at once, thrown upward within `latitude` degrees.
fn burst(particle: Particle, count: f32, life: f32, speed: f32, latitude: f32, look: Look) -> ParticleEmitter {
    ParticleEmitter {
        rate: Animated { fixed: 0.0, track: Some(Track::new(Interpolation::Step, [(0, 0.0), (10, count)])) },
        squirt: 1,
        life,
        speed: speed.into(),
        variation: 0.6.into(),
        latitude: latitude.into(),
        rows: PARTICLES_ACROSS,
        columns: PARTICLES_ACROSS,
        cells: [[particle as u32, particle as u32, 1]; 4],
        middle_time: 0.25,
        colours: look.map(|(colour, ..)| rgb(colour).truncate()),
        alphas: look.map(|(_, alpha, _)| alpha),
        scales: look.map(|(.., radius)| radius),
        texture: Some(0),
        ..ParticleEmitter::default()
    }
}

/// Spreads a burst's particles over `duration_ms`, and over a square of side `width`.
fn stream(burst: ParticleEmitter, duration_ms: i32, width: f32) -> ParticleEmitter {
    let count: f32 = burst.rate.track.iter().flat_map(|track| &track.keys).map(|key| key.value).sum();
    let rates = [(0, count * 1000.0 / duration_ms as f32), (duration_ms, 0.0)];
    let rate = Animated { fixed: 0.0, track: Some(Track::new(Interpolation::Step, rates)) };
    ParticleEmitter { rate, squirt: 0, width: width.into(), length: width.into(), ..burst }
}

fn falling(emitter: ParticleEmitter, gravity: f32) -> ParticleEmitter {
    ParticleEmitter { gravity: gravity.into(), ..emitter }
}

fn shining(emitter: ParticleEmitter) -> ParticleEmitter {
    ParticleEmitter { filter_mode: ADDITIVE, priority_plane: 1, ..emitter }
}

fn streaking(emitter: ParticleEmitter, seconds: f32) -> ParticleEmitter {
    ParticleEmitter { head_or_tail: TAILS_ONLY, tail_length: seconds, ..emitter }
}

fn spray(colour: u32) -> Vec<ParticleEmitter> {
    let mist =
        burst(Particle::Puff, 5.0, 0.45, 45.0, 100.0, [(colour, 200, 6.0), (colour, 150, 13.0), (colour, 0, 20.0)]);
    let drops =
        burst(Particle::Drop, 30.0, 0.65, 135.0, 65.0, [(colour, 255, 3.0), (colour, 255, 2.8), (colour, 90, 1.8)]);
    vec![mist, streaking(falling(stream(drops, 160, 6.0), 480.0), 0.05)]
}

fn dust() -> ParticleEmitter {
    burst(Particle::Puff, 10.0, 1.1, 45.0, 90.0, [(0xa89478, 60, 10.0), (0x988870, 130, 22.0), (0x807868, 0, 36.0)])
}

fn chips(count: f32, colour: u32) -> ParticleEmitter {
    let look = [(colour, 255, 4.5), (colour, 255, 4.5), (colour, 90, 3.0)];
    falling(burst(Particle::Chip, count, 0.85, 190.0, 60.0, look), 520.0)
}

fn sparks(count: f32, speed: f32) -> ParticleEmitter {
    let look = [(0xfff0b0, 255, 4.0), (0xffc040, 255, 4.0), (0xe05010, 0, 2.0)];
    shining(falling(burst(Particle::Glow, count, 0.75, speed, 75.0, look), 260.0))
}

fn flames() -> ParticleEmitter {
    let look = [(0xffc860, 60, 8.0), (0xff7018, 150, 15.0), (0x901000, 0, 5.0)];
    shining(stream(burst(Particle::Puff, 34.0, 0.6, 85.0, 12.0, look), 900, 22.0))
}

fn explosion() -> Vec<ParticleEmitter> {
    let smoke = [(0x40342c, 0, 18.0), (0x443c38, 170, 34.0), (0x585450, 0, 52.0)];
    let fire = [(0xffc868, 110, 14.0), (0xff6c14, 150, 34.0), (0x801000, 0, 40.0)];
    let flash = [(0xffe8b0, 150, 50.0), (0xffa040, 110, 95.0), (0xff5010, 0, 100.0)];
    vec![
        falling(burst(Particle::Puff, 11.0, 1.5, 45.0, 85.0, smoke), -35.0),
        chips(9.0, 0x40362e),
        shining(burst(Particle::Puff, 14.0, 0.65, 95.0, 95.0, fire)),
        shining(burst(Particle::Glow, 1.0, 0.3, 0.0, 0.0, flash)),
        streaking(sparks(18.0, 240.0), 0.07),
    ]
}

fn dissipation(pale: u32, deep: u32) -> Vec<ParticleEmitter> {
    let haze = burst(Particle::Puff, 22.0, 1.3, 75.0, 8.0, [(pale, 0, 22.0), (deep, 70, 24.0), (deep, 0, 10.0)]);
    let motes = burst(Particle::Glow, 40.0, 1.3, 70.0, 14.0, [(pale, 0, 3.0), (pale, 255, 6.0), (deep, 0, 2.0)]);
    vec![shining(stream(haze, 1200, 30.0)), shining(falling(stream(motes, 1200, 60.0), -70.0))]
}

/// A model of these emitters, `scale` times their size, whose one sequence lasts until the last particle dies.
fn model(scale: f32, emitters: Vec<ParticleEmitter>) -> Model {
    let mut model = Model::new("");
    let mut end = 0;
    let mut reach = 0.0_f32;
    for (id, mut emitter) in (0..).zip(emitters) {
        emitter.node = Node { name: format!("Emitter{id}"), id: Some(id), flags: Node::EMITTER, ..Node::default() };
        for length in [&mut emitter.speed, &mut emitter.gravity, &mut emitter.width, &mut emitter.length] {
            length.fixed *= scale;
        }
        emitter.scales = emitter.scales.map(|radius| radius * scale);
        let last_birth = emitter.rate.track.iter().flat_map(|track| &track.keys).map(|key| key.time).max();
        end = end.max(last_birth.unwrap_or(0) as u32 + (emitter.life * 1000.0) as u32);
        reach = reach.max(emitter.speed.fixed * emitter.life + emitter.scales[2]);
        model.pivots.push(Vec3::ZERO);
        model.particle_emitters.push(emitter);
    }
    model.extent = Extent { radius: reach, min: Vec3::splat(-reach), max: Vec3::splat(reach) };
    let (flags, extent) = (Sequence::NON_LOOPING, model.extent);
    model.sequences.push(Sequence { name: "Birth".into(), end, flags, extent, ..Sequence::default() });
    model.textures.push(Texture { path: "event-sheet-particles.png".into(), ..Texture::default() });
    model
}
