//! Writes what has changed into a file's text, and leaves the rest as it is.
//!
//! The rest may be comments, keys that the game does not know, and the changes of another running copy.

use anyhow::Result;
use cinderlock_game::find_name;
use toml_edit::{ArrayOfTables, DocumentMut, Item, RawString, Table, TableLike};

use super::reading::Reading;
use super::{ConfigFormat, mending};

/// Returns the text of `file` with whatever differs between `old` and `new` set as `new` has it.
pub(super) fn merge<T: ConfigFormat>(file: Reading<T>, old: &T, new: &T) -> Result<String> {
    let stored = to_document(&file.value)?;
    let mut text = file.text;
    if file.version < T::VERSION {
        // The upgrade that reading makes is written first, since the change builds on it.
        let mut as_typed = to_document(&file.as_typed)?;
        as_typed["version"] = toml_edit::value(i64::from(file.version));
        let mut upgraded = stored.clone();
        upgraded["version"] = toml_edit::value(i64::from(T::VERSION));
        text = apply::<T>(&text, &as_typed, &upgraded, &stored)?;
    }
    match new.combined_with(old, &file.value) {
        Some(combined) => apply::<T>(&text, &stored, to_document(&combined)?.as_table(), &stored),
        None => {
            let new = to_document(new)?;
            apply::<T>(&text, with_shared_additions(old, &new, &stored)?.as_table(), &new, &stored)
        }
    }
}

fn to_document(value: &impl ConfigFormat) -> Result<DocumentMut> {
    Ok(toml::to_string(value)?.parse()?)
}

fn apply<T: ConfigFormat>(text: &str, old: &Table, new: &Table, stored: &Table) -> Result<String> {
    let mut document: DocumentMut = text.parse()?;
    let mut merger = Merger { identify: identity_as_read::<T>, identity_keys: T::IDENTITY, comments: String::new() };
    merger.table(document.as_table_mut(), old, new, stored, true);
    let text = document.to_string();
    let line_end = if text.ends_with('\n') || merger.comments.is_empty() { "" } else { "\n" };
    Ok(text + line_end + &merger.comments)
}

/// The values of the keys that tell an entry of a list from the others.
type Identity = Vec<Option<String>>;

fn identity(entry: &Table, keys: &[&str]) -> Identity {
    keys.iter().map(|key| Some(entry.get(key)?.to_string())).collect()
}

/// The identity of an entry that a person may have typed, or `None` if it cannot be read.
fn identity_as_read<T: ConfigFormat>(list: &str, entry: &Table) -> Option<Identity> {
    let mut alone = DocumentMut::new();
    alone[list] = ArrayOfTables::from_iter([entry.clone()]).into();
    let (mut value, _) = mending::mend::<T>(alone.to_string().parse().ok()?).ok()?;
    value.sanitise();
    Some(identity(entries(to_document(&value).ok()?.get(list)).first()?, T::IDENTITY))
}

fn entries(list: Option<&Item>) -> Vec<&Table> {
    list.and_then(Item::as_array_of_tables).into_iter().flat_map(ArrayOfTables::iter).collect()
}

/// `old`, with defaults for each table that both this copy and another have added since, such as a new player's.
///
/// Only what differs from the defaults then counts as this copy's change.
fn with_shared_additions<T: ConfigFormat>(old: &T, new: &Table, stored: &Table) -> Result<DocumentMut> {
    let mut with_blanks = to_document(old)?;
    add_blanks(&mut with_blanks, new, stored, T::IDENTITY);
    to_document(toml::from_str(&with_blanks.to_string()).as_ref().unwrap_or(old))
}

