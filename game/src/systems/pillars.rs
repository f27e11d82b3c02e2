//! Pillars stop missiles and warlocks, and burst when they have taken enough.

use glam::Vec2;

use super::damage::{self, Blast};
use crate::defs::event::Event;
use crate::state::pillar::Pillar;
use crate::state::world::World;

pub(crate) fn spawn(world: &mut World, places: impl IntoIterator<Item = Vec2>) {
    let radius = world.rules.pillars.radius;
    world.pillars = (0..)
        .zip(places)
        .map(|(id, position)| Pillar { id, position, radius, soundness: 1.0, last_attacker: None })
        .collect();
}

/// The broken burst, which may break others. Those whose ground has gone just sink.
pub(crate) fn remove_fallen(world: &mut World) {
    while let Some(index) = world
        .pillars
        .iter()
        .position(|pillar| pillar.soundness <= 0.0 || world.arena.floor.inland(pillar.position) <= 0.0)
    {
        let Pillar { position: at, soundness, last_attacker, .. } = world.pillars.remove(index);
        world.events.push(Event::PillarFell { at, burst: soundness <= 0.0 });
        if soundness <= 0.0 {
            let rules = &world.rules.pillars;
            let blast = Blast {
                lift: rules.lift,
                edge_damage: 0.5,
                hurts_all: true,
                ..Blast::new(None, last_attacker, at, rules.area, rules.damage)
            };
            damage::blast(world, blast);
        }
    }
}
