//! What shows on a warlock while it casts or has a status, and what is left of one that is a ghost.

use cinderlock_assets::Effect;
use cinderlock_game::{Spell, Status};
use cinderlock_renderer::Scene;
use glam::{Vec2, Vec3};

use super::draw::{COMPASS_RADIUS, RING_SHARE, spin, splat, spokes, sprite};
use super::particles::Particles;
use super::presets::{CHEST, bright, flame, pulse, spark, vivid};
use crate::client::View;
use crate::content::spell_colour;

pub(crate) fn draw(view: &View, seat: usize, feet: Vec3, seconds: f32, particles: &mut Particles, scene: &mut Scene) {
    let warlock = &view.snapshot.warlocks[seat];
    let size = view.rules.warlock_size();
    let body = Body {
        feet,
        ground: feet.truncate(),
        chest: feet + CHEST * size * 0.8,
        size,
        heading: warlock.heading,
        team_colour: view.colour(seat),
        phase: spin(scene, 2.0),
    };
    if warlock.ghost {
        body.draw_ghost(seconds, particles, scene);
    }
    match warlock.casting {
        Some(Spell::Scourge) => {
            let scourge = view.snapshot.spell(seat, Spell::Scourge.slot());
            body.draw_scourge(scourge.map_or(0.0, |known| view.numbers(seat, known).area), scene);
        }
        Some(spell) => {
            splat(scene, Effect::Runes, body.ground, 66.0 * size, 2.0 * body.phase, vivid(spell_colour(spell)))
        }
        None => {}
    }
    if warlock.has(Status::Shielded) {
        body.draw_shield(warlock.shield, scene);
    }
    if warlock.has(Status::WindWalking) {
        // Any other status would give it away.
        body.draw_wind_walk(scene);
        return;
    }
    if warlock.has(Status::Rooted) {
        body.draw_roots(scene);
    }
    if warlock.has(Status::Absorbing) {
        let colour = vivid(spell_colour(Spell::Rush)) * 0.7;
        sprite(scene, Effect::Runes, body.chest, 62.0 * size, colour).rotation = body.phase;
    }
    if warlock.has(Status::Rushing) {
        body.draw_rush(scene);
        body.emit_haste(Spell::Rush, seconds, particles);
    } else if warlock.has(Status::Hasted) {
        body.emit_haste(Spell::Homing, seconds, particles);
    }
    if warlock.has(Status::Slowed) {
        let droplet = pulse(Effect::Blob, body.chest, 0.5, [10.0, 6.0], spell_colour(Spell::Drain).extend(1.0));
        particles.stream(14.0 * seconds, 110.0, droplet.with_lift(-500.0));
    }
    if warlock.has(Status::Dazed) {
        body.draw_stars(scene);
    }
    if warlock.has(Status::Warded) {
        splat(scene, Effect::Bubble, body.ground, 80.0 * size, 0.0, bright(spell_colour(Spell::Lightning)));
    }
}

/// Where a warlock is drawn in this frame.
struct Body {
    feet: Vec3,
    ground: Vec2,
    chest: Vec3,
    size: f32,
    heading: f32,
    team_colour: Vec3,
    /// The angle that all its effects turn and throb by.
    phase: f32,
}

impl Body {
    /// A ring at its feet, by which its own player can find it and tell which way it faces.
    fn draw_faint_compass(&self, radius: f32, scene: &mut Scene) {
        splat(
            scene,
            Effect::Compass,
            self.ground,
            radius * self.size,
            self.heading,
            self.team_colour.extend(1.0) * 0.3,
        );
    }

