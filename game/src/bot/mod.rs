//! Computer players. They see what a player sees, react late, and answer with an ordinary [`Input`].

mod aim;
mod footwork;

use glam::Vec2;

use crate::world::Warlock;
use crate::{Aim, Bearing, Cast, Input, Phase, Spell, World, angle, arena};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug)]
struct Skill {
    /// Ticks from a missile's launch until the bot knows of it.
    reaction: u32,
    /// Ticks between decisions.
    thought: u32,
    /// The widest miss, in radians.
    scatter: f32,
    /// The share of the target's walk that it allows for.
    lead: f32,
    /// The chance of taking a shot that is on offer, at each decision.
    eagerness: f32,
}

impl Level {
    fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill { reaction: 45, thought: 25, scatter: 0.22, lead: 0.3, eagerness: 0.15 },
            Self::Normal => Skill { reaction: 28, thought: 12, scatter: 0.11, lead: 0.7, eagerness: 0.2 },
            Self::Hard => Skill { reaction: 17, thought: 5, scatter: 0.03, lead: 0.9, eagerness: 0.3 },
        }
    }
}

/// A computer player for one seat.
#[derive(Clone, Debug)]
pub struct Bot {
    seat: usize,
    skill: Skill,
    random: fastrand::Rng,
    next_thought: u32,
    stick: Option<Bearing>,
    /// Which way it circles its target: 1 or -1.
    circling: f32,
}

impl Bot {
    /// A bot whose choices follow from `seed` and `seat`.
    pub fn new(level: Level, seat: usize, seed: u64) -> Self {
        let random = fastrand::Rng::with_seed(seed ^ (seat as u64 + 1) << 56).fork();
        Self { seat, skill: level.skill(), random, next_thought: 0, stick: None, circling: 1.0 }
    }

    /// Its input for the coming tick.
    pub fn think(&mut self, world: &World) -> Input {
        let Some(me) = world.warlocks.get(self.seat).filter(|me| me.alive) else {
            return Input::default();
        };
        let mut cast = None;
        if world.tick >= self.next_thought {
            self.next_thought = world.tick + self.skill.thought;
            cast = self.decide(world, me);
        }
        Input { stick: self.stick, cast, ..Input::default() }
    }

    fn decide(&mut self, world: &World, me: &Warlock) -> Option<Cast> {
        // About once in two seconds, so that its walk cannot be led for sure.
        if self.random.u32(0..200) < self.skill.thought {
            self.circling = -self.circling;
        }
        let target = self.target(world, me).filter(|_| matches!(world.phase, Phase::Fighting | Phase::Endless));
        let known = |launched: u32| world.tick - launched >= self.skill.reaction;
        let threats = world.missiles.iter().filter(|missile| missile.owner != self.seat && known(missile.launched));

        let escape = footwork::leave_lava(world, me).or_else(|| footwork::dodge(world, me, threats));
        let course = escape.or_else(|| target.map(|target| footwork::stalk(world, me, target, self.circling)));
        self.stick = course.and_then(Bearing::new);

        // A cast roots the caster, which is worth it in lava only once there is no floor to run to.
        let free = escape.is_none() || world.floor == 0.0;
        let ready = world.is_harmful() && me.is_ready(Spell::Fireball, world.tick);
        let shot = aim::intercept(world, me, target.filter(|_| free && ready)?, self.skill.lead)?;
        (self.random.f32() < self.skill.eagerness).then(|| self.scattered(shot)).flatten()
    }

    fn scattered(&mut self, shot: Vec2) -> Option<Cast> {
        let miss = (self.random.f32() - self.random.f32()) * self.skill.scatter;
        let bearing = Bearing::new(angle::direction(miss).rotate(shot))?;
        Some(Cast::new(Spell::Fireball, Aim::Along(bearing)))
    }

    /// The nearest enemy, counting the battered and those near the edge as nearer.
    fn target<'a>(&self, world: &'a World, me: &Warlock) -> Option<&'a Warlock> {
        let remoteness = |enemy: &Warlock| {
            let footing = arena::footing(world.floor, enemy.position);
            enemy.position.distance(me.position) + 0.2 * footing.abs() - enemy.damage_taken.min(150.0)
        };
        let enemies = world.living().filter(|(seat, _)| *seat != self.seat).map(|(_, enemy)| enemy);
        enemies.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
    }
}