fn add_blanks(old: &mut Table, new: &Table, stored: &Table, identity_keys: &[&str]) {
    for (key, item) in new {
        if let (Item::Table(new), Some(Item::Table(stored))) = (item, stored.get(key))
            && let Item::Table(old) = old.entry(key).or_insert(toml_edit::table())
        {
            add_blanks(old, new, stored, identity_keys);
        }
        for entry in entries(Some(item)) {
            let is_same = |other: &&Table| identity(other, identity_keys) == identity(entry, identity_keys);
            if entries(stored.get(key)).iter().any(is_same) && !entries(old.get(key)).iter().any(is_same) {
                let mut blank = entry.clone();
                blank.retain(|key, _| identity_keys.contains(&key));
                let list = entries(old.get(key)).into_iter().cloned().chain([blank]);
                old[key] = ArrayOfTables::from_iter(list).into();
            }
        }
    }
}

/// In its methods, `typed` is a part of the file and `stored` is that part as it is read. The change is from `old` to
/// `new`. All but `typed` are as the game writes them.
struct Merger {
    identify: fn(&str, &Table) -> Option<Identity>,
    identity_keys: &'static [&'static str],
    /// The comments of keys that have been removed, which go to the end of the file.
    comments: String,
}

impl Merger {
    /// Only a list at the file's root is merged by its entries. Any other is one value.
    fn table(&mut self, typed: &mut dyn TableLike, old: &Table, new: &Table, stored: &Table, is_root: bool) {
        let empty = Table::new();
        for (key, item) in new.iter().filter(|(key, item)| !old.get(key).is_some_and(|old| is_same(old, item))) {
            let spelling = spelling_in(typed, key, stored);
            let [old, stored] = [old, stored].map(|table| table.get(key));
            let Some(place) = typed.get_mut(&spelling) else {
                typed.insert(key, unplaced(item.clone()));
                continue;
            };
            // A list that has lost its last entry is written as `[]`, but another copy may have added to it.
            if let (true, Item::ArrayOfTables(list)) = (is_root && item.is_array(), &mut *place) {
                self.list(key, list, &entries(old), &[], &entries(stored));
                if !list.is_empty() {
                    continue;
                }
            }
            if let (Some(typed), Item::Table(new)) = (place.as_table_like_mut(), item) {
                let [old, stored] = [old, stored].map(|item| item.and_then(Item::as_table).unwrap_or(&empty));
                self.table(typed, old, new, stored, false);
            } else if is_root && item.is_array_of_tables() {
                let was_inline = place.is_value();
                let mut list = into_list(std::mem::take(place));
                self.list(key, &mut list, &entries(old), &entries(Some(item)), &entries(stored));
                *place = list.into();
                if was_inline && let Some(mut key) = typed.key_mut(&spelling) {
                    self.keep_comments(key.leaf_decor().prefix());
                    key.fmt();
                }
            } else if let (Item::Value(typed), Item::Value(new)) = (place, item) {
                let comment = typed.decor().clone();
                *typed = new.clone();
                *typed.decor_mut() = comment;
            } else {
                self.remove(typed, &spelling);
                typed.insert(key, unplaced(item.clone()));
            }
        }
        for (key, item) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
            let spelling = spelling_in(typed, key, stored);
            // A table that has become empty is not written, but another copy may have added to it.
            if let (Some(inner), Item::Table(old)) = (typed.get_mut(&spelling).and_then(Item::as_table_like_mut), item)
            {
                self.table(inner, old, &empty, stored.get(key).and_then(Item::as_table).unwrap_or(&empty), false);
                if !inner.is_empty() {
                    continue;
                }
            }
            self.remove(typed, &spelling);
        }
    }

    fn list(&mut self, key: &str, typed: &mut ArrayOfTables, old: &[&Table], new: &[&Table], stored: &[&Table]) {
        // Entries that only their order tells apart make one value, which replaces whatever is there.
        let is_nameless = |entry: &&Table| self.identity_keys.iter().all(|key| !entry.contains_key(key));
        let old = if old.iter().chain(new).all(is_nameless) { stored } else { old };
        let [old_ids, new_ids, stored_ids] =
            [old, new, stored].map(|list| numbered(list.iter().map(|entry| Some(identity(entry, self.identity_keys)))));
        let typed_ids = numbered(typed.iter().map(|entry| (self.identify)(key, entry)));
        let empty = Table::new();
        for (id, &entry) in new_ids.iter().zip(new) {
            let index_in = |ids: &[_]| ids.iter().position(|other| other == id);
            let before = index_in(&old_ids).map_or(&empty, |index| old[index]);
            if is_same_table(before, entry) {
                continue;
            }
            match index_in(&typed_ids).and_then(|index| typed.get_mut(index)) {
                Some(typed) => {
                    self.table(typed, before, entry, index_in(&stored_ids).map_or(&empty, |at| stored[at]), false)
                }
                None => {
                    let mut added = entry.clone();
                    unplace(&mut added);
                    added.set_position(Some(isize::MAX));
                    typed.push(added);
                }
            }
        }
        for (index, id) in typed_ids.iter().enumerate().rev() {
            if old_ids.contains(id) && !new_ids.contains(id) {
                self.keep_comments(typed.remove(index).decor().prefix());
            }
        }
    }

    fn remove(&mut self, typed: &mut dyn TableLike, key: &str) {
        self.keep_comments(typed.key(key).and_then(|key| key.leaf_decor().prefix()));
        match typed.remove(key) {
            Some(Item::Value(value)) => self.keep_comments(value.decor().suffix()),
            Some(Item::Table(table)) => self.keep_comments(table.decor().prefix()),
            _ => {}
        }
    }

    fn keep_comments(&mut self, blank: Option<&RawString>) {
        for line in blank.and_then(RawString::as_str).unwrap_or_default().lines().filter(|line| line.contains('#')) {
            self.comments.extend([line.trim(), "\n"]);
        }
    }
}

