//! Damage to foes, and their deaths.

use super::wind_up;
use crate::defs::event::Event;
use crate::defs::rules::siege::Pattern;
use crate::math::angle;
use crate::math::clock::PULSE_SECONDS;
use crate::state::hit::Hit;
use crate::state::world::World;
use crate::systems::{health, knockback};

/// A blow that is no spell is a foe's doing, or a pillar's.
pub(crate) fn hit(world: &mut World, id: u32, blow: Hit) {
    let Some(index) = world.siege.foe_index(id).filter(|&index| world.siege.foes[index].is_alive()) else { return };
    let foe = &mut world.siege.foes[index];
    let kind = &world.rules.siege.kinds[foe.kind];
    // A boss's meter fills as much more slowly as its health is greater.
    foe.damage_taken += blow.damage * kind.health / foe.full_health;
    let away = (foe.position - blow.from).normalize_or(-angle::direction(foe.heading));
    foe.shove(away * knockback::speed_of_hit(blow.damage * blow.push, foe.damage_taken));
    let damage = blow.damage * if blow.spell.is_some() { kind.takes.spells } else { kind.takes.foes };
    if let Some(attacker) = blow.by {
        let thief = &mut world.warlocks[attacker];
        // A crowd would otherwise heal as much as a duel's whole round.
        health::heal(thief, 0.1 * damage.min(foe.health) * thief.perks.life_steal);
    }
    wound(world, index, damage, blow.by);
}

pub(super) fn wound(world: &mut World, index: usize, damage: f32, by: Option<usize>) {
    let foe = &mut world.siege.foes[index];
    foe.last_attacker = by.or(foe.last_attacker);
    let (kind, dealt) = (&world.rules.siege.kinds[foe.kind], damage.min(foe.health));
    if dealt <= 0.0 {
        return;
    }
    foe.health -= dealt;
    world.events.push(Event::FoeHit { foe: foe.id, at: foe.position, damage });
    let phase = ((1.0 - foe.health / foe.full_health) * kind.phases.len() as f32) as u8;
    if foe.is_alive() && phase > foe.phase && usize::from(phase) < kind.phases.len() {
        (foe.phase, foe.damage_taken, foe.attacks_made) = (phase, 0.0, 0);
        world.events.push(Event::Enraged { breed: kind.breed, at: foe.position });
    }
    if let Some(score) = foe.last_attacker.map(|seat| &mut world.scores[seat]) {
        score.damage += dealt;
        if !foe.is_alive() {
            score.kills += 1;
            score.award(kind.points);
        }
    }
    if !foe.is_alive() {
        let in_lava = world.siege.board.lava.contains(foe.square);
        world.events.push(Event::FoeDeath { foe: foe.id, breed: kind.breed, at: foe.position, in_lava });
        at_death(world, index);
    }
}

pub(super) fn burn(world: &mut World) {
    for index in 0..world.siege.foes.len() {
        let (foe, rules) = (&world.siege.foes[index], &world.rules.siege);
        if world.siege.board.lava.contains(foe.square) {
            let kind = &rules.kinds[foe.kind];
            wound(world, index, rules.lava * PULSE_SECONDS * kind.takes.lava * foe.full_health / kind.health, None);
        }
    }
}

/// A bomb goes off all the same, for whoever killed it. Any other attack dies with its maker.
pub(super) fn at_death(world: &mut World, index: usize) {
    let foe = &world.siege.foes[index];
    let (id, by, is_lit) = (foe.id, foe.last_attacker, foe.wind_up.is_some() || foe.next_attack == u32::MAX);
    let Some(bomb) = wind_up::with_pattern(world, index, Pattern::Bomb) else {
        return world.siege.hazards.retain(|hazard| hazard.rides != Some(id));
    };
    if !is_lit {
        wind_up::begin(world, index, bomb, 0);
    }
    world.siege.hazards.iter_mut().filter(|hazard| hazard.rides == Some(id)).for_each(|hazard| hazard.by = by);
}
