//! The code of each behaviour. `defs::rules::spells::behaviour` says what they mean.

mod areas;
mod beam;
mod carried;
mod cling;
mod dash;
mod double;
mod emitter;
mod flying;
mod rock;
mod tether;
mod wave;

use super::context::{Aim, Context, Occasion};
use crate::defs::rules::spells::SpellDef;
use crate::defs::rules::spells::behaviour::Behaviour;
use crate::defs::rules::spells::form::Form;
use crate::state::missile::Missile;

/// What differs between the behaviours. Flying along a velocity, and meeting things on the way, is the same for all.
pub(super) trait Motion {
    /// Gives a missile its velocity and its life. It may be new, or have had another form until `occasion`.
    fn start(&self, cx: &mut Context, missile: &mut Missile, aim: Aim, occasion: &Occasion);

    /// Runs before each step of its flight.
    fn steer(&self, _cx: &mut Context, _missile: &mut Missile) {}

    /// Runs when its time is over.
    fn finish(&self, _cx: &mut Context, _missile: &mut Missile) {}

    /// What its `on_pulse` and `on_end` are about.
    fn occasion(&self, _cx: &Context, _missile: &Missile) -> Occasion {
        Occasion::default()
    }

    /// Runs when anybody begins a cast.
    fn notice_cast(&self, _cx: &mut Context, _missile: &mut Missile, _seat: usize, _spell: &SpellDef) {}
}

pub(super) fn of(form: &Form) -> &dyn Motion {
    match &form.behaviour {
        Behaviour::Instant => &Instant,
        Behaviour::Projectile(projectile) => projectile,
        Behaviour::Seeker(seeker) => seeker,
        Behaviour::Boomerang(boomerang) => boomerang,
        Behaviour::Returning(returning) => returning,
        Behaviour::Beam(beam) => beam,
        Behaviour::Dash(dash) => dash,
        Behaviour::Aura(aura) => aura,
        Behaviour::Mark(mark) => mark,
        Behaviour::Zone(zone) => zone,
        Behaviour::Vortex(vortex) => vortex,
        Behaviour::Tether(tether) => tether,
        Behaviour::Emitter(emitter) => emitter,
        Behaviour::Arc(arc) => arc,
        Behaviour::Wave(wave) => wave,
        Behaviour::Orbit(orbit) => orbit,
        Behaviour::Cling(cling) => cling,
        Behaviour::Swing(swing) => swing,
        Behaviour::Haul(haul) => haul,
        Behaviour::Rock(rock) => rock,
        Behaviour::Double(double) => double,
    }
}

struct Instant;

impl Motion for Instant {
    fn start(&self, _: &mut Context, missile: &mut Missile, _: Aim, _: &Occasion) {
        missile.spent = true;
    }
}
