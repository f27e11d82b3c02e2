//! Hits, health, deaths and who gets the credit.

use glam::Vec2;

use crate::clock::PULSE_SECONDS;
use crate::world::Warlock;
use crate::{Event, Phase, World, knockback, walking};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub damage: f32,
    pub from: Vec2,
    pub by: Option<usize>,
}

pub(crate) fn hit(world: &mut World, seat: usize, blow: Blow, events: &mut Vec<Event>) {
    let Blow { damage, from, by } = blow;
    let harmful = world.is_harmful();
    let victim = &mut world.warlocks[seat];
    if !victim.alive || !(harmful || world.phase == Phase::Practice) {
        return;
    }
    if harmful {
        hurt(victim, damage);
        if let Some(attacker) = by {
            victim.last_attacker = by;
            victim.damage_by_seat[attacker] += damage;
            world.scores[attacker].damage += damage;
        }
    }
    knockback::push(victim, damage, from);
    events.push(Event::Hit { warlock: seat, by, damage: if harmful { damage } else { 0.0 }, from });
}

pub(crate) fn hurt(victim: &mut Warlock, damage: f32) {
    victim.health -= damage;
    victim.damage_taken += damage;
}

pub(crate) fn regenerate(world: &mut World) {
    let rules = &world.rules.warlock;
    for warlock in world.warlocks.iter_mut().filter(|warlock| warlock.health > 0.0) {
        warlock.health = (warlock.health + rules.regeneration * PULSE_SECONDS).min(rules.health);
    }
}

pub(crate) fn bury_the_dead(world: &mut World, events: &mut Vec<Event>) {
    for (seat, victim) in world.warlocks.iter_mut().enumerate() {
        if !victim.alive || victim.health > 0.0 {
            continue;
        }
        walking::stop(victim);
        (victim.alive, victim.health, victim.casting) = (false, 0.0, None);
        (victim.walked, victim.turned) = (Vec2::ZERO, 0.0);

        if let Some(killer) = victim.last_attacker {
            world.scores[killer].kills += 1;
            world.scores[killer].points += world.rules.score.kill;
            if let Some(helper) = assistant(victim, killer) {
                world.scores[helper].points += world.rules.score.assist;
            }
        }
        events.push(Event::Death { warlock: seat, killer: victim.last_attacker });
    }
}

/// Whoever dealt the victim most, if that is more than the killer dealt.
fn assistant(victim: &Warlock, killer: usize) -> Option<usize> {
    let dealt = &victim.damage_by_seat;
    (0..dealt.len()).filter(|&seat| dealt[seat] > dealt[killer]).max_by(|&a, &b| dealt[a].total_cmp(&dealt[b]))
}
