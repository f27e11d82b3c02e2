//! Has the game read a blueprint, and finds what is wrong with it.

use cinderlock_game::{Faults, Floor, Options, Rules, SourceFile};
use glam::Vec2;

use super::grid::Square;
use super::kinds::Kind;
use super::part::Part;
use super::writing::quoted;
use super::{Blueprint, Erosion, Ground};
use crate::content::descriptions::capitalised;

/// The key of a blueprint whose own cannot be used.
const SPARE_KEY: &str = "new-stage";
/// The rules' words for a map's signs and a table's keys, and the editor's.
const PLAIN_WORDS: [(&str, &str); 9] = [
    (", `+`,", ""),
    (", `@`,", ","),
    (", `+`", ""),
    (", `@`", ""),
    ("the `B`", "the lair"),
    ("`parts.tide`", "tide"),
    ("the ring of radius `spawn`", "the start ring"),
    ("the map", "the hall"),
    ("`", ""),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Warning {
    pub words: String,
    pub place: Option<Vec2>,
    /// Whether the game refuses it, so that it can be neither played nor saved.
    pub is_fatal: bool,
}

fn plain(cause: &str) -> String {
    let cause = cause.rsplit_once(" cannot be played: ").map_or(cause, |(_, why)| why);
    let words = PLAIN_WORDS.iter().fold(cause.to_owned(), |words, (theirs, ours)| words.replace(theirs, ours));
    capitalised(&words) + "."
}

fn refusals(faults: &Faults) -> Vec<Warning> {
    let warnings = faults.all().iter().map(|fault| Warning { words: plain(&fault.cause), place: None, is_fatal: true });
    let mut warnings = Vec::from_iter(warnings);
    warnings.dedup();
    warnings
}

impl Blueprint {
    fn base(&self) -> (&'static str, Rules) {
        if self.is_hall() { ("siege", Rules::siege()) } else { ("party", Rules::party()) }
    }

    /// Its own key, unless that would change a built-in stage.
    fn key_beside(&self, base: &Rules) -> String {
        let is_taken = self.key().is_empty() || Self::chosen_in(base.clone(), self.key()).is_some();
        if is_taken { SPARE_KEY.into() } else { self.key() }
    }

    fn chosen_in(rules: Rules, key: String) -> Option<Rules> {
        let mut options = Options::default();
        options.stage = Some(key);
        rules.with(&options).ok()
    }

    /// The party on this stage, or a siege of this hall alone. It fails with what the game has against it.
    pub(crate) fn rules(&self) -> Result<Rules, Vec<Warning>> {
        let (_, base) = self.base();
        let key = self.key_beside(&base);
        let bans = base.halls().map(|(hall, _)| format!("[[siege.hall]]\nname = {}\nbanned = true\n", quoted(hall)));
        let layer = SourceFile::new("", format!("version = 1\n{}{}", bans.collect::<String>(), self.table(&key)));
        let rules = base.with_layers(&[layer], &mut |_, _| Err("a blueprint extends nothing".into()));
        let rules = rules.map_err(|faults| refusals(&faults))?;
        let words = "The game does not find it by this name.".into();
        Self::chosen_in(rules, key).ok_or_else(|| vec![Warning { words, place: None, is_fatal: true }])
    }

    /// Rules that show it even if it cannot be played. The game forgives a whole rule set what it refuses in a layer.
    pub(crate) fn rules_to_look_at(&self) -> Option<Rules> {
        let (name, base) = self.base();
        let key = self.key_beside(&base);
        Self::chosen_in(Rules::parse(&format!("{}\n{}", Rules::source(name)?, self.table(&key))).ok()?, key)
    }
}

/// What the game accepts in `blueprint` and nobody would mean. Its `floor` is laid out at this `size`.
pub(crate) fn misplaced(blueprint: &Blueprint, floor: &Floor, size: f32) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let mut warn = |words: String, place| warnings.push(Warning { words, place, is_fatal: false });
    let inland = |place: Vec2| floor.inland(place * size) / size;
    let posts = [blueprint.all_of(Kind::Pillar), blueprint.all_of(Kind::Bumper)].concat();
    let is_walled_in =
        |place| blueprint.map().is_some_and(|map| matches!(map.at(place), Square::Wall | Square::Pillar));

    for part in posts.iter().chain(&blueprint.all_of(Kind::Portal)) {
        let name = part.kind.name().to_lowercase();
        for place in [part.at].into_iter().chain(part.to) {
            let blocker = posts.iter().find(|post| part.kind == Kind::Portal && post.covers(place));
            if inland(place) <= 0.0 {
                warn(format!("A {name} is off the floor."), Some(place));
            } else if is_walled_in(place) {
                warn(format!("A {name} is inside a wall or a pillar."), Some(place));
            } else if let Some(post) = blocker {
                warn(format!("A {} blocks a portal.", post.kind.name().to_lowercase()), Some(place));
            }
        }
    }
    for (kind, name) in [(Kind::Ice, "A patch of ice"), (Kind::Snow, "A patch of snow"), (Kind::Belt, "A belt")] {
        let is_adrift =
            |part: &&Part| (0..=8u8).all(|nth| inland(part.at.lerp(part.end(), f32::from(nth) / 8.0)) < -part.radius());
        for part in blueprint.all_of(kind).iter().filter(is_adrift) {
            warn(format!("{name} lies wholly off the floor."), Some(part.at));
        }
    }

    let plates = blueprint.all_of(Kind::Plate);
    let any_plate_has = |key| plates.iter().any(|plate| plate.numbers.given(key).is_some());
    if blueprint.all_of(Kind::Tide).iter().any(|tide| tide.numbers.given("height").is_none()) && !any_plate_has("ebbs")
    {
        warn("The tide does nothing: give it a height, or let a plate ebb.".into(), None);
    }
    if matches!(blueprint.ground, Ground::Stage { runs_out: Erosion::Flooding, .. }) && !any_plate_has("slope") {
        warn("No plate has a slope, so the flood takes the floor all at once.".into(), None);
    }
    warnings
}
