//! What each event looks like.

use cinderlock_assets::Effect;
use cinderlock_game::{Breed, Event, Spell};
use glam::{Vec2, Vec3, Vec4};

use super::fire::{self, CHEST, DUST, SOOT, WHITE_HOT, YELLOW, bright, flame, lying, pulse, smoke, spark, vivid};
use super::particles::{Particle, Particles, Stance, spokes};
use crate::client::View;
use crate::content::{foe_looks, spell_colour};
use crate::scene::stage::Arena;

/// The ring of a shockwave lies at this share of its picture's radius.
pub(crate) const RING: f32 = 0.9;

pub(crate) fn show(event: &Event, view: &View, arena: &Arena, particles: &mut Particles) {
    let snapshot = &view.snapshot;
    let (ground, feet) = (|place: Vec2| arena.on_ground(place), |seat: usize| snapshot.warlocks[seat].position);
    match *event {
        Event::Impact { spell, at } => impact(particles, spell, ground(at)),
        Event::Fizzle { spell, at } => particles.spray(
            4,
            130.0,
            pulse(Effect::Glow, ground(at) + CHEST, 0.3, [40.0, 15.0], vivid(spell_colour(spell))),
        ),
        // A Fireball's splash goes with its impact.
        Event::Blast { spell: Some(Spell::Fireball), .. } => {}
        Event::Blast { spell, at, radius } => blast(particles, spell, ground(at), radius),
        Event::Beam { spell, from, to } => {
            bolt(particles, spell_colour(spell), ground(from) + CHEST, ground(to) + CHEST)
        }
        Event::Blink { spell, from, to, .. } => blink(particles, spell, ground(from), ground(to)),
        Event::Reflect { at, .. } => particles.spray(
            2,
            0.0,
            pulse(Effect::Flash, ground(at) + CHEST, 0.2, [60.0, 130.0], bright(spell_colour(Spell::Shield))),
        ),
        Event::Heal { warlock, .. } => particles.spray(
            10,
            120.0,
            Particle {
                lift: 500.0,
                ..pulse(Effect::Flash, feet(warlock) + CHEST, 0.6, [22.0, 8.0], vivid(Vec3::new(0.3, 1.0, 0.4)))
            },
        ),
        Event::Bump { warlocks: [a, b], speed } if speed > 80.0 => fire::clash(particles, feet(a).midpoint(feet(b))),
        Event::Rebound { at, .. } => fire::clash(particles, ground(at)),
        Event::Landed { warlock } => particles.spray(
            7,
            260.0,
            Particle { colours: [DUST, DUST * 0.5], ..smoke(feet(warlock), 0.5, [20.0, 50.0]) },
        ),
        Event::PillarFell { at, .. } => rubble(particles, ground(at)),
        Event::Death { warlock, .. } => fire::death(particles, feet(warlock), view.colour(warlock)),
        Event::Revived { warlock, .. } => fire::arrival(particles, feet(warlock), view.colour(warlock)),
        Event::FoeDeath { breed: Breed::Colossus | Breed::Broodmother | Breed::Tyrant, at, .. } => {
            blast(particles, None, ground(at), 420.0)
        }
        Event::FoeDeath { at, in_lava: true, .. } => fire::quench(particles, ground(at)),
        Event::FoeDeath { breed, at, .. } => splatter(particles, foe_looks::foe_colour(breed), ground(at), 40.0),
        Event::Enraged { breed, at } => fire::death(particles, ground(at), foe_looks::foe_colour(breed)),
        Event::Crash { at, speed } if speed > 150.0 => fire::clash(particles, ground(at) - CHEST / 2.0),
        Event::Eruption { breed: breed @ (Breed::Spitter | Breed::Broodmother), at, radius } => {
            splatter(particles, foe_looks::foe_colour(breed), ground(at), radius)
        }
        Event::Eruption { breed: Breed::Brute, at, radius } => {
            particles.add(lying(pulse(Effect::Shockwave, ground(at), 0.3, [30.0, radius / RING], DUST * 2.0)));
            fire::rising(particles, ground(at), radius / 2.0);
        }
        Event::Eruption { at, radius, .. } => blast(particles, None, ground(at), radius),
        _ => {}
    }
}

fn impact(particles: &mut Particles, spell: Spell, ground: Vec3) {
    let (centre, hue) = (ground + CHEST, spell_colour(spell));
    let (size, debris) = match spell {
        Spell::Fireball => return fire::blast(particles, ground),
        Spell::FireSpray => (0.5, flame(centre, 0.3, [24.0, 40.0])),
        Spell::Splitter => {
            (0.6, Particle { lift: -700.0, ..pulse(Effect::Shard, centre, 0.4, [16.0, 9.0], vivid(hue)) })
        }
        Spell::Entangle => {
            (0.8, Particle { lift: -300.0, ..pulse(Effect::Leaf, centre, 0.6, [20.0, 12.0], hue.extend(1.0)) })
        }
        Spell::Drain => {
            (0.7, Particle { lift: -700.0, ..pulse(Effect::Blob, centre, 0.45, [12.0, 6.0], hue.extend(1.0)) })
        }
        Spell::Gust | Spell::WindWalk => (0.8, pulse(Effect::Swirl, centre, 0.4, [25.0, 55.0], vivid(hue) * 0.5)),
        _ => (1.0, spark(centre, vivid(hue))),
    };
    particles.add(lying(pulse(Effect::Shockwave, ground, 0.3, [30.0, 170.0 * size], vivid(hue))));
    particles.add(pulse(Effect::Glow, centre, 0.3, [190.0 * size, 120.0 * size], vivid(hue)));
    particles.spray((12.0 * size) as u32, 560.0 * size, debris);
    particles.spray(1, 0.0, pulse(Effect::Flash, centre, 0.16, [80.0 * size, 150.0 * size], bright(hue)));
}

