//! The way from `.build.info`, through the build's configuration, to the keys of its directories.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::bytes::{Key, length, take};
use super::store::{Store, read_whole};
use crate::error::{Result, damaged};
use crate::folders::join_in_any_case;

pub(crate) const BUILD_INFO: &str = ".build.info";
const TEXT_LIMIT_MIB: u64 = 4;
/// The product code of the released game. A public test may be installed beside it.
const PRODUCT: &str = "w3";

/// A key in full. One of content is the MD5 of a file, and one of encoding stands for the file as it is stored.
type FullKey = [u8; 16];

pub(super) struct BuildConfig {
    name: String,
    /// Each line that has a content key, and perhaps an encoding key after it.
    keys: HashMap<String, Vec<FullKey>>,
}

impl BuildConfig {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let read = |name: &str| {
            let bytes = read_whole(&join_in_any_case(folder, name), TEXT_LIMIT_MIB).map_err(|error| error.within(name));
            bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        };
        let key = build_key(&read(BUILD_INFO)?).ok_or_else(|| damaged("it has no build key").within(BUILD_INFO))?;
        let name = format!("Data/config/{}/{}/{key}", &key[..2], &key[2..4]);
        let setting = |line: &str| {
            let (name, values) = line.split_once('=')?;
            Some((name.trim().into(), values.split_whitespace().map(parse_key).collect::<Option<_>>()?))
        };
        Ok(Self { keys: read(&name)?.lines().filter_map(setting).collect(), name })
    }

    /// The key of the top directory.
    pub(super) fn root(&self, store: &Store) -> Result<Key> {
        if let Some(key) = self.encoding_key("vfs-root") {
            return Ok(key);
        }
        // Other programs name it by its content alone, which the encoding table translates.
        let content_key = self.keys.get("root").and_then(|keys| keys.first());
        let Some((content_key, table)) = content_key.zip(self.encoding_key("encoding")) else {
            return Err(damaged("it names no root").within(&self.name));
        };
        let key = store.read(&table).and_then(|table| {
            find_in_encoding_table(&table, content_key).ok_or_else(|| damaged("the root is not in it"))
        });
        key.map_err(|error| error.within("the encoding table"))
    }

    /// The keys of the files that are directories in their turn.
    pub(super) fn directories(&self) -> HashSet<Key> {
        self.keys.keys().filter(|name| name.starts_with("vfs-")).filter_map(|name| self.encoding_key(name)).collect()
    }

    fn encoding_key(&self, name: &str) -> Option<Key> {
        self.keys.get(name)?.get(1)?.first_chunk().copied()
    }
}

/// `.build.info` is a table with `|` between its cells, and headings such as `Build Key!HEX:16`.
fn build_key(text: &str) -> Option<String> {
    let mut lines = text.trim_start_matches('\u{feff}').lines();
    let headings: Vec<_> = lines.next()?.split('|').filter_map(|heading| heading.split('!').next()).collect();
    let rows = lines.map(|line| headings.iter().copied().zip(line.split('|')).collect::<HashMap<_, _>>());
    let builds = rows.filter(|row| row.get("Build Key").is_some_and(|key| parse_key(key).is_some()));
    let build = builds.min_by_key(|row| (row.get("Active") != Some(&"1"), row.get("Product") != Some(&PRODUCT)))?;
    Some(build["Build Key"].to_lowercase())
}

fn parse_key(hex: &str) -> Option<FullKey> {
    u128::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 32).map(u128::to_be_bytes)
}

fn find_in_encoding_table(table: &[u8], content_key: &FullKey) -> Option<Key> {
    // The magic, the version and the widths of the two kinds of key.
    let mut table = table.strip_prefix(b"EN\x01\x10\x10")?;
    let [page_kib, _, page_count, _, _, recipe_bytes] = [2, 2, 4, 4, 1, 4].map(|width| length(&mut table, width));
    take(&mut table, recipe_bytes?)?;
    // Each page's first key and checksum.
    take(&mut table, page_count?.checked_mul(32)?)?;
    let page_bytes = page_kib.filter(|&kib| kib > 0)? * 1024;
    table.chunks(page_bytes).take(page_count?).find_map(|mut page| {
        loop {
            let key_count = length(&mut page, 1).filter(|&count| count > 0)?;
            let _size = take(&mut page, 5)?;
            let is_it = take(&mut page, 16)? == content_key;
            let encoding_keys = take(&mut page, 16 * key_count)?;
            if is_it {
                return encoding_keys.first_chunk().copied();
            }
        }
    })
}
