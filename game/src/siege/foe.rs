//! One minion or boss: its coming, its wounds and its death.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{Siege, attacks, waves};
use crate::bodies::{Body, Who};
use crate::clock::{PULSE_SECONDS, TICKS_PER_STEP};
use crate::damage::{self, Blow};
use crate::geometry::least;
use crate::grid::{self, SQUARE};
use crate::rules::{Breed, Kind};
use crate::{Event, Status, World, angle, knockback};

/// While there are this many, no more come.
const MOST_FOES: usize = 280;
/// A newcomer takes this long to rise.
const RISING_TICKS: u32 = 50;

/// A straight move at an even pace. It stays the same while it lasts, so it costs a recording nothing meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub(crate) ends: [Vec2; 2],
    pub(crate) ticks: [u32; 2],
}

impl Leg {
    /// Where it has got to, `fraction` of a tick after `tick`.
    pub fn at(&self, tick: u32, fraction: f32) -> Vec2 {
        let [began, over] = self.ticks;
        let share = (tick.saturating_sub(began) as f32 + fraction) / over.saturating_sub(began).max(1) as f32;
        self.ends[0].lerp(self.ends[1], share.min(1.0))
    }

    /// In units a tick, at `tick`.
    pub fn pace(&self, tick: u32) -> Vec2 {
        self.at(tick, 1.0) - self.at(tick, 0.0)
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Foe {
    pub id: u32,
    /// Its place in the rules' list.
    pub kind: usize,
    /// The middle of the footprint that it holds. A step takes the new one at once.
    pub square: IVec2,
    /// How many squares its footprint reaches to each side. Only a boss has any.
    pub girth: i32,
    pub position: Vec2,
    pub leg: Leg,
    pub heading: f32,
    pub weight: f32,
    /// Units a step.
    pub knockback: Vec2,
    pub health: f32,
    pub full_health: f32,
    pub damage_taken: f32,
    pub phase: u8,
    pub last_attacker: Option<usize>,
    /// Ticks, like the next three.
    pub rests_until: u32,
    pub rooted_until: u32,
    pub slowed_until: u32,
    pub next_attack: u32,
    pub attacks_made: u32,
    pub winding_up: Option<attacks::WindUp>,
    /// It could go nearer, and has no need to.
    pub stands_off: bool,
}

/// What can be seen of a foe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FoeState {
    /// Unique within the match.
    pub id: u32,
    /// For [`Rules::foe`](crate::Rules::foe).
    pub kind: usize,
    /// What it looks like.
    pub breed: Breed,
    /// A minion's is under half a square, and a boss's over one.
    pub radius: f32,
    /// Its latest move.
    pub leg: Leg,
    /// In radians anticlockwise from east.
    pub heading: f32,
    /// From 1 down to 0, for the dead.
    pub health: f32,
    /// Each point makes the next hit push 1% of the base further.
    pub damage_taken: f32,
    /// Counted from 0.
    pub phase: u8,
    /// The ticks at which the attack that it is making began and lands.
    pub attacking: Option<[u32; 2]>,
    /// Whether that attack falls at a distance, and is no blow of its own.
    pub conjuring: bool,
    /// Whether knockback is carrying it.
    pub sliding: bool,
    /// Whether it cannot walk.
    pub rooted: bool,
}

impl FoeState {
    pub(crate) fn of(world: &World, foe: &Foe) -> Self {
        Self {
            id: foe.id,
            kind: foe.kind,
            breed: world.rules.siege.kinds[foe.kind].breed,
            radius: foe.radius(),
            leg: foe.leg,
            heading: foe.heading,
            health: foe.health / foe.full_health,
            damage_taken: foe.damage_taken,
            phase: foe.phase,
            attacking: foe.winding_up.map(|wind_up| wind_up.ticks),
            conjuring: foe.winding_up.is_some_and(|wind_up| wind_up.is_conjured(world)),
            sliding: foe.knockback != Vec2::ZERO,
            rooted: world.tick < foe.rooted_until,
        }
    }

    /// Whether it has more than one square.
    pub fn is_boss(&self) -> bool {
        self.radius > SQUARE
    }
}

impl Foe {
    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub(crate) fn radius(&self) -> f32 {
        (self.girth as f32 + 0.42) * SQUARE
    }

    pub(crate) fn body(&self, tick: u32) -> Option<Body> {
        let (pace, is_sliding) = (self.leg.pace(tick), self.knockback != Vec2::ZERO);
        self.is_alive().then(|| Body {
            who: Who::Foe(self.id),
            position: self.position,
            radius: self.radius(),
            walked: if is_sliding { Vec2::ZERO } else { pace },
            slid: if is_sliding { pace * TICKS_PER_STEP as f32 } else { Vec2::ZERO },
            knockback: self.knockback,
            health: self.health,
            damage_taken: self.damage_taken,
            shield: 0.0,
            is_hidden: false,
            is_rooted: tick < self.rooted_until,
            is_locked: self.winding_up.is_some(),
        })
    }

    /// `velocity` is what a warlock would gain.
    pub(crate) fn shove(&mut self, velocity: Vec2) {
        self.knockback += velocity / self.weight;
    }

