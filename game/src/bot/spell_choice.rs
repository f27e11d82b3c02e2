//! Which spell to cast, and where. A spell declares its purpose, and this knows when each purpose is served.

use glam::Vec2;

use super::perception::{Perception, Threat};
use super::{aim, navigation};
use crate::defs::input::{Aim, Cast, Point};
use crate::defs::rules::spells::Numbers;
use crate::defs::spell::{Slot, Spell};
use crate::math::angle;
use crate::math::clock::TICK_SECONDS;
use crate::math::float::Bounds;
use crate::math::geometry::min_by_float;
use crate::math::random::Rng;
use crate::state::body::{Body, BodyId};
use crate::state::missile::{Part, Target};
use crate::state::warlock::{Order, Status};
use crate::systems::casting;
use crate::systems::spells::{Purpose, projectile};

/// A chance to cast.
struct Chance {
    /// From the bot.
    aim: Vec2,
    /// From about 0.5 for a fair shot to 2 for one that should kill. At `URGENT` the bot does not hesitate.
    worth: f32,
}

const URGENT: f32 = 5.0;
/// Beyond this flight a target has time to step aside.
const SURE_SECONDS: f32 = 0.75;

pub(super) fn choose(perception: &Perception, rng: &mut Rng) -> Option<Cast> {
    let (world, me) = (perception.world, perception.me);
    if !world.is_damage_enabled() || matches!(me.order, Order::Cast { .. }) {
        return None;
    }
    let spells =
        Slot::ALL.into_iter().filter_map(|slot| world.known_spell(perception.seat, slot)).map(|known| known.spell);
    let chances = spells.filter_map(|spell| match me.is_ready(spell.slot(), world.tick) {
        true => Some((spell, chance(perception, spell)?)),
        false => Some((spell, second_press(perception, spell)?)),
    });
    // A cast roots the caster, which it cannot afford while it has somewhere to be.
    let is_busy = me.lock.is_some()
        || me.has(Status::WindWalking)
        || !me.has(Status::Rooted)
            && (is_stranded(perception, 0.0)
                || perception.threats.iter().any(|threat| is_coming(perception, threat, 0.6)));
    let (spell, Chance { aim, worth }) =
        min_by_float(chances.filter(|(_, chance)| chance.worth >= URGENT || !is_busy), |(_, chance)| -chance.worth)?;

    let skill = perception.skill;
    let rate = if worth >= URGENT { 6.0 * skill.eagerness } else { skill.eagerness * worth };
    let miss = angle::direction((rng.f32() - rng.f32()) * skill.scatter);
    let place = me.position + perception.slide_within(&perception.body, 0.1) + miss.rotate(aim);
    (rng.f32() < rate * skill.thought as f32 * TICK_SECONDS).then(|| Cast::new(spell, Aim::At(Point::new(place))))
}

/// Whether it is, or will come to rest, more than `depth` out in the lava, with some floor to go back to.
fn is_stranded(perception: &Perception, depth: f32) -> bool {
    perception.me.alive && !perception.world.arena.is_gone() && perception.floor.inland(perception.resting) < -depth
}

fn is_coming(perception: &Perception, threat: &Threat, within: f32) -> bool {
    let (when, miss) = threat.approach(perception.me.position, perception.me.walked / TICK_SECONDS);
    miss < 10.0 && when < within
}

fn urgent(aim: Vec2) -> Option<Chance> {
    Some(Chance { aim, worth: URGENT })
}

