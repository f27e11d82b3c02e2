//! All that a spell may do to a world. It can read the whole of it, and change it only through these.

use glam::Vec2;

use crate::defs::event::Event;
use crate::defs::ids::{SpellId, StatusId};
use crate::defs::rules::Rules;
use crate::defs::rules::spells::form::Form;
use crate::state::body::{Body, BodyId};
use crate::state::hit::Hit;
use crate::state::missile::{MAX_MISSILES, Missile, Target};
use crate::state::warlock::Warlock;
use crate::state::world::World;
use crate::systems::damage::{self, Blast};
use crate::systems::siege::placement;
use crate::systems::{health, knockback, pillars, sliding, statuses};

// The bounds on a spell that sets itself off. What would go past one does not happen.
/// How deep lists may run within lists.
const MAX_DEPTH: u32 = 12;
/// How many effects, and how many events, all spells together may have in a tick.
const MAX_WORK_PER_TICK: usize = 16_384;
/// How many times over a missile may come from another.
const MAX_GENERATION: u8 = 8;
/// Beyond the first generation no missile is added to so many, which leaves room for other casts.
const CROWD: usize = 256;

/// Which way a missile is sent.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub direction: Vec2,
    /// How far away the point is that a caster chose. A missile that comes from another has none.
    pub distance: Option<f32>,
}

/// What a list of effects is about, and what its earlier effects leave for later ones.
#[derive(Clone, Copy, Default)]
pub(super) struct Occasion {
    /// Only a cast has one.
    pub aim: Option<Aim>,
    /// The way that a second press is aimed.
    pub pressed_toward: Option<Vec2>,
    pub victim: Option<BodyId>,
    /// The index of the pillar that was met.
    pub pillar: Option<usize>,
    /// The middle of the victim or the pillar.
    pub centre: Option<Vec2>,
    /// Where hits push from, if not from the missile.
    pub from: Option<Vec2>,
    /// What the push of hits is multiplied by.
    pub push_scale: Option<f32>,
    /// How many bodies the blasts have hit.
    pub victims: u32,
}

impl Occasion {
    pub(super) fn cast(aim: Aim) -> Self {
        Self { aim: Some(aim), ..Self::default() }
    }

    pub(super) fn body(body: &Body) -> Self {
        Self { victim: Some(body.id), centre: Some(body.position), ..Self::default() }
    }

    pub(super) fn pillar(world: &World, index: usize) -> Self {
        Self { pillar: Some(index), centre: Some(world.pillars[index].position), ..Self::default() }
    }

    /// What a tether could be tied to.
    pub(super) fn target(&self, world: &World) -> Option<Target> {
        self.victim.map(Target::Body).or(self.pillar.map(|index| Target::Pillar(world.pillars[index].id)))
    }
}

pub(super) struct Context<'a> {
    pub rules: &'a Rules,
    world: &'a mut World,
    depth: u32,
}

impl<'a> Context<'a> {
    pub(super) fn new(world: &'a mut World, rules: &'a Rules) -> Self {
        Self { rules, world, depth: 0 }
    }

    pub(super) fn world(&self) -> &World {
        self.world
    }