    fn draw_ghost(&self, seconds: f32, particles: &mut Particles, scene: &mut Scene) {
        let centre = self.chest + Vec3::Z * 10.0 * (self.phase * 2.0).sin();
        let pale = vivid(self.team_colour.lerp(Vec3::ONE, 0.45));
        let wisp = flame(centre, 0.6, [26.0, 8.0]).with_colours(pale * 0.45, vivid(self.team_colour) * 0.25);
        particles.stream(22.0 * seconds, 25.0, wisp);
        sprite(scene, Effect::Glow, centre, 75.0, pale * 0.7);
        self.draw_faint_compass(50.0, scene);
    }

    fn draw_scourge(&self, radius: f32, scene: &mut Scene) {
        let colour = spell_colour(Spell::Scourge);
        // Its teeth tell it from the smooth rings under a Meteor or a boss's blow.
        for outward in spokes(18, -self.phase) {
            let position = self.feet + (outward * 0.86 * radius).extend(8.0);
            let tooth = sprite(scene, Effect::Shard, position, 0.09 * radius, colour.extend(0.9));
            tooth.streak = (outward * 0.16 * radius).extend(0.0);
        }
        splat(scene, Effect::Swirl, self.ground, 0.8 * radius, -3.0 * self.phase, colour.extend(0.8) * 0.55);
        sprite(scene, Effect::Glow, self.chest, 130.0 * self.size, vivid(colour) * 0.7);
    }

    fn draw_shield(&self, radius: f32, scene: &mut Scene) {
        let colour = vivid(spell_colour(Spell::Shield));
        let shimmer = 0.85 + 0.15 * (self.phase * 5.0).sin();
        sprite(scene, Effect::Bubble, self.chest, radius / RING_SHARE, colour * shimmer);
        splat(scene, Effect::Shockwave, self.ground, radius / RING_SHARE, 0.0, colour * 0.5);
    }

    fn draw_wind_walk(&self, scene: &mut Scene) {
        let pale = vivid(self.team_colour.lerp(Vec3::ONE, 0.5));
        sprite(scene, Effect::Swirl, self.chest, 52.0 * self.size, pale * 0.4).rotation = self.phase * 4.0;
        self.draw_faint_compass(COMPASS_RADIUS, scene);
    }

    fn draw_roots(&self, scene: &mut Scene) {
        let colour = spell_colour(Spell::Entangle);
        splat(scene, Effect::Swirl, self.ground, 85.0 * self.size, 0.0, (colour * 0.35).extend(1.0));
        for outward in spokes(7, 0.0) {
            let lean = (-outward * 0.4).extend(1.0) * 16.0 * self.size;
            let position = self.feet + (outward * 30.0 * self.size).extend(0.0) + lean;
            sprite(scene, Effect::Leaf, position, 15.0 * self.size, (colour * 0.8).extend(1.0)).streak = lean;
        }
    }

    fn draw_rush(&self, scene: &mut Scene) {
        let colour = spell_colour(Spell::Rush);
        splat(scene, Effect::Swirl, self.ground, 75.0 * self.size, -5.0 * self.phase, (colour * 0.8).extend(0.8));
        for outward in spokes(3, 4.0 * self.phase) {
            let position = self.chest + (outward * 48.0 * self.size).extend(0.0);
            let shard = sprite(scene, Effect::Shard, position, 11.0 * self.size, colour.extend(1.0));
            shard.streak = (outward.perp() * 26.0 * self.size).extend(0.0);
        }
    }

    /// Sparks at its heels, in the colour of the spell that has made it faster.
    fn emit_haste(&self, spell: Spell, seconds: f32, particles: &mut Particles) {
        let spark = spark(self.feet + CHEST / 3.0, vivid(spell_colour(spell)));
        particles.stream(24.0 * seconds, 170.0, spark.with_lift(600.0));
    }

    /// Stars that circle its head.
    fn draw_stars(&self, scene: &mut Scene) {
        for outward in spokes(3, self.phase * 3.0) {
            let position = self.feet + (outward * 26.0).extend(115.0) * self.size;
            sprite(scene, Effect::Flash, position, 18.0, bright(spell_colour(Spell::Homing)));
        }
    }
}
