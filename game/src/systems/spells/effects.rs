//! The code of each effect. `defs::rules::spells::effect` says what they mean.

use super::context::{Aim, Context, Occasion};
use super::{collision, forces, growth};
use crate::defs::input::Ware;
use crate::defs::rules::spells::amount::Damage;
use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::effect::{self, Condition, Effect, Effects, FormId, Leap, Test, Way, Who};
use crate::defs::rules::spells::form::Trigger;
use crate::math::angle;
use crate::math::clock::TICKS_PER_SECOND;
use crate::math::float::{Bounds, min_by_float};
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::missile::Missile;
use crate::state::warlock::StatusEffect;
use crate::systems::damage::Blast;
use crate::systems::health;

/// A missile that is launched at a victim passes through it for this long.
const CLEARING_SECONDS: f32 = 0.3;

impl Context<'_> {
    pub(super) fn run(&mut self, effects: &Effects, missile: &mut Missile, occasion: &mut Occasion) {
        for effect in &effects.0 {
            self.bounded(|cx| apply(cx, effect, missile, occasion));
        }
    }

    /// Whether the list for `trigger`, as things stand, says what becomes of the missile.
    pub(super) fn has_fate(&self, trigger: Trigger, missile: &Missile, occasion: &Occasion) -> bool {
        fn has(cx: &Context, effects: &Effects, missile: &Missile, occasion: &Occasion) -> bool {
            effects.0.iter().any(|effect| match effect {
                Effect::If { test, then, otherwise } => {
                    has(cx, if holds(cx, test, missile, occasion) { then } else { otherwise }, missile, occasion)
                }
                _ => effect.is_fate(),
            })
        }
        self.form(missile).effects(trigger).is_some_and(|effects| has(self, effects, missile, occasion))
    }
}

