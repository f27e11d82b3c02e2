//! What sets the levels of bots apart.

use crate::defs::level::Level;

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
    /// From 0 to 1, how much it thinks of where the lava is when it chooses its ground, its shots and its cards.
    pub cunning: f32,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                reaction_ticks: 45,
                decision_ticks: 25,
                alertness: 0.5,
                aim_error: 0.25,
                lead: 0.2,
                eagerness: 0.45,
                cunning: 0.2,
            },
            Level::Normal => Self {
                reaction_ticks: 28,
                decision_ticks: 14,
                alertness: 0.85,
                aim_error: 0.13,
                lead: 0.6,
                eagerness: 1.0,
                cunning: 0.6,
            },
            Level::Hard => Self {
                reaction_ticks: 18,
                decision_ticks: 7,
                alertness: 1.0,
                aim_error: 0.04,
                lead: 0.8,
                eagerness: 3.0,
                cunning: 1.0,
            },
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
