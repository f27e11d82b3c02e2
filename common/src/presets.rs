//! Named set-ups, each of which makes a good evening.

use cinderlock_game::GameMode::{Avatar, Deathmatch, Hill, King, Rounds};
use cinderlock_game::Variant::{Ice, LowGravity, NoCooldowns};
use cinderlock_game::{EVERY_STAGE, GameMode, Growth, Options, Rules, Variant};

/// A rule set and its options. It leaves the schools, the bans and the seats as they are.
pub struct Preset {
    pub key: &'static str,
    pub name: &'static str,
    pub text: &'static str,
    /// The key of its picture, among the looks' `[modes]`.
    pub picture: &'static str,
    /// The name of a built-in rule set.
    pub rules: &'static str,
    mode: GameMode,
    /// In the order of [`Variant::ALL`].
    variants: &'static [Variant],
    pickups: bool,
    stage: &'static str,
    growth: Growth,
    rounds: u32,
    teams: u8,
}

const QUICK_BRAWL: Preset = Preset {
    key: "quick_brawl",
    name: "Quick Brawl",
    text: "Five short rounds, with spells dealt and no waiting.",
    picture: "party",
    rules: "party",
    mode: Rounds,
    variants: &[],
    pickups: true,
    stage: EVERY_STAGE,
    growth: Growth::Random,
    rounds: 5,
    teams: 0,
};

pub const PRESETS: &[Preset] = &[
    QUICK_BRAWL,
    Preset {
        key: "chaos",
        name: "Chaos",
        text: "Cast without pause, fly high, die, and come straight back.",
        picture: "variant_no_cooldowns",
        mode: Deathmatch,
        variants: &[NoCooldowns, LowGravity],
        rounds: 3,
        ..QUICK_BRAWL
    },
    Preset {
        key: "giant_hunt",
        name: "Giant Hunt",
        text: "All against one giant. Hurt it most, and you are the next.",
        picture: "mode_avatar",
        mode: Avatar,
        growth: Growth::Draft,
        rounds: 6,
        ..QUICK_BRAWL
    },
    Preset {
        key: "ice_rink",
        name: "Ice Rink",
        text: "Hold the circle on sheer ice, where one shot clears it.",
        picture: "variant_ice",
        mode: Hill,
        variants: &[Ice],
        growth: Growth::Draft,
        ..QUICK_BRAWL
    },
    Preset {
        key: "royal_war",
        name: "Royal War",
        text: "Two teams. Guard your king, and topple theirs.",
        picture: "mode_king",
        mode: King,
        growth: Growth::Draft,
        rounds: 7,
        teams: 2,
        ..QUICK_BRAWL
    },
    Preset {
        key: "old_school",
        name: "Old School",
        text: "The original map: gold, a shop, and eleven rounds on marble.",
        picture: "classic",
        rules: "classic",
        pickups: false,
        stage: "marble-square",
        growth: Growth::Shop,
        rounds: 11,
        ..QUICK_BRAWL
    },
];

impl Preset {
    /// The one that `rules`, which have this name, are set up as.
    pub fn of(rules_name: &str, rules: &Rules) -> Option<&'static Self> {
        let options = rules.options();
        PRESETS.iter().find(|preset| preset.rules == rules_name && preset.over(options.clone()) == options)
    }

    pub fn options(&self) -> Options {
        self.over(Options::default())
    }

    fn over(&self, mut options: Options) -> Options {
        options.mode = Some(self.mode);
        options.variants = Some(self.variants.into());
        options.pickups = Some(self.pickups);
        options.stage = Some(self.stage.into());
        options.growth = Some(self.growth);
        options.rounds = Some(self.rounds);
        options.teams = Some(self.teams);
        options
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_preset_is_told_from_the_rules_that_it_makes_and_old_school_is_plain_classic() {
        for preset in PRESETS {
            let rules = Rules::named(preset.rules).unwrap().with(&preset.options()).unwrap();
            assert_eq!(Preset::of(preset.rules, &rules).map(|found| found.key), Some(preset.key));
        }
        assert_eq!(Preset::of("classic", &Rules::classic()).map(|found| found.key), Some("old_school"));
    }
}
