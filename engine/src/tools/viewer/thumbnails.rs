//! Small pictures of models, made as they are asked for. Files are read on a thread, and one is drawn in a frame.

use std::collections::HashMap;
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use cinderlock_mdx::{Moment, Rig};
use egui::{ColorImage, TextureHandle};

use crate::content::showcase::Shot;
use crate::content::{ModelDependencies, ModelFile, ModelLibrary, MountedFile};
use crate::gfx::{GpuModel, Graphics};
use crate::tools::studio::{self, Viewpoint};

const SIDE: u32 = 192;
/// With more than this many, those that are out of sight are forgotten.
const MAX_KEPT: usize = 400;

#[derive(Default)]
pub(super) struct Thumbnails {
    /// The picture of each model by its name, or why it has none.
    made: HashMap<String, Result<TextureHandle, String>>,
    loading: Option<(String, JoinHandle<Result<Sitter>>)>,
}

/// All of a thumbnail that can be had without the GPU.
struct Sitter {
    file: ModelFile,
    dependencies: ModelDependencies,
    rig: Rig,
    shot: Shot,
}

impl Thumbnails {
    pub(super) fn get(&self, name: &str) -> Option<&Result<TextureHandle, String>> {
        self.made.get(name)
    }

    pub(super) fn count(&self) -> usize {
        self.made.len()
    }

    /// Works on the first of the models `in_sight` that has no picture yet.
    pub(super) fn update(&mut self, in_sight: &[MountedFile], library: &ModelLibrary, graphics: &mut Graphics) {
        if let Some((name, thread)) = self.loading.take_if(|(_, thread)| thread.is_finished()) {
            let sitter = thread.join().unwrap_or_else(|_| Err(anyhow!("it could not be read")));
            self.made
                .insert(name, sitter.and_then(|sitter| sitter.draw(graphics)).map_err(|error| format!("{error:#}")));
        }
        if self.made.len() > MAX_KEPT {
            self.made.retain(|name, _| in_sight.iter().any(|source| source.name == *name));
        }
        if self.loading.is_none()
            && let Some(source) = in_sight.iter().find(|source| !self.made.contains_key(&source.name)).cloned()
        {
            let library = library.clone();
            self.loading =
                Some((source.name.clone(), thread::spawn(move || Sitter::new(library.open_listed(source)?))));
        }
    }
}

impl Sitter {
    fn new(file: ModelFile) -> Result<Self> {
        let rig = Rig::new(&file.model);
        let shot = Shot::best(&file.model, &rig, file.sequence(None)?, false);
        Ok(Self { dependencies: ModelDependencies::load(&file), file, rig, shot })
    }

    fn draw(&self, graphics: &mut Graphics) -> Result<TextureHandle> {
        let Self { file, dependencies, rig, shot } = self;
        let target = graphics.offscreen([SIDE; 2])?;
        let model = GpuModel::new(&mut graphics.renderer, &file.model, &dependencies.parts);
        let camera = Viewpoint::usual(file, shot, 1.0).camera(rig, &Moment::new(shot.sequence, shot.time_ms), 1.0);
        let picture =
            studio::still(graphics, &target, studio::scene(studio::actor(model.id, shot.sequence, 0), camera), shot);
        model.remove(&mut graphics.renderer);
        let pixels = ColorImage::from_rgba_unmultiplied([SIDE as usize; 2], picture?.pixels().as_flattened());
        Ok(graphics.egui.context().load_texture(&file.label, pixels, Default::default()))
    }
}
