//! Ticks packs on and off, for every rule set at once, and carries them from one start of the game to the next.

use std::path::{self, Path};

use cinderlock_pack::limits;

use super::rule_set::RuleSet;
use super::setup::MatchSetup;
use crate::config::{MatchChoices, SavedOptions};
use crate::content::packs::{PackEntry, PackStack};

impl MatchSetup {
    /// Puts `packs` in use, and remembers nothing.
    pub(crate) fn use_packs(&mut self, packs: PackStack) {
        for set in self.offered.iter_mut().chain([&mut self.chosen]) {
            *set = set.under(&packs);
        }
        self.packs = packs;
    }

    /// Puts `entries` in use, now and at the next start.
    pub(crate) fn pick_packs(&mut self, entries: Vec<PackEntry>, saved: &mut MatchChoices) {
        saved.packs = entries.iter().filter_map(|entry| self.saved_name(&entry.path)).collect();
        self.use_packs(PackStack::new(entries));
        // A stage, a hall, a school or a spell may have gone with its pack.
        for (name, options) in &mut saved.options {
            let Some(set) = self.offered.iter().find(|set| set.name.eq_ignore_ascii_case(name)) else { continue };
            let bare = set.without_options();
            let mut fitting = SavedOptions::default();
            for (_, option) in
                bare.known_part(options).each().iter().filter(|(_, option)| bare.with_exactly(option).is_ok())
            {
                fitting.merge(option);
            }
            *options = fitting;
        }
    }

    /// Ticks `entry`, last or in the place of another version of it. Returns its place, or why it has none.
    pub(crate) fn tick_pack(&mut self, entry: PackEntry, saved: &mut MatchChoices) -> Result<usize, String> {
        let mut entries = self.packs.entries().to_vec();
        let is_same = |other: &PackEntry| other.is_at(&entry.path) || other.name() == entry.name();
        let place = entries.iter().position(is_same).unwrap_or(entries.len());
        entries.retain(|other| !is_same(other));
        if entries.len() >= limits::PACKS {
            return Err(format!("No more than {} packs can be on at once.", limits::PACKS));
        }
        entries.insert(place, entry);
        self.pick_packs(entries, saved);
        Ok(place)
    }

    /// Whether the next start will have the packs that are in use.
    pub(super) fn are_packs_saved(&self, saved: &MatchChoices) -> bool {
        self.packs
            .entries()
            .iter()
            .all(|entry| self.saved_name(&entry.path).is_some_and(|name| saved.packs.contains(&name)))
    }

    /// A pack in the packs folder goes by its file's name, so that the folder may move.
    fn saved_name(&self, path: &Path) -> Option<String> {
        let path = path::absolute(path).ok()?;
        let within = self.packs_folder.as_ref().and_then(|folder| path.strip_prefix(folder).ok());
        within.unwrap_or(&path).to_str().map(String::from)
    }

    /// Ticks the packs that were last ticked, unless the command line names its own. Returns a message for each that
    /// has gone, and forgets it.
    pub(crate) fn recall_packs(&mut self, saved: &mut MatchChoices) -> Vec<String> {
        let Some(folder) = self.packs_folder.as_ref().filter(|_| self.packs.entries().is_empty()) else {
            return Vec::new();
        };
        let paths = saved.packs.iter().take(limits::PACKS).map(|name| folder.join(name));
        let (present, gone): (Vec<_>, Vec<_>) = paths.partition(|path| path.exists());
        let entries: Vec<_> = present.iter().map(|path| PackEntry::open(path)).collect();
        if !gone.is_empty() {
            self.pick_packs(entries, saved);
        } else if !entries.is_empty() {
            self.use_packs(PackStack::new(entries));
        }
        gone.iter().map(|path| format!("{}: this pack has gone, and is no longer ticked.", path.display())).collect()
    }

    /// Takes the packs as they have been read again, unless one that works now would be lost from some rule set.
    /// Returns whether it did.
    pub(crate) fn reload_packs(&mut self, fresh: Vec<PackEntry>) -> bool {
        let packs = PackStack::new(fresh);
        let offered: Vec<RuleSet> = self.offered.iter().map(|set| set.under(&packs)).collect();
        let new_problem = |pack: usize| {
            let mut working = self.offered.iter().zip(&offered).filter(|(old, _)| old.packed.left_out[pack].is_none());
            working.find_map(|(_, new)| new.packed.left_out[pack].clone())
        };
        let problems: Vec<_> = (0..packs.entries().len()).map(new_problem).collect();
        if problems.iter().any(Option::is_some) {
            self.packs.note_problems(&packs, problems);
            return false;
        }
        self.offered = offered;
        self.chosen = self.chosen.under(&packs);
        self.packs = packs;
        true
    }

    /// The rule set of the practice range: the one that the command line names, or else the party's. It is no siege.
    pub(crate) fn range_rules(&self) -> &RuleSet {
        self.offered.iter().find(|set| !set.rules.is_siege()).unwrap_or(&self.chosen)
    }
}
