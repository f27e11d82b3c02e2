//! Which spell to cast, and where. A spell's table gives its purpose, and each function here knows when one is served.

use glam::Vec2;

use super::aim::{self, TURN_SECONDS};
use super::goal::{self, RISKY_MARGIN};
use super::perception::Perception;
use super::threats::Threat;
use crate::defs::ids::SpellId;
use crate::defs::input::{Aim, Cast, Point};
use crate::defs::rules::spells::SpellDef;
use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::form::Trigger;
use crate::defs::rules::spells::purpose::Purpose;
use crate::defs::rules::spells::stats::Stats;
use crate::defs::spell::{Part, Slot};
use crate::math::angle;
use crate::math::clock::TICK_SECONDS;
use crate::math::float::{Bounds, max_by_float, min_by_float};
use crate::math::random::Rng;
use crate::state::body::Body;
use crate::state::missile::{Missile, Target};
use crate::state::warlock::Order;
use crate::systems::casting;

/// The worth of a chance that the bot takes without hesitating, whatever else it is doing.
const URGENT: f32 = 5.0;
/// Beyond this many seconds of flight a target has time to step aside.
const SURE_FLIGHT: f32 = 0.75;
/// A missile that finds its own way is worth this many.
const SEEKER_FLIGHT: f32 = 2.0;
/// An enemy this far from the shore stands on ground that is worth going to.
const FIRM_MARGIN: f32 = 40.0;
/// So far out in the lava, a defence is worth casting.
const DEEP_IN_LAVA: f32 = 100.0;
/// So far out, it is worth spending an attack on getting back.
const LOST_IN_LAVA: f32 = 150.0;

/// A chance to cast.
#[derive(Clone, Copy)]
struct Chance {
    /// The offset from the bot to aim at.
    aim: Vec2,
    /// It is about 0.5 for a fair shot, and 2 for one that should kill.
    worth: f32,
}

impl Chance {
    const URGENT_ON_SELF: Self = Self::urgent(Vec2::ZERO);

    const fn urgent(aim: Vec2) -> Self {
        Self { aim, worth: URGENT }
    }

    fn on_self(worth: f32) -> Self {
        Self { aim: Vec2::ZERO, worth }
    }
}

pub(super) fn choose(perception: &Perception, rng: &mut Rng) -> Option<Cast> {
    /// An urgent chance is taken as readily as one of this worth would be.
    const URGENT_RATE: f32 = 6.0;
    let Perception { world, seat, me, skill, .. } = *perception;
    if !world.is_damage_enabled() || matches!(me.order, Order::Cast { .. }) || me.modifiers.is_silenced {
        return None;
    }
    let chance_for = |slot: Slot| {
        let spell = world.known_spell(seat, slot)?.spell;
        let chance = if me.is_ready(slot, world.tick) {
            first_press(perception, spell)
        } else {
            second_press(perception, spell)
        };
        Some((spell, chance?))
    };
    let is_busy = is_busy(perception);
    let chances = Slot::ALL.into_iter().filter_map(chance_for).filter(|(_, chance)| chance.worth >= URGENT || !is_busy);
    let (spell, Chance { aim, worth }) = max_by_float(chances, |(_, chance)| chance.worth)?;

    let error = angle::direction((rng.f32() - rng.f32()) * skill.aim_error);
    let point = me.position + perception.slide_within(&perception.body, TURN_SECONDS) + error.rotate(aim);
    let casts_per_second = skill.eagerness * if worth >= URGENT { URGENT_RATE } else { worth };
    let casts_now = rng.f32() < casts_per_second * skill.decision_ticks as f32 * TICK_SECONDS;
    casts_now.then(|| Cast::new(spell, Aim::At(Point::new(point))))
}

