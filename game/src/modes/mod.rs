//! The kinds of game. Each is one file that implements [`Mode`], out of the systems below it.
//!
//! To add one, write that file, give it a variant of [`ModeState`] with whatever state is its own, and name it in
//! [`of`] and [`starting_state`].

mod arena;
mod goals;
mod rounds;
pub(crate) mod sandbox;
mod sides;
mod siege;
mod trial;

use arena::ArenaMode;
use sandbox::SandboxMode;
use siege::SiegeMode;
use trial::TrialMode;

use crate::defs::command::Command;
use crate::defs::input::Input;
use crate::defs::rules::Rules;
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::state::mode::ModeState;
use crate::state::phase::Phase;
use crate::state::world::World;
use crate::systems::{deaths, seating};

/// All that differs between the kinds of game. The hooks of a tick are listed in the order in which they are called.
pub(crate) trait Mode {
    /// Lays out the ground of a new world and places the seats that it begins with.
    fn set_up(&self, world: &mut World);

    /// Adds a seat, if there is room.
    fn join(&self, world: &mut World, entrant: Option<Entrant>);

    /// Takes out a seat that has not left before.
    fn leave(&self, world: &mut World, seat: usize) {
        seating::remove(world, seat);
    }

    /// Applies a command that is neither a join nor a leave. A match ignores them.
    fn arrange(&self, _world: &mut World, _command: Command) {}

    /// Overrules the inputs of the seats that the mode itself plays.
    fn direct(&self, _world: &mut World, _inputs: &mut [Input]) {}

    /// Starts the fight, once a draft or a shop is over.
    fn begin_fight(&self, _world: &mut World) {}

    /// Runs on every step, after the warlocks have slid and before missiles fly.
    fn physics_step(&self, _world: &mut World) {}

    /// Runs on every pulse, after lava and regeneration.
    fn pulse(&self, _world: &mut World) {}

    /// Deals with a warlock that has run out of health.
    fn kill(&self, world: &mut World, seat: usize) {
        deaths::kill(world, seat);
    }

    /// Changes the ground. It runs on every pulse, and after any death.
    fn update_floor(&self, _world: &mut World) {}

    /// Ends the round or the match if it is decided, and starts the next round when that is due.
    fn decide_outcome(&self, _world: &mut World) {}
}

/// The mode that `world` is in.
pub(crate) fn of(world: &World) -> &'static dyn Mode {
    match world.mode {
        ModeState::Sandbox => &SandboxMode,
        ModeState::Arena => &ArenaMode,
        ModeState::Siege(_) => &SiegeMode,
        ModeState::Trial => &TrialMode,
    }
}

/// The mode of a match that is played by `rules`.
fn starting_state(rules: &Rules) -> ModeState {
    match rules.trial {
        Some(_) => ModeState::Trial,
        None if rules.is_siege() => ModeState::Siege(Box::default()),
        None => ModeState::Arena,
    }
}

impl World {
    /// A match of `seats`, dealt in turn into as many teams as the rules have.
    ///
    /// Seats beyond [`Rules::most_seats`] are left out.
    pub fn new(rules: Rules, seats: usize, seed: u64) -> Self {
        let entrants: Vec<_> = (0..seats.min(MAX_SEATS)).map(|seat| Entrant::new(rules.team_of(seat))).collect();
        Self::with_entrants(rules, &entrants, seed)
    }

    /// A match with a seat for each of `entrants`.
    pub fn with_entrants(rules: Rules, entrants: &[Entrant], seed: u64) -> Self {
        let mut world = Self::empty(rules, seed);
        world.mode = starting_state(&world.rules);
        world.left_out = world.rules.draw_schools(&mut world.rng);
        for &entrant in entrants.iter().take(world.rules.most_seats()) {
            world.add_seat(entrant);
        }
        world.set_up()
    }

    /// An empty floor with no rounds, on which those who join can push each other about unharmed.
    pub fn practice(rules: Rules, seed: u64) -> Self {
        Self::empty(rules, seed).set_up()
    }

    /// An empty floor with no rounds, on which spells and lava do harm.
    pub fn sandbox(rules: Rules, seed: u64) -> Self {
        let mut world = Self::practice(rules, seed);
        world.phase = Phase::Endless;
        world
    }

    fn set_up(mut self) -> Self {
        of(&self).set_up(&mut self);
        self.events.clear();
        self
    }
}
