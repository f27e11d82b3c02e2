//! What each spell's missiles look like in flight. Puffs are laid by distance, so a trail is the same at any frame rate.

use cinderlock_assets::Effect;
use cinderlock_game::{MissileState, Part, Spell, TICKS_PER_SECOND};
use cinderlock_renderer::{Light, Scene};
use glam::{Vec3, Vec4, vec3, vec4};

use super::fire::{CHEST, FIRELIGHT, SOOT, WHITE_HOT, YELLOW, bright, flame, pulse, smoke, spark, vivid};
use super::particles::{Particle, Particles, mark, spinning, sprite};
use crate::client::View;
use crate::content::spell_colour;
use crate::scene::actors::warlock::WarlockActor;
use crate::scene::interpolation;

/// Units of flight from one puff of a trail to the next.
const TRAIL_SPACING: f32 = 15.0;
const MOST_PUFFS_A_FRAME: usize = 40;
/// A missile is drawn leaving its caster's hand, and is back on its true path after this many units.
const HOMING_DISTANCE: f32 = 600.0;
/// A meteor comes into sight for this last share of its time, from this far off.
const FALLING_SHARE: f32 = 0.5;
const METEOR_START: Vec3 = vec3(-520.0, 240.0, 1250.0);

#[derive(Default)]
pub(crate) struct Missiles(Vec<Trail>);

struct Trail {
    missile: u32,
    /// From where it was launched to the hand that cast it, and the share of that by which it is still drawn aside.
    to_hand: Vec3,
    aside: f32,
    head: Vec3,
    last_puff: Vec3,
}

/// From 0 at its launch to 1 at its end.
fn spent(view: &View, missile: &MissileState) -> f32 {
    ((view.snapshot.tick.saturating_sub(missile.launched) as f32 + view.fraction) / missile.life.max(1) as f32).min(1.0)
}

fn true_place(view: &View, missile: &MissileState, figures: &[WarlockActor]) -> Vec3 {
    match (missile.spell, missile.part) {
        (_, Part::Aura) => figures[missile.owner].feet + CHEST,
        (Spell::Meteor, _) => missile.position + METEOR_START * ((1.0 - spent(view, missile)) / FALLING_SHARE).min(1.0),
        _ => interpolation::missile(view, missile),
    }
}

impl Missiles {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn update(&mut self, view: &View, figures: &[WarlockActor], seconds: f32, particles: &mut Particles) {
        let missiles = &view.snapshot.missiles;
        self.0.retain(|trail| missiles.iter().any(|missile| missile.id == trail.missile));
        for missile in missiles {
            let position = true_place(view, missile, figures);
            let Some(trail) = self.0.iter_mut().find(|trail| trail.missile == missile.id) else {
                let (caster, is_new) = (
                    &figures[missile.owner],
                    view.snapshot.tick.saturating_sub(missile.launched) < TICKS_PER_SECOND / 4,
                );
                let to_hand = if missile.part == Part::Shot && is_new {
                    caster.hand.with_z(caster.feet.z + caster.hand.z - position.z)
                } else {
                    Vec3::ZERO
                };
                self.0.push(Trail {
                    missile: missile.id,
                    to_hand,
                    aside: 1.0,
                    head: position + to_hand,
                    last_puff: position + to_hand,
                });
                continue;
            };
            trail.aside = (trail.aside - missile.velocity.length() * seconds / HOMING_DISTANCE).max(0.0);
            trail.head = position + trail.to_hand * trail.aside * trail.aside;
            for _ in 0..((trail.last_puff.distance(trail.head) / TRAIL_SPACING) as usize).min(MOST_PUFFS_A_FRAME) {
                trail.last_puff = trail.last_puff.move_towards(trail.head, TRAIL_SPACING);
                puff(particles, missile, trail.last_puff, view.colour(missile.owner));
            }
        }
    }

    pub(crate) fn show(&self, view: &View, figures: &[WarlockActor], scene: &mut Scene) {
        for missile in &view.snapshot.missiles {
            if let Some(trail) = self.0.iter().find(|trail| trail.missile == missile.id) {
                show(view, missile, trail.head, figures[missile.owner].feet + CHEST, scene);
            }
        }
    }
}

