//! Hits, health, deaths and who gets the credit.

use glam::{FloatExt, Vec2};

use super::siege::wounds;
use super::{health, knockback};
use crate::defs::event::Event;
use crate::defs::spell::Spell;
use crate::math::angle;
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::warlock::Status;
use crate::state::world::World;

/// Rush gains this much speed for each point that it absorbs.
const RUSH_PER_POINT: f32 = 15.0;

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
    pub ignores: Option<BodyId>,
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
            ignores: None,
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
        let by = blast.by.filter(|&by| world.opposes(by, body.id));
        let is_spared = by != blast.by && !blast.hurts_all || Some(body.id) == blast.ignores;
        // A boss is struck at its side, and not only at its distant middle.
        let near_side = body.position.move_towards(at, (body.radius - world.rules.warlock.radius).at_least(0.0));
        if let Some(out) = outness(near_side).filter(|_| !is_spared) {
            let (damage, push) =
                (blast.damage * 1.0.lerp(blast.edge_damage, out), blast.push * 1.0.lerp(blast.edge_push, out));
            hit(world, body.id, Hit { spell, by, from: at, damage, push, lift: blast.lift * 1.0.lerp(0.6, out) });
            victims += 1;
        }
    });
    for index in 0..world.pillars.len() {
        if let Some(out) = outness(world.pillars[index].position) {
            hit_pillar(world, index, blast.damage * 1.0.lerp(blast.edge_damage, out), blast.by);
        }
    }
    victims
}

pub(crate) fn hit(world: &mut World, who: BodyId, blow: Hit) {
    match who {
        BodyId::Warlock(seat) => hit_warlock(world, seat, blow),
        BodyId::Foe(id) => wounds::hit(world, id, blow),
    }
}

fn hit_warlock(world: &mut World, seat: usize, blow: Hit) {
    let Hit { spell, by, from, .. } = blow;
    if !world.warlocks[seat].alive || !world.are_effects_enabled() {
        return;
    }
    let (harmful, victim) = (world.is_damage_enabled(), &mut world.warlocks[seat]);
    let absorbed = victim.drain_status(Status::Absorbing, blow.damage / 2.0);
    if let Some(rush) = &mut victim.statuses[Status::Rushing as usize] {
        rush.power += RUSH_PER_POINT * absorbed;
    }
    let force = blow.damage - absorbed;
    let damage = if harmful { force } else { 0.0 };
    health::hurt(victim, damage, damage);
    let away = (victim.position - from).try_normalize().unwrap_or_else(|| -angle::direction(victim.heading));
    knockback::push(victim, force * blow.push, away, blow.lift);
    world.events.push(Event::Hit { warlock: seat, by, spell, damage, from });

    if let Some(attacker) = by {
        tag_attacker(world, BodyId::Warlock(seat), attacker);
        world.warlocks[seat].damage_by_seat[attacker] += damage;
        world.scores[attacker].damage += damage;
        world.scores[attacker].shots_landed += u32::from(harmful && spell == Some(Spell::Fireball));
        let thief = &mut world.warlocks[attacker];
        health::heal(thief, damage * thief.perks.life_steal);
    }
}

/// Makes an enemy the one who gets the credit for this one's death.
pub(crate) fn tag_attacker(world: &mut World, who: BodyId, attacker: usize) {
    match who {
        _ if !world.is_damage_enabled() || !world.opposes(attacker, who) => {}
        BodyId::Warlock(seat) => world.warlocks[seat].last_attacker = Some(attacker),
        BodyId::Foe(id) => {
            if let Some(foe) = world.mode.foe_mut(id) {
                foe.last_attacker = Some(attacker);
            }
        }
    }
}

pub(crate) fn hit_pillar(world: &mut World, index: usize, damage: f32, by: Option<usize>) {
    let rules = &world.rules.pillars;
    let health = rules.health + rules.health_per_warlock * world.headcount() as f32;
    if world.is_damage_enabled() {
        let pillar = &mut world.pillars[index];
        (pillar.soundness, pillar.last_attacker) = (pillar.soundness - damage / health, by.or(pillar.last_attacker));
    }
}
