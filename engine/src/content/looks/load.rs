//! From look files to [`Looks`]: parse, write out the short forms, merge, expand, load the files, and read.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use cinderlock_tables::{Fault, Faults, Located, Node, Reader, Scope, SourceFile, Version};

use super::catalogue::{STAND_IN, fingerprint};
use super::effect::{Effect, Layer};
use super::expansion::{self, OWN_KEYS};
use super::shorthand::{self, SECTIONS, entries_mut};
use super::tables::LookFile;
use super::{LookLayer, Looks, LooksId, files};

/// The limit of all the packs' look files together.
const MAX_TEXT_MIB: usize = 1;
/// The limit of the entries in each of a file's sections, with the built-in ones.
const MAX_ENTRIES: usize = 512;
/// An effect may include one that includes another, through this many.
const MAX_NESTING: usize = 4;

pub(super) fn load(layers: &[LookLayer]) -> Result<(Looks, Vec<Fault>), Faults> {
    let mut reader = Reader::default();
    let looks = read(layers, &mut reader);
    reader.finish(looks)
}

fn read(layers: &[LookLayer], reader: &mut Reader) -> Option<Looks> {
    let (mut root, owners) = merge_files(layers, reader)?;
    check_counts(&root, reader)?;
    expansion::expand(&mut root, reader)?;
    let assets = files::load(&mut root, layers, &owners, reader);

    // The indices must be those of the sorted maps that the sections are read into.
    let [effects, props, biomes] = ["effects", "props", "biomes"].map(|section| {
        let mut names = Vec::from_iter(root.keys_in(section).map(String::from));
        names.sort();
        names
    });
    let scopes = [
        Scope { kind: "effect", names: &effects },
        Scope { kind: "prop", names: &props },
        Scope { kind: "biome", names: &biomes },
    ];
    let file: LookFile = reader.read(&root, &scopes)?;
    if file.effects.len() == effects.len() {
        check_nesting(&file.effects, reader);
    }

    static LOADS: AtomicU64 = AtomicU64::new(0);
    Some(Looks {
        id: LooksId(LOADS.fetch_add(1, Ordering::Relaxed)),
        spells: file.spells.into(),
        schools: file.schools.into(),
        items: file.items.into(),
        modes: file.modes.into(),
        statuses: file.statuses.into(),
        foes: file.foes.into(),
        props: file.props.into(),
        stages: file.stages.into(),
        biomes: file.biomes.into(),
        common: file.common,
        parts: file.parts,
        effects: file.effects.into_values().map(|effect| effect.value).collect(),
        models: assets.models,
        sounds: assets.sounds,
        pictures: assets.pictures.into(),
    })
}

/// Returns the merged tree, and the layer of each file that went into it.
fn merge_files(layers: &[LookLayer], reader: &mut Reader) -> Option<(Node, Vec<Option<usize>>)> {
    let built_in =
        cinderlock_assets::looks().map(|(name, text)| (None, SourceFile::new(format!("builtin:{name}"), text)));
    let of_packs = layers
        .iter()
        .enumerate()
        .flat_map(|(index, layer)| layer.files.iter().map(move |file| (Some(index), file.clone())));
    let mut root = Node::default();
    let mut owners = Vec::new();
    let mut pack_bytes = 0;
    for (owner, file) in built_in.chain(of_packs) {
        owners.push(owner);
        pack_bytes += owner.map_or(0, |_| file.text.len());
        if pack_bytes > MAX_TEXT_MIB << 20 {
            let start = reader.parse(SourceFile::new(file.name, ""))?.span;
            reader.error(start, format!("the look files come to more than the limit of {MAX_TEXT_MIB} MiB"));
            return None;
        }
        let Some(mut layer) = reader.parse(file) else { continue };
        // The keys of a newer version would only give misleading faults.
        if layer.remove("version").is_some_and(|version| reader.read::<Version>(&version, &[]).is_none()) {
            continue;
        }
        shorthand::write_out(&mut layer, reader);
        refuse_loose_values(&mut layer, reader);
        start_afresh(&mut root, &layer);
        root.merge(layer, reader);
    }
    Some((root, owners))
}

/// A value in place of a section or a stand-in would replace it, and with it what all the built-in looks rest on.
fn refuse_loose_values(layer: &mut Node, reader: &mut Reader) {
    let mut is_table = |key: &str, node: &Node| {
        if node.table().is_none() {
            reader.error(
                node.key_span,
                format!("`{key}` is outside any look; a look begins as `[spells.fireball]` does"),
            );
        }
        node.table().is_some()
    };
    layer.table_mut().into_iter().for_each(|sections| sections.retain(|key, node| is_table(key, node)));
    for (_, looks) in entries_mut(layer).filter(|(section, _)| SECTIONS.contains(section)) {
        looks.table_mut().into_iter().for_each(|looks| looks.retain(|key, node| is_table(key, node)));
    }
}

/// A look that is now to be `like` another drops what it had below, or that would hide all that it is to take.
fn start_afresh(root: &mut Node, layer: &Node) {
    for (section, looks) in layer.entries() {
        let renewed = looks.entries().filter(|(_, look)| look.get("like").is_some());
        let renewed = Vec::from_iter(renewed.map(|(key, _)| fingerprint(key)).take(MAX_ENTRIES));
        for (key, below) in root.get_mut(section).into_iter().flat_map(entries_mut) {
            if key != STAND_IN
                && renewed.contains(&fingerprint(key))
                && let Some(below) = below.table_mut()
            {
                below.retain(|key, _| OWN_KEYS.contains(&key.as_str()));
            }
        }
    }
}

fn check_counts(root: &Node, reader: &mut Reader) -> Option<()> {
    let too_many = root.entries().find_map(|(section, node)| Some((section, node.entries().nth(MAX_ENTRIES)?.1)));
    let Some((section, first_extra)) = too_many else { return Some(()) };
    reader.error(first_extra.key_span, format!("`{section}` has more than the limit of {MAX_ENTRIES} entries"));
    None
}

/// Each round settles the effects that include only settled ones.
fn check_nesting(effects: &BTreeMap<String, Located<Effect>>, reader: &mut Reader) {
    let mut is_settled = vec![false; effects.len()];
    for _ in 0..=MAX_NESTING {
        let waits = |layer: &Layer| matches!(layer, Layer::Effect(inclusion) if !is_settled[inclusion.effect]);
        is_settled = effects.values().map(|effect| !effect.value.0.iter().any(waits)).collect();
    }
    for ((name, effect), _) in effects.iter().zip(is_settled).filter(|(_, is_settled)| !is_settled) {
        reader.error(effect.span, format!("`{name}` includes itself, or effects more than {MAX_NESTING} deep"));
    }
}