fn puff(particles: &mut Particles, missile: &MissileState, at: Vec3, team: Vec3) {
    let hue = spell_colour(missile.spell);
    let haze = |life, radii| pulse(Effect::Glow, at, life, radii, vivid(hue));
    let (share, speed, particle) = match (missile.spell, missile.part) {
        (Spell::Fireball, _) => (1.0, 90.0, flame(at, 0.3, [32.0, 12.0])),
        (Spell::FireSpray, Part::Shard) => (0.5, 60.0, flame(at, 0.16, [22.0, 10.0])),
        (Spell::Meteor, _) => (1.0, 140.0, flame(at, 0.4, [75.0, 30.0])),
        (Spell::Homing, _) => (1.0, 25.0, haze(0.55, [46.0, 10.0])),
        (Spell::Boomerang, _) => (0.6, 60.0, pulse(Effect::Flash, at, 0.35, [22.0, 6.0], vivid(hue))),
        (Spell::Thrust, _) => {
            (1.0, 60.0, Particle { colours: [bright(hue) * 0.7, vivid(hue) * 0.4], ..flame(at, 0.3, [55.0, 25.0]) })
        }
        (Spell::Swap, _) => (0.5, 0.0, pulse(Effect::Shockwave, at, 0.3, [34.0, 12.0], vivid(hue))),
        (Spell::Drain, _) => {
            (0.8, 50.0, Particle { lift: -400.0, ..pulse(Effect::Blob, at, 0.45, [13.0, 5.0], hue.extend(0.9)) })
        }
        (Spell::Bouncer, _) => (0.7, 200.0, spark(at, vivid(hue))),
        (Spell::Splitter, _) => (0.35, 20.0, haze(0.25, [28.0, 10.0])),
        (Spell::Entangle, _) => (0.5, 110.0, pulse(Effect::Leaf, at, 0.5, [17.0, 9.0], (hue * 0.8).extend(1.0))),
        (Spell::Gust | Spell::WindWalk, _) => {
            (0.3, 50.0, pulse(Effect::Swirl, at, 0.4, [22.0, 40.0], vivid(hue) * 0.2))
        }
        (Spell::Gravity, _) => {
            (1.0, 60.0, Particle { colours: [vivid(hue * 0.3) * 0.6, SOOT * 0.4], ..smoke(at, 0.7, [50.0, 20.0]) })
        }
        _ => return,
    };
    let count = particles.count(share);
    particles.spray(count, speed, particle);
    if matches!(missile.spell, Spell::Fireball | Spell::Meteor) {
        let puffs = particles.count(0.25);
        particles.spray(puffs, 40.0, smoke(at, 0.7, [10.0, 34.0]));
    }
    if missile.part == Part::Shot {
        let motes = particles.count(0.25);
        particles.spray(motes, 90.0, pulse(Effect::Glow, at, 0.55, [26.0, 10.0], team.extend(0.7) * 1.6));
    }
}

fn show(view: &View, missile: &MissileState, at: Vec3, owner: Vec3, scene: &mut Scene) {
    let (team, hue) = (view.colour(missile.owner), spell_colour(missile.spell));
    let (ahead, size) = (missile.velocity.normalize_or_zero().extend(0.0), missile.radius.clamp(18.0, 60.0));
    let (slow, fast) = (spinning(scene, 3.0), spinning(scene, 18.0));
    match (missile.spell, missile.part) {
        (Spell::Meteor, _) => return meteor(view, missile, at, team, scene),
        (Spell::TimeShift, _) => return hourglass(view, missile, team, scene),
        (Spell::Thrust, _) => {
            return sprite(scene, Effect::Comet, at - ahead, 75.0, vivid(hue) * 0.8).streak =
                (view.snapshot.warlocks[missile.owner].slid * 1.5).clamp_length_max(80.0);
        }
        (_, Part::Aura) => return,
        (Spell::Link, _) => chain(owner, at, hue.lerp(team, 0.35), scene),
        _ => {}
    }
    if missile.spell != Spell::Gust {
        scene.lights.push(Light::new(at.truncate(), 120.0 + 4.0 * size, hue * size / 130.0));
        mark(scene, Effect::Glow, at.truncate(), 5.0 * size, 0.0, (hue * 0.45).extend(0.0));
        mark(scene, Effect::Blob, at.truncate(), 0.55 * size, 0.0, SOOT * 0.6);
        // The halo says whose it is.
        sprite(scene, Effect::Glow, at, 2.3 * size, team.extend(0.6) * 1.2);
    }
    let mut draw = |effect, scale: f32, colour: Vec4, rotation: f32| {
        sprite(scene, effect, at, scale * size, colour).rotation = rotation
    };
    let mut comet = None;
    match (missile.spell, missile.part) {
        (Spell::Fireball | Spell::FireSpray, _) => {
            draw(Effect::Flame, 0.95, YELLOW, fast / 2.0);
            draw(Effect::Blob, 0.5, WHITE_HOT, 0.0);
            comet = Some(YELLOW);
        }
        (Spell::Homing, _) => {
            draw(Effect::Runes, 1.1, vivid(hue) * 1.5, slow);
            draw(Effect::Flash, 1.0, bright(hue) * 1.3, -slow);
        }
        (Spell::Boomerang, _) => [0.35, 1.4]
            .into_iter()
            .zip([-0.7, 0.0])
            .for_each(|(strength, lag)| draw(Effect::Blade, 1.25, hue.extend(0.8) * strength, fast + lag)),
        (Spell::Swap, _) => draw(Effect::Swirl, 1.1, vivid(hue) * 1.6, -fast),
        (Spell::Drain, part) => {
            draw(Effect::Blob, 1.0, (hue * if part == Part::Returning { 1.0 } else { 0.45 }).extend(1.0), 0.0);
            draw(Effect::Bubble, 1.0, bright(hue), 0.0);
        }
        (Spell::Bouncer, _) => {
            draw(Effect::Blob, 0.8, hue.extend(1.0), 0.0);
            draw(Effect::Bubble, 0.85 + 0.12 * fast.sin(), bright(hue) * 1.3, 0.0);
        }
        (Spell::Splitter, Part::Shard) => {
            sprite(scene, Effect::Shard, at, 0.8 * size, bright(hue).with_w(0.9)).streak = ahead * 14.0
        }
        (Spell::Splitter, _) => (0..3_u8).for_each(|nth| {
            draw(Effect::Shard, 0.95, hue.extend(0.8) * 0.8, slow + f32::from(nth) * std::f32::consts::FRAC_PI_3)
        }),
        (Spell::Link, _) => draw(Effect::Runes, 0.8, bright(hue) * 1.4, slow),
        (Spell::Gravity, _) => {
            draw(Effect::Swirl, 3.2, vivid(hue) * 1.3, fast / 3.0);
            draw(Effect::Blob, 1.25, vec4(0.0, 0.0, 0.0, 1.0), 0.0);
            draw(Effect::Bubble, 1.0, bright(hue), 0.0);
            mark(scene, Effect::Swirl, at.truncate(), missile.area, slow, vivid(hue * 0.5) * 0.45);
        }
        (Spell::Entangle, _) => {
            (0..3_u8).for_each(|nth| draw(Effect::Leaf, 0.9, hue.extend(1.0), fast / 2.0 + f32::from(nth) * 2.1))
        }
        _ => draw(Effect::Swirl, 1.1, vivid(hue.lerp(team, 0.4)) * 0.6, fast / 2.0),
    }
    if let Some(colour) = comet {
        sprite(scene, Effect::Comet, at - ahead * 1.15 * size, 0.75 * size, colour).streak = ahead * 1.15 * size;
    }
}

