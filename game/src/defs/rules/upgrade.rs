//! Keeps the rule files of release 0.1.0 meaning what they meant. They gave only numbers, some under other names.

use cinderlock_tables::{Node, Reader, Value};

use super::built_in::{FIRST_RELEASE, LIBRARY};

/// The tables that release 0.1.0 required. A file that has them all, and no `extends`, inherits nothing.
const REQUIRED_TABLES: [&str; 13] = [
    "match", "quirks", "warlock", "physics", "arena", "lava", "pillars", "rounds", "score", "spells", "draft", "shop",
    "stages",
];

pub(super) fn is_whole(file: &Node) -> bool {
    REQUIRED_TABLES.iter().all(|&table| file.get(table).is_some())
}

/// Gives each key that has moved its present place. A spell that names its own behaviour is of a later release.
pub(super) fn move_keys(file: &mut Node, reader: &mut Reader) {
    for (old, new) in &FIRST_RELEASE.moved {
        let (old_table, old_key) = split(old);
        let Some(table) = find(file, old_table).filter(|table| table.get("behaviour").is_none()) else { continue };
        let Some(number) = table.remove(old_key) else { continue };
        let (new_table, new_key) = split(new);
        let span = number.key_span;
        let table = new_table.split('.').try_fold(&mut *file, |parent, key| {
            Some(parent.table_mut()?.entry(key.into()).or_insert_with(|| Node::new(Value::default(), span)))
        });
        if table.and_then(Node::table_mut).and_then(|table| table.insert(new_key.into(), number)).is_some() {
            reader.error(span, format!("`{old_key}` is the old name of `{new}`, and this file has both"));
        }
    }
    for key in LIBRARY.keys("spells") {
        let spell = find(file, &format!("spells.{key}")).filter(|spell| spell.get("behaviour").is_none());
        if let Some(strength) = spell.and_then(|spell| spell.remove("strength")) {
            reader.slip(strength.key_span, format!("`strength` does nothing for `{key}`"));
        }
    }
}

/// The present name of a spell's `strength`.
pub(crate) fn name_of_strength(spell: &str) -> Option<&'static str> {
    FIRST_RELEASE.moved.get(&format!("spells.{spell}.strength")).map(|path| split(path).1)
}

/// Fills a whole rule set in from the library. What it leaves out of the spells and the items is banned.
pub(super) fn add_library(file: &mut Node, reader: &mut Reader) {
    check_loadout(file, reader);
    let Some(sections) = file.table_mut() else { return };
    for (name, defaults) in LIBRARY.tree.entries() {
        if !matches!(name, "spells" | "items" | "statuses") {
            sections.entry(name.into()).or_insert_with(|| defaults.clone());
            continue;
        }
        let section = sections.entry(name.into()).or_insert_with(|| Node::new(Value::default(), defaults.key_span));
        let Some(tables) = section.table_mut() else { continue };
        for (key, default) in defaults.entries() {
            let table = tables.entry(key.into()).or_insert_with(|| match name {
                "statuses" => default.clone(),
                _ => banned(default),
            });
            if name != "statuses" && table.get("behaviour").is_none() {
                fill_in(table, default, &format!("{name}.{key}"));
            }
        }
    }
}

/// Leaving a table out bans a spell, but nobody ever meant that for those that warlocks begin with.
fn check_loadout(file: &Node, reader: &mut Reader) {
    let (Some(spells), None, Some(loadout)) = (file.get("spells"), file.get("loadout"), LIBRARY.tree.get("loadout"))
    else {
        return;
    };
    let ghosts = file.get("match").and_then(|table| table.get("ghosts"));
    let ghost = loadout.get("ghost").filter(|_| ghosts.is_some_and(|flag| matches!(flag.value, Value::Bool(true))));
    for key in loadout.get("start").into_iter().flat_map(Node::items).chain(ghost).filter_map(Node::text) {
        if spells.get(key).is_none() {
            reader.error(spells.key_span, format!("there must be a table `spells.{key}`"));
        }
    }
}

fn banned(default: &Node) -> Node {
    let flag = Node::new(Value::Bool(true), default.key_span);
    Node::new(Value::Table([("banned".into(), flag)].into()), default.key_span)
}

fn fill_in(table: &mut Node, default: &Node, path: &str) {
    let Some(table) = table.table_mut() else { return };
    let moved_here = FIRST_RELEASE.moved.values().map(|new| split(new)).filter(|&(new_table, _)| new_table == path);
    for (_, key) in moved_here {
        table.entry(key.into()).or_insert_with(|| Node::new(Value::Integer(0), default.key_span));
    }
    for (key, value) in default.entries() {
        table.entry(key.into()).or_insert_with(|| value.clone());
    }
}

/// A dotted path's table, and its key.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('.').unwrap_or(("", path))
}

fn find<'a>(root: &'a mut Node, path: &str) -> Option<&'a mut Node> {
    path.split('.').try_fold(root, |parent, key| parent.get_mut(key))
}
