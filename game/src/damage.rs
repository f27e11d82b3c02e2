//! Hits, health, deaths and who gets the credit.

use glam::{FloatExt, Vec2};

use crate::bodies::Who;
use crate::clock::{PULSE_SECONDS, TICKS_PER_SECOND};
use crate::warlock::{Cooldown, Warlock};
use crate::{Event, Numbers, Phase, Spell, Status, World, angle, arena, knockback, pillars, siege, spells, walking};

/// Rush gains this much speed for each point that it absorbs.
const RUSH_PER_POINT: f32 = 15.0;
/// From a death until the ghost rises.
const HAUNT_DELAY: u32 = 5 * TICKS_PER_SECOND / 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub spell: Option<Spell>,
    pub by: Option<usize>,
    /// It pushes away from here.
    pub from: Vec2,
    pub damage: f32,
    /// Multiplies the push that its damage gives.
    pub push: f32,
    /// Upward, in units a second.
    pub lift: f32,
}

impl Blow {
    pub(crate) fn of(spell: Spell, by: usize, numbers: &Numbers, from: Vec2) -> Self {
        Self { spell: Some(spell), by: Some(by), from, damage: numbers.damage, push: numbers.push, lift: numbers.lift }
    }
}

/// A blow on everyone in an area, and on its pillars.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blast {
    pub spell: Option<Spell>,
    pub by: Option<usize>,
    pub at: Vec2,
    pub radius: f32,
    pub damage: f32,
    pub push: f32,
    pub lift: f32,
    /// The shares of its damage and of its push that are left at the edge.
    pub edge_damage: f32,
    pub edge_push: f32,
    /// Whether it hurts the side of whoever set it off.
    pub hurts_all: bool,
    pub spares: Option<Who>,
}

impl Blast {
    pub(crate) fn new(spell: Option<Spell>, by: Option<usize>, at: Vec2, radius: f32, damage: f32) -> Self {
        Self {
            spell,
            by,
            at,
            radius,
            damage,
            push: 1.0,
            lift: 0.0,
            edge_damage: 1.0,
            edge_push: 1.0,
            hurts_all: false,
            spares: None,
        }
    }
}

/// Returns how many it hit. Neither pillars nor shields give cover from it.
pub(crate) fn blast(world: &mut World, blast: Blast) -> u32 {
    let Blast { spell, at, radius, .. } = blast;
    world.events.push(Event::Blast { spell, at, radius });
    let outness = |place: Vec2| Some(place.distance(at) / radius).filter(|share| *share <= 1.0);
    let mut victims = 0;
    world.for_each_body(|world, body| {
        let by = blast.by.filter(|&by| world.opposes(by, body.who));
        let is_spared = by != blast.by && !blast.hurts_all || Some(body.who) == blast.spares;
        // A boss is struck at its side, and not only at its distant middle.
        let near_side = body.position.move_towards(at, (body.radius - world.rules.warlock.radius).max(0.0));
        if let Some(out) = outness(near_side).filter(|_| !is_spared) {
            let (damage, push) =
                (blast.damage * 1.0.lerp(blast.edge_damage, out), blast.push * 1.0.lerp(blast.edge_push, out));
            hit(world, body.who, Blow { spell, by, from: at, damage, push, lift: blast.lift * 1.0.lerp(0.6, out) });
            victims += 1;
        }
    });
    for index in 0..world.pillars.len() {
        if let Some(out) = outness(world.pillars[index].position) {
            pillars::chip(world, index, blast.damage * 1.0.lerp(blast.edge_damage, out), blast.by);
        }
    }
    victims
}

pub(crate) fn hit(world: &mut World, who: Who, blow: Blow) {
    match who {
        Who::Warlock(seat) => hit_warlock(world, seat, blow),
        Who::Foe(id) => siege::hit(world, id, blow),
    }
}

