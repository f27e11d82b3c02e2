//! Built-in models and pictures, each of which goes to the GPU once.

use std::collections::BTreeMap;

use anyhow::Result;
use cinderlock_renderer::{ModelId, Renderer, TextureId, Wrap};

use crate::files::{self, ModelFile};

#[derive(Default)]
pub(super) struct Props {
    models: BTreeMap<&'static str, ModelId>,
    textures: BTreeMap<&'static str, TextureId>,
}

impl Props {
    pub(super) fn model(&mut self, renderer: &mut Renderer, name: &'static str) -> Result<ModelId> {
        if !self.models.contains_key(name) {
            self.models.insert(name, ModelFile::builtin(name)?.upload(renderer).0.id);
        }
        Ok(self.models[name])
    }

    pub(super) fn texture(&mut self, renderer: &mut Renderer, name: &'static str, wrap: Wrap) -> Result<TextureId> {
        if !self.textures.contains_key(name) {
            self.textures.insert(name, renderer.add_texture(&files::builtin_picture(name)?, wrap));
        }
        Ok(self.textures[name])
    }
}
