//! The names of files as models and archives spell them.

use std::path::PathBuf;

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

pub(crate) const MODELS: &[&str] = &["mdx", "mdl"];
pub(crate) const IMAGES: &[&str] = &["blp", "dds", "tga", "png"];
pub(crate) const SOUNDS: &[&str] = &["wav", "flac", "ogg", "mp3"];
pub(crate) const ARCHIVES: &[&str] = &["zip", "mpq", "w3x", "w3m", "w3n", "rar", "7z"];

const SEPARATORS: [char; 2] = ['/', '\\'];

/// Puts `/` between a name's parts, and drops any part that would lead up, to the root or to a drive.
pub(crate) fn normalise(name: &str) -> String {
    name.trim().split(SEPARATORS).filter(|part| leads_down(part)).collect::<Vec<_>>().join("/")
}

/// Whether no part of `name` leads up, to the root or to a drive.
pub(super) fn stays_inside(name: &str) -> bool {
    let name = name.trim();
    !name.starts_with(SEPARATORS) && name.split(SEPARATORS).all(|part| leads_down(part) || matches!(part, "" | "."))
}

fn leads_down(part: &str) -> bool {
    !matches!(part, "" | "." | "..") && !part.ends_with(':')
}

/// Reads UTF-8, or else takes a character for each byte, which is how a model holds a name in a legacy code page.
pub(super) fn decode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(name) => name.into(),
        Err(_) => bytes.iter().copied().map(char::from).collect(),
    }
}

/// Returns `name` and, if it is held a character for each byte, what it says in the code pages of Warcraft's languages.
pub(super) fn spellings(name: &str, is_legacy: bool) -> Vec<String> {
    let mut spellings = vec![name.to_owned()];
    if is_legacy && !name.is_ascii() {
        let bytes: Vec<u8> = name.chars().map(|byte| byte as u8).collect();
        for code_page in [GBK, EUC_KR, WINDOWS_1251, BIG5, SHIFT_JIS, WINDOWS_1252, UTF_8] {
            spellings.extend(code_page.decode_without_bom_handling_and_without_replacement(&bytes).map(String::from));
        }
    }
    spellings
}

/// Splits a name at the dot before its extension, which may be empty.
pub(crate) fn split_extension(name: &str) -> (&str, &str) {
    name.rsplit_once('.').filter(|(_, extension)| !extension.contains(SEPARATORS)).unwrap_or((name, ""))
}

/// A name's last part, without the extension.
pub(crate) fn stem(name: &str) -> &str {
    let (bare, _) = split_extension(name);
    bare.rsplit(SEPARATORS).next().unwrap_or_default()
}

pub(crate) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let (_, own) = split_extension(name);
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

/// Says whether a part of a path is one to skip. With every file, a Mac zips a stub of the same name under such a part.
pub(super) fn is_hidden(part: &str) -> bool {
    part.starts_with('.') || part == "__MACOSX"
}

/// Says whether a model is the talking head that comes with a unit.
pub(crate) fn is_portrait(name: &str) -> bool {
    stem(name).to_lowercase().ends_with("portrait")
}

/// Of files that were dropped together, picks the one that is most likely the model.
pub(crate) fn pick_model(paths: Vec<PathBuf>) -> Option<PathBuf> {
    // A model beats an archive, which beats a folder, and then the shorter name wins. A portrait is the last choice.
    paths.into_iter().min_by_key(|path| {
        let name = path.to_string_lossy();
        (is_portrait(&name), !has_extension(&name, MODELS), !has_extension(&name, ARCHIVES), !path.is_dir(), name.len())
    })
}
