//! Zip archives.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipArchive;

use super::{FILE_LIMIT_MIB, FileSystem};
use crate::content::file_names;
use crate::util::files;

pub(super) struct Zip {
    archive: RefCell<ZipArchive<BufReader<File>>>,
    /// The archive's files, by name in lower case.
    members: HashMap<String, Member>,
}

struct Member {
    name: String,
    index: usize,
}

pub(super) fn is_zip(path: &Path) -> Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(2).read_to_end(&mut start)?;
    Ok(start == b"PK")
}

impl Zip {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let archive =
            ZipArchive::new(BufReader::new(File::open(path)?)).context("the archive is cut short or damaged")?;
        let mut members = HashMap::new();
        for (index, raw_name) in archive.file_names_raw().enumerate() {
            let name = file_names::normalise(&file_names::decode(raw_name));
            let is_folder = raw_name.ends_with(b"/");
            if !is_folder && !name.split('/').any(file_names::is_hidden) {
                members.insert(name.to_lowercase(), Member { name, index });
            }
        }
        Ok(Self { archive: archive.into(), members })
    }
}

impl FileSystem for Zip {
    fn list(&self) -> Vec<String> {
        self.members.values().map(|member| member.name.clone()).collect()
    }

    fn resolve(&self, name: &str) -> Option<String> {
        self.members.get(&name.to_lowercase()).map(|member| member.name.clone())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let index = self.members.get(&name.to_lowercase()).context("not found")?.index;
        let mut archive = self.archive.borrow_mut();
        let member = archive.by_index(index)?;
        files::take_at_most(member.size(), member, FILE_LIMIT_MIB)
    }
}
