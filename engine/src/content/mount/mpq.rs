//! MPQ archives: the game's own, and maps. They keep only hashes of their names, and may or may not list them too.

use std::cell::{Cell, RefCell};
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;

use anyhow::{Context, Result, bail};
use war3_mpq::Archive;

use super::{MEMBER_LIMIT_MIB, Store};
use crate::content::file_names;
use crate::util::files;

/// The crate holds a whole archive in memory. The game's largest is under 500 MiB.
const LIMIT_MIB: u64 = 2048;
/// Models that were found by their contents go by their number in this folder.
const UNNAMED: &str = "unnamed/";

pub(super) struct Mpq(RefCell<Archive>);

impl Mpq {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let bytes = files::read_at_most(path, LIMIT_MIB)?;
        match &bytes[..] {
            [b'R', b'a', b'r', b'!', ..] | [b'7', b'z', 0xbc, ..] => {
                bail!("RAR and 7z archives cannot be read; unpack it first")
            }
            _ if !bytes.chunks(512).any(|block| block.starts_with(b"MPQ")) => {
                bail!("this is not an MPQ, W3X, W3M or zip archive")
            }
            _ => Ok(Self(guarded(|| Archive::load(bytes)).context("the archive is cut short or damaged")?.into())),
        }
    }

    fn member(&self, name: &str) -> io::Result<war3_mpq::File> {
        // The hash is of bytes, and the crate takes a character for each. It also raises their case, which past ASCII
        // the format does not, so a name with such a byte cannot be asked for.
        let bytes: String = name.bytes().map(char::from).collect();
        if bytes.chars().any(|byte| !byte.is_ascii() && byte.to_uppercase().ne([byte])) {
            return Err(io::ErrorKind::NotFound.into());
        }
        guarded(|| self.0.borrow_mut().open_file(&bytes))
    }

    fn listed(&self) -> Vec<String> {
        let list = |name| self.read(name).unwrap_or_default();
        let (listfile, imports) = (list("(listfile)"), list("war3map.imp"));
        // After a version and a count, each import is a byte that says whether it has the usual folder, and its name.
        let imported = imports.get(8..).unwrap_or_default().split(|&byte| byte == 0).filter_map(|entry| entry.get(1..));
        let imported = imported.map(file_names::decode).flat_map(|name| [format!("war3mapImported/{name}"), name]);
        let listed = listfile.split(|byte| b"\r\n;".contains(byte)).map(file_names::decode);
        listed.chain(imported).filter_map(|name| self.resolve(&file_names::tidy(&name))).collect()
    }

    /// Maps are often stripped of their lists to keep others out, which leaves their members to be told by content.
    fn unnamed_models(&self) -> Vec<String> {
        let archive = &mut *self.0.borrow_mut();
        let members = guarded(|| Ok(archive.salvage_members())).unwrap_or_default();
        let mut is_model = |member| guarded(|| archive.peek_salvaged(member, 4)).is_ok_and(|start| start == b"MDLX");
        members
            .iter()
            .enumerate()
            .filter(|(_, member)| is_model(member))
            .map(|(index, _)| format!("{UNNAMED}{index}.mdx"))
            .collect()
    }

    fn read_unnamed(&self, index: usize) -> Result<Vec<u8>> {
        let archive = &mut *self.0.borrow_mut();
        let members = guarded(|| Ok(archive.salvage_members()))?;
        let member = members.get(index).context("not found")?;
        let sector = guarded(|| archive.read_salvaged_prefix(member, 1))?.len();
        files::check_size((sector * member.sector_count()) as u64, MEMBER_LIMIT_MIB)?;
        Ok(guarded(|| archive.read_salvaged(member))?)
    }
}

fn unnamed_index(name: &str) -> Option<usize> {
    name.strip_prefix(UNNAMED)?.strip_suffix(".mdx")?.parse().ok()
}

impl Store for Mpq {
    fn list(&self) -> Vec<String> {
        let mut listed = self.listed();
        if !listed.iter().any(|name| file_names::has_extension(name, file_names::MODELS)) {
            listed.extend(self.unnamed_models());
        }
        listed
    }

    fn resolve(&self, name: &str) -> Option<String> {
        // A member that is damaged is still there: reading it will say what is wrong.
        let absent = name.is_empty() || self.member(name).is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
        (!absent || unnamed_index(name).is_some()).then(|| name.into())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let member = match (self.member(name), unnamed_index(name)) {
            (Err(_), Some(index)) => return self.read_unnamed(index),
            (member, _) => member.context("it is damaged")?,
        };
        files::check_size(member.size().into(), MEMBER_LIMIT_MIB)?;
        let mut bytes = vec![0; member.size() as usize];
        guarded(|| member.read(&mut self.0.borrow_mut(), &mut bytes)).context("it is damaged")?;
        Ok(bytes)
    }
}

/// The crate and its decompressors index by what an archive says, and panic where that is wrong.
fn guarded<T>(call: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    thread_local!(static HUSHED: Cell<bool> = const { Cell::new(false) });
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !HUSHED.get() {
                usual(info);
            }
        }));
    });
    HUSHED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    HUSHED.set(false);
    outcome.unwrap_or_else(|_| Err(io::Error::other("its tables contradict each other")))
}
