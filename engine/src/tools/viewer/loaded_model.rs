//! The model in the viewer, and what is known about it.

use std::path::PathBuf;

use cinderlock_mdx::{Image, Rig};
use cinderlock_renderer::Renderer;

use super::file_watcher::Watch;
use crate::content::ModelFile;
use crate::content::measure::texture_name;
use crate::gfx::{GpuModel, upload_model};
use crate::scene::{describe_in_play, scale_in_play};

const THUMBNAIL_SIDE: u32 = 128;

pub(super) struct LoadedModel {
    /// As it was asked for.
    pub path: PathBuf,
    pub file: ModelFile,
    pub rig: Rig,
    pub uploaded: GpuModel,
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

impl LoadedModel {
    pub(super) fn new(path: PathBuf, file: ModelFile, renderer: &mut Renderer) -> Self {
        let (uploaded, dependencies) = upload_model(renderer, &file);
        let mut textures = Vec::new();
        for ((texture, image), source) in
            file.model.textures.iter().zip(&dependencies.images).zip(&dependencies.sources)
        {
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
        let files = dependencies.sources.iter().flatten().chain([&file.source]).map(|source| source.container());
        // A missing texture may be put beside the model, which changes only its folder.
        let folder = textures.iter().any(|row| row.missing).then(|| file.source.place.path.clone());
        let rig = Rig::new(&file.model);
        Self {
            watch: Watch::new(files.chain(folder).collect()),
            scale_in_play: scale_in_play(&file.model, &rig),
            in_play: describe_in_play(&file.model, &rig),
            warnings: dependencies.warnings,
            path,
            file,
            rig,
            uploaded,
            textures,
        }
    }
}