/// A cast stops the caster, which it cannot afford while it has somewhere to be.
fn is_busy(perception: &Perception) -> bool {
    const DODGE_SECONDS: f32 = 0.6;
    let me = perception.me;
    let must_move = || is_stranded(perception, 0.0) || incoming(perception, DODGE_SECONDS).next().is_some();
    me.lock.is_some() || perception.is_stalking() || !me.modifiers.is_rooted && must_move()
}

/// Whether it will come to rest more than `depth` out in the lava, with some floor to go back to.
fn is_stranded(perception: &Perception, depth: f32) -> bool {
    perception.me.alive
        && !perception.world.arena.is_gone()
        && perception.floor.inland(perception.rest_position) < -depth
}

/// The threats that will hit it, or all but, within `seconds` if it walks on as it is.
fn incoming<'a>(perception: &Perception<'a>, seconds: f32) -> impl Iterator<Item = &'a Threat> {
    const NEAR_MISS: f32 = 10.0;
    let me = perception.me;
    perception.threats.iter().filter(move |threat| {
        let approach = threat.approach(me.position, me.walked / TICK_SECONDS);
        approach.miss < NEAR_MISS && approach.seconds < seconds
    })
}

fn is_tethered(perception: &Perception) -> bool {
    let itself = Some(Target::Body(perception.body.id));
    perception.world.missiles.iter().any(|missile| missile.part == Part::Tether && missile.target == itself)
}

fn first_press(perception: &Perception, spell: SpellId) -> Option<Chance> {
    let stats = &casting::stats(perception.world, perception.seat, spell);
    let table = perception.world.rules.spell(spell);
    match table.purpose() {
        Purpose::Shot => detonation(perception, spell, stats).or_else(|| shot(perception, stats, SURE_FLIGHT)),
        Purpose::Snare if perception.target?.is_rooted => None,
        Purpose::Snare => shot(perception, stats, SURE_FLIGHT),
        Purpose::Seeker => shot(perception, stats, SEEKER_FLIGHT),
        Purpose::Lob => lob(perception, stats, if table.is_lobbed() { stats.duration } else { 0.0 }),
        Purpose::Burst => burst(perception, table, stats),
        Purpose::Blink => escape(perception, stats),
        Purpose::Charge => escape(perception, stats).or_else(|| charge(perception, stats)),
        Purpose::Swap => swap(perception, stats).or_else(|| escape(perception, stats)),
        Purpose::Pull => pull_to_pillar(perception, stats).or_else(|| pull_enemy(perception, stats)),
        Purpose::Ambush => ambush(perception, table, stats),
        // Any defence breaks a link.
        Purpose::Reflect | Purpose::Rewind | Purpose::Guard if is_tethered(perception) => Some(Chance::URGENT_ON_SELF),
        Purpose::Reflect => reflect(perception),
        Purpose::Rewind => rewind(perception),
        Purpose::Guard => guard(perception),
        Purpose::Heal => heal(perception),
        _ => None,
    }
}

/// It goes back in time before it dies, lets go of a pillar once that has pulled it ashore, and sets a shot off near an
/// enemy.
fn second_press(perception: &Perception, spell: SpellId) -> Option<Chance> {
    const LOW_HEALTH: f32 = 10.0;
    const ASHORE_MARGIN: f32 = 120.0;
    let Perception { world, seat, .. } = *perception;
    let waits = |missile: &&Missile| {
        missile.is(seat, spell, missile.part) && world.rules.form(missile).effects(Trigger::Recast).is_some()
    };
    let missile = world.missiles.iter().find(waits)?;
    let is_wanted = match world.rules.spell(spell).purpose() {
        Purpose::Rewind => perception.me.health < LOW_HEALTH,
        Purpose::Pull => {
            let is_tied_to_a_pillar = matches!(missile.target, Some(Target::Pillar(_)));
            is_tied_to_a_pillar && perception.floor.safe_margin(perception.rest_position) > ASHORE_MARGIN
        }
        _ => perception.enemies.iter().any(|enemy| enemy.position.distance(missile.position) < missile.stats.area),
    };
    is_wanted.then_some(Chance::URGENT_ON_SELF)
}

