//! Carries the match's set-up from one start of the game to the next.

use cinderlock_common::presets::Preset;
use cinderlock_game::{Options, Rules};
use cinderlock_session::Seat;

use super::rule_set::RuleSet;
use super::setup::{MatchFlags, MatchSetup, RulesFlag};
use crate::config::{MatchChoices, SavedBot, SavedOptions};
use crate::content::packs::PackStack;

impl MatchSetup {
    /// Lays `saved` under the command line's flags. Returns the place and the cause of each value that was no use.
    pub(crate) fn recall(&mut self, saved: &MatchChoices) -> Vec<String> {
        let mut faults = Vec::new();
        let known = || Rules::names().collect::<Vec<_>>().join(", ");
        let names = saved.rules.iter().map(|name| ("rules", name));
        for (key, name) in names.chain(saved.options.keys().map(|name| ("options", name))) {
            if Rules::source(name).is_none() {
                faults.push(format!("{key}: there is no rule set {name:?}; choose from: {}", known()));
            }
        }

        for index in usize::from(self.flags.rules == Some(RulesFlag::File))..self.offered.len() {
            let name = &self.offered[index].name;
            let Some((_, options)) = saved.options.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)) else {
                continue;
            };
            // The first has the flags in it already, and they must go on top.
            let mut recalled = self.offered[index].without_options();
            let mut options = options.clone();
            options.retain_names(|key, only| {
                recalled.with(only).inspect_err(|cause| faults.push(format!("options.{name}.{key}: {cause}"))).is_ok()
            });
            for (key, option) in options.each() {
                match recalled.with_exactly(&option) {
                    Ok(changed) => recalled = changed,
                    Err(cause) => faults.push(format!("options.{name}.{key}: {cause}")),
                }
            }
            let flags = if index == 0 { &self.flags.options } else { &Options::default() };
            if let Ok(flagged) = recalled.with_flags(flags) {
                self.offered[index] = flagged;
            }
        }
        self.chosen = self.recall_rules(saved).unwrap_or_else(|| self.offered[0].clone());
        self.biome = self.biome.take().or_else(|| saved.biome.clone());
        self.recall_bots(saved);
        let rivals = saved.bots.iter().flatten().filter_map(|bot| bot.rival().err());
        faults.extend(rivals.map(|cause| format!("bots: {cause}")));
        faults
    }

    /// The rule set that was last picked, if the command line names none and asks for nothing that it cannot give.
    fn recall_rules(&self, saved: &MatchChoices) -> Option<RuleSet> {
        let wanted = saved.rules.as_ref().filter(|_| self.flags.rules.is_none())?;
        let set = self.offered.iter().find(|set| set.name.eq_ignore_ascii_case(wanted))?;
        let MatchFlags { options, has_bots, has_levels, .. } = &self.flags;
        let lacks_seats = (*has_bots || *has_levels) && self.bots.len() >= set.rules.most_seats();
        let lacks_schools = options.schools.is_some() && set.rules.schools().next().is_none();
        let Options { teams, mode, variants, pickups, .. } = options;
        let is_for_an_arena = teams.is_some() || mode.is_some() || variants.is_some() || pickups.is_some();
        if lacks_seats || lacks_schools || set.rules.is_siege() && is_for_an_arena {
            return None;
        }
        set.with_flags(options).ok()
    }

    fn recall_bots(&mut self, saved: &MatchChoices) {
        let Some(bots) = saved.bots.as_ref().filter(|_| !self.flags.has_levels) else { return };
        let count = self.bots.len();
        self.bots.clear();
        for mut bot in bots.iter().map(SavedBot::seat) {
            if self.bots.iter().any(|earlier| earlier.name == bot.name) {
                bot.name.clear();
            }
            self.bots.push(bot);
        }
        if self.flags.has_bots {
            self.bots.resize(count, Seat::bot(self.bot_level()));
        } else {
            self.bots_fill = saved.bots_fill;
        }
    }

    /// Whether the chosen rules are the command line's rule file, which is the first on offer.
    fn is_from_file(&self) -> bool {
        self.flags.rules == Some(RulesFlag::File) && self.chosen.name == self.offered[0].name
    }

    /// Chooses the offered rule set at `index`.
    pub(crate) fn pick_rules(&mut self, index: usize, saved: &mut MatchChoices) {
        self.chosen = self.offered[index].clone();
        if !self.is_from_file() {
            saved.rules = Some(self.chosen.name.clone());
        }
    }

    /// Chooses a siege, or a rule set that is none, unless the chosen one is of that kind already.
    pub(crate) fn pick_kind(&mut self, is_siege: bool, saved: &mut MatchChoices) {
        let fits = |set: &RuleSet| set.rules.is_siege() == is_siege;
        if let Some(index) = self.offered.iter().position(fits).filter(|_| !fits(&self.chosen)) {
            self.pick_rules(index, saved);
        }
    }

    /// As [`apply`](Self::apply), and they hold whenever this rule set is chosen again.
    pub(crate) fn pick_options(&mut self, options: &Options, saved: &mut MatchChoices) {
        self.apply(options);
        if !self.is_from_file() {
            // What comes from a pack that only the command line names will not be there at the next start.
            let bare = (!self.are_packs_saved(saved)).then(|| self.chosen.under(&PackStack::default()));
            let next_time = bare.as_ref().unwrap_or(&self.chosen);
            let mut picked = SavedOptions::default();
            picked.merge(options);
            for (_, option) in next_time.known_part(&picked).each() {
                if next_time.with_exactly(&option).is_ok() {
                    saved.options.entry(self.chosen.name.clone()).or_default().merge(&option);
                }
            }
            self.offer_chosen();
        }
    }

    /// Chooses the rule set of `preset` with its options, unless the packs have taken away what it needs.
    pub(crate) fn pick_preset(&mut self, preset: &Preset, saved: &mut MatchChoices) -> Result<(), String> {
        let index = self.offered.iter().position(|set| set.name == preset.rules && !set.rules.is_siege());
        let index = index.ok_or_else(|| format!("`{}` is a siege here", preset.rules))?;
        let options = preset.options();
        self.offered[index].with(&options).map_err(|unknown| unknown.to_string())?;
        if self.chosen.name != preset.rules {
            self.pick_rules(index, saved);
        } else if !self.is_from_file() {
            saved.rules = Some(self.chosen.name.clone());
        }
        self.pick_options(&options, saved);
        Ok(())
    }

    pub(crate) fn remember_bots(&self, saved: &mut MatchChoices) {
        saved.bots = Some(self.bots.iter().map(SavedBot::of).collect());
        saved.bots_fill = self.bots_fill;
    }

    /// Goes back to the chosen rule set's own options, and to the usual bots.
    pub(crate) fn reset(&mut self, saved: &mut MatchChoices) {
        if self.is_from_file() {
            self.chosen = self.offered[0].clone();
        } else {
            self.chosen = self.chosen.without_options();
            self.offer_chosen();
            saved.options.remove(&self.chosen.name);
        }
        self.bots.clear();
        self.bots_fill = true;
        saved.bots = None;
        (self.biome, saved.biome) = (None, None);
    }

    fn offer_chosen(&mut self) {
        if let Some(offered) = self.offered.iter_mut().find(|set| set.name == self.chosen.name) {
            offered.clone_from(&self.chosen);
        }
    }
}
