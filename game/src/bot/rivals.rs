//! The named bots, and the tempers that set them apart. `rules/rivals.toml` has them.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::math::random::Rng;

/// A bot with a name, a temper and tastes of its own. It may play at any [`Level`](crate::Level).
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rival {
    /// What it is called.
    pub name: String,
    /// Its temper in a word or two, such as "the Brawler".
    pub title: String,
    /// How it fights, in a sentence.
    pub text: String,
    /// The keys of the schools that it drafts and buys first.
    pub schools: [String; 2],
    /// The stage that suits it.
    pub stage: String,
    /// The index of the colour that it asks for.
    pub colour: u8,
    /// The index of the emblem that it asks for.
    pub emblem: u8,
    pub(super) temper: Temper,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Temper {
    // Each of these is a factor on what its level would have.
    pub range: f32,
    pub eagerness: f32,
    pub aim_error: f32,
    pub reaction: f32,
    /// How much it minds the shore and a crowd.
    pub caution: f32,
    /// How much it prefers the weak as targets.
    pub cruelty: f32,
    /// How far it goes for a pickup.
    pub greed: f32,
    // These are distances by which a target seems nearer.
    /// For whoever killed it last, or else hit it last.
    pub grudge: f32,
    /// For whoever leads the match.
    pub envy: f32,
    /// Below this share of its health it keeps right away.
    pub flees_at: f32,
}

impl Default for Temper {
    fn default() -> Self {
        Self {
            range: 1.0,
            eagerness: 1.0,
            aim_error: 1.0,
            reaction: 1.0,
            caution: 1.0,
            cruelty: 1.0,
            greed: 1.0,
            grudge: 0.0,
            envy: 0.0,
            flees_at: 0.0,
        }
    }
}

impl Rival {
    /// Every rival. There is one for each seat of the largest match.
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            rival: Vec<Rival>,
        }
        static FILE: LazyLock<File> =
            LazyLock::new(|| toml::from_str(include_str!("../../rules/rivals.toml")).expect("a test reads it"));
        &FILE.rival
    }

    /// Every rival, in an order that follows from `seed`.
    pub fn drawn(seed: u64) -> impl Iterator<Item = &'static Self> + Clone {
        let mut rivals = Vec::from_iter(Self::all());
        Rng::new(seed).fork().shuffle(&mut rivals);
        rivals.into_iter()
    }

    /// The rival of this very name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|rival| rival.name == name)
    }
}
