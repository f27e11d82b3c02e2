//! The whole state of a match, as a plain value.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

use super::arena::Arena;
use super::caches::Caches;
use super::contest::{Contest, Might, Rewards};
use super::death::Death;
use super::draft::Draft;
use super::kit::Kit;
use super::missile::Missile;
use super::mode::ModeState;
use super::phase::Phase;
use super::pickup::{MAX_PICKUPS, Pickup};
use super::pillar::Pillar;
use super::ranking::Standings;
use super::score::Score;
use super::warlock::Warlock;
use crate::defs::event::Event;
use crate::defs::ids::SpellSet;
use crate::defs::input::Input;
use crate::defs::rules::Rules;
use crate::defs::seats::{Entrant, MAX_SEATS, SeatSet};
use crate::defs::spell::{Known, Slot};
use crate::math::clock::TICKS_PER_STEP;
use crate::math::hash;
use crate::math::random::Rng;

/// The version of the simulation. A [`World::hash`] is compared only within one version of the simulation.
///
/// It rises whenever the same inputs would give another hash. Release 0.1.0 was version 1.
pub const SIMULATION_VERSION: u32 = 5;

/// Everything that decides what happens next. Advance it with [`step`](crate::sim::step()).
///
/// It is a plain value that can be cloned, [hashed](Self::hash), [saved](Self::save) and [loaded](Self::load).
/// [`clone_from`](Clone::clone_from) reuses the memory of the world that it overwrites, so it suits rollback.
#[derive(Debug, Serialize)]
pub struct World {
    #[serde(skip)]
    pub(crate) rules: Arc<Rules>,
    #[serde(skip)]
    rules_hash: u64,

    // The state. A field that is added here is added to `state_fields!` too.
    pub(crate) mode: ModeState,
    pub(crate) rng: Rng,
    pub(crate) tick: u32,
    pub(crate) phase: Phase,
    /// The tick at which a pause or a shop ends.
    pub(crate) phase_ends: u32,
    pub(crate) round: u32,
    pub(crate) round_began: u32,
    pub(crate) round_lengths: Vec<u32>,
    pub(crate) deaths: Vec<Death>,
    pub(crate) contest: Contest,
    pub(crate) rewards: Rewards,
    /// Each seat's might in this round.
    pub(crate) might: [Might; MAX_SEATS],
    /// The stages that a shuffled tour has still to visit, by their places among the rules'.
    pub(crate) tour: Vec<usize>,
    pub(crate) arena: Arena,
    pub(crate) pickups: Vec<Pickup>,
    pub(crate) pillars: Vec<Pillar>,
    pub(crate) draft: Draft,
    /// The spells that the draw of schools and the bans have left out of the match.
    pub(crate) left_out: SpellSet,
    /// Each seat's team.
    pub(crate) teams: Vec<u8>,
    /// Each seat's spells and items.
    pub(crate) kits: Vec<Kit>,
    /// Each seat's score.
    pub(crate) scores: Vec<Score>,
    /// Each seat's warlock, living or dead.
    pub(crate) warlocks: Vec<Warlock>,
    /// The seats that have left.
    pub(crate) departed: SeatSet,
    pub(crate) missiles: Vec<Missile>,
    pub(crate) next_missile_id: u32,
    /// Inputs on their way, oldest first, where the rules delay them.
    pub(crate) delayed_inputs: VecDeque<[Input; MAX_SEATS]>,

    /// What has happened so far in this tick. It is empty between ticks.
    #[serde(skip)]
    pub(crate) events: Vec<Event>,
    /// How many effects of spells have run so far in this tick.
    #[serde(skip)]
    pub(crate) effects_run: usize,
    #[serde(skip)]
    pub(crate) caches: Caches,
}

/// Implements what must go through every field of the state. The fields are listed in the order of the struct's.
macro_rules! state_fields {
    ($($field:ident),*) => {
        impl World {
            fn copy_state_from(&mut self, source: &Self) {
                let Self { $($field,)* rules: _, rules_hash: _, events: _, effects_run: _, caches: _ } = source;
                $(self.$field.clone_from($field);)*
            }

            /// Reads what `Serialize` wrote, without checking it, and returns the bytes that follow.
            pub(super) fn read_state<'a>(&mut self, mut bytes: &'a [u8]) -> postcard::Result<&'a [u8]> {
                $((self.$field, bytes) = postcard::take_from_bytes(bytes)?;)*
                Ok(bytes)
            }
        }
    };
}

