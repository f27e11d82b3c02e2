//! The rules, the bots and the seed of the next match.

use cinderlock_game::{Level, Options, Rules};
use cinderlock_session::Seat;

use super::player::Player;

/// Bots make a match up to this many seats, until someone says how many bots there are.
pub(crate) const USUAL_SEATS: usize = 4;

#[derive(Clone)]
pub(crate) struct RuleSet {
    pub name: String,
    pub rules: Rules,
}

/// What the command line has said of the match. It wins over what is remembered, and is not remembered itself.
#[derive(Clone, Default)]
pub(crate) struct MatchFlags {
    pub rules: Option<RulesFlag>,
    pub options: Options,
    pub has_bots: bool,
    pub has_levels: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RulesFlag {
    BuiltIn,
    /// A rule file plays as it is written, so that an edit to it shows.
    File,
}

pub(crate) struct MatchSetup {
    /// The rule sets that the lobby offers.
    pub offered: Vec<RuleSet>,
    /// One of the offered rule sets, with the lobby's options laid over it.
    pub chosen: RuleSet,
    pub bots: Vec<Seat>,
    /// Whether the number of bots follows the number of people, to make [`USUAL_SEATS`].
    pub bots_fill: bool,
    pub seed: u64,
    pub flags: MatchFlags,
}

impl Default for MatchSetup {
    /// The party rules, with no bots.
    fn default() -> Self {
        Self::new(RuleSet { name: "party".into(), rules: Rules::party() }, Vec::new(), 1)
    }
}

impl MatchSetup {
    /// Offers `chosen` and then each built-in rule set of another name.
    pub(crate) fn new(chosen: RuleSet, bots: Vec<Level>, seed: u64) -> Self {
        let others = Rules::names().filter(|name| *name != chosen.name);
        let built_in = others.filter_map(|name| Some(RuleSet { name: name.into(), rules: Rules::named(name)? }));
        Self {
            offered: [chosen.clone()].into_iter().chain(built_in).collect(),
            bots: bots.into_iter().map(Seat::bot).collect(),
            bots_fill: false,
            chosen,
            seed,
            flags: MatchFlags::default(),
        }
    }

    /// `options` may name only a stage that the chosen rules have.
    pub(crate) fn apply(&mut self, options: &Options) {
        self.chosen.rules = self.chosen.rules.clone().with(options).expect("the stage is one of the rules' own");
    }

    /// The level that a new bot gets.
    pub(crate) fn bot_level(&self) -> Level {
        self.bots.last().and_then(Seat::bot_level).unwrap_or(Level::Normal)
    }

    /// Adds the bots to `people`. Bots sit after the people, and give way to them when seats run short.
    pub(crate) fn add_bots(&mut self, mut people: Vec<Player>) -> Vec<Player> {
        let wanted = if self.bots_fill { USUAL_SEATS.saturating_sub(people.len()) } else { self.bots.len() };
        let room = self.chosen.rules.most_seats().saturating_sub(people.len());
        self.bots.resize(wanted.min(room), Seat::bot(self.bot_level()));
        people.extend(self.bots.iter().cloned().map(Player::from));
        people
    }

    /// Each match gets the seed after that of the one before.
    pub(crate) fn take_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = seed.wrapping_add(1);
        seed
    }
}
