//! What can be seen of a tick. Presentation gets this and never the [`World`].
//!
//! Each moving thing carries the latest move of each of its clocks, so one snapshot is enough to
//! draw any instant up to the next tick.

use glam::{Vec2, Vec3};

use crate::clock::{STEP_SECONDS, TICKS_PER_STEP};
use crate::world::Order;
use crate::{Event, Phase, Score, Spell, World, arena};

const MISSILE_HEIGHT: f32 = 60.0;

/// The visible state after a tick, and what happened during it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Snapshot {
    /// Ticks since the match began.
    pub tick: u32,
    /// Where the match stands.
    pub phase: Phase,
    /// Counted from 1. It passes `rounds` while a tie is being broken.
    pub round: u32,
    /// How many rounds the match is meant to have.
    pub rounds: u32,
    /// Ticks since the round began.
    pub round_age: u32,
    /// Half the width of the square floor.
    pub floor: f32,
    /// Ticks until time shrinks the floor, and the `floor` that will be left.
    pub next_floor: Option<(u32, f32)>,
    /// By seat, the dead included.
    pub warlocks: Vec<WarlockState>,
    /// In the order of their launch.
    pub missiles: Vec<MissileState>,
    /// What happened during this tick.
    pub events: Vec<Event>,
}

/// What can be seen of a warlock. Angles are radians anticlockwise from east.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WarlockState {
    /// False from its death to the next round, and for a newcomer who waits for one.
    pub alive: bool,
    /// Of its feet.
    pub position: Vec3,
    /// The direction it walks and casts in.
    pub heading: f32,
    /// The direction its model shows.
    pub facing: f32,
    /// How far it walked during this tick.
    pub walked: Vec2,
    /// How far knockback moved it on the latest step.
    pub slid: Vec2,
    /// How far `facing` turned on its latest step of its own.
    pub turned: f32,
    /// Ticks since that turn.
    pub turn_age: u32,
    /// Whether it has somewhere to go, even while it stops to turn.
    pub travelling: bool,
    /// Whether it is locked in a cast point.
    pub casting: bool,
    /// Whether it stands off the floor.
    pub in_lava: bool,
    /// Zero when dead.
    pub health: f32,
    /// Its health when unhurt.
    pub full_health: f32,
    /// Each point makes the next hit push 1% of the base further.
    pub damage_taken: f32,
    /// Ticks until it can cast Fireball.
    pub cooldown: u32,
    /// Ticks from one Fireball to the next.
    pub full_cooldown: u32,
    /// Its seat's achievements.
    pub score: Score,
}

/// What can be seen of a missile.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissileState {
    /// Unique within the match.
    pub id: u32,
    /// What it is.
    pub spell: Spell,
    /// The seat that it strikes for.
    pub owner: usize,
    /// Of its centre.
    pub position: Vec3,
    /// How far it moved on the latest step; zero before its first.
    pub flown: Vec2,
    /// Units a second.
    pub velocity: Vec2,
}

impl Snapshot {
    /// Overwrites this snapshot, reusing its memory.
    pub fn capture(&mut self, world: &World, events: &[Event]) {
        self.tick = world.tick;
        self.phase = world.phase;
        self.round = world.round;
        self.rounds = world.rules.rounds.count;
        self.round_age = world.round_age();
        self.floor = world.floor;
        self.next_floor = arena::next_loss(world);

        self.warlocks.clear();
        self.warlocks.extend((0..world.warlocks.len()).map(|seat| WarlockState::of(world, seat)));
        self.missiles.clear();
        self.missiles.extend(world.missiles.iter().map(|missile| MissileState {
            id: missile.id,
            spell: missile.spell,
            owner: missile.owner,
            position: missile.position.extend(MISSILE_HEIGHT),
            flown: if missile.steps == 0 { Vec2::ZERO } else { missile.velocity },
            velocity: missile.velocity / STEP_SECONDS,
        }));
        self.events.clear();
        self.events.extend_from_slice(events);
    }

    /// Ticks since knockback and missiles last moved.
    pub fn step_age(&self) -> u32 {
        self.tick % TICKS_PER_STEP
    }
}

impl WarlockState {
    fn of(world: &World, seat: usize) -> Self {
        let (warlock, rules) = (&world.warlocks[seat], &world.rules);
        Self {
            alive: warlock.alive,
            position: warlock.position.extend(0.0),
            heading: warlock.heading,
            facing: warlock.facing,
            walked: warlock.walked,
            slid: warlock.slid,
            turned: warlock.turned,
            turn_age: (world.tick + TICKS_PER_STEP - warlock.step_phase) % TICKS_PER_STEP,
            travelling: matches!(warlock.order, Order::WalkTo(_) | Order::Steer(_)),
            casting: warlock.casting.is_some(),
            in_lava: arena::footing(world.floor, warlock.position) <= 0.0,
            health: warlock.health,
            full_health: rules.warlock.health,
            damage_taken: warlock.damage_taken,
            cooldown: warlock.ready_at[Spell::Fireball as usize].saturating_sub(world.tick),
            full_cooldown: rules.warlock.cast_point + Spell::Fireball.cooldown(rules),
            score: world.scores[seat],
        }
    }
}
