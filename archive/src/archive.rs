//! An archive of any kind, with the archives in it as folders.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::OnceLock;

use crate::casc::{Art, Storage};
use crate::container::Container;
use crate::error::{Error, FILE_LIMIT_MIB, MIB, Result, check_size};
use crate::mpq::Mpq;
use crate::names;
use crate::source::Source;
use crate::zip::Zip;

const NESTED_EXTENSIONS: [&str; 5] = ["w3x", "w3m", "w3n", "mpq", "zip"];
/// A map in a campaign in a zip is two deep.
const MAX_NESTED_DEPTH: usize = 3;
const MAX_NESTED_COUNT: usize = 256;
/// Nested archives are held in memory. This is for all of them together.
const NESTED_LIMIT_MIB: u64 = 512;

/// A zip, an MPQ or a CASC storage. A name in one has `/` between its parts, and any letter case finds it.
///
/// An archive in a zip or an MPQ is a folder as well as a file, as in `Chapter1.w3x/Hero.mdx`.
pub struct Archive {
    container: Box<dyn Container>,
    nested: OnceLock<Nested>,
}

/// The archives in an archive, at every depth.
#[derive(Default)]
struct Nested {
    /// By whole path in lower case.
    folders: BTreeMap<String, Folder>,
    skipped: Vec<String>,
    count: usize,
    bytes: u64,
}

struct Folder {
    path: String,
    container: Box<dyn Container>,
}

impl Archive {
    /// Opens a zip or an MPQ, such as a map or a campaign. Its kind is told by its contents.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Ok(Self { container: open_container(Source::open(path)?)?, nested: OnceLock::new() })
    }

    /// Opens a zip or an MPQ that is in memory.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Error> {
        Ok(Self { container: open_container(Source::from_bytes(bytes))?, nested: OnceLock::new() })
    }

    /// Opens the CASC storage of a Reforged installation, or returns `None` if `folder` has no `.build.info`.
    ///
    /// Its layers are flattened: where two have a name, the one with `art` wins.
    pub fn open_storage(folder: &Path, art: Art) -> Result<Option<Self>, Error> {
        // The game's several hundred maps stay files, or listing it would unpack them all.
        let archive = |storage| Self { container: Box::new(storage), nested: Nested::default().into() };
        Ok(Storage::open(folder, art)?.map(archive))
    }

    /// The names of its files, sorted. An MPQ may have more than it lists; its unlisted models are `unnamed/N.mdx`.
    pub fn list(&self) -> Vec<String> {
        let mut names = self.container.list();
        for Folder { path, container } in self.nested().folders.values() {
            names.extend(container.list().iter().map(|name| format!("{path}/{name}")));
        }
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The name by which [`read`](Self::read) knows this file, if the archive has it, sound or not.
    pub fn resolve(&self, name: &str) -> Option<String> {
        self.container.resolve(name).or_else(|| {
            let (folder, rest) = self.find_nested(name)?;
            Some(format!("{}/{rest}", folder.path))
        })
    }

    /// Unpacks a file of at most [`FILE_LIMIT_MIB`].
    pub fn read(&self, resolved: &str) -> Result<Vec<u8>, Error> {
        match self.container.read(resolved) {
            Err(Error::NotFound) => {
                let (folder, rest) = self.find_nested(resolved).ok_or(Error::NotFound)?;
                folder.container.read(&rest)
            }
            outcome => outcome,
        }
    }

    /// A line, `NAME: CAUSE`, for each archive in it that is not a folder because it is damaged or past a limit,
    /// and a line of its own if it is cut short.
    pub fn skipped(&self) -> &[String] {
        &self.nested().skipped
    }

    /// The archive on the way to `name` that has the file, and what the file is called there.
    fn find_nested(&self, name: &str) -> Option<(&Folder, String)> {
        name.rmatch_indices('/')
            .map(|(slash, _)| (&name[..slash], &name[slash + 1..]))
            .filter(|(path, _)| names::has_extension(path, &NESTED_EXTENSIONS))
            .find_map(|(path, rest)| {
                let folder = self.nested().folders.get(&path.to_lowercase())?;
                Some((folder, folder.container.resolve(rest)?))
            })
    }

    /// All are opened together and in order, so that which of them fall past a limit does not depend on what is asked.
    fn nested(&self) -> &Nested {
        self.nested.get_or_init(|| {
            let mut nested = Nested::default();
            nested
                .skipped
                .extend(self.container.is_cut_short().then(|| "it is cut short, so files are missing".into()));
            nested.open_all(&*self.container, "", 1);
            nested
        })
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Archive").finish_non_exhaustive()
    }
}

impl Nested {
    fn open_all(&mut self, parent: &dyn Container, prefix: &str, depth: usize) {
        let mut names = parent.list();
        names.retain(|name| names::has_extension(name, &NESTED_EXTENSIONS));
        names.sort_unstable();
        for name in names {
            let path = format!("{prefix}{name}");
            match self.open(parent, &name, depth) {
                Ok(container) => {
                    self.open_all(&*container, &format!("{path}/"), depth + 1);
                    self.folders.insert(path.to_lowercase(), Folder { path, container });
                }
                Err(cause) => self.skipped.push(format!("{path}: {cause}")),
            }
        }
    }

    fn open(&mut self, parent: &dyn Container, name: &str, depth: usize) -> Result<Box<dyn Container>, String> {
        if depth > MAX_NESTED_DEPTH {
            return Err(format!("archives are opened only {MAX_NESTED_DEPTH} deep; unpack it first"));
        }
        if self.count == MAX_NESTED_COUNT {
            return Err(format!("only {MAX_NESTED_COUNT} archives are opened in one; unpack it first"));
        }
        // One that fails counts too, or there would be no end to the work.
        self.count += 1;
        let size = parent.size(name);
        check_size(size, FILE_LIMIT_MIB).map_err(|error| error.to_string())?;
        if self.bytes + size > NESTED_LIMIT_MIB * MIB {
            return Err(format!("only {NESTED_LIMIT_MIB} MiB of archives are opened in one; unpack it first"));
        }
        self.bytes += size;
        parent.read(name).and_then(|bytes| open_container(Source::from_bytes(bytes))).map_err(|error| error.to_string())
    }
}

fn open_container(source: Source) -> Result<Box<dyn Container>> {
    match source.read_up_to(0, 4)?[..] {
        [b'P', b'K', ..] => Ok(Box::new(Zip::open(source)?)),
        [b'R', b'a', b'r', b'!'] | [b'7', b'z', 0xbc, ..] => Err(Error::RarOr7z),
        _ => Ok(Box::new(Mpq::open(source)?)),
    }
}
