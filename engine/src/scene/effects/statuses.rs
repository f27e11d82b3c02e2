//! What shows on a warlock while something holds it, and what is left of one that is a ghost.

use cinderlock_assets::Effect;
use cinderlock_game::{Spell, Status};
use cinderlock_renderer::Scene;
use glam::Vec3;

use super::fire::{CHEST, bright, flame, pulse, spark, vivid};
use super::particles::{Particle, Particles, mark, spinning, spokes, sprite};
use crate::client::View;
use crate::content::spell_colour;
use crate::scene::actors::warlock::COMPASS_RADIUS;

pub(crate) fn show(view: &View, seat: usize, feet: Vec3, seconds: f32, particles: &mut Particles, scene: &mut Scene) {
    let (warlock, size, team) = (&view.snapshot.warlocks[seat], view.rules.warlock_size(), view.colour(seat));
    let (chest, under, turn) = (feet + CHEST * size * 0.8, feet.truncate(), spinning(scene, 2.0));
    let mut shed = |rate: f32, speed: f32, particle: Particle| {
        let count = particles.count(rate * seconds);
        particles.spray(count, speed, particle);
    };

    if warlock.ghost {
        let (wisp, pale) = (chest + Vec3::Z * 10.0 * (turn * 2.0).sin(), team.lerp(Vec3::ONE, 0.45));
        shed(
            22.0,
            25.0,
            Particle { colours: [vivid(pale) * 0.45, vivid(team) * 0.25], ..flame(wisp, 0.6, [26.0, 8.0]) },
        );
        sprite(scene, Effect::Glow, wisp, 75.0, vivid(pale) * 0.7);
        mark(scene, Effect::Compass, under, 50.0 * size, warlock.heading, team.extend(1.0) * 0.3);
    }
    if let Some(Spell::Scourge) = warlock.casting {
        let radius =
            view.snapshot.spell(seat, Spell::Scourge.slot()).map_or(0.0, |known| view.numbers(seat, known).area);
        let hue = spell_colour(Spell::Scourge);
        // Its teeth tell it from the smooth rings under a Meteor or a boss's blow.
        for way in spokes(18, -turn) {
            let tooth = (way * 0.16 * radius).extend(0.0);
            let root = feet + (way * 0.86 * radius).extend(8.0);
            sprite(scene, Effect::Shard, root, 0.09 * radius, hue.extend(0.9)).streak = tooth;
        }
        mark(scene, Effect::Swirl, under, 0.8 * radius, -3.0 * turn, hue.extend(0.8) * 0.55);
        sprite(scene, Effect::Glow, chest, 130.0 * size, vivid(hue) * 0.7);
    } else if let Some(spell) = warlock.casting {
        mark(scene, Effect::Runes, under, 66.0 * size, 2.0 * turn, vivid(spell_colour(spell)));
    }
    if warlock.has(Status::Shielded) {
        sprite(
            scene,
            Effect::Bubble,
            chest,
            warlock.shield / 0.9,
            vivid(spell_colour(Spell::Shield)) * (0.85 + 0.15 * (turn * 5.0).sin()),
        );
        mark(scene, Effect::Shockwave, under, warlock.shield / 0.9, 0.0, vivid(spell_colour(Spell::Shield)) * 0.5);
    }
    if warlock.has(Status::WindWalking) {
        // Faint, but its own player must be able to find it and to tell which way it faces.
        let pale = vivid(team.lerp(Vec3::ONE, 0.5));
        sprite(scene, Effect::Swirl, chest, 52.0 * size, pale * 0.4).rotation = turn * 4.0;
        mark(scene, Effect::Compass, under, COMPASS_RADIUS * size, warlock.heading, team.extend(1.0) * 0.3);
        return;
    }
    if warlock.has(Status::Rooted) {
        mark(scene, Effect::Swirl, under, 85.0 * size, 0.0, (spell_colour(Spell::Entangle) * 0.35).extend(1.0));
        for way in spokes(7, 0.0) {
            let lean = (-way * 0.4).extend(1.0) * 16.0 * size;
            sprite(
                scene,
                Effect::Leaf,
                feet + (way * 30.0 * size).extend(0.0) + lean,
                15.0 * size,
                (spell_colour(Spell::Entangle) * 0.8).extend(1.0),
            )
            .streak = lean;
        }
    }
    if warlock.has(Status::Absorbing) {
        sprite(scene, Effect::Runes, chest, 62.0 * size, vivid(spell_colour(Spell::Rush)) * 0.7).rotation = turn;
    }
    if warlock.has(Status::Rushing) {
        mark(scene, Effect::Swirl, under, 75.0 * size, -5.0 * turn, (spell_colour(Spell::Rush) * 0.8).extend(0.8));
        for way in spokes(3, 4.0 * turn) {
            let at = chest + (way * 48.0 * size).extend(0.0);
            sprite(scene, Effect::Shard, at, 11.0 * size, spell_colour(Spell::Rush).extend(1.0)).streak =
                (way.perp() * 26.0 * size).extend(0.0);
        }
    }
    if warlock.has(Status::Rushing) || warlock.has(Status::Hasted) {
        let hue = spell_colour(if warlock.has(Status::Rushing) { Spell::Rush } else { Spell::Homing });
        shed(24.0, 170.0, Particle { lift: 600.0, ..spark(feet + CHEST / 3.0, vivid(hue)) });
    }
    if warlock.has(Status::Slowed) {
        shed(
            14.0,
            110.0,
            Particle {
                lift: -500.0,
                ..pulse(Effect::Blob, chest, 0.5, [10.0, 6.0], spell_colour(Spell::Drain).extend(1.0))
            },
        );
    }
    if warlock.has(Status::Dazed) {
        for way in spokes(3, turn * 3.0) {
            sprite(
                scene,
                Effect::Flash,
                feet + (way * 26.0).extend(115.0) * size,
                18.0,
                bright(spell_colour(Spell::Homing)),
            );
        }
    }
    if warlock.has(Status::Warded) {
        mark(scene, Effect::Bubble, under, 80.0 * size, 0.0, bright(spell_colour(Spell::Lightning)));
    }
}
