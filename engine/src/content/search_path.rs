//! Where the files that a model names are looked for. `docs/models.md` gives the order.

use std::fmt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};

use super::file_names;
use super::mount::Mount;

/// A model may name its texture through any number of folders; only this many of the last count.
const MAX_PATH_DEPTH: usize = 12;
/// The game's archives, from the one that overrides all to the one that all override.
const PATCH_ORDER: [&str; 4] = ["war3patch", "war3xlocal", "war3x", "war3"];

/// A file in a folder or an archive.
#[derive(Clone)]
pub(crate) struct MountedFile {
    pub mount: Rc<Mount>,
    pub name: String,
}

impl MountedFile {
    pub(super) fn read(&self) -> Result<Vec<u8>> {
        self.mount.read(&self.name).with_context(|| self.to_string())
    }

    /// The file itself, or the archive that holds it.
    pub(crate) fn path_on_disk(&self) -> PathBuf {
        if self.mount.path.is_dir() { self.mount.path.join(&self.name) } else { self.mount.path.clone() }
    }
}

impl fmt::Display for MountedFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.mount.path.join(&self.name).display())
    }
}

#[derive(Clone, Default)]
pub(super) struct SearchPath {
    /// The folders that came with the model. They override the others, even under a path that the model does not name.
    own: Vec<SearchRoot>,
    others: Vec<SearchRoot>,
}

/// A folder within a mount.
#[derive(Clone)]
struct SearchRoot {
    mount: Rc<Mount>,
    /// The folder's path with a `/` at its end, or nothing for the top.
    prefix: String,
}

impl SearchPath {
    /// Mounts folders and archives. A folder stands for the MPQs at its top too, as the game's own folder has them.
    pub(super) fn open(paths: &[PathBuf]) -> Result<Self> {
        let mut others = Vec::new();
        for path in paths {
            for path in [path.clone()].into_iter().chain(mpqs_in(path)) {
                others.push(SearchRoot { mount: Mount::open(&path)?.into(), prefix: String::new() });
            }
        }
        Ok(Self { own: Vec::new(), others })
    }

    /// The search path for the files that `model` names: its folder, each above that in its mount, and then this path.
    pub(super) fn for_model(&self, model: &MountedFile) -> Self {
        let folders = model.name.rmatch_indices('/').map(|(slash, _)| &model.name[..=slash]).take(MAX_PATH_DEPTH);
        let own: Vec<_> = folders
            .chain([""])
            .map(|prefix| SearchRoot { mount: model.mount.clone(), prefix: prefix.into() })
            .collect();
        let mut others = [&self.own[..], &self.others].concat();
        // The game's archives patch one another, so a model that is in one of them keeps to their order.
        if model.mount.path.is_file() && others.iter().any(|root| Rc::ptr_eq(&root.mount, &model.mount)) {
            others.extend(own);
            return Self { own: Vec::new(), others };
        }
        Self { own, others }
    }

    /// Finds the file that `path` means, under its own extension or one of `extensions`.
    pub(super) fn find(&self, path: &str, extensions: &[&str]) -> Option<MountedFile> {
        let path = file_names::normalise(path);
        let query = Query::new(&path, extensions);
        [&self.own, &self.others].into_iter().find_map(|roots| {
            let by_path = roots.iter().find_map(|root| root.find_by_path(&query));
            by_path.or_else(|| roots.iter().find_map(|root| root.find_by_stem(&query)))
        })
    }
}

/// The ways in which one path may be spelled in a mount.
struct Query<'a> {
    stem: &'a str,
    /// The path without its extension, and then with fewer and fewer of its folders.
    suffixes: Vec<&'a str>,
    /// The extensions to try, with the path's own first.
    extensions: Vec<&'a str>,
}

impl<'a> Query<'a> {
    fn new(path: &'a str, extensions: &[&'a str]) -> Self {
        let (bare, own_extension) = file_names::split_extension(path);
        // Reforged models name TIFFs that were never shipped, and units name the MDL that their MDX was made from.
        let mut extensions = extensions.to_vec();
        extensions.sort_by_key(|extension| !extension.eq_ignore_ascii_case(own_extension));
        let shortest_first = bare.rmatch_indices('/').map(|(slash, _)| &bare[slash + 1..]).chain([bare]);
        let mut suffixes: Vec<_> = shortest_first.take(MAX_PATH_DEPTH).collect();
        suffixes.reverse();
        Self { stem: file_names::stem(path), suffixes, extensions }
    }
}

impl SearchRoot {
    fn resolve(&self, name: &str) -> Option<MountedFile> {
        Some(MountedFile { name: self.mount.resolve(name)?, mount: self.mount.clone() })
    }

    fn find_by_path(&self, query: &Query) -> Option<MountedFile> {
        query.suffixes.iter().find_map(|suffix| {
            query.extensions.iter().find_map(|extension| self.resolve(&format!("{}{suffix}.{extension}", self.prefix)))
        })
    }

    /// Looks in every folder below this one, and then where the World Editor puts what is imported.
    fn find_by_stem(&self, query: &Query) -> Option<MountedFile> {
        let listed = |extension: &&str| {
            let mut names = self.mount.files_with_stem(query.stem).filter(|name| name.starts_with(&self.prefix));
            self.resolve(names.find(|name| file_names::has_extension(name, &[extension]))?)
        };
        let imported = |extension: &&str| self.resolve(&format!("war3mapImported/{}.{extension}", query.stem));
        query.extensions.iter().find_map(listed).or_else(|| query.extensions.iter().find_map(imported))
    }
}

/// The MPQs at the top of `folder`: any that are not the game's, and then the game's in the order of its patches.
fn mpqs_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    let paths = entries.flatten().map(|entry| entry.path());
    let mut mpqs: Vec<_> = paths.filter(|path| file_names::has_extension(&path.to_string_lossy(), &["mpq"])).collect();
    mpqs.sort_by_cached_key(|path| {
        let stem = file_names::stem(&path.to_string_lossy()).to_lowercase();
        (PATCH_ORDER.iter().position(|known| *known == stem), stem)
    });
    mpqs
}
