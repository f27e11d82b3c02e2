//! What each player has done, and what they wear for it.

mod combining;
mod feats;
mod regalia;
mod trial_record;

use std::collections::{BTreeMap, BTreeSet};

use cinderlock_game::{Level, Medal};
use cinderlock_session::clean_name;
pub(crate) use feats::{CareerFeat, Deed, FEATS};
pub(crate) use regalia::{Regalia, Reward, Staff, Trail, VictoryPose};
use serde::{Deserialize, Serialize};
pub(crate) use trial_record::TrialRecord;

use super::config_file::ConfigFormat;
use super::records::SiegeRecords;

/// The furthest that a player has got in a siege of one difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BestSiege {
    pub waves: u32,
    pub out_of: u32,
}

impl BestSiege {
    pub(crate) fn is_won(self) -> bool {
        self.waves > 0 && self.waves >= self.out_of
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Career {
    pub name: String,
    pub matches: u32,
    pub wins: u32,
    pub kills: u32,
    /// The foes slain in sieges.
    pub foes: u32,
    /// The Fireballs thrown, and those of them that hit.
    pub shots: u32,
    pub shots_landed: u32,
    /// The keys of the modes in which a match was won.
    pub modes_won: BTreeSet<String>,
    /// The keys of the stages on which a round was won.
    pub stages_won: BTreeSet<String>,
    /// The keys of the feats that have been earned. They stay earned, whatever a later release asks for them.
    pub feats: BTreeSet<String>,
    /// The key of the trial that was opened last.
    pub last_trial: Option<String>,
    pub wears: Regalia,
    /// How often each spell was cast.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub casts: BTreeMap<String, u32>,
    /// How often each [`Deed`] was called out.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub deeds: BTreeMap<String, u32>,
    /// By difficulty.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub sieges: BTreeMap<String, BestSiege>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub trials: BTreeMap<String, TrialRecord>,
}

/// A file may hold any number, so a figure stops at the largest.
pub(crate) fn add(figure: &mut u32, more: u32) {
    *figure = figure.saturating_add(more);
}

/// Keeps `siege` under the `key` of its difficulty, if it has got further than the one that is there.
fn keep_further(sieges: &mut BTreeMap<String, BestSiege>, key: String, siege: BestSiege) {
    if siege.waves > sieges.get(&key).map_or(0, |best| best.waves) {
        sieges.insert(key, siege);
    }
}

impl Career {
    pub(crate) fn note_deed(&mut self, deed: Deed) {
        add(self.deeds.entry(deed.key().into()).or_default(), 1);
    }

    pub(crate) fn note_siege(&mut self, difficulty: Level, siege: BestSiege) {
        keep_further(&mut self.sieges, format!("{difficulty:?}").to_lowercase(), siege);
    }

    /// The siege with the most waves beaten, and its difficulty.
    pub(crate) fn best_siege(&self) -> Option<(&str, BestSiege)> {
        let hardness = |difficulty: &str| ["easy", "normal", "hard"].iter().position(|key| *key == difficulty);
        let sieges = self.sieges.iter().map(|(difficulty, siege)| (difficulty.as_str(), *siege));
        sieges.max_by_key(|&(difficulty, siege)| (siege.waves, hardness(difficulty)))
    }

    /// The percentage of Fireballs that hit, once one has been thrown.
    pub(crate) fn aim(&self) -> Option<u64> {
        (100 * u64::from(self.shots_landed.min(self.shots))).checked_div(self.shots.into())
    }

    /// The keys of the spells that were cast, the most cast first. Everyone has Fireball, so it is left out.
    pub(crate) fn favourite_spells(&self) -> Vec<&str> {
        let mut casts = Vec::from_iter(self.casts.iter().filter(|(key, _)| *key != "fireball"));
        casts.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
        casts.into_iter().map(|(key, _)| key.as_str()).collect()
    }

    /// In how many trials this medal is the best that was won.
    pub(crate) fn medals(&self, medal: Medal) -> usize {
        self.trials.values().filter(|record| record.medal == medal).count()
    }

    pub(crate) fn has(&self, feat: &CareerFeat) -> bool {
        self.feats.contains(feat.key)
    }

    /// Notes the feats whose figures have been reached, and returns those that are new.
    pub(crate) fn earn_feats(&mut self) -> Vec<&'static CareerFeat> {
        let new = Vec::from_iter(FEATS.iter().filter(|feat| !self.has(feat) && feat.progress(self) == feat.goal));
        self.feats.extend(new.iter().map(|feat| feat.key.to_owned()));
        new
    }

    /// Whether it may be worn: a feat has unlocked it, or none has to.
    pub(crate) fn has_unlocked(&self, reward: Reward) -> bool {
        FEATS.iter().find(|feat| feat.reward == Some(reward)).is_none_or(|feat| self.has(feat))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Careers {
    version: u32,
    #[serde(rename = "player")]
    all: Vec<Career>,
}

impl Default for Careers {
    fn default() -> Self {
        Self { version: Self::VERSION, all: Vec::new() }
    }
}

impl ConfigFormat for Careers {
    const FILE: &str = "career.toml";
    const VERSION: u32 = 1;

    fn sanitise(&mut self) {
        self.version = Self::VERSION;
        for career in &mut self.all {
            career.name = clean_name(career.name.trim());
            career.trials.values_mut().for_each(TrialRecord::sanitise);
        }
    }

    fn combined_with(&self, old: &Self, stored: &Self) -> Option<Self> {
        let (mut combined, blank) = (stored.clone(), Career::default());
        for career in self.all.iter().filter(|career| !old.all.contains(career)) {
            let old = old.find(&career.name).filter(|_| stored.find(&career.name).is_some());
            combined.of(&career.name).take_change(old.unwrap_or(&blank), career);
        }
        Some(combined)
    }
}

impl Careers {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|career| career.name.as_str())
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Career> {
        self.all.iter().find(|career| career.name == name)
    }

    /// The career of the player called `name`, which begins now if they have none.
    pub(crate) fn of(&mut self, name: &str) -> &mut Career {
        match self.all.iter().position(|career| career.name == name) {
            Some(index) => &mut self.all[index],
            None => self.all.push_mut(Career { name: name.into(), ..Career::default() }),
        }
    }

    /// Begins the career of `name`, unless it has one, as a copy of what was done as `guest`.
    pub(crate) fn inherit(&mut self, name: &str, guest: &str) {
        if let Some(career) = self.find(guest).filter(|_| self.find(name).is_none()).cloned() {
            self.all.push(Career { name: name.into(), ..career });
        }
    }

    /// Credits each record to those who set it. To do so again changes nothing.
    pub(super) fn take_in(&mut self, records: &SiegeRecords) {
        let count = |waves: usize| u32::try_from(waves).unwrap_or(u32::MAX);
        for record in records.all() {
            for name in record.names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()) {
                let career = self.of(name);
                career.note_siege(
                    record.difficulty,
                    BestSiege { waves: count(record.waves), out_of: count(record.out_of) },
                );
                career.earn_feats();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::config::{ConfigFile, UserData};

    const FIXTURE: &str = include_str!("../../../tests/fixtures/career-v1.toml");

    #[test]
    fn a_career_of_version_1_opens_whole_and_a_change_keeps_the_rest() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(Careers::FILE), FIXTURE).unwrap();
        let (mut file, message) = ConfigFile::<Careers>::open(folder.path());
        assert_eq!(message, None);
        assert_eq!(toml::Table::try_from(&file.value).unwrap(), FIXTURE.parse::<toml::Table>().unwrap());
        let career = file.value.of("Ведьма");
        assert_eq!((career.aim(), career.favourite_spells()), (Some(40), vec!["swap", "meteor"]));

        let record = career.trials["bank-shot"].clone();
        career.trials.insert("frost/\"odd\".name".into(), record.clone());
        file.value.of("Bo").trials.insert("pincer".into(), record);
        file.flush().unwrap();
        let (again, message) = ConfigFile::<Careers>::open(folder.path());
        assert_eq!((again.value, message), (file.value, None));
    }

    #[test]
    fn a_newer_career_is_kept_aside_with_one_message() {
        let folder = tempfile::tempdir().unwrap();
        let newer = FIXTURE.replace("version = 1", "version = 2");
        fs::write(folder.path().join(Careers::FILE), &newer).unwrap();
        let (_, faults) = UserData::open(folder.path());
        assert!(faults.len() == 1 && faults[0].contains("needs a newer Cinderlock"), "{faults:?}");
        assert_eq!(fs::read_to_string(folder.path().join("career.damaged-1.toml")).unwrap(), newer);
    }

    #[test]
    fn the_siege_records_of_the_first_release_are_taken_in_and_their_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let records = include_str!("../../../tests/fixtures/records-v1.toml").replace("waves = 12", "waves = 15");
        fs::write(folder.path().join("records.toml"), &records).unwrap();
        assert!(UserData::open(folder.path()).0.save().is_empty());

        let (file, _) = ConfigFile::<Careers>::open(folder.path());
        for name in ["Ann", "魔女"] {
            let career = file.value.find(name).unwrap();
            assert_eq!(career.best_siege(), Some(("hard", BestSiege { waves: 15, out_of: 15 })));
            assert!(career.has_unlocked(Reward::Pose(VictoryPose::Ascend)));
        }
        assert_eq!(UserData::open(folder.path()).0.careers.value, file.value);
        assert_eq!(fs::read_to_string(folder.path().join("records.toml")).unwrap(), records);
    }

    #[test]
    fn a_feat_is_earned_once_and_only_then_unlocks_its_reward() {
        let mut career = Career::default();
        assert!(career.earn_feats().is_empty() && !career.has_unlocked(Reward::Staff(Staff::Frost)));
        assert!(career.has_unlocked(Reward::Staff(Staff::Ember)));
        career.wins = 1;
        assert_eq!(Vec::from_iter(career.earn_feats().iter().map(|feat| feat.key)), ["victor"]);
        assert!(career.earn_feats().is_empty() && career.has_unlocked(Reward::Staff(Staff::Frost)));
    }
}
