//! A wave's foes come in at the hall's gates, in packs.

use glam::IVec2;

use super::{difficulty, placement};
use crate::state::siege::SpawnQueue;
use crate::state::world::World;

/// A wave comes in about this many packs, each from one gate.
const PACKS: usize = 7;
const MAX_SPAWNS_PER_PULSE: usize = 6;

/// Queues the whole wave in a random order, bosses first.
pub(crate) fn fill_spawn_queue(world: &mut World) {
    let kinds = &world.rules.siege.kinds;
    let (_, wave) = difficulty::current_wave(world);
    let mut waiting = Vec::new();
    for &(kind, count) in &wave.counts {
        // A larger side meets more minions. A boss is made tougher instead.
        let scale = if kinds[kind].is_boss() { 1.0 } else { difficulty::horde_scale(world) };
        waiting.extend(std::iter::repeat_n(kind, (count as f32 * scale).ceil() as usize));
    }
    world.rng.shuffle(&mut waiting);
    waiting.sort_by_key(|&kind| kinds[kind].footprint);
    world.mode.siege_mut().spawn_queue = SpawnQueue { total: waiting.len(), waiting, gate: IVec2::ZERO };
}

/// Spawns the queued foes whose time has come.
pub(crate) fn spawn_due(world: &mut World) {
    let (hall, wave) = difficulty::current_wave(world);
    let gates = hall.layout.hall.gates;
    let lair = hall.layout.lair.iter().next();
    let pack_size = world.mode.siege().spawn_queue.total.div_ceil(PACKS).max(1);
    // The first pack comes at once, and the last when the wave's time is up.
    let later_packs_due = (world.round_age() as usize * (PACKS - 1)).checked_div(wave.ticks as usize).unwrap_or(PACKS);
    let due = (1 + later_packs_due).saturating_mul(pack_size);

    for _ in 0..MAX_SPAWNS_PER_PULSE {
        let queue = &mut world.mode.siege_mut().spawn_queue;
        let spawned = queue.total - queue.waiting.len();
        let Some(&kind) = queue.waiting.last().filter(|_| spawned < due) else { return };
        let random_gate = gates.iter().nth(world.rng.index(gates.iter().count())).unwrap_or_default();
        if spawned.is_multiple_of(pack_size) {
            queue.gate = random_gate;
        }
        let near = lair.filter(|_| world.rules.siege.kinds[kind].is_boss()).unwrap_or(queue.gate);
        let has_spawned = placement::spawn(world, kind, near);
        let queue = &mut world.mode.siege_mut().spawn_queue;
        if has_spawned {
            queue.waiting.pop();
        } else {
            queue.gate = random_gate;
        }
    }
}
