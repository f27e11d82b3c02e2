//! Pickups are announced, fall near the shore, and go to whoever dares first.

use glam::Vec2;

use super::{health, spawning, statuses};
use crate::defs::event::Event;
use crate::defs::kinds::PickupKind;
use crate::defs::spell::{Known, Slot};
use crate::math::clock::{TICKS_PER_PULSE, TICKS_PER_SECOND};
use crate::math::float::Bounds;
use crate::state::pickup::{MAX_PICKUPS, Pickup};
use crate::state::world::World;

const FALL_TICKS: u32 = 3 * TICKS_PER_SECOND;
const LIE_TICKS: u32 = 14 * TICKS_PER_SECOND;
/// The round's age at which the first is announced.
const FIRST_AGE: u32 = 2 * TICKS_PER_SECOND;
/// The rules give the interval for this many warlocks.
const USUAL_SEATS: usize = 4;
/// It falls about this far from the shore.
const SHORE_MARGIN: f32 = 110.0;

/// Runs one pulse.
pub(crate) fn advance(world: &mut World) {
    let floor = &world.arena.floor;
    world.pickups.retain(|pickup| world.tick < pickup.expires && !floor.is_lava(pickup.at));
    for index in (0..world.pickups.len()).rev() {
        let Pickup { kind, at, lands_at, .. } = world.pickups[index];
        if let Some(seat) = taker(world, at).filter(|_| world.tick >= lands_at) {
            world.pickups.remove(index);
            give(world, seat, kind);
            world.events.push(Event::PickupTaken { warlock: seat, kind, at });
        }
    }

    let rules = &world.rules.pickups;
    let interval = rules.interval * USUAL_SEATS as u32 * 2 / (world.headcount() + USUAL_SEATS) as u32;
    let is_due = world.round_age().checked_sub(FIRST_AGE).is_some_and(|age| age % interval < TICKS_PER_PULSE);
    if is_due && !rules.kinds.is_empty() && world.pickups.len() < MAX_PICKUPS {
        announce(world);
    }
}

fn taker(world: &World, at: Vec2) -> Option<usize> {
    let gap = |seat| {
        let body = world.warlock_body(seat);
        body.position.distance(at) - body.radius
    };
    let touching = world.living().map(|(seat, _)| seat).filter(|&seat| gap(seat) <= Pickup::RADIUS);
    touching.min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
}

/// It falls near the shore, about as far from the nearest two warlocks, and in nobody's lap.
fn announce(world: &mut World) {
    const LAP: f32 = 350.0;
    const SHORE_WEIGHT: f32 = 3.0;
    let cost = |world: &World, place: Vec2, margin: f32| {
        let [mut nearest, mut second] = [LAP * 10.0; 2];
        for (_, warlock) in world.living() {
            let distance = warlock.position.distance(place);
            (nearest, second) = (nearest.at_most(distance), second.at_most(nearest.at_least(distance)));
        }
        let crowding = world.pickups.iter().filter(|other| other.at.distance(place) < LAP).count() as f32 * LAP;
        SHORE_WEIGHT * (margin - SHORE_MARGIN).abs() + second - nearest + (LAP - nearest).at_least(0.0) + crowding
    };
    let Some(at) = spawning::find_firm_ground(world, cost) else { return };
    let kinds = &world.rules.pickups.kinds;
    let kind = kinds[world.rng.index(kinds.len())];
    let lands_at = world.tick + FALL_TICKS;
    world.pickups.push(Pickup { kind, at, announced: world.tick, lands_at, expires: lands_at + LIE_TICKS });
    world.events.push(Event::PickupAnnounced { kind, at });
}

fn give(world: &mut World, seat: usize, kind: PickupKind) {
    let loan = if kind == PickupKind::Borrow { choose_loan(world, seat) } else { None };
    let rules = &world.rules.pickups;
    let warlock = &mut world.warlocks[seat];
    match kind {
        PickupKind::Heal => {
            health::heal(warlock, rules.heal);
            world.events.push(Event::Heal { warlock: seat, amount: rules.heal });
        }
        PickupKind::Calm => warlock.damage_taken = 0.0,
        PickupKind::Refresh => (warlock.cooldowns, warlock.recharged_at) = Default::default(),
        PickupKind::Borrow => {
            if let Some((slot, _)) = loan {
                warlock.borrowed = loan;
                warlock.boons[kind as usize] = world.tick + 2 * rules.lasts;
                warlock.refresh(slot);
            }
        }
        PickupKind::Triple | PickupKind::Haste | PickupKind::Giant | PickupKind::LavaBoots => {
            warlock.boons[kind as usize] = world.tick + rules.lasts;
            statuses::sum_modifiers(warlock, &world.rules);
        }
    }
}

/// An attack for a column that it has not filled, if there is one.
fn choose_loan(world: &mut World, seat: usize) -> Option<(Slot, Known)> {
    let rules = &world.rules;
    let on_offer = |slot| rules.offered_in(slot, world.left_out);
    let columns = [Slot::Devastation, Slot::Damage, Slot::Control, Slot::KnockOut].into_iter();
    let columns = columns.filter(|&slot| on_offer(slot).next().is_some());
    let slot = columns.min_by_key(|&slot| world.kits[seat].spell(slot).is_some())?;
    let spell = on_offer(slot).nth(world.rng.index(on_offer(slot).count()))?;
    Some((slot, Known::new(spell, rules.spell(spell).top_level())))
}

/// Ends a warlock's boons whose time is up.
pub(crate) fn expire_boons(world: &mut World, seat: usize) {
    let warlock = &mut world.warlocks[seat];
    let is_over = |until: u32| until > 0 && world.tick >= until;
    if warlock.boons.into_iter().any(is_over) {
        warlock.boons = warlock.boons.map(|until| if is_over(until) { 0 } else { until });
        if !warlock.has_boon(PickupKind::Borrow) {
            warlock.borrowed = None;
        }
        statuses::sum_modifiers(warlock, &world.rules);
    }
}
