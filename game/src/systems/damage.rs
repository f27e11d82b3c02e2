//! Hits and blasts, on warlocks, foes and pillars.

use glam::{FloatExt, Vec2};

use super::siege::wounds;
use super::{health, knockback, statuses};
use crate::defs::event::Event;
use crate::defs::game_mode::Variant;
use crate::defs::ids::SpellId;
use crate::math::angle;
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::world::World;

/// The share of a blast's lift that is left at its edge.
const EDGE_LIFT: f32 = 0.6;

/// In low gravity every hit throws its victim up at least this fast, in units a second.
const LOW_GRAVITY_LIFT: f32 = 140.0;

/// A hit on everyone in an area, and on its pillars.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blast {
    pub spell: Option<SpellId>,
    pub by: Option<usize>,
    pub at: Vec2,
    pub radius: f32,
    pub damage: f32,
    pub push: f32,
    pub lift: f32,
    /// The share of its damage that is left at its edge.
    pub edge_damage: f32,
    /// The share of its push that is left at its edge.
    pub edge_push: f32,
    /// Whether it hurts the side of whoever set it off.
    pub has_friendly_fire: bool,
    pub ignores: Option<BodyId>,
    /// The way that it pushes everyone, if not outward.
    pub direction: Option<Vec2>,
}

impl Blast {
    /// A blast that is as strong at its edge as at its middle, and lifts nobody.
    pub(crate) fn new(spell: Option<SpellId>, by: Option<usize>, at: Vec2, radius: f32, damage: f32) -> Self {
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
            has_friendly_fire: false,
            ignores: None,
            direction: None,
        }
    }

    /// How far out `position` is, from 0 at the middle to 1 at the edge, unless it is beyond that.
    fn falloff(&self, position: Vec2) -> Option<f32> {
        let share = position.distance(self.at) / self.radius;
        (share <= 1.0).then_some(share)
    }

    fn damage_at(&self, falloff: f32) -> f32 {
        self.damage * 1.0.lerp(self.edge_damage, falloff)
    }
}

/// Returns how many bodies it hit. Neither pillars nor shields give cover from it.
pub(crate) fn blast(world: &mut World, blast: Blast) -> u32 {
    let Blast { spell, at, radius, .. } = blast;
    world.events.push(Event::Blast { spell, at, radius });
    let mut victims = 0;
    world.for_each_body(|world, body| {
        let is_ally = blast.by.is_some_and(|by| !world.opposes(by, body.id));
        if is_ally && !blast.has_friendly_fire || blast.ignores == Some(body.id) {
            return;
        }
        // A boss is struck at its side, and not only at its distant middle.
        let near_side = body.position.move_towards(at, (body.radius - world.rules.warlock.radius).at_least(0.0));
        let Some(falloff) = blast.falloff(near_side) else { return };
        let weakened = Hit {
            spell,
            by: blast.by.filter(|_| !is_ally),
            from: blast.direction.map_or(at, |direction| Hit::origin(&body, direction)),
            damage: blast.damage_at(falloff),
            push: blast.push * 1.0.lerp(blast.edge_push, falloff),
            lift: blast.lift * 1.0.lerp(EDGE_LIFT, falloff),
        };
        hit(world, body.id, weakened);
        victims += 1;
    });
    for index in 0..world.pillars.len() {
        if let Some(falloff) = blast.falloff(world.pillars[index].position) {
            hit_pillar(world, index, blast.damage_at(falloff), blast.by);
        }
    }
    victims
}

pub(crate) fn hit(world: &mut World, victim: BodyId, hit: Hit) {
    match victim {
        BodyId::Warlock(seat) => hit_warlock(world, seat, hit),
        BodyId::Foe(id) => wounds::hit(world, id, hit),
    }
}

fn hit_warlock(world: &mut World, seat: usize, hit: Hit) {
    let Hit { spell, by, from, .. } = hit;
    let victim = &world.warlocks[seat];
    if !victim.alive
        || victim.modifiers.is_intangible
        || victim.is_sheltered(world.tick)
        || !world.are_effects_enabled()
    {
        return;
    }
    let is_damage_enabled = world.is_damage_enabled();
    let softening =
        [Some(seat), by].into_iter().flatten().map(|seat| world.warlocks[seat].perks.softening).sum::<f32>();
    let victim = &mut world.warlocks[seat];
    let struck = (hit.damage - softening).at_least(0.0) * victim.modifiers.damage_taken;
    let force = struck - statuses::absorb(victim, &world.rules, struck);
    let is_fatal = by.is_some() && force > 0.0 && world.rules.has_variant(Variant::OneHit);
    let damage = match (is_damage_enabled, is_fatal) {
        (false, _) => 0.0,
        (true, false) => force,
        (true, true) => force.at_least(victim.health),
    };
    let is_light = force * hit.push > 0.0 && world.rules.has_variant(Variant::LowGravity);
    let lift = if is_light { hit.lift.at_least(LOW_GRAVITY_LIFT) } else { hit.lift };
    health::hurt(victim, &world.rules, damage, damage);
    let away = (victim.position - from).try_normalize().unwrap_or_else(|| -angle::direction(victim.heading));
    knockback::push(victim, force * hit.push, away, lift);
    world.events.push(Event::Hit { warlock: seat, by, spell, damage, from });

    let Some(by) = by else { return };
    tag_attacker(world, BodyId::Warlock(seat), by);
    prick(world, seat, by, force * hit.push);
    world.warlocks[seat].damage_by_seat[by] += damage;
    world.scores[by].damage += damage;
    if is_damage_enabled && spell.is_some_and(|spell| world.rules.is_basic_shot(spell)) {
        world.scores[by].shots_landed += 1;
    }
    let attacker = &mut world.warlocks[by];
    health::heal(attacker, damage * attacker.perks.life_steal);
}

/// Lets the thorns of the warlock in `seat` push its attacker, for a hit of `force`.
fn prick(world: &mut World, seat: usize, attacker: usize, force: f32) {
    let [victim, at] = [seat, attacker].map(|seat| world.warlocks[seat].position);
    let force = force * world.warlocks[seat].modifiers.thorns;
    if force > 0.0 && world.warlocks[attacker].alive {
        knockback::push(&mut world.warlocks[attacker], force, (at - victim).normalize_or_zero(), 0.0);
        tag_attacker(world, BodyId::Warlock(attacker), seat);
        world.events.push(Event::Reflect { warlock: seat, at });
    }
}

/// Gives the seat `attacker` the credit for `victim`'s death, if they are enemies and nobody hits it later.
pub(crate) fn tag_attacker(world: &mut World, victim: BodyId, attacker: usize) {
    if !world.is_damage_enabled() || !world.opposes(attacker, victim) {
        return;
    }
    match victim {
        BodyId::Warlock(seat) => {
            let victim = &mut world.warlocks[seat];
            (victim.last_attacker, victim.attacked_at) = (Some(attacker), world.tick);
        }
        BodyId::Foe(id) => {
            if let Some(foe) = world.mode.foe_mut(id) {
                foe.last_attacker = Some(attacker);
            }
        }
    }
}

pub(crate) fn hit_pillar(world: &mut World, index: usize, damage: f32, by: Option<usize>) {
    if !world.is_damage_enabled() {
        return;
    }
    let rules = &world.rules.pillars;
    let full_health = rules.health + rules.health_per_warlock * world.headcount() as f32;
    let pillar = &mut world.pillars[index];
    pillar.soundness -= damage / full_health;
    pillar.last_attacker = by.or(pillar.last_attacker);
}
