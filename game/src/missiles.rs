//! Whatever a spell leaves in the world, and what it meets on its way. The spells say what each meeting means.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::bodies::Who;
use crate::clock::{STEP_SECONDS, per_step, steps};
use crate::damage::{self, Blow};
use crate::geometry::{self, least};
use crate::spells::{Casting, Contacts, Touches};
use crate::{Event, Numbers, Spell, World, angle, pillars};

/// While there are this many, no more are made. Twelve warlocks with the built-in rules stay far below it.
const MOST_MISSILES: usize = 1024;
/// A missile meets a tilted wall this far up it.
const WALL_DEPTH: f32 = 70.0;

/// Which part of its spell a missile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Part {
    /// What was cast.
    Shot,
    /// The same, after it has turned toward a new target.
    SecondLeg,
    /// On its way back to its owner.
    Returning,
    /// What throws the shards.
    Source,
    /// One of many.
    Shard,
    /// It goes wherever its owner does.
    Aura,
    /// It stays on the ground.
    Mark,
    /// The far end of a link to its owner.
    Tether,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Missile {
    pub id: u32,
    pub spell: Spell,
    pub part: Part,
    pub owner: usize,
    pub numbers: Numbers,
    pub launched: u32,
    pub position: Vec2,
    /// Units a step, like the next.
    pub velocity: Vec2,
    pub flown: Vec2,
    /// Radians a second.
    pub curve: f32,
    /// In steps, like the next.
    pub age: u32,
    pub life: u32,
    /// What it chases or is tied to.
    pub target: Option<Target>,
    /// A direction or an acceleration that its spell keeps.
    pub bias: Vec2,
    /// One that it passes through until this age.
    pub spares: Option<(Who, u32)>,
    pub spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Target {
    Body(Who),
    Pillar(u32),
}

/// What a missile runs into.
#[derive(Clone, Copy)]
pub(crate) enum Obstacle {
    Shield(usize),
    Body(Who),
    Pillar(usize),
    /// With its normal.
    Wall(Vec2),
}

impl Missile {
    /// Straight from the caster, for the spell's whole range.
    pub(crate) fn shot(casting: &Casting) -> Self {
        let Casting { seat, spell, numbers, origin, direction, .. } = *casting;
        Self {
            id: 0,
            spell,
            part: Part::Shot,
            owner: seat,
            numbers,
            launched: 0,
            position: origin,
            velocity: direction * per_step(numbers.speed),
            flown: Vec2::ZERO,
            curve: 0.0,
            age: 0,
            life: steps(numbers.range / numbers.speed),
            target: None,
            bias: Vec2::ZERO,
            spares: None,
            spent: false,
        }
    }

    /// The same, but only as far as it was aimed.
    pub(crate) fn placed(casting: &Casting) -> Self {
        Self { life: steps(casting.distance / casting.numbers.speed), ..Self::shot(casting) }
    }

    /// One that stays put or with its owner for the spell's duration.
    pub(crate) fn still(casting: &Casting, part: Part) -> Self {
        Self { part, velocity: Vec2::ZERO, life: steps(casting.numbers.duration), ..Self::shot(casting) }
    }

    /// Goes on as another part, for `seconds` more.
    pub(crate) fn go_on_as(&mut self, part: Part, seconds: f32) {
        (self.part, self.life, self.curve) = (part, self.age + steps(seconds), 0.0);
    }

    /// `speed` is in units a second.
    pub(crate) fn head_for(&mut self, place: Vec2, speed: f32) {
        self.velocity = (place - self.position).normalize_or_zero() * per_step(speed);
    }

    pub(crate) fn blow(&self) -> Blow {
        Blow::of(self.spell, self.owner, &self.numbers, self.position)
    }

    pub(crate) fn contacts(&self) -> Contacts {
        (self.spell.behaviour().contacts)(self.part)
    }
}

pub(crate) fn spawn(world: &mut World, missile: Missile) {
    if world.missiles.len() < MOST_MISSILES {
        world.missiles.push(Missile {
            id: world.missiles_launched,
            launched: world.tick,
            age: 0,
            flown: Vec2::ZERO,
            ..missile
        });
        world.missiles_launched += 1;
    }
}

/// The index of the one that `seat` has of that kind.
pub(crate) fn find(world: &World, seat: usize, spell: Spell, part: Part) -> Option<usize> {
    world
        .missiles
        .iter()
        .position(|missile| (missile.owner, missile.spell, missile.part, missile.spent) == (seat, spell, part, false))
}

/// Lets `act` have both the world and one of its missiles, unless that is spent.
pub(crate) fn with(world: &mut World, index: usize, act: impl FnOnce(&mut World, &mut Missile)) {
    let mut missile = world.missiles[index];
    if !missile.spent {
        act(world, &mut missile);
        world.missiles[index] = missile;
    }
}

/// One step of every missile. All steer, then all clash, then all move, so their order favours nobody.
pub(crate) fn fly(world: &mut World) {
    let count = world.missiles.len();
    (0..count).for_each(|index| with(world, index, steer));
    clash(world, count);
    (0..count).for_each(|index| with(world, index, travel));
    world.missiles.retain(|missile| !missile.spent);
}

fn steer(world: &mut World, missile: &mut Missile) {
    if missile.curve != 0.0 {
        missile.velocity = angle::direction(missile.curve * STEP_SECONDS).rotate(missile.velocity);
    }
    if missile.part == Part::Aura {
        let owner = &world.warlocks[missile.owner];
        missile.position = owner.position;
        if !owner.alive {
            return missile.spent = true;
        }
    }
    (missile.spell.behaviour().steer)(world, missile);
}

/// Two meet only if each takes notice of missiles, and if nothing stops either of them first.
fn clash(world: &mut World, count: usize) {
    for second in 1..count {
        for first in 0..second {
            let (a, b) = (&world.missiles[first], &world.missiles[second]);
            if a.spent || b.spent || !world.are_enemies(a.owner, b.owner) {
                continue;
            }
            let reach = a.numbers.radius + b.numbers.radius;
            let Some(share) = geometry::reaches(a.position - b.position, a.velocity - b.velocity, reach) else {
                continue;
            };
            let gets_there = |missile: &Missile| {
                missile.contacts().missiles && first_obstacle(world, missile).is_none_or(|(first, _)| first >= share)
            };
            if gets_there(a) && gets_there(b) {
                let at = (a.position + a.velocity * share).midpoint(b.position + b.velocity * share);
                for index in [first, second] {
                    with(world, index, |world, missile| (missile.spell.behaviour().clash)(world, missile, at));
                }
            }
        }
    }
}

fn travel(world: &mut World, missile: &mut Missile) {
    let behaviour = missile.spell.behaviour();
    let obstacle = first_obstacle(world, missile);
    missile.flown = missile.velocity * obstacle.map_or(1.0, |(share, _)| share);
    missile.position += missile.flown;
    missile.age += 1;
    match obstacle.map(|(_, obstacle)| obstacle) {
        Some(Obstacle::Shield(seat)) => {
            world.events.push(Event::Reflect { warlock: seat, at: missile.position });
            (behaviour.meet_shield)(world, missile, seat);
        }
        Some(Obstacle::Body(who)) => (behaviour.strike)(world, missile, who),
        Some(Obstacle::Pillar(index)) => (behaviour.meet_pillar)(world, missile, index),
        Some(Obstacle::Wall(normal)) if missile.contacts().bounces => bounce_off(missile, missile.position - normal),
        Some(Obstacle::Wall(_)) => missile.life = 0,
        None => {}
    }
    if !missile.spent && missile.age >= missile.life {
        (behaviour.expire)(world, missile);
    }
}

/// What `missile` would meet first in this step, and after what share of it.
pub(crate) fn first_obstacle(world: &World, missile: &Missile) -> Option<(f32, Obstacle)> {
    let (Missile { position, velocity, owner, .. }, contacts) = (*missile, missile.contacts());
    let most = if contacts.warlocks == Touches::Nobody && !contacts.shields { 0 } else { usize::MAX };
    let bodies = world.bodies().take(most).filter_map(|body| {
        // They have already made this step's slide.
        let (offset, motion) = (position - (body.position - body.slid), velocity - body.slid);
        let is_enemy = world.opposes(owner, body.who);
        if let Who::Warlock(seat) = body.who
            && is_enemy
            && contacts.shields
            && body.shield > 0.0
        {
            return geometry::strikes(offset, motion, body.shield).map(|share| (share, Obstacle::Shield(seat)));
        }
        let touches = match contacts.warlocks {
            Touches::Nobody => false,
            Touches::Enemies => is_enemy,
            Touches::Others => body.who != Who::Warlock(owner),
            Touches::Everyone => true,
        };
        let is_spared = missile.spares.is_some_and(|(spared, until)| spared == body.who && missile.age < until);
        let share =
            (touches && !is_spared).then(|| geometry::reaches(offset, motion, missile.numbers.radius + body.radius));
        Some((share??, Obstacle::Body(body.who)))
    });
    let pillars = world.pillars.iter().enumerate().filter(|_| contacts.pillars).filter_map(|(index, pillar)| {
        // Only a missile's core is stopped, or someone beside a pillar could not shoot past it.
        let reach = pillar.radius + (missile.numbers.radius / 2.0).min(world.rules.warlock.radius / 2.0);
        Some((geometry::strikes(position - pillar.position, velocity, reach)?, Obstacle::Pillar(index)))
    });
    let floor = Some(&world.arena.floor).filter(|_| contacts.pillars);
    let round = floor.and_then(|floor| geometry::leaves(position, velocity, floor.wall? + WALL_DEPTH));
    let round = round.map(|share| (share, -(position + velocity * share).normalize_or_zero()));
    let wall = round.or_else(|| floor?.hall.as_ref()?.sweep(position, velocity, 0.0));
    least(bodies.chain(pillars).chain(wall.map(|(share, normal)| (share, Obstacle::Wall(normal)))), |(share, _)| *share)
}

// What most missiles do when they meet something.

pub(crate) fn burst(world: &mut World, missile: &mut Missile) {
    missile.spent = true;
    world.events.push(Event::Impact { spell: missile.spell, at: missile.position });
}

pub(crate) fn fizzle(world: &mut World, missile: &mut Missile) {
    missile.spent = true;
    world.events.push(Event::Fizzle { spell: missile.spell, at: missile.position });
}

pub(crate) fn strike(world: &mut World, missile: &mut Missile, who: Who) {
    burst(world, missile);
    damage::hit(world, who, missile.blow());
}

pub(crate) fn meet_pillar(world: &mut World, missile: &mut Missile, index: usize) {
    if missile.contacts().bounces {
        return bounce_off(missile, world.pillars[index].position);
    }
    burst(world, missile);
    pillars::chip(world, index, missile.numbers.damage, Some(missile.owner));
}

/// It goes back as from a mirror, for the shield's owner and with its life renewed.
pub(crate) fn turn_coat(world: &mut World, missile: &mut Missile, seat: usize) {
    bounce_off(missile, world.warlocks[seat].position);
    (missile.owner, missile.spares) = (seat, None);
    missile.life =
        missile.life.saturating_sub(missile.age).max(steps(missile.numbers.range / missile.numbers.speed) * 9 / 10)
            + missile.age;
}

/// Off something round.
pub(crate) fn bounce_off(missile: &mut Missile, centre: Vec2) {
    let normal = (missile.position - centre).normalize_or(-missile.velocity.normalize_or_zero());
    (missile.velocity, missile.curve) = (geometry::rebound(missile.velocity, normal, 1.0), 0.0);
}

/// Steers toward the missile's owner, and says whether it has arrived or has nobody to go to.
pub(crate) fn go_home(world: &World, missile: &mut Missile, speed: f32, agility: f32) -> bool {
    const CATCH: f32 = 75.0;
    let (owner, before) = (&world.warlocks[missile.owner], missile.velocity);
    missile.head_for(owner.position, speed);
    missile.velocity = before.lerp(missile.velocity, agility);
    !owner.alive || geometry::reaches(missile.position - owner.position, missile.velocity, CATCH).is_some()
}
