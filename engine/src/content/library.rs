//! From what someone typed or dropped to a model.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use cinderlock_mdx::Model;

use super::file_names;
use super::model_file::ModelFile;
use super::mount::{MEMBER_LIMIT_MIB, Mount};
use super::search_path::{Found, Search};
use crate::util::{files, folders};

const BUILTIN: &str = "builtin:";
/// Of the models in a download, no more than this many are read to choose one.
const MOST_CANDIDATES: usize = 200;

/// `--assets`, and the `models` folder in the user's data directory.
#[derive(Default)]
pub(crate) struct ModelLibrary {
    assets: Search,
    /// `--archive`.
    archive: Option<PathBuf>,
}

/// Where people keep the models that they play as. It need not exist.
pub(crate) fn models_folder() -> Option<PathBuf> {
    Some(folders::data_folder()?.join("models"))
}

/// The models and the zips in the `models` folder, in order of name.
pub(crate) fn user_models() -> Vec<PathBuf> {
    let Some(place) = models_folder().and_then(|folder| Mount::open(&folder).ok()) else { return Vec::new() };
    let playable = |name: &&str| {
        (file_names::has_extension(name, file_names::MODELS) || file_names::has_extension(name, &["zip"]))
            && !file_names::is_portrait(name)
    };
    let mut names: Vec<&str> = place.files().filter(playable).collect();
    names.sort_by_cached_key(|name| file_names::stem(name).to_lowercase());
    names.iter().map(|name| place.path.join(name)).collect()
}

impl ModelLibrary {
    pub(crate) fn new(assets: &[PathBuf], archive: Option<&Path>) -> Result<Self> {
        Ok(Self { assets: Search::of(assets)?, archive: archive.map(Path::to_owned) })
    }

    /// The same places, for what is not inside the archive.
    pub(crate) fn without_archive(&self) -> Self {
        Self { assets: self.assets.clone(), archive: None }
    }

    /// `path` is a file, a folder or archive with a model in it, the name of a model in the library, or `builtin:NAME`.
    pub(crate) fn open(&self, path: &Path) -> Result<ModelFile> {
        let name = path.to_string_lossy();
        if let Some(builtin) = name.strip_prefix(BUILTIN) {
            let found = Found { place: Mount::builtin().into(), name: format!("{builtin}.mdx") };
            let bytes = found
                .read()
                .ok()
                .with_context(|| format!("{name}: there is no such built-in model; try builtin:warlock"))?;
            return ModelFile::read(&bytes, name.into(), found, &self.assets);
        }
        if self.archive.is_none() && path.exists() {
            return self.open_path(path);
        }
        if let Some(found) = self.look_up(&name, file_names::MODELS)? {
            return self.open_found(found);
        }
        let is_named =
            |own: &PathBuf| file_names::stem(&own.to_string_lossy()).eq_ignore_ascii_case(file_names::stem(&name));
        match user_models().into_iter().find(is_named).filter(|_| path.parent() == Some(Path::new(""))) {
            Some(own) => self.open_path(&own),
            None => bail!("{name}: there is no such file, and no such model in --assets or the models folder"),
        }
    }

    /// The bytes of a model or a texture.
    pub(crate) fn read(&self, path: &Path, extensions: &[&str]) -> Result<Vec<u8>> {
        let on_disk = self.archive.is_none() && path.exists();
        match if on_disk { None } else { self.look_up(&path.to_string_lossy(), extensions)? } {
            Some(found) => found.read(),
            None => files::read(path, MEMBER_LIMIT_MIB),
        }
    }

    fn look_up(&self, name: &str, extensions: &[&str]) -> Result<Option<Found>> {
        let Some(archive) = &self.archive else { return Ok(self.assets.find(name, extensions)) };
        let found = Search::of(std::slice::from_ref(archive))?.find(name, extensions);
        found.map(Some).with_context(|| {
            format!("{}: there is no {name} in it; `cinderlock model list` shows its models", archive.display())
        })
    }

    fn open_found(&self, found: Found) -> Result<ModelFile> {
        ModelFile::read(&found.read()?, found.to_string(), found, &self.assets)
    }

    fn open_path(&self, path: &Path) -> Result<ModelFile> {
        if path.is_dir() || file_names::has_extension(&path.to_string_lossy(), file_names::ARCHIVES) {
            return self.open_best(&Mount::open(path)?.into());
        }
        let bytes = files::read(path, MEMBER_LIMIT_MIB)?;
        // A link to a model has its textures beside what it points at.
        let real = if path.is_symlink() { path.canonicalize().unwrap_or(path.into()) } else { path.into() };
        let folder = real.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let found = Found {
            place: Mount::open(folder)?.into(),
            name: real.file_name().unwrap_or_default().to_string_lossy().into(),
        };
        ModelFile::read(&bytes, path.display().to_string(), found, &self.assets)
    }

    /// A download has a unit, its portrait, and perhaps its missile and its effects.
    fn open_best(&self, place: &Rc<Mount>) -> Result<ModelFile> {
        let found = |name: &str| Found { place: place.clone(), name: name.into() };
        let merit = |name: &str| {
            let model = Model::read(&place.read(name).ok()?).ok()?.model;
            let has = ["walk", "spell", "attack", "stand"].map(|words| model.find_sequence(words).is_some());
            Some((
                !file_names::is_portrait(name),
                has,
                model.geosets.iter().map(|geoset| geoset.positions.len()).sum::<usize>(),
            ))
        };
        let best = place.models().take(MOST_CANDIDATES).min_by_key(|name| std::cmp::Reverse(merit(name)));
        self.open_found(found(
            best.with_context(|| format!("{}: there is no MDX or MDL model in it", place.path.display()))?,
        ))
    }
}

impl ModelFile {
    pub(crate) fn builtin(name: &str) -> Result<Self> {
        ModelLibrary::default().open(Path::new(&format!("builtin:{name}")))
    }
}
