//! What is in a missile's way, and how it comes off that.

use glam::Vec2;

use crate::defs::event::Event;
use crate::defs::kinds::FixtureKind;
use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::form::CollisionMask;
use crate::math::clock::steps;
use crate::math::float::Bounds;
use crate::math::geometry;
use crate::state::body::{Body, BodyId, BodySet};
use crate::state::fixture::Fixture;
use crate::state::floor::Floor;
use crate::state::missile::Missile;
use crate::state::world::World;
use crate::systems::fixtures::portals::{self, Passage};

/// A missile meets a tilted wall this far beyond its foot.
const WALL_DEPTH: f32 = 70.0;

/// What a missile runs into.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    /// The shield of the warlock in this seat.
    Shield(usize),
    Body(BodyId),
    /// The pillar with this index.
    Pillar(usize),
    Wall {
        normal: Vec2,
    },
    Bumper(Fixture),
    Portal(Passage),
}

/// The share of this step after which `missile` would meet something, and what that is.
pub(super) fn first_obstacle(world: &World, missile: &Missile) -> Option<(f32, Obstacle)> {
    let mask = world.rules.form(missile).mask;
    let meets_bodies = mask.meets_bodies() || mask.shields;
    let body = if meets_bodies {
        geometry::earliest(world.bodies().filter_map(|body| body_contact(world, missile, mask, &body)))
    } else {
        None
    };
    if !mask.pillars {
        return body;
    }
    let wall = wall_contact(&world.arena.floor, missile);
    geometry::earliest([body, first_pillar(world, missile), wall, first_fixture(world, missile)].into_iter().flatten())
}

fn first_fixture(world: &World, missile: &Missile) -> Option<(f32, Obstacle)> {
    let behaviour = &world.rules.form(missile).behaviour;
    if world.arena.fixtures.is_empty() || !behaviour.is_loose() && !matches!(behaviour, Behaviour::Beam(_)) {
        return None;
    }
    let Missile { position, velocity, .. } = *missile;
    let bumpers = world.arena.fixtures_of(FixtureKind::Bumper).filter_map(|bumper| {
        Some((geometry::time_of_impact(position - bumper.at(), velocity, bumper.radius)?, Obstacle::Bumper(*bumper)))
    });
    let portal = portals::first_on_the_way(world, position, velocity);
    geometry::earliest(bumpers.chain(portal.map(|(time, passage)| (time, Obstacle::Portal(passage)))))
}

/// Puts a missile that has met a portal out at the other end.
pub(super) fn warp(missile: &mut Missile, passage: Passage) -> Event {
    if !std::mem::replace(&mut missile.has_warped, true) {
        missile.stats.damage *= passage.feeds;
    }
    (missile.position, missile.flown) = (passage.exit, Vec2::ZERO);
    Event::Warp { warlock: None, from: passage.mouth, to: passage.exit }
}

fn body_contact(world: &World, missile: &Missile, mask: CollisionMask, body: &Body) -> Option<(f32, Obstacle)> {
    if body.is_intangible {
        return None;
    }
    // The body has already made this step's slide.
    let offset = missile.position - (body.position - body.slid);
    let motion = missile.velocity - body.slid;
    let is_enemy = world.opposes(missile.owner, body.id);
    if let BodyId::Warlock(seat) = body.id
        && is_enemy
        && mask.shields
        && body.shield > 0.0
    {
        return Some((geometry::time_of_impact(offset, motion, body.shield)?, Obstacle::Shield(seat)));
    }
    let is_caster = body.id == BodyId::Warlock(missile.owner);
    let is_target = if is_enemy {
        mask.enemies
    } else if is_caster {
        mask.caster
    } else {
        mask.allies
    };
    if !is_target || missile.is_ignoring(body.id) || missile.met.contains(body.id) {
        return None;
    }
    Some((geometry::time_to_touch(offset, motion, missile.stats.radius + body.radius)?, Obstacle::Body(body.id)))
}

fn first_pillar(world: &World, missile: &Missile) -> Option<(f32, Obstacle)> {
    // Only a missile's core is stopped, or someone beside a pillar could not shoot past it.
    let core = (missile.stats.radius / 2.0).at_most(world.rules.warlock.radius / 2.0);
    geometry::earliest(world.pillars.iter().enumerate().filter_map(|(index, pillar)| {
        let time =
            geometry::time_of_impact(missile.position - pillar.position, missile.velocity, pillar.radius + core)?;
        Some((time, Obstacle::Pillar(index)))
    }))
}

fn wall_contact(floor: &Floor, missile: &Missile) -> Option<(f32, Obstacle)> {
    let Missile { position, velocity, .. } = *missile;
    let (time, normal) = match (floor.wall, &floor.hall) {
        (Some(wall), _) => geometry::exit_from_circle(position, velocity, wall + WALL_DEPTH)?,
        (None, hall) => hall.as_ref()?.sweep(position, velocity, 0.0)?,
    };
    Some((time, Obstacle::Wall { normal }))
}

/// Sends a missile back off a shield about `centre`. It now strikes for `seat`, with at least nine tenths of its range.
pub(super) fn reflect(missile: &mut Missile, seat: usize, centre: Vec2) {
    bounce_off(missile, centre);
    missile.owner = seat;
    missile.ignores = None;
    missile.met = BodySet::default();
    let renewed_life = steps(missile.stats.range / missile.stats.speed) * 9 / 10;
    missile.life = missile.life.max(missile.age + renewed_life);
}

/// Mirrors a missile's velocity off a circle about `centre`.
pub(super) fn bounce_off(missile: &mut Missile, centre: Vec2) {
    let normal = (missile.position - centre).normalize_or(-missile.velocity.normalize_or_zero());
    missile.velocity = geometry::bounce(missile.velocity, normal, 1.0);
    missile.curve = 0.0;
}
