//! When a spell is worth casting at an enemy.

use glam::Vec2;

use super::escapes::is_stranded;
use super::{Chance, FIRM_MARGIN, LOST_IN_LAVA};
use crate::bot::goal::{self, RISKY_MARGIN};
use crate::bot::perception::Perception;
use crate::bot::{aim, stagecraft};
use crate::defs::ids::SpellId;
use crate::defs::rules::spells::SpellDef;
use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::stats::Stats;
use crate::defs::spell::{Part, Slot};
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::{Bounds, max_by_float};
use crate::state::body::Body;

/// Beyond this many seconds of flight a target has time to step aside.
pub(super) const SURE_FLIGHT: f32 = 0.75;
/// A missile that finds its own way is worth this many.
pub(super) const SEEKER_FLIGHT: f32 = 2.0;
/// What it is worth to set something up for its later shots.
const PREPARATION_WORTH: f32 = 0.8;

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

pub(super) fn shot(perception: &Perception, stats: &Stats, max_flight_seconds: f32) -> Option<Chance> {
    const CLEARANCE: f32 = 15.0;
    let target = perception.target.as_ref()?;
    if target.shield > 0.0 && perception.skill.knows_tricks() {
        return None;
    }
    let here = perception.me.position;
    let aim = aim::intercept(perception, target, stats.speed);
    let cannot_dodge = target.is_rooted || perception.floor.inland(target.position) <= 0.0 || stats.speed == 0.0;
    // A missile that flies for a time has no range.
    let full_range = if stats.range > 0.0 { stats.range } else { stats.speed };
    let sure_range = (stats.speed * max_flight_seconds + stats.area).at_most(full_range);
    let range = if cannot_dodge { full_range } else { sure_range };
    let can_hit = aim.length() < range && perception.is_clear(here, here + aim, CLEARANCE);
    let through_portal = || stagecraft::shot_through_portal(perception, here + aim, stats.radius, full_range);
    let aim = perception.skill.knows_tricks().then(through_portal).flatten().or(can_hit.then_some(aim));
    aim.map(|aim| Chance { aim, worth: push_worth(perception, target, aim.normalize_or_zero()) })
}

/// A beam at its own shot, as that passes someone whom it would miss.
pub(super) fn detonation(perception: &Perception, spell: SpellId, stats: &Stats) -> Option<Chance> {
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
pub(super) fn lob(perception: &Perception, stats: &Stats, delay: f32) -> Option<Chance> {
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

pub(super) fn burst(perception: &Perception, table: &SpellDef, stats: &Stats) -> Option<Chance> {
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
    let delay = if table.winds_up() { stats.duration } else { table.delay(stats) };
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

/// It charges only from where a miss would still end on land.
pub(super) fn charge(perception: &Perception, table: &SpellDef, stats: &Stats) -> Option<Chance> {
    const MAX_DASH_SECONDS: f32 = 0.4;
    const FOLLOW_THROUGH: f32 = 60.0;
    /// A miss carries it this many times as far as it aimed.
    const OVERSHOOT: f32 = 1.2;
    const LANDING_MARGIN: f32 = 30.0;
    const MIN_WORTH: f32 = 0.75;
    let Chance { aim, worth } = shot(perception, stats, MAX_DASH_SECONDS)?;
    // A jump lands short, so that it throws its target onward.
    let jumps = matches!(&table.first.behaviour, Behaviour::Dash(dash) if dash.jump.is_some());
    let aim = aim + aim.normalize_or_zero() * if jumps { -FOLLOW_THROUGH } else { FOLLOW_THROUGH };
    let is_safe = perception.floor.safe_margin(perception.me.position + aim * OVERSHOOT) > LANDING_MARGIN;
    (is_safe && worth > MIN_WORTH).then_some(Chance { aim, worth })
}

/// It drags an enemy across lava, or past itself into it.
pub(super) fn pull_enemy(perception: &Perception, stats: &Stats) -> Option<Chance> {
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
pub(super) fn ambush(perception: &Perception, table: &SpellDef, stats: &Stats) -> Option<Chance> {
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

pub(super) fn sling(perception: &Perception) -> Option<Chance> {
    const REACH: f32 = 650.0;
    let is_near = perception.target?.position.distance(perception.me.position) < REACH;
    is_near.then_some(Chance::on_self(PREPARATION_WORTH))
}

/// The way to its target, if its first spell could soon be thrown at that.
fn coming_shot(perception: &Perception) -> Option<Vec2> {
    const REACH: f32 = 750.0;
    let Perception { world, me, .. } = *perception;
    let aim = perception.target?.position - me.position;
    (aim.length() < REACH && me.is_ready(Slot::Fireball, world.tick + TICKS_PER_SECOND)).then_some(aim)
}

/// It sets the thing down so near that its shots pass through wherever the target goes.
pub(super) fn lens(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const CLEARANCE: f32 = 90.0;
    Some(Chance {
        aim: coming_shot(perception)?.clamp_length_max(stats.area + CLEARANCE),
        worth: 2.0 * PREPARATION_WORTH,
    })
}

/// To whichever side of the way to its target has more floor.
pub(super) fn flank(perception: &Perception, stats: &Stats) -> Option<Chance> {
    let ahead = coming_shot(perception)? / 2.0;
    let sides = [ahead.perp(), -ahead.perp()].map(|side| (ahead + side).clamp_length_max(stats.range));
    let margin = |aim: &Vec2| perception.floor.safe_margin(perception.me.position + *aim);
    let aim = max_by_float(sides, margin).filter(|aim| margin(aim) > RISKY_MARGIN)?;
    Some(Chance { aim, worth: PREPARATION_WORTH })
}

/// To just inland of its target, for one shot that cannot miss.
pub(super) fn raid(perception: &Perception, stats: &Stats) -> Option<Chance> {
    const DISTANCE: f32 = 220.0;
    /// It is little, since the spell is also its way out of the lava.
    const WORTH: f32 = 0.1;
    let Perception { world, me, floor, .. } = *perception;
    let target = perception.target?.position;
    let aim = target + floor.inward(target) * DISTANCE - me.position;
    let is_safe = floor.safe_margin(me.position).at_most(floor.safe_margin(me.position + aim)) > RISKY_MARGIN;
    let is_ready = me.is_ready(Slot::Fireball, world.tick);
    (is_safe && is_ready && aim.length() < stats.range).then_some(Chance { aim, worth: WORTH })
}

/// It hauls itself only to better ground than it has.
pub(super) fn hook(perception: &Perception, stats: &Stats) -> Option<Chance> {
    let chance = shot(perception, stats, SURE_FLIGHT)?;
    let [here, there] =
        [Vec2::ZERO, chance.aim].map(|offset| perception.floor.safe_margin(perception.me.position + offset));
    (there > here.at_least(0.0) + FIRM_MARGIN).then_some(chance)
}
