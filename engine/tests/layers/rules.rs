//! The two rules that imports keep: they go down the layers, and never round in a circle.

use std::collections::BTreeSet;

use crate::imports::{Imports, Segments};

/// A crate's top-level modules, from the lowest layer to the highest. The crate's root lies above them all.
pub(crate) type Layers = &'static [&'static [&'static str]];

fn display(module: &Segments) -> String {
    if module.is_empty() { "crate".into() } else { module.join("::") }
}

/// Describes each import that does not come from a lower layer, and each module that has no layer.
pub(crate) fn upward_imports(imports: &Imports, layers: Layers) -> Vec<String> {
    let layer_of = |module: &Segments| match module.first() {
        Some(top) => layers.iter().position(|layer| layer.contains(&top.as_str())),
        None => Some(layers.len()),
    };
    let mut faults = Vec::new();
    for (module, targets) in imports {
        let Some(layer) = layer_of(module) else {
            faults.push(format!("{} is in no layer", display(module)));
            continue;
        };
        for target in targets {
            if target.first() != module.first() && layer_of(target) >= Some(layer) {
                faults.push(format!("{} imports {}, which is not in a lower layer", display(module), display(target)));
            }
        }
    }
    faults
}

/// Describes circles of imports. A module and its own children may import each other, so the search runs twice: once
/// without the imports from child to parent, and once without those from parent to child.
pub(crate) fn circles(imports: &Imports) -> Vec<String> {
    let mut found = BTreeSet::new();
    for start in imports.keys() {
        found.extend(shortest_circle(imports, start, |from, to| !from.starts_with(to)));
        found.extend(shortest_circle(imports, start, |from, to| !to.starts_with(from)));
    }
    found.into_iter().collect()
}

/// Passes only through modules that sort after `start`, so that a circle is reported from one of its members.
fn shortest_circle(imports: &Imports, start: &Segments, counts: fn(&Segments, &Segments) -> bool) -> Option<String> {
    let mut seen = BTreeSet::new();
    let mut queue = std::collections::VecDeque::from([(start, display(start))]);
    while let Some((module, route)) = queue.pop_front() {
        for target in imports[module].iter().filter(|target| counts(module, target)) {
            let route = format!("{route} -> {}", display(target));
            if target == start {
                return Some(route);
            }
            if target > start && seen.insert(target) {
                queue.push_back((target, route));
            }
        }
    }
    None
}
