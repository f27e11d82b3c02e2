//! The start of an attack: the wind-up, and the marks that warn of it.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::defs::event::Event;
use crate::defs::rules::siege::{Attack, NameRef, Pattern};
use crate::math::angle;
use crate::state::siege::foe::WindUp;
use crate::state::siege::hazard::{Hazard, MAX_HAZARDS};
use crate::state::siege::leg::Leg;
use crate::state::world::World;

/// The marks of a line lie this many radii apart.
pub(super) const LINE_SPACING: f32 = 1.3;

const RAIN_SCATTER: f32 = 380.0;

/// Those of its present phase.
pub(crate) fn repertoire(world: &World, index: usize) -> &[NameRef] {
    let foe = &world.siege.foes[index];
    world.rules.siege.kinds[foe.kind].phases.get(usize::from(foe.phase)).map_or(&[], Vec::as_slice)
}

pub(crate) fn with_pattern(world: &World, index: usize, pattern: Pattern) -> Option<usize> {
    repertoire(world, index)
        .iter()
        .map(|named| named.index)
        .find(|&attack| world.rules.siege.attacks[attack].pattern == pattern)
}

pub(crate) fn begin(world: &mut World, index: usize, attack: usize, target: usize) {
    let (rules, tick, foe) = (world.rules.clone(), world.tick, &mut world.siege.foes[index]);
    let &Attack { pattern, range, wind_up, cooldown, radius, count, .. } = &rules.siege.attacks[attack];
    (foe.wind_up, foe.next_attack) =
        (Some(WindUp { attack, target, ticks: [tick, tick + wind_up] }), tick + wind_up + cooldown);
    let (here, ahead, breed) = (foe.position, angle::direction(foe.heading), rules.siege.kinds[foe.kind].breed);
    let (rides, distance) = ((foe.footprint == 0).then_some(foe.id), here.distance(world.warlocks[target].position));
    world.events.push(Event::FoeAttack { breed, at: here });
    let wall = world.arena.floor.hall.as_ref().and_then(|hall| hall.sweep(here, ahead * range, 0.0));
    for nth in 0..count.max(1) {
        let along = radius * LINE_SPACING * (nth + 1) as f32;
        let (place, delay) = match pattern {
            Pattern::Strike | Pattern::Bolt => return,
            Pattern::Nova | Pattern::Bomb => (here, 0),
            Pattern::Slam => (here + ahead * distance.min(range - radius / 2.0), 0),
            Pattern::Line | Pattern::Charge if wall.is_some_and(|(share, _)| along > share * range) => return,
            Pattern::Line | Pattern::Charge => (here + ahead * along, 7 * nth),
            Pattern::Ring => {
                (here + angle::direction(TAU * nth as f32 / count.max(1) as f32).rotate(ahead) * distance, 0)
            }
            Pattern::Rain => (raindrop(world, nth as usize), 14 * nth),
        };
        let leg = Leg { ends: [place; 2], ticks: [tick, tick + wind_up + delay] };
        add(world, Hazard { rides, ..Hazard::new(leg, radius, breed, attack) });
    }
}

/// One on each warlock, and the rest round them.
fn raindrop(world: &mut World, nth: usize) -> Vec2 {
    let living = world.living().count();
    let target = world.living().cycle().nth(nth).map_or(Vec2::ZERO, |(_, warlock)| warlock.position);
    let scatter = angle::direction(world.rng.f32() * TAU) * world.rng.f32().sqrt() * RAIN_SCATTER;
    if nth < living { target } else { target + scatter }
}

pub(super) fn add(world: &mut World, hazard: Hazard) {
    if world.siege.hazards.len() < MAX_HAZARDS {
        let id = world.siege.next_id();
        world.siege.hazards.push(Hazard { id, ..hazard });
    }
}