    /// Nothing holds a boss.
    pub(crate) fn curse(&mut self, status: Status, until: u32) {
        match status {
            Status::Rooted if self.girth == 0 => self.rooted_until = until,
            Status::Rooted | Status::Slowed => self.slowed_until = until,
            _ => {}
        }
    }
}

impl Siege {
    /// Gives up one footprint for another, which must be free.
    pub(super) fn take_square(&mut self, index: usize, square: IVec2) {
        let foe = &mut self.foes[index];
        self.board.hold(std::mem::replace(&mut foe.square, square), foe.girth, None);
        self.board.hold(square, foe.girth, Some(foe.id));
    }
}

pub(super) fn has_warlock(world: &World, square: IVec2) -> bool {
    world.living().any(|(_, warlock)| grid::square_of(warlock.position) == square)
}

/// Whether a footprint has no warlock in it, and no foe but `own`.
pub(super) fn is_free(world: &World, square: IVec2, girth: i32, own: u32) -> bool {
    grid::around(square, girth)
        .all(|part| world.siege.board.holder(part).is_none_or(|id| id == own) && !has_warlock(world, part))
}

/// On the free stone nearest to `near`, and says whether there was any.
pub(super) fn raise(world: &mut World, kind: usize, near: IVec2) -> bool {
    let Kind { girth, health, weight, .. } = world.rules.siege.kinds[kind];
    let (girth, board) = (girth as i32, &world.siege.board);
    let suits = |&square: &IVec2| {
        board.toll(square, girth) == Some(1)
            && is_free(world, square, girth, 0)
            && (girth > 0 || square == near || board.straight_toward(near, square).is_some())
    };
    let found = least(grid::around(near, 2 + 4 * girth).filter(suits), |square| square.distance_squared(near) as f32);
    let Some(square) = found.filter(|_| world.siege.foes.len() < MOST_FOES) else { return false };
    let health = if girth > 0 { (health * waves::strength(world)).max(1.0) } else { health };
    let (id, position, tick) = (world.siege.next_id(), grid::centre(square), world.tick);
    world.siege.board.hold(square, girth, Some(id));
    world.siege.foes.push(Foe {
        id,
        kind,
        square,
        girth,
        position,
        leg: Leg { ends: [position; 2], ticks: [tick, tick + RISING_TICKS] },
        heading: angle::of(-position),
        weight,
        knockback: Vec2::ZERO,
        health,
        full_health: health,
        damage_taken: 0.0,
        phase: 0,
        last_attacker: None,
        rests_until: 0,
        rooted_until: 0,
        slowed_until: 0,
        next_attack: tick + 2 * RISING_TICKS,
        attacks_made: 0,
        winding_up: None,
        stands_off: false,
    });
    true
}

/// Puts a minion on the free square nearest to `place`, lava or not. A boss stays where it is.
pub(crate) fn transplant(world: &mut World, id: u32, place: Vec2) {
    let Some(index) = world.siege.find(id).filter(|&index| world.siege.foes[index].girth == 0) else { return };
    let free = grid::around(grid::square_of(place), 1)
        .filter(|&square| world.siege.board.fits(square, 0) && is_free(world, square, 0, id));
    if let Some(square) = least(free, |square| grid::centre(*square).distance(place)) {
        world.siege.take_square(index, square);
        let foe = &mut world.siege.foes[index];
        (foe.position, foe.leg) =
            (grid::centre(square), Leg { ends: [grid::centre(square); 2], ticks: [world.tick; 2] });
    }
}

/// A blow that is no spell is a foe's doing, or a pillar's.
pub(crate) fn hit(world: &mut World, id: u32, blow: Blow) {
    let Some(index) = world.siege.find(id).filter(|&index| world.siege.foes[index].is_alive()) else { return };
    let foe = &mut world.siege.foes[index];
    let kind = &world.rules.siege.kinds[foe.kind];
    // A boss's meter fills as much more slowly as its health is greater.
    foe.damage_taken += blow.damage * kind.health / foe.full_health;
    let away = (foe.position - blow.from).normalize_or(-angle::direction(foe.heading));
    foe.shove(away * knockback::of_a_hit(blow.damage * blow.push, foe.damage_taken));
    let damage = blow.damage * if blow.spell.is_some() { kind.takes.spells } else { kind.takes.foes };
    if let Some(attacker) = blow.by {
        let thief = &mut world.warlocks[attacker];
        // A crowd would otherwise heal as much as a duel's whole round.
        damage::heal(thief, 0.1 * damage.min(foe.health) * thief.perks.life_steal);
    }
    wound(world, index, damage, blow.by);
}

pub(super) fn wound(world: &mut World, index: usize, damage: f32, by: Option<usize>) {
    let foe = &mut world.siege.foes[index];
    foe.last_attacker = by.or(foe.last_attacker);
    let (kind, dealt) = (&world.rules.siege.kinds[foe.kind], damage.min(foe.health));
    if dealt <= 0.0 {
        return;
    }
    foe.health -= dealt;
    world.events.push(Event::FoeHit { foe: foe.id, at: foe.position, damage });
    let phase = ((1.0 - foe.health / foe.full_health) * kind.phases.len() as f32) as u8;
    if foe.is_alive() && phase > foe.phase && usize::from(phase) < kind.phases.len() {
        (foe.phase, foe.damage_taken, foe.attacks_made) = (phase, 0.0, 0);
        world.events.push(Event::Enraged { breed: kind.breed, at: foe.position });
    }
    if let Some(score) = foe.last_attacker.map(|seat| &mut world.scores[seat]) {
        score.damage += dealt;
        if !foe.is_alive() {
            score.kills += 1;
            score.award(kind.points);
        }
    }
    if !foe.is_alive() {
        let in_lava = world.siege.board.lava.has(foe.square);
        world.events.push(Event::FoeDeath { foe: foe.id, breed: kind.breed, at: foe.position, in_lava });
        attacks::at_death(world, index);
    }
}

pub(super) fn burn(world: &mut World) {
    for index in 0..world.siege.foes.len() {
        let (foe, rules) = (&world.siege.foes[index], &world.rules.siege);
        if world.siege.board.lava.has(foe.square) {
            let kind = &rules.kinds[foe.kind];
            wound(world, index, rules.lava * PULSE_SECONDS * kind.takes.lava * foe.full_health / kind.health, None);
        }
    }
}
