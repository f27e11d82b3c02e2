//! Effects that happen once: blasts, impacts, arrivals and deaths.

use std::f32::consts::TAU;

use cinderlock_assets::Effect;
use cinderlock_game::Spell;
use glam::{Vec2, Vec3, Vec4, vec4};

use super::draw::{RING_SHARE, spokes};
use super::particles::{Particle, Particles};
use super::presets::{
    CHEST, DUST, FIRELIGHT, WHITE_HOT, YELLOW, beam, bright, dust, flame, flash, pulse, scorch, shockwave, smoke,
    spark, vivid,
};
use crate::content::spell_colour;

// Lightning bends every so often, and each joint lies a little off the straight line.
const BOLT_SEGMENT_LENGTH: f32 = 70.0;
const MAX_BOLT_SEGMENTS: f32 = 40.0;
const BOLT_JITTER: f32 = 36.0;

/// A spell leaves its caster's hand.
pub(crate) fn launch(particles: &mut Particles, feet: Vec3, hand: Vec3, heading: f32, colour: Vec3) {
    particles.add(shockwave(feet, 0.3, [30.0, 110.0], colour.extend(0.0) * 0.6));
    particles.add_varied(flash(hand, 0.16, [40.0, 80.0], bright(colour)));
    particles.burst(6, 220.0, spark(hand, vivid(colour)).with_velocity(Vec2::from_angle(heading).extend(0.0) * 320.0));
}

/// A missile hits something.
pub(super) fn impact(particles: &mut Particles, spell: Spell, ground: Vec3) {
    let centre = ground + CHEST;
    let colour = spell_colour(spell);
    let (size, debris) = match spell {
        Spell::Fireball => return fireball_impact(particles, ground),
        Spell::FireSpray => (0.5, flame(centre, 0.3, [24.0, 40.0])),
        Spell::Splitter => (0.6, pulse(Effect::Shard, centre, 0.4, [16.0, 9.0], vivid(colour)).with_lift(-700.0)),
        Spell::Entangle => (0.8, pulse(Effect::Leaf, centre, 0.6, [20.0, 12.0], colour.extend(1.0)).with_lift(-300.0)),
        Spell::Drain => (0.7, pulse(Effect::Blob, centre, 0.45, [12.0, 6.0], colour.extend(1.0)).with_lift(-700.0)),
        Spell::Gust | Spell::WindWalk => (0.8, pulse(Effect::Swirl, centre, 0.4, [25.0, 55.0], vivid(colour) * 0.5)),
        _ => (1.0, spark(centre, vivid(colour))),
    };
    particles.add(shockwave(ground, 0.3, [30.0, 170.0 * size], vivid(colour)));
    particles.add(pulse(Effect::Glow, centre, 0.3, [190.0 * size, 120.0 * size], vivid(colour)));
    particles.burst((12.0 * size) as u32, 560.0 * size, debris);
    particles.add_varied(flash(centre, 0.16, [80.0 * size, 150.0 * size], bright(colour)));
}

fn fireball_impact(particles: &mut Particles, ground: Vec3) {
    let centre = ground + CHEST;
    let rotation = particles.random_between(0.0, TAU);
    particles.add(scorch(ground, 95.0).with_rotation(rotation));
    particles.add(pulse(Effect::Glow, ground, 0.45, [380.0, 300.0], FIRELIGHT).on_ground());
    particles.add(shockwave(ground, 0.35, [40.0, 210.0], YELLOW));
    particles.burst(6, 200.0, smoke(centre, 1.1, [35.0, 85.0]));
    particles.burst(13, 560.0, flame(centre, 0.42, [34.0, 46.0]));
    particles.burst(16, 820.0, spark(centre, YELLOW));
    particles.add_varied(flash(centre, 0.18, [110.0, 190.0], WHITE_HOT));
}

