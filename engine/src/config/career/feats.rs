//! The feats of a career. Each is a figure to be reached.

use cinderlock_game::{Feat, Medal};

use super::Career;
use super::regalia::{Reward, Staff, Trail, VictoryPose};

/// A call-out that a career counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    FirstBlood,
    DoubleKill,
    TripleKill,
    FiveInARow,
    Revenge,
    NarrowEscape,
    Regicide,
}

impl Deed {
    pub(crate) fn of(call_out: Feat, count: u32) -> Option<Self> {
        Some(match (call_out, count) {
            (Feat::FirstBlood, _) => Self::FirstBlood,
            (Feat::MultiKill, 2) => Self::DoubleKill,
            (Feat::MultiKill, 3) => Self::TripleKill,
            (Feat::Spree, 5) => Self::FiveInARow,
            (Feat::Revenge, _) => Self::Revenge,
            (Feat::NarrowEscape, _) => Self::NarrowEscape,
            (Feat::Regicide, _) => Self::Regicide,
            _ => return None,
        })
    }

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::FirstBlood => "first_blood",
            Self::DoubleKill => "double_kill",
            Self::TripleKill => "triple_kill",
            Self::FiveInARow => "five_in_a_row",
            Self::Revenge => "revenge",
            Self::NarrowEscape => "narrow_escape",
            Self::Regicide => "regicide",
        }
    }

    fn count(self, career: &Career) -> u32 {
        career.deeds.get(self.key()).copied().unwrap_or(0)
    }
}

pub(crate) struct CareerFeat {
    pub key: &'static str,
    pub name: &'static str,
    pub text: &'static str,
    pub goal: u32,
    figure: fn(&Career) -> u32,
    pub reward: Option<Reward>,
}

impl CareerFeat {
    /// The key of its picture among the looks' `modes`.
    pub(crate) fn badge(&self) -> String {
        format!("feat_{}", self.key)
    }

    /// How much of the goal has been reached.
    pub(crate) fn progress(&self, career: &Career) -> u32 {
        if career.has(self) { self.goal } else { (self.figure)(career).min(self.goal) }
    }

    const fn unlocks(self, reward: Reward) -> Self {
        Self { reward: Some(reward), ..self }
    }
}

const fn feat([key, name]: [&'static str; 2], text: &'static str, goal: u32, figure: fn(&Career) -> u32) -> CareerFeat {
    CareerFeat { key, name, text, goal, figure, reward: None }
}

/// The built-in trials in which `medal` or a better one was won. The key of a pack's trial has a slash.
fn trials_with(career: &Career, medal: Medal) -> u32 {
    career.trials.iter().filter(|(key, record)| !key.contains('/') && record.medal >= medal).count() as u32
}

pub(crate) static FEATS: [CareerFeat; 21] = [
    feat(["victor", "Victor"], "Win a match.", 1, |career| career.wins).unlocks(Reward::Staff(Staff::Frost)),
    feat(["champion", "Champion"], "Win 10 matches.", 10, |career| career.wins)
        .unlocks(Reward::Pose(VictoryPose::Quake)),
    feat(["veteran", "Veteran"], "Play 25 matches to their end.", 25, |career| career.matches)
        .unlocks(Reward::Trail(Trail::Leaves)),
    feat(["reaper", "Reaper"], "Kill 100 warlocks.", 100, |career| career.kills).unlocks(Reward::Staff(Staff::Grave)),
    feat(["marksman", "Marksman"], "Land 500 Fireballs.", 500, |career| career.shots_landed),
    feat(["scholar", "Scholar"], "Cast 36 different spells in matches.", 36, |career| career.casts.len() as u32)
        .unlocks(Reward::Trail(Trail::Runes)),
    feat(["wayfarer", "Wayfarer"], "Win a round on 10 different stages.", 10, |career| career.stages_won.len() as u32)
        .unlocks(Reward::Trail(Trail::Snow)),
    feat(["quick_draw", "Quick Draw"], "Draw first blood in 5 matches.", 5, |career| Deed::FirstBlood.count(career)),
    feat(["two_birds", "Two Birds"], "Make a double kill.", 1, |career| Deed::DoubleKill.count(career))
        .unlocks(Reward::Trail(Trail::Cinders)),
    feat(["hat_trick", "Hat Trick"], "Make a triple kill.", 1, |career| Deed::TripleKill.count(career))
        .unlocks(Reward::Staff(Staff::Storm)),
    feat(["unstoppable", "Unstoppable"], "Kill 5 in a row without dying.", 1, |career| Deed::FiveInARow.count(career))
        .unlocks(Reward::Pose(VictoryPose::Whirl)),
    feat(["long_memory", "Long Memory"], "Take revenge 10 times.", 10, |career| Deed::Revenge.count(career)),
    feat(["hot_feet", "Hot Feet"], "Get out of the lava with almost no health.", 1, |career| {
        Deed::NarrowEscape.count(career)
    })
    .unlocks(Reward::Pose(VictoryPose::Jig)),
    feat(["regicide", "Regicide"], "Kill a king or a giant.", 1, |career| Deed::Regicide.count(career)),
    feat(["all_rounder", "All-Rounder"], "Win a match in each of the 6 modes.", 6, |career| {
        career.modes_won.len() as u32
    })
    .unlocks(Reward::Staff(Staff::Void)),
    feat(["gatekeeper", "Gatekeeper"], "Beat the first 5 waves of a siege.", 5, |career| {
        career.best_siege().map_or(0, |(_, siege)| siege.waves)
    }),
    feat(["deliverer", "Deliverer"], "Win a siege.", 1, |career| {
        career.sieges.values().any(|siege| siege.is_won()).into()
    })
    .unlocks(Reward::Pose(VictoryPose::Ascend)),
    feat(["unbroken", "Unbroken"], "Win a siege on hard.", 1, |career| {
        career.sieges.get("hard").is_some_and(|siege| siege.is_won()).into()
    }),
    feat(["apprentice", "Apprentice"], "Win a medal in 3 trials.", 3, |career| trials_with(career, Medal::Bronze))
        .unlocks(Reward::Trail(Trail::Stars)),
    feat(["journeyman", "Journeyman"], "Win a medal in all 27 trials.", 27, |career| {
        trials_with(career, Medal::Bronze)
    }),
    feat(["grandmaster", "Grandmaster"], "Win gold in all 27 trials.", 27, |career| trials_with(career, Medal::Gold))
        .unlocks(Reward::Staff(Staff::Sun)),
];

#[cfg(test)]
mod tests {
    use cinderlock_game::{GameMode, Rules, Trial};

    use super::*;
    use crate::content::Looks;

    #[test]
    fn feats_ask_for_no_more_than_there_is_and_each_has_a_badge_of_its_own() {
        let goal = |key: &str| FEATS.iter().find(|feat| feat.key == key).unwrap().goal as usize;
        assert_eq!([goal("journeyman"), goal("grandmaster")], [Trial::built_in().count(); 2]);
        assert_eq!(goal("all_rounder"), GameMode::ALL.len());
        let rules = Rules::party();
        assert!(goal("wayfarer") <= rules.stages().count());
        for (nth, feat) in FEATS.iter().enumerate() {
            assert!(Looks::standard().modes.iter().any(|(key, _)| key == feat.badge()), "{}", feat.key);
            assert!(FEATS[..nth].iter().all(|other| other.key != feat.key));
        }
    }
}
