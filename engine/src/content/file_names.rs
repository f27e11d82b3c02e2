//! The names of files as models and archives spell them.

use std::path::PathBuf;

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

pub(crate) const MODELS: &[&str] = &["mdx", "mdl"];
pub(crate) const IMAGES: &[&str] = &["blp", "dds", "tga", "png"];
pub(crate) const ARCHIVES: &[&str] = &["zip", "mpq", "w3x", "w3m", "w3n", "rar", "7z"];

/// With `/` between its parts, and without any that would lead up, to the root or to a drive.
pub(super) fn tidy(name: &str) -> String {
    let parts = name.trim().split(['\\', '/']).filter(|part| !matches!(*part, "" | "." | "..") && !part.ends_with(':'));
    parts.collect::<Vec<_>>().join("/")
}

/// UTF-8, or else a character for each byte, which is how a model holds a name in a legacy code page.
pub(super) fn decode(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().copied().map(char::from).collect(), String::from)
}

/// `name`, and if it is held a character for each byte, what it says in the code pages of Warcraft's main languages.
pub(super) fn readings(name: &str, legacy: bool) -> Vec<String> {
    let mut readings = vec![name.to_owned()];
    if legacy && !name.is_ascii() {
        let bytes: Vec<u8> = name.chars().map(|byte| byte as u8).collect();
        let pages = [GBK, EUC_KR, WINDOWS_1251, BIG5, SHIFT_JIS, WINDOWS_1252, UTF_8].into_iter();
        readings.extend(
            pages.filter_map(|page| Some(page.decode_without_bom_handling_and_without_replacement(&bytes)?.into())),
        );
    }
    readings
}

/// All but its extension, and that.
pub(super) fn split_extension(name: &str) -> (&str, &str) {
    name.rsplit_once('.').filter(|(_, extension)| !extension.contains(['/', '\\'])).unwrap_or((name, ""))
}

/// Its last part, without the extension.
pub(crate) fn stem(name: &str) -> &str {
    split_extension(name).0.rsplit(['/', '\\']).next().unwrap_or_default()
}

pub(crate) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| split_extension(name).1.eq_ignore_ascii_case(extension))
}

/// A Mac zips a stub of the same name with every file, under one of these.
pub(super) fn is_hidden(part: &str) -> bool {
    part.starts_with('.') || part == "__MACOSX"
}

/// The talking head that comes with a unit.
pub(crate) fn is_portrait(name: &str) -> bool {
    stem(name).to_lowercase().ends_with("portrait")
}

/// Of files that were dropped together, the one that is most likely the model.
pub(crate) fn pick_model(paths: Vec<PathBuf>) -> Option<PathBuf> {
    paths.into_iter().min_by_key(|path| {
        let name = path.to_string_lossy();
        (is_portrait(&name), !has_extension(&name, MODELS), !has_extension(&name, ARCHIVES), !path.is_dir(), name.len())
    })
}