/// What it is worth to push `target` along `direction`.
fn push_worth(perception: &Perception, target: &Body, direction: Vec2) -> f32 {
    const BASE: f32 = 0.6;
    const USUAL_LAVA_BEHIND: f32 = 0.3;
    const HELPLESS_BONUS: f32 = 0.6;
    let is_helpless = target.is_rooted || target.is_locked || perception.floor.inland(target.position) <= 0.0;
    let lava_bonus =
        perception.skill.cunning * (perception.lava_behind(target.position, direction) - USUAL_LAVA_BEHIND);
    BASE + lava_bonus + if is_helpless { HELPLESS_BONUS } else { 0.0 }
}

fn shot(perception: &Perception, stats: &Stats, max_flight_seconds: f32) -> Option<Chance> {
    const CLEARANCE: f32 = 15.0;
    let target = perception.target.as_ref()?;
    if target.shield > 0.0 && perception.skill.knows_tricks() {
        return None;
    }
    let here = perception.me.position;
    let aim = aim::intercept(perception, target, stats.speed);
    let cannot_dodge = target.is_rooted || perception.floor.inland(target.position) <= 0.0 || stats.speed == 0.0;
    let sure_range = (stats.speed * max_flight_seconds + stats.area).at_most(stats.range);
    let range = if cannot_dodge { stats.range } else { sure_range };
    let can_hit = aim.length() < range && perception.is_clear(here, here + aim, CLEARANCE);
    can_hit.then(|| Chance { aim, worth: push_worth(perception, target, aim.normalize_or_zero()) })
}

/// A beam at its own shot, as that passes someone whom it would miss.
fn detonation(perception: &Perception, spell: SpellId, stats: &Stats) -> Option<Chance> {
    const LEAD_STEPS: f32 = 2.0;
    /// These are shares of the blast's radius. Any nearer, and the shot would hit by itself.
    const NEAR_MISS: std::ops::Range<f32> = 0.4..0.8;
    let Perception { world, seat, skill, .. } = *perception;
    let Behaviour::Beam(beam) = &world.rules.spell(spell).first.behaviour else { return None };
    if !skill.knows_combos() {
        return None;
    }
    let shot =
        world.missiles.iter().find(|shot| beam.sets_off.iter().any(|&spell| shot.is(seat, spell, Part::Shot)))?;
    let point = shot.position + shot.velocity * LEAD_STEPS;
    let aim = point - perception.me.position;
    let is_passing =
        perception.enemies.iter().any(|enemy| NEAR_MISS.contains(&(enemy.position.distance(point) / stats.area)));
    (is_passing && aim.length() < stats.range).then_some(Chance::urgent(aim))
}

/// It lands a little inland of its target, so that the push is outward.
fn lob(perception: &Perception, stats: &Stats, delay: f32) -> Option<Chance> {
    /// It leads the target by this share of the delay.
    const LEAD: f32 = 0.7;
    const INLAND_SEARCH_RANGE: f32 = 300.0;
    /// It aims inland by this share of the blast's radius.
    const OFFSET: f32 = 0.25;
    let target = perception.target.as_ref()?;
    let expected = aim::predict(perception, target, LEAD * delay);
    let inland = (goal::safest_ground(perception, expected, INLAND_SEARCH_RANGE, 0.0) - expected).normalize_or_zero();
    let aim = expected + inland * OFFSET * stats.area * perception.skill.cunning - perception.me.position;
    (aim.length() < stats.range).then(|| Chance { aim, worth: push_worth(perception, target, -inland) })
}

