//! What can be seen of a tick. Presentation gets this and never the [`World`].
//!
//! Each moving thing carries the latest move of each of its clocks, so one snapshot is enough to draw any instant up
//! to the next tick. Times are ticks of the match and not countdowns, so what is at rest does not change.
//!
//! Recordings hold these structs field by field. A new field goes at the end, where an older recording reads it as zero.

mod clone;
pub(crate) mod siege;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use siege::{FoeState, SiegeState};

use crate::defs::event::Event;
use crate::defs::seats::SeatSet;
use crate::defs::spell::{Known, Slot, Spell};
use crate::math::clock::{STEP_SECONDS, TICKS_PER_STEP};
use crate::math::float::Bounds;
use crate::math::grid;
use crate::state::draft::Draft;
use crate::state::floor::{Floor, Surface};
use crate::state::kit::Kit;
use crate::state::missile::{Missile, Part};
use crate::state::phase::Phase;
use crate::state::pillar::Pillar;
use crate::state::queries;
use crate::state::ranking::Standings;
use crate::state::score::Score;
use crate::state::siege::hazard::Hazard;
use crate::state::warlock::{Cooldown, Order, Status};
use crate::state::world::World;

/// Above the ground, for a warlock of the map's size.
const MISSILE_HEIGHT: f32 = 60.0;

/// The visible state after a tick, and what happened during it.
#[derive(Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Snapshot {
    /// Ticks since the match began.
    pub tick: u32,
    /// Where the match stands.
    pub progress: Progress,
    /// The ground as it is.
    pub floor: Floor,
    /// The tick at which time will have changed the ground, and what it will then be.
    pub coming_floor: Option<(u32, Floor)>,
    /// Empty outside a draft.
    pub draft: Draft,
    /// By seat, the dead included.
    pub warlocks: Vec<WarlockState>,
    /// By seat, like the next.
    pub kits: Vec<Kit>,
    /// What each has achieved.
    pub scores: Vec<Score>,
    /// In the order of their launch.
    pub missiles: Vec<MissileState>,
    /// Those that stand. In a siege, only those that have been found.
    pub pillars: Vec<Pillar>,
    /// What happened during this tick.
    pub events: Vec<Event>,
    /// Where a siege stands.
    pub siege: Option<SiegeState>,
    /// Those that the warlocks can see, in the order of their ids.
    pub foes: Vec<FoeState>,
    /// Every mark, and the bolts that can be seen.
    pub hazards: Vec<Hazard>,
    /// The seats that have left.
    pub(crate) departed: SeatSet,
}

/// Where a match stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// What is going on.
    pub phase: Phase,
    /// The tick at which a shop closes or a pause ends.
    pub phase_ends: u32,
    /// Counted from 1. It passes `rounds` while a tie is being broken.
    pub round: u32,
    /// How many rounds the match is meant to have.
    pub rounds: u32,
    /// The tick on which the round's fight began.
    pub round_began: u32,
    /// The name of the round's stage.
    pub stage: String,
    /// About the radius that the stage started with.
    pub stage_size: f32,
}

/// What can be seen of a warlock. Angles are radians anticlockwise from east.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WarlockState {
    /// Of its feet.
    pub position: Vec3,
    /// How far it walked during this tick.
    pub walked: Vec2,
    /// How far knockback and spells moved it on the latest step.
    pub slid: Vec3,
    /// The direction it walks and casts in.
    pub heading: f32,
    /// The direction its model shows.
    pub facing: f32,
    /// How far `facing` turned on its latest step of its own.
    pub turned: f32,
    /// Zero when dead.
    pub health: f32,
    /// Its health when unhurt.
    pub full_health: f32,
    /// Each point makes the next hit push 1% of the base further.
    pub damage_taken: f32,
    /// False from its death to the next round, and for a newcomer who waits for one.
    pub alive: bool,
    /// Whether it is dead, and drifts.
    pub ghost: bool,
    /// Whether it has somewhere to go, even while it stops to turn.
    pub travelling: bool,
    /// Whether it stands in lava.
    pub in_lava: bool,
    /// Whether it is on a surface that it cannot stand on.
    pub on_prop: bool,
    /// Whether it has been thrown into the air.
    pub airborne: bool,
    /// Whether a spell is carrying it.
    pub dashing: bool,
    /// Seats with the same one are allies.
    pub team: u8,
    pub(crate) step_phase: u32,
    /// The spell whose cast point or wind-up it is locked in.
    pub casting: Option<Spell>,
    pub(crate) statuses: u32,
    /// The radius of its shield, or 0.
    pub shield: f32,
    pub(crate) cooldowns: [Cooldown; Slot::ALL.len()],
}

