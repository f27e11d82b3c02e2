//! What a bot knows at one decision.

use glam::Vec2;

use super::Skill;
use crate::defs::spell::Spell;
use crate::math::clock::{STEP_SECONDS, TICK_SECONDS, TICKS_PER_SECOND, steps};
use crate::math::float::Bounds;
use crate::math::geometry::{self, min_by_float};
use crate::state::body::{Body, BodyId};
use crate::state::floor::Floor;
use crate::state::missile::{Missile, Part};
use crate::state::phase::Phase;
use crate::state::warlock::Warlock;
use crate::state::world::World;
use crate::systems::casting;
use crate::systems::spells::{Purpose, Targets};

/// It leaves ground that will be gone within this.
const FORESIGHT: u32 = 3 * TICKS_PER_SECOND;

pub(super) struct Perception<'a> {
    pub world: &'a World,
    pub seat: usize,
    pub me: &'a Warlock,
    pub skill: &'a Skill,
    /// The ground that it can count on.
    pub floor: &'a Floor,
    pub body: Body,
    pub target: Option<Body>,
    /// Those that it can see.
    enemies: &'a [Body],
    pub threats: &'a [Threat],
    /// Where its slide will leave it.
    pub resting: Vec2,
}

/// Room for what a bot senses, kept from one decision to the next.
#[derive(Clone, Debug)]
pub(super) struct PerceptionBuffers {
    enemies: Vec<Body>,
    threats: Vec<Threat>,
}

impl Default for PerceptionBuffers {
    fn default() -> Self {
        Self { enemies: Vec::with_capacity(320), threats: Vec::with_capacity(128) }
    }
}

/// A circle that will hurt: a missile from now until `until`, or a blast only then.
#[derive(Clone, Debug)]
pub(super) struct Threat {
    pub position: Vec2,
    /// Units a second.
    pub velocity: Vec2,
    pub radius: f32,
    /// Seconds.
    pub until: f32,
    pub is_blast: bool,
    pub is_reflectable: bool,
}

impl Threat {
    /// When it comes nearest to someone at `place` who moves at `velocity`, and by how much it then misses.
    pub(super) fn approach(&self, place: Vec2, velocity: Vec2) -> (f32, f32) {
        let (offset, closing) = (self.position - place, self.velocity - velocity);
        let when = if self.is_blast {
            self.until
        } else {
            (-offset.dot(closing) / closing.length_squared().at_least(1.0)).clamped(0.0, self.until)
        };
        (when, (offset + closing * when).length() - self.radius)
    }
}

impl<'a> Perception<'a> {
    pub(super) fn new(world: &'a World, seat: usize, skill: &'a Skill, buffers: &'a mut PerceptionBuffers) -> Self {
        let me = &world.warlocks[seat];
        let floor = world.arena.lasting_floor(world.tick, FORESIGHT);
        // With nothing coming to stand on, what is there now is still worth having.
        let floor = if floor.reach() == 0.0 { &world.arena.floor } else { floor };
        let is_seen = |enemy: &Body| {
            !enemy.is_hidden && (matches!(enemy.id, BodyId::Warlock(_)) || world.mode.is_visible(enemy.position))
        };
        let (body, PerceptionBuffers { enemies, threats }) = (world.warlock_body(seat), buffers);
        enemies.clear();
        enemies.extend(world.opponents(seat).filter(is_seen));
        let mut perception =
            Self { world, seat, me, body, enemies, skill, floor, target: None, threats: &[], resting: me.position };
        perception.resting += perception.slide_within(&body, 1.5);
        perception.target =
            perception.choose_target().filter(|_| matches!(world.phase, Phase::Fighting | Phase::Endless));
        let missiles = world.missiles.iter().filter_map(|missile| perception.threat_of(missile));
        threats.clear();
        threats.extend(missiles.chain(perception.wind_ups()).chain(perception.hazards()));
        Self { threats, ..perception }
    }

    pub(super) fn enemies(&self) -> impl Iterator<Item = &Body> {
        self.enemies.iter()
    }

    /// The nearest enemy, counting the battered and those near the edge as nearer.
    fn choose_target(&self) -> Option<Body> {
        if self.floor.hall.is_some() {
            return self.choose_foe();
        }
        let remoteness = |enemy: &&Body| {
            let promise = enemy.damage_taken.at_most(150.0) + (100.0 - enemy.health)
                - 0.3 * self.floor.inland(enemy.position).abs();
            enemy.position.distance(self.me.position) - self.skill.cunning * promise
        };
        min_by_float(self.enemies(), remoteness).copied()
    }

