//! Pillars stop missiles and warlocks, and burst when they have taken enough.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::damage::{self, Blast};
use crate::{Event, World};

/// A pillar that is standing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pillar {
    /// Unique within the round.
    pub id: u32,
    /// Of its middle.
    pub position: Vec2,
    /// Its radius.
    pub radius: f32,
    /// From 1 down to 0.
    pub soundness: f32,
    pub(crate) last_attacker: Option<usize>,
}

pub(crate) fn raise(world: &mut World, places: impl IntoIterator<Item = Vec2>) {
    let radius = world.rules.pillars.radius;
    world.pillars = (0..)
        .zip(places)
        .map(|(id, position)| Pillar { id, position, radius, soundness: 1.0, last_attacker: None })
        .collect();
}

pub(crate) fn chip(world: &mut World, index: usize, damage: f32, by: Option<usize>) {
    let rules = &world.rules.pillars;
    let health = rules.health + rules.health_per_warlock * world.headcount() as f32;
    if world.is_harmful() {
        let pillar = &mut world.pillars[index];
        (pillar.soundness, pillar.last_attacker) = (pillar.soundness - damage / health, by.or(pillar.last_attacker));
    }
}

/// The broken burst, which may break others. Those whose ground has gone just sink.
pub(crate) fn topple(world: &mut World) {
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
