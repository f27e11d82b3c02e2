//! What a model may have that the renderer leaves out.

use cinderlock_mdx::Model;

/// The kinds of thing in `model` that will not show, for a warning.
pub fn undrawn_parts(model: &Model) -> Vec<&'static str> {
    let has_event =
        |kinds: &[&str]| model.events.iter().any(|event| kinds.iter().any(|kind| event.node.name.starts_with(kind)));
    [
        (!model.popcorn_emitters.is_empty(), "popcorn effects"),
        (!model.model_emitters.is_empty(), "emitters of models"),
        (!model.lights.is_empty(), "lights"),
        (!model.face_effects.is_empty(), "FaceFX"),
        (model.materials.iter().any(|material| material.hd_textures().is_some()), "normal maps and reflections"),
        (has_event(&["SPN"]), "models that events spawn"),
        (has_event(&["SPL", "FPT", "UBR"]), "splats and footprints"),
    ]
    .into_iter()
    .filter_map(|(present, what)| present.then_some(what))
    .collect()
}
