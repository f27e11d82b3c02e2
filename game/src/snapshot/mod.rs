//! What can be seen of a tick. Presentation gets this and never the [`World`].
//!
//! Each moving thing carries the latest move of each of its clocks, so one snapshot is enough to draw any instant up
//! to the next tick. Times are ticks of the match and not countdowns, so what is at rest does not change.

mod clone;
pub(crate) mod missile;
pub(crate) mod siege;
pub(crate) mod warlock;

use missile::MissileState;
use serde::{Deserialize, Serialize};
use siege::{FoeState, SiegeState};
use warlock::WarlockState;

use crate::defs::event::Event;
use crate::defs::ids::{SpellId, SpellSet};
use crate::defs::rules::Rules;
use crate::defs::seats::SeatSet;
use crate::defs::spell::{Known, Slot};
use crate::math::clock::TICKS_PER_STEP;
use crate::math::grid;
use crate::state::contest::Contest;
use crate::state::draft::Draft;
use crate::state::fixture::Fixture;
use crate::state::floor::Floor;
use crate::state::kit::Kit;
use crate::state::phase::{NEVER, Phase};
use crate::state::pickup::{MAX_PICKUPS, Pickup};
use crate::state::pillar::Pillar;
use crate::state::ranking::Standings;
use crate::state::score::Score;
use crate::state::siege::hazard::Hazard;
use crate::state::world::World;

/// The visible state after a tick, and what happened during it.
#[derive(Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The number of ticks since the match began.
    pub tick: u32,
    /// Where the match stands.
    pub progress: Progress,
    /// The ground as it is.
    pub floor: Floor,
    /// The tick at which time will have changed the ground, and what it will then be.
    pub coming_floor: Option<(u32, Floor)>,
    /// The draft, which is empty in any other phase.
    pub draft: Draft,
    /// Each seat's warlock, living or dead.
    pub warlocks: Vec<WarlockState>,
    /// Each seat's spells, items and gold.
    pub kits: Vec<Kit>,
    /// Each seat's score.
    pub scores: Vec<Score>,
    /// The missiles, in the order of their launch.
    pub missiles: Vec<MissileState>,
    /// The pillars that stand. In a siege it has only those that have been found.
    pub pillars: Vec<Pillar>,
    /// What happened during this tick.
    pub events: Vec<Event>,
    /// Where a siege stands.
    pub siege: Option<SiegeState>,
    /// The foes that the warlocks can see, in the order of their ids.
    pub foes: Vec<FoeState>,
    /// Every mark, and the bolts that can be seen.
    pub hazards: Vec<Hazard>,
    /// The parts of the stage, in the order of their ids.
    pub fixtures: Vec<Fixture>,
    /// The pickups that fall or lie.
    pub pickups: Vec<Pickup>,
    /// What the round is being fought for.
    pub contest: Contest,
    /// The seats that have left.
    pub(crate) departed: SeatSet,
    /// What ghosts cast, and from which slot. It follows from the rules, so a recording does not store it.
    pub(crate) ghost_spell: Option<(Slot, Known)>,
}

/// Where a match stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// What is going on.
    pub phase: Phase,
    /// The tick at which a shop closes or a pause ends.
    pub phase_ends: u32,
    /// The round, counted from 1. It passes `rounds` while a tie is being broken.
    pub round: u32,
    /// How many rounds the match is meant to have.
    pub rounds: u32,
    /// The tick on which the round's fight began.
    pub round_began: u32,
    /// The name of the round's stage.
    pub stage: String,
    /// Roughly the radius that the stage started with.
    pub stage_size: f32,
    /// The spells that the draw of schools and the bans have left out of the match.
    #[serde(default)]
    pub(crate) left_out: SpellSet,
}

impl Snapshot {
    /// Overwrites this snapshot with `world` and the `events` of its latest tick, reusing the memory.
    pub fn capture(&mut self, world: &World, events: &[Event]) {
        self.capture_from(world, events.iter().copied());
    }