    pub(super) fn form(&self, missile: &Missile) -> &'a Form {
        self.rules.form(missile)
    }

    /// The warlock that `missile` strikes for.
    pub(super) fn caster(&mut self, missile: &Missile) -> &mut Warlock {
        &mut self.world.warlocks[missile.owner]
    }

    /// Lets `act` change one of the world's missiles, unless that is spent.
    ///
    /// Meanwhile the world's own copy counts as spent, so nothing else finds it, and no write to it can be lost.
    pub(super) fn with_missile(&mut self, index: usize, act: impl FnOnce(&mut Self, &mut Missile)) {
        let slot = &mut self.world.missiles[index];
        if !slot.spent {
            let mut missile = *slot;
            slot.spent = true;
            act(self, &mut missile);
            self.world.missiles[index] = missile;
        }
    }

    /// The missiles that are not spent.
    pub(super) fn other_missiles(&mut self) -> impl Iterator<Item = &mut Missile> {
        self.world.missiles.iter_mut().filter(|missile| !missile.spent)
    }

    /// Calls `act` for each body that is alive, and not intangible, when its turn comes.
    pub(super) fn for_each_body(&mut self, mut act: impl FnMut(&mut Self, Body)) {
        for nth in 0..self.world.body_count() {
            if let Some(body) = self.world.nth_body(nth).filter(|body| !body.is_intangible) {
                act(self, body);
            }
        }
    }

    /// Runs `act` as one more effect, unless that would go past a bound.
    pub(super) fn bounded(&mut self, act: impl FnOnce(&mut Self)) {
        if self.depth < MAX_DEPTH && self.world.effects_run.max(self.world.events.len()) < MAX_WORK_PER_TICK {
            self.world.effects_run += 1;
            self.depth += 1;
            act(self);
            self.depth -= 1;
        }
    }

    pub(super) fn has_room_for(&self, missile: &Missile) -> bool {
        let limit = if missile.generation > 1 { CROWD } else { MAX_MISSILES };
        missile.generation <= MAX_GENERATION && self.world.missiles.len() < limit
    }

    /// Gives `missile` an id and adds it, if there is room.
    pub(super) fn spawn(&mut self, missile: Missile) {
        if self.has_room_for(&missile) {
            self.world.missiles.push(Missile { id: self.world.next_missile_id, launched: self.world.tick, ..missile });
            self.world.next_missile_id += 1;
        }
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.world.events.push(event);
    }

    pub(super) fn show_impact(&mut self, missile: &Missile) {
        self.emit(Event::Impact { spell: missile.spell, at: missile.position });
    }

    /// Ends a missile that has met something.
    pub(super) fn burst(&mut self, missile: &mut Missile) {
        missile.spent = true;
        self.show_impact(missile);
    }

    /// Ends a missile that has met nothing.
    pub(super) fn fizzle(&mut self, missile: &mut Missile) {
        missile.spent = true;
        self.emit(Event::Fizzle { spell: missile.spell, at: missile.position });
    }

    pub(super) fn hit(&mut self, victim: BodyId, hit: Hit) {
        damage::hit(self.world, victim, hit);
    }

    pub(super) fn hit_pillar(&mut self, index: usize, damage: f32, by: usize) {
        damage::hit_pillar(self.world, index, damage, Some(by));
    }

    /// Returns how many bodies it hit.
    pub(super) fn blast(&mut self, blast: Blast) -> u32 {
        damage::blast(self.world, blast)
    }

    /// Gives `attacker` the credit for `victim`'s death, unless somebody hits it later.
    pub(super) fn tag(&mut self, victim: BodyId, attacker: usize) {
        damage::tag_attacker(self.world, victim, attacker);
    }

    /// `velocity` is in units a step.
    pub(super) fn add_impulse(&mut self, body: BodyId, velocity: Vec2) {
        knockback::add_impulse(self.world, body, velocity);
    }

    /// Pushes a warlock as a hit of `force` damage does.
    pub(super) fn push(&mut self, seat: usize, force: f32, direction: Vec2) {
        knockback::push(&mut self.world.warlocks[seat], force, direction, 0.0);
    }

    pub(super) fn heal(&mut self, seat: usize, amount: f32) {
        if self.world.warlocks[seat].alive {
            health::heal(&mut self.world.warlocks[seat], amount);
            self.emit(Event::Heal { warlock: seat, amount });
        }
    }

    pub(super) fn give_status(&mut self, body: BodyId, status: StatusId, seconds: f32, power: f32) {
        statuses::give(self.world, body, status, seconds, power);
    }

    /// Ends one of a warlock's statuses, or with `None` all its curses.
    pub(super) fn cure(&mut self, seat: usize, status: Option<StatusId>) {
        let rules = self.rules;
        let is_cured = |id| status.map_or_else(|| rules.status(id).curse, |status| status == id);
        statuses::remove(&mut self.world.warlocks[seat], rules, |effect| is_cured(effect.status));
    }

    /// Puts a body at `position` at once, or as near as it can be. A boss stays where it is.
    pub(super) fn move_body(&mut self, body: BodyId, spell: SpellId, position: Vec2) {
        match body {
            BodyId::Warlock(seat) => sliding::blink(self.world, seat, spell, position),
            BodyId::Foe(id) => placement::teleport(self.world, id, position),
        }
    }

    /// Puts a pillar at `position`, calls `act`, and then moves aside whoever stands in a pillar.
    pub(super) fn move_pillar(&mut self, index: usize, position: Vec2, act: impl FnOnce(&mut Self)) {
        self.world.pillars[index].position = position;
        act(self);
        for seat in 0..self.world.seats() {
            self.clear_of_pillars(seat);
        }
    }

    pub(super) fn clear_of_pillars(&mut self, seat: usize) {
        pillars::clear_of(self.world, seat);
    }

    pub(super) fn raise_pillar(&mut self, position: Vec2, radius: f32) -> Option<u32> {
        pillars::raise(self.world, position, radius)
    }

    /// Takes the knockback that `seat` has stored while it was pinned.
    pub(super) fn take_stored(&mut self, seat: usize) -> Vec2 {
        std::mem::take(&mut self.world.warlocks[seat].stored)
    }
}
