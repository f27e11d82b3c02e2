//! A tree of TOML values that know where they were written.

use std::hash::Hasher;

use indexmap::IndexMap;

use crate::source::Span;

/// A table's values, in the order in which their keys were first written.
pub type Table = IndexMap<String, Node>;

/// A value and its place.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// What is written.
    pub value: Value,
    /// Where the value is.
    pub span: Span,
    /// Where its key is. For an item of a list, that is where the item is.
    pub key_span: Span,
    /// Where its key is in the lowest layer that has it, which is where its comment is.
    pub(crate) first_span: Span,
    /// Whether it has served its purpose already, so that it is no fault if no struct knows its key.
    pub is_used: bool,
}

/// What TOML can say, but for dates, which are taken as text.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Value {
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    List(Vec<Node>),
    Table(Table),
}

impl Default for Value {
    fn default() -> Self {
        Self::Table(Table::new())
    }
}

impl Node {
    /// A value that counts as written at `span`.
    pub fn new(value: Value, span: Span) -> Self {
        Self { value, span, key_span: span, first_span: span, is_used: false }
    }

    /// Its text, if it is a string.
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Its items, of which anything but a list has none.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => &[],
        }
    }

    /// Its keys and values, of which anything but a table has none.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Self)> + Clone {
        self.table().into_iter().flatten().map(|(key, node)| (key.as_str(), node))
    }

    /// The keys of the table under `key`. There are none if that is missing or is no table.
    pub fn keys_in<'a>(&'a self, key: &str) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.get(key).into_iter().flat_map(Self::entries).map(|(key, _)| key)
    }

    /// Its table, if it is one.
    pub fn table(&self) -> Option<&Table> {
        match &self.value {
            Value::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Its table, if it is one.
    pub fn table_mut(&mut self) -> Option<&mut Table> {
        match &mut self.value {
            Value::Table(table) => Some(table),
            _ => None,
        }
    }

    /// The value under `key`.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.table()?.get(key)
    }

    /// The value under `key`.
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        self.table_mut()?.get_mut(key)
    }

    /// Takes out the value under `key`.
    pub fn remove(&mut self, key: &str) -> Option<Self> {
        self.table_mut()?.shift_remove(key)
    }

    /// Whether it is a number, or a list of them.
    pub fn is_numeric(&self) -> bool {
        let is_number = |node: &Self| matches!(node.value, Value::Integer(_) | Value::Float(_));
        is_number(self) || !self.items().is_empty() && self.items().iter().all(is_number)
    }

    /// Calls `visit` for this value, and then for each within it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        for child in self.items().iter().chain(self.entries().map(|(_, child)| child)) {
            child.walk(visit);
        }
    }

    /// As [`walk`](Self::walk), for a change.
    pub fn walk_mut(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        match &mut self.value {
            Value::List(items) => {
                for item in items {
                    item.walk_mut(visit);
                }
            }
            Value::Table(table) => {
                for child in table.values_mut() {
                    child.walk_mut(visit);
                }
            }
            _ => {}
        }
    }

    /// Feeds `hasher` what the tree means, in the same bytes on every machine. Comments, the order of keys and the
    /// spelling of numbers play no part.
    pub fn hash_meaning(&self, hasher: &mut impl Hasher) {
        let mut head = |kind: u8, word: u64| {
            hasher.write(&[kind]);
            hasher.write(&word.to_le_bytes());
        };
        match &self.value {
            &Value::Bool(flag) => head(b'b', flag.into()),
            &Value::Integer(number) => head(b'n', (number as f64).to_bits()),
            &Value::Float(number) => head(b'n', number.to_bits()),
            Value::Text(text) => {
                head(b's', text.len() as u64);
                hasher.write(text.as_bytes());
            }
            Value::List(items) => {
                head(b'l', items.len() as u64);
                for item in items {
                    item.hash_meaning(hasher);
                }
            }
            Value::Table(table) => {
                head(b't', table.len() as u64);
                let mut entries = Vec::from_iter(table);
                entries.sort_by_key(|&(key, _)| key);
                for (key, node) in entries {
                    hasher.write(&(key.len() as u64).to_le_bytes());
                    hasher.write(key.as_bytes());
                    node.hash_meaning(hasher);
                }
            }
        }
    }
}
