//! The start of a foe's attack: its wind-up, and the marks on the ground that warn of it.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::defs::event::Event;
use crate::defs::rules::siege::{Attack, AttackRef, Pattern, SiegeRules};
use crate::math::angle;
use crate::math::float::Bounds;
use crate::state::siege::foe::{Foe, WindUp};
use crate::state::siege::hazard::Hazard;
use crate::state::siege::leg::Leg;
use crate::state::world::World;

/// The marks of a line lie this many radii apart.
pub(super) const LINE_SPACING: f32 = 1.3;
/// The ticks between one mark's landing and the next's.
const LINE_STAGGER: u32 = 7;
const RAIN_STAGGER: u32 = 14;
/// Rain falls within this of a warlock.
const RAIN_SCATTER: f32 = 380.0;

/// The attacks of a foe's present phase.
pub(super) fn known_attacks<'a>(rules: &'a SiegeRules, foe: &Foe) -> &'a [AttackRef] {
    rules.kinds[foe.kind].phases.get(usize::from(foe.phase)).map_or(&[], Vec::as_slice)
}

/// The index of the first of a foe's attacks that has `pattern`.
pub(super) fn find_attack(rules: &SiegeRules, foe: &Foe, pattern: Pattern) -> Option<usize> {
    known_attacks(rules, foe).iter().map(|attack| attack.index).find(|&attack| rules.attacks[attack].pattern == pattern)
}

/// Makes a foe wind up the attack with that index, against the seat `target`.
pub(super) fn begin(world: &mut World, index: usize, attack: usize, target: usize) {
    let Attack { wind_up, cooldown, .. } = world.rules.siege.attacks[attack];
    let foe = &mut world.mode.siege_mut().foes[index];
    let lands_at = world.tick + wind_up;
    let aimed_at = world.warlocks[target].position;
    foe.wind_up = Some(WindUp { attack, target, aimed_at, began: world.tick, lands_at });
    foe.next_attack = lands_at + cooldown;
    world.events.push(Event::FoeAttack { breed: world.rules.siege.kinds[foe.kind].breed, at: foe.position });
    place_marks(world, index, attack, target);
}

fn place_marks(world: &mut World, index: usize, attack: usize, target: usize) {
    let Attack { pattern, range, wind_up, radius, count, .. } = world.rules.siege.attacks[attack];
    let count = if pattern == Pattern::Blink { 1 } else { count.max(1) };
    let foe = &world.mode.foes()[index];
    let breed = world.rules.siege.kinds[foe.kind].breed;
    let origin = foe.position;
    let ahead = angle::direction(foe.heading);
    // A minion that is knocked away takes its marks along.
    let rides = (!foe.is_boss()).then_some(foe.id);
    let target_distance = origin.distance(world.warlocks[target].position);
    let wall_distance = world.arena.floor.time_to_hall_wall(origin, ahead * range).map(|time| time * range);

    for nth in 0..count {
        let (position, delay) = match pattern {
            Pattern::Strike | Pattern::Bolt => return,
            Pattern::Nova | Pattern::Bomb => (origin, 0),
            Pattern::Slam => (origin + ahead * target_distance.at_most(range - radius / 2.0), 0),
            Pattern::Line | Pattern::Charge => {
                let distance = radius * LINE_SPACING * (nth + 1) as f32;
                if wall_distance.is_some_and(|wall| distance > wall) {
                    return;
                }
                (origin + ahead * distance, LINE_STAGGER * nth)
            }
            Pattern::Ring => {
                let direction = angle::direction(TAU * nth as f32 / count as f32).rotate(ahead);
                (origin + direction * target_distance, 0)
            }
            Pattern::Blink => (world.warlocks[target].position, 0),
            Pattern::Rain => (raindrop_position(world, nth as usize), RAIN_STAGGER * nth),
        };
        let leg = Leg::stationary(position, world.tick, wind_up + delay);
        world.mode.siege_mut().add_hazard(Hazard { rides, ..Hazard::new(leg, radius, breed, attack) });
    }
}

/// One drop falls on each warlock, and the rest round them.
fn raindrop_position(world: &mut World, nth: usize) -> Vec2 {
    let living = world.living().count();
    let target = world.living().cycle().nth(nth).map_or(Vec2::ZERO, |(_, warlock)| warlock.position);
    let direction = angle::direction(world.rng.f32() * TAU);
    let scatter = direction * world.rng.f32().sqrt() * RAIN_SCATTER;
    if nth < living { target } else { target + scatter }
}