/// What can be seen of anything that a spell has left in the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MissileState {
    /// Of its centre.
    pub position: Vec3,
    /// How far it moved on the latest step; zero before its first.
    pub flown: Vec2,
    /// Units a second.
    pub velocity: Vec2,
    /// Unique within the match.
    pub id: u32,
    /// What it is.
    pub spell: Spell,
    /// Which part of that.
    pub part: Part,
    /// The seat that it strikes for.
    pub owner: usize,
    /// Its own.
    pub radius: f32,
    /// The radius of what it affects.
    pub area: f32,
    /// The tick on which it was made.
    pub launched: u32,
    /// The ticks that it was given, from its launch.
    pub life: u32,
}

impl Snapshot {
    /// Overwrites this snapshot, reusing its memory.
    pub fn capture(&mut self, world: &World, events: &[Event]) {
        fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
            list.clear();
            list.extend(items);
        }
        fn update<T: Clone + PartialEq>(old: &mut T, new: &T) {
            if old != new {
                old.clone_from(new);
            }
        }
        let progress = &mut self.progress;
        (self.tick, progress.phase, progress.phase_ends) = (world.tick, world.phase, world.phase_ends);
        (progress.round, progress.rounds, progress.round_began) =
            (world.round, world.rules.rounds.count, world.round_began);
        progress.stage.clone_from(&world.arena.stage);
        progress.stage_size = world.arena.size;

        update(&mut self.floor, &world.arena.floor);
        update(&mut self.coming_floor, &world.arena.next_floor);
        update(&mut self.draft, &world.draft);
        update(&mut self.kits, &world.kits);
        self.scores.clone_from(&world.scores);
        self.departed = world.departed;
        self.siege = SiegeState::of(world);
        refill(
            &mut self.pillars,
            world.pillars.iter().filter(|pillar| world.mode.is_explored(pillar.position)).copied(),
        );
        let sees = |position| world.mode.is_visible(position);
        let foes = world.mode.foes().iter().filter(|foe| sees(foe.position) || sees(grid::centre(foe.square)));
        refill(&mut self.foes, foes.map(|foe| FoeState::of(world, foe)));
        let hazards =
            world.mode.hazards().iter().filter(|hazard| !hazard.is_bolt || sees(hazard.leg.at(world.tick, 0.0)));
        refill(&mut self.hazards, hazards.copied());
        refill(&mut self.warlocks, (0..world.warlocks.len()).map(|seat| WarlockState::of(world, seat)));
        let live = world.missiles.iter().filter(|missile| !missile.spent);
        refill(&mut self.missiles, live.map(|missile| MissileState::of(world, missile)));
        let is_seen = |event: &&Event| match **event {
            Event::FoeHit { at, .. }
            | Event::FoeDeath { at, .. }
            | Event::FoeAttack { at, .. }
            | Event::Crash { at, .. } => sees(at),
            _ => true,
        };
        refill(&mut self.events, events.iter().filter(is_seen).copied());
    }

    /// Ticks since knockback and missiles last moved.
    pub fn step_age(&self) -> u32 {
        self.tick % TICKS_PER_STEP
    }

    /// Ticks since the round's fight began.
    pub fn round_age(&self) -> u32 {
        self.tick.saturating_sub(self.progress.round_began)
    }

    /// Whether `seat` has left. Its warlock then shows as dead, for the rest of the match.
    pub fn has_left(&self, seat: usize) -> bool {
        self.departed.contains(seat)
    }

    /// Seats from first place to last, as the draft and the match's winner are decided, with allies together.
    ///
    /// Sides go by the mean of their members' points and then of their damage, and a side's members by their own.
    /// Seats that have left come last. It allocates nothing.
    pub fn ranking(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + use<> {
        self.standings().order_by_side().into_iter()
    }

    /// Whether `seat`'s side has points, and more than every other side. Nobody leads in a siege, which has no sides.
    pub fn leads(&self, seat: usize) -> bool {
        self.siege.is_none() && self.standings().leads(seat)
    }

    fn standings(&self) -> Standings {
        Standings::new(self.warlocks.iter().map(|warlock| warlock.team), &self.scores, self.departed)
    }

    /// What `seat` would cast from `slot` now. A ghost has its gust, and nothing else.
    pub fn spell(&self, seat: usize, slot: Slot) -> Option<Known> {
        match self.warlocks.get(seat)?.ghost {
            true => (slot == Slot::Fireball).then_some(Known::new(Spell::Gust, 1)),
            false => self.kits.get(seat)?.spell(slot),
        }
    }
}