fn chance(perception: &Perception, spell: Spell) -> Option<Chance> {
    let (me, numbers) = (perception.me, casting::numbers(perception.world, perception.seat, spell));
    let threatened = |within| perception.threats.iter().any(|threat| is_coming(perception, threat, within));
    let is_linked = || {
        perception.world.missiles.iter().any(|link| {
            link.part == Part::Tether && link.target == Some(Target::Body(BodyId::Warlock(perception.seat)))
        })
    };
    let nearest =
        || perception.enemies().map(|enemy| enemy.position.distance(me.position)).fold(f32::MAX, f32::at_most);
    match spell.behaviour().purpose {
        Purpose::Shot => {
            set_off_a_fireball(perception, spell, &numbers).or_else(|| shot(perception, &numbers, SURE_SECONDS))
        }
        Purpose::Snare => shot(perception, &numbers, SURE_SECONDS)
            .filter(|_| perception.target.as_ref().is_some_and(|target| !target.is_rooted)),
        Purpose::Seeker => shot(perception, &numbers, 2.0),
        Purpose::Lob => lob(perception, &numbers),
        Purpose::Burst => burst(perception, &numbers),
        Purpose::Leap => escape(perception, &numbers),
        Purpose::Charge => escape(perception, &numbers).or_else(|| charge(perception, &numbers)),
        Purpose::Trade => trade(perception, &numbers).or_else(|| escape(perception, &numbers)),
        Purpose::Pull => pull(perception, &numbers),
        Purpose::Ambush if is_stranded(perception, 150.0) => urgent(Vec2::ZERO),
        Purpose::Ambush => {
            let target =
                perception.target.as_ref().filter(|target| perception.floor.safe_margin(target.position) > 40.0)?;
            (target.position.distance(me.position) < 0.9 * numbers.strength * numbers.duration)
                .then_some(Chance { aim: Vec2::ZERO, worth: 0.8 })
        }
        Purpose::Reflect | Purpose::Rewind | Purpose::Brace if is_linked() => urgent(Vec2::ZERO),
        Purpose::Reflect => urgent(Vec2::ZERO).filter(|_| {
            perception.threats.iter().any(|threat| threat.is_reflectable && is_coming(perception, threat, 0.45))
        }),
        Purpose::Rewind => urgent(Vec2::ZERO).filter(|_| {
            perception.floor.safe_margin(me.position) > 60.0 && (threatened(0.4) || is_stranded(perception, 100.0))
        }),
        Purpose::Brace if threatened(0.5) || is_stranded(perception, 100.0) => urgent(Vec2::ZERO),
        Purpose::Brace => (nearest() < 350.0).then_some(Chance { aim: Vec2::ZERO, worth: 0.5 }),
    }
}

/// Letting go of a link once it would do more harm than good, and going back in time before the lava takes much.
fn second_press(perception: &Perception, spell: Spell) -> Option<Chance> {
    let is_at_work = |part| {
        projectile::find(perception.world, perception.seat, spell, part).map(|index| &perception.world.missiles[index])
    };
    let wanted = match spell.behaviour().purpose {
        Purpose::Rewind => is_at_work(Part::Mark).is_some() && perception.me.health < 10.0,
        Purpose::Pull => {
            matches!(is_at_work(Part::Tether)?.target?, Target::Pillar(_))
                && perception.floor.safe_margin(perception.resting) > 120.0
        }
        _ => false,
    };
    urgent(Vec2::ZERO).filter(|_| wanted)
}

/// What it is worth to push `target` along `direction`.
fn promise(perception: &Perception, target: &Body, direction: Vec2) -> f32 {
    let helpless = target.is_rooted || target.is_locked || perception.floor.inland(target.position) <= 0.0;
    0.6 + perception.skill.cunning * (perception.lava_behind(target.position, direction) - 0.3)
        + 0.6 * f32::from(helpless)
}

fn shot(perception: &Perception, numbers: &Numbers, longest_flight: f32) -> Option<Chance> {
    let target = perception.target.as_ref().filter(|target| target.shield == 0.0 || perception.skill.cunning < 0.5)?;
    let aim = aim::intercept(perception, target, numbers.speed);
    let cannot_dodge = target.is_rooted || perception.floor.inland(target.position) <= 0.0 || numbers.speed == 0.0;
    let reach = if cannot_dodge {
        numbers.range
    } else {
        (numbers.speed * longest_flight + numbers.area).at_most(numbers.range)
    };
    let is_open =
        aim.length() < reach && perception.is_clear(perception.me.position, perception.me.position + aim, 15.0);
    is_open.then(|| Chance { aim, worth: promise(perception, target, aim.normalize_or_zero()) })
}

/// A ray at its own Fireball, as that passes someone whom it would miss.
fn set_off_a_fireball(perception: &Perception, spell: Spell, numbers: &Numbers) -> Option<Chance> {
    let index = projectile::find(perception.world, perception.seat, Spell::Fireball, Part::Shot)
        .filter(|_| spell == Spell::Lightning && perception.skill.cunning > 0.9)?;
    let place = perception.world.missiles[index].position + perception.world.missiles[index].velocity * 2.0;
    let aim = place - perception.me.position;
    let passes =
        perception.enemies().any(|enemy| (0.4..0.8).contains(&(enemy.position.distance(place) / numbers.area)));
    urgent(aim).filter(|_| passes && aim.length() < numbers.range)
}

