//! Laying one tree over another.

use std::collections::{HashMap, HashSet};

use crate::names::essence;
use crate::node::{Node, Table, Value};
use crate::reader::Reader;

impl Node {
    /// Lays `layer` over this tree.
    ///
    /// Tables are merged key by key, and a key finds its match however it is spelt: `"The Pit"` is `pit`. Lists of
    /// tables that each have a `name` are merged by that name. Any other value replaces the one below it.
    pub fn merge(&mut self, layer: Self, reader: &mut Reader) {
        self.span = layer.span;
        self.key_span = layer.key_span;
        match (&mut self.value, layer.value) {
            (Value::Table(base), Value::Table(layer)) => merge_tables(base, layer, reader),
            (Value::List(base), Value::List(layer)) if have_names(base) && !layer.is_empty() => {
                merge_named(base, layer, reader)
            }
            (Value::List(base), Value::Table(_)) if have_names(base) => {
                let cause = "this is a list, whose heading has double brackets; the key `name` says which one is meant";
                reader.error(layer.key_span, cause)
            }
            (base, layer) => *base = layer,
        }
    }
}

fn merge_tables(base: &mut Table, layer: Table, reader: &mut Reader) {
    let mut matcher = Matcher::new(base.keys().map(String::as_str));
    for (key, node) in layer {
        match matcher.find_or_add(&key, &node, base.len(), reader) {
            Found::At(index) => base[index].merge(node, reader),
            Found::Nowhere => drop(base.insert(key, node)),
            Found::TooOften => return,
        }
    }
}

fn merge_named(base: &mut Vec<Node>, layer: Vec<Node>, reader: &mut Reader) {
    let mut matcher = Matcher::new(base.iter().filter_map(name_of));
    for mut item in layer {
        match name_of(&item).map_or(Found::Nowhere, |name| matcher.find_or_add(name, &item, base.len(), reader)) {
            Found::At(index) => {
                item.remove("name");
                base[index].merge(item, reader);
            }
            Found::Nowhere => base.push(item),
            Found::TooOften => return,
        }
    }
}

fn name_of(item: &Node) -> Option<&str> {
    item.get("name")?.text()
}

fn have_names(items: &[Node]) -> bool {
    !items.is_empty() && items.iter().all(|item| name_of(item).is_some())
}

enum Found {
    At(usize),
    Nowhere,
    /// The name is a repeat, and no more faults are kept. Each repeat would cost a pass over what it is merged into.
    TooOften,
}

/// Finds which of a base's names each of a layer's stands for.
struct Matcher {
    exact: HashMap<String, usize>,
    by_essence: HashMap<String, usize>,
    matched: HashSet<usize>,
}

impl Matcher {
    fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut matcher = Self { exact: HashMap::new(), by_essence: HashMap::new(), matched: HashSet::new() };
        for (index, name) in names.enumerate() {
            matcher.exact.entry(name.into()).or_insert(index);
            matcher.by_essence.entry(essence(name)).or_insert(index);
        }
        matcher
    }

    /// A name that it does not know is taken to get the index `next`.
    fn find_or_add(&mut self, name: &str, node: &Node, next: usize, reader: &mut Reader) -> Found {
        let Some(&index) = self.exact.get(name).or_else(|| self.by_essence.get(&essence(name))) else {
            self.by_essence.insert(essence(name), next);
            self.matched.insert(next);
            return Found::Nowhere;
        };
        if !self.matched.insert(index) {
            reader.error(node.key_span, format!("`{name}` is in this file twice"));
            if reader.is_full() {
                return Found::TooOften;
            }
        }
        Found::At(index)
    }
}