    pub(crate) fn capture_from(&mut self, world: &World, events: impl Iterator<Item = Event>) {
        self.tick = world.tick;
        self.progress.capture(world);
        copy_if_changed(&mut self.floor, &world.arena.floor);
        copy_if_changed(&mut self.coming_floor, &world.arena.next_floor);
        copy_if_changed(&mut self.draft, &world.draft);
        copy_if_changed(&mut self.kits, &world.kits);
        self.scores.clone_from(&world.scores);
        // A platform's velocity is a difference of two positions, and a recording would store all of its noise.
        let fixtures = world.arena.fixtures.iter();
        refill(&mut self.fixtures, fixtures.map(|it| Fixture { velocity: it.velocity.round(), ..*it }));
        self.pickups.reserve(MAX_PICKUPS.saturating_sub(self.pickups.len()));
        self.pickups.clone_from(&world.pickups);
        self.contest = world.contest;
        self.departed = world.departed;
        self.ghost_spell = world.rules.ghost_spell();
        self.siege = SiegeState::of(world);
        refill(&mut self.warlocks, (0..world.seats()).map(|seat| WarlockState::of(world, seat)));
        // With as much room as the world has, a crowded moment allocates nothing here either.
        self.missiles.reserve(world.missiles.capacity().saturating_sub(self.missiles.len()));
        self.pillars.reserve(world.pillars.capacity().saturating_sub(self.pillars.len()));
        let missiles = world.missiles.iter().filter(|missile| !missile.spent);
        refill(&mut self.missiles, missiles.map(|missile| MissileState::of(world, missile)));

        // The rest may be hidden by fog.
        let mode = &world.mode;
        let pillars = world.pillars.iter().filter(|pillar| mode.is_explored(pillar.position));
        refill(&mut self.pillars, pillars.copied());
        let foes =
            mode.foes().iter().filter(|foe| mode.is_visible(foe.position) || mode.is_visible(grid::centre(foe.square)));
        refill(&mut self.foes, foes.map(|foe| FoeState::of(world, foe)));
        let hazards =
            mode.hazards().iter().filter(|hazard| !hazard.is_bolt || mode.is_visible(hazard.leg.at(world.tick, 0.0)));
        refill(&mut self.hazards, hazards.copied());
        refill(&mut self.events, events.filter(|event| is_event_visible(world, event)));
    }

    /// The ticks since knockback and missiles last moved.
    pub fn step_age(&self) -> u32 {
        self.tick % TICKS_PER_STEP
    }

    /// The ticks since the round's fight began.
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
        Standings::new((0..self.warlocks.len()).map(|seat| self.side(seat)), &self.scores, self.departed)
    }

    /// Seats with the same side win or lose the match together. That is their team, unless the mode is personal.
    pub fn side(&self, seat: usize) -> u8 {
        if self.contest.mode.is_personal() { seat as u8 } else { self.warlocks[seat].team }
    }

    /// Whether the draw of schools and the bans have left `spell` in the match.
    pub fn offers(&self, spell: SpellId) -> bool {
        !self.progress.left_out.contains(spell)
    }

    /// The keys of the schools that the match has drawn, sorted.
    pub fn schools<'a>(&self, rules: &'a Rules) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let left_out = self.progress.left_out;
        let offered = rules.spells().filter(move |&spell| !left_out.contains(spell));
        rules.schools().filter(move |&school| offered.clone().any(|spell| rules.school(spell) == Some(school)))
    }

    /// What `seat` would cast from `slot` now. A ghost has one spell of its own, and nothing else.
    pub fn spell(&self, seat: usize, slot: Slot) -> Option<Known> {
        match *self.warlocks.get(seat)? {
            WarlockState { ghost: true, .. } => self.spell_of_ghosts(slot),
            WarlockState { borrowed: Some((own, known)), .. } if own == slot => Some(known),
            _ => self.kits.get(seat)?.spell(slot),
        }
    }

    pub(crate) fn spell_of_ghosts(&self, slot: Slot) -> Option<Known> {
        self.ghost_spell.filter(|&(own, _)| own == slot).map(|(_, known)| known)
    }
}

/// Rounds a value that is only drawn, so that a recording need not store all its digits.
fn quantise(value: f32) -> f32 {
    const STEPS_PER_UNIT: f32 = 256.0;
    (value * STEPS_PER_UNIT).round() / STEPS_PER_UNIT
}

fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items);
}

/// For what is large and seldom changes.
fn copy_if_changed<T: Clone + PartialEq>(old: &mut T, new: &T) {
    if old != new {
        old.clone_from(new);
    }
}

/// What happens to a foe in the fog is not shown.
fn is_event_visible(world: &World, event: &Event) -> bool {
    match *event {
        Event::FoeHit { at, .. }
        | Event::FoeDeath { at, .. }
        | Event::FoeAttack { at, .. }
        | Event::Crash { at, .. } => world.mode.is_visible(at),
        _ => true,
    }
}

impl Progress {
    /// Whether the clock of a shop has been stopped, so that `phase_ends` means nothing.
    pub fn is_untimed(&self) -> bool {
        self.phase_ends == NEVER
    }

    fn capture(&mut self, world: &World) {
        self.phase = world.phase;
        self.phase_ends = world.phase_ends;
        self.round = world.round;
        self.rounds = world.rules.rounds.count;
        self.round_began = world.round_began;
        self.stage.clone_from(&world.arena.stage);
        self.stage_size = world.arena.size;
        self.left_out = world.left_out;
    }
}
