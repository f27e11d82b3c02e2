//! Which spell to cast, and where. A spell declares its purpose, and this knows when each purpose is served.

use glam::Vec2;

use super::perception::{Senses, Threat};
use super::{aim, navigation};
use crate::defs::input::{Aim, Cast, Point};
use crate::defs::rules::spells::Numbers;
use crate::defs::spell::{Slot, Spell};
use crate::math::angle;
use crate::math::clock::TICK_SECONDS;
use crate::math::geometry::least;
use crate::state::body::{Body, Who};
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

pub(super) fn choose(senses: &Senses, random: &mut fastrand::Rng) -> Option<Cast> {
    let (world, me) = (senses.world, senses.me);
    if !world.is_harmful() || matches!(me.order, Order::Cast { .. }) {
        return None;
    }
    let spells = Slot::ALL.into_iter().filter_map(|slot| world.known(senses.seat, slot)).map(|known| known.spell);
    let chances = spells.filter_map(|spell| match me.is_ready(spell.slot(), world.tick) {
        true => Some((spell, chance(senses, spell)?)),
        false => Some((spell, second_press(senses, spell)?)),
    });
    // A cast roots the caster, which it cannot afford while it has somewhere to be.
    let is_busy = me.lock.is_some()
        || me.has(Status::WindWalking)
        || !me.has(Status::Rooted)
            && (is_stranded(senses, 0.0) || senses.threats.iter().any(|threat| is_coming(senses, threat, 0.6)));
    let (spell, Chance { aim, worth }) =
        least(chances.filter(|(_, chance)| chance.worth >= URGENT || !is_busy), |(_, chance)| -chance.worth)?;

    let skill = senses.skill;
    let rate = if worth >= URGENT { 6.0 * skill.eagerness } else { skill.eagerness * worth };
    let miss = angle::direction((random.f32() - random.f32()) * skill.scatter);
    let place = me.position + senses.slide_within(&senses.body, 0.1) + miss.rotate(aim);
    (random.f32() < rate * skill.thought as f32 * TICK_SECONDS).then(|| Cast::new(spell, Aim::At(Point::new(place))))
}

/// Whether it is, or will come to rest, more than `depth` out in the lava, with some floor to go back to.
fn is_stranded(senses: &Senses, depth: f32) -> bool {
    senses.me.alive && !senses.world.arena.is_gone() && senses.floor.inland(senses.resting) < -depth
}

fn is_coming(senses: &Senses, threat: &Threat, within: f32) -> bool {
    let (when, miss) = threat.approach(senses.me.position, senses.me.walked / TICK_SECONDS);
    miss < 10.0 && when < within
}

fn urgent(aim: Vec2) -> Option<Chance> {
    Some(Chance { aim, worth: URGENT })
}

