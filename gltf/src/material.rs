//! A geoset's layers and tint as one glTF material. Each geoset has its own, because that is what hides it.

use cinderlock_mdx::{FilterMode, Geoset, Image, Layer, LayerState, Material, Model};
use glam::{Affine2, Vec3};
use serde_json::{Value, json};

use crate::compositing::is_solid;
use crate::document::Document;
use crate::limits::Error;
use crate::losses::{self, Losses};
use crate::space;
use crate::textures::{Paint, Recipe, Textures};
use crate::tint::{MAX_LAYERS, Tint};

const UNLIT_EXTENSION: &str = "KHR_materials_unlit";
const NORMAL_SLOT: usize = 1;
const ORM_SLOT: usize = 2;
const EMISSIVE_SLOT: usize = 3;

/// What a mesh needs to know of its material.
#[derive(Default)]
pub(crate) struct Surface {
    pub material: usize,
    pub uv_set: usize,
    pub uv_transform: Affine2,
    pub has_normal_map: bool,
}

/// A layer, and its animated values at the moment that is painted.
type Pass<'a> = (&'a Layer, &'a LayerState);

pub(crate) struct Materials<'a> {
    model: &'a Model,
    textures: Textures<'a>,
    /// The texture slots of each material, if it is HD.
    hd_slots: Vec<Option<Vec<u32>>>,
}

impl<'a> Materials<'a> {
    pub(crate) fn new(model: &'a Model, images: &'a [Option<Image>], team_colour: Vec3) -> Self {
        let hd_slots = model.materials.iter().map(Material::hd_textures).collect();
        Self { model, textures: Textures::new(model, images, team_colour), hd_slots }
    }

    pub(crate) fn write(
        &mut self,
        geoset: &Geoset,
        name: &str,
        tint: &Tint,
        losses: &mut Losses,
        document: &mut Document,
    ) -> Result<Surface, Error> {
        let mut surface = Surface::default();
        let pbr = json!({"baseColorFactor": tint.still.to_array(), "metallicFactor": 0});
        let mut material = json!({"name": name, "pbrMetallicRoughness": pbr});
        let mut passes = Vec::new();
        if let Some(source) = self.model.materials.get(geoset.material as usize) {
            passes = self.paintable(source, &tint.layers, &mut surface, losses);
            if !passes.is_empty() {
                surface.has_normal_map =
                    self.paint(geoset.material as usize, &passes, &mut material, losses, document)?;
            }
        }

        set_alpha_mode(&mut material, &passes, tint.still.w < 1.0);
        losses.note(tint.changes, losses::CHANGING_TINTS);
        losses.note(tint.still.w == 0.0, losses::HIDDEN_GEOSETS);
        surface.material = document.push("materials", &material);
        Ok(surface)
    }

