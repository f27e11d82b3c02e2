//! The rules, the bots and the seed of the next match.

use std::path::PathBuf;

use cinderlock_game::{Level, Options, Rules};
use cinderlock_session::online::SetUp;
use cinderlock_session::{Seat, USUAL_SEATS, draw_rivals};

use super::player::Player;
use super::rule_set::RuleSet;
use crate::config::Settings;
use crate::content::packs::PackStack;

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
    /// The packs that lie over every rule set.
    pub packs: PackStack,
    /// Where packs are kept, if the user's files are in use.
    pub packs_folder: Option<PathBuf>,
    /// The biome that every stage is set in, in place of its own.
    pub biome: Option<String>,
    /// One with no name is whichever rival is drawn for it.
    pub bots: Vec<Seat>,
    /// Whether the number of bots follows the number of people, to make [`USUAL_SEATS`].
    pub bots_fill: bool,
    pub seed: u64,
    /// The seed that the rivals have been drawn by. It stays for a rematch.
    pub rivals_seed: Option<u64>,
    pub flags: MatchFlags,
}

impl Default for MatchSetup {
    /// The party rules, with no bots.
    fn default() -> Self {
        Self::of_packs(PackStack::default())
    }
}

impl MatchSetup {
    /// The party rules under `packs`, with no bots.
    pub(crate) fn of_packs(packs: PackStack) -> Self {
        Self::new(RuleSet::new("party", Rules::party(), &packs), packs, Vec::new(), 1)
    }

    /// Offers `chosen`, which has `packs` over it, and then each built-in rule set of another name.
    pub(crate) fn new(chosen: RuleSet, packs: PackStack, bots: Vec<Level>, seed: u64) -> Self {
        let others = Rules::names().filter(|name| *name != chosen.name);
        let built_in = others.filter_map(|name| Some(RuleSet::new(name, Rules::named(name)?, &packs)));
        Self {
            offered: [chosen.clone()].into_iter().chain(built_in).collect(),
            bots: bots.into_iter().map(Seat::bot).collect(),
            bots_fill: false,
            chosen,
            packs,
            packs_folder: None,
            biome: None,
            seed,
            rivals_seed: None,
            flags: MatchFlags::default(),
        }
    }

    /// `options` may name only what the chosen rules have.
    pub(crate) fn apply(&mut self, options: &Options) {
        self.chosen = self.chosen.with(options).expect("the names are the rules' own");
    }

    /// The level that a new bot gets.
    pub(crate) fn bot_level(&self) -> Level {
        self.bots.last().and_then(Seat::bot_level).unwrap_or(Level::Normal)
    }

    /// Adds the bots to `people`. Bots sit after the people, and give way to them when seats run short.
    pub(crate) fn add_bots(&mut self, mut people: Vec<Player>) -> Vec<Player> {
        self.fit_bots(people.len());
        let mut seats = Vec::from_iter(people.iter().map(|person| &person.seat).chain(&self.bots).cloned());
        draw_rivals(&mut seats, *self.rivals_seed.get_or_insert(self.seed));
        people.extend(seats.drain(people.len()..).map(Player::from));
        people
    }

    pub(crate) fn fit_bots(&mut self, people: usize) {
        let wanted = if self.bots_fill { USUAL_SEATS.saturating_sub(people) } else { self.bots.len() };
        let room = self.chosen.rules.most_seats().saturating_sub(people);
        self.bots.resize(wanted.min(room), Seat::bot(self.bot_level()));
    }

    /// What the guests of an online game are told of it, less its rules and its packs.
    pub(super) fn for_guests(&self, settings: &Settings) -> SetUp {
        let mut set_up = SetUp::default();
        set_up.rules_name.clone_from(&self.chosen.name);
        set_up.biome.clone_from(&self.biome);
        set_up.bots.clone_from(&self.bots);
        set_up.bots_fill = self.bots_fill;
        set_up.has_kill_cam = settings.kill_replay;
        set_up
    }

    /// The set-up of an online game that this machine has taken over. Its `rules` have had its `packs` laid over them.
    pub(crate) fn inherited(rules: Rules, set_up: &SetUp, packs: PackStack) -> Self {
        let mut chosen = RuleSet::new(&set_up.rules_name, rules, &PackStack::default());
        chosen.packed.left_out.resize(packs.entries().len(), None);
        Self {
            bots: set_up.bots.clone(),
            bots_fill: set_up.bots_fill,
            biome: set_up.biome.clone(),
            // As with a rule file, its options are not remembered.
            flags: MatchFlags { rules: Some(RulesFlag::File), ..MatchFlags::default() },
            ..Self::new(chosen, packs, Vec::new(), 0)
        }
    }

    /// Each match gets the seed after that of the one before.
    pub(crate) fn take_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = seed.wrapping_add(1);
        seed
    }
}
