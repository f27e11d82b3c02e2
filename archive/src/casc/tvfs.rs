//! TVFS, a storage's directory: a prefix tree of paths that leads, through two more tables, to each file's keys.

use super::bytes::{Key, length, number, skip, take};
use crate::error::{Error, Result, damaged};

/// Counted in parts, over all of a storage's directories.
pub(super) const MAX_FILES: usize = 1 << 20;
const MAX_PATH_BYTES: usize = 512;
const SEPARATOR: u8 = 0;
const HAS_VALUE: u8 = 0xff;
/// With this bit a node's value is the length of its children and of itself. Without, it is a place among the spans.
const IS_FOLDER: usize = 1 << 31;
/// Higher counts mark files that are deleted, or of other kinds.
const MAX_SPANS_IN_A_FILE: usize = 224;

pub(super) struct File {
    pub path: String,
    /// Its parts, in order. All but the hugest files have one.
    pub spans: Vec<Span>,
}

pub(super) struct Span {
    pub key: Key,
    pub size: u64,
}

struct Tables<'a> {
    paths: &'a [u8],
    spans: &'a [u8],
    keys: &'a [u8],
}

struct Node<'a> {
    name: &'a [u8],
    has_slash_before: bool,
    has_slash_after: bool,
    value: Option<usize>,
}

/// The paths in one TVFS directory, for the fuzzer.
pub fn tvfs_paths(directory: &[u8]) -> Result<Vec<String>, Error> {
    Ok(parse(directory, &mut { MAX_FILES })?.into_iter().map(|file| file.path).collect())
}

/// Lists a directory. Each part of a file is taken from `allowance`.
pub(super) fn parse(directory: &[u8], allowance: &mut usize) -> Result<Vec<File>> {
    // The magic, the version, the header's length and the width of a key.
    let [b'T', b'V', b'F', b'S', 1, _, 9, ..] = directory else {
        return Err(Error::Unsupported("it is not TVFS of version 1, so this may be another game's storage".into()));
    };
    let tables = Tables::new(directory).ok_or_else(|| damaged("a table lies outside it"))?;
    let mut files = Vec::new();
    let mut path = Vec::new();
    // For each folder that is open, the nodes that are left and the length of its path.
    let mut folders = vec![(tables.paths, 0)];
    while let Some((nodes, folder_path_bytes)) = folders.last_mut() {
        if nodes.is_empty() {
            folders.pop();
            path.truncate(folders.last().map_or(0, |&(_, path_bytes)| path_bytes));
            continue;
        }
        let at = nodes.as_ptr().addr() - directory.as_ptr().addr();
        let fault = |cause: &str| damaged(format!("byte {at}: {cause}"));
        let node = Node::take(nodes).ok_or_else(|| fault("a name is cut short"))?;
        path.extend(node.has_slash_before.then_some(b'/'));
        path.extend(node.name);
        path.extend(node.has_slash_after.then_some(b'/'));
        if path.len() > MAX_PATH_BYTES {
            return Err(fault(&format!("a path is longer than {MAX_PATH_BYTES} bytes")));
        }
        match node.value {
            None => {}
            Some(value) if value & IS_FOLDER != 0 => {
                let children = (value - IS_FOLDER).checked_sub(4).and_then(|bytes| take(nodes, bytes));
                folders.push((children.ok_or_else(|| fault("a folder does not fit in its parent"))?, path.len()));
                // Folders without names would get past the limit on a path.
                if folders.len() > MAX_PATH_BYTES {
                    return Err(fault(&format!("folders are nested more than {MAX_PATH_BYTES} deep")));
                }
            }
            Some(place) => {
                let spans = tables.spans(place).ok_or_else(|| fault("a file's parts lie outside their tables"))?;
                let too_many = || Error::Unsupported(format!("the storage has more than {MAX_FILES} files"));
                *allowance = allowance.checked_sub(spans.len()).ok_or_else(too_many)?;
                if !spans.is_empty() {
                    files.push(File { path: String::from_utf8_lossy(&path).into(), spans });
                }
                path.truncate(*folder_path_bytes);
            }
        }
    }
    Ok(files)
}

impl<'a> Tables<'a> {
    fn new(directory: &'a [u8]) -> Option<Self> {
        let mut header = directory.get(12..)?;
        let mut table = || directory.get(length(&mut header, 4)?..)?.get(..length(&mut header, 4)?);
        Some(Self { paths: table()?, spans: table()?, keys: table()? })
    }

    fn spans(&self, place: usize) -> Option<Vec<Span>> {
        let mut entry = self.spans.get(place..)?;
        let count = length(&mut entry, 1)?;
        // A place among the keys is as wide as that table's length.
        let place_bytes = self.keys.len().max(1).ilog2() as usize / 8 + 1;
        let span = |_| {
            let _offset = take(&mut entry, 4)?;
            let size = number(&mut entry, 4)?;
            Some(Span { key: *self.keys.get(length(&mut entry, place_bytes)?..)?.first_chunk()?, size })
        };
        (0..if count <= MAX_SPANS_IN_A_FILE { count } else { 0 }).map(span).collect()
    }
}

impl<'a> Node<'a> {
    fn take(nodes: &mut &'a [u8]) -> Option<Self> {
        let has_slash_before = skip(nodes, SEPARATOR);
        let name_bytes = if nodes.first() == Some(&HAS_VALUE) { 0 } else { length(nodes, 1)? };
        let name = take(nodes, name_bytes)?;
        let has_slash_after = skip(nodes, SEPARATOR);
        let value = if skip(nodes, HAS_VALUE) { Some(length(nodes, 4)?) } else { None };
        // A name that runs straight into the next is a folder's.
        Some(Self { name, has_slash_before, has_slash_after: has_slash_after || value.is_none(), value })
    }
}