fn burst(perception: &Perception, table: &SpellDef, stats: &Stats) -> Option<Chance> {
    /// With an item that wards, it casts for the ward from this far out.
    const WARD_DEPTH: f32 = 250.0;
    /// It counts those within this share of the radius.
    const SURE_RADIUS: f32 = 0.75;
    const MIN_WORTH: f32 = 0.6;
    /// It hurts its caster, so with this little health it must be worth more.
    const LOW_HEALTH: f32 = 25.0;
    const MIN_WORTH_AT_LOW_HEALTH: f32 = 1.5;
    const KILL_WORTH: f32 = 1.0;

    let me = perception.me;
    let can_ward = table.slot() == perception.world.rules.ward.slot && me.can_ward(perception.world.tick);
    if can_ward && perception.floor.inland(me.position) < -WARD_DEPTH {
        return Some(Chance::URGENT_ON_SELF);
    }
    let waits = table.winds_up() || matches!(table.first.behaviour, Behaviour::Mark(_));
    let delay = if waits { stats.duration } else { 0.0 };
    let centre = me.position + perception.slide_within(&perception.body, delay);
    let mut worth = 0.0;
    for enemy in perception.enemies {
        if aim::predict(perception, enemy, delay).distance(centre) < SURE_RADIUS * stats.area {
            let kill_worth = if enemy.health < stats.damage { KILL_WORTH } else { 0.0 };
            worth += push_worth(perception, enemy, (enemy.position - centre).normalize_or_zero()) + kill_worth;
        }
    }
    let min_worth = if me.health > LOW_HEALTH { MIN_WORTH } else { MIN_WORTH_AT_LOW_HEALTH };
    (worth > min_worth).then_some(Chance::on_self(worth))
}

/// To the best ground in range, short by as much as the slide will still add.
fn escape(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const MIN_DEPTH: f32 = 110.0;
    /// A slide that will end this far out is not waited for.
    const HOPELESS_DEPTH: f32 = 400.0;
    /// It expects this share of its slide to come along.
    const SLIDE_KEPT: f32 = 0.7;
    const DISTANCE_COST: f32 = 0.05;
    let Perception { me, floor, rest_position, .. } = *perception;
    let is_time = floor.inland(me.position) < 0.0 || floor.inland(rest_position) < -HOPELESS_DEPTH;
    if !is_time || !is_stranded(perception, MIN_DEPTH) {
        return None;
    }
    let slide = (rest_position - me.position) * SLIDE_KEPT;
    let aim = goal::safest_ground(perception, me.position + slide, stats.range, DISTANCE_COST) - slide - me.position;
    Some(Chance::urgent(aim.clamp_length_max(stats.range)))
}

/// It charges only from where a miss would still end on land.
fn charge(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const MAX_DASH_SECONDS: f32 = 0.4;
    const FOLLOW_THROUGH: f32 = 60.0;
    /// A miss carries it this many times as far as it aimed.
    const OVERSHOOT: f32 = 1.2;
    const LANDING_MARGIN: f32 = 30.0;
    const MIN_WORTH: f32 = 0.75;
    let Chance { aim, worth } = shot(perception, stats, MAX_DASH_SECONDS)?;
    let aim = aim + aim.normalize_or_zero() * FOLLOW_THROUGH;
    let is_safe = perception.floor.safe_margin(perception.me.position + aim * OVERSHOOT) > LANDING_MARGIN;
    (is_safe && worth > MIN_WORTH).then_some(Chance { aim, worth })
}

/// From the lava, an enemy's position is better than any other.
fn swap(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const MIN_DEPTH: f32 = 60.0;
    const FOLLOW_THROUGH: f32 = 50.0;
    if perception.floor.inland(perception.me.position) > -MIN_DEPTH {
        return None;
    }
    let on_land = perception.enemies.iter().filter(|enemy| perception.floor.safe_margin(enemy.position) > FIRM_MARGIN);
    let aim = shortest_within(on_land.map(|enemy| aim::intercept(perception, enemy, stats.speed)), stats.range)?;
    Some(Chance::urgent(aim + aim.normalize_or_zero() * FOLLOW_THROUGH))
}

