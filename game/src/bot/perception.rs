//! What a bot knows at one decision.

use glam::Vec2;

use super::skill::Skill;
use super::terrain;
use super::threats::{self, Threat};
use crate::defs::hall::Hall;
use crate::defs::rules::spells::behaviour::{Behaviour, Dash, Emitter};
use crate::defs::rules::spells::purpose::Purpose;
use crate::defs::seats::MAX_SEATS;
use crate::defs::spell::Part;
use crate::math::clock::{STEP_SECONDS, TICKS_PER_SECOND};
use crate::math::float::Bounds;
use crate::math::geometry::{self, INSCRIBED_BOX};
use crate::math::grid::SQUARE_SIZE;
use crate::state::body::{Body, BodyId};
use crate::state::fixture::Surface;
use crate::state::floor::{Floor, Spot};
use crate::state::missile::Missile;
use crate::state::pillar::Pillar;
use crate::state::siege::foe::MAX_FOES;
use crate::state::warlock::Warlock;
use crate::state::world::World;

/// It leaves ground that will be gone within this many ticks.
const FORESIGHT: u32 = 3 * TICKS_PER_SECOND;
/// A slide is as good as over after this long.
const SLIDE_SECONDS: f32 = 1.5;
/// Ground within this of the shore counts as lava for a walk.
pub(super) const WET_MARGIN: f32 = 15.0;

pub(super) struct Perception<'a> {
    pub world: &'a World,
    pub seat: usize,
    pub me: &'a Warlock,
    pub body: Body,
    pub skill: &'a Skill,
    /// The ground that it can count on.
    pub floor: &'a Floor,
    /// The enemies that it can see.
    pub enemies: &'a [Body],
    pub target: Option<Body>,
    pub threats: &'a [Threat],
    /// Where its slide will leave it.
    pub rest_position: Vec2,
}

/// The memory of a [`Perception`]'s lists, which is kept from one decision to the next.
#[derive(Clone, Debug)]
pub(super) struct PerceptionBuffers {
    enemies: Vec<Body>,
    threats: Vec<Threat>,
    floor: Floor,
}

impl PerceptionBuffers {
    pub(super) fn new() -> Self {
        const THREAT_CAPACITY: usize = 128;
        Self {
            enemies: Vec::with_capacity(MAX_SEATS + MAX_FOES),
            threats: Vec::with_capacity(THREAT_CAPACITY),
            floor: Floor::default(),
        }
    }
}

/// Of an enemy and the doubles that go with it, the bot in `seat` takes one for the true one, and stays with that.
fn mistake_for_a_double(world: &World, seat: usize, enemy: &mut Body) {
    let is_double = |missile: &&Missile| {
        missile.part == Part::Double
            && BodyId::Warlock(missile.owner) == enemy.id
            && matches!(&world.rules.form(missile).behaviour, Behaviour::Double(double) if double.follows)
    };
    let mut doubles = world.missiles.iter().filter(is_double).peekable();
    let guess = doubles.peek().map(|first| (first.launched as usize + seat) % 3);
    if let Some(double) = guess.and_then(|guess| doubles.nth(guess)) {
        enemy.position = double.position;
    }
}

impl<'a> Perception<'a> {
    pub(super) fn new(world: &'a World, seat: usize, skill: &'a Skill, buffers: &'a mut PerceptionBuffers) -> Self {
        let PerceptionBuffers { enemies, threats, floor: own_floor } = buffers;
        let is_in_fog = |enemy: &Body| matches!(enemy.id, BodyId::Foe(_)) && !world.mode.is_visible(enemy.position);
        enemies.clear();
        enemies.extend(world.opponents(seat).filter(|enemy| !enemy.is_hidden && !is_in_fog(enemy)));
        enemies.iter_mut().for_each(|enemy| mistake_for_a_double(world, seat, enemy));
        threats::gather(world, seat, skill, threats);

        // With nothing coming to stand on, what is there now is still worth having.
        let lasting_floor = world.arena.lasting_floor(world.tick, FORESIGHT);
        let floor = if lasting_floor.reach() == 0.0 { &world.arena.floor } else { lasting_floor };
        let floor = if world.arena.fixtures.is_empty() {
            floor
        } else {
            own_floor.clone_from(floor);
            terrain::add_fixtures(own_floor, &world.arena);
            own_floor
        };
        let me = &world.warlocks[seat];
        let body = world.warlock_body(seat);
        let mut this =
            Self { world, seat, me, body, skill, floor, enemies, target: None, threats, rest_position: me.position };
        this.rest_position += this.slide_within(&body, SLIDE_SECONDS);
        this
    }