/// Its ring stops where its harm does.
fn blast(particles: &mut Particles, spell: Option<Spell>, ground: Vec3, radius: f32) {
    let (centre, hue) = (ground + CHEST, spell_colour(spell.unwrap_or(Spell::Fireball)));
    let reach = radius / RING;
    particles.add(lying(pulse(Effect::Glow, ground, 0.5, [reach * 1.8, reach * 1.4], hue.extend(0.0))));
    particles.add(lying(pulse(Effect::Shockwave, ground, 0.4, [reach * 0.3, reach], vivid(hue) * 1.5)));
    particles.spray(20, 4.0 * radius, spark(centre, vivid(hue)));
    if spell == Some(Spell::Scourge) {
        for way in spokes(20, 0.0).map(|way| way.extend(0.0)) {
            let tongue = Particle {
                colours: [bright(hue), vivid(hue * 0.6)],
                drag: 6.0,
                ..flame(ground + way * 50.0 + CHEST / 2.0, 0.45, [35.0, 70.0])
            };
            particles.spray(1, 30.0, Particle { velocity: way * 5.0 * radius, ..tongue });
        }
    } else {
        particles.add(lying(Particle::new(Effect::Scorch, ground, 14.0, [0.7 * radius; 2], [SOOT, SOOT * 0.5])));
        particles.spray(9, 1.4 * radius, smoke(centre, 1.3, [45.0, 120.0]));
        particles.spray(
            18,
            3.8 * radius,
            Particle { colours: [bright(hue), vivid(hue * 0.7) * 0.7], ..flame(centre, 0.5, [42.0, 62.0]) },
        );
    }
    particles.spray(1, 0.0, pulse(Effect::Flash, centre, 0.2, [0.6 * radius, 1.1 * radius], WHITE_HOT));
}

fn splatter(particles: &mut Particles, hue: Vec3, ground: Vec3, radius: f32) {
    let (stain, rotation) = ((hue * 0.22).extend(0.6), particles.between(0.0, 6.0));
    particles.add(Particle {
        rotation,
        ..lying(Particle::new(Effect::Scorch, ground, 6.0, [1.1 * radius; 2], [stain, stain * 0.7]))
    });
    let drop = Particle {
        lift: -1100.0,
        velocity: Vec3::Z * 200.0,
        ..pulse(Effect::Blob, ground + CHEST / 2.0, 0.45, [11.0, 6.0], hue.extend(1.0))
    };
    particles.spray(3 + (radius / 10.0) as u32, 150.0 + 2.0 * radius, drop);
}

fn streak(particles: &mut Particles, from: Vec3, to: Vec3, life: f32, width: f32, colour: Vec4) {
    particles.add(Particle {
        stance: Stance::Stretched((to - from) / 2.0),
        ..pulse(Effect::Beam, from.midpoint(to), life, [width, width * 0.5], colour)
    });
}

fn bolt(particles: &mut Particles, hue: Vec3, from: Vec3, to: Vec3) {
    let joints = (from.distance(to) / 70.0).clamp(1.0, 40.0) as u8;
    streak(particles, from, to, 0.3, 70.0, vivid(hue * 0.5) * 0.6);
    for width in [15.0, 7.0] {
        let mut last = from;
        for joint in 1..=joints {
            let jitter = if joint == joints { Vec3::ZERO } else { (particles.scatter() * 36.0).extend(0.0) };
            let next = from.lerp(to, f32::from(joint) / f32::from(joints)) + jitter;
            streak(particles, std::mem::replace(&mut last, next), next, 0.32, width, bright(hue) * 1.5);
        }
    }
    particles.spray(1, 0.0, pulse(Effect::Flash, to, 0.22, [90.0, 160.0], bright(hue)));
    particles.spray(10, 600.0, spark(to, vivid(hue)));
}

fn blink(particles: &mut Particles, spell: Spell, from: Vec3, to: Vec3) {
    let hue = spell_colour(spell);
    streak(particles, from + CHEST, to + CHEST, 0.35, 22.0, vivid(hue) * 0.7);
    for (ground, radii) in [(from, [130.0, 20.0]), (to, [30.0, 150.0])] {
        particles.add(Particle { spin: 5.0, ..lying(pulse(Effect::Runes, ground, 0.5, radii, vivid(hue) * 1.4)) });
        streak(particles, ground, ground + Vec3::Z * 330.0, 0.4, 60.0, vivid(hue));
        particles.spray(8, 160.0, Particle { lift: 900.0, ..spark(ground + CHEST, vivid(hue)) });
    }
}

fn rubble(particles: &mut Particles, ground: Vec3) {
    let stone = Vec4::new(0.3, 0.28, 0.32, 1.0);
    particles.spray(
        16,
        520.0,
        Particle {
            lift: -1300.0,
            velocity: Vec3::Z * 250.0,
            ..Particle::new(Effect::Shard, ground + CHEST, 0.7, [24.0, 18.0], [stone; 2])
        },
    );
    particles.spray(8, 160.0, Particle { colours: [DUST, DUST * 0.6], ..smoke(ground + CHEST, 1.4, [50.0, 120.0]) });
    particles.spray(5, 400.0, spark(ground, YELLOW));
}
