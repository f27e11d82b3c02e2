//! Reforged keeps its files in layers, as in `war3.w3mod:_hd.w3mod:_locales/enus.w3mod:sound/...`.

use crate::names;

/// Which of Reforged's two sets of models and textures to prefer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Art {
    /// The original art, or SD.
    #[default]
    Classic,
    /// The remade art, or HD.
    Reforged,
}

/// Of the files that have one name, the lowest wins. The fields are in order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    is_other_art: bool,
    /// Layers that the game turns on only at times: for a tileset, a balance patch or less gore.
    variants: usize,
    is_deprecated: bool,
    language: Language,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Language {
    English,
    Neutral,
    Other,
}

/// Takes the layers off a path. A directory that is not a layer, such as a map, becomes a folder.
pub(super) fn flatten(path: &str, art: Art) -> (String, Rank) {
    let mut is_hd = false;
    let mut rank = Rank { is_other_art: false, variants: 0, is_deprecated: false, language: Language::Neutral };
    let mut name = path;
    // The first builds with a storage named their layers for the MPQs that these replaced.
    while let Some((directory, rest)) = name.split_once(':') {
        let directory = names::normalise(directory).to_lowercase();
        let Some((layer, "w3mod" | "mpq")) = directory.rsplit_once('.') else { break };
        name = rest;
        match (layer, layer.strip_prefix("_locales/").or(layer.strip_suffix("-war3local"))) {
            (_, Some("enus")) => rank.language = Language::English,
            (_, Some(_)) => rank.language = Language::Other,
            ("war3", _) => {}
            ("_hd", _) => is_hd = true,
            ("_deprecated" | "deprecated", _) => rank.is_deprecated = true,
            _ => rank.variants += 1,
        }
    }
    rank.is_other_art = is_hd != (art == Art::Reforged);
    (names::normalise(&name.replace(':', "/")), rank)
}
