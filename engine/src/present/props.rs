//! Each theme's models and pictures on the GPU.

use std::collections::BTreeMap;

use anyhow::Result;
use cinderlock_renderer::{GroundLook, ModelId, Renderer, Wrap};

use super::themes::{THEMES, Theme};
use crate::files::{self, ModelFile};

#[derive(Clone, Copy)]
pub(super) struct Props {
    pub theme: &'static Theme,
    pub ground: GroundLook,
    pub near: ModelId,
    pub far: ModelId,
    pub brazier: Option<ModelId>,
}

/// In the order of `THEMES`. Loaded in play, they would stall a round's first frame and pin blocks of the GPU's pool.
pub(super) fn load_all(renderer: &mut Renderer) -> Result<Vec<Props>> {
    let noise = renderer.add_texture(&files::builtin_picture("noise.png")?, Wrap::REPEAT);
    // Themes share their models.
    let mut models = BTreeMap::new();
    let load = |theme: &'static Theme| {
        let paving = renderer.add_texture(&files::builtin_picture(theme.paving)?, Wrap::REPEAT);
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

pub(super) fn builtin_model(renderer: &mut Renderer, name: &str) -> Result<ModelId> {
    Ok(ModelFile::builtin(name)?.upload(renderer).0.id)
}
