//! Each theme's models and pictures on the GPU.

use std::collections::BTreeMap;

use anyhow::Result;
use cinderlock_renderer::{GroundLook, ModelId, Renderer, Wrap};

use crate::content;
use crate::content::ModelFile;
use crate::content::biomes::{THEMES, Theme};
use crate::gfx::upload_model;

#[derive(Clone, Copy)]
pub(crate) struct Props {
    pub theme: &'static Theme,
    pub ground: GroundLook,
    pub near: ModelId,
    pub far: ModelId,
    pub brazier: Option<ModelId>,
}

/// In the order of `THEMES`. Loaded in play, they would stall a round's first frame and pin blocks of the GPU's pool.
pub(crate) fn load_all(renderer: &mut Renderer) -> Result<Vec<Props>> {
    let noise = renderer.add_texture(&content::builtin_picture("noise.png")?, Wrap::REPEAT);
    // Themes share their models.
    let mut models = BTreeMap::new();
    let load = |theme: &'static Theme| {
        let paving = renderer.add_texture(&content::builtin_picture(theme.paving)?, Wrap::REPEAT);
        let mut model = |name| -> Result<ModelId> {
            if !models.contains_key(name) {
                models.insert(name, builtin_model(renderer, name)?);
            }
            Ok(models[name])
        };
        Ok(Props {
            theme,
            ground: GroundLook::new(paving, noise),
            near: model(theme.near)?,
            far: model(theme.far)?,
            brazier: theme.has_braziers.then(|| model("brazier")).transpose()?,
        })
    };
    THEMES.iter().map(load).collect()
}

pub(crate) fn builtin_model(renderer: &mut Renderer, name: &str) -> Result<ModelId> {
    Ok(upload_model(renderer, &ModelFile::builtin(name)?).0.id)
}
