//! A rule set as a tree: one whole file, and the layers that have been laid over it.

use std::collections::BTreeSet;
use std::mem::take;

use cinderlock_tables::{Node, Reader, SourceFile, Table, Value, Version, key_of};

use super::built_in::{self, LATER, LIBRARY};
use super::new_names::{self, CONTENT, STAGES};
use super::spells::read::names_used;
use super::spells::stats::Stat;
use super::upgrade;

#[derive(Clone, Debug)]
pub(super) struct Document {
    pub tree: Node,
    /// It has every file so far, and their faults.
    pub reader: Reader,
    /// The index of the built-in rule set that it is or extends. Any siege counts as the built-in one.
    pub family: Option<usize>,
}

/// What becomes of a layer's siege over an arena, and of its stages over a siege.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Misfits {
    Kept,
    /// The layer is for any rule set.
    PassedOver,
    /// The layer is for this rule set alone, so they would never be read.
    Refused,
}

impl Document {
    /// Begins with a file that inherits nothing. What would be refused in a layer is only a warning in it.
    pub(super) fn whole(file: SourceFile) -> Self {
        let reader = LIBRARY.reader.clone();
        let mut document = Self { tree: LIBRARY.tree.clone(), reader, family: None };
        if let Some(mut tree) = document.parse(file) {
            document.reader.forgive(tree.span);
            document.prepare(&mut tree);
            upgrade::add_library(&mut tree, &mut document.reader);
            document.tree = tree;
            document.name_breeds();
            if document.is_siege() {
                document.family = Some(built_in::SIEGE);
            }
        }
        document
    }

    pub(super) fn is_siege(&self) -> bool {
        self.tree.get("siege").is_some()
    }

    /// Lays `file` over it.
    pub(super) fn add_layer(&mut self, file: SourceFile, misfits: Misfits) {
        let Some(mut layer) = self.parse(file) else { return };
        if misfits != Misfits::Kept {
            let misfit = layer.remove(if self.is_siege() { "stages" } else { "siege" });
            if let Some(misfit) = misfit.filter(|_| misfits == Misfits::Refused) {
                let cause = "the rule set that `extends` names has no use for this; leave `extends` out";
                self.reader.slip(misfit.key_span, cause);
            }
            if self.is_siege() {
                layer.get_mut("match").and_then(|table| table.remove("stage"));
            }
            if misfits == Misfits::PassedOver {
                self.pass_over_the_book(&mut layer);
            }
        }
        self.prepare(&mut layer);
        new_names::check_tables(&mut layer, &self.tree, &STAGES, &mut self.reader);
        new_names::check_siege(&mut layer, &self.tree, &mut self.reader);
        self.forget_replaced_mechanics(&layer);
        let names_before = self.own_numbers();
        let file = layer.span.file();
        self.tree.merge(layer, &mut self.reader);

        // A spell's own number goes when the last effect that used it does.
        for (spell, name) in names_before.difference(&self.own_numbers()) {
            let table = self.tree.get_mut("spells").and_then(|spells| spells.get_mut(spell)?.table_mut());
            if let Some(table) = table.filter(|table| table.get(name).is_some_and(|old| old.key_span.file() < file)) {
                table.shift_remove(name);
            }
        }
        self.name_breeds();
    }

    /// Takes out of a layer for any rule set what it says of built-in spells that this one lacks, and of schools if
    /// this one has none.
    fn pass_over_the_book(&self, layer: &mut Node) {
        let has_schools = self.tree.get("schools").is_some();
        if !has_schools {
            layer.remove("schools");
        }
        let Some(spells) = layer.get_mut("spells").and_then(Node::table_mut) else { return };
        let is_lacking = |key: String| {
            LATER.spells.contains(&key) && self.tree.get("spells").is_some_and(|own| own.get(&key).is_none())
        };
        spells.retain(|name, table| table.get("behaviour").is_some() || !is_lacking(key_of(name)));
        for table in spells.values_mut().filter(|_| !has_schools) {
            table.remove("school");
        }
    }

    /// Returns `None` for a file of a later version too, whose other faults would only mislead.
    fn parse(&mut self, file: SourceFile) -> Option<Node> {
        let mut tree = self.reader.parse(file)?;
        tree.remove("extends");
        tree.walk_mut(&mut |table| {
            if let Some(stray) = table.remove("extends") {
                self.reader.error(stray.key_span, "`extends` goes at the top of the file, above every heading");
            }
        });
        if let Some(version) = tree.get("version") {
            self.reader.read::<Version>(version, &[])?;
        }
        Some(tree)
    }

    fn prepare(&mut self, file: &mut Node) {
        for section in &CONTENT {
            new_names::normalise_keys(file, &self.tree, section, &mut self.reader);
            new_names::check_tables(file, &self.tree, section, &mut self.reader);
        }
        new_names::check_items(file, &self.tree, &mut self.reader);
        upgrade::move_keys(file, &mut self.reader);
    }

    /// A spell or a missile that is given another behaviour starts afresh, but for a spell's place and its stats.
    fn forget_replaced_mechanics(&mut self, layer: &Node) {
        let behaviour =
            |table: &Node| table.entries().find(|(key, _)| key_of(key) == "behaviour")?.1.text().map(key_of);
        let is_replaced = |old: &Node, new: &Node| behaviour(new).is_some() && behaviour(new) != behaviour(old);
        let stays = |key: &str| {
            matches!(key, "behaviour" | "slot" | "school" | "banned" | "price" | "cooldown")
                || Stat::named(key).is_some()
        };
        for (key, new) in layer.get("spells").into_iter().flat_map(Node::entries) {
            let Some(old) = self.tree.get_mut("spells").and_then(|spells| spells.get_mut(key)) else { continue };
            if is_replaced(old, new) {
                old.value = Value::Table(take_table(old).into_iter().filter(|(key, _)| stays(key)).collect());
            }
            for (name, new) in new.get("missiles").into_iter().flat_map(Node::entries) {
                let old = old.get_mut("missiles").and_then(|missiles| missiles.get_mut(name));
                if let Some(old) = old.filter(|old| is_replaced(old, new)) {
                    old.value = Value::default();
                }
            }
        }
    }

    /// Each spell's key with each number of its own that it uses.
    fn own_numbers(&self) -> BTreeSet<(String, String)> {
        let mut numbers = BTreeSet::new();
        for (spell, table) in self.tree.get("spells").into_iter().flat_map(Node::entries) {
            let is_own = |name: &String| Stat::named(name).is_none() && !matches!(&**name, "price" | "cooldown");
            numbers.extend(names_used(table).into_iter().filter(is_own).map(|name| (spell.into(), name)));
        }
        numbers
    }

    /// A foe that names no breed is one of its own.
    fn name_breeds(&mut self) {
        let foes = self.tree.get_mut("siege").and_then(|siege| siege.get_mut("foe"));
        let Some(Node { value: Value::List(foes), .. }) = foes else { return };
        for foe in foes {
            let own = foe.get("name").and_then(|name| Some(Node::new(Value::Text(key_of(name.text()?)), name.span)));
            if let (Some(own), Some(table)) = (own, foe.table_mut()) {
                table.entry("breed".into()).or_insert(own);
            }
        }
    }
}

fn take_table(node: &mut Node) -> Table {
    node.table_mut().map(take).unwrap_or_default()
}
