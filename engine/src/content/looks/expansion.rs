//! Fills in what the merged tables take from one another: named paints, named particles, and `like`.

use cinderlock_tables::{Node, Reader, Span, Table, Value, find_index};

use super::catalogue::STAND_IN;
use super::picture::Picture;
use super::shorthand::{SECTIONS, entries_mut, put_under};

/// A look may be like one that is like another, through this many in all.
const MAX_LIKENESSES: usize = 8;
/// Copies may come to this many values in all, where every 32 bytes of text count as one.
const MAX_COPIED: usize = 400_000;
/// A look keeps these to itself.
pub(super) const OWN_KEYS: [&str; 2] = ["name", "text"];

/// Returns `None` if the tables would grow too large to be read.
pub(super) fn expand(root: &mut Node, reader: &mut Reader) -> Option<()> {
    let mut expander = Expander { reader, copied: 0 };
    let paints = Named::of(root, "paints");
    for_each_table(root, |table| expander.expand_paints(table, &paints));
    let presets = Named::of(root, "particles");
    for_each_table(root, |table| expander.expand_particles(table, &presets));
    for section in SECTIONS {
        if let Some(looks) = root.get_mut(section).and_then(Node::table_mut) {
            expander.expand_likes(looks);
        }
    }
    (!expander.is_spent()).then_some(())
}

/// Visits every table in and under the entries of the file's sections, whose own keys are names and may be any word.
///
/// Inner tables come first, so what a visit puts into a table is not visited in its turn.
pub(super) fn for_each_table(root: &mut Node, mut visit: impl FnMut(&mut Node)) {
    fn descend(node: &mut Node, visit: &mut impl FnMut(&mut Node)) {
        match &mut node.value {
            Value::List(items) => items.iter_mut().for_each(|item| descend(item, visit)),
            Value::Table(table) => {
                table.values_mut().for_each(|value| descend(value, visit));
                visit(node);
            }
            _ => {}
        }
    }
    for (_, entry) in entries_mut(root).flat_map(|(_, section)| entries_mut(section)) {
        descend(entry, &mut visit);
    }
}

/// The entries of one section.
struct Named {
    names: Vec<String>,
    nodes: Vec<Node>,
}

impl Named {
    fn of(root: &Node, section: &str) -> Self {
        let entries = root.get(section).into_iter().flat_map(Node::entries);
        let (names, nodes) = entries.map(|(name, node)| (name.to_owned(), node.clone())).unzip();
        Self { names, nodes }
    }
}

fn weight(node: &Node) -> usize {
    let entries = node.entries().map(|(key, value)| key.len() / 32 + weight(value));
    1 + node.text().map_or(0, str::len) / 32 + node.items().iter().map(weight).chain(entries).sum::<usize>()
}

struct Expander<'a> {
    reader: &'a mut Reader,
    copied: usize,
}

impl Expander<'_> {
    fn is_spent(&self) -> bool {
        self.copied > MAX_COPIED
    }

    /// A copy of `node` for the place `span`, unless too much has been copied.
    fn copy(&mut self, node: &Node, span: Span) -> Option<Node> {
        self.charge(|| weight(node), span).then(|| node.clone())
    }

    fn charge(&mut self, cost: impl FnOnce() -> usize, span: Span) -> bool {
        if !self.is_spent() {
            self.copied += cost();
            if self.is_spent() {
                self.reader.error(span, format!("written out, the looks have more than {MAX_COPIED} values"));
            }
        }
        !self.is_spent()
    }

    fn find(&mut self, kind: &str, name: &Node, known: &[impl AsRef<str>]) -> Option<usize> {
        let typed = name.text()?;
        if let Some(index) = known.iter().position(|known| known.as_ref() == typed) {
            return Some(index);
        }
        // Looking for another spelling, and then for the nearest name, costs as much as a copy.
        if !self.charge(|| known.len(), name.span) {
            return None;
        }
        find_index(kind, typed, known).map_err(|unknown| self.reader.error(name.span, unknown.to_string())).ok()
    }

    fn expand_paints(&mut self, table: &mut Node, paints: &Named) {
        for (_, paint) in entries_mut(table).filter(|(key, _)| matches!(*key, "paint" | "fade")) {
            match paint.text() {
                Some(colour) if colour.starts_with('#') => put_under("colour", paint),
                Some(_) => {
                    let found = self.find("paint", paint, &paints.names).map(|index| &paints.nodes[index]);
                    let copy =
                        found.filter(|found| found.table().is_some()).and_then(|found| self.copy(found, paint.span));
                    paint.value = copy.unwrap_or_default().value;
                }
                None => {}
            }
        }
    }

    fn expand_particles(&mut self, layer: &mut Node, presets: &Named) {
        let Some(name) = layer.get("particles").filter(|_| layer.get("kind").is_some()).cloned() else { return };
        let known = Vec::from_iter(presets.names.iter().map(String::as_str).chain(Picture::names()));
        let Some(index) = self.find("kind of particle", &name, &known) else { return };
        let start = match presets.nodes.get(index) {
            Some(preset) => self.copy(preset, name.span),
            None => {
                let mut picture = name;
                put_under("picture", &mut picture);
                Some(picture)
            }
        };
        // Each key is taken whole, so that a layer's paint is not mixed with its preset's.
        if let (Some(Value::Table(start)), Some(layer)) = (start.map(|start| start.value), layer.table_mut()) {
            for (key, value) in start {
                layer.entry(key).or_insert(value);
            }
        }
    }

    /// Each round completes the looks that are like one that is complete.
    fn expand_likes(&mut self, looks: &mut Table) {
        let keys = Vec::from_iter(looks.keys().cloned());
        let Some(stand_in) = looks.get_index_of(STAND_IN) else { return };
        let mut waiting = Vec::new();
        for (index, look) in looks.values().enumerate().filter(|&(index, _)| index != stand_in) {
            let parent = look.get("like").and_then(|like| self.find("look", like, &keys));
            waiting.push((index, parent.unwrap_or(stand_in)));
        }
        let mut is_complete = vec![false; keys.len()];
        is_complete[stand_in] = true;
        for _ in 0..MAX_LIKENESSES {
            for (index, parent) in Vec::from_iter(waiting.extract_if(.., |(_, parent)| is_complete[*parent])) {
                self.inherit(looks, index, parent);
                is_complete[index] = true;
            }
        }
        for (index, _) in waiting {
            let cause = format!("`like` goes round in a circle, or through more than {MAX_LIKENESSES} looks");
            self.reader.error(looks[index].get("like").unwrap_or(&looks[index]).span, cause);
            self.inherit(looks, index, stand_in);
        }
    }

    fn inherit(&mut self, looks: &mut Table, index: usize, parent: usize) {
        let Some(mut look) = self.copy(&looks[parent], looks[index].span) else { return };
        for key in OWN_KEYS {
            look.remove(key);
        }
        look.merge(std::mem::take(&mut looks[index]), self.reader);
        looks[index] = look;
    }
}