fn chance(senses: &Senses, spell: Spell) -> Option<Chance> {
    let (me, numbers) = (senses.me, casting::numbers(senses.world, senses.seat, spell));
    let threatened = |within| senses.threats.iter().any(|threat| is_coming(senses, threat, within));
    let is_linked = || {
        senses
            .world
            .missiles
            .iter()
            .any(|link| link.part == Part::Tether && link.target == Some(Target::Body(Who::Warlock(senses.seat))))
    };
    let nearest = || senses.enemies().map(|enemy| enemy.position.distance(me.position)).fold(f32::MAX, f32::min);
    match spell.behaviour().purpose {
        Purpose::Shot => set_off_a_fireball(senses, spell, &numbers).or_else(|| shot(senses, &numbers, SURE_SECONDS)),
        Purpose::Snare => shot(senses, &numbers, SURE_SECONDS)
            .filter(|_| senses.target.as_ref().is_some_and(|target| !target.is_rooted)),
        Purpose::Seeker => shot(senses, &numbers, 2.0),
        Purpose::Lob => lob(senses, &numbers),
        Purpose::Burst => burst(senses, &numbers),
        Purpose::Leap => escape(senses, &numbers),
        Purpose::Charge => escape(senses, &numbers).or_else(|| charge(senses, &numbers)),
        Purpose::Trade => trade(senses, &numbers).or_else(|| escape(senses, &numbers)),
        Purpose::Pull => pull(senses, &numbers),
        Purpose::Ambush if is_stranded(senses, 150.0) => urgent(Vec2::ZERO),
        Purpose::Ambush => {
            let target = senses.target.as_ref().filter(|target| senses.floor.footing(target.position) > 40.0)?;
            (target.position.distance(me.position) < 0.9 * numbers.strength * numbers.duration)
                .then_some(Chance { aim: Vec2::ZERO, worth: 0.8 })
        }
        Purpose::Reflect | Purpose::Rewind | Purpose::Brace if is_linked() => urgent(Vec2::ZERO),
        Purpose::Reflect => urgent(Vec2::ZERO)
            .filter(|_| senses.threats.iter().any(|threat| threat.is_reflectable && is_coming(senses, threat, 0.45))),
        Purpose::Rewind => urgent(Vec2::ZERO)
            .filter(|_| senses.floor.footing(me.position) > 60.0 && (threatened(0.4) || is_stranded(senses, 100.0))),
        Purpose::Brace if threatened(0.5) || is_stranded(senses, 100.0) => urgent(Vec2::ZERO),
        Purpose::Brace => (nearest() < 350.0).then_some(Chance { aim: Vec2::ZERO, worth: 0.5 }),
    }
}

/// Letting go of a link once it would do more harm than good, and going back in time before the lava takes much.
fn second_press(senses: &Senses, spell: Spell) -> Option<Chance> {
    let is_at_work =
        |part| projectile::find(senses.world, senses.seat, spell, part).map(|index| &senses.world.missiles[index]);
    let wanted = match spell.behaviour().purpose {
        Purpose::Rewind => is_at_work(Part::Mark).is_some() && senses.me.health < 10.0,
        Purpose::Pull => {
            matches!(is_at_work(Part::Tether)?.target?, Target::Pillar(_))
                && senses.floor.footing(senses.resting) > 120.0
        }
        _ => false,
    };
    urgent(Vec2::ZERO).filter(|_| wanted)
}

/// What it is worth to push `target` along `direction`.
fn promise(senses: &Senses, target: &Body, direction: Vec2) -> f32 {
    let helpless = target.is_rooted || target.is_locked || senses.floor.inland(target.position) <= 0.0;
    0.6 + senses.skill.cunning * (senses.lava_behind(target.position, direction) - 0.3) + 0.6 * f32::from(helpless)
}

fn shot(senses: &Senses, numbers: &Numbers, longest_flight: f32) -> Option<Chance> {
    let target = senses.target.as_ref().filter(|target| target.shield == 0.0 || senses.skill.cunning < 0.5)?;
    let aim = aim::intercept(senses, target, numbers.speed);
    let cannot_dodge = target.is_rooted || senses.floor.inland(target.position) <= 0.0 || numbers.speed == 0.0;
    let reach =
        if cannot_dodge { numbers.range } else { (numbers.speed * longest_flight + numbers.area).min(numbers.range) };
    let is_open = aim.length() < reach && senses.is_clear(senses.me.position, senses.me.position + aim, 15.0);
    is_open.then(|| Chance { aim, worth: promise(senses, target, aim.normalize_or_zero()) })
}

/// A ray at its own Fireball, as that passes someone whom it would miss.
fn set_off_a_fireball(senses: &Senses, spell: Spell, numbers: &Numbers) -> Option<Chance> {
    let index = projectile::find(senses.world, senses.seat, Spell::Fireball, Part::Shot)
        .filter(|_| spell == Spell::Lightning && senses.skill.cunning > 0.9)?;
    let place = senses.world.missiles[index].position + senses.world.missiles[index].velocity * 2.0;
    let aim = place - senses.me.position;
    let passes = senses.enemies().any(|enemy| (0.4..0.8).contains(&(enemy.position.distance(place) / numbers.area)));
    urgent(aim).filter(|_| passes && aim.length() < numbers.range)
}

