//! The names of a pack's files, which mean the same on every system.

use unicode_normalization::UnicodeNormalization;

/// Windows's own tools have zipped with `\`, and models name their textures with it.
pub(crate) const SEPARATORS: [char; 2] = ['/', '\\'];

/// What a name is looked up by. Letter case does not matter, and nor does a Mac's way of storing accents.
pub(crate) fn key(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// Whether a part of a path is what a system or an editor leaves lying about, and so no part of the pack.
pub(crate) fn is_hidden(part: &str) -> bool {
    let is_litter = ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|litter| part.eq_ignore_ascii_case(litter));
    is_litter || part.starts_with('.') || part.ends_with('~')
}

pub(crate) fn is_toml(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("toml"))
}

/// The name that `path` has when it is followed from `folder`, or `None` if it leaves the pack on the way.
pub(crate) fn follow(folder: &str, path: &str) -> Option<String> {
    // On Windows a colon names a drive or a stream.
    if path.starts_with(SEPARATORS) || path.contains(':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(SEPARATORS)) {
        match part {
            "" | "." => {}
            ".." => parts.truncate(parts.len().checked_sub(1)?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The folder that holds `name`, which is empty at the pack's top.
pub(crate) fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}
