//! When to press again for a spell that is still at work.

use super::{Chance, TIMED, attacks, defences};
use crate::bot::aim;
use crate::bot::perception::Perception;
use crate::defs::ids::SpellId;
use crate::defs::rules::spells::purpose::Purpose;
use crate::math::float::Bounds;
use crate::state::missile::{Missile, Target};

/// Its missile of `spell` that a press would go to.
pub(super) fn waiting<'a>(perception: &Perception<'a>, spell: SpellId) -> Option<&'a Missile> {
    let Perception { world, seat, .. } = *perception;
    world
        .missiles
        .iter()
        .find(|missile| missile.is(seat, spell, missile.part) && world.rules.form(missile).awaits_recast())
}

pub(super) fn choose(perception: &Perception, missile: &Missile) -> Option<Chance> {
    const LOW_HEALTH: f32 = 10.0;
    const ASHORE_MARGIN: f32 = 120.0;
    /// It lets fly once this share of the time to grow is over.
    const GROWN: f32 = 0.4;
    const WARNING_SECONDS: f32 = 0.9;
    let Perception { world, me, floor, .. } = *perception;
    let is_threatened = me.modifiers.is_rooted && defences::incoming(perception, WARNING_SECONDS).next().is_some();
    let is_grown = missile.age as f32 > GROWN * missile.life as f32;
    let is_wanted = match world.rules.spell(missile.spell).purpose() {
        Purpose::Rewind => me.health < LOW_HEALTH,
        Purpose::Pull => {
            let is_tied_to_a_pillar = matches!(missile.target, Some(Target::Pillar(_)));
            is_tied_to_a_pillar && floor.safe_margin(perception.rest_position) > ASHORE_MARGIN
        }
        // It gets off before it is carried from the floor.
        Purpose::Charge | Purpose::Hook => {
            const LOOK_AHEAD_STEPS: f32 = 9.0;
            let later = me.position + me.dash.unwrap_or_default() * LOOK_AHEAD_STEPS;
            floor.safe_margin(me.position) > 0.0 && floor.safe_margin(later) <= 0.0
        }
        // It cannot dodge until it has let fly.
        Purpose::Windlass if is_threatened => {
            return Some(Chance::urgent(aim::intercept(perception, &perception.target?, missile.stats.speed)));
        }
        Purpose::Windlass | Purpose::Brace if is_grown => {
            return Some(Chance::urgent(attacks::shot(perception, &missile.stats, attacks::SURE_FLIGHT)?.aim));
        }
        Purpose::Windlass | Purpose::Brace => false,
        Purpose::Sling => return is_lined_up(perception, missile).then_some(Chance::on_self(TIMED)),
        _ => perception.enemies.iter().any(|enemy| enemy.position.distance(missile.position) < missile.stats.area),
    };
    is_wanted.then_some(Chance::URGENT_ON_SELF)
}

/// Whether what circles it would now fly at its target, which is too far off to be met on the way round.
fn is_lined_up(perception: &Perception, missile: &Missile) -> bool {
    const MIN_COSINE: f32 = 0.95;
    const REACH: f32 = 700.0;
    let Some(target) = perception.target else { return false };
    let seconds = target.position.distance(missile.position) / missile.stats.speed.at_least(1.0);
    let (way, distance) = (aim::predict(perception, &target, seconds) - missile.position).normalize_and_length();
    (missile.stats.area..REACH).contains(&distance) && way.dot(missile.heading()) > MIN_COSINE
}
