//! Whatever a spell leaves in the world.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::body::{BodyId, BodySet};
use super::hit::Hit;
use crate::defs::ids::SpellId;
use crate::defs::rules::Rules;
use crate::defs::rules::spells::effect::FormId;
use crate::defs::rules::spells::form::Form;
use crate::defs::rules::spells::stats::Stats;
use crate::defs::spell::Part;
use crate::math::clock::{per_step, steps};
use crate::math::geometry;

/// While there are this many, no more are made. Twelve warlocks with the built-in rules stay far below it.
pub(crate) const MAX_MISSILES: usize = 1024;
/// No radius or area grows beyond this.
pub(crate) const MAX_SIZE: f32 = 4000.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub id: u32,
    pub spell: SpellId,
    pub form: FormId,
    /// The role of its form.
    pub part: Part,
    /// How many missiles lie between it and the cast.
    pub generation: u8,
    /// The seat that it strikes for.
    pub owner: usize,
    pub stats: Stats,
    /// The tick on which it was made.
    pub launched: u32,
    pub position: Vec2,
    /// In units a step.
    pub velocity: Vec2,
    /// How far it moved on the latest step.
    pub flown: Vec2,
    /// How fast it turns, in radians a second.
    pub curve: f32,
    /// The steps that it has lasted.
    pub age: u32,
    /// The age at which it expires.
    pub life: u32,
    /// What it chases or is tied to.
    pub target: Option<Target>,
    /// The way that it points while it does not fly, or an acceleration that its behaviour keeps.
    pub course: Vec2,
    pub ignores: Option<Ignored>,
    /// The bodies that it has swept over.
    pub met: BodySet,
    /// Whether it has been through a portal.
    pub has_warped: bool,
    /// The share of this step that a field takes from it. It is 0 between steps.
    #[serde(skip)]
    pub lag: f32,
    /// It has ended, and is removed at the end of the step.
    pub spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Target {
    Body(BodyId),
    /// A pillar, by its id.
    Pillar(u32),
}

/// A body that a missile passes through.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ignored {
    body: BodyId,
    until_age: u32,
}

impl Rules {
    pub(crate) fn form(&self, missile: &Missile) -> &Form {
        self.spell(missile.spell).form(missile.form)
    }

    /// The circle of a missile's area that is nearest to `position`: its middle and its radius.
    pub(crate) fn area_near(&self, missile: &Missile, position: Vec2) -> (Vec2, f32) {
        match self.form(missile).behaviour.thickness() {
            Some(thickness) => {
                let side = missile.heading().perp() * missile.stats.area;
                let nearest = geometry::nearest_on_segment(position, missile.position - side, missile.position + side);
                (nearest, thickness.of(&missile.stats) / 2.0)
            }
            None => (missile.position, missile.stats.area),
        }
    }

    /// Whether `position` is within `margin` of a missile's area.
    pub(crate) fn covers(&self, missile: &Missile, position: Vec2, margin: f32) -> bool {
        let (middle, radius) = self.area_near(missile, position);
        position.distance(middle) <= radius + margin
    }
}

impl Missile {
    /// The first missile of a spell, before its behaviour has started it.
    pub(crate) fn new(spell: SpellId, owner: usize, stats: Stats, position: Vec2) -> Self {
        Self {
            id: 0,
            spell,
            form: FormId::default(),
            part: Part::Shot,
            generation: 0,
            owner,
            stats,
            launched: 0,
            position,
            velocity: Vec2::ZERO,
            flown: Vec2::ZERO,
            curve: 0.0,
            age: 0,
            life: 0,
            target: None,
            course: Vec2::ZERO,
            ignores: None,
            met: BodySet::default(),
            has_warped: false,
            lag: 0.0,
            spent: false,
        }
    }

    /// Another missile of its spell where it is, before that has been started.
    pub(crate) fn child(&self, form: FormId) -> Self {
        let generation = self.generation.saturating_add(1);
        Self {
            form,
            generation,
            velocity: self.velocity,
            ..Self::new(self.spell, self.owner, self.stats, self.position)
        }
    }

    /// Whether it is that part of `seat`'s `spell`, and is not spent.
    pub(crate) fn is(&self, seat: usize, spell: SpellId, part: Part) -> bool {
        self.owner == seat && self.spell == spell && self.part == part && !self.spent
    }

    /// The way that it flies or points.
    pub(crate) fn heading(&self) -> Vec2 {
        self.velocity.normalize_or(self.course.normalize_or(Vec2::X))
    }

    pub(crate) fn hold_still(&mut self, direction: Vec2) {
        self.velocity = Vec2::ZERO;
        self.course = direction;
    }

    /// Makes it last for `seconds` from now.
    pub(crate) fn live_for(&mut self, seconds: f32) {
        self.life = self.age + steps(seconds);
    }

    /// Whether this step is one of those that come `seconds` apart.
    pub(crate) fn is_due(&self, seconds: f32) -> bool {
        self.age.is_multiple_of(steps(seconds))
    }

    /// `speed` is in units a second.
    pub(crate) fn head_for(&mut self, position: Vec2, speed: f32) {
        self.velocity = (position - self.position).normalize_or_zero() * per_step(speed);
    }

    pub(crate) fn ignore_for(&mut self, body: BodyId, seconds: f32) {
        self.ignores = Some(Ignored { body, until_age: self.age + steps(seconds) });
    }

    /// Makes it pass through `body` until it is told to ignore another.
    pub(crate) fn ignore(&mut self, body: BodyId) {
        self.ignores = Some(Ignored { body, until_age: u32::MAX });
    }

    pub(crate) fn is_ignoring(&self, body: BodyId) -> bool {
        self.ignores.is_some_and(|ignored| ignored.body == body && self.age < ignored.until_age)
    }

    pub(crate) fn is_ignoring_anyone(&self) -> bool {
        self.ignores.is_some_and(|ignored| self.age < ignored.until_age)
    }

    /// The body that it chases, clings to or is tied to.
    pub(crate) fn target_body(&self) -> Option<BodyId> {
        match self.target? {
            Target::Body(id) => Some(id),
            Target::Pillar(_) => None,
        }
    }

    /// What it does to a body that it strikes now.
    pub(crate) fn hit(&self) -> Hit {
        let Stats { damage, push, lift, .. } = self.stats;
        Hit { spell: Some(self.spell), by: Some(self.owner), from: self.position, damage, push, lift }
    }
}
