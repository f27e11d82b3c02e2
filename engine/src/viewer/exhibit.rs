//! The model in the viewer, and what is known about it.

use std::path::PathBuf;

use cinderlock_mdx::{Image, Rig};
use cinderlock_renderer::Renderer;

use super::watch::Watch;
use crate::files::{ModelFile, Uploaded};
use crate::present::{describe_in_play, scale_in_play};
use crate::survey::texture_name;

const THUMBNAIL_SIDE: u32 = 128;

pub(super) struct Exhibit {
    /// As it was asked for.
    pub path: PathBuf,
    pub file: ModelFile,
    pub rig: Rig,
    pub uploaded: Uploaded,
    pub scale_in_play: f32,
    pub in_play: Vec<(&'static str, String)>,
    pub textures: Vec<TextureRow>,
    pub warnings: Vec<String>,
    pub watch: Watch,
}

pub(super) struct TextureRow {
    pub name: String,
    pub missing: bool,
    pub found: Option<FoundTexture>,
}

pub(super) struct FoundTexture {
    pub size: [u32; 2],
    pub source: String,
    pub thumbnail: Image,
    /// The thumbnail, once the UI has shown it.
    pub handle: Option<egui::TextureHandle>,
}

impl Exhibit {
    pub(super) fn new(path: PathBuf, file: ModelFile, renderer: &mut Renderer) -> Self {
        let (uploaded, belongings) = file.upload(renderer);
        let mut textures = Vec::new();
        for ((texture, image), source) in file.model.textures.iter().zip(&belongings.images).zip(&belongings.sources) {
            let found = image.as_ref().zip(source.as_ref()).and_then(|(image, source)| {
                let thumbnail = image.mipmaps().find(|level| level.width().max(level.height()) <= THUMBNAIL_SIDE)?;
                Some(FoundTexture {
                    size: [image.width(), image.height()],
                    source: source.to_string(),
                    thumbnail,
                    handle: None,
                })
            });
            textures.push(TextureRow {
                name: texture_name(texture),
                missing: texture.file().is_some() && found.is_none(),
                found,
            });
        }
        let files = belongings.sources.iter().flatten().chain([&file.source]).map(|source| source.container());
        // A missing texture may be put beside the model, which changes only its folder.
        let folder = textures.iter().any(|row| row.missing).then(|| file.source.place.path.clone());
        let rig = Rig::new(&file.model);
        Self {
            watch: Watch::new(files.chain(folder).collect()),
            scale_in_play: scale_in_play(&file.model, &rig),
            in_play: describe_in_play(&file.model, &rig),
            warnings: belongings.warnings,
            path,
            file,
            rig,
            uploaded,
            textures,
        }
    }
}
