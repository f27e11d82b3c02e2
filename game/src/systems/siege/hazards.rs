//! What foes have sent out: bolts in flight, and marks on the ground that are about to be struck.

use glam::Vec2;

use super::{spawning, wind_up, wounds};
use crate::defs::event::Event;
use crate::defs::rules::siege::{Attack, Pattern};
use crate::defs::spell::Spell;
use crate::math::clock::TICKS_PER_STEP;
use crate::math::geometry::{self, min_by_float};
use crate::math::grid;
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::siege::hazard::Hazard;
use crate::state::siege::leg::Leg;
use crate::state::world::World;
use crate::systems::damage;

/// A bomb hurts foes this many times as much as warlocks.
const FRIENDLY_FIRE: f32 = 1.5;

/// As far as the first wall or pillar.
pub(super) fn shoot(world: &mut World, bolt: Hazard) {
    let Leg { ends: [from, to], ticks: [began, over] } = bolt.leg;
    let wall =
        world.arena.floor.hall.as_ref().and_then(|hall| hall.sweep(from, to - from, 0.0)).map(|(share, _)| share);
    let pillars = world
        .pillars
        .iter()
        .filter_map(|pillar| geometry::time_of_impact(from - pillar.position, to - from, pillar.radius));
    let share = pillars.chain(wall).fold(1.0, f32::min);
    let leg =
        Leg { ends: [from, from.lerp(to, share)], ticks: [began, began + ((over - began) as f32 * share) as u32] };
    wind_up::add(world, Hazard { leg, is_bolt: true, ..bolt });
}

pub(super) fn blow(world: &World, attack: usize, from: Vec2) -> Hit {
    let Attack { damage, push, lift, .. } = world.rules.siege.attacks[attack];
    let rules = &world.rules.siege;
    let fury = rules.scales().damage * (1.0 + rules.damage_per_wave * (world.round - 1) as f32);
    // Later blows hurt more, and push as far.
    Hit { spell: None, by: None, from, damage: damage * fury, push: push / fury.max(1.0), lift }
}

pub(super) fn advance(world: &mut World) {
    // What one does may add others and take some away, so each is found anew.
    let (mut last, newest) = (0, world.siege.last_id);
    loop {
        let index = world.siege.hazards.partition_point(|hazard| hazard.id <= last);
        let Some(&hazard) = world.siege.hazards.get(index).filter(|hazard| hazard.id <= newest) else { return };
        last = hazard.id;
        let met = if hazard.is_bolt { first_met(world, &hazard) } else { None };
        if met.is_some() || world.tick >= hazard.leg.ticks[1] {
            world.siege.hazards.remove(index);
            if hazard.is_bolt { end_flight(world, hazard, met) } else { erupt(world, hazard) }
        }
    }
}

fn first_met(world: &World, bolt: &Hazard) -> Option<BodyId> {
    let (from, to) = (bolt.leg.at(world.tick.saturating_sub(TICKS_PER_STEP), 0.0), bolt.leg.at(world.tick, 0.0));
    let most = if bolt.by.is_some() { usize::MAX } else { world.living().count() };
    let targets = world.bodies().take(most).filter(|body| bolt.by.is_none_or(|seat| world.opposes(seat, body.id)));
    let met = targets.filter_map(|body| {
        Some((
            geometry::time_to_touch(from - body.position, to - from, (bolt.radius + body.radius).max(body.shield))?,
            body.id,
        ))
    });
    min_by_float(met, |(share, _)| *share).map(|(_, who)| who)
}

fn end_flight(world: &mut World, bolt: Hazard, met: Option<BodyId>) {
    let (at, pace) = (bolt.leg.at(world.tick, 0.0), bolt.leg.pace(bolt.leg.ticks[0]));
    match met {
        Some(BodyId::Warlock(seat)) if world.warlock_body(seat).shield > 0.0 => {
            const RETURN_TICKS: u32 = 150;
            world.events.push(Event::Reflect { warlock: seat, at });
            let leg =
                Leg { ends: [at, at - pace * RETURN_TICKS as f32], ticks: [world.tick, world.tick + RETURN_TICKS] };
            shoot(world, Hazard { leg, by: Some(seat), ..bolt });
        }
        _ => {
            world.events.push(Event::Eruption { breed: bolt.breed, at, radius: bolt.radius });
            let blow = Hit {
                by: bolt.by,
                spell: bolt.by.map(|_| Spell::Shield),
                ..blow(world, bolt.attack, bolt.leg.ends[0])
            };
            met.into_iter().for_each(|who| damage::hit(world, who, blow));
        }
    }
}

fn erupt(world: &mut World, Hazard { leg, radius, breed, attack, by, .. }: Hazard) {
    let (at, row) = (leg.ends[0], &world.rules.siege.attacks[attack]);
    let (is_bomb, summons, blow) =
        (row.pattern == Pattern::Bomb, row.summons.as_ref().map(|kind| kind.index), blow(world, attack, at));
    world.events.push(Event::Eruption { breed, at, radius });
    world.for_each_body(|world, body| match body.id {
        // A warlock whose middle is outside the mark is safe, as it looks.
        BodyId::Warlock(_) if body.position.distance(at) <= radius => damage::hit(world, body.id, blow),
        BodyId::Foe(id) if is_bomb && body.position.distance(at) <= radius + body.radius => {
            wounds::hit(
                world,
                id,
                Hit { by, damage: world.rules.siege.attacks[attack].damage * FRIENDLY_FIRE, ..blow },
            );
        }
        _ => {}
    });
    summons.into_iter().for_each(|kind| _ = spawning::spawn(world, kind, grid::square_of(at)));
}
