//! Which spell to cast, and where. A spell's table gives its purpose, and a function for each knows when it is served.

mod attacks;
mod defences;
mod escapes;
mod second_presses;

use attacks::{SEEKER_FLIGHT, SURE_FLIGHT};
use defences::{incoming, is_tethered};
use escapes::is_stranded;
use glam::Vec2;

use super::aim::TURN_SECONDS;
use super::goal::RISKY_MARGIN;
use super::perception::Perception;
use super::terrain;
use crate::defs::ids::SpellId;
use crate::defs::input::{Aim, Cast, Point};
use crate::defs::rules::spells::purpose::Purpose;
use crate::defs::spell::Slot;
use crate::math::angle;
use crate::math::clock::TICK_SECONDS;
use crate::math::float::max_by_float;
use crate::math::random::Rng;
use crate::state::warlock::Order;
use crate::systems::casting;

/// The worth of a chance that the bot takes without hesitating, whatever else it is doing.
const URGENT: f32 = 5.0;
/// The worth of one that is gone by the next decision.
const TIMED: f32 = f32::MAX;
/// An enemy this far from the shore stands on ground that is worth going to.
const FIRM_MARGIN: f32 = 40.0;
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
    /// For this long after a hit its aim is twice as bad.
    const RATTLED_TICKS: u32 = 80;
    let Perception { world, seat, me, skill, .. } = *perception;
    if !world.is_damage_enabled() || matches!(me.order, Order::Cast { .. }) {
        return None;
    }
    let chance_for = |slot: Slot| {
        let spell = world.known_spell(seat, slot)?.spell;
        let is_ready = me.is_ready(slot, world.tick);
        let has_charges = world.rules.spell(spell).charges() > 1;
        let chance = match second_presses::waiting(perception, spell).filter(|_| !is_ready || has_charges) {
            Some(missile) => second_presses::choose(perception, missile),
            None if is_ready && !me.modifiers.is_silenced => first_press(perception, spell),
            None => None,
        };
        Some((spell, chance?))
    };
    let is_busy = is_busy(perception);
    let chances = Slot::ALL.into_iter().filter_map(chance_for).filter(|(_, chance)| chance.worth >= URGENT || !is_busy);
    let (spell, Chance { aim, worth }) = max_by_float(chances, |(_, chance)| chance.worth)?;

    let is_rattled =
        skill.is_fallible && me.last_attacker.is_some() && world.tick.saturating_sub(me.attacked_at) < RATTLED_TICKS;
    let error = angle::direction((rng.f32() - rng.f32()) * skill.aim_error * if is_rattled { 2.0 } else { 1.0 });
    let point = me.position + perception.slide_within(&perception.body, TURN_SECONDS) + error.rotate(aim);
    let casts_per_second = skill.eagerness * if worth >= URGENT { URGENT_RATE } else { worth };
    let casts_now = worth >= TIMED || rng.f32() < casts_per_second * skill.decision_ticks as f32 * TICK_SECONDS;
    casts_now.then(|| Cast::new(spell, Aim::At(Point::new(point))))
}

/// A cast stops the caster, which it cannot afford while it has somewhere to be.
fn is_busy(perception: &Perception) -> bool {
    const DODGE_SECONDS: f32 = 0.6;
    let me = perception.me;
    let must_move = || {
        is_stranded(perception, 0.0) || is_adrift(perception) || incoming(perception, DODGE_SECONDS).next().is_some()
    };
    me.lock.is_some() || perception.is_sweeping() || perception.is_stalking() || !me.modifiers.is_rooted && must_move()
}

/// Whether a belt or the wind would take it into the lava while it stood to cast.
fn is_adrift(perception: &Perception) -> bool {
    const STANDING_SECONDS: f32 = 0.9;
    let drift = terrain::drift(&perception.world.arena, perception.me.position);
    drift != Vec2::ZERO && perception.floor.inland(perception.rest_position + drift * STANDING_SECONDS) < 0.0
}

fn first_press(perception: &Perception, spell: SpellId) -> Option<Chance> {
    let stats = &casting::stats(perception.world, perception.seat, spell);
    let table = perception.world.rules.spell(spell);
    let shot = |flight| attacks::shot(perception, stats, flight);
    let escape = || escapes::escape(perception, stats);
    match table.purpose() {
        Purpose::Shot => attacks::detonation(perception, spell, stats).or_else(|| shot(SURE_FLIGHT)),
        Purpose::Snare if perception.target?.is_rooted => None,
        Purpose::Snare => shot(SURE_FLIGHT),
        // It must stand while it charges.
        Purpose::Windlass if perception.floor.safe_margin(perception.me.position) < RISKY_MARGIN => None,
        Purpose::Windlass => shot(SURE_FLIGHT),
        Purpose::Seeker => shot(SEEKER_FLIGHT),
        Purpose::Lob => attacks::lob(perception, stats, table.delay(stats)),
        Purpose::Burst => attacks::burst(perception, table, stats),
        Purpose::Sling => attacks::sling(perception),
        Purpose::Lens => attacks::lens(perception, stats),
        Purpose::Flank => attacks::flank(perception, stats),
        Purpose::Ambush => attacks::ambush(perception, table, stats),
        Purpose::Pull => escapes::pull_to_pillar(perception, stats).or_else(|| attacks::pull_enemy(perception, stats)),

        Purpose::Blink => escape(),
        Purpose::Charge => escape().or_else(|| attacks::charge(perception, table, stats)),
        Purpose::Swap => escapes::swap(perception, stats).or_else(escape),
        Purpose::Flight => escapes::flight(perception),
        Purpose::Hook => escapes::swap(perception, stats)
            .or_else(|| escapes::pull_to_pillar(perception, stats))
            .or_else(|| attacks::hook(perception, stats)),
        Purpose::Raid if perception.world.is_over_lava(perception.seat) => escape(),
        Purpose::Raid => attacks::raid(perception, stats),

        // Any defence breaks a link.
        _ if table.slot() == Slot::Defence && is_tethered(perception) => Some(Chance::URGENT_ON_SELF),
        Purpose::Reflect => defences::reflect(perception),
        Purpose::Rewind => defences::rewind(perception),
        Purpose::Guard => defences::guard(perception),
        Purpose::Heal => defences::heal(perception),
        Purpose::Brace => defences::brace(perception),
        Purpose::Cleanse => defences::cleanse(perception),
        Purpose::LastStand => defences::last_stand(perception),
        Purpose::Sidestep => defences::sidestep(perception, stats).or_else(|| attacks::flank(perception, stats)),
        Purpose::Cover => defences::cover(perception, stats).or_else(|| attacks::lob(perception, stats, 0.0)),
    }
}
