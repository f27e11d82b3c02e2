//! What a model has that glTF cannot hold.

use std::collections::BTreeSet;

use cinderlock_mdx::{Model, Node};

pub(crate) const ADDED_LIGHT: &str = "Additive and modulating layers are blended by alpha instead.";
pub(crate) const COMPOSITED_FADES: &str =
    "Layers that fade separately are painted into one texture, as they are at one moment.";
pub(crate) const DROPPED_LAYERS: &str = "Layers that cannot be painted into their material's one texture are left out.";
pub(crate) const HD_EFFECTS: &str = "The reflection maps and rim lights of HD materials are left out.";
pub(crate) const MISSING_TEXTURES: &str = "Missing textures are replaced by plain colours or soft spots.";
pub(crate) const MOVING_TEXTURES: &str = "Textures that scroll or swap are held still.";
pub(crate) const DEPTH_FLAGS: &str = "Layers that ignore depth are drawn like any other.";
pub(crate) const SPHERE_MAPS: &str = "Sphere-mapped layers lie still on their mesh.";
pub(crate) const CHANGING_TINTS: &str =
    "Geosets do not hide, fade or change colour: in every animation they look as they do while the model stands.";
pub(crate) const HIDDEN_GEOSETS: &str =
    "Geosets that the standing model hides, such as a corpse, have a clear material; raise its alpha to see one.";
pub(crate) const WEAK_BONES: &str = "A vertex with more than 16 bones keeps only 16 of them.";

#[derive(Default)]
pub(crate) struct Losses(BTreeSet<&'static str>);

impl Losses {
    /// The losses that need no look at how meshes and materials are written.
    pub(crate) fn of_model(model: &Model) -> Self {
        const BILLBOARDS: u32 =
            Node::BILLBOARD | Node::BILLBOARD_LOCK_X | Node::BILLBOARD_LOCK_Y | Node::BILLBOARD_LOCK_Z;
        let emitters = model.particle_emitters.len() + model.popcorn_emitters.len() + model.model_emitters.len();
        let has_billboards = model.nodes().any(|node| node.flags & BILLBOARDS != 0);
        let has_clocks = model.global_sequences.iter().any(|&duration| duration > 0);
        let attaches_models = model.attachments.iter().any(|attachment| !attachment.path.is_empty());

        let mut losses = Self::default();
        losses.note(emitters > 0, "Particle emitters are left out; only their nodes remain.");
        losses.note(!model.ribbons.is_empty(), "Ribbons are left out; only their nodes remain.");
        losses.note(!model.lights.is_empty(), "Lights are left out; only their nodes remain.");
        losses.note(!model.events.is_empty(), "Sounds, splats and other events are left out; only their nodes remain.");
        losses.note(!model.collision_shapes.is_empty(), "Collision shapes are left out; only their nodes remain.");
        losses.note(attaches_models, "Attached models are left out; only their nodes remain.");
        losses.note(!model.cameras.is_empty(), "Cameras are left out.");
        losses.note(!model.face_effects.is_empty(), "FaceFX animations are left out.");
        losses.note(model.levels_of_detail().len() > 1, "Levels of detail other than the finest are left out.");
        losses.note(has_billboards, "Billboards do not turn to face the camera.");
        losses.note(has_clocks, "Global sequences start again with each animation.");
        losses
    }

    pub(crate) fn note(&mut self, applies: bool, sentence: &'static str) {
        if applies {
            self.0.insert(sentence);
        }
    }

    pub(crate) fn into_sentences(self) -> Vec<String> {
        self.0.into_iter().map(String::from).collect()
    }
}
