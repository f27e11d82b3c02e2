//! CASC, the storage of Warcraft III since 1.30. Files are kept by key, and a tree of TVFS directories names them.

mod blte;
mod build_config;
mod bytes;
mod layers;
mod store;
mod tvfs;

use std::collections::HashMap;
use std::path::Path;

pub(crate) use self::build_config::BUILD_INFO;
use self::build_config::BuildConfig;
pub use self::layers::Art;
use self::layers::Rank;
use self::store::Store;
use self::tvfs::Span;
pub use self::tvfs::tvfs_paths;
use crate::container::Container;
use crate::error::{Error, FILE_LIMIT_MIB, MIB, Result, check_size, damaged, file_buffer};
use crate::folders::join_in_any_case;

/// `war3.w3mod:_hd.w3mod:_teen.w3mod:` is three deep.
const MAX_DIRECTORY_DEPTH: usize = 8;
/// What opening a directory counts for, at the least, against the limit for all of them.
const DIRECTORY_COST_BYTES: u64 = MIB / 256;

pub(crate) struct Storage {
    store: Store,
    /// By name in lower case.
    members: HashMap<String, Member>,
}

struct Member {
    name: String,
    rank: Rank,
    spans: Vec<Span>,
}

impl Storage {
    pub(crate) fn open(folder: &Path, art: Art) -> Result<Option<Self>> {
        if !folder.join(BUILD_INFO).is_file() {
            return Ok(None);
        }
        let config = BuildConfig::read(folder)?;
        let store = Store::open(&join_in_any_case(folder, "Data/data"))?;
        let directories = config.directories();
        let mut members = HashMap::<_, Member>::new();
        let mut allowance = tvfs::MAX_FILES;
        let mut directory_bytes = 0;
        // Two layers with the same files are one directory, so one may be come to twice.
        let mut pending = vec![(String::new(), config.root(&store)?, 0)];
        while let Some((prefix, key, depth)) = pending.pop() {
            let files = store.read(&key).and_then(|directory| {
                directory_bytes += DIRECTORY_COST_BYTES.max(directory.len() as u64);
                check_size(directory_bytes, FILE_LIMIT_MIB)?;
                if depth > MAX_DIRECTORY_DEPTH {
                    return Err(damaged(format!("directories are nested more than {MAX_DIRECTORY_DEPTH} deep")));
                }
                tvfs::parse(&directory, &mut allowance)
            });
            let part = || if depth == 0 { "the root directory" } else { prefix.trim_end_matches(':') };
            for tvfs::File { path, spans } in files.map_err(|error| error.within(part()))? {
                if !spans.iter().all(|span| span.size == 0 || store.has(&span.key)) {
                    continue;
                }
                if let [Span { key, .. }] = spans[..]
                    && directories.contains(&key)
                {
                    pending.push((format!("{prefix}{path}:"), key, depth + 1));
                    continue;
                }
                let (name, rank) = layers::flatten(&format!("{prefix}{path}"), art);
                let lower_case = name.to_lowercase();
                if !name.is_empty() && members.get(&lower_case).is_none_or(|rival| rank < rival.rank) {
                    members.insert(lower_case, Member { name, rank, spans });
                }
            }
        }
        Ok(Some(Self { store, members }))
    }

    fn member(&self, name: &str) -> Option<&Member> {
        self.members.get(&name.to_lowercase())
    }
}

impl Container for Storage {
    fn list(&self) -> Vec<String> {
        self.members.values().map(|member| member.name.clone()).collect()
    }

    fn resolve(&self, name: &str) -> Option<String> {
        self.member(name).map(|member| member.name.clone())
    }

    fn size(&self, resolved: &str) -> u64 {
        self.member(resolved).map_or(0, |member| member.spans.iter().map(|span| span.size).sum())
    }

    fn read(&self, resolved: &str) -> Result<Vec<u8>> {
        let member = self.member(resolved).ok_or(Error::NotFound)?;
        let mut bytes = file_buffer(self.size(resolved))?;
        for Span { key, size } in member.spans.iter().filter(|span| span.size > 0) {
            let part = self.store.read(key)?;
            if part.len() as u64 != *size {
                return Err(damaged(format!("it has {} bytes where its directory says {size}", part.len())));
            }
            bytes.extend(part);
        }
        Ok(bytes)
    }
}