fn hit_warlock(world: &mut World, seat: usize, blow: Blow) {
    let Blow { spell, by, from, .. } = blow;
    if !world.warlocks[seat].alive || !world.is_forceful() {
        return;
    }
    let (harmful, victim) = (world.is_harmful(), &mut world.warlocks[seat]);
    let absorbed = victim.draw_on(Status::Absorbing, blow.damage / 2.0);
    if let Some(rush) = &mut victim.charms[Status::Rushing as usize] {
        rush.power += RUSH_PER_POINT * absorbed;
    }
    let force = blow.damage - absorbed;
    let damage = if harmful { force } else { 0.0 };
    hurt(victim, damage, damage);
    let away = (victim.position - from).try_normalize().unwrap_or_else(|| -angle::direction(victim.heading));
    knockback::push(victim, force * blow.push, away, blow.lift);
    world.events.push(Event::Hit { warlock: seat, by, spell, damage, from });

    if let Some(attacker) = by {
        touch(world, Who::Warlock(seat), attacker);
        world.warlocks[seat].damage_by_seat[attacker] += damage;
        world.scores[attacker].damage += damage;
        world.scores[attacker].shots_landed += u32::from(harmful && spell == Some(Spell::Fireball));
        let thief = &mut world.warlocks[attacker];
        heal(thief, damage * thief.perks.life_steal);
    }
}

/// Makes an enemy the one who gets the credit for this one's death.
pub(crate) fn touch(world: &mut World, who: Who, attacker: usize) {
    match who {
        _ if !world.is_harmful() || !world.opposes(attacker, who) => {}
        Who::Warlock(seat) => world.warlocks[seat].last_attacker = Some(attacker),
        Who::Foe(id) => {
            world.siege.find(id).into_iter().for_each(|index| world.siege.foes[index].last_attacker = Some(attacker))
        }
    }
}

/// `metered` is what it adds to the meter that scales knockback.
pub(crate) fn hurt(victim: &mut Warlock, damage: f32, metered: f32) {
    victim.health -= damage;
    victim.damage_taken += metered;
    victim.draw_on(Status::Rooted, damage);
}

/// Healing takes half as much off the meter.
pub(crate) fn heal(warlock: &mut Warlock, amount: f32) {
    if warlock.alive && warlock.health > 0.0 {
        warlock.health = (warlock.health + amount).min(warlock.full_health);
        warlock.damage_taken = (warlock.damage_taken - amount / 2.0).max(0.0);
    }
}

pub(crate) fn regenerate(world: &mut World) {
    for warlock in world.warlocks.iter_mut().filter(|warlock| warlock.health > 0.0) {
        let rate = (world.rules.warlock.regeneration + warlock.perks.regeneration).max(0.0);
        warlock.health = (warlock.health + rate * PULSE_SECONDS).min(warlock.full_health);
    }
}

/// Says whether anyone died.
pub(crate) fn bury_the_dead(world: &mut World) -> bool {
    let mut any = false;
    for seat in 0..world.warlocks.len() {
        if world.warlocks[seat].alive && world.warlocks[seat].health <= 0.0 && !spells::cheat_death(world, seat) {
            bury(world, seat);
            any = true;
        }
    }
    any
}

fn bury(world: &mut World, seat: usize) {
    let in_lava = arena::is_in_lava(world, seat);
    let victim = &mut world.warlocks[seat];
    walking::stop(victim);
    (victim.alive, victim.health, victim.lock, victim.dash) = (false, 0.0, None, None);
    (victim.walked, victim.turned, victim.charms) = (Vec2::ZERO, 0.0, [None; _]);
    if world.rules.game.ghosts && matches!(world.phase, Phase::Fighting | Phase::Endless) {
        victim.haunts_from = Some(world.tick + HAUNT_DELAY);
        victim.cooldowns = [Cooldown { began: world.tick, ready_at: world.tick + HAUNT_DELAY }; _];
    }

    let killer = victim.last_attacker;
    let assistant = killer.and_then(|killer| assistant(victim, killer));
    if let Some(killer) = killer {
        world.scores[killer].kills += 1;
        world.scores[killer].award(world.rules.score.kill);
    }
    if let Some(assistant) = assistant {
        world.scores[assistant].assists += 1;
        world.scores[assistant].award(world.rules.score.assist);
    }
    world.events.push(Event::Death { warlock: seat, killer, assistant, in_lava });
}

/// Whoever dealt the victim most, if that is more than the killer dealt.
fn assistant(victim: &Warlock, killer: usize) -> Option<usize> {
    let dealt = &victim.damage_by_seat;
    (0..dealt.len()).filter(|&seat| dealt[seat] > dealt[killer]).max_by(|&a, &b| dealt[a].total_cmp(&dealt[b]))
}