/// Gives each identity the number of times that it has come before, so that entries that are alike go by their order.
fn numbered(identities: impl Iterator<Item = Option<Identity>>) -> Vec<(Option<Identity>, usize)> {
    let mut numbered: Vec<(Option<Identity>, usize)> = Vec::new();
    for identity in identities {
        let twins = numbered.iter().filter(|(earlier, _)| *earlier == identity).count();
        numbered.push((identity, twins));
    }
    numbered
}

/// How `typed` spells `key`. A key that is read as it is typed, such as the name of another pad, stands for no other.
fn spelling_in(typed: &dyn TableLike, key: &str, stored: &Table) -> String {
    let respelt = typed.iter().map(|(other, _)| other).filter(|other| !stored.contains_key(other));
    if typed.contains_key(key) { key } else { find_name("key", key, respelt).unwrap_or(key) }.into()
}

fn into_list(item: Item) -> ArrayOfTables {
    item.into_array_of_tables().unwrap_or_else(|other| other.into_table().into_iter().collect())
}

fn is_same(a: &Item, b: &Item) -> bool {
    match (a, b) {
        (Item::Value(a), Item::Value(b)) => a.to_string() == b.to_string(),
        (Item::Table(a), Item::Table(b)) => is_same_table(a, b),
        (Item::ArrayOfTables(a), Item::ArrayOfTables(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same_table(a, b))
        }
        _ => false,
    }
}

fn is_same_table(a: &Table, b: &Table) -> bool {
    a.len() == b.len() && a.iter().all(|(key, item)| b.get(key).is_some_and(|other| is_same(item, other)))
}

/// A table remembers its place in the text that it came from, and would sort by that in another.
fn unplaced(mut item: Item) -> Item {
    match &mut item {
        Item::Table(table) => unplace(table),
        Item::ArrayOfTables(list) => list.iter_mut().for_each(unplace),
        _ => {}
    }
    item
}

fn unplace(table: &mut Table) {
    table.set_position(None);
    table.decor_mut().clear();
    for (_, item) in table.iter_mut() {
        *item = unplaced(std::mem::take(item));
    }
}