/// It lands a little inland of its target, so that the push is outward.
fn lob(senses: &Senses, numbers: &Numbers) -> Option<Chance> {
    let target = senses.target.as_ref()?;
    let place = aim::predict(senses, target, 0.7 * numbers.duration);
    let inland = (navigation::haven(senses, place, 300.0, 0.0) - place).normalize_or_zero();
    let aim = place + inland * 0.25 * numbers.area * senses.skill.cunning - senses.me.position;
    (aim.length() < numbers.range).then(|| Chance { aim, worth: promise(senses, target, -inland) })
}

fn burst(senses: &Senses, numbers: &Numbers) -> Option<Chance> {
    let (me, here) = (senses.me, senses.me.position + senses.slide_within(&senses.body, numbers.duration));
    let has_treads = me.perks.ward > 0.0 && senses.world.tick >= me.ward_ready_at;
    if has_treads && senses.floor.inland(me.position) < -250.0 {
        return urgent(Vec2::ZERO);
    }
    let caught = senses
        .enemies()
        .filter(|enemy| aim::predict(senses, enemy, numbers.duration).distance(here) < 0.75 * numbers.area);
    let worth: f32 = caught
        .map(|enemy| {
            promise(senses, enemy, (enemy.position - here).normalize_or_zero())
                + f32::from(enemy.health < numbers.damage)
        })
        .sum();
    (worth > 0.6 && (me.health > 25.0 || worth > 1.5)).then_some(Chance { aim: Vec2::ZERO, worth })
}

/// To the best ground in range, short by as much as the slide will still add.
fn escape(senses: &Senses, numbers: &Numbers) -> Option<Chance> {
    let me = senses.me;
    let is_out = senses.floor.inland(me.position) < 0.0 || senses.floor.inland(senses.resting) < -400.0;
    if !is_out || !is_stranded(senses, 110.0) {
        return None;
    }
    let slide = (senses.resting - me.position) * 0.7;
    let aim = navigation::haven(senses, me.position + slide, numbers.range, 0.05) - slide - me.position;
    urgent(aim.clamp_length_max(numbers.range))
}

/// Only from where a miss would still end on land.
fn charge(senses: &Senses, numbers: &Numbers) -> Option<Chance> {
    let chance = shot(senses, numbers, 0.4)?;
    let aim = chance.aim + chance.aim.normalize_or_zero() * 60.0;
    let is_safe = senses.floor.footing(senses.me.position + aim * 1.2) > 30.0;
    (is_safe && chance.worth > 0.75).then_some(Chance { aim, ..chance })
}

/// From the lava, an enemy's place is better than any other.
fn trade(senses: &Senses, numbers: &Numbers) -> Option<Chance> {
    let me = senses.me;
    if senses.floor.inland(me.position) > -60.0 {
        return None;
    }
    let on_land = senses.enemies().filter(|enemy| senses.floor.footing(enemy.position) > 40.0);
    let shots =
        on_land.map(|enemy| aim::intercept(senses, enemy, numbers.speed)).filter(|aim| aim.length() < numbers.range);
    urgent(least(shots, |aim| aim.length()).map(|aim| aim + aim.normalize_or_zero() * 50.0)?)
}

/// Itself to a pillar out of the lava, or an enemy across it or past itself into it.
fn pull(senses: &Senses, numbers: &Numbers) -> Option<Chance> {
    let here = senses.me.position;
    if is_stranded(senses, 150.0) {
        let pillars =
            senses.world.pillars.iter().map(|pillar| pillar.position - here).filter(|aim| aim.length() < numbers.range);
        if let Some(aim) = least(pillars, |aim| aim.length()) {
            return urgent(aim);
        }
    }
    let Chance { aim, .. } = shot(senses, numbers, SURE_SECONDS)
        .filter(|_| senses.target.as_ref().is_some_and(|target| senses.floor.inland(target.position) > 0.0))?;
    let lava =
        senses.lava_behind(here, -aim.normalize_or_zero()).max(f32::from(senses.floor.inland(here + aim / 2.0) <= 0.0));
    Some(Chance { aim, worth: 0.4 + lava })
}
