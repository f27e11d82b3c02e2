//! When a foe attacks, and what happens as its wind-up ends.

use glam::Vec2;

use super::wind_up::{self, LINE_SPACING};
use super::{difficulty, hazards, placement, wounds};
use crate::defs::rules::siege::{Attack, Pattern};
use crate::math::angle;
use crate::math::clock::{TICK_SECONDS, ticks};
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::siege::foe::{Foe, WindUp};
use crate::state::siege::hazard::Hazard;
use crate::state::siege::leg::Leg;
use crate::state::world::World;
use crate::systems::damage;

/// A strike still lands on a warlock who has got this much further away.
const LUNGE: f32 = 20.0;
/// The angle between the bolts of one volley.
const FAN_RADIANS: f32 = 0.25;
/// A bolt flies this many times its attack's range.
const BOLT_OVERSHOOT: f32 = 1.5;
const MIN_BOLT_SPEED: f32 = 100.0;

pub(super) fn is_ranged(world: &World, foe: &Foe) -> bool {
    wind_up::find_attack(&world.rules.siege, foe, Pattern::Bolt).is_some()
}

/// Begins the next of a foe's attacks that would reach the seat `target`, if the foe is ready and not in lava.
pub(super) fn try_to_begin(world: &mut World, index: usize, target: usize) {
    let siege = world.mode.siege();
    let foe = &siege.foes[index];
    let origin = foe.leg.end();
    let to_target = world.warlocks[target].position - origin;

    let known = wind_up::known_attacks(&world.rules.siege, foe);
    let attack_at = |cursor: usize| known[cursor % known.len()].index;
    let reaches = |&cursor: &usize| {
        let Attack { range, pattern, .. } = world.rules.siege.attacks[attack_at(cursor)];
        let has_line_of_sight = || world.arena.floor.time_to_hall_wall(origin, to_target).is_none();
        to_target.length() <= range && (matches!(pattern, Pattern::Rain | Pattern::Blink) || has_line_of_sight())
    };
    let is_in_lava = siege.board.terrain.lava.contains(foe.square);
    let cursor = (foe.attack_cursor as usize..).take(known.len()).find(reaches).filter(|_| !is_in_lava);
    let chosen = cursor.map(|cursor| (cursor, attack_at(cursor)));
    let holds_position = chosen.is_some() && is_ranged(world, foe);

    let foe = &mut world.mode.siege_mut().foes[index];
    foe.holds_position = holds_position;
    if let Some((cursor, attack)) = chosen
        && world.tick >= foe.next_attack
    {
        foe.position = origin;
        foe.heading = angle::of(to_target);
        foe.attack_cursor = cursor as u32 + 1;
        wind_up::begin(world, index, attack, target);
    }
}

/// Ends the wind-ups that are due. Marks land by themselves.
pub(crate) fn finish_wind_ups(world: &mut World) {
    for index in 0..world.mode.foes().len() {
        let foe = &mut world.mode.siege_mut().foes[index];
        if let Some(wind_up) = foe.wind_up.take_if(|wind_up| world.tick >= wind_up.lands_at)
            && foe.is_alive()
        {
            land(world, index, wind_up);
        }
    }
}

fn land(world: &mut World, index: usize, WindUp { attack, target, aimed_at, .. }: WindUp) {
    let Attack { pattern, range, radius, count, .. } = world.rules.siege.attacks[attack];
    let foe = &mut world.mode.siege_mut().foes[index];
    let origin = foe.position;
    let to_target = world.warlocks[target].position - origin;
    match pattern {
        Pattern::Strike if to_target.length() <= range + LUNGE => {
            let hit = difficulty::attack_hit(world, attack, origin);
            damage::hit(world, BodyId::Warlock(target), hit);
        }
        Pattern::Bolt => fire_volley(world, index, attack, to_target.normalize_or_zero()),
        Pattern::Charge => {
            // It is the speed from which friction stops it at the end of its marks.
            let length = radius * LINE_SPACING * count as f32;
            foe.knockback = angle::direction(foe.heading) * length * (1.0 - world.rules.physics.friction);
        }
        Pattern::Blink => placement::warp(world, index, aimed_at),
        Pattern::Bomb => {
            foe.next_attack = Foe::NEVER;
            let health = foe.health;
            wounds::hurt(world, index, health, None);
        }
        _ => {}
    }
}

fn fire_volley(world: &mut World, index: usize, attack: usize, direction: Vec2) {
    let Attack { range, radius, speed, count, .. } = world.rules.siege.attacks[attack];
    let count = count.max(1);
    let foe = &world.mode.foes()[index];
    let origin = foe.position;
    let breed = world.rules.siege.kinds[foe.kind].breed;
    let seconds = BOLT_OVERSHOOT * range / speed.at_least(MIN_BOLT_SPEED);
    for nth in 0..count {
        let spread = angle::direction(FAN_RADIANS * (nth as f32 - (count - 1) as f32 / 2.0));
        let end = origin + spread.rotate(direction) * BOLT_OVERSHOOT * range;
        let leg = Leg::new(origin, end, world.tick, ticks(seconds.at_least(TICK_SECONDS)));
        hazards::launch_bolt(world, Hazard::new(leg, radius, breed, attack));
    }
}
