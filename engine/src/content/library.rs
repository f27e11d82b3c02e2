//! From what someone typed or dropped to a model.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use cinderlock_mdx::Model;

use super::model_file::ModelFile;
use super::mount::{FILE_LIMIT_MIB, Mount};
use super::search_path::{MountedFile, SearchPath};
use super::user_models::find_user_model;
use super::{file_names, measure, warcraft};
use crate::util::files;

pub(super) const BUILTIN_PREFIX: &str = "builtin:";
/// Of the models in a download, no more than this many are read to choose one.
const MAX_CANDIDATES: usize = 200;

/// Opens models from the disk, from `--assets` and `--archive`, and from the user's models folder.
#[derive(Clone, Default)]
pub(crate) struct ModelLibrary {
    assets: SearchPath,
    /// If there is an archive, every path is taken to lie inside it.
    archive: Option<PathBuf>,
}

impl ModelLibrary {
    pub(crate) fn new(assets: &[PathBuf], archive: Option<&Path>) -> Result<Self> {
        Ok(Self { assets: SearchPath::open(assets)?, archive: archive.map(Path::to_owned) })
    }

    /// Looks in the installed Warcraft III too, if there is one. A model that is asked for by name is its HD one if `hd`.
    pub(crate) fn with_warcraft(mut self, hd: bool) -> Self {
        if let Some(folder) = warcraft::folder() {
            self.assets.add_game(&folder);
        }
        self.assets.prefer_hd(hd);
        self
    }

    /// Remembers `folder` as Warcraft III's, and looks in it from now on.
    pub(crate) fn adopt_warcraft(&mut self, folder: &Path) -> Result<()> {
        warcraft::remember(folder)?;
        self.assets.add_game(folder);
        Ok(())
    }

    /// Opens a model that a folder or an archive has listed.
    pub(crate) fn open_listed(&self, source: MountedFile) -> Result<ModelFile> {
        let assets = self.assets.with_folders_above(&source.mount.path);
        ModelFile::read(source, &assets)
    }

    /// The same library, for paths that are not inside the archive.
    pub(crate) fn without_archive(&self) -> Self {
        Self { assets: self.assets.clone(), archive: None }
    }

    /// Opens a file, a folder or archive with a model in it, the name of a model in the library, or `builtin:NAME`.
    pub(crate) fn open(&self, path: &Path) -> Result<ModelFile> {
        let name = path.to_string_lossy();
        if let Some(builtin) = name.strip_prefix(BUILTIN_PREFIX) {
            return self.open_builtin(builtin);
        }
        if self.is_on_disk(path) {
            return self.open_on_disk(path);
        }
        if let Some(source) = self.find(&name, file_names::MODELS)? {
            return ModelFile::read(source, &self.assets);
        }
        let is_bare_name = path.parent() == Some(Path::new(""));
        if is_bare_name && let Some(user_model) = find_user_model(&name) {
            return self.open_on_disk(&user_model);
        }
        bail!("{name}: there is no such file, and no such model in --assets or the models folder")
    }

    /// Reads the bytes of a model or a texture.
    pub(crate) fn read(&self, path: &Path, extensions: &[&str]) -> Result<Vec<u8>> {
        if !self.is_on_disk(path)
            && let Some(source) = self.find(&path.to_string_lossy(), extensions)?
        {
            return source.read();
        }
        files::read(path, FILE_LIMIT_MIB)
    }

    fn is_on_disk(&self, path: &Path) -> bool {
        self.archive.is_none() && path.exists()
    }

    /// Looks in the archive, where a missing file is an error, or else in the assets.
    fn find(&self, name: &str, extensions: &[&str]) -> Result<Option<MountedFile>> {
        let Some(archive) = &self.archive else { return Ok(self.assets.find(name, extensions)) };
        match SearchPath::open(std::slice::from_ref(archive))?.find(name, extensions) {
            Some(source) => {
                let bare = |name: &str| file_names::split_extension(&file_names::normalise(name)).0.to_lowercase();
                if !bare(&source.name).ends_with(&bare(name)) {
                    log::warn!("warning: {}: there is no {name} in it, so {} is taken", archive.display(), source.name);
                }
                Ok(Some(source))
            }
            None => bail!("{}: there is no {name} in it; `cinderlock model list` shows its models", archive.display()),
        }
    }

    fn open_builtin(&self, name: &str) -> Result<ModelFile> {
        let label = format!("{BUILTIN_PREFIX}{name}");
        let source = MountedFile { mount: Mount::builtin().into(), name: format!("{name}.mdx") };
        let bytes =
            source.read().map_err(|_| anyhow!("{label}: there is no such built-in model; try builtin:warlock"))?;
        ModelFile::parse(&bytes, label, source, &self.assets)
    }

    fn open_on_disk(&self, path: &Path) -> Result<ModelFile> {
        if path.is_dir() || file_names::has_extension(&path.to_string_lossy(), file_names::ARCHIVES) {
            return self.open_best(Mount::open_any(path)?.into());
        }
        let bytes = files::read(path, FILE_LIMIT_MIB)?;
        // A link to a model has its textures beside what it points at.
        let target = if path.is_symlink() { path.canonicalize().unwrap_or(path.into()) } else { path.into() };
        let folder = target.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let name = file_names::decode(target.file_name().unwrap_or_default().as_encoded_bytes());
        let source = MountedFile { mount: Mount::open(folder)?.into(), name };
        ModelFile::parse(&bytes, path.display().to_string(), source, &self.assets.with_folders_above(folder))
    }

    /// Opens the unit in a download, which also has its portrait, and perhaps its missile and its effects.
    fn open_best(&self, mount: Arc<Mount>) -> Result<ModelFile> {
        let place = mount.path.display();
        let candidates =
            Vec::from_iter(mount.models().take(MAX_CANDIDATES).map(|name| (name, Playability::of(&mount, name))));
        // Of equals, `min_by_key` takes the first.
        let best = candidates.iter().min_by_key(|(_, playability)| Reverse(playability.as_ref().ok()));
        let &(name, _) = best.with_context(|| format!("{place}: there is no MDX or MDL model in it"))?;
        if let Some((damaged, Err(error))) = candidates.iter().find(|(other, fit)| fit.is_err() && *other != name) {
            log::warn!("warning: {place}: {name} is taken, and not {damaged}: {error:#}");
        }
        if mount.models().nth(MAX_CANDIDATES).is_some() {
            log::warn!(
                "warning: {place}: {name} is the best of its first {MAX_CANDIDATES} models; name another with --archive"
            );
        }
        self.open_listed(MountedFile { name: name.into(), mount })
    }
}

impl ModelFile {
    /// Opens a model that is compiled into the game.
    pub(crate) fn builtin(name: &str) -> Result<Self> {
        ModelLibrary::default().open_builtin(name)
    }
}

/// How fit a model is to play as. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Playability {
    is_no_portrait: bool,
    has_sequences: [bool; 4],
    vertices: usize,
}

impl Playability {
    fn of(mount: &Mount, name: &str) -> Result<Self> {
        let model = Model::read(&mount.read(name)?)?.model;
        Ok(Self {
            is_no_portrait: !file_names::is_portrait(name),
            has_sequences: ["walk", "spell", "attack", "stand"].map(|words| model.find_sequence(words).is_some()),
            vertices: measure::vertex_count(&model),
        })
    }
}
