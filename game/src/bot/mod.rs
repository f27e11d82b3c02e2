//! Computer players. They see what a player sees, react late, and answer with an ordinary [`Input`].

mod aim;
mod dodging;
mod goal;
mod navigation;
mod perception;
pub(crate) mod rivals;
mod shopping;
mod skill;
mod spell_choice;
mod stagecraft;
mod targets;
mod terrain;
mod threats;

use navigation::Navigator;
use perception::{Perception, PerceptionBuffers};
use rivals::Rival;
use skill::Skill;

use crate::defs::input::{Bearing, Input};
use crate::defs::level::Level;
use crate::math::random::Rng;
use crate::state::phase::Phase;
use crate::state::world::World;

/// A computer player for one seat.
#[derive(Clone, Debug)]
pub struct Bot {
    seat: usize,
    skill: Skill,
    rival: Option<&'static Rival>,
    rng: Rng,
    /// The tick of its next decision.
    next_decision: u32,
    /// It holds the stick there between decisions.
    stick: Option<Bearing>,
    navigator: Navigator,
    buffers: PerceptionBuffers,
}

impl Bot {
    /// A bot whose choices follow from `seed` and `seat`.
    pub fn new(level: Level, seat: usize, seed: u64) -> Self {
        let seat_in_top_byte = (seat as u64 + 1) << (u64::BITS - u8::BITS);
        Self {
            seat,
            skill: Skill::of(level),
            rival: None,
            rng: Rng::new(seed ^ seat_in_top_byte).fork(),
            next_decision: 0,
            stick: None,
            navigator: Navigator::new(),
            buffers: PerceptionBuffers::new(),
        }
    }

    /// The same bot with the temper and the tastes of `rival`, where the rules give bots character.
    #[must_use]
    pub fn playing_as(self, rival: &'static Rival) -> Self {
        Self { rival: Some(rival), ..self }
    }

    /// Returns its input for the coming tick.
    pub fn decide(&mut self, world: &World) -> Input {
        let Some(me) = world.warlocks.get(self.seat).filter(|me| me.alive || me.is_ghost(world.tick)) else {
            return Input::default();
        };
        if world.tick < self.next_decision {
            return Input { stick: self.stick, ..Input::default() };
        }
        self.next_decision = world.tick + self.skill.decision_ticks;
        let rules = &world.rules.bots;
        let skill = &self.skill.under(rules, self.rival.map(|rival| rival.temper).unwrap_or_default());
        if matches!(world.phase, Phase::Draft | Phase::Shop) {
            self.stick = None;
            let schools = self.rival.filter(|_| rules.character).map_or(&[][..], |rival| &rival.schools);
            let choice = shopping::choose(world, self.seat, skill, schools, &mut self.rng);
            return Input { choice, ..Input::default() };
        }

        let mut perception = Perception::new(world, self.seat, skill, &mut self.buffers);
        if matches!(world.phase, Phase::Fighting | Phase::Endless) {
            perception.target = targets::choose(&perception);
        }
        let course = self.navigator.course(&perception, &mut self.rng);
        let walk = || if me.alive { dodging::steer(&perception, course) } else { course };
        self.stick = Bearing::new(aim::sweep(&perception).unwrap_or_else(walk));
        let cast = spell_choice::choose(&perception, &mut self.rng);
        Input { stick: self.stick, cast, curve: aim::curve(&perception), ..Input::default() }
    }
}
