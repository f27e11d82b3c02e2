//! A siege's rounds: each hall is laid out, and its waves come in at its gates.

use glam::IVec2;

use super::{difficulty, spawning};
use crate::defs::rules::siege::HallRules;
use crate::math::grid::fog::Fog;
use crate::math::grid::{self, SIDE, Squares};
use crate::math::random::shuffle;
use crate::state::arena::Arena;
use crate::state::floor::{Floor, RESTING_LAVA_LEVEL};
use crate::state::queries;
use crate::state::siege::{Siege, SpawnQueue};
use crate::state::world::World;
use crate::systems::pillars;

/// A wave comes in about this many packs, each from one gate.
const PACKS: usize = 7;
const MOST_IN_A_PULSE: usize = 6;

/// The hall of the coming wave, with everyone at its start. What has been explored of it stays so.
pub(crate) fn lay_out(world: &mut World) {
    let HallRules { name, layout, .. } = difficulty::current_wave(world).0.clone();
    let floor = Floor { lava_level: RESTING_LAVA_LEVEL, hall: Some(layout.hall), ..Floor::default() };
    let fog = if floor == world.arena.floor { std::mem::take(&mut world.siege.fog) } else { Fog::new(SIDE) };
    world.siege = Siege { fog, last_id: world.siege.last_id, ..Siege::default() };
    world.arena = Arena::fixed(name, Squares::REACH, floor);
    pillars::spawn(world, layout.pillars.centres());
    world.warlocks.clear();
    (0..world.kits.len()).for_each(|seat| place(world, seat));
    super::survey(world);
}

pub(crate) fn place(world: &mut World, seat: usize) {
    let start =
        difficulty::current_wave(world).0.layout.starts.iter().cycle().nth(seat).map(grid::centre).unwrap_or_default();
    let warlock = world.new_warlock(seat, queries::nearest_free_position(world, start), std::f32::consts::FRAC_PI_2);
    world.warlocks.push(if world.is_present(seat) { warlock } else { warlock.absent() });
}

pub(crate) fn begin(world: &mut World) {
    let (kinds, strength) = (&world.rules.siege.kinds, difficulty::horde_scale(world));
    // A larger side meets more minions, and a tougher boss.
    let scaled = |&(kind, count): &(usize, u32)| {
        std::iter::repeat_n(
            kind,
            if kinds[kind].footprint > 0 { count as usize } else { (count as f32 * strength).ceil() as usize },
        )
    };
    let mut waiting: Vec<usize> = difficulty::current_wave(world).1.roll.iter().flat_map(scaled).collect();
    shuffle(&mut world.rng, &mut waiting);
    waiting.sort_by_key(|&kind| kinds[kind].footprint);
    world.siege.spawn_queue = SpawnQueue { total: waiting.len(), waiting, gate: IVec2::ZERO };
}

/// Lets in those whose time has come.
pub(super) fn spawn_due(world: &mut World) {
    if world.tick >= difficulty::deadline(world) {
        world.arena.ignite(world.tick);
    }
    let ((HallRules { layout, .. }, wave), total) = (difficulty::current_wave(world), world.siege.spawn_queue.total);
    let (gates, lair, pack) = (layout.hall.gates, layout.lair.iter().next(), total.div_ceil(PACKS).max(1));
    let due = (1 + (world.round_age() as usize * (PACKS - 1)).checked_div(wave.ticks as usize).unwrap_or(PACKS)) * pack;
    for _ in 0..MOST_IN_A_PULSE {
        let muster = &mut world.siege.spawn_queue;
        let entered = total - muster.waiting.len();
        let Some(&kind) = muster.waiting.last().filter(|_| entered < due) else { return };
        let any_gate = gates.iter().nth(world.rng.u32(..gates.iter().count() as u32) as usize).unwrap_or_default();
        muster.gate = if entered.is_multiple_of(pack) { any_gate } else { muster.gate };
        let near = lair.filter(|_| world.rules.siege.kinds[kind].footprint > 0).unwrap_or(muster.gate);
        match spawning::spawn(world, kind, near) {
            true => _ = world.siege.spawn_queue.waiting.pop(),
            false => world.siege.spawn_queue.gate = any_gate,
        }
    }
}

/// `Some(true)` once the wave is beaten, and `Some(false)` once the warlocks are.
pub(crate) fn outcome(world: &World) -> Option<bool> {
    let stands = world.living().next().is_some();
    (!stands || world.siege.foes_left() == 0).then_some(stands)
}