fn apply(cx: &mut Context, effect: &Effect, missile: &mut Missile, occasion: &mut Occasion) {
    let stats = &{ missile.stats };
    match effect {
        Effect::Hit(numbers) => hit(cx, numbers, missile, occasion),
        Effect::Blast(numbers) => occasion.victims += blast(cx, numbers, missile, occasion),
        Effect::Strip { length, width } => strip(cx, missile, occasion, length.of(stats), width.of(stats)),
        Effect::Push { force, on_foes } => forces::push(cx, missile, occasion, force.of(stats), on_foes.of(stats)),
        Effect::Shove { speed, way } => {
            if let Some(victim) = occasion.victim.and_then(|victim| cx.world().body(victim)) {
                forces::shove(cx, missile, &victim, *way, speed.of(stats));
            }
        }
        Effect::Release { times } => forces::release(cx, missile, occasion, times.of(stats)),
        Effect::Fling { speed } => forces::fling(cx, missile, speed.of(stats)),
        Effect::Brake { keeps } => cx.caster(missile).scale_knockback(keeps.of(stats)),
        Effect::Cleanse { keeps } => cx.caster(missile).damage_taken *= keeps.of(stats),
        Effect::Revive { health } => {
            let caster = cx.caster(missile);
            if caster.alive {
                caster.health = caster.health.at_least(health.of(stats).at_most(caster.full_health));
            }
        }
        Effect::Recoil { damage, relief } => {
            recoil(cx, missile, damage.of(stats), relief.of(stats) * occasion.victims as f32)
        }
        Effect::Heal { amount, per_victim, on } => {
            let times = if *per_victim { occasion.victims } else { 1 };
            if let Some(BodyId::Warlock(seat)) = recipient(*on, missile, occasion).filter(|_| times > 0) {
                cx.heal(seat, amount.of(stats) * times as f32);
            }
        }
        Effect::Status { status, seconds, power, on } => {
            if let Some(body) = recipient(*on, missile, occasion).filter(|&body| cx.may_affect(missile, body)) {
                // Ice that a victim slides over must not take the kill from whoever pushed it.
                let lingers = matches!(cx.form(missile).behaviour, Behaviour::Zone(_) | Behaviour::Cling(_));
                if !lingers || cx.rules.status(*status).harms() {
                    cx.tag(body, missile.owner);
                }
                cx.give_status(body, *status, seconds.of(stats), power.of(stats));
            }
        }
        Effect::Cure { status, on } => {
            if let Some(BodyId::Warlock(seat)) = recipient(*on, missile, occasion) {
                cx.cure(seat, *status);
            }
        }
        Effect::Empower { times, with_age } => {
            let growth = with_age.of(stats) * missile.age as f32 / missile.life.max(1) as f32;
            missile.stats.damage = (stats.damage * times.of(stats) + growth).at_most(Damage::MAX);
        }
        Effect::Grow(numbers) => growth::grow(cx, numbers, missile),
        Effect::Refresh => {
            let slot = cx.rules.spell(missile.spell).slot();
            cx.caster(missile).refresh(slot);
        }
        Effect::Unleash { push } => {
            let shared = Occasion {
                from: occasion.from.or(Some(missile.position)),
                push_scale: Some(push.of(stats)),
                ..*occasion
            };
            if occasion.victim.is_some() && cx.land_aura_of(missile.owner, shared) {
                occasion.push_scale = shared.push_scale;
            }
        }
        Effect::Blink { to, keeps } => cx.blink(missile, cx.place(*to, missile, occasion), keeps.of(stats)),
        Effect::Remember => cx.remember(missile),
        Effect::Rewind { keeps } => cx.rewind(missile, keeps.of(stats)),
        Effect::Launch { missile: form, count, spread } => {
            launch(cx, missile, occasion, *form, count.of(stats) as u32, spread.of(stats))
        }
        Effect::Retarget => missile.target = cx.nearest_enemy(missile.owner, missile.position),
        Effect::Flash => cx.show_impact(missile),
        Effect::If { test, then, otherwise } => {
            cx.run(if holds(cx, test, missile, occasion) { then } else { otherwise }, missile, occasion)
        }

        Effect::Burst => cx.burst(missile),
        Effect::Fizzle => cx.fizzle(missile),
        Effect::Vanish => missile.spent = true,
        Effect::End => cx.end(missile),
        Effect::Pass { seconds } => match (occasion.victim, seconds) {
            (Some(victim), Some(seconds)) => missile.ignore_for(victim, seconds.of(stats)),
            (Some(victim), None) => missile.ignore(victim),
            (None, _) => {}
        },
        Effect::Pierce => {
            if let Some(victim) = occasion.victim {
                missile.met.insert(victim);
            }
        }
        Effect::Bounce { rebound } => match (occasion.centre, rebound) {
            (Some(centre), Some(share)) => {
                missile.head_for(2.0 * missile.position - centre, stats.speed * share.of(stats))
            }
            (Some(centre), None) => collision::bounce_off(missile, centre),
            (None, _) => {}
        },
        Effect::Reflect => {
            if let (Some(BodyId::Warlock(seat)), Some(centre)) = (occasion.victim, occasion.centre) {
                collision::reflect(missile, seat, centre);
            }
        }
        // A cast is started once its list is over.
        Effect::Become { missile: form, .. } if occasion.aim.is_some() => missile.form = *form,
        Effect::Become { missile: form, aimed: false } => cx.restart_as(*form, missile, missile.heading(), occasion),
        Effect::Become { missile: form, aimed: true } => {
            let direction = occasion.pressed_toward.unwrap_or(angle::direction(cx.caster(missile).heading));
            cx.restart_as(*form, missile, direction, occasion);
        }
        Effect::Leap(numbers) => leap(cx, numbers, missile, occasion),
        Effect::Swap => cx.swap(missile, occasion),
    }
}

