//! The order of the keys in a tree, which gives each spell, item, status and breed its id.

use cinderlock_tables::{Node, key_of};

use super::halls::siege_list;
use crate::defs::ids::{BreedId, ItemId, Keys, SpellId, StatusId};
use crate::defs::rules::built_in::{FIRST_RELEASE, LATER, LIBRARY};

pub(super) fn keys_of(tree: &Node) -> Keys {
    let all = |section| tree.keys_in(section).map(String::from);
    let keys_in = |section| released_first(LIBRARY.keys(section), all(section));
    let mut spells =
        released_first(LIBRARY.keys("spells").chain(LATER.spells.iter().map(String::as_str)), all("spells"));
    let is_lacking = |key: &String| tree.get("spells").is_some_and(|tables| tables.get(key).is_none());
    spells.iter_mut().filter(|key| LATER.spells.contains(key) && is_lacking(key)).for_each(String::clear);
    let mut keys = Keys::default();
    keys.set::<SpellId>(spells);
    keys.set::<ItemId>(keys_in("items"));
    keys.set::<StatusId>(keys_in("statuses"));
    // A foe whose breed is the key of its own name founds that breed.
    let own_breed = |foe: &Node| {
        let key = key_of(foe.get("name")?.text()?);
        (key == key_of(foe.get("breed")?.text()?)).then_some(key)
    };
    let breeds = siege_list(tree, "foe").iter().take(u8::MAX.into()).filter_map(own_breed);
    keys.set::<BreedId>(released_first(FIRST_RELEASE.breeds.iter().map(String::as_str), breeds));
    keys
}

fn released_first<'a>(released: impl Iterator<Item = &'a str>, all: impl Iterator<Item = String>) -> Vec<String> {
    let released = Vec::from_iter(released.map(String::from));
    let mut others = Vec::from_iter(all.filter(|key| !released.contains(key)));
    others.sort();
    others.dedup();
    [released, others].concat()
}
