//! The rule files that are compiled into the game.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use cinderlock_tables::{Node, Reader, SourceFile};
use serde::Deserialize;

/// A built-in rule set, whose text is its own file followed by those that it shares.
macro_rules! rule_set {
    ($name:literal, schools, $($part:literal),*) => {
        rule_set!(
            $name, "party-spells", "schools/fire", "schools/frost", "schools/storm", "schools/stone", "schools/wind",
            "schools/tide", "schools/thorn", "schools/blood", "schools/void", "schools/light", "schools/steel",
            "schools/time", $($part),*
        )
    };
    ($name:literal, $($part:literal),*) => {
        RuleSet {
            name: $name,
            text: concat!(
                include_str!(concat!("../../../rules/", $name, ".toml")),
                $(include_str!(concat!("../../../rules/", $part, ".toml"))),*
            ),
        }
    };
}

pub(super) struct RuleSet {
    pub name: &'static str,
    pub text: &'static str,
}

pub(super) const PARTY: usize = 0;
pub(super) const CLASSIC: usize = 1;
pub(super) const SIEGE: usize = 2;

pub(super) const RULE_SETS: [RuleSet; 3] = [
    rule_set!("party", schools, "growth", "stages"),
    rule_set!("classic", "classic-spells", "growth", "classic-items", "stages"),
    rule_set!("siege", schools, "growth", "halls"),
];

/// The index of the rule set called `name`, whatever its letter case.
pub(super) fn find(name: &str) -> Option<usize> {
    RULE_SETS.iter().position(|set| set.name.eq_ignore_ascii_case(name))
}

/// `rules/library.toml`, which lies under every rule set.
pub(super) struct Library {
    pub tree: Node,
    /// A reader that has parsed it, and nothing else.
    pub reader: Reader,
}

pub(super) static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut reader = Reader::default();
    let tree = reader.parse(SourceFile::new("the built-in spells", include_str!("../../../rules/library.toml")));
    Library { tree: tree.expect("every test reads it"), reader }
});

impl Library {
    /// The keys of its spells, items or statuses.
    pub(super) fn keys(&self, section: &str) -> impl Iterator<Item = &str> + Clone {
        self.tree.keys_in(section)
    }
}

/// `rules/first-release.toml`.
#[derive(Deserialize)]
pub(super) struct FirstRelease {
    pub breeds: Vec<String>,
    /// From the dotted path that a key had to the one that it has.
    pub moved: BTreeMap<String, String>,
}

pub(super) static FIRST_RELEASE: LazyLock<FirstRelease> =
    LazyLock::new(|| toml::from_str(include_str!("../../../rules/first-release.toml")).expect("every test reads it"));

/// `rules/spell-ids.toml`.
#[derive(Deserialize)]
pub(super) struct SpellIds {
    pub spells: Vec<String>,
}

pub(super) static LATER: LazyLock<SpellIds> =
    LazyLock::new(|| toml::from_str(include_str!("../../../rules/spell-ids.toml")).expect("every test reads it"));