/// What is only drawn needs few digits, and a recording does not pay for zeros.
fn coarse(value: f32) -> f32 {
    (value * 256.0).round() / 256.0
}

impl WarlockState {
    fn of(world: &World, seat: usize) -> Self {
        let warlock = &world.warlocks[seat];
        let floor = &world.arena.floor;
        Self {
            position: warlock.position.extend(warlock.height),
            walked: warlock.walked.map(coarse),
            slid: warlock.slid.extend(warlock.rose),
            heading: warlock.heading,
            facing: warlock.facing,
            turned: coarse(warlock.turned),
            health: warlock.health,
            full_health: warlock.full_health,
            damage_taken: warlock.damage_taken,
            alive: warlock.alive,
            ghost: warlock.is_ghost(world.tick),
            travelling: matches!(warlock.order, Order::WalkTo(_) | Order::Steer(_)),
            in_lava: queries::is_in_lava(world, seat),
            on_prop: floor.wall.is_some() && matches!(floor.surface(warlock.position), Surface::Prop(_)),
            airborne: warlock.vertical_speed.is_some(),
            dashing: warlock.dash.is_some(),
            team: warlock.team,
            step_phase: warlock.step_phase,
            casting: warlock.lock.map(|lock| lock.spell),
            statuses: warlock.statuses.iter().rfold(0, |bits, charm| bits << 1 | u32::from(charm.is_some())),
            shield: warlock.status_power(Status::Shielded),
            cooldowns: warlock.cooldowns,
        }
    }

    /// Whether it has that status.
    pub fn has(&self, status: Status) -> bool {
        self.statuses >> status as u32 & 1 == 1
    }

    /// Ticks from `tick` until it can cast from `slot`.
    pub fn cooldown(&self, slot: Slot, tick: u32) -> u32 {
        self.cooldowns[slot as usize].ready_at.saturating_sub(tick)
    }

    /// Ticks from when `slot` last came back to `tick`, unless it is cooling or has never been cast.
    pub fn ready_for(&self, slot: Slot, tick: u32) -> Option<u32> {
        tick.checked_sub(self.cooldowns[slot as usize].ready_at).filter(|_| self.full_cooldown(slot) > 0)
    }

    /// The ticks that its latest cast from `slot` takes to come back.
    pub fn full_cooldown(&self, slot: Slot) -> u32 {
        let Cooldown { began, ready_at } = self.cooldowns[slot as usize];
        ready_at.saturating_sub(began)
    }

    /// Ticks from its latest turn to `tick`.
    pub fn turn_age(&self, tick: u32) -> u32 {
        (tick % TICKS_PER_STEP + TICKS_PER_STEP - self.step_phase % TICKS_PER_STEP) % TICKS_PER_STEP
    }
}

impl MissileState {
    fn of(world: &World, missile: &Missile) -> Self {
        // It follows slopes, but does not dip into the lava's bed.
        let ground = world.arena.floor.height(missile.position).at_least(0.0);
        Self {
            position: missile.position.extend(ground + MISSILE_HEIGHT * world.rules.warlock.size),
            flown: missile.flown.map(coarse),
            velocity: (missile.velocity / STEP_SECONDS).round(),
            id: missile.id,
            spell: missile.spell,
            part: missile.part,
            owner: missile.owner,
            radius: missile.numbers.radius,
            area: missile.numbers.area,
            launched: missile.launched,
            life: missile.life * TICKS_PER_STEP,
        }
    }
}