/// A missile reaches the end of its flight.
pub(super) fn fizzle(particles: &mut Particles, spell: Spell, ground: Vec3) {
    particles.burst(4, 130.0, pulse(Effect::Glow, ground + CHEST, 0.3, [40.0, 15.0], vivid(spell_colour(spell))));
}

/// An explosion, whose ring stops where its harm does. One with no spell is of plain fire.
pub(super) fn blast(particles: &mut Particles, spell: Option<Spell>, ground: Vec3, radius: f32) {
    let centre = ground + CHEST;
    let colour = spell_colour(spell.unwrap_or(Spell::Fireball));
    let ring = radius / RING_SHARE;
    particles.add(pulse(Effect::Glow, ground, 0.5, [ring * 1.8, ring * 1.4], colour.extend(0.0)).on_ground());
    particles.add(shockwave(ground, 0.4, [ring * 0.3, ring], vivid(colour) * 1.5));
    particles.burst(20, 4.0 * radius, spark(centre, vivid(colour)));
    if spell == Some(Spell::Scourge) {
        for outward in spokes(20, 0.0).map(|direction| direction.extend(0.0)) {
            let tongue = flame(ground + outward * 50.0 + CHEST / 2.0, 0.45, [35.0, 70.0])
                .with_colours(bright(colour), vivid(colour * 0.6))
                .with_drag(6.0)
                .with_velocity(outward * 5.0 * radius);
            particles.burst(1, 30.0, tongue);
        }
    } else {
        particles.add(scorch(ground, 0.7 * radius));
        particles.burst(9, 1.4 * radius, smoke(centre, 1.3, [45.0, 120.0]));
        let fire = flame(centre, 0.5, [42.0, 62.0]).with_colours(bright(colour), vivid(colour * 0.7) * 0.7);
        particles.burst(18, 3.8 * radius, fire);
    }
    particles.add_varied(flash(centre, 0.2, [0.6 * radius, 1.1 * radius], WHITE_HOT));
}

/// Two jagged strands in a wide glow.
pub(super) fn lightning(particles: &mut Particles, colour: Vec3, from: Vec3, to: Vec3) {
    let segments = (from.distance(to) / BOLT_SEGMENT_LENGTH).clamp(1.0, MAX_BOLT_SEGMENTS) as u8;
    particles.add(beam(from, to, 0.3, 70.0, vivid(colour * 0.5) * 0.6));
    for width in [15.0, 7.0] {
        let mut start = from;
        for segment in 1..=segments {
            let mut end = from.lerp(to, f32::from(segment) / f32::from(segments));
            if segment < segments {
                end += (particles.random_in_disc() * BOLT_JITTER).extend(0.0);
            }
            particles.add(beam(start, end, 0.32, width, bright(colour) * 1.5));
            start = end;
        }
    }
    particles.add_varied(flash(to, 0.22, [90.0, 160.0], bright(colour)));
    particles.burst(10, 600.0, spark(to, vivid(colour)));
}

/// A warlock vanishes in a ring that closes, and appears in one that opens.
pub(super) fn blink(particles: &mut Particles, colour: Vec3, from: Vec3, to: Vec3) {
    let colour = vivid(colour);
    particles.add(beam(from + CHEST, to + CHEST, 0.35, 22.0, colour * 0.7));
    for (ground, radii) in [(from, [130.0, 20.0]), (to, [30.0, 150.0])] {
        particles.add(pulse(Effect::Runes, ground, 0.5, radii, colour * 1.4).on_ground().with_spin(5.0));
        particles.add(beam(ground, ground + Vec3::Z * 330.0, 0.4, 60.0, colour));
        particles.burst(8, 160.0, spark(ground + CHEST, colour).with_lift(900.0));
    }
}

/// A Shield turns a missile back.
pub(super) fn reflect(particles: &mut Particles, ground: Vec3) {
    particles.burst(2, 0.0, flash(ground + CHEST, 0.2, [60.0, 130.0], bright(spell_colour(Spell::Shield))));
}

