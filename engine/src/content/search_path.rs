//! Where the files that a model names are looked for. `docs/models.md` gives the order.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};

use super::file_names;
use super::mount::Mount;

/// A model may name its texture through any number of folders; only this many of the last count.
const DEEPEST_PATH: usize = 12;
/// The game's archives, from the one that overrides all to the one that all override.
const PATCH_ORDER: [&str; 4] = ["war3patch", "war3xlocal", "war3x", "war3"];

/// Places to look in, in order, each with a folder within it.
#[derive(Clone, Default)]
pub(crate) struct Search {
    places: Vec<(Rc<Mount>, String)>,
    /// How many of the first are the model's own.
    own: usize,
}

#[derive(Clone)]
pub(crate) struct Found {
    pub place: Rc<Mount>,
    pub name: String,
}

impl Found {
    pub(super) fn read(&self) -> Result<Vec<u8>> {
        self.place.read(&self.name).with_context(|| self.to_string())
    }

    /// The file on disk that holds it.
    pub(crate) fn container(&self) -> PathBuf {
        if self.place.path.is_dir() { self.place.path.join(&self.name) } else { self.place.path.clone() }
    }
}

impl std::fmt::Display for Found {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}", self.place.path.join(&self.name).display())
    }
}

impl Search {
    /// Folders and archives. A folder stands for the MPQs at its top too, as the game's own folder has them.
    pub(crate) fn of(paths: &[PathBuf]) -> Result<Self> {
        let mut places = Vec::new();
        for path in paths.iter().flat_map(|path| [vec![path.clone()], mpqs_in(path)].concat()) {
            places.push((Mount::open(&path)?.into(), String::new()));
        }
        Ok(Self { places, own: 0 })
    }

    /// For what the model called `name` in `place` names: its folder, each above that within the place, and then these.
    pub(super) fn around(&self, place: &Rc<Mount>, name: &str) -> Self {
        let folders = name.rmatch_indices('/').map(|(end, _)| &name[..=end]).take(DEEPEST_PATH).chain([""]);
        let own: Vec<_> = folders.map(|folder| (place.clone(), folder.into())).collect();
        // The game's archives patch one another, so a model that is in one of them keeps to their order.
        if place.path.is_file() && self.places.iter().any(|(asset, _)| Rc::ptr_eq(asset, place)) {
            return Self { own: 0, places: [&self.places[..], &own].concat() };
        }
        Self { own: own.len(), places: [&own[..], &self.places].concat() }
    }

    /// The file that `path` means, under its own extension or one of `extensions`.
    pub(super) fn find(&self, path: &str, extensions: &[&str]) -> Option<Found> {
        let path = file_names::tidy(path);
        let (bare, own) = file_names::split_extension(&path);
        // Reforged models name TIFFs that were never shipped, and units name the MDL that their MDX was made from.
        let own = extensions.iter().find(|extension| own.eq_ignore_ascii_case(extension));
        let extensions: Vec<&str> =
            own.into_iter().chain(extensions.iter().filter(|&other| Some(other) != own)).copied().collect();
        let mut endings: Vec<&str> =
            bare.rmatch_indices('/').map(|(slash, _)| &bare[slash + 1..]).chain([bare]).take(DEEPEST_PATH).collect();
        endings.reverse();

        let by_path = |(place, folder): &(Rc<Mount>, String)| {
            let mut candidates = endings
                .iter()
                .flat_map(|ending| extensions.iter().map(move |extension| format!("{folder}{ending}.{extension}")));
            let name = candidates.find_map(|name| place.resolve(&name))?;
            Some(Found { place: place.clone(), name })
        };
        let by_name = |(place, folder): &(Rc<Mount>, String)| {
            let within = |name: &&str| name.starts_with(folder.as_str());
            let namesakes = |extension: &str| {
                place.namesakes(&path).filter(within).find(|name| file_names::has_extension(name, &[extension]))
            };
            let imported =
                |extension: &str| place.resolve(&format!("war3mapImported/{}.{extension}", file_names::stem(&path)));
            let name = extensions
                .iter()
                .find_map(|extension| place.resolve(namesakes(extension)?))
                .or_else(|| extensions.iter().copied().find_map(imported))?;
            Some(Found { place: place.clone(), name })
        };
        // What came with a model overrides the game's own files, even from a folder that it does not name.
        let (own, others) = self.places.split_at(self.own);
        [own, others]
            .iter()
            .find_map(|places| places.iter().find_map(by_path).or_else(|| places.iter().find_map(by_name)))
    }
}

fn mpqs_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut mpqs: Vec<PathBuf> =
        paths.filter(|path| file_names::has_extension(&path.to_string_lossy(), &["mpq"])).collect();
    mpqs.sort_by_cached_key(|path| {
        let stem = file_names::stem(&path.to_string_lossy()).to_lowercase();
        (PATCH_ORDER.iter().position(|known| *known == stem), stem)
    });
    mpqs
}
