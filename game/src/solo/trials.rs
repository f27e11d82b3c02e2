//! Trials are rule files with a `trial` table. This has the built-in ones, and what a front end asks of any.

use cinderlock_tables::SourceFile;
use serde::{Deserialize, Serialize};

use crate::defs::input::{Aim, Cast, Input, Point};
use crate::defs::rules::Rules;
use crate::defs::rules::trial::TrialRules;

macro_rules! built_in {
    ($($key:literal),* $(,)?) => {
        &[$(($key, include_str!(concat!("../../rules/trials/", $key, ".toml")))),*]
    };
}

const BUILT_IN: &[(&str, &str)] = built_in![
    "lead-the-target",
    "round-the-pillar",
    "bank-shot",
    "pincer",
    "one-stone",
    "long-slide",
    "thin-ice",
    "detonator",
    "live-wire",
    "stepping-stones",
    "fault-line",
    "there-and-back",
    "crossing",
    "high-water",
    "skimming-stone",
    "swing-kick",
    "gardener",
    "hitch",
    "payback",
    "your-turn",
    "air-burst",
    "return-to-sender",
    "three-ways",
    "battering-ram",
    "fishing",
    "no-hiding",
    "blink-and-miss",
];

/// What a trial is won with. The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The trial of some rules. Seat 0 is the player's, and the world plays the others.
#[derive(Clone, Copy, Debug)]
pub struct Trial<'a>(&'a TrialRules);

impl Rules {
    /// Their trial, if they are one.
    pub fn trial(&self) -> Option<Trial<'_>> {
        self.trial.as_ref().map(Trial)
    }
}

impl<'a> Trial<'a> {
    /// The built-in trials in their order, each a layer over a party's rules. A file's name is its trial's key.
    pub fn built_in() -> impl Iterator<Item = SourceFile> {
        BUILT_IN.iter().map(|&(key, text)| SourceFile::new(key, text))
    }

    /// What it is called.
    pub fn name(self) -> &'a str {
        &self.0.name
    }

    /// What to do.
    pub fn text(self) -> &'a str {
        &self.0.text
    }

    /// The school that it is listed under.
    pub fn school(self) -> Option<&'a str> {
        self.0.school.as_deref()
    }

    /// Each medal with the ticks that it allows, the best first.
    pub fn times(self) -> [(Medal, u32); 3] {
        [(Medal::Gold, self.0.gold), (Medal::Silver, self.0.silver), (Medal::Bronze, self.0.bronze)]
    }

    /// What a win after so many ticks earns.
    pub fn medal(self, ticks: u32) -> Option<Medal> {
        self.times().into_iter().find(|&(_, allowed)| ticks <= allowed).map(|(medal, _)| medal)
    }

    /// Whether its file gives a solution.
    pub fn has_solution(self) -> bool {
        !self.0.solution.is_empty()
    }

    /// The player's input of that solution, for the step that leads to `tick`.
    pub fn solution(self, tick: u32) -> Input {
        let mut input = Input::default();
        for order in self.0.solution.iter().filter(|order| order.tick == tick) {
            let at = order.at.map(|at| Point::new(at.0));
            match order.cast {
                Some(spell) => input.cast = Some(Cast::new(spell, Aim::At(at.unwrap_or(Point::new(self.0.start.0))))),
                None => input.walk_to = at.or(input.walk_to),
            }
            input.curve = order.curve.or(input.curve);
        }
        input
    }
}
