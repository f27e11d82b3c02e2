//! Writes out a file's short forms, so that layers merge and are read in one form only.
//!
//! An effect becomes a list of tables that each say their `kind`, and a sound becomes a table.

use cinderlock_tables::{Node, Reader, Table, Value, key_of};

use super::sound::USUAL_VOLUME;
use crate::content::file_names;

/// The tables whose every entry is a look.
pub(super) const SECTIONS: [&str; 9] =
    ["spells", "schools", "items", "modes", "statuses", "foes", "props", "stages", "biomes"];
const LAYER_KINDS: [&str; 5] = ["model", "sprite", "particles", "light", "effect"];
/// The keys of biomes that hold effects.
const BIOME_EFFECT_KEYS: [&str; 5] = ["weather", "ember", "bubble", "sinking", "burning"];
/// Those of other looks.
const EFFECT_KEYS: [&str; 24] = [
    "appear",
    "beam",
    "blast",
    "body",
    "bolt",
    "cast",
    "charge",
    "death",
    "death_in_lava",
    "effect",
    "fizzle",
    "halo",
    "impact",
    "missile",
    "motes",
    "rage",
    "rise",
    "strike",
    "tether",
    "trail",
    "vanish",
    "ward",
    "warning",
    "wind_up",
];

/// A table's keys and values. Anything else has none.
pub(super) fn entries_mut(node: &mut Node) -> impl Iterator<Item = (&str, &mut Node)> {
    node.table_mut().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

/// Keys are compared as merging compares them, in any spelling.
pub(super) fn write_out(file: &mut Node, reader: &mut Reader) {
    for (section, node) in entries_mut(file) {
        let section = key_of(section);
        for (key, node) in entries_mut(node) {
            match section.as_str() {
                "common" if key_of(key) == "sounds" => write_out_sounds(node),
                "parts" if key_of(key) == "colours" => {}
                "common" | "parts" | "effects" => write_out_effect(node, reader),
                section if SECTIONS.contains(&section) => write_out_look(node, reader),
                _ => {}
            }
        }
    }
}

fn write_out_look(look: &mut Node, reader: &mut Reader) {
    for (key, node) in entries_mut(look) {
        match key_of(key).as_str() {
            "sounds" => write_out_sounds(node),
            "parts" => entries_mut(node).for_each(|(_, part)| write_out_look(part, reader)),
            key if EFFECT_KEYS.contains(&key) || BIOME_EFFECT_KEYS.contains(&key) => write_out_effect(node, reader),
            _ => {}
        }
    }
}

fn write_out_effect(effect: &mut Node, reader: &mut Reader) {
    let mut layers = match std::mem::take(&mut effect.value) {
        Value::List(layers) => layers,
        Value::Bool(false) => Vec::new(),
        layer => vec![Node::new(layer, effect.span)],
    };
    layers.retain_mut(|layer| {
        if let Some(name) = layer.text() {
            let kind = if file_names::has_extension(name, file_names::MODELS) { "model" } else { "effect" };
            put_under(kind, layer);
        }
        let Some(kind) = layer.entries().find_map(|(key, _)| LAYER_KINDS.into_iter().find(|&kind| kind == key)) else {
            let cause = "expected a model's file, an effect's name, \
                or a table with `model`, `sprite`, `particles`, `light` or `effect`";
            reader.error(layer.span, cause);
            return false;
        };
        set_default(layer, "kind", Value::Text(kind.into()));
        true
    });
    effect.value = Value::List(layers);
}

fn write_out_sounds(sounds: &mut Node) {
    for (_, sound) in entries_mut(sounds) {
        match sound.value {
            Value::Text(_) => put_under("file", sound),
            Value::Bool(false) => {
                sound.value = Value::Integer(0);
                put_under("volume", sound);
            }
            _ => {}
        }
        // A new file must not be played at the pitch that suited the one below it.
        if sound.get("file").is_some() {
            set_default(sound, "volume", Value::Float(USUAL_VOLUME.into()));
            set_default(sound, "pitch", Value::Integer(1));
        }
    }
}

/// Makes `value` into `{ key = value }`.
pub(super) fn put_under(key: &str, node: &mut Node) {
    let inner = Node::new(std::mem::take(&mut node.value), node.span);
    node.value = Value::Table(Table::from_iter([(key.into(), inner)]));
}

fn set_default(node: &mut Node, key: &str, value: Value) {
    let default = Node::new(value, node.span);
    if let Some(table) = node.table_mut() {
        table.entry(key.into()).or_insert(default);
    }
}
