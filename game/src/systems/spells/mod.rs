//! Spells at work. The rules say what each does, as a behaviour and lists of effects, and this is the code of those.
//!
//! No spell is named here. All of it acts through a [`Context`], on a missile that has been taken out of the world for
//! the while. A cast is a missile too, which stands where its caster does until its behaviour starts it.

mod behaviours;
mod collision;
mod context;
mod effects;
mod fields;
mod flight;
mod forces;
mod growth;
mod places;

use std::sync::Arc;

use context::{Aim, Context, Occasion};
use glam::Vec2;

use crate::defs::ids::SpellId;
use crate::defs::input;
use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::form::Trigger;
use crate::defs::rules::spells::stats::Stats;
use crate::math::angle;
use crate::state::body::BodyId;
use crate::state::missile::{Missile, Target};
use crate::state::world::World;
use crate::systems::pillars;

fn with_context<T>(world: &mut World, act: impl FnOnce(&mut Context) -> T) -> T {
    let rules = Arc::clone(&world.rules);
    act(&mut Context::new(world, &rules))
}

/// Casts `spell` from where `seat` stands, at a point `distance` away.
pub(crate) fn cast(world: &mut World, seat: usize, spell: SpellId, stats: Stats, direction: Vec2, distance: f32) {
    with_context(world, |cx| {
        let mut missile = Missile::new(spell, seat, stats, cx.world().warlocks[seat].position);
        let aim = Aim { direction, distance: Some(distance) };
        cx.run(&cx.rules.spell(spell).on_cast, &mut missile, &mut Occasion::cast(aim));
        if !missile.spent {
            cx.launch(missile, aim, &Occasion::default());
        }
    });
}

/// Runs one step of every missile.
pub(crate) fn advance(world: &mut World) {
    if !world.missiles.is_empty() {
        with_context(world, flight::advance);
        world.missiles.retain(|missile| !missile.spent);
    }
    release_the_unheld(world);
}

/// A raised pillar and a dash each last only as long as a missile holds them, however that has ended.
fn release_the_unheld(world: &mut World) {
    let is_held = |world: &World, holds: &dyn Fn(&Missile, &Behaviour) -> bool| {
        world.missiles.iter().any(|missile| holds(missile, &world.rules.form(missile).behaviour))
    };
    for index in (0..world.pillars.len()).rev() {
        let pillar = world.pillars[index];
        let holds = |missile: &Missile, behaviour: &Behaviour| {
            matches!(behaviour, Behaviour::Rock(_)) && missile.target == Some(Target::Pillar(pillar.id))
        };
        if pillar.is_raised() && !is_held(world, &holds) {
            pillars::lower(world, index);
        }
    }
    for seat in 0..world.seats() {
        let holds = |missile: &Missile, behaviour: &Behaviour| missile.owner == seat && behaviour.carries_caster();
        if world.warlocks[seat].dash.is_some() && !is_held(world, &holds) {
            world.warlocks[seat].dash = None;
            pillars::clear_of(world, seat);
        }
    }
}

/// Lets the missiles that are out react to the start of a cast.
pub(crate) fn notice_cast(world: &mut World, seat: usize, spell: SpellId) {
    with_context(world, |cx| {
        for index in 0..cx.world().missiles.len() {
            cx.with_missile(index, |cx, missile| {
                behaviours::of(cx.form(missile)).notice_cast(cx, missile, seat, cx.rules.spell(spell));
            });
        }
    });
}

/// Handles a press of a spell that may still be at work, and returns whether it was.
pub(crate) fn recast(world: &mut World, seat: usize, spell: SpellId, aim: input::Aim) -> bool {
    let pressed_toward = aim.angle_from(world.warlocks[seat].position).map(angle::direction);
    trigger_first(world, Trigger::Recast, Occasion { pressed_toward, ..Occasion::default() }, |missile| {
        missile.owner == seat && missile.spell == spell
    })
}

/// Where the missile is that `seat` must aim at, if there is one.
pub(crate) fn lure_of(world: &World, seat: usize) -> Option<Vec2> {
    let lures = |missile: &&Missile| {
        !missile.spent
            && missile.target_body() == Some(BodyId::Warlock(seat))
            && matches!(&world.rules.form(missile).behaviour, Behaviour::Projectile(projectile) if projectile.lures)
    };
    world.missiles.iter().find(lures).map(|missile| missile.position)
}

/// Lets a spell save a warlock that has no health left, and returns whether one did.
pub(crate) fn prevent_death(world: &mut World, seat: usize) -> bool {
    trigger_first(world, Trigger::Death, Occasion::default(), |missile| missile.owner == seat)
        && world.warlocks[seat].health > 0.0
}

/// Runs the list for `trigger` of the first chosen missile that has one, and returns whether there was such a missile.
fn trigger_first(
    world: &mut World,
    trigger: Trigger,
    mut occasion: Occasion,
    is_chosen: impl Fn(&Missile) -> bool,
) -> bool {
    let has_list = |missile: &Missile| world.rules.form(missile).effects(trigger).is_some();
    let found = world.missiles.iter().position(|missile| !missile.spent && is_chosen(missile) && has_list(missile));
    let Some(index) = found else { return false };
    with_context(world, |cx| cx.with_missile(index, |cx, missile| cx.meet(trigger, missile, &mut occasion)));
    true
}
