//! Putting pillars up, and taking them down.

use glam::Vec2;

use super::damage::{self, Blast};
use crate::defs::event::Event;
use crate::math::float::Bounds;
use crate::state::pillar::Pillar;
use crate::state::world::World;

/// The share of a bursting pillar's damage that is left at the edge of its blast.
const EDGE_DAMAGE: f32 = 0.5;

/// Replaces the world's pillars.
pub(crate) fn spawn(world: &mut World, positions: impl IntoIterator<Item = Vec2>) {
    let radius = world.rules.pillars.radius;
    world.pillars.clear();
    for (id, position) in (0..).zip(positions) {
        world.pillars.push(Pillar { id, position, radius, soundness: 1.0, last_attacker: None });
    }
}

/// Adds a pillar and returns its id, unless there are too many. Whoever stands there is moved aside.
pub(crate) fn raise(world: &mut World, position: Vec2, radius: f32) -> Option<u32> {
    const MAX_RAISED: usize = 48;
    const MAX_RADIUS: f32 = 300.0;
    if world.pillars.iter().filter(|pillar| pillar.is_raised()).count() >= MAX_RAISED {
        return None;
    }
    let id = Pillar::FIRST_RAISED_ID + world.next_missile_id;
    world.next_missile_id += 1;
    let position = world.within_bounds(world.arena.floor.within_wall(position));
    world.pillars.push(Pillar {
        id,
        position,
        radius: radius.at_most(MAX_RADIUS),
        soundness: 1.0,
        last_attacker: None,
    });
    for seat in 0..world.seats() {
        if world.warlocks[seat].alive {
            clear_of(world, seat);
        }
    }
    Some(id)
}

/// Lets a pillar sink.
pub(crate) fn lower(world: &mut World, index: usize) {
    let pillar = world.pillars.remove(index);
    world.events.push(Event::PillarFell { at: pillar.position, burst: false });
}

/// Moves a warlock aside if it stands in a pillar.
pub(crate) fn clear_of(world: &mut World, seat: usize) {
    world.warlocks[seat].position = world.nearest_free_position(world.warlocks[seat].position);
}

/// Those that are broken burst, which may break others. Those whose ground has gone just sink.
pub(crate) fn remove_fallen(world: &mut World) {
    while let Some(index) = world.pillars.iter().position(|pillar| has_fallen(world, pillar)) {
        let pillar = world.pillars.remove(index);
        let burst = pillar.soundness <= 0.0;
        world.events.push(Event::PillarFell { at: pillar.position, burst });
        if burst {
            let rules = &world.rules.pillars;
            let blast = Blast::new(None, pillar.last_attacker, pillar.position, rules.area, rules.damage);
            damage::blast(
                world,
                Blast { lift: rules.lift, edge_damage: EDGE_DAMAGE, has_friendly_fire: true, ..blast },
            );
        }
    }
}

fn has_fallen(world: &World, pillar: &Pillar) -> bool {
    pillar.soundness <= 0.0 || !pillar.is_raised() && world.arena.floor.inland(pillar.position) <= 0.0
}