state_fields! {
    mode, rng, tick, phase, phase_ends, round, round_began, round_lengths, deaths, contest, rewards, might, tour, arena,
    pickups, pillars, draft, left_out, teams, kits, scores, warlocks, departed, missiles, next_missile_id, delayed_inputs
}

impl Clone for World {
    /// The copy starts with no caches.
    fn clone(&self) -> Self {
        let mut copy = Self::blank(Arc::clone(&self.rules), self.rules_hash);
        copy.copy_state_from(self);
        copy
    }

    /// It keeps its own caches, which notice for themselves whether they still apply.
    fn clone_from(&mut self, source: &Self) {
        self.rules.clone_from(&source.rules);
        self.rules_hash = source.rules_hash;
        self.copy_state_from(source);
    }
}

impl World {
    /// A sandbox with no ground and no seats, for a mode to set up.
    pub(crate) fn empty(rules: Rules, seed: u64) -> Self {
        let rules_hash = rules.hash();
        Self { rng: Rng::new(seed), ..Self::blank(Arc::new(rules), rules_hash) }
    }

    pub(super) fn blank(rules: Arc<Rules>, rules_hash: u64) -> Self {
        // More than the built-in rules need, so that a tick does not allocate.
        const MISSILE_CAPACITY: usize = 256;
        const PILLAR_CAPACITY: usize = 128;
        const EVENT_CAPACITY: usize = 512;
        const DEATH_CAPACITY: usize = 256;
        Self {
            rewards: Rewards { kill: rules.score.kill, assist: rules.score.assist, round: rules.score.round },
            rules,
            rules_hash,
            mode: ModeState::Sandbox,
            rng: Rng::new(0),
            tick: 0,
            phase: Phase::Practice,
            phase_ends: 0,
            round: 1,
            round_began: 0,
            round_lengths: Vec::new(),
            deaths: Vec::with_capacity(DEATH_CAPACITY),
            contest: Contest::default(),
            might: [Might::default(); _],
            tour: Vec::new(),
            arena: Arena::default(),
            pickups: Vec::with_capacity(MAX_PICKUPS),
            pillars: Vec::with_capacity(PILLAR_CAPACITY),
            draft: Draft::default(),
            left_out: SpellSet::default(),
            teams: Vec::new(),
            kits: Vec::new(),
            scores: Vec::new(),
            warlocks: Vec::new(),
            departed: SeatSet::default(),
            missiles: Vec::with_capacity(MISSILE_CAPACITY),
            next_missile_id: 0,
            delayed_inputs: VecDeque::new(),
            events: Vec::with_capacity(EVENT_CAPACITY),
            effects_run: 0,
            caches: Caches::default(),
        }
    }

    /// How many seats it has, counting those that have left.
    pub fn seats(&self) -> usize {
        self.kits.len()
    }

    /// Whether a [`Command::Join`](crate::sim::Command::Join) would be accepted.
    ///
    /// A seat that has left is not given out again.
    pub fn has_room(&self) -> bool {
        self.seats() < self.rules.most_seats() && !self.is_over()
    }

    /// The number of ticks since the match began.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// What is going on.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Each seat's score.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// The length in ticks of each round that has ended.
    pub fn round_lengths(&self) -> &[u32] {
        &self.round_lengths
    }

    /// The deaths of warlocks in rounds, in order.
    pub fn deaths(&self) -> &[Death] {
        &self.deaths
    }

