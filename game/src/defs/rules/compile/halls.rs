//! Compiling a siege's halls: their maps are read, and their waves are given their foes.

use cinderlock_tables::{Node, Reader, Span, find_index};

use crate::defs::rules::hall_map::{HallLayout, MapFault};
use crate::defs::rules::playable;
use crate::defs::rules::siege::{FoeCount, FoeKind, HallRules, SiegeRules};

pub(super) fn siege_list<'a>(tree: &'a Node, list: &str) -> &'a [Node] {
    tree.get("siege").and_then(|siege| siege.get(list)).map_or(&[], Node::items)
}

pub(super) fn names_in<'a>(tree: &'a Node, list: &str) -> impl Iterator<Item = &'a str> {
    // A longer list is refused, and every name would be compared with all of it first.
    siege_list(tree, list).iter().take(u8::MAX.into()).map(|item| item.get("name").and_then(Node::text).unwrap_or(""))
}

pub(super) fn resolve_halls(siege: &mut SiegeRules, tree: &Node, is_complete: bool, reader: &mut Reader) {
    let foe_names = Vec::from_iter(names_in(tree, "foe"));
    let warder = |kind: &FoeKind| siege.kinds.get(kind.warded_by?.index);
    // A foe that was refused is missing from the list, and shifts those after it.
    if is_complete
        && let Some(kind) = siege.kinds.iter().find(|kind| warder(kind).is_some_and(|it| it.warded_by.is_some()))
    {
        let cause = format!("{} is warded by a foe that is warded itself, so it might never be harmed", kind.name);
        reader.error(tree.get("siege").map_or(tree.span, |siege| siege.key_span), cause);
    }
    let had_any = !siege.halls.is_empty();
    siege.halls.retain(|hall| !hall.banned);
    if had_any && siege.halls.is_empty() {
        reader.error(tree.get("siege").map_or(tree.span, |siege| siege.key_span), "every hall is banned");
    }
    for hall in &mut siege.halls {
        for wave in &mut hall.waves {
            for (name, &FoeCount(count)) in &wave.foes {
                match find_index("foe", &name.value, &foe_names) {
                    Ok(kind) => wave.counts.push((kind, count)),
                    Err(_) if reader.is_full() => return,
                    Err(unknown) => reader.error(name.span, unknown.to_string()),
                }
            }
        }
        if hall.parts.changes_the_ground() {
            reader.error(hall.map.span, "a hall's ground is its map, so it can have no platforms, tiles or tide");
        }
        let Some(layout) = read_map(hall, is_complete, reader) else { continue };
        let misfits = playable::misfit_footprints(&layout);
        hall.layout = layout;
        let table =
            siege_list(tree, "hall").iter().find(|table| table.get("map").is_some_and(|map| map.span == hall.map.span));
        let tables = table.and_then(|table| table.get("waves")).map_or(&[][..], Node::items);
        for (wave, table) in hall.waves.iter().zip(tables).filter(|(wave, _)| wave.counts.len() == wave.foes.len()) {
            if is_complete && let Some(cause) = playable::wave_fault(wave, &misfits, &siege.kinds) {
                // Where the wave is older than the map or its foes, the later file is the one to mend.
                let later = [hall.map.span, tree.span].into_iter().find(|span| span.file() > table.span.file());
                let span: Span = later.unwrap_or(table.span);
                reader.slip(span, format!("a wave of `{}` cannot be played: {cause}", hall.name));
            }
        }
    }
}

fn read_map(hall: &HallRules, is_complete: bool, reader: &mut Reader) -> Option<HallLayout> {
    let span = hall.map.span;
    if hall.waves.is_empty() && is_complete {
        reader.error(span, "this hall has no waves");
    }
    match HallLayout::read(&hall.map.value) {
        Ok(layout) => {
            if let Some(cause) = playable::hall_fault(&layout) {
                reader.slip(span, format!("the hall `{}` cannot be played: {cause}", hall.name));
            }
            Some(layout)
        }
        Err(MapFault { excerpt, cause }) => {
            reader.error(reader.sources().find(span, &excerpt), cause);
            None
        }
    }
}