fn shortest_within(aims: impl Iterator<Item = Vec2>, range: f32) -> Option<Vec2> {
    min_by_float(aims.filter(|aim| aim.length() < range), |aim| aim.length())
}

fn pull_to_pillar(perception: &Perception, stats: &Stats) -> Option<Chance> {
    if !is_stranded(perception, LOST_IN_LAVA) {
        return None;
    }
    let aims = perception.world.pillars.iter().map(|pillar| pillar.position - perception.me.position);
    shortest_within(aims, stats.range).map(Chance::urgent)
}

/// It drags an enemy across lava, or past itself into it.
fn pull_enemy(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const BASE_WORTH: f32 = 0.4;
    let Perception { me, floor, .. } = *perception;
    if floor.inland(perception.target?.position) <= 0.0 {
        return None;
    }
    let Chance { aim, .. } = shot(perception, stats, SURE_FLIGHT)?;
    let is_across_lava = floor.inland(me.position + aim / 2.0) <= 0.0;
    let lava = if is_across_lava { 1.0 } else { perception.lava_behind(me.position, -aim.normalize_or_zero()) };
    Some(Chance { aim, worth: BASE_WORTH + lava })
}

/// Its speed also gets the bot out of the lava.
fn ambush(perception: &Perception, table: &SpellDef, stats: &Stats) -> Option<Chance> {
    /// It counts on this share of the distance that the added speed covers.
    const SURE_REACH: f32 = 0.9;
    const WORTH: f32 = 0.8;
    if is_stranded(perception, LOST_IN_LAVA) {
        return Some(Chance::URGENT_ON_SELF);
    }
    let target = perception.target?.position;
    let rules = &perception.world.rules;
    let speed = rules.speed_given_by(table, stats).unwrap_or(rules.warlock.speed / 2.0);
    let is_in_reach = target.distance(perception.me.position) < SURE_REACH * speed * stats.duration;
    (is_in_reach && perception.floor.safe_margin(target) > FIRM_MARGIN).then_some(Chance::on_self(WORTH))
}

fn reflect(perception: &Perception) -> Option<Chance> {
    const WARNING_SECONDS: f32 = 0.45;
    incoming(perception, WARNING_SECONDS).any(|threat| threat.is_reflectable).then_some(Chance::URGENT_ON_SELF)
}

/// It marks good ground just before it is knocked off it.
fn rewind(perception: &Perception) -> Option<Chance> {
    const WARNING_SECONDS: f32 = 0.4;
    let is_on_good_ground = perception.floor.safe_margin(perception.me.position) > RISKY_MARGIN;
    (is_on_good_ground && is_in_danger(perception, WARNING_SECONDS)).then_some(Chance::URGENT_ON_SELF)
}

fn guard(perception: &Perception) -> Option<Chance> {
    const WARNING_SECONDS: f32 = 0.5;
    const CLOSE_QUARTERS: f32 = 350.0;
    const CLOSE_QUARTERS_WORTH: f32 = 0.5;
    if is_in_danger(perception, WARNING_SECONDS) {
        return Some(Chance::URGENT_ON_SELF);
    }
    let is_enemy_close =
        perception.enemies.iter().any(|enemy| enemy.position.distance(perception.me.position) < CLOSE_QUARTERS);
    is_enemy_close.then_some(Chance::on_self(CLOSE_QUARTERS_WORTH))
}

/// The more hurt it is, the more it is worth.
fn heal(perception: &Perception) -> Option<Chance> {
    const HURT: f32 = 0.3;
    let lost = 1.0 - perception.me.health / perception.me.full_health;
    (lost > HURT).then_some(Chance::on_self(2.0 * lost))
}

fn is_in_danger(perception: &Perception, seconds: f32) -> bool {
    incoming(perception, seconds).next().is_some() || is_stranded(perception, DEEP_IN_LAVA)
}
