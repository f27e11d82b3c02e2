//! Where the files that a model names are looked for. `docs/models.md` gives the order.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use cinderlock_archive::{Art, is_installation};

use super::file_names;
use super::mount::Mount;

/// A model may name its texture through any number of folders; only this many of the last count.
const MAX_PATH_DEPTH: usize = 12;
/// In an unpacked map, a model may lie this many folders below the one that its paths start from.
const MAX_FOLDERS_ABOVE: usize = 5;
/// The game's archives, from the one that overrides all to the one that all override.
const PATCH_ORDER: [&str; 4] = ["war3patch", "war3xlocal", "war3x", "war3"];

/// A file in a folder or an archive.
#[derive(Clone)]
pub(crate) struct MountedFile {
    pub mount: Arc<Mount>,
    pub name: String,
}

impl MountedFile {
    pub(crate) fn read(&self) -> Result<Vec<u8>> {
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
    /// The folders on the disk above those. Only a whole path finds a file here, and they are never listed.
    above: Vec<SearchRoot>,
    others: Vec<SearchRoot>,
    /// Whether Reforged's storage gives its HD files before its classic ones.
    prefers_hd: bool,
    /// The last resort. Only a whole name finds a file here, or Warcraft's `Textures\Crystal.blp` would find ours.
    built_ins: Option<Arc<Mount>>,
}

/// A folder within a mount.
#[derive(Clone)]
struct SearchRoot {
    mount: Arc<Mount>,
    /// The folder's path with a `/` at its end, or nothing for the top.
    prefix: String,
    /// For Reforged's storage, which is mounted once for each kind of art, whether this is the HD one.
    is_hd: Option<bool>,
}

impl SearchPath {
    /// Mounts folders and archives. A folder stands for the MPQs at its top too, and for Reforged's storage.
    pub(super) fn open(paths: &[PathBuf]) -> Result<Self> {
        let mut others = Vec::new();
        for path in paths {
            for path in [path.clone()].into_iter().chain(mpqs_in(path)) {
                others.push(SearchRoot::top_of(Mount::open(&path)?));
            }
            others.extend(storage_roots(path));
        }
        Ok(Self { others, ..Self::default() })
    }

    /// Adds an installed Warcraft III, after all else.
    pub(super) fn add_game(&mut self, folder: &Path) {
        self.others.extend(mpqs_in(folder).iter().map(|path| SearchRoot::top_of(Mount::of_game_archive(path))));
        self.others.extend(storage_roots(folder));
    }

    pub(super) fn prefer_hd(&mut self, prefers_hd: bool) {
        self.prefers_hd = prefers_hd;
    }

    /// The built-in files and nothing else, which is all that a pack's model may reach beyond its pack.
    pub(super) fn of_built_ins() -> Self {
        Self { built_ins: Some(Mount::builtin().into()), ..Self::default() }
    }

    /// The search path for the files that `model` names: its folder, each above that in its mount, and then this path.
    pub(super) fn for_model(&self, model: &MountedFile) -> Self {
        let folders = model.name.rmatch_indices('/').map(|(slash, _)| &model.name[..=slash]).take(MAX_PATH_DEPTH);
        let root = |prefix: &str| SearchRoot { mount: model.mount.clone(), prefix: prefix.into(), is_hd: None };
        let own: Vec<_> = folders.chain([""]).map(root).collect();
        let mut others = [&self.own[..], &self.others].concat();
        // The game's archives patch one another, so a model that is in one of them keeps to their order.
        let is_of_the_game = |root: &SearchRoot| root.is_hd.is_some() || root.mount.path.is_file();
        if others.iter().any(|root| Arc::ptr_eq(&root.mount, &model.mount) && is_of_the_game(root)) {
            others.extend(own);
            return Self { own: Vec::new(), others, ..self.clone() };
        }
        Self { own, others, ..self.clone() }
    }

    /// Looks in the folders above `folder` too.
    pub(super) fn with_folders_above(&self, folder: &Path) -> Self {
        let real = folder.canonicalize().ok().filter(|real| real.is_dir()).unwrap_or_default();
        let folders = real.ancestors().skip(1).take(MAX_FOLDERS_ABOVE);
        Self {
            above: folders.filter_map(|folder| Mount::open(folder).ok()).map(SearchRoot::top_of).collect(),
            ..self.clone()
        }
    }

    /// Finds the file that `stored` means, under its own extension or one of `extensions`.
    pub(super) fn find(&self, stored: &str, extensions: &[&str]) -> Option<MountedFile> {
        let path = file_names::normalise(stored);
        let query = Query::new(&path, extensions);
        let find_whole =
            |roots: &[SearchRoot]| self.usable(roots).find_map(|root| root.find_by_path(&query.suffixes[..1], &query));
        let find_in = |roots: &[SearchRoot]| {
            let by_path = find_whole(roots)
                .or_else(|| self.usable(roots).find_map(|root| root.find_by_path(&query.suffixes[1..], &query)));
            by_path.or_else(|| self.usable(roots).find_map(|root| root.find_by_stem(&query)))
        };
        let find_above = || find_whole(&self.above).filter(|_| file_names::stays_inside(stored));
        let find_built_in = || {
            let mount = self.built_ins.clone()?;
            Some(MountedFile { name: mount.resolve(&path)?, mount })
        };
        let own = find_whole(&self.own).or_else(find_above).or_else(|| find_in(&self.own));
        own.or_else(|| find_in(&self.others)).or_else(find_built_in)
    }

    fn usable<'a>(&self, roots: &'a [SearchRoot]) -> impl Iterator<Item = &'a SearchRoot> {
        roots.iter().filter(|root| root.is_hd.is_none_or(|is_hd| is_hd == self.prefers_hd))
    }
}

fn storage_roots(folder: &Path) -> Vec<SearchRoot> {
    let root = |(art, is_hd)| SearchRoot { is_hd: Some(is_hd), ..SearchRoot::top_of(Mount::of_storage(folder, art)) };
    if is_installation(folder) { [(Art::Classic, false), (Art::Reforged, true)].map(root).into() } else { Vec::new() }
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
    fn top_of(mount: Mount) -> Self {
        Self { mount: mount.into(), prefix: String::new(), is_hd: None }
    }

    fn resolve(&self, name: &str) -> Option<MountedFile> {
        Some(MountedFile { name: self.mount.resolve(name)?, mount: self.mount.clone() })
    }

    fn find_by_path(&self, suffixes: &[&str], query: &Query) -> Option<MountedFile> {
        suffixes.iter().find_map(|suffix| {
            query.extensions.iter().find_map(|extension| self.resolve(&format!("{}{suffix}.{extension}", self.prefix)))
        })
    }

    /// Looks in every folder below this one, and then where the World Editor puts what is imported.
    fn find_by_stem(&self, query: &Query) -> Option<MountedFile> {
        let listed = |extension: &&str| {
            let mut names = self.mount.files_with_stem(query.stem).filter(|name| name.starts_with(&self.prefix));
            self.resolve(names.find(|name| file_names::has_extension(name, &[extension]))?)
        };
        let imported =
            |extension: &&str| self.resolve(&format!("{}war3mapImported/{}.{extension}", self.prefix, query.stem));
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
