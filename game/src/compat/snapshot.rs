//! What can be seen of a tick.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::content::{Breed, Status};
use super::event::Event;
use super::kit::{Draft, Kit, Known};
use super::spell::Spell;
use super::view::{View, view_struct};
use crate::defs::ids::StatusSet;
use crate::defs::spell::{Part, Slot};
use crate::math::clock::TICKS_PER_STEP;
use crate::sim;
use crate::snapshot::Progress;
use crate::snapshot::siege::SiegeState;
use crate::state::floor::Floor;
use crate::state::pillar::Pillar;
use crate::state::score::Score;
use crate::state::siege::leg::Leg;
use crate::state::warlock::Cooldown;
use crate::state::world::World;

/// The visible state after a tick, and what happened during it.
///
/// It is a view of [`sim::Snapshot`], whose fields mean the same.
#[derive(Clone, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the type that it shows has them")]
#[non_exhaustive]
pub struct Snapshot {
    pub tick: u32,
    pub progress: Progress,
    pub floor: Floor,
    pub coming_floor: Option<(u32, Floor)>,
    pub draft: Draft,
    pub warlocks: Vec<WarlockState>,
    pub kits: Vec<Kit>,
    pub scores: Vec<Score>,
    pub missiles: Vec<MissileState>,
    pub pillars: Vec<Pillar>,
    pub events: Vec<Event>,
    pub siege: Option<SiegeState>,
    pub foes: Vec<FoeState>,
    pub hazards: Vec<Hazard>,
    /// What it shows.
    pub(super) current: sim::Snapshot,
}

impl Snapshot {
    /// Overwrites this snapshot with `world` and the `events` of its latest tick, reusing the memory.
    pub fn capture(&mut self, world: &World, events: &[Event]) {
        self.current.capture_from(world, events.iter().map(Event::to_current));
        self.refresh();
    }

    /// The ticks since knockback and missiles last moved.
    pub fn step_age(&self) -> u32 {
        self.tick % TICKS_PER_STEP
    }

    /// The ticks since the round's fight began.
    pub fn round_age(&self) -> u32 {
        self.tick.saturating_sub(self.progress.round_began)
    }

    /// What `seat` would cast from `slot` now. A ghost has its gust, and nothing else.
    pub fn spell(&self, seat: usize, slot: Slot) -> Option<Known> {
        if self.warlocks.get(seat)?.ghost {
            View::of(&self.current.spell_of_ghosts(slot))
        } else {
            self.kits.get(seat)?.spell(slot)
        }
    }

    pub(super) fn show(&mut self, snapshot: &sim::Snapshot) {
        self.current.clone_from(snapshot);
        self.refresh();
    }

    fn refresh(&mut self) {
        let current = &self.current;
        self.tick = current.tick;
        if self.progress != current.progress {
            self.progress.clone_from(&current.progress);
        }
        self.floor.clone_from(&current.floor);
        self.coming_floor.clone_from(&current.coming_floor);
        refill(&mut self.draft.cards, &current.draft.cards);
        self.draft.queue.clone_from(&current.draft.queue);
        refill(&mut self.warlocks, &current.warlocks);
        self.kits.resize_with(current.kits.len(), Kit::default);
        for (own, kit) in self.kits.iter_mut().zip(&current.kits) {
            own.show(kit);
        }
        self.scores.clone_from(&current.scores);
        refill(&mut self.missiles, &current.missiles);
        self.pillars.clone_from(&current.pillars);
        refill(&mut self.events, &current.events);
        self.siege = current.siege;
        refill(&mut self.foes, &current.foes);
        refill(&mut self.hazards, &current.hazards);
    }
}

fn refill<T, V: View<T>>(views: &mut Vec<V>, current: &[T]) {
    views.clear();
    views.extend(current.iter().map(V::of));
}

view_struct! {
    /// What can be seen of a warlock.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    pub struct WarlockState {
        pub position: Vec3,
        pub walked: Vec2,
        pub slid: Vec3,
        pub heading: f32,
        pub facing: f32,
        pub turned: f32,
        pub health: f32,
        pub full_health: f32,
        pub damage_taken: f32,
        pub alive: bool,
        pub ghost: bool,
        pub travelling: bool,
        pub in_lava: bool,
        pub on_prop: bool,
        pub airborne: bool,
        pub dashing: bool,
        pub team: u8,
        pub(crate) step_phase: u32,
        pub casting: Option<Spell>,
        pub(crate) statuses: StatusSet,
        pub shield: f32,
        pub(crate) cooldowns: [Cooldown; Slot::ALL.len()],
    }
    without carried, growth, sheltered, boons, borrowed
}

impl WarlockState {
    /// Whether it is under `status`. For [`Status::Other`], whether it is under any such.
    pub fn has(&self, status: Status) -> bool {
        self.statuses.iter().any(|own| Status::from(own) == status)
    }

    /// The ticks from `tick` until it can cast from `slot`.
    pub fn cooldown(&self, slot: Slot, tick: u32) -> u32 {
        self.to_current().cooldown(slot, tick)
    }

    /// The ticks for which `slot` has been ready at `tick`, unless it is cooling down or has never been cast.
    pub fn ready_for(&self, slot: Slot, tick: u32) -> Option<u32> {
        self.to_current().ready_for(slot, tick)
    }

    /// The ticks from its latest cast from `slot` until the slot is ready again.
    pub fn full_cooldown(&self, slot: Slot) -> u32 {
        self.to_current().full_cooldown(slot)
    }

    /// The ticks from its latest turn to `tick`.
    pub fn turn_age(&self, tick: u32) -> u32 {
        self.to_current().turn_age(tick)
    }
}

view_struct! {
    /// What can be seen of anything that a spell has left in the world.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    pub struct MissileState {
        pub position: Vec3,
        pub flown: Vec2,
        pub velocity: Vec2,
        pub id: u32,
        pub spell: Spell,
        pub part: Part,
        pub owner: usize,
        pub radius: f32,
        pub area: f32,
        pub launched: u32,
        pub life: u32,
    }
    without heading
}

view_struct! {
    /// What can be seen of a foe.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    pub struct FoeState {
        pub id: u32,
        pub kind: usize,
        pub breed: Breed,
        pub radius: f32,
        pub leg: Leg,
        pub heading: f32,
        pub health: f32,
        pub damage_taken: f32,
        pub phase: u8,
        pub attacking: Option<[u32; 2]>,
        pub conjuring: bool,
        pub sliding: bool,
        pub rooted: bool,
    }
    without warded
}

impl FoeState {
    /// Whether it is a boss, which covers more than one square.
    pub fn is_boss(&self) -> bool {
        self.to_current().is_boss()
    }
}

view_struct! {
    /// A foe's bolt in flight, or a mark on the ground that is about to be struck.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    pub struct Hazard {
        pub id: u32,
        pub leg: Leg,
        pub radius: f32,
        pub breed: Breed,
        pub is_bolt: bool,
        pub by: Option<usize>,
        pub(crate) attack: usize,
        pub(crate) rides: Option<u32>,
    }
}

impl Hazard {
    /// The tick at which it was made, and the one at which it lands or runs out.
    pub fn ticks(&self) -> [u32; 2] {
        self.leg.ticks
    }
}
