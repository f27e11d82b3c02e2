//! Compares the looks with a rule set.

use cinderlock_game::{BreedId, ContentId, ItemId, Rules, SpellId, StatusId};
use cinderlock_tables::suggest;

use super::Looks;
use super::catalogue::{Catalogue, STAND_IN, fingerprint};

impl Looks {
    /// Tells of what `rules` have that has no look, and of the packs' looks for what they lack, which are likely typos.
    pub(crate) fn check(&self, rules: &Rules) -> Vec<String> {
        let standard = Self::standard();
        let mut notes = Vec::new();
        notes.extend(compare("spell", &keys::<SpellId>(rules), [&self.spells, &standard.spells], |look| &look.like));
        let schools = Vec::from_iter(rules.schools());
        notes.extend(compare("school", &schools, [&self.schools, &standard.schools], |look| &look.like));
        notes.extend(compare("item", &keys::<ItemId>(rules), [&self.items, &standard.items], |look| &look.like));
        notes.extend(compare("status", &keys::<StatusId>(rules), [&self.statuses, &standard.statuses], |look| {
            &look.like
        }));
        // Other rules pass over a pack's foes, and then their looks are for nothing.
        if rules.is_siege() {
            notes.extend(compare("breed", &keys::<BreedId>(rules), [&self.foes, &standard.foes], |look| &look.like));
        }
        // A look may be for a hall when the rules are an arena's, or the other way round.
        let stages = rules.stages().chain(rules.halls().map(|(hall, _)| hall));
        notes.extend(stages.filter(|stage| self.own_stage(stage).is_none()).map(|stage| no_look("stage", stage)));
        notes.dedup();
        notes
    }
}

fn no_look(kind: &str, key: &str) -> String {
    format!("the {kind} `{key}` has no look, so it gets a stand-in")
}

fn compare<T>(
    kind: &str,
    keys: &[&str],
    [looks, built_in]: [&Catalogue<T>; 2],
    like: fn(&T) -> &Option<String>,
) -> Vec<String> {
    let likenesses = looks.iter().filter_map(|(_, look)| like(look).as_deref());
    let used = Vec::from_iter(keys.iter().copied().chain(likenesses).map(fingerprint));
    let is_idle =
        |key: &&str| built_in.find(key).is_none() && !key.starts_with(STAND_IN) && !used.contains(&fingerprint(key));
    let idle = looks.iter().map(|(key, _)| key).filter(is_idle);
    let idle = idle.map(|key| format!("a look is for nothing: {}", suggest(kind, key, keys.iter().copied())));
    keys.iter().filter(|key| looks.find(key).is_none()).map(|key| no_look(kind, key)).chain(idle).collect()
}

fn keys<Id: ContentId>(rules: &Rules) -> Vec<&str> {
    rules.ids::<Id>().map(|id| rules.key(id)).collect()
}
