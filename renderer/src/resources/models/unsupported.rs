//! The features of a model that the renderer does not support.

use cinderlock_mdx::Model;

// An event's kind is the first three letters of its name.
const SPAWN_EVENT: &str = "SPN";
const SPLAT_EVENT: &str = "SPL";
const FOOTPRINT_EVENT: &str = "FPT";
const UBERSPLAT_EVENT: &str = "UBR";

/// Names the kinds of thing in `model` that will not show, for a warning.
pub fn undrawn_parts(model: &Model) -> Vec<&'static str> {
    let has_event = |kind: &str| model.events.iter().any(|event| event.node.name.starts_with(kind));
    let has_splats = [SPLAT_EVENT, FOOTPRINT_EVENT, UBERSPLAT_EVENT].into_iter().any(has_event);
    let has_hd_material = model.materials.iter().any(|material| material.hd_textures().is_some());
    let features = [
        (!model.popcorn_emitters.is_empty(), "popcorn effects"),
        (!model.model_emitters.is_empty(), "emitters of models"),
        (!model.lights.is_empty(), "lights"),
        (!model.face_effects.is_empty(), "FaceFX"),
        (has_hd_material, "normal maps and reflections"),
        (has_event(SPAWN_EVENT), "models that events spawn"),
        (has_splats, "splats and footprints"),
    ];
    features.into_iter().filter_map(|(is_present, name)| is_present.then_some(name)).collect()
}
