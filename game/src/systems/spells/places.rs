//! The effects that put a warlock somewhere else.

use glam::Vec2;

use super::context::{Aim, Context, Occasion};
use crate::defs::rules::spells::effect::Place;
use crate::math::float::Bounds;
use crate::state::body::BodyId;
use crate::state::missile::Missile;
use crate::state::warlock::RewindState;
use crate::systems::health::MAX_METER;

impl Context<'_> {
    pub(super) fn place(&self, place: Place, missile: &Missile, occasion: &Occasion) -> Vec2 {
        match (place, occasion.aim) {
            (Place::Caster, _) => self.world().warlocks[missile.owner].position,
            (Place::Aim, Some(Aim { direction, distance: Some(distance) })) => missile.position + direction * distance,
            _ => missile.position,
        }
    }

    /// Moves the caster, if it is alive, with the share `keeps` of its knockback.
    pub(super) fn blink(&mut self, missile: &Missile, to: Vec2, keeps: f32) {
        if self.caster(missile).alive {
            self.move_body(BodyId::Warlock(missile.owner), missile.spell, to);
            self.caster(missile).scale_knockback(keeps);
        }
    }

    pub(super) fn remember(&mut self, missile: &Missile) {
        let caster = self.caster(missile);
        caster.rewind =
            Some(RewindState { knockback: caster.knockback, health: caster.health, damage_taken: caster.damage_taken });
    }

    pub(super) fn rewind(&mut self, mark: &Missile, keeps: f32) {
        let caster = self.caster(mark);
        let Some(before) = caster.rewind.take().filter(|_| caster.alive) else { return };
        let kept = (caster.damage_taken - before.damage_taken).at_least(0.0) * keeps;
        caster.damage_taken = (before.damage_taken + kept).at_most(MAX_METER);
        caster.health = before.health;
        caster.knockback = before.knockback;
        caster.vertical_speed = None;
        self.cure(mark.owner, None);
        self.blink(mark, mark.position, 1.0);
    }

    pub(super) fn swap(&mut self, missile: &mut Missile, occasion: &Occasion) {
        missile.spent = true;
        match (occasion.victim, occasion.pillar) {
            (Some(victim), _) => self.swap_with_body(missile, victim),
            (_, Some(pillar)) => self.swap_with_pillar(missile, pillar),
            _ => {}
        }
    }

    fn swap_with_body(&mut self, missile: &mut Missile, victim: BodyId) {
        let Some(body) = self.world().body(victim).filter(|_| self.may_affect(missile, victim)) else {
            return self.fizzle(missile);
        };
        let caster = self.caster(missile);
        let vacated = caster.position;
        if caster.alive {
            // A boss does not move, so the caster goes to its side.
            self.blink(missile, if body.is_boss() { missile.position } else { body.position }, 1.0);
            self.move_body(victim, missile.spell, vacated);
            self.tag(victim, missile.owner);
        }
    }

    fn swap_with_pillar(&mut self, missile: &mut Missile, index: usize) {
        let world = self.world();
        let caster = &world.warlocks[missile.owner];
        let vacated = world.pillars[index].position;
        if !caster.alive {
            self.fizzle(missile);
        } else if world.arena.floor.hall.is_some() {
            // A hall's pillars keep to their squares.
            self.blink(missile, missile.position, 1.0);
        } else {
            self.move_pillar(index, caster.position, |cx| cx.blink(missile, vacated, 1.0));
        }
    }
}