/// It lands a little inland of its target, so that the push is outward.
fn lob(perception: &Perception, numbers: &Numbers) -> Option<Chance> {
    let target = perception.target.as_ref()?;
    let place = aim::predict(perception, target, 0.7 * numbers.duration);
    let inland = (navigation::haven(perception, place, 300.0, 0.0) - place).normalize_or_zero();
    let aim = place + inland * 0.25 * numbers.area * perception.skill.cunning - perception.me.position;
    (aim.length() < numbers.range).then(|| Chance { aim, worth: promise(perception, target, -inland) })
}

fn burst(perception: &Perception, numbers: &Numbers) -> Option<Chance> {
    let (me, here) =
        (perception.me, perception.me.position + perception.slide_within(&perception.body, numbers.duration));
    let has_treads = me.perks.ward > 0.0 && perception.world.tick >= me.ward_ready_at;
    if has_treads && perception.floor.inland(me.position) < -250.0 {
        return urgent(Vec2::ZERO);
    }
    let caught = perception
        .enemies()
        .filter(|enemy| aim::predict(perception, enemy, numbers.duration).distance(here) < 0.75 * numbers.area);
    let worth: f32 = caught
        .map(|enemy| {
            promise(perception, enemy, (enemy.position - here).normalize_or_zero())
                + f32::from(enemy.health < numbers.damage)
        })
        .sum();
    (worth > 0.6 && (me.health > 25.0 || worth > 1.5)).then_some(Chance { aim: Vec2::ZERO, worth })
}

/// To the best ground in range, short by as much as the slide will still add.
fn escape(perception: &Perception, numbers: &Numbers) -> Option<Chance> {
    let me = perception.me;
    let is_out = perception.floor.inland(me.position) < 0.0 || perception.floor.inland(perception.resting) < -400.0;
    if !is_out || !is_stranded(perception, 110.0) {
        return None;
    }
    let slide = (perception.resting - me.position) * 0.7;
    let aim = navigation::haven(perception, me.position + slide, numbers.range, 0.05) - slide - me.position;
    urgent(aim.clamp_length_max(numbers.range))
}

/// Only from where a miss would still end on land.
fn charge(perception: &Perception, numbers: &Numbers) -> Option<Chance> {
    let chance = shot(perception, numbers, 0.4)?;
    let aim = chance.aim + chance.aim.normalize_or_zero() * 60.0;
    let is_safe = perception.floor.safe_margin(perception.me.position + aim * 1.2) > 30.0;
    (is_safe && chance.worth > 0.75).then_some(Chance { aim, ..chance })
}

/// From the lava, an enemy's place is better than any other.
fn trade(perception: &Perception, numbers: &Numbers) -> Option<Chance> {
    let me = perception.me;
    if perception.floor.inland(me.position) > -60.0 {
        return None;
    }
    let on_land = perception.enemies().filter(|enemy| perception.floor.safe_margin(enemy.position) > 40.0);
    let shots = on_land
        .map(|enemy| aim::intercept(perception, enemy, numbers.speed))
        .filter(|aim| aim.length() < numbers.range);
    urgent(min_by_float(shots, |aim| aim.length()).map(|aim| aim + aim.normalize_or_zero() * 50.0)?)
}

/// Itself to a pillar out of the lava, or an enemy across it or past itself into it.
fn pull(perception: &Perception, numbers: &Numbers) -> Option<Chance> {
    let here = perception.me.position;
    if is_stranded(perception, 150.0) {
        let pillars = perception
            .world
            .pillars
            .iter()
            .map(|pillar| pillar.position - here)
            .filter(|aim| aim.length() < numbers.range);
        if let Some(aim) = min_by_float(pillars, |aim| aim.length()) {
            return urgent(aim);
        }
    }
    let Chance { aim, .. } = shot(perception, numbers, SURE_SECONDS)
        .filter(|_| perception.target.as_ref().is_some_and(|target| perception.floor.inland(target.position) > 0.0))?;
    let lava = perception
        .lava_behind(here, -aim.normalize_or_zero())
        .at_least(f32::from(perception.floor.inland(here + aim / 2.0) <= 0.0));
    Some(Chance { aim, worth: 0.4 + lava })
}
