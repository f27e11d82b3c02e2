//! When a foe attacks, and what each pattern of attack sends out.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::Serialize;

use super::hazards::{self, Hazard};
use super::{Leg, foe};
use crate::bodies::Who;
use crate::clock::{TICK_SECONDS, ticks};
use crate::damage;
use crate::rules::{Attack, Named, Pattern};
use crate::{Event, World, angle};

/// A strike still lands on a warlock who has got this much further away.
const LUNGE: f32 = 20.0;
/// The marks of a line lie this many radii apart.
const LINE_SPACING: f32 = 1.3;
const RAIN_SCATTER: f32 = 380.0;
const FAN_RADIANS: f32 = 0.25;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct WindUp {
    attack: usize,
    quarry: usize,
    /// When it began, and when it lands.
    pub ticks: [u32; 2],
}

impl WindUp {
    pub(super) fn is_conjured(self, world: &World) -> bool {
        matches!(world.rules.siege.attacks[self.attack].pattern, Pattern::Bomb | Pattern::Ring | Pattern::Rain)
    }
}

/// Those of its present phase.
fn repertoire(world: &World, index: usize) -> &[Named] {
    let foe = &world.siege.foes[index];
    world.rules.siege.kinds[foe.kind].phases.get(usize::from(foe.phase)).map_or(&[], Vec::as_slice)
}

fn with_pattern(world: &World, index: usize, pattern: Pattern) -> Option<usize> {
    repertoire(world, index)
        .iter()
        .map(|named| named.index)
        .find(|&attack| world.rules.siege.attacks[attack].pattern == pattern)
}

pub(super) fn shoots(world: &World, index: usize) -> bool {
    with_pattern(world, index, Pattern::Bolt).is_some()
}

/// Begins the next of its attacks that would reach `quarry`, if it is ready to.
pub(super) fn consider(world: &mut World, index: usize, quarry: usize) {
    let (foe, known) = (&world.siege.foes[index], repertoire(world, index));
    let (from, aim) = (foe.leg.ends[1], world.warlocks[quarry].position - foe.leg.ends[1]);
    let is_in_sight = || world.arena.floor.hall.as_ref().is_none_or(|hall| hall.sweep(from, aim, 0.0).is_none());
    let attack_of = |turn: usize| known[turn % known.len()].index;
    let reaches = |turn: &usize| {
        let Attack { range, pattern, .. } = world.rules.siege.attacks[attack_of(*turn)];
        aim.length() <= range && (pattern == Pattern::Rain || is_in_sight())
    };
    let turn = (foe.attacks_made as usize..).take(known.len()).find(reaches);
    let next = turn.map(|turn| (turn, attack_of(turn))).filter(|_| world.tick >= foe.next_attack);
    let is_ashore = !world.siege.board.lava.has(foe.square);
    world.siege.foes[index].stands_off = turn.is_some() && is_ashore && shoots(world, index);
    if let Some((turn, attack)) = next.filter(|_| is_ashore) {
        let foe = &mut world.siege.foes[index];
        (foe.position, foe.heading, foe.attacks_made) = (from, angle::of(aim), turn as u32 + 1);
        begin(world, index, attack, quarry);
    }
}

fn begin(world: &mut World, index: usize, attack: usize, quarry: usize) {
    let (rules, tick, foe) = (world.rules.clone(), world.tick, &mut world.siege.foes[index]);
    let &Attack { pattern, range, wind_up, cooldown, radius, count, .. } = &rules.siege.attacks[attack];
    (foe.winding_up, foe.next_attack) =
        (Some(WindUp { attack, quarry, ticks: [tick, tick + wind_up] }), tick + wind_up + cooldown);
    let (here, ahead, breed) = (foe.position, angle::direction(foe.heading), rules.siege.kinds[foe.kind].breed);
    let (rides, distance) = ((foe.girth == 0).then_some(foe.id), here.distance(world.warlocks[quarry].position));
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
        hazards::add(world, Hazard { rides, ..Hazard::new(leg, radius, breed, attack) });
    }
}

/// One on each warlock, and the rest round them.
fn raindrop(world: &mut World, nth: usize) -> Vec2 {
    let living = world.living().count();
    let target = world.living().cycle().nth(nth).map_or(Vec2::ZERO, |(_, warlock)| warlock.position);
    let scatter = angle::direction(world.random.f32() * TAU) * world.random.f32().sqrt() * RAIN_SCATTER;
    if nth < living { target } else { target + scatter }
}

/// Ends the wind-ups that are due. Marks land by themselves.
pub(super) fn land(world: &mut World) {
    for index in 0..world.siege.foes.len() {
        let (tick, foe) = (world.tick, &mut world.siege.foes[index]);
        let Some(WindUp { attack, quarry, .. }) = foe.winding_up.take_if(|wind_up| tick >= wind_up.ticks[1]) else {
            continue;
        };
        let (&Attack { pattern, range, radius, speed, count, .. }, here) =
            (&world.rules.siege.attacks[attack], foe.position);
        let (breed, aim) = (world.rules.siege.kinds[foe.kind].breed, world.warlocks[quarry].position - here);
        match pattern {
            _ if !foe.is_alive() => {}
            Pattern::Strike if aim.length() <= range + LUNGE => {
                damage::hit(world, Who::Warlock(quarry), hazards::blow(world, attack, here))
            }
            Pattern::Bolt => {
                for nth in 0..count.max(1) {
                    let turn = angle::direction(FAN_RADIANS * (nth as f32 - (count.max(1) - 1) as f32 / 2.0));
                    let (flight, time) =
                        (turn.rotate(aim.normalize_or_zero()) * 1.5 * range, 1.5 * range / speed.max(100.0));
                    let leg = Leg { ends: [here, here + flight], ticks: [tick, tick + ticks(time.max(TICK_SECONDS))] };
                    hazards::shoot(world, Hazard::new(leg, radius, breed, attack));
                }
            }
            Pattern::Charge => {
                let length = radius * LINE_SPACING * count as f32;
                foe.knockback = angle::direction(foe.heading) * length * (1.0 - world.rules.physics.friction);
            }
            Pattern::Bomb => {
                // Its fuse is spent, and must not be lit again by its death.
                foe.next_attack = u32::MAX;
                foe::wound(world, index, world.siege.foes[index].health, None);
            }
            _ => {}
        }
    }
}

/// A bomb goes off all the same, for whoever killed it. Any other attack dies with its maker.
pub(super) fn at_death(world: &mut World, index: usize) {
    let foe = &world.siege.foes[index];
    let (id, by, is_lit) = (foe.id, foe.last_attacker, foe.winding_up.is_some() || foe.next_attack == u32::MAX);
    let Some(bomb) = with_pattern(world, index, Pattern::Bomb) else {
        return world.siege.hazards.retain(|hazard| hazard.rides != Some(id));
    };
    if !is_lit {
        begin(world, index, bomb, 0);
    }
    world.siege.hazards.iter_mut().filter(|hazard| hazard.rides == Some(id)).for_each(|hazard| hazard.by = by);
}
