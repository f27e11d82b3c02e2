//! Writes a Warcraft III model as one binary glTF 2.0 file: its meshes, skin, textures and sequences.
//!
//! The file has Y up and the model facing +Z, in metres of [`UNITS_PER_METRE`]. Every node is a joint of one skin, and
//! every sequence is an animation of linear keys, sampled from the same [`Rig`] that a renderer
//! poses. The layers of a material are painted into one texture.
//!
//! Core glTF cannot hide a mesh during an animation, except by moving its vertices. `KHR_animation_pointer` could fade
//! its material, but Blender 4.2 to 5.0 fail to import a file that does. So each geoset looks, in every animation, as
//! it does while the model stands: a corpse is there, with a clear material. The `extras` of a mesh's node have the
//! index of its `geoset`, and the indices of the animations that it should be `hidden_in` throughout.
//!
//! ```no_run
//! use cinderlock_mdx::{Image, Model};
//!
//! let model = Model::read(&std::fs::read("Wizard.mdx")?)?.model;
//! let images = [Some(Image::read(&std::fs::read("Wizard.blp")?)?)];
//! let export = cinderlock_gltf::export(&model, &images, glam::Vec3::X)?;
//! std::fs::write("Wizard.glb", export.bytes)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod clip;
mod compositing;
mod decompose;
mod document;
mod hierarchy;
mod keys;
mod limits;
mod losses;
mod material;
mod mesh;
mod node_sampler;
mod skeleton;
mod space;
mod textures;
mod tint;
mod weights;

use cinderlock_mdx::{Geoset, Image, Model, Rig};
use glam::Vec3;
use serde_json::json;

use animation::Animations;
use document::Document;
use limits::Budget;
pub use limits::Error;
use losses::Losses;
use material::Materials;
use skeleton::Skeleton;
pub use space::UNITS_PER_METRE;
use tint::Tints;

/// A model as glTF, and what had to be left out of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Export {
    /// The contents of a `.glb` file.
    pub bytes: Vec<u8>,
    /// One sentence for each kind of thing that the model has and the file does not hold.
    pub lost: Vec<String>,
}

/// Writes `model` as binary glTF.
///
/// `images` run parallel to the model's textures; a plain colour or a soft spot stands in for one that is `None` or
/// beyond the end. `team_colour` is sRGB from 0 to 1, and is painted into the textures.
///
/// Ids that name nothing, and numbers that are not finite, are no error: only a model past a limit is refused.
pub fn export(model: &Model, images: &[Option<Image>], team_colour: Vec3) -> Result<Export, Error> {
    let mut document = Document::default();
    let mut losses = Losses::of_model(model);
    let mut budget = Budget::default();
    let clips = clip::clips(model);
    let mut animations = Animations::new(&clips);
    let skeleton = Skeleton::write(model, &mut animations, &mut budget, &mut document)?;
    animations.write(&mut document);

    let geosets = drawn_geosets(model);
    let rig = Rig::new(model);
    let tints = Tints::new(model, &rig, &clips, &geosets, &mut budget)?;
    let mut materials = Materials::new(model, images, team_colour);
    let mut scene = vec![skeleton::ROOT];
    for &(index, geoset) in &geosets {
        let name = if geoset.name.is_empty() { format!("Geoset {index}") } else { geoset.name.clone() };
        let tint = tints.sample(index, &mut budget)?;
        let surface = materials.write(geoset, &name, &tint, &mut losses, &mut document)?;
        let mesh = mesh::write(geoset, &name, &surface, &skeleton, &mut losses, &mut document)?;
        let extras = json!({"geoset": index, "hidden_in": tint.hidden_in});
        let node = json!({"name": name, "mesh": mesh, "skin": 0, "extras": extras});
        scene.push(document.push("nodes", &node));
    }
    if !geosets.is_empty() {
        skeleton.write_skin(&mut document)?;
    }
    document.push("scenes", &json!({"name": model.name, "nodes": scene}));
    Ok(Export { bytes: document.into_glb()?, lost: losses.into_sentences() })
}

/// The geosets of the finest level of detail that have a triangle, with their indices.
fn drawn_geosets(model: &Model) -> Vec<(usize, &Geoset)> {
    let finest = model.levels_of_detail().first().copied().unwrap_or(0);
    let is_drawn = |geoset: &Geoset| geoset.level_of_detail <= finest && mesh::triangles(geoset).next().is_some();
    model.geosets.iter().enumerate().filter(|(_, geoset)| is_drawn(geoset)).collect()
}