    /// Whether it is hidden, has an aura that strikes whom it touches, or bears what it can pass on.
    pub(super) fn is_stalking(&self) -> bool {
        let world = self.world;
        // An aura that holds a status that hides may outlast it by a tick or two.
        let stalks = |missile: &Missile| match &world.rules.form(missile).behaviour {
            Behaviour::Aura(aura) => {
                missile.owner == self.seat && !aura.holds.is_some_and(|status| world.rules.status(status).hides)
            }
            Behaviour::Cling(cling) => cling.passes_on.is_some() && missile.target_body() == Some(self.body.id),
            _ => false,
        };
        self.me.modifiers.is_hidden || world.missiles.iter().any(stalks)
    }

    /// Whether a spell of its own goes the way that it is heading, while it cannot walk.
    pub(super) fn is_sweeping(&self) -> bool {
        let rules = &self.world.rules;
        let is_steered = |missile: &Missile| match &rules.form(missile).behaviour {
            Behaviour::Emitter(Emitter { turns, .. }) | Behaviour::Dash(Dash { turns, .. }) => {
                turns.of(&missile.stats) > 0.0
            }
            _ => rules.spell(missile.spell).purpose() == Purpose::Windlass,
        };
        self.me.modifiers.is_rooted
            && self.world.missiles.iter().any(|missile| missile.owner == self.seat && is_steered(missile))
    }

    /// What it has set down to shoot through.
    pub(super) fn lenses(&self) -> impl Iterator<Item = &Missile> {
        let own = self.world.missiles.iter().filter(|missile| missile.owner == self.seat);
        own.filter(|missile| self.world.rules.spell(missile.spell).purpose() == Purpose::Lens)
    }

    /// How far knockback will carry `body` in the coming `seconds`.
    pub(super) fn slide_within(&self, body: &Body, seconds: f32) -> Vec2 {
        /// The sum below divides by what friction takes.
        const MAX_FRICTION: f32 = 0.999;
        if body.knockback == Vec2::ZERO {
            return Vec2::ZERO;
        }
        let surface = match body.id {
            BodyId::Warlock(seat) => self.world.warlocks[seat].surface,
            BodyId::Foe(_) => None,
        };
        let friction = surface.map_or(self.world.rules.physics.friction, Surface::friction).at_most(MAX_FRICTION);
        let slide = body.knockback * friction * (1.0 - libm::powf(friction, seconds / STEP_SECONDS)) / (1.0 - friction);
        match self.floor.wall {
            Some(wall) => (body.position + slide).clamp_length_max(wall) - body.position,
            None => slide,
        }
    }

    /// Whether no pillar, wall, bumper or portal comes within `clearance` of the line.
    pub(super) fn is_clear(&self, from: Vec2, to: Vec2, clearance: f32) -> bool {
        let meets_wall = |hall: &Hall| hall.sweep(from, to - from, INSCRIBED_BOX * clearance).is_some();
        let meets_pillar = |pillar: &Pillar| {
            geometry::time_of_impact(from - pillar.position, to - from, pillar.radius + clearance).is_some()
        };
        let meets_fixture =
            |it: Spot| geometry::time_of_impact(from - it.at, to - from, it.radius + clearance).is_some();
        !self.floor.hall.as_ref().is_some_and(meets_wall)
            && !self.world.pillars.iter().any(meets_pillar)
            && !terrain::obstacles(&self.world.arena).any(meets_fixture)
    }

    /// Roughly how many units of the line are lava or its very edge.
    pub(super) fn lava_between(&self, from: Vec2, to: Vec2) -> f32 {
        const MAX_SAMPLES: f32 = 12.0;
        let samples = (from.distance(to) / SQUARE_SIZE).ceil().clamped(1.0, MAX_SAMPLES);
        let is_wet = |&nth: &u8| self.floor.safe_margin(from.lerp(to, f32::from(nth) / samples)) <= WET_MARGIN;
        (1..=samples as u8).filter(is_wet).count() as f32 * from.distance(to) / samples
    }

    /// From 0 to 1, how surely a push along `direction` would put someone at `position` in the lava.
    pub(super) fn lava_behind(&self, position: Vec2, direction: Vec2) -> f32 {
        const SHORT_PUSH: f32 = 250.0;
        const LONG_PUSH: f32 = 500.0;
        /// The answer goes from 0 to 1 across a band this wide about the shore.
        const SHORE_BAND: f32 = 300.0;
        let lava_after = |push: f32| {
            let end = self.floor.within_wall(position + direction * push);
            (0.5 - self.floor.inland(end) / SHORE_BAND).clamped(0.0, 1.0)
        };
        (lava_after(SHORT_PUSH) + lava_after(LONG_PUSH)) / 2.0
    }
}
