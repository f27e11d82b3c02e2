//! Bolts fly until they meet someone, and marks erupt when their time is up.

use super::interception::{self, Interception};
use super::wounds::Cause;
use super::{difficulty, placement, wounds};
use crate::defs::event::Event;
use crate::defs::rules::siege::Pattern;
use crate::math::clock::{TICK_SECONDS, TICKS_PER_STEP, ticks};
use crate::math::float::Bounds;
use crate::math::{geometry, grid};
use crate::state::body::{Body, BodyId};
use crate::state::hit::Hit;
use crate::state::siege::hazard::Hazard;
use crate::state::siege::leg::Leg;
use crate::state::world::World;
use crate::systems::damage;

/// A bomb hurts foes this many times as much as warlocks.
const FRIENDLY_FIRE: f32 = 1.5;
/// A bolt that a shield has reflected flies back for this long.
const REFLECTED_TICKS: u32 = 150;

/// Adds a bolt, whose flight is cut short at the first wall or pillar.
pub(super) fn launch_bolt(world: &mut World, bolt: Hazard) {
    let start = bolt.leg.start();
    let motion = bolt.leg.end() - start;
    let wall = world.arena.floor.time_to_hall_wall(start, motion);
    let pillars = world
        .pillars
        .iter()
        .filter_map(|pillar| geometry::time_of_impact(start - pillar.position, motion, pillar.radius));
    let share = pillars.chain(wall).fold(1.0, |first: f32, time| time.at_most(first));
    let duration = (bolt.leg.duration() as f32 * share) as u32;
    let leg = Leg::new(start, start.lerp(bolt.leg.end(), share), bolt.leg.start_tick(), duration);
    world.mode.siege_mut().add_hazard(Hazard { leg, is_bolt: true, ..bolt });
}

/// Runs one step of the hazards that exist at its start.
pub(crate) fn advance(world: &mut World) {
    let newest_id = world.mode.siege().last_id;
    let mut previous_id = 0;
    loop {
        // What one does may add others and take some away, so each is found anew by its id.
        let hazards = world.mode.hazards();
        let index = hazards.partition_point(|hazard| hazard.id <= previous_id);
        let Some(&hazard) = hazards.get(index).filter(|hazard| hazard.id <= newest_id) else { return };
        previous_id = hazard.id;

        if let Some(interception) = interception::of(world, &hazard) {
            world.mode.siege_mut().hazards.remove(index);
            intercept(world, hazard, interception);
            continue;
        }
        let victim = if hazard.is_bolt { first_victim(world, &hazard) } else { None };
        if victim.is_none() && world.tick < hazard.leg.end_tick() {
            continue;
        }
        world.mode.siege_mut().hazards.remove(index);
        if hazard.is_bolt {
            end_flight(world, hazard, victim);
        } else {
            erupt(world, hazard);
        }
    }
}

/// The first body that a bolt has met during this step.
fn first_victim(world: &World, bolt: &Hazard) -> Option<BodyId> {
    let start = bolt.leg.at(world.tick.saturating_sub(TICKS_PER_STEP), 0.0);
    let motion = bolt.leg.at(world.tick, 0.0) - start;
    let contact = |body: Body| {
        let reach = (bolt.radius + body.radius).at_least(body.shield);
        Some((geometry::time_to_touch(start - body.position, motion, reach)?, body.id))
    };
    match bolt.by {
        Some(seat) => geometry::earliest(world.opponents(seat).filter_map(contact)),
        None => geometry::earliest(world.warlock_bodies().filter(|body| !body.is_intangible).filter_map(contact)),
    }
    .map(|(_, victim)| victim)
}

fn intercept(world: &mut World, bolt: Hazard, interception: Interception) {
    match interception {
        Interception::Stopped => end_flight(world, bolt, None),
        Interception::Reflected(seat) => reflect(world, bolt, seat),
        Interception::Slowed(pace) => {
            let ticks_left = bolt.leg.end_tick().saturating_sub(world.tick) as f32 / pace;
            let leg =
                Leg::new(bolt.leg.at(world.tick, 0.0), bolt.leg.end(), world.tick, ticks(ticks_left * TICK_SECONDS));
            launch_bolt(world, Hazard { leg, ..bolt });
        }
    }
}

fn reflect(world: &mut World, bolt: Hazard, seat: usize) {
    let at = bolt.leg.at(world.tick, 0.0);
    world.events.push(Event::Reflect { warlock: seat, at });
    let pace = bolt.leg.pace(bolt.leg.start_tick());
    let leg = Leg::new(at, at - pace * REFLECTED_TICKS as f32, world.tick, REFLECTED_TICKS);
    launch_bolt(world, Hazard { leg, by: Some(seat), ..bolt });
}

fn end_flight(world: &mut World, bolt: Hazard, victim: Option<BodyId>) {
    let at = bolt.leg.at(world.tick, 0.0);
    if let Some(BodyId::Warlock(seat)) = victim
        && world.warlock_body(seat).shield > 0.0
    {
        return reflect(world, bolt, seat);
    }
    world.events.push(Event::Eruption { breed: bolt.breed, at, radius: bolt.radius });
    let hit = Hit { by: bolt.by, ..difficulty::attack_hit(world, bolt.attack, bolt.leg.start()) };
    match victim {
        // Only a bolt that a shield has turned meets a foe.
        Some(BodyId::Foe(id)) => wounds::hit_by(world, id, hit, Cause::Spell),
        Some(warlock) => damage::hit(world, warlock, hit),
        None => {}
    }
}

fn erupt(world: &mut World, mark: Hazard) {
    let Hazard { radius, breed, by, .. } = mark;
    let at = mark.leg.start();
    let attack = &world.rules.siege.attacks[mark.attack];
    let summons = attack.summons.as_ref().map(|kind| kind.index);
    let pulls = attack.pulls;
    let warlock_hit = difficulty::attack_hit(world, mark.attack, at);
    let foe_hit =
        (attack.pattern == Pattern::Bomb).then_some(Hit { by, damage: attack.damage * FRIENDLY_FIRE, ..warlock_hit });

    world.events.push(Event::Eruption { breed, at, radius });
    world.for_each_body(|world, body| match (body.id, foe_hit) {
        // A warlock whose middle is outside the mark is safe, as it looks.
        (BodyId::Warlock(_), _) if body.position.distance(at) <= radius => {
            let from = if pulls { 2.0 * body.position - at } else { at };
            damage::hit(world, body.id, Hit { from, ..warlock_hit });
        }
        (BodyId::Foe(id), Some(hit)) if body.position.distance(at) <= radius + body.radius => {
            wounds::hit(world, id, hit)
        }
        _ => {}
    });
    if let Some(kind) = summons {
        placement::spawn(world, kind, grid::square_of(at));
    }
}