/// A ring marks what it will hit, and another closes on that as it nears.
fn meteor(view: &View, missile: &MissileState, at: Vec3, team: Vec3, scene: &mut Scene) {
    let (spent, place, turn) = (spent(view, missile), missile.position.truncate(), spinning(scene, 0.8));
    mark(scene, Effect::Blob, place, missile.area * (0.3 + 0.7 * spent), 0.0, SOOT * spent);
    mark(
        scene,
        Effect::Runes,
        place,
        missile.area / 0.9,
        turn,
        team.lerp(spell_colour(Spell::Meteor), 0.4).extend(0.9),
    );
    mark(scene, Effect::Shockwave, place, missile.area / 0.9 * spent, 0.0, vivid(spell_colour(Spell::Meteor)));
    if spent > 1.0 - FALLING_SHARE {
        sprite(scene, Effect::Glow, at, 260.0, FIRELIGHT);
        sprite(scene, Effect::Flame, at, 115.0, YELLOW).rotation = turn * 9.0;
        sprite(scene, Effect::Scorch, at, 80.0, vec4(0.16, 0.04, 0.02, 1.0) * 1.5).rotation = turn * 5.0;
    }
}

/// A dial on the ground, whose hand goes once round.
fn hourglass(view: &View, missile: &MissileState, team: Vec3, scene: &mut Scene) {
    let (place, hue) = (missile.position.truncate(), spell_colour(Spell::TimeShift));
    mark(scene, Effect::Runes, place, 105.0, 0.0, hue.extend(0.9));
    mark(scene, Effect::Compass, place, 95.0, std::f32::consts::TAU * (0.25 - spent(view, missile)), team.extend(1.0));
    sprite(scene, Effect::Beam, missile.position, 40.0, vivid(hue) * 0.4).streak = Vec3::Z * 70.0;
}

fn chain(from: Vec3, to: Vec3, hue: Vec3, scene: &mut Scene) {
    const LINK: f32 = 34.0;
    sprite(scene, Effect::Beam, from.midpoint(to), 16.0, vivid(hue) * 0.8).streak = (to - from) / 2.0;
    for nth in 0..(from.distance(to) / LINK).min(120.0) as u8 {
        sprite(scene, Effect::Bubble, to.move_towards(from, f32::from(nth) * LINK), 14.0, bright(hue) * 1.3).streak =
            (to - from).normalize_or_zero() * 7.0;
    }
}
