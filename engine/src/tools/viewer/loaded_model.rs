//! The model in the viewer, and what is known about it.

use std::path::PathBuf;

use cinderlock_mdx::{Image, Rig};
use cinderlock_renderer::Renderer;

use super::file_watcher::FileWatcher;
use crate::content::{EventSounds, ModelDependencies, ModelFile, MountedFile, fitting, measure};
use crate::gfx::{GpuModel, upload_model};

const THUMBNAIL_SIDE: u32 = 128;

/// How a model was asked for, and so how to read it again.
#[derive(Clone)]
pub(super) enum Origin {
    Path(PathBuf),
    Listed(MountedFile),
}

pub(super) struct LoadedModel {
    pub origin: Origin,
    pub file: ModelFile,
    pub rig: Rig,
    pub gpu: GpuModel,
    pub scale_in_play: f32,
    /// What the game would make of it, as labelled lines.
    pub in_play: Vec<(&'static str, String)>,
    pub textures: Vec<TextureRow>,
    pub warnings: Vec<String>,
    pub advice: Option<&'static str>,
    pub sounds: EventSounds,
    pub watcher: FileWatcher,
}

pub(super) struct TextureRow {
    pub name: String,
    pub status: TextureStatus,
}

pub(super) enum TextureStatus {
    Found(FoundTexture),
    Missing,
    NeedsNoFile,
}

pub(super) struct FoundTexture {
    pub size: [u32; 2],
    /// A substitute has none.
    pub source: Option<String>,
    pub thumbnail: Image,
    /// The thumbnail in egui, once that has shown it.
    pub handle: Option<egui::TextureHandle>,
}

impl LoadedModel {
    pub(super) fn new(origin: Origin, file: ModelFile, renderer: &mut Renderer) -> Self {
        let (gpu, dependencies) = upload_model(renderer, &file);
        let mut textures = Vec::new();
        for (index, texture) in file.model.textures.iter().enumerate() {
            let status = match found_texture(&dependencies, index) {
                Some(found) => TextureStatus::Found(found),
                None if dependencies.parts.textures.is_missing(&file.model, index) => TextureStatus::Missing,
                None => TextureStatus::NeedsNoFile,
            };
            textures.push(TextureRow { name: measure::texture_name(texture), status });
        }

        let sources = dependencies.parts.textures.sources.iter().flatten().chain([&file.source]);
        let mut watched: Vec<_> = sources.map(|source| source.path_on_disk()).collect();
        if dependencies.missing_textures(&file.model) > 0 {
            // A missing texture may be put beside the model, which changes only its folder.
            watched.push(file.source.mount.path.clone());
        }
        let rig = Rig::new(&file.model);
        Self {
            watcher: FileWatcher::new(watched),
            scale_in_play: fitting::scale(&file.model, &rig),
            in_play: fitting::describe(&file.model, &rig),
            advice: dependencies.advice(&file.model),
            warnings: dependencies.warnings,
            sounds: dependencies.sounds,
            origin,
            file,
            rig,
            gpu,
            textures,
        }
    }
}

fn found_texture(dependencies: &ModelDependencies, index: usize) -> Option<FoundTexture> {
    let image = dependencies.parts.textures.images[index].as_ref()?;
    Some(FoundTexture {
        size: [image.width(), image.height()],
        source: dependencies.parts.textures.sources[index].as_ref().map(MountedFile::to_string),
        thumbnail: image.mipmaps().find(|level| level.width().max(level.height()) <= THUMBNAIL_SIDE)?,
        handle: None,
    })
}
