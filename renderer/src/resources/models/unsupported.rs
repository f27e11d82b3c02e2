//! The features of a model that the renderer does not support.

use cinderlock_mdx::Model;

/// Names the kinds of thing in `model` that will not show, for a warning.
pub fn undrawn_parts(model: &Model) -> Vec<&'static str> {
    let features =
        [(!model.popcorn_emitters.is_empty(), "popcorn effects"), (!model.face_effects.is_empty(), "FaceFX")];
    features.into_iter().filter_map(|(is_present, name)| is_present.then_some(name)).collect()
}
