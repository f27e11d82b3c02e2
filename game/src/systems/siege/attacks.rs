//! When a foe attacks, and what each pattern of attack sends out.

use super::wind_up::{self, LINE_SPACING};
use super::{hazards, wounds};
use crate::defs::rules::siege::{Attack, Pattern};
use crate::math::angle;
use crate::math::clock::{TICK_SECONDS, ticks};
use crate::state::body::BodyId;
use crate::state::siege::foe::WindUp;
use crate::state::siege::hazard::Hazard;
use crate::state::siege::leg::Leg;
use crate::state::world::World;
use crate::systems::damage;

/// A strike still lands on a warlock who has got this much further away.
const LUNGE: f32 = 20.0;
const FAN_RADIANS: f32 = 0.25;

pub(super) fn shoots(world: &World, index: usize) -> bool {
    wind_up::with_pattern(world, index, Pattern::Bolt).is_some()
}

/// Begins the next of its attacks that would reach `quarry`, if it is ready to.
pub(super) fn consider(world: &mut World, index: usize, target: usize) {
    let (foe, known) = (&world.siege.foes[index], wind_up::repertoire(world, index));
    let (from, aim) = (foe.leg.ends[1], world.warlocks[target].position - foe.leg.ends[1]);
    let is_in_sight = || world.arena.floor.hall.as_ref().is_none_or(|hall| hall.sweep(from, aim, 0.0).is_none());
    let attack_of = |turn: usize| known[turn % known.len()].index;
    let reaches = |turn: &usize| {
        let Attack { range, pattern, .. } = world.rules.siege.attacks[attack_of(*turn)];
        aim.length() <= range && (pattern == Pattern::Rain || is_in_sight())
    };
    let turn = (foe.attacks_made as usize..).take(known.len()).find(reaches);
    let next = turn.map(|turn| (turn, attack_of(turn))).filter(|_| world.tick >= foe.next_attack);
    let is_ashore = !world.siege.board.lava.contains(foe.square);
    world.siege.foes[index].holds_position = turn.is_some() && is_ashore && shoots(world, index);
    if let Some((turn, attack)) = next.filter(|_| is_ashore) {
        let foe = &mut world.siege.foes[index];
        (foe.position, foe.heading, foe.attacks_made) = (from, angle::of(aim), turn as u32 + 1);
        wind_up::begin(world, index, attack, target);
    }
}

/// Ends the wind-ups that are due. Marks land by themselves.
pub(super) fn finish_wind_ups(world: &mut World) {
    for index in 0..world.siege.foes.len() {
        let (tick, foe) = (world.tick, &mut world.siege.foes[index]);
        let Some(WindUp { attack, target, .. }) = foe.wind_up.take_if(|wind_up| tick >= wind_up.ticks[1]) else {
            continue;
        };
        let (&Attack { pattern, range, radius, speed, count, .. }, here) =
            (&world.rules.siege.attacks[attack], foe.position);
        let (breed, aim) = (world.rules.siege.kinds[foe.kind].breed, world.warlocks[target].position - here);
        match pattern {
            _ if !foe.is_alive() => {}
            Pattern::Strike if aim.length() <= range + LUNGE => {
                damage::hit(world, BodyId::Warlock(target), hazards::blow(world, attack, here))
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
                wounds::wound(world, index, world.siege.foes[index].health, None);
            }
            _ => {}
        }
    }
}
