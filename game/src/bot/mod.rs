//! Computer players. They see what a player sees, react late, and answer with an ordinary [`Input`].

mod aim;
mod dodging;
mod navigation;
mod perception;
mod shopping;
mod spell_choice;

use navigation::Navigator;
use perception::{Perception, PerceptionBuffers};

use crate::defs::input::{Bearing, Input};
use crate::defs::level::Level;
use crate::math::random::Rng;
use crate::state::phase::Phase;
use crate::state::world::World;

#[derive(Clone, Copy, Debug)]
struct Skill {
    /// Ticks from a missile's launch until the bot knows of it.
    reaction: u32,
    /// Ticks between decisions.
    thought: u32,
    /// The share of missiles that it notices at all.
    alertness: f32,
    /// The widest miss, in radians.
    scatter: f32,
    /// The share of the target's walk that it allows for.
    lead: f32,
    /// How many times a second it takes a chance that is on offer.
    eagerness: f32,
    /// From 0 to 1: how far it thinks of where the lava is when it chooses its ground, its shots and its cards.
    cunning: f32,
}

impl Level {
    fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill {
                reaction: 45,
                thought: 25,
                alertness: 0.5,
                scatter: 0.25,
                lead: 0.2,
                eagerness: 0.45,
                cunning: 0.2,
            },
            Self::Normal => Skill {
                reaction: 28,
                thought: 14,
                alertness: 0.85,
                scatter: 0.13,
                lead: 0.6,
                eagerness: 1.0,
                cunning: 0.6,
            },
            Self::Hard => Skill {
                reaction: 18,
                thought: 7,
                alertness: 1.0,
                scatter: 0.04,
                lead: 0.8,
                eagerness: 3.0,
                cunning: 1.0,
            },
        }
    }
}

/// A computer player for one seat.
#[derive(Clone, Debug)]
pub struct Bot {
    seat: usize,
    skill: Skill,
    rng: Rng,
    next_thought: u32,
    stick: Option<Bearing>,
    navigator: Navigator,
    buffers: PerceptionBuffers,
}

impl Bot {
    /// A bot whose choices follow from `seed` and `seat`.
    pub fn new(level: Level, seat: usize, seed: u64) -> Self {
        let rng = Rng::new(seed ^ (seat as u64 + 1) << 56).fork();
        Self {
            seat,
            skill: level.skill(),
            rng,
            next_thought: 0,
            stick: None,
            navigator: Navigator::new(),
            buffers: PerceptionBuffers::default(),
        }
    }

    /// Its input for the coming tick.
    pub fn think(&mut self, world: &World) -> Input {
        let Some(me) = world.warlocks.get(self.seat).filter(|me| me.alive || me.is_ghost(world.tick)) else {
            return Input::default();
        };
        if world.tick < self.next_thought {
            return Input { stick: self.stick, ..Input::default() };
        }
        self.next_thought = world.tick + self.skill.thought;
        if matches!(world.phase, Phase::Draft | Phase::Shop) {
            self.stick = None;
            return Input {
                choice: shopping::choose(world, self.seat, &self.skill, &mut self.rng),
                ..Input::default()
            };
        }

        let perception = Perception::new(world, self.seat, &self.skill, &mut self.buffers);
        let course = self.navigator.course(&perception, &mut self.rng);
        self.stick = Bearing::new(if me.alive { dodging::step(&perception, course) } else { course });
        Input {
            stick: self.stick,
            cast: spell_choice::choose(&perception, &mut self.rng),
            curve: aim::curve(&perception),
            ..Input::default()
        }
    }
}
