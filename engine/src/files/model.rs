//! A model from a file or from the game itself, and the textures that go with it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cinderlock_mdx::{Image, Model, Texture, blp};

const BUILTIN: &str = "builtin:";
const LIMIT_MIB: u64 = 256;

pub(crate) struct ModelFile {
    pub model: Model,
    path: PathBuf,
}

impl ModelFile {
    pub(crate) fn builtin(name: &str) -> Result<Self> {
        Self::open(Path::new(&format!("{BUILTIN}{name}")))
    }

    pub(crate) fn open(path: &Path) -> Result<Self> {
        let bytes = match builtin_name(path) {
            Some(name) => (cinderlock_assets::file(&format!("{name}.mdx")))
                .with_context(|| format!("{}: there is no such built-in model; try builtin:warlock", path.display()))?
                .into(),
            None => super::read(path, LIMIT_MIB)?,
        };
        Ok(Self { model: Model::from_mdx(&bytes).with_context(|| path.display().to_string())?, path: path.into() })
    }

    /// The sequence at `index`, or by default Stand or the first. `None` is the rest pose of a model with none.
    pub(crate) fn sequence(&self, index: Option<usize>) -> Result<Option<usize>> {
        let count = self.model.sequences.len();
        match index {
            Some(index) if index >= count => {
                bail!("{}: there is no sequence {index}; the model has {count}, counted from 0", self.path.display())
            }
            _ => Ok(index.or(self.model.find_sequence("stand")).or((count > 0).then_some(0))),
        }
    }

    /// An image for each texture that names a file that can be read, and a warning for each fault.
    pub(crate) fn images(&self) -> (Vec<Option<Image>>, Vec<String>) {
        let mut warnings = self.model.faults();
        let load = |texture: &Texture| {
            let image = (texture.replaceable_id == 0).then(|| self.image(&texture.path))?;
            image
                .inspect_err(|error| warnings.push(format!("texture {}: {error:#}; it gets a stand-in", texture.path)))
                .ok()
        };
        (self.model.textures.iter().map(load).collect(), warnings)
    }

    /// The images, with the warnings printed.
    pub(crate) fn images_with_warnings(&self) -> Vec<Option<Image>> {
        let (images, warnings) = self.images();
        for warning in warnings {
            crate::tell(format_args!("warning: {}: {warning}", self.path.display()));
        }
        images
    }

    fn image(&self, name: &str) -> Result<Image> {
        if builtin_name(&self.path).is_some() {
            return Ok(blp::decode(cinderlock_assets::file(name).context("not found")?)?);
        }
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let parts: Vec<&str> = name.split(['\\', '/']).filter(|part| !part.is_empty()).collect();
        let mut endings = (0..parts.len()).map(|skipped| &parts[skipped..]);
        let file = endings.find_map(|ending| find(folder, ending)).context("not found")?;
        Ok(blp::decode(&super::read(&file, LIMIT_MIB)?)?)
    }
}

fn builtin_name(path: &Path) -> Option<&str> {
    path.to_str()?.strip_prefix(BUILTIN)
}

/// Follows `parts` down from `folder` in any letter case. It goes by listings, so `..` leads nowhere.
fn find(folder: &Path, parts: &[&str]) -> Option<PathBuf> {
    parts.iter().try_fold(folder.to_owned(), |folder, part| {
        let entries = folder.read_dir().ok()?.flatten();
        entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(part)).map(|entry| entry.path()).min()
    })
}
