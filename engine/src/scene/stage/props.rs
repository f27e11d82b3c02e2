//! Each biome's models and textures on the GPU.

use std::collections::BTreeMap;

use anyhow::Result;
use cinderlock_renderer::{GroundLook, ModelId, Renderer, Scene, Wrap};

use crate::content::biomes::{BIOMES, Biome};
use crate::content::{self, ModelFile};
use crate::gfx::upload_model;

#[derive(Clone, Copy)]
pub(super) struct BiomeProps {
    pub biome: &'static Biome,
    ground: GroundLook,
    pub near: ModelId,
    pub far: ModelId,
    pub brazier: Option<ModelId>,
}

impl BiomeProps {
    /// Gives `scene` this biome's ground and sky.
    pub(super) fn apply(&self, scene: &mut Scene) {
        scene.ground = Some(self.ground);
        scene.lighting.sky = self.biome.sky_light;
    }
}

/// Loads the props of all [`BIOMES`]. Loaded in play, they would stall a round's first frame and pin blocks of the
/// GPU's memory.
pub(super) fn load_all(renderer: &mut Renderer) -> Result<Vec<BiomeProps>> {
    let noise = renderer.add_texture(&content::builtin_picture("noise.png")?, Wrap::REPEAT);
    // Biomes share their models.
    let mut models = BTreeMap::new();
    let mut all = Vec::new();
    for biome in &BIOMES {
        let paving = renderer.add_texture(&content::builtin_picture(biome.paving)?, Wrap::REPEAT);
        let mut model = |name| -> Result<ModelId> {
            if !models.contains_key(name) {
                models.insert(name, builtin_model(renderer, name)?);
            }
            Ok(models[name])
        };
        all.push(BiomeProps {
            biome,
            ground: GroundLook::new(paving, noise),
            near: model(biome.near_prop)?,
            far: model(biome.far_prop)?,
            brazier: if biome.has_braziers { Some(model("brazier")?) } else { None },
        });
    }
    Ok(all)
}

pub(super) fn builtin_model(renderer: &mut Renderer, name: &str) -> Result<ModelId> {
    let (model, _) = upload_model(renderer, &ModelFile::builtin(name)?);
    Ok(model.id)
}
