//! The whole state of a match, as a plain value.

use std::sync::Arc;

use glam::Vec2;

use crate::{Bearing, Cast, Point, Rules, Spell, TICKS_PER_STEP, arena, digest, rounds};

/// The most warlocks that a match holds.
pub const MAX_SEATS: usize = 12;

/// Everything that decides what happens next. Advance it with [`step`](crate::step()).
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) rules: Arc<Rules>,
    pub(crate) random: fastrand::Rng,
    pub(crate) tick: u32,
    pub(crate) phase: Phase,
    pub(crate) round: u32,
    pub(crate) round_began: u32,
    pub(crate) round_lengths: Vec<u32>,
    /// Half the width of the square that is not lava.
    pub(crate) floor: f32,
    pub(crate) lava_burns: bool,
    /// By seat, the dead included.
    pub(crate) warlocks: Vec<Warlock>,
    pub(crate) scores: Vec<Score>,
    pub(crate) missiles: Vec<Missile>,
    pub(crate) missiles_launched: u32,
}

/// Where a match stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// No rounds: blows push but nobody loses health. People wait for each other like this.
    #[default]
    Practice,
    /// No rounds and no protection, for scenarios.
    Endless,
    /// A round is on.
    Fighting,
    /// The round is decided, and nothing does harm until the next.
    RoundOver {
        /// The last one standing.
        winner: Option<usize>,
    },
    /// The match is decided.
    MatchOver {
        /// The seat with most points.
        winner: usize,
    },
}

/// What a seat has achieved in the match so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// From kills, assists and rounds won.
    pub points: u32,
    /// Lava deaths count for whoever hit the victim last.
    pub kills: u32,
    /// Rounds won.
    pub rounds: u32,
    /// Damage dealt by spells.
    pub damage: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Order {
    #[default]
    Stand,
    WalkTo(Point),
    Steer(Bearing),
    /// Turning to cast; `faced` once the heading has reached the target.
    Cast {
        cast: Cast,
        faced: bool,
    },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Warlock {
    pub alive: bool,
    pub position: Vec2,
    /// The direction it walks and casts in.
    pub heading: f32,
    /// The direction its model shows, which lags the heading.
    pub facing: f32,
    /// It turns on the ticks where `tick % TICKS_PER_STEP` is this.
    pub step_phase: u32,
    pub order: Order,
    pub walking: bool,
    /// Units a step.
    pub knockback: Vec2,
    /// The spell being cast, and the tick on which its cast point ends.
    pub casting: Option<(Spell, u32)>,
    /// The tick from which each spell can be cast again.
    pub ready_at: [u32; Spell::ALL.len()],
    pub health: f32,
    /// The meter that scales knockback.
    pub damage_taken: f32,
    pub last_attacker: Option<usize>,
    pub damage_by_seat: [f32; MAX_SEATS],
    /// The latest move of each clock, so that drawing can spread it over that clock's period.
    pub walked: Vec2,
    pub slid: Vec2,
    pub turned: f32,
}

impl Warlock {
    pub(crate) fn new(rules: &Rules, seat: usize, position: Vec2, heading: f32) -> Self {
        Self {
            alive: true,
            position,
            heading,
            facing: heading,
            step_phase: seat as u32 % TICKS_PER_STEP,
            health: rules.warlock.health,
            ..Self::default()
        }
    }

    pub(crate) fn is_ready(&self, spell: Spell, tick: u32) -> bool {
        tick >= self.ready_at[spell as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Missile {
    pub id: u32,
    pub spell: Spell,
    pub owner: usize,
    pub launched: u32,
    pub position: Vec2,
    /// Units a step.
    pub velocity: Vec2,
    pub steps: u32,
    pub spent: bool,
}

impl World {
    /// A match at the start of its first round. Seats beyond [`MAX_SEATS`] are left out.
    pub fn new(rules: Rules, seats: usize, seed: u64) -> Self {
        let mut world = Self::practice(rules, seed);
        world.scores.resize(seats.min(MAX_SEATS), Score::default());
        rounds::begin(&mut world, 1);
        world
    }

    /// An empty floor on which those who [`join`](Self::join) can push each other about unharmed.
    pub fn practice(rules: Rules, seed: u64) -> Self {
        let mut world = Self {
            random: fastrand::Rng::with_seed(seed),
            tick: 0,
            phase: Phase::Practice,
            round: 1,
            round_began: 0,
            round_lengths: Vec::with_capacity((rules.rounds.count + rules.rounds.deciding) as usize),
            floor: 0.0,
            lava_burns: true,
            warlocks: Vec::with_capacity(MAX_SEATS),
            scores: Vec::with_capacity(MAX_SEATS),
            missiles: Vec::with_capacity(MAX_SEATS),
            missiles_launched: 0,
            rules: Arc::new(rules),
        };
        world.floor = arena::floor(&world);
        world
    }

    /// Adds a seat, unless the match is full or over. A late newcomer waits for the next round.
    pub fn join(&mut self) -> Option<usize> {
        (self.warlocks.len() < MAX_SEATS && self.winner().is_none()).then(|| rounds::admit(self))
    }

    /// Ticks since the match began.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// By seat.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// The length in ticks of each round that has ended.
    pub fn round_lengths(&self) -> &[u32] {
        &self.round_lengths
    }

    /// The winning seat, once the match is over.
    pub fn winner(&self) -> Option<usize> {
        match self.phase {
            Phase::MatchOver { winner } => Some(winner),
            _ => None,
        }
    }

    /// A hash of the whole state, the same on every machine.
    pub fn hash(&self) -> u64 {
        digest::of(self)
    }

    pub(crate) fn round_age(&self) -> u32 {
        self.tick - self.round_began
    }

    pub(crate) fn living(&self) -> impl Iterator<Item = (usize, &Warlock)> + Clone {
        self.warlocks.iter().enumerate().filter(|(_, warlock)| warlock.alive)
    }

    /// Whether blows and lava cost health now.
    pub(crate) fn is_harmful(&self) -> bool {
        match self.phase {
            Phase::Endless => true,
            Phase::Fighting => self.round_age() >= self.rules.rounds.protection,
            Phase::Practice | Phase::RoundOver { .. } | Phase::MatchOver { .. } => false,
        }
    }
}
