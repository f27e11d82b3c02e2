//! One career that two copies of the game add to at once.

use std::collections::BTreeMap;

use super::{Career, add, keep_further};
use crate::config::config_file::latest;

fn add_counts(counts: &mut BTreeMap<String, u32>, old: &BTreeMap<String, u32>, new: &BTreeMap<String, u32>) {
    for (key, count) in new.iter().filter(|(key, count)| old.get(*key) != Some(count)) {
        add(counts.entry(key.clone()).or_default(), count.saturating_sub(old.get(key).copied().unwrap_or(0)));
    }
}

impl Career {
    /// Takes in what was done between `old` and `new`. Counts add up, nothing won is lost, and the better record stands.
    pub(super) fn take_change(&mut self, old: &Self, new: &Self) {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            name: _,
            matches,
            wins,
            kills,
            foes,
            shots,
            shots_landed,
            modes_won,
            stages_won,
            feats,
            last_trial,
            wears,
            casts,
            deeds,
            sieges,
            trials,
        } = self;
        add(matches, new.matches.saturating_sub(old.matches));
        add(wins, new.wins.saturating_sub(old.wins));
        add(kills, new.kills.saturating_sub(old.kills));
        add(foes, new.foes.saturating_sub(old.foes));
        add(shots, new.shots.saturating_sub(old.shots));
        add(shots_landed, new.shots_landed.saturating_sub(old.shots_landed));
        add_counts(casts, &old.casts, &new.casts);
        add_counts(deeds, &old.deeds, &new.deeds);
        modes_won.extend(&new.modes_won - &old.modes_won);
        stages_won.extend(&new.stages_won - &old.stages_won);
        feats.extend(&new.feats - &old.feats);
        *last_trial = latest(&old.last_trial, &new.last_trial, last_trial);
        *wears = latest(&old.wears, &new.wears, wears);
        for (key, siege) in new.sieges.iter().filter(|(key, siege)| old.sieges.get(*key) != Some(siege)) {
            keep_further(sieges, key.clone(), *siege);
        }
        for (key, record) in new.trials.iter().filter(|(key, record)| old.trials.get(*key) != Some(record)) {
            if trials.get(key).is_none_or(|best| record.ticks < best.ticks) {
                trials.insert(key.clone(), record.clone());
            }
        }
    }
}
