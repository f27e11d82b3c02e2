//! What sets the levels of bots apart.

use super::rivals::Temper;
use crate::defs::level::Level;
use crate::defs::rules::party::BotRules;
use crate::math::float::Bounds;

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The ticks from a missile's launch until the bot knows of it.
    pub reaction_ticks: u32,
    /// The ticks between decisions.
    pub decision_ticks: u32,
    /// The share of missiles that it notices at all.
    pub alertness: f32,
    /// Its widest miss, in radians.
    pub aim_error: f32,
    /// The share of the target's walk that it allows for.
    pub lead: f32,
    /// How many times a second it takes a fair chance to cast.
    pub eagerness: f32,
    /// From 0 to about 1, how much it thinks of where the lava is when it chooses its ground, its shots and its cards.
    pub cunning: f32,
    pub temper: Temper,
    /// From 0 to 1, as the rules have it.
    pub aggression: f32,
    /// Whether its reactions and its aim are uneven, as a person's are.
    pub is_fallible: bool,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        let novice = Self {
            reaction_ticks: 80,
            decision_ticks: 40,
            alertness: 0.15,
            aim_error: 0.5,
            lead: 0.0,
            eagerness: 0.15,
            cunning: 0.0,
            temper: Temper::default(),
            aggression: 0.0,
            is_fallible: true,
        };
        match level {
            Level::Novice => novice,
            Level::Easy => Self {
                reaction_ticks: 45,
                decision_ticks: 25,
                alertness: 0.5,
                aim_error: 0.25,
                lead: 0.2,
                eagerness: 0.45,
                cunning: 0.2,
                ..novice
            },
            Level::Normal => Self {
                reaction_ticks: 28,
                decision_ticks: 14,
                alertness: 0.85,
                aim_error: 0.13,
                lead: 0.6,
                eagerness: 1.0,
                cunning: 0.6,
                ..novice
            },
            Level::Hard => Self {
                reaction_ticks: 18,
                decision_ticks: 7,
                alertness: 1.0,
                aim_error: 0.04,
                lead: 0.8,
                eagerness: 3.0,
                cunning: 1.0,
                ..novice
            },
            Level::Master => Self {
                reaction_ticks: 8,
                decision_ticks: 3,
                alertness: 1.0,
                aim_error: 0.015,
                lead: 0.7,
                eagerness: 20.0,
                cunning: 1.5,
                temper: Temper { range: 0.8, caution: 2.0, ..novice.temper },
                is_fallible: false,
                ..novice
            },
        }
    }

    /// The skill of one with that `temper`, under `rules`.
    pub(super) fn under(self, rules: &BotRules, temper: Temper) -> Self {
        // What full aggression adds to eagerness, and takes from range and from caution.
        const EAGERNESS: f32 = 3.0;
        const RANGE: f32 = 0.5;
        const CAUTION: f32 = 0.3;
        // No person is quicker, surer or keener than this.
        const QUICKEST_TICKS: u32 = 23;
        const SUREST_AIM: f32 = 0.1;
        const KEENEST: f32 = 2.1;

        let (aggression, is_fallible) = (rules.aggression, rules.character && self.is_fallible);
        let temper = if rules.character { temper } else { Temper::default() };
        let Self { mut reaction_ticks, mut aim_error, mut eagerness, temper: own, .. } = self;
        if is_fallible {
            reaction_ticks = reaction_ticks.max(QUICKEST_TICKS);
            aim_error = aim_error.at_least(SUREST_AIM);
            eagerness = eagerness.at_most(KEENEST);
        }
        Self {
            reaction_ticks: (reaction_ticks as f32 * temper.reaction) as u32,
            aim_error: aim_error * temper.aim_error,
            eagerness: eagerness * temper.eagerness * (1.0 + EAGERNESS * aggression),
            temper: Temper {
                range: own.range * temper.range * (1.0 - RANGE * aggression),
                caution: own.caution * temper.caution * (1.0 - CAUTION * aggression),
                cruelty: temper.cruelty * (1.0 + aggression),
                ..temper
            },
            aggression,
            is_fallible,
            ..self
        }
    }

    /// Whether it curves its shots, and holds them back from a shield.
    pub(super) fn knows_tricks(&self) -> bool {
        self.cunning > 0.5
    }

    /// Whether it sets its own shots off with a beam.
    pub(super) fn knows_combos(&self) -> bool {
        self.cunning > 0.9
    }
}