impl Context<'_> {
    /// Nothing is done to an enemy while a round's protection or its own shelter lasts.
    pub(super) fn may_affect(&self, missile: &Missile, body: BodyId) -> bool {
        let world = self.world();
        world.are_effects_enabled() && !world.is_sheltered(body) || !world.opposes(missile.owner, body)
    }
}

fn recipient(who: Option<Who>, missile: &Missile, occasion: &Occasion) -> Option<BodyId> {
    let caster = BodyId::Warlock(missile.owner);
    match who {
        Some(Who::Caster) => Some(caster),
        None if occasion.centre.is_none() => Some(caster),
        _ => occasion.victim,
    }
}

fn holds(cx: &Context, test: &Test, missile: &Missile, occasion: &Occasion) -> bool {
    let world = cx.world();
    let has = |seat: usize, status| world.warlocks[seat].power_of(status).is_some();
    let aimed_at = occasion.aim.and_then(|aim| aim.distance);
    test.when.is_none_or(|condition| is_so(cx, condition, missile, occasion))
        && test.caster_has.is_none_or(|status| has(missile.owner, status))
        && test.victim_has.is_none_or(|status| match occasion.victim {
            Some(BodyId::Warlock(seat)) => has(seat, status),
            victim => victim.is_some(),
        })
        && test.owns.is_none_or(|item| world.kits[missile.owner].level(Ware::Item(item)) > 0)
        && test.aimed_within.as_ref().is_none_or(|limit| aimed_at.is_some_and(|at| at < limit.of(&missile.stats)))
}

fn is_so(cx: &Context, condition: Condition, missile: &Missile, occasion: &Occasion) -> bool {
    let world = cx.world();
    match condition {
        Condition::VictimIsFoe => matches!(occasion.victim, Some(BodyId::Foe(_))),
        Condition::Fighting => world.are_effects_enabled(),
        Condition::Dashing => world.warlocks[missile.owner].dash.is_some(),
        Condition::InLava => world.is_in_lava(missile.owner),
        Condition::OverLava => world.is_over_lava(missile.owner),
        Condition::VictimRooted => {
            let entangles = |effect: &StatusEffect| {
                let status = cx.rules.status(effect.status);
                status.roots && status.broken_by_damage
            };
            matches!(occasion.victim, Some(BodyId::Warlock(seat)) if world.warlocks[seat].statuses.iter().any(entangles))
        }
    }
}

fn hit(cx: &mut Context, numbers: &effect::Hit, missile: &Missile, occasion: &Occasion) {
    let stats = &missile.stats;
    if let Some(victim) = occasion.victim {
        let steered = cx.world().body(victim).filter(|_| numbers.way != Way::Away);
        let origin = steered.map(|body| Hit::origin(&body, forces::direction(cx, numbers.way, missile, body.position)));
        let hit = Hit {
            spell: Some(missile.spell),
            by: Some(missile.owner).filter(|&owner| cx.world().opposes(owner, victim)),
            from: origin.or(occasion.from).unwrap_or(missile.position),
            damage: numbers.damage.of(stats),
            push: numbers.push.of(stats) * occasion.push_scale.unwrap_or(1.0),
            lift: numbers.lift.of(stats),
        };
        cx.hit(victim, hit);
    } else if let Some(pillar) = occasion.pillar {
        cx.hit_pillar(pillar, numbers.damage.of(stats), missile.owner);
    }
}

