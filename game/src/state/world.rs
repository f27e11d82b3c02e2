//! The whole state of a match, as a plain value.

use std::collections::VecDeque;
use std::hash::Hasher;
use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

use super::arena::Arena;
use super::draft::Draft;
use super::kit::Kit;
use super::missile::Missile;
use super::phase::Phase;
use super::pillar::Pillar;
use super::ranking::Standings;
use super::score::Score;
use super::siege::Siege;
use super::warlock::Warlock;
use crate::defs::event::Event;
use crate::defs::input::Input;
use crate::defs::rules::Rules;
use crate::defs::seats::{Entrant, MAX_SEATS, SeatSet};
use crate::defs::spell::{Known, Slot, Spell};
use crate::math::clock::TICKS_PER_STEP;

/// The version of the simulation. A [`World::hash`] is compared only within one version of the simulation.
///
/// It rises whenever the same inputs would give another hash. Release 0.1.0 was version 1.
pub const SIMULATION_VERSION: u32 = 2;

/// Everything that decides what happens next. Advance it with [`step`](crate::step()).
#[derive(Clone, Debug, Serialize)]
pub struct World {
    #[serde(skip)]
    pub(crate) rules: Arc<Rules>,
    #[serde(serialize_with = "seed_of")]
    pub(crate) rng: fastrand::Rng,
    pub(crate) tick: u32,
    pub(crate) phase: Phase,
    /// The tick at which a pause or a shop ends.
    pub(crate) phase_ends: u32,
    pub(crate) round: u32,
    pub(crate) round_began: u32,
    pub(crate) round_lengths: Vec<u32>,
    pub(crate) arena: Arena,
    pub(crate) pillars: Vec<Pillar>,
    pub(crate) draft: Draft,
    /// By seat, like the next three.
    pub(crate) teams: Vec<u8>,
    pub(crate) kits: Vec<Kit>,
    pub(crate) scores: Vec<Score>,
    /// The seats that have left.
    pub(crate) departed: SeatSet,
    /// The dead are included.
    pub(crate) warlocks: Vec<Warlock>,
    pub(crate) missiles: Vec<Missile>,
    pub(crate) next_missile_id: u32,
    pub(crate) siege: Siege,
    /// Inputs on their way, where the rules delay them.
    pub(crate) delayed_inputs: VecDeque<[Input; MAX_SEATS]>,
    /// Those of the tick in hand.
    #[serde(skip)]
    pub(crate) events: Vec<Event>,
}

impl World {
    pub(crate) fn empty(rules: Rules, seed: u64) -> Self {
        Self {
            rules: Arc::new(rules),
            rng: fastrand::Rng::with_seed(seed),
            tick: 0,
            phase: Phase::Practice,
            phase_ends: 0,
            round: 1,
            round_began: 0,
            round_lengths: Vec::new(),
            arena: Arena::default(),
            pillars: Vec::new(),
            draft: Draft::default(),
            teams: Vec::new(),
            kits: Vec::new(),
            scores: Vec::new(),
            departed: SeatSet::default(),
            warlocks: Vec::new(),
            missiles: Vec::with_capacity(256),
            next_missile_id: 0,
            siege: Siege::default(),
            delayed_inputs: VecDeque::new(),
            events: Vec::with_capacity(512),
        }
    }

    /// How many seats it has, counting those that have left.
    pub fn seats(&self) -> usize {
        self.kits.len()
    }

    /// Whether a [`Command::Join`](crate::Command::Join) would be accepted. A seat that has left is not given out again.
    pub fn has_room(&self) -> bool {
        self.seats() < self.rules.most_seats() && !self.is_over()
    }

    /// Ticks since the match began.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// What it is played by.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// By seat.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// The length in ticks of each round that has ended.
    pub fn round_lengths(&self) -> &[u32] {
        &self.round_lengths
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

    /// A hash of the whole state, the same on every machine, which `std::hash::Hash` does not promise.
    pub fn hash(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&postcard::to_stdvec(self).expect("every part of a world has a known length"));
        hasher.finish()
    }

    /// Adds a seat that has no warlock yet, and returns its number.
    pub(crate) fn add_seat(&mut self, entrant: Entrant) -> usize {
        let seat = self.seats();
        self.teams.push(0);
        self.kits.push(Kit::default());
        self.scores.push(Score::default());
        self.set_entrant(seat, entrant);
        seat
    }

    pub(crate) fn set_entrant(&mut self, seat: usize, entrant: Entrant) {
        self.teams[seat] = if self.rules.is_siege() { 0 } else { entrant.team };
        self.kits[seat].handicap = entrant.handicap.clamp(-75, 100);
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
        Standings::new(self.teams.iter().copied(), &self.scores, self.departed)
    }

    pub(crate) fn new_warlock(&self, seat: usize, position: Vec2, heading: f32) -> Warlock {
        let perks = self.kits[seat].perks(&self.rules);
        let health = self.rules.warlock.health + perks.health;
        Warlock {
            alive: true,
            team: self.teams[seat],
            perks,
            position,
            height: self.arena.floor.height(position),
            heading,
            facing: heading,
            step_phase: seat as u32 % TICKS_PER_STEP,
            health,
            full_health: health,
            ..Warlock::default()
        }
    }

    pub(crate) fn first_round(&self) -> u32 {
        self.rules.siege.first_wave.max(1)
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

    /// The living ones.
    pub(crate) fn enemies_of(&self, seat: usize) -> impl Iterator<Item = (usize, &Warlock)> + Clone {
        self.living().filter(move |(other, _)| self.are_enemies(seat, *other))
    }

    /// What `seat` would cast from `slot` now. A ghost has its gust, and nothing else.
    pub(crate) fn known_spell(&self, seat: usize, slot: Slot) -> Option<Known> {
        match self.warlocks[seat].is_ghost(self.tick) {
            true => (slot == Slot::Fireball).then_some(Known::new(Spell::Gust, 1)),
            false => self.kits[seat].spell(slot),
        }
    }

    /// From a warlock's middle to a pillar's, when they touch.
    pub(crate) fn pillar_contact_distance(&self) -> f32 {
        self.rules.warlock.radius + self.rules.pillars.radius
    }

    /// Whether blows and lava cost health now.
    pub(crate) fn is_damage_enabled(&self) -> bool {
        self.phase == Phase::Endless
            || self.phase == Phase::Fighting && self.round_age() >= self.rules.rounds.protection
    }

    /// Whether spells move and bind others now.
    pub(crate) fn are_effects_enabled(&self) -> bool {
        self.is_damage_enabled() || self.phase == Phase::Practice
    }
}

fn seed_of<S: serde::Serializer>(rng: &fastrand::Rng, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_u64(rng.get_seed())
}
