//! Zip archives.

use std::collections::HashMap;
use std::io::{BufReader, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use crate::container::Container;
use crate::error::{Error, Result, damaged, file_buffer};
use crate::names;
use crate::source::{Source, Stream};

type Reader = ZipArchive<BufReader<Box<dyn Stream>>>;

pub(crate) struct Zip {
    archive: Mutex<Reader>,
    /// The archive's files, by name in lower case.
    members: HashMap<String, Member>,
    /// The keys of `members` that are not ASCII, by the bytes that are stored. They make up for a wrong code page.
    by_bytes: HashMap<Vec<u8>, String>,
}

struct Member {
    name: String,
    index: usize,
}

impl Zip {
    pub(crate) fn open(source: Source) -> Result<Self> {
        let archive =
            ZipArchive::new(source.into_reader()).map_err(|error| Error::DamagedArchive(error.to_string()))?;
        let code_page = names::guess_code_page(archive.file_names_raw());
        let mut members = HashMap::new();
        let mut by_bytes = HashMap::new();
        for (index, raw_name) in archive.file_names_raw().enumerate() {
            let name = names::readable(raw_name, code_page);
            let is_folder = raw_name.ends_with(b"/");
            if !is_folder && !name.is_empty() && !name.split('/').any(is_hidden) {
                if !raw_name.is_ascii() {
                    by_bytes.insert(fold(raw_name), name.to_lowercase());
                }
                members.insert(name.to_lowercase(), Member { name, index });
            }
        }
        Ok(Self { archive: archive.into(), members, by_bytes })
    }

    fn member(&self, name: &str) -> Option<&Member> {
        self.members.get(&name.to_lowercase()).or_else(|| {
            self.members.get(names::encodings(name).iter().find_map(|bytes| self.by_bytes.get(&fold(bytes)))?)
        })
    }

    fn lock(&self) -> MutexGuard<'_, Reader> {
        self.archive.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn fold(name: &[u8]) -> Vec<u8> {
    names::with_backslashes(name).to_ascii_lowercase()
}

/// Says whether a part of a path is one to skip. With every file, a Mac zips a stub of the same name under such a part.
fn is_hidden(part: &str) -> bool {
    part.starts_with('.') || part == "__MACOSX"
}

impl Container for Zip {
    fn list(&self) -> Vec<String> {
        self.members.values().map(|member| member.name.clone()).collect()
    }

    fn resolve(&self, name: &str) -> Option<String> {
        self.member(name).map(|member| member.name.clone())
    }

    fn size(&self, resolved: &str) -> u64 {
        self.member(resolved).and_then(|member| Some(self.lock().by_index(member.index).ok()?.size())).unwrap_or(0)
    }

    fn read(&self, resolved: &str) -> Result<Vec<u8>> {
        let index = self.member(resolved).ok_or(Error::NotFound)?.index;
        let mut archive = self.lock();
        let member = archive.by_index(index).map_err(|error| match error {
            ZipError::Io(_) | ZipError::InvalidArchive(_) => damaged(error),
            _ => Error::Unsupported(error.to_string()),
        })?;
        let size = member.size();
        let mut bytes = file_buffer(size)?;
        member.take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() as u64 > size {
            return Err(damaged(format!("it is longer than the {size} bytes that it declares")));
        }
        Ok(bytes)
    }
}
