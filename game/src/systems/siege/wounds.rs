//! Damage to foes, and their deaths.

use super::wind_up;
use crate::defs::event::Event;
use crate::defs::rules::siege::{FoeKind, Pattern};
use crate::math::angle;
use crate::math::clock::PULSE_SECONDS;
use crate::math::float::Bounds;
use crate::state::hit::Hit;
use crate::state::siege::foe::Foe;
use crate::state::world::World;
use crate::systems::{health, knockback};

/// The share of life steal that works on foes. A crowd would otherwise heal as much as a duel's whole round.
const LIFE_STEAL_SHARE: f32 = 0.1;

/// Which of a foe's weaknesses a hit meets.
#[derive(PartialEq)]
pub(super) enum Cause {
    Spell,
    Foe,
}

/// Hurts and pushes the foe with that id. A hit that is no spell's comes from another foe or from a pillar.
pub(crate) fn hit(world: &mut World, id: u32, hit: Hit) {
    hit_by(world, id, hit, if hit.spell.is_some() { Cause::Spell } else { Cause::Foe });
}

pub(super) fn hit_by(world: &mut World, id: u32, hit: Hit, cause: Cause) {
    let Some(index) = world.mode.foe_index(id) else { return };
    if !world.mode.foes()[index].is_alive() || world.is_warded(&world.mode.foes()[index]) {
        return;
    }
    let foe = &mut world.mode.siege_mut().foes[index];
    let kind = &world.rules.siege.kinds[foe.kind];
    let hit = if cause == Cause::Spell { Hit { damage: past_defences(kind, foe, &hit), ..hit } } else { hit };
    // A boss's meter fills as much more slowly as its health has been scaled up.
    foe.damage_taken += hit.damage * kind.health / foe.full_health;
    let away = (foe.position - hit.from).normalize_or(-angle::direction(foe.heading));
    foe.add_impulse(away * knockback::speed_of_hit(hit.damage * hit.push, foe.damage_taken));

    let damage = hit.damage * if cause == Cause::Spell { kind.takes.spells } else { kind.takes.foes };
    if let Some(seat) = hit.by {
        let attacker = &mut world.warlocks[seat];
        health::heal(attacker, LIFE_STEAL_SHARE * damage.at_most(foe.health) * attacker.perks.life_steal);
    }
    hurt(world, index, damage, hit.by);
}

/// The damage of a spell that a foe's guard and armour let through.
fn past_defences(kind: &FoeKind, foe: &Foe, hit: &Hit) -> f32 {
    /// The cosine of the angle to each side that a guard covers.
    const FRONT: f32 = 0.35;
    const LEAST_SHARE: f32 = 0.1;
    let is_from_the_front = || (hit.from - foe.position).normalize_or_zero().dot(angle::direction(foe.heading)) > FRONT;
    let is_guarded = kind.guard > 0.0 && foe.wind_up.is_none() && is_from_the_front();
    let damage = if is_guarded { hit.damage * (1.0 - kind.guard) } else { hit.damage };
    (damage - kind.armour).at_least(damage * LEAST_SHARE)
}

/// Takes health from a foe. The credit goes to the seat `by`, or else to whoever attacked it last.
pub(super) fn hurt(world: &mut World, index: usize, damage: f32, by: Option<usize>) {
    if world.is_warded(&world.mode.foes()[index]) {
        return;
    }
    let foe = &mut world.mode.siege_mut().foes[index];
    foe.last_attacker = by.or(foe.last_attacker);
    let dealt = damage.at_most(foe.health);
    if dealt <= 0.0 {
        return;
    }
    foe.health -= dealt;
    world.events.push(Event::FoeHit { foe: foe.id, at: foe.position, damage });
    if let Some(seat) = foe.last_attacker {
        world.scores[seat].damage += dealt;
    }
    if foe.is_alive() {
        advance_phase(world, index);
    } else {
        kill(world, index);
    }
}

/// Each of a foe's phases lasts for an equal share of its health.
fn advance_phase(world: &mut World, index: usize) {
    let foe = &mut world.mode.siege_mut().foes[index];
    let kind = &world.rules.siege.kinds[foe.kind];
    let phase = ((1.0 - foe.health / foe.full_health) * kind.phases.len() as f32) as u8;
    if phase > foe.phase && usize::from(phase) < kind.phases.len() {
        foe.phase = phase;
        foe.damage_taken = 0.0;
        foe.attack_cursor = 0;
        world.events.push(Event::Enraged { breed: kind.breed, at: foe.position });
    }
}

fn kill(world: &mut World, index: usize) {
    let siege = world.mode.siege();
    let foe = &siege.foes[index];
    let &Foe { id, last_attacker: killer, .. } = foe;
    let kind = &world.rules.siege.kinds[foe.kind];
    if let Some(seat) = killer {
        world.scores[seat].kills += 1;
        world.scores[seat].award(kind.points);
    }
    let in_lava = siege.board.terrain.lava.contains(foe.square);
    world.events.push(Event::FoeDeath { foe: id, breed: kind.breed, at: foe.position, in_lava });

    // A bomb goes off all the same, for the killer. Any other attack dies with its maker.
    let Some(bomb) = wind_up::find_attack(&world.rules.siege, foe, Pattern::Bomb) else {
        world.mode.siege_mut().hazards.retain(|hazard| hazard.rides != Some(id));
        return;
    };
    let is_lit = foe.wind_up.is_some() || foe.next_attack == Foe::NEVER;
    if !is_lit {
        const ANY_TARGET: usize = 0;
        wind_up::begin(world, index, bomb, ANY_TARGET);
    }
    for hazard in &mut world.mode.siege_mut().hazards {
        if hazard.rides == Some(id) {
            hazard.by = killer;
        }
    }
}

/// Applies one pulse of lava to the foes that are in it, and of any status that hurts them.
pub(crate) fn burn(world: &mut World) {
    for index in 0..world.mode.foes().len() {
        let siege = world.mode.siege();
        let foe = &siege.foes[index];
        if siege.board.terrain.lava.contains(foe.square) {
            let rules = &world.rules.siege;
            let kind = &rules.kinds[foe.kind];
            let damage = rules.lava * PULSE_SECONDS * kind.takes.lava * foe.full_health / kind.health;
            hurt(world, index, damage, None);
        }
        let foe = &world.mode.foes()[index];
        if world.tick < foe.festers_until {
            hurt(world, index, foe.fester * PULSE_SECONDS * world.rules.siege.kinds[foe.kind].takes.spells, None);
        }
    }
}