pub(super) fn heal(particles: &mut Particles, feet: Vec3) {
    let green = vivid(Vec3::new(0.3, 1.0, 0.4));
    particles.burst(10, 120.0, flash(feet + CHEST, 0.6, [22.0, 8.0], green).with_lift(500.0));
}

/// A body runs into another, or into a wall.
pub(super) fn collision(particles: &mut Particles, ground: Vec3) {
    particles.add_varied(flash(ground + CHEST, 0.14, [40.0, 80.0], Vec4::ONE * 0.8));
    particles.burst(6, 380.0, spark(ground + CHEST, WHITE_HOT));
}

pub(super) fn landing(particles: &mut Particles, feet: Vec3) {
    particles.burst(7, 260.0, dust(feet, 0.5, [20.0, 50.0]));
}

/// A warlock enters the fight, or comes back to it.
pub(crate) fn arrival(particles: &mut Particles, feet: Vec3, colour: Vec3) {
    let colour = colour.extend(0.5);
    particles.add(shockwave(feet, 0.8, [30.0, 230.0], colour));
    particles.add(pulse(Effect::Glow, feet + CHEST, 0.6, [190.0, 90.0], colour));
    particles.burst(14, 240.0, spark(feet, colour).with_lift(800.0));
}

/// A column of coloured fire, for a warlock's death or a boss's rage.
pub(super) fn pyre(particles: &mut Particles, feet: Vec3, colour: Vec3) {
    let chest = feet + CHEST;
    let colour = colour.extend(0.5);
    particles.add(shockwave(feet, 0.7, [50.0, 360.0], colour));
    particles.burst(8, 170.0, smoke(chest, 1.6, [35.0, 100.0]));
    particles.burst(16, 190.0, flame(chest, 0.9, [38.0, 16.0]).with_lift(900.0).with_colours(WHITE_HOT, colour));
    particles.burst(22, 700.0, spark(chest, colour));
}

/// Dust where the floor breaks, as it does when a foe comes up through it.
pub(crate) fn ground_dust(particles: &mut Particles, ground: Vec3, radius: f32) {
    particles.burst((radius / 12.0) as u32, 3.0 * radius, dust(ground, 0.6, [0.8 * radius, 1.8 * radius]));
}

/// A heavy blow on the floor.
pub(super) fn stomp(particles: &mut Particles, ground: Vec3, radius: f32) {
    particles.add(shockwave(ground, 0.3, [30.0, radius / RING_SHARE], DUST * 2.0));
    ground_dust(particles, ground, radius / 2.0);
}

/// Drops of blood or venom, and their stain.
pub(super) fn splatter(particles: &mut Particles, colour: Vec3, ground: Vec3, radius: f32) {
    let dried = (colour * 0.22).extend(0.6);
    let rotation = particles.random_between(0.0, 6.0);
    let stain = Particle::new(Effect::Scorch, ground, 6.0, [1.1 * radius; 2], [dried, dried * 0.7]);
    particles.add(stain.on_ground().with_rotation(rotation));
    let droplet = pulse(Effect::Blob, ground + CHEST / 2.0, 0.45, [11.0, 6.0], colour.extend(1.0))
        .with_lift(-1100.0)
        .with_velocity(Vec3::Z * 200.0);
    particles.burst(3 + (radius / 10.0) as u32, 150.0 + 2.0 * radius, droplet);
}

/// A pillar bursts.
pub(super) fn rubble(particles: &mut Particles, ground: Vec3) {
    let stone = vec4(0.3, 0.28, 0.32, 1.0);
    let shard = Particle::new(Effect::Shard, ground + CHEST, 0.7, [24.0, 18.0], [stone; 2]);
    particles.burst(16, 520.0, shard.with_lift(-1300.0).with_velocity(Vec3::Z * 250.0));
    particles.burst(8, 160.0, smoke(ground + CHEST, 1.4, [50.0, 120.0]).with_colours(DUST, DUST * 0.6));
    particles.burst(5, 400.0, spark(ground, YELLOW));
}
