//! What each spell's missiles and their trails look like.

use std::f32::consts::{FRAC_PI_3, TAU};

use cinderlock_assets::Effect;
use cinderlock_game::{MissileState, Part, Spell};
use cinderlock_renderer::{Light, Scene};
use glam::{Vec3, Vec4, vec3, vec4};

use super::draw::{RING_SHARE, spin, splat, sprite};
use super::particles::Particles;
use super::presets::{FIRELIGHT, SOOT, WHITE_HOT, YELLOW, bright, flame, flash, pulse, smoke, spark, vivid};
use crate::client::View;
use crate::content::spell_colour;
use crate::scene::interpolation;

// A missile is drawn within these sizes, whatever its radius in the rules.
const MIN_SIZE: f32 = 18.0;
const MAX_SIZE: f32 = 60.0;
/// A meteor is in sight for this last share of its life.
const METEOR_FALLING_SHARE: f32 = 0.5;
/// From where a meteor lands to where it comes into sight.
const METEOR_START: Vec3 = vec3(-520.0, 240.0, 1250.0);
const CHAIN_LINK_LENGTH: f32 = 34.0;
const MAX_CHAIN_LINKS: f32 = 120.0;

/// How far a missile is through its life, from 0 to 1.
fn life_spent(view: &View, missile: &MissileState) -> f32 {
    interpolation::progress(view, [missile.launched, missile.launched.saturating_add(missile.life)])
}

/// In the rules a meteor waits where it will land.
pub(super) fn meteor_position(view: &View, meteor: &MissileState) -> Vec3 {
    meteor.position + METEOR_START * ((1.0 - life_spent(view, meteor)) / METEOR_FALLING_SHARE).min(1.0)
}

/// Emits the particles for one point of a trail.
pub(super) fn trail_puff(particles: &mut Particles, missile: &MissileState, at: Vec3, team_colour: Vec3) {
    let colour = spell_colour(missile.spell);
    let haze = |life, radii| pulse(Effect::Glow, at, life, radii, vivid(colour));
    let (chance, speed, particle) = match missile.spell {
        Spell::Fireball => (1.0, 90.0, flame(at, 0.3, [32.0, 12.0])),
        Spell::FireSpray if missile.part == Part::Shard => (0.5, 60.0, flame(at, 0.16, [22.0, 10.0])),
        Spell::Meteor => (1.0, 140.0, flame(at, 0.4, [75.0, 30.0])),
        Spell::Homing => (1.0, 25.0, haze(0.55, [46.0, 10.0])),
        Spell::Boomerang => (0.6, 60.0, flash(at, 0.35, [22.0, 6.0], vivid(colour))),
        Spell::Thrust => {
            (1.0, 60.0, flame(at, 0.3, [55.0, 25.0]).with_colours(bright(colour) * 0.7, vivid(colour) * 0.4))
        }
        Spell::Swap => (0.5, 0.0, pulse(Effect::Shockwave, at, 0.3, [34.0, 12.0], vivid(colour))),
        Spell::Drain => (0.8, 50.0, pulse(Effect::Blob, at, 0.45, [13.0, 5.0], colour.extend(0.9)).with_lift(-400.0)),
        Spell::Bouncer => (0.7, 200.0, spark(at, vivid(colour))),
        Spell::Splitter => (0.35, 20.0, haze(0.25, [28.0, 10.0])),
        Spell::Entangle => (0.5, 110.0, pulse(Effect::Leaf, at, 0.5, [17.0, 9.0], (colour * 0.8).extend(1.0))),
        Spell::Gust | Spell::WindWalk => (0.3, 50.0, pulse(Effect::Swirl, at, 0.4, [22.0, 40.0], vivid(colour) * 0.2)),
        Spell::Gravity => (1.0, 60.0, smoke(at, 0.7, [50.0, 20.0]).with_colours(vivid(colour * 0.3) * 0.6, SOOT * 0.4)),
        _ => return,
    };
    particles.stream(chance, speed, particle);
    if matches!(missile.spell, Spell::Fireball | Spell::Meteor) {
        particles.stream(0.25, 40.0, smoke(at, 0.7, [10.0, 34.0]));
    }
    if missile.part == Part::Shot {
        // Motes say whose it is.
        particles.stream(0.25, 90.0, pulse(Effect::Glow, at, 0.55, [26.0, 10.0], team_colour.extend(0.7) * 1.6));
    }
}