    /// The nearest, counting a boss as nearer. With none in sight, it goes by their noise.
    fn choose_foe(&self) -> Option<Body> {
        let remoteness = |foe: &Body| foe.position.distance(self.me.position) - 3.0 * foe.radius * self.skill.cunning;
        let in_the_open =
            self.enemies().filter(|foe| self.floor.hall.as_ref().is_some_and(|hall| !hall.lava.cover(foe.position)));
        min_by_float(in_the_open.copied(), remoteness)
            .or_else(|| min_by_float(self.world.opponents(self.seat), remoteness))
    }

    fn hazards(&self) -> impl Iterator<Item = Threat> {
        let tick = self.world.tick;
        let noticed = self
            .world
            .mode
            .hazards()
            .iter()
            .filter(move |hazard| tick - hazard.ticks()[0] >= self.skill.reaction && self.heeds(hazard.id));
        noticed.map(move |hazard| Threat {
            position: hazard.leg.at(tick, 0.0),
            velocity: hazard.leg.pace(tick) / TICK_SECONDS,
            radius: hazard.radius + if hazard.is_bolt { self.body.radius } else { 0.0 },
            until: hazard.ticks()[1].saturating_sub(tick) as f32 * TICK_SECONDS,
            is_blast: !hazard.is_bolt,
            is_reflectable: hazard.is_bolt,
        })
    }

    /// Which things it overlooks must not change from one decision to the next.
    fn heeds(&self, id: u32) -> bool {
        let luck = (id.wrapping_mul(2_654_435_761).wrapping_add(self.seat as u32 * 40_503) >> 8 & 0xff) as f32 / 256.0;
        luck < self.skill.alertness
    }

    fn threat_of(&self, missile: &Missile) -> Option<Threat> {
        let noticed = self.world.tick - missile.launched >= self.skill.reaction && self.heeds(missile.id);
        if !noticed || missile.spent || !self.world.are_enemies(missile.owner, self.seat) {
            return None;
        }
        let (collision_mask, is_blast) = (missile.collision_mask(), missile.spell.behaviour().purpose == Purpose::Lob);
        let radius = match missile.part {
            Part::Aura | Part::Tether => return None,
            _ if is_blast => missile.numbers.area,
            _ if collision_mask.warlocks != Targets::Nobody => missile.numbers.radius + self.world.rules.warlock.radius,
            Part::Shot => missile.numbers.area / 2.0,
            _ => return None,
        };
        let until = missile.life.saturating_sub(missile.age).min(steps(1.5)) as f32 * STEP_SECONDS;
        Some(Threat {
            position: missile.position,
            velocity: missile.velocity / STEP_SECONDS,
            radius,
            until,
            is_blast,
            is_reflectable: collision_mask.shields,
        })
    }

    fn wind_ups(&self) -> impl Iterator<Item = Threat> {
        let world = self.world;
        world.enemies_of(self.seat).filter_map(move |(seat, enemy)| {
            let lock = enemy
                .lock
                .filter(|lock| lock.spell == Spell::Scourge && world.tick - lock.began >= self.skill.reaction)?;
            let (radius, until) = (
                casting::numbers(world, seat, lock.spell).area,
                lock.ends.saturating_sub(world.tick) as f32 * TICK_SECONDS,
            );
            Some(Threat {
                position: enemy.position,
                velocity: Vec2::ZERO,
                radius,
                until,
                is_blast: true,
                is_reflectable: false,
            })
        })
    }

    /// How far knockback will carry `warlock` in the coming `seconds`.
    pub(super) fn slide_within(&self, warlock: &Body, seconds: f32) -> Vec2 {
        if warlock.knockback == Vec2::ZERO {
            return Vec2::ZERO;
        }
        let friction = self.world.rules.physics.friction.at_most(0.999);
        let slide =
            warlock.knockback * friction * (1.0 - libm::powf(friction, seconds / STEP_SECONDS)) / (1.0 - friction);
        self.floor.wall.map_or(slide, |wall| (warlock.position + slide).clamp_length_max(wall) - warlock.position)
    }

    /// Whether no pillar or wall comes within `clearance` of the line.
    pub(super) fn is_clear(&self, from: Vec2, to: Vec2, clearance: f32) -> bool {
        self.floor.hall.as_ref().is_none_or(|hall| hall.sweep(from, to - from, 0.7 * clearance).is_none())
            && self.world.pillars.iter().all(|pillar| {
                geometry::time_of_impact(from - pillar.position, to - from, pillar.radius + clearance).is_none()
            })
    }

    /// From 0 to 1: how well a push along `direction` would put someone at `place` in the lava.
    pub(super) fn lava_behind(&self, place: Vec2, direction: Vec2) -> f32 {
        let beyond = [250.0, 500.0].map(|distance| {
            (0.5 - self
                .floor
                .inland((place + direction * distance).clamp_length_max(self.floor.wall.unwrap_or(f32::MAX)))
                / 300.0)
                .clamped(0.0, 1.0)
        });
        (beyond[0] + beyond[1]) / 2.0
    }
}
