//! Whom a bot fights.

use glam::Vec2;

use super::perception::Perception;
use crate::defs::hall::Hall;
use crate::math::float::{Bounds, min_by_float};
use crate::state::body::{Body, BodyId};
use crate::state::siege::foe::Foe;
use crate::systems::call_outs;

/// What a bot does for its side in a siege.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It stands near, and takes on the heaviest foes.
    Vanguard,
    /// It stands far off, and picks off those that shoot.
    Marksman,
    /// It strikes whatever is nearest to the friend who is worst off.
    Guard,
    /// It shoots into the thickest crowd.
    Sweeper,
}

impl Role {
    /// One who is alone has none.
    pub(super) fn of(perception: &Perception) -> Option<Self> {
        let world = perception.world;
        let has_roles = world.rules.bots.teamwork && perception.floor.hall.is_some() && world.living().count() > 1;
        has_roles.then(|| [Self::Vanguard, Self::Sweeper, Self::Marksman, Self::Guard][perception.seat % 4])
    }

    /// What the distance that it keeps is multiplied by.
    pub(super) fn range(self) -> f32 {
        match self {
            Self::Vanguard => 0.8,
            Self::Marksman => 1.2,
            Self::Guard | Self::Sweeper => 1.0,
        }
    }
}

pub(super) fn choose(perception: &Perception) -> Option<Body> {
    match &perception.floor.hall {
        Some(hall) => choose_foe(perception, hall),
        None => choose_rival(perception),
    }
}

/// The nearest enemy, counting the battered and those near the shore as nearer.
fn choose_rival(perception: &Perception) -> Option<Body> {
    const MAX_METER: f32 = 150.0;
    const USUAL_HEALTH: f32 = 100.0;
    const SHORE_WEIGHT: f32 = 0.3;
    const CHAMPION: f32 = 250.0;
    const ON_THE_HILL: f32 = 500.0;
    const SHELTERED: f32 = -1000.0;
    let Perception { world, seat, me, skill, floor, .. } = *perception;
    let temper = &skill.temper;
    let hated = (temper.grudge > 0.0).then(|| {
        let killer = call_outs::grudge_of(&world.deaths, seat).filter(|&killer| world.warlocks[killer].alive);
        killer.or(me.last_attacker)
    });
    let envied =
        (temper.envy > 0.0).then(|| world.standings().order().into_iter().find(|&it| world.are_enemies(seat, it)));

    let cost = |enemy: &Body| {
        let weakness = enemy.damage_taken.at_most(MAX_METER) + (USUAL_HEALTH - enemy.health);
        let appeal = weakness - SHORE_WEIGHT * floor.inland(enemy.position).abs();
        let cost = enemy.position.distance(me.position) - skill.cunning * temper.cruelty * appeal;
        let BodyId::Warlock(other) = enemy.id else { return cost };
        let reasons = [
            (hated == Some(Some(other)), temper.grudge),
            (envied == Some(Some(other)), temper.envy),
            (world.contest.is_champion(other), CHAMPION),
            (world.contest.hill.is_some_and(|hill| hill.at.distance(enemy.position) < hill.radius), ON_THE_HILL),
            (world.is_sheltered(enemy.id), SHELTERED),
        ];
        reasons.into_iter().filter(|&(holds, _)| holds).fold(cost, |cost, (_, nearer)| cost - nearer)
    };
    min_by_float(perception.enemies.iter().copied(), cost)
}

/// The nearest foe on stone, counting a boss as nearer. With none in sight, it goes by their noise.
fn choose_foe(perception: &Perception, hall: &Hall) -> Option<Body> {
    const SIZE_WEIGHT: f32 = 3.0;
    let Perception { world, seat, me, skill, .. } = *perception;
    let role = Role::of(perception);
    let cost = |body: &Body| {
        let cost = body.position.distance(me.position) - SIZE_WEIGHT * body.radius * skill.cunning;
        let BodyId::Foe(id) = body.id else { return cost };
        cost - world.mode.foe(id).map_or(0.0, |foe| urgency(perception, foe, role))
    };
    let on_stone = perception.enemies.iter().filter(|foe| !hall.lava.cover(foe.position));
    min_by_float(on_stone.copied(), cost).or_else(|| min_by_float(world.opponents(seat), cost))
}

/// The distance by which `foe` seems nearer.
fn urgency(perception: &Perception, foe: &Foe, role: Option<Role>) -> f32 {
    const WARDED: f32 = -3000.0;
    const WARDER: f32 = 250.0;
    const SUITS_ROLE: f32 = 160.0;
    const CROWD_RADIUS: f32 = 150.0;
    const PER_NEIGHBOUR: f32 = 25.0;
    let world = perception.world;
    let kinds = &world.rules.siege.kinds;
    if world.is_warded(foe) {
        return WARDED;
    }
    if kinds.iter().any(|kind| kind.warded_by.is_some_and(|warder| warder.index == foe.kind)) {
        return WARDER;
    }
    let is_near = |position: Vec2| position.distance(foe.position) < CROWD_RADIUS;
    match role {
        Some(Role::Vanguard) if foe.weight > 2.0 => SUITS_ROLE,
        Some(Role::Marksman) if foe.holds_position => 2.0 * SUITS_ROLE,
        Some(Role::Guard) => {
            let worst_off = min_by_float(world.living(), |(_, friend)| friend.health);
            if worst_off.is_some_and(|(_, friend)| is_near(friend.position)) { 2.0 * SUITS_ROLE } else { 0.0 }
        }
        Some(Role::Sweeper) => {
            let crowd = perception.enemies.iter().filter(|other| is_near(other.position)).count();
            (PER_NEIGHBOUR * crowd as f32).at_most(SUITS_ROLE)
        }
        _ => 0.0,
    }
}