/// Draws a missile at `position`.
pub(super) fn draw(view: &View, missile: &MissileState, position: Vec3, caster_chest: Vec3, scene: &mut Scene) {
    let look = MissileLook {
        missile,
        position,
        forward: missile.velocity.normalize_or_zero().extend(0.0),
        size: missile.radius.clamp(MIN_SIZE, MAX_SIZE),
        colour: spell_colour(missile.spell),
        team_colour: view.colour(missile.owner),
    };
    match missile.spell {
        Spell::Meteor => look.draw_meteor(life_spent(view, missile), scene),
        Spell::TimeShift => look.draw_dial(life_spent(view, missile), scene),
        Spell::Thrust => look.draw_dash(view.snapshot.warlocks[missile.owner].slid, scene),
        // Any other aura shows as its caster's status.
        _ if missile.part == Part::Aura => {}
        spell => {
            if spell == Spell::Link {
                look.draw_chain(caster_chest, scene);
            }
            if spell != Spell::Gust {
                look.draw_glow(scene);
            }
            look.draw_body(scene);
        }
    }
}

struct MissileLook<'a> {
    missile: &'a MissileState,
    position: Vec3,
    forward: Vec3,
    size: f32,
    colour: Vec3,
    team_colour: Vec3,
}

impl MissileLook<'_> {
    /// Its light and its shadow on the ground, and a halo that says whose it is.
    fn draw_glow(&self, scene: &mut Scene) {
        let Self { position, size, colour, .. } = *self;
        let ground = position.truncate();
        scene.lights.push(Light::new(ground, 120.0 + 4.0 * size, colour * size / 130.0));
        splat(scene, Effect::Glow, ground, 5.0 * size, 0.0, (colour * 0.45).extend(0.0));
        splat(scene, Effect::Blob, ground, 0.55 * size, 0.0, SOOT * 0.6);
        sprite(scene, Effect::Glow, position, 2.3 * size, self.team_colour.extend(0.6) * 1.2);
    }

    fn draw_body(&self, scene: &mut Scene) {
        let Self { missile, position, forward, size, colour, team_colour } = *self;
        let slow = spin(scene, 3.0);
        let fast = spin(scene, 18.0);
        let mut layer = |effect, scale: f32, colour: Vec4, rotation: f32| {
            sprite(scene, effect, position, scale * size, colour).rotation = rotation;
        };
        match missile.spell {
            Spell::Fireball | Spell::FireSpray => {
                layer(Effect::Flame, 0.95, YELLOW, fast / 2.0);
                layer(Effect::Blob, 0.5, WHITE_HOT, 0.0);
                let tail = forward * 1.15 * size;
                sprite(scene, Effect::Comet, position - tail, 0.75 * size, YELLOW).streak = tail;
            }
            Spell::Homing => {
                layer(Effect::Runes, 1.1, vivid(colour) * 1.5, slow);
                layer(Effect::Flash, 1.0, bright(colour) * 1.3, -slow);
            }
            Spell::Boomerang => {
                // A faint blade lags behind, as a blur.
                layer(Effect::Blade, 1.25, colour.extend(0.8) * 0.35, fast - 0.7);
                layer(Effect::Blade, 1.25, colour.extend(0.8) * 1.4, fast);
            }
            Spell::Swap => layer(Effect::Swirl, 1.1, vivid(colour) * 1.6, -fast),
            Spell::Drain => {
                let fullness = if missile.part == Part::Returning { 1.0 } else { 0.45 };
                layer(Effect::Blob, 1.0, (colour * fullness).extend(1.0), 0.0);
                layer(Effect::Bubble, 1.0, bright(colour), 0.0);
            }
            Spell::Bouncer => {
                layer(Effect::Blob, 0.8, colour.extend(1.0), 0.0);
                layer(Effect::Bubble, 0.85 + 0.12 * fast.sin(), bright(colour) * 1.3, 0.0);
            }
            Spell::Splitter if missile.part == Part::Shard => {
                sprite(scene, Effect::Shard, position, 0.8 * size, bright(colour).with_w(0.9)).streak = forward * 14.0;
            }
            Spell::Splitter => {
                for nth in [0.0, 1.0, 2.0] {
                    layer(Effect::Shard, 0.95, colour.extend(0.8) * 0.8, slow + nth * FRAC_PI_3);
                }
            }
            Spell::Link => layer(Effect::Runes, 0.8, bright(colour) * 1.4, slow),
            Spell::Gravity => {
                layer(Effect::Swirl, 3.2, vivid(colour) * 1.3, fast / 3.0);
                layer(Effect::Blob, 1.25, vec4(0.0, 0.0, 0.0, 1.0), 0.0);
                layer(Effect::Bubble, 1.0, bright(colour), 0.0);
                splat(scene, Effect::Swirl, position.truncate(), missile.area, slow, vivid(colour * 0.5) * 0.45);
            }
            Spell::Entangle => {
                for nth in [0.0, 1.0, 2.0] {
                    layer(Effect::Leaf, 0.9, colour.extend(1.0), fast / 2.0 + nth * 2.1);
                }
            }
            _ => layer(Effect::Swirl, 1.1, vivid(colour.lerp(team_colour, 0.4)) * 0.6, fast / 2.0),
        }
    }

    /// A ring marks what the meteor will hit, and another spreads to that as it nears.
    fn draw_meteor(&self, spent: f32, scene: &mut Scene) {
        let target = self.missile.position.truncate();
        let area = self.missile.area;
        let rotation = spin(scene, 0.8);
        let ring_colour = self.team_colour.lerp(self.colour, 0.4).extend(0.9);
        splat(scene, Effect::Blob, target, area * (0.3 + 0.7 * spent), 0.0, SOOT * spent);
        splat(scene, Effect::Runes, target, area / RING_SHARE, rotation, ring_colour);
        splat(scene, Effect::Shockwave, target, area / RING_SHARE * spent, 0.0, vivid(self.colour));
        if spent > 1.0 - METEOR_FALLING_SHARE {
            let rock = vec4(0.16, 0.04, 0.02, 1.0) * 1.5;
            sprite(scene, Effect::Glow, self.position, 260.0, FIRELIGHT);
            sprite(scene, Effect::Flame, self.position, 115.0, YELLOW).rotation = rotation * 9.0;
            sprite(scene, Effect::Scorch, self.position, 80.0, rock).rotation = rotation * 5.0;
        }
    }

    /// A dial on the ground, whose hand goes once round, clockwise from the north.
    fn draw_dial(&self, spent: f32, scene: &mut Scene) {
        let anchor = self.missile.position;
        splat(scene, Effect::Runes, anchor.truncate(), 105.0, 0.0, self.colour.extend(0.9));
        splat(scene, Effect::Compass, anchor.truncate(), 95.0, TAU * (0.25 - spent), self.team_colour.extend(1.0));
        sprite(scene, Effect::Beam, anchor, 40.0, vivid(self.colour) * 0.4).streak = Vec3::Z * 70.0;
    }

    /// A comet round a caster who has moved by `slid` in the latest step.
    fn draw_dash(&self, slid: Vec3, scene: &mut Scene) {
        let comet = sprite(scene, Effect::Comet, self.position - self.forward, 75.0, vivid(self.colour) * 0.8);
        comet.streak = (slid * 1.5).clamp_length_max(80.0);
    }

    fn draw_chain(&self, from: Vec3, scene: &mut Scene) {
        let to = self.position;
        let colour = self.colour.lerp(self.team_colour, 0.35);
        sprite(scene, Effect::Beam, from.midpoint(to), 16.0, vivid(colour) * 0.8).streak = (to - from) / 2.0;
        for link in 0..(from.distance(to) / CHAIN_LINK_LENGTH).min(MAX_CHAIN_LINKS) as u8 {
            let position = to.move_towards(from, f32::from(link) * CHAIN_LINK_LENGTH);
            let ring = sprite(scene, Effect::Bubble, position, 14.0, bright(colour) * 1.3);
            ring.streak = (to - from).normalize_or_zero() * 7.0;
        }
    }
}