/// Returns how many bodies it hit.
fn blast(cx: &mut Context, numbers: &effect::Blast, missile: &Missile, occasion: &Occasion) -> u32 {
    const MIN_DIVISOR: f32 = 1e-3;
    let stats = &missile.stats;
    let radius = numbers.radius.of(stats);
    if radius == 0.0 {
        return 0;
    }
    let damage = numbers.hit.damage.of(stats);
    let edge_damage = match &numbers.damage_at_edge {
        Some(at_edge) => (at_edge.of(stats) / damage.at_least(MIN_DIVISOR)).at_most(1.0),
        None => numbers.edge_damage.of(stats),
    };
    let at = cx.place(numbers.at, missile, occasion);
    cx.blast(Blast {
        direction: (numbers.hit.way != Way::Away).then(|| forces::direction(cx, numbers.hit.way, missile, at)),
        push: numbers.hit.push.of(stats),
        lift: numbers.hit.lift.of(stats),
        edge_damage,
        edge_push: numbers.edge_push.of(stats),
        ignores: occasion.victim.filter(|_| numbers.spares_victim),
        ..Blast::new(Some(missile.spell), Some(missile.owner), at, radius, damage)
    })
}

fn strip(cx: &mut Context, missile: &Missile, occasion: &Occasion, length: f32, width: f32) {
    let Some(centre) = occasion.centre else { return };
    let length = occasion.pillar.map_or(0.0, |index| cx.world().pillars[index].radius) + length;
    let ahead = missile.velocity.normalize_or_zero();
    cx.for_each_body(|cx, body| {
        let offset = body.position - centre;
        let is_inside = offset.dot(ahead.perp()).abs() <= width / 2.0 && (0.0..=length).contains(&offset.dot(ahead));
        if is_inside && cx.world().opposes(missile.owner, body.id) && occasion.victim != Some(body.id) {
            cx.hit(body.id, Hit { from: centre, ..missile.hit() });
        }
    });
}

fn recoil(cx: &mut Context, missile: &Missile, damage: f32, relief: f32) {
    if cx.world().is_damage_enabled() {
        let rules = cx.rules;
        let caster = cx.caster(missile);
        health::hurt(caster, rules, damage.at_most(caster.health - 1.0).at_least(0.0), damage);
        caster.damage_taken = (caster.damage_taken - relief).at_least(0.0);
    }
}

fn launch(cx: &mut Context, parent: &Missile, occasion: &Occasion, form: FormId, count: u32, spread: f32) {
    let aim = occasion.aim.unwrap_or(Aim { direction: parent.heading(), distance: None });
    for nth in 0..count {
        let turn = angle::direction(spread * (nth as f32 - (count - 1) as f32 / 2.0));
        let mut missile = parent.child(form);
        if let Some(victim) = occasion.victim {
            missile.ignore_for(victim, CLEARING_SECONDS);
        }
        cx.bounded(|cx| cx.launch(missile, Aim { direction: turn.rotate(aim.direction), ..aim }, occasion));
    }
}

fn leap(cx: &mut Context, numbers: &Leap, missile: &mut Missile, occasion: &mut Occasion) {
    const MIN_DAMAGE: f32 = 1.0;
    const MAX_KEPT: f32 = 0.99;
    if let Some(keeps) = &numbers.keeps {
        missile.stats.damage *= keeps.of(&missile.stats).at_most(MAX_KEPT);
    }
    let left_out = occasion.victim.unwrap_or(BodyId::Warlock(missile.owner));
    let others = cx.world().bodies().filter(|other| other.id != left_out && !other.is_hidden);
    let nearest = min_by_float(others, |other| other.position.distance(missile.position));
    let Some(next) = nearest.filter(|_| numbers.keeps.is_none() || missile.stats.damage >= MIN_DAMAGE) else {
        cx.run(&numbers.otherwise, missile, occasion);
        missile.spent = true;
        return;
    };

    cx.restart_as(numbers.missile, missile, missile.heading(), occasion);
    let speed = numbers.speed.of(&missile.stats);
    let flight_ticks = next.position.distance(missile.position) / speed.at_least(1.0) * TICKS_PER_SECOND as f32;
    missile.head_for(if numbers.leads { next.position + next.walked * flight_ticks } else { next.position }, speed);
    if let Some(seconds) = &numbers.seconds {
        missile.live_for(seconds.of(&missile.stats));
    }
    if let Some(victim) = occasion.victim {
        missile.ignore(victim);
    }
}
