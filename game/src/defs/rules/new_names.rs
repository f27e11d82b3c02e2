//! Tells the things that a file adds from misspelt changes to those of its base.

use std::mem::take;

use cinderlock_tables::{Node, Reader, Span, Value, find_index, is_one_slip_from, key_of, suggest};

use super::built_in::LIBRARY;
use crate::defs::ids::{SpellSet, StatusSet};

/// The longest key of a spell, an item or a status.
const MAX_KEY_BYTES: usize = 48;

/// A table whose keys name things.
pub(super) struct Section {
    key: &'static str,
    kind: &'static str,
    limit: usize,
    /// A key that every new one has, by which it is told from a misspelt old one.
    telltale: Option<&'static str>,
}

pub(super) const CONTENT: [Section; 4] = [
    Section { key: "spells", kind: "spell", limit: SpellSet::CAPACITY, telltale: Some("behaviour") },
    Section { key: "items", kind: "item", limit: 64, telltale: Some("price") },
    Section { key: "statuses", kind: "status", limit: StatusSet::CAPACITY, telltale: None },
    Section { key: "schools", kind: "school", limit: 64, telltale: None },
];
pub(super) const STAGES: Section =
    Section { key: "stages", kind: "stage", limit: usize::MAX, telltale: Some("plates") };

/// The siege's lists, each with its telltale key.
const SIEGE_LISTS: [(&str, &str); 3] = [("attack", "pattern"), ("foe", "phases"), ("hall", "map")];

fn keys_in(tree: &Node, section: &str) -> Vec<String> {
    tree.keys_in(section).map(String::from).collect()
}

/// Gives each of a section's tables its key: `"Fire Spray"` is `fire_spray`.
pub(super) fn normalise_keys(file: &mut Node, base: &Node, section: &Section, reader: &mut Reader) {
    let mut known = keys_in(base, section.key);
    let Some(tables) = file.get_mut(section.key).and_then(Node::table_mut) else { return };
    let Section { kind, limit, .. } = *section;
    for (name, table) in take(tables) {
        let key = find_index(kind, &name, &known).map_or_else(|_| key_of(&name), |index| known[index].clone());
        if !(1..=MAX_KEY_BYTES).contains(&key.len()) {
            reader.error(table.key_span, format!("a {kind}'s name has 1 to {MAX_KEY_BYTES} letters"));
        } else if tables.contains_key(&key) {
            reader.error(table.key_span, format!("`{key}` is here twice, in two spellings"));
        } else if !known.contains(&key) && known.len() >= limit {
            reader.error(table.key_span, format!("`{}` has more than the limit of {limit}", section.key));
            return;
        } else {
            known.extend(Some(key.clone()).filter(|key| !known.contains(key)));
            tables.insert(key, table);
        }
        if reader.is_full() {
            return;
        }
    }
}

/// Reports and drops each of a section's tables that is neither known nor new.
pub(super) fn check_tables(file: &mut Node, base: &Node, section: &Section, reader: &mut Reader) {
    let (Some(tables), Some(telltale)) = (file.get_mut(section.key).and_then(Node::table_mut), section.telltale) else {
        return;
    };
    let names = Names { kind: section.kind, known: keys_in(base, section.key), telltale };
    tables.retain(|name, table| names.accept(name, table, table.key_span, reader));
}

/// The same for attacks, foes and halls.
pub(super) fn check_siege(file: &mut Node, base: &Node, reader: &mut Reader) {
    let (Some(siege), Some(base)) = (file.get_mut("siege"), base.get("siege")) else { return };
    for (kind, telltale) in SIEGE_LISTS {
        let Some(Node { value: Value::List(items), .. }) = siege.get_mut(kind) else { continue };
        let known = base.get(kind).into_iter().flat_map(Node::items).filter_map(|item| item.get("name")?.text());
        let names = Names { kind, known: known.map(String::from).collect(), telltale };
        items.retain(|item| {
            let name = item.get("name").and_then(|name| Some((name.text()?, name.span)));
            name.is_none_or(|(name, span)| names.accept(name, item, span, reader))
        });
    }
}

/// `[items.boot]` with a price is a sound new item, and never what was meant. Only the library's names are guarded, so
/// that no pack or later release can make a sound file wrong.
pub(super) fn check_items(file: &Node, base: &Node, reader: &mut Reader) {
    let known = keys_in(base, "items");
    let tables = file.get("items").into_iter().flat_map(Node::entries);
    for (name, table) in tables.filter(|&(name, _)| !known.iter().any(|known| known == name)) {
        if let Some(meant) = LIBRARY.keys("items").find(|key| is_one_slip_from(name, key)) {
            let cause = format!("there is no item `{name}`; the nearest is `{meant}`");
            reader.error(table.key_span, cause + "; a new one needs a name that is less like it");
        }
    }
}

struct Names {
    kind: &'static str,
    known: Vec<String>,
    telltale: &'static str,
}

impl Names {
    fn accept(&self, name: &str, table: &Node, span: Span, reader: &mut Reader) -> bool {
        // A misspelt telltale gets its own message later.
        let is_new = table.entries().any(|(key, _)| key == self.telltale || is_one_slip_from(key, self.telltale));
        if is_new || reader.is_full() || find_index("", name, &self.known).is_ok() {
            return true;
        }
        let unknown = suggest(self.kind, name, self.known.iter().map(String::as_str));
        reader.error(span, format!("{unknown}; a new one needs the key `{}`", self.telltale));
        false
    }
}
