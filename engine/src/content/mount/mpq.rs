//! MPQ archives: the game's own, and maps. They keep only hashes of their names, and may or may not list them too.

use std::cell::{Cell, RefCell};
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;

use anyhow::{Context, Result, ensure};
use war3_mpq::Archive;

use super::{FILE_LIMIT_MIB, FileSystem};
use crate::content::file_names;
use crate::util::files;

/// The crate holds a whole archive in memory. The game's largest is under 500 MiB.
const ARCHIVE_LIMIT_MIB: u64 = 2048;
/// An archive may follow other data, such as a map's header, at a multiple of this many bytes.
const HEADER_ALIGNMENT: usize = 512;
/// A map's list of imports starts with a version and a count.
const IMPORTS_HEADER_BYTES: usize = 8;
const MDX_MAGIC: &[u8] = b"MDLX";
/// Models that were found by their contents go by their number in this folder.
const UNNAMED: &str = "unnamed/";

pub(super) struct Mpq {
    archive: RefCell<Archive>,
}

impl Mpq {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let bytes = files::read_at_most(path, ARCHIVE_LIMIT_MIB)?;
        let is_rar_or_7z = bytes.starts_with(b"Rar!") || bytes.starts_with(b"7z\xbc");
        ensure!(!is_rar_or_7z, "RAR and 7z archives cannot be read; unpack it first");
        let has_header = bytes.chunks(HEADER_ALIGNMENT).any(|block| block.starts_with(b"MPQ"));
        ensure!(has_header, "this is not an MPQ, W3X, W3M or zip archive");
        let archive = catch_panic(|| Archive::load(bytes)).context("the archive is cut short or damaged")?;
        Ok(Self { archive: archive.into() })
    }

    fn member(&self, name: &str) -> io::Result<war3_mpq::File> {
        // The hash is of bytes, and the crate takes a character for each. It also raises their case, which past ASCII
        // the format does not, so a name with such a byte cannot be asked for.
        let bytes: String = name.bytes().map(char::from).collect();
        if bytes.chars().any(|byte| !byte.is_ascii() && byte.to_uppercase().ne([byte])) {
            return Err(io::ErrorKind::NotFound.into());
        }
        catch_panic(|| self.archive.borrow_mut().open_file(&bytes))
    }

    /// The files that its list file and its list of imports name, and that it really has.
    fn listed(&self) -> Vec<String> {
        let list_file = self.read("(listfile)").unwrap_or_default();
        let mut names: Vec<_> = list_file.split(|byte| b"\r\n;".contains(byte)).map(file_names::decode).collect();

        let imports = self.read("war3map.imp").unwrap_or_default();
        for entry in imports.get(IMPORTS_HEADER_BYTES..).unwrap_or_default().split(|&byte| byte == 0) {
            // The first byte says whether the name lacks the usual folder. Both are tried, whatever it says.
            if let [_, name @ ..] = entry {
                let name = file_names::decode(name);
                names.extend([format!("war3mapImported/{name}"), name]);
            }
        }
        names.iter().filter_map(|name| self.resolve(&file_names::normalise(name))).collect()
    }

    /// Maps are often stripped of their lists to keep others out, which leaves their members to be told by content.
    fn unnamed_models(&self) -> Vec<String> {
        let archive = &mut *self.archive.borrow_mut();
        let members = catch_panic(|| Ok(archive.salvage_members())).unwrap_or_default();
        let mut names = Vec::new();
        for (index, member) in members.iter().enumerate() {
            if catch_panic(|| archive.peek_salvaged(member, MDX_MAGIC.len())).is_ok_and(|start| start == MDX_MAGIC) {
                names.push(format!("{UNNAMED}{index}.mdx"));
            }
        }
        names
    }

    fn read_unnamed(&self, index: usize) -> Result<Vec<u8>> {
        let archive = &mut *self.archive.borrow_mut();
        let members = catch_panic(|| Ok(archive.salvage_members()))?;
        let member = members.get(index).context("not found")?;
        let sector_bytes = catch_panic(|| archive.read_salvaged_prefix(member, 1))?.len();
        files::check_size((sector_bytes * member.sector_count()) as u64, FILE_LIMIT_MIB)?;
        Ok(catch_panic(|| archive.read_salvaged(member))?)
    }
}

fn unnamed_index(name: &str) -> Option<usize> {
    name.strip_prefix(UNNAMED)?.strip_suffix(".mdx")?.parse().ok()
}

impl FileSystem for Mpq {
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
        files::check_size(member.size().into(), FILE_LIMIT_MIB)?;
        let mut bytes = vec![0; member.size() as usize];
        catch_panic(|| member.read(&mut self.archive.borrow_mut(), &mut bytes)).context("it is damaged")?;
        Ok(bytes)
    }
}

/// Turns a panic into an error, with no crash log. The crate panics on an archive whose tables are wrong.
fn catch_panic<T>(call: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    thread_local!(static IS_CATCHING: Cell<bool> = const { Cell::new(false) });
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(|| {
        let previous_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_CATCHING.get() {
                previous_hook(info);
            }
        }));
    });
    IS_CATCHING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    IS_CATCHING.set(false);
    outcome.unwrap_or_else(|_| Err(io::Error::other("its tables contradict each other")))
}