    /// The layers that show and that lie on the mesh as the main one does, whose mapping `surface` takes.
    fn paintable<'b>(
        &self,
        material: &'b Material,
        states: &'b [LayerState],
        surface: &mut Surface,
        losses: &mut Losses,
    ) -> Vec<Pass<'b>> {
        let mut passes: Vec<Pass> = material.layers.iter().zip(states).collect();
        let fade_apart = passes.iter().any(|(layer, _)| layer.alpha.track != material.layers[0].alpha.track);
        losses.note(fade_apart, losses::COMPOSITED_FADES);
        losses.note(passes.len() == MAX_LAYERS && material.layers.len() > MAX_LAYERS, losses::DROPPED_LAYERS);
        passes.retain(|(_, state)| state.alpha > 0.0);

        let is_flat = |(_, state): &Pass| self.textures.is_team_colour(state.texture);
        let is_sphere_mapped = |layer: &Layer| layer.flags & Layer::SPHERE_MAP != 0;
        let main = passes.iter().filter(|pass| !is_flat(pass)).min_by_key(|(layer, _)| is_sphere_mapped(layer));
        if let Some(&(main, main_state)) = main {
            let mapping = |layer: &Layer| (layer.uv_set, layer.texture_animation, is_sphere_mapped(layer));
            let count = passes.len();
            passes.retain(|pass| is_flat(pass) || mapping(pass.0) == mapping(main));
            losses.note(passes.len() < count, losses::DROPPED_LAYERS);
            losses.note(is_sphere_mapped(main), losses::SPHERE_MAPS);
            surface.uv_set = main.uv_set as usize;
            surface.uv_transform = main_state.uv;
        }
        for (layer, state) in &passes {
            let scrolls = layer.texture_animation.is_some_and(|id| (id as usize) < self.model.texture_animations.len());
            losses.note(scrolls || layer.texture.track.is_some(), losses::MOVING_TEXTURES);
            losses.note(layer.flags & Layer::NO_DEPTH_TEST != 0, losses::DEPTH_FLAGS);
            losses.note(self.textures.is_missing(state.texture), losses::MISSING_TEXTURES);
        }
        let adds = |(layer, _): &Pass| !is_solid(layer.filter_mode) && layer.filter_mode != FilterMode::Blend;
        let has_base = passes.iter().any(|(layer, _)| is_solid(layer.filter_mode));
        losses.note(passes.iter().any(adds) && !has_base, losses::ADDED_LIGHT);
        passes
    }

    /// Gives `material` its textures and lighting, and returns whether it has a normal map.
    fn paint(
        &mut self,
        index: usize,
        passes: &[Pass],
        material: &mut Value,
        losses: &mut Losses,
        document: &mut Document,
    ) -> Result<bool, Error> {
        let (source, slots) = (&self.model.materials[index], &self.hd_slots[index]);
        losses.note(slots.is_some(), losses::HD_EFFECTS);
        let map_in = |slot| slots.as_ref()?.get(slot).copied().filter(|&map| self.textures.image(map).is_some());
        let [normal, orm, emissive] = [NORMAL_SLOT, ORM_SLOT, EMISSIVE_SLOT].map(map_in);
        let paints = passes.iter().map(|(layer, state)| Paint {
            texture: state.texture,
            mode: layer.filter_mode,
            alpha: (state.alpha * 255.0).round() as u8,
        });
        let base = self.textures.write(Recipe::Layers(paints.collect(), orm), document)?;
        material["pbrMetallicRoughness"]["baseColorTexture"] = json!({"index": base});

        let is_two_sided = passes.iter().any(|(layer, _)| layer.flags & Layer::TWO_SIDED != 0);
        material["doubleSided"] = (is_two_sided || slots.is_some() && source.flags & Material::TWO_SIDED != 0).into();
        // Team colour is often unshaded under a shaded skin, so one shaded layer shades them all.
        if passes.iter().all(|(layer, _)| layer.flags & (Layer::UNSHADED | Layer::UNLIT) != 0) {
            document.use_extension(UNLIT_EXTENSION);
            material["extensions"] = json!({UNLIT_EXTENSION: {}});
            return Ok(false);
        }

        let mut write = |recipe| self.textures.write(recipe, document).map(|index| json!({"index": index}));
        if let Some(normal) = normal {
            material["normalTexture"] = write(Recipe::NormalMap(normal))?;
        }
        if let Some(orm) = orm {
            let map = write(Recipe::OpaqueMap(orm))?;
            material["pbrMetallicRoughness"]["metallicFactor"] = 1.into();
            material["pbrMetallicRoughness"]["metallicRoughnessTexture"] = map.clone();
            material["occlusionTexture"] = map;
        }
        if let Some(emissive) = emissive {
            material["emissiveTexture"] = write(Recipe::OpaqueMap(emissive))?;
            material["emissiveFactor"] = vec![space::finite(passes[0].1.emissive_gain).clamp(0.0, 1.0); 3].into();
        }
        Ok(normal.is_some())
    }
}

fn set_alpha_mode(material: &mut Value, passes: &[Pass], is_faded: bool) {
    /// An opaque layer shows at any alpha but 0.
    const HIDDEN_CUTOFF: f64 = 0.01;
    /// Holes were painted with an alpha of 0 and the rest with 1, so their edge is halfway.
    const HOLE_CUTOFF: f64 = 0.5;

    let has = |mode| passes.iter().any(|(layer, _)| layer.filter_mode == mode);
    let is_opaque = passes.is_empty() || has(FilterMode::Opaque);
    if is_opaque && !is_faded {
        return;
    }
    if is_opaque || has(FilterMode::Transparent) {
        material["alphaMode"] = "MASK".into();
        material["alphaCutoff"] = if is_opaque { HIDDEN_CUTOFF } else { HOLE_CUTOFF }.into();
    } else {
        material["alphaMode"] = "BLEND".into();
    }
}
