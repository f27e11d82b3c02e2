//! MPQ archives: the game's own, maps and campaigns. They keep only hashes of their names, and may list them too.

mod adpcm;
mod cipher;
mod compression;
mod huffman;
mod huffman_weights;
mod member;
mod tables;
mod unnamed;

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use self::member::Member;
use self::tables::Tables;
use self::unnamed::{Search, Unnamed};
use crate::container::Container;
use crate::error::{Error, MIB, Result, check_size, damaged};
use crate::names;
use crate::source::Source;

/// The game's largest is under 500 MiB.
const ARCHIVE_LIMIT_MIB: u64 = 2048;
/// A list of names may take this much, and `MAX_NAME_BYTES` more for each file in the archive.
const SPARE_LIST_BYTES: u64 = 4 * MIB;
const MAX_NAME_BYTES: usize = 260;
/// Each list of imports, and the folder that its names may lack.
const IMPORTS: [(&str, &str); 2] = [("war3map.imp", r"war3mapImported\"), ("war3campaign.imp", r"war3campImported\")];
/// A list of imports starts with a version and a count.
const IMPORTS_HEADER_BYTES: usize = 8;

pub(crate) struct Mpq {
    source: Source,
    tables: Tables,
    /// By name in lower case.
    listed: OnceLock<HashMap<String, Named>>,
    /// By name.
    unnamed: OnceLock<HashMap<String, Unnamed>>,
}

#[derive(Clone)]
struct Named {
    name: String,
    /// The name as it was hashed.
    stored_name: Vec<u8>,
    block: usize,
}

impl Mpq {
    pub(crate) fn open(source: Source) -> Result<Self> {
        check_size(source.length, ARCHIVE_LIMIT_MIB)?;
        Ok(Self { tables: Tables::find(&source)?, source, listed: OnceLock::new(), unnamed: OnceLock::new() })
    }

    /// Looks a name up by its hash alone. The game's names have backslashes, but some tools store slashes.
    fn look_up(&self, name: &[u8]) -> Option<(Vec<u8>, usize)> {
        let found = |stored_name: Vec<u8>| self.tables.look_up(&stored_name).map(|block| (stored_name, block));
        found(names::with_backslashes(name)).or_else(|| name.contains(&b'/').then(|| found(name.into()))?)
    }

    fn named(&self, name: &str) -> Option<Named> {
        let by_hash = names::encodings(name).iter().find_map(|bytes| self.look_up(bytes));
        let by_hash = by_hash.map(|(stored_name, block)| Named { name: name.into(), stored_name, block });
        // Only the list knows the other case of a letter beyond ASCII, or a name that normalising changed.
        by_hash.or_else(|| self.listed().get(&name.to_lowercase()).cloned()).filter(|_| !name.is_empty())
    }

    fn member(&self, name: &str) -> Result<Member<'_>> {
        match self.named(name) {
            Some(named) => self.member_at(named.block, &named.stored_name),
            None => {
                let &Unnamed { block, key, .. } = self.unnamed_called(name).ok_or(Error::NotFound)?;
                Ok(Member { source: &self.source, tables: &self.tables, block, key })
            }
        }
    }

    fn member_at(&self, index: usize, stored_name: &[u8]) -> Result<Member<'_>> {
        let block = *self.tables.blocks.get(index).ok_or_else(|| damaged("its entry is past the block table's end"))?;
        Ok(Member { source: &self.source, tables: &self.tables, block, key: block.key(stored_name) })
    }

    /// Reads a list of names. One that is missing, damaged or absurdly long is empty.
    fn read_list(&self, name: &str) -> Vec<u8> {
        let limit = SPARE_LIST_BYTES + (self.tables.blocks.len() * MAX_NAME_BYTES) as u64;
        let member = self.tables.look_up(name.as_bytes()).and_then(|block| self.member_at(block, name.as_bytes()).ok());
        member
            .filter(|member| u64::from(member.block.size) <= limit)
            .and_then(|list| list.read().ok())
            .unwrap_or_default()
    }

    /// The files that its list file and its lists of imports name, and that it really has.
    fn listed(&self) -> &HashMap<String, Named> {
        self.listed.get_or_init(|| {
            let mut found = Vec::new();
            let mut seen = HashSet::new();
            let mut try_name = |name: &[u8]| {
                let entry = if name.is_empty() { None } else { self.look_up(name) };
                found.extend(entry.filter(|(stored_name, _)| seen.insert(stored_name.to_ascii_uppercase())));
            };
            let list_file = self.read_list("(listfile)");
            let list_file = list_file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&list_file);
            list_file.split(|byte| b"\r\n;".contains(byte)).for_each(|line| try_name(line.trim_ascii()));
            for (list, folder) in IMPORTS {
                for entry in
                    self.read_list(list).get(IMPORTS_HEADER_BYTES..).unwrap_or_default().split(|&byte| byte == 0)
                {
                    // The first byte says whether the name lacks the usual folder. Both are tried, whatever it says,
                    // and where it was 0 it has been taken for the end of a name.
                    for name in [entry, entry.get(1..).unwrap_or_default()].into_iter().filter(|name| !name.is_empty())
                    {
                        try_name(&[folder.as_bytes(), name].concat());
                        try_name(name);
                    }
                }
            }

            let code_page = names::guess_code_page(found.iter().map(|(stored_name, _)| &stored_name[..]));
            let named = found.into_iter().map(|(stored_name, block)| {
                let name = names::readable(&stored_name, code_page);
                (name.to_lowercase(), Named { name, stored_name, block })
            });
            named.filter(|(name, _)| !name.is_empty()).collect()
        })
    }

    fn unnamed(&self) -> &HashMap<String, Unnamed> {
        self.unnamed.get_or_init(|| {
            let mut search = Search::new(&self.source, &self.tables);
            let mut found = search.in_block_table(self.listed().values().map(|named| named.block));
            let is_sound = |named: &Named| self.tables.is_sound(named.block);
            if found.is_empty() && !self.listed().values().any(is_sound) {
                found = search.in_data();
            }
            found.into_iter().map(|unnamed| (unnamed.name.clone(), unnamed)).collect()
        })
    }

    fn unnamed_called(&self, name: &str) -> Option<&Unnamed> {
        let name = name.to_ascii_lowercase();
        name.starts_with(unnamed::FOLDER).then(|| self.unnamed().get(&name))?
    }
}

impl Container for Mpq {
    fn list(&self) -> Vec<String> {
        self.listed().values().map(|named| &named.name).chain(self.unnamed().keys()).cloned().collect()
    }

    fn resolve(&self, name: &str) -> Option<String> {
        // A member that is damaged is still there: reading it will say what is wrong.
        self.named(name).map(|named| named.name).or_else(|| Some(self.unnamed_called(name)?.name.clone()))
    }

    fn is_cut_short(&self) -> bool {
        self.tables.is_cut_short
    }

    fn size(&self, resolved: &str) -> u64 {
        self.member(resolved).map_or(0, |member| member.block.size.into())
    }

    fn read(&self, resolved: &str) -> Result<Vec<u8>> {
        self.member(resolved)?.read()
    }
}
