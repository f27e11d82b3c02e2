//! A storage's `Data/data`: numbered data files, and indices that say where in them each key is.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::blte;
use super::bytes::{Key, number, take};
use crate::error::{Error, FILE_LIMIT_MIB, Result, check_size, damaged};
use crate::folders::{children, lower_case_name};
use crate::source::Source;

/// Enough for 900,000 keys, in each of the 16.
const INDEX_LIMIT_MIB: u64 = 16;
const INDEX_VERSION: u8 = 7;
/// Before its BLTE, an entry repeats its key and its size.
const ENTRY_HEADER_BYTES: u32 = 30;

pub(super) struct Store {
    folder: PathBuf,
    locations: HashMap<Key, Location>,
}

struct Location {
    file: u64,
    offset: u64,
    size: u32,
}

impl Store {
    pub(super) fn open(folder: &Path) -> Result<Self> {
        // An index's name is one of 16 buckets and then its version, in hex, so each bucket's newest comes last.
        let bucket = |path: &Path| {
            let name = u64::from_str_radix(lower_case_name(path).strip_suffix(".idx")?, 16).ok()?;
            Some(name >> 32).filter(|bucket| *bucket < 16)
        };
        let newest: BTreeMap<_, _> =
            children(folder).into_iter().filter_map(|path| Some((bucket(&path)?, path))).collect();
        if newest.is_empty() {
            return Err(Error::NotFound.within("Data/data/*.idx"));
        }
        let mut locations = HashMap::new();
        for path in newest.values() {
            let entries = read_whole(path, INDEX_LIMIT_MIB).and_then(|bytes| {
                let add = |(key, location)| _ = locations.entry(key).or_insert(location);
                index_entries(&bytes)
                    .map(|entries| entries.for_each(add))
                    .ok_or_else(|| damaged(format!("it is cut short, or is not an index of version {INDEX_VERSION}")))
            });
            entries.map_err(|error| error.within(format!("Data/data/{}", lower_case_name(path))))?;
        }
        Ok(Self { folder: folder.into(), locations })
    }

    /// The launcher fetches only some languages, and may not have finished.
    pub(super) fn has(&self, key: &Key) -> bool {
        self.locations.contains_key(key)
    }

    pub(super) fn read(&self, key: &Key) -> Result<Vec<u8>> {
        let &Location { file, offset, size } = self.locations.get(key).ok_or_else(|| damaged("no index has it"))?;
        check_size(size.into(), FILE_LIMIT_MIB)?;
        let name = format!("data.{file:03}");
        let read =
            |source: Source| source.read(offset + u64::from(ENTRY_HEADER_BYTES), (size - ENTRY_HEADER_BYTES).into());
        let stored = Source::open(&self.folder.join(&name)).and_then(read);
        blte::decode(&stored.map_err(|error| error.within(format!("Data/data/{name}")))?)
    }
}

pub(super) fn read_whole(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let source = Source::open(path)?;
    check_size(source.length, limit_mib)?;
    source.read(0, source.length)
}

fn index_entries(mut bytes: &[u8]) -> Option<impl Iterator<Item = (Key, Location)>> {
    let header = take(&mut bytes, 40)?;
    // The version, the bucket, and the widths of a size, a place, a key and the offset within a place.
    let [INDEX_VERSION, 0, _, 0, 4, 5, 9, offset_bits @ ..=40] = header[8..16] else { return None };
    let entries = take(&mut bytes, u32::from_le_bytes(*header[32..].first_chunk()?) as usize)?;
    Some(entries.chunks_exact(18).filter_map(move |mut entry| {
        let key = take(&mut entry, 9)?.try_into().ok()?;
        let place = number(&mut entry, 5)?;
        let size = u32::from_le_bytes(entry.try_into().ok()?);
        let location = Location { file: place >> offset_bits, offset: place & ((1 << offset_bits) - 1), size };
        (size > ENTRY_HEADER_BYTES).then_some((key, location))
    }))
}
