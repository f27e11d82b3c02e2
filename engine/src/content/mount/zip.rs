//! Zip archives.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipArchive;

use super::{MEMBER_LIMIT_MIB, Store};
use crate::content::file_names;
use crate::util::files;

pub(super) struct Zip {
    archive: RefCell<ZipArchive<BufReader<File>>>,
    /// By name in lower case: the name as it is spelled, and its index.
    members: HashMap<String, (String, usize)>,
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
        let members = (archive.file_names_raw().enumerate())
            .filter(|(_, raw)| !raw.ends_with(b"/"))
            .map(|(index, raw)| (file_names::tidy(&file_names::decode(raw)), index))
            .filter(|(name, _)| !name.split('/').any(file_names::is_hidden))
            .map(|(name, index)| (name.to_lowercase(), (name, index)))
            .collect();
        Ok(Self { archive: archive.into(), members })
    }
}

impl Store for Zip {
    fn list(&self) -> Vec<String> {
        self.members.values().map(|(name, _)| name.clone()).collect()
    }

    fn resolve(&self, name: &str) -> Option<String> {
        self.members.get(&name.to_lowercase()).map(|(name, _)| name.clone())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let &(_, index) = self.members.get(&name.to_lowercase()).context("not found")?;
        let mut archive = self.archive.borrow_mut();
        let member = archive.by_index(index)?;
        files::take_at_most(member.size(), member, MEMBER_LIMIT_MIB)
    }
}