    /// Whether the match has been won, or a siege lost.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::MatchOver { .. } | Phase::Overrun)
    }

    /// The winning seat, once there is one.
    pub fn winner(&self) -> Option<usize> {
        match self.phase {
            Phase::MatchOver { winner } => Some(winner),
            _ => None,
        }
    }

    /// A hash of the whole state and of the rules, the same on every machine. It allocates nothing.
    ///
    /// Compare it only with a hash from the same [`SIMULATION_VERSION`].
    pub fn hash(&self) -> u64 {
        hash::stable_hash(&(self.rules_hash, self))
    }

    /// Frees what is kept only to save work. Nothing that happens afterwards is changed by it.
    pub fn drop_caches(&mut self) {
        self.caches = Caches::default();
    }

    /// Adds a seat that has no warlock yet, and returns its number.
    pub(crate) fn add_seat(&mut self, entrant: Entrant) -> usize {
        let seat = self.seats();
        self.teams.push(0);
        self.kits.push(Kit::starting(&self.rules));
        self.scores.push(Score::default());
        if let Some(own) = self.rules.seats.get(seat) {
            self.kits[seat].take_over(&self.rules, own);
            self.scores[seat].points = own.points;
        }
        self.set_entrant(seat, entrant);
        seat
    }

    pub(crate) fn set_entrant(&mut self, seat: usize, entrant: Entrant) {
        self.teams[seat] = self.rules.allowed_team(entrant.team);
        self.kits[seat].handicap = entrant.handicap.clamp(*Entrant::HANDICAPS.start(), *Entrant::HANDICAPS.end());
    }

    /// Whether `seat` exists and has not left.
    pub(crate) fn is_present(&self, seat: usize) -> bool {
        seat < self.seats() && !self.departed.contains(seat)
    }

    /// The seats that have not left.
    pub(crate) fn present_seats(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let departed = self.departed;
        (0..self.seats()).filter(move |&seat| !departed.contains(seat))
    }

    /// How many seats have not left.
    pub(crate) fn headcount(&self) -> usize {
        self.seats() - self.departed.len()
    }

    pub(crate) fn standings(&self) -> Standings {
        Standings::new((0..self.seats()).map(|seat| self.side(seat)), &self.scores, self.departed)
    }

    /// Seats with the same side win or lose the match together.
    pub(crate) fn side(&self, seat: usize) -> u8 {
        if self.contest.mode.is_personal() { seat as u8 } else { self.teams[seat] }
    }

    pub(crate) fn new_warlock(&self, seat: usize, position: Vec2, heading: f32) -> Warlock {
        let perks = self.kits[seat].perks(&self.rules);
        let might = self.might[seat];
        let health = self.rules.full_health(&perks) * might.health;
        let warlock = Warlock {
            alive: true,
            team: self.teams[seat],
            perks,
            might,
            position,
            height: self.arena.floor.height(position),
            heading,
            facing: heading,
            step_phase: seat as u32 % TICKS_PER_STEP,
            health,
            full_health: health,
            ..Warlock::default()
        };
        Warlock { modifiers: warlock.own_modifiers(), ..warlock }
    }

    pub(crate) fn round_age(&self) -> u32 {
        self.tick - self.round_began
    }

    pub(crate) fn living(&self) -> impl Iterator<Item = (usize, &Warlock)> + Clone {
        self.warlocks.iter().enumerate().filter(|(_, warlock)| warlock.alive)
    }

    pub(crate) fn are_enemies(&self, a: usize, b: usize) -> bool {
        self.teams[a] != self.teams[b]
    }

    /// The living warlocks that are not on `seat`'s team.
    pub(crate) fn enemies_of(&self, seat: usize) -> impl Iterator<Item = (usize, &Warlock)> + Clone {
        self.living().filter(move |(other, _)| self.are_enemies(seat, *other))
    }

    /// What `seat` would cast from `slot` now.
    pub(crate) fn known_spell(&self, seat: usize, slot: Slot) -> Option<Known> {
        let warlock = &self.warlocks[seat];
        if warlock.is_ghost(self.tick) {
            self.rules.ghost_spell().filter(|&(own, _)| own == slot).map(|(_, known)| known)
        } else {
            warlock.borrowed.filter(|&(own, _)| own == slot).map(|(_, known)| known).or(self.kits[seat].spell(slot))
        }
    }

    /// The distance from a warlock's middle to `pillar`'s when they touch.
    pub(crate) fn contact_distance(&self, pillar: &Pillar) -> f32 {
        self.rules.warlock.radius + pillar.radius
    }

    /// Whether hits and lava cost health now.
    pub(crate) fn is_damage_enabled(&self) -> bool {
        self.phase == Phase::Endless
            || self.phase == Phase::Fighting && self.round_age() >= self.rules.rounds.protection
    }

    /// Whether spells move and bind others now.
    pub(crate) fn are_effects_enabled(&self) -> bool {
        self.is_damage_enabled() || self.phase == Phase::Practice
    }
}
