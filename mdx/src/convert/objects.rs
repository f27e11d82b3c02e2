//! Converts lights, cameras, and the chunks that came with Reforged.

use std::mem::take;

use super::change::Change;
use crate::model::version;
use crate::{CameraExtension, Light, Model, Node};

/// The flags that mean the same on every kind of node.
const COMMON_NODE_FLAGS: u32 = 0xff;

pub(super) fn convert(model: &mut Model, change: &mut Change) {
    for light in &mut model.lights {
        convert_light(light, change);
    }
    model.with_camera_records(|cameras| {
        for camera in cameras {
            convert_camera(&mut camera.extension, change);
        }
    });
    if change.to < version::REFORGED {
        // Their nodes stay, since others may hang from them and pivots go by id.
        let popcorn = take(&mut model.popcorn_emitters);
        change
            .lose_if(!popcorn.is_empty(), "popcorn emitters become helpers, which emit nothing; they need version 900");
        let nodes = popcorn.into_iter().map(|emitter| emitter.node);
        model.helpers.extend(nodes.map(|node| Node { flags: node.flags & COMMON_NODE_FLAGS, ..node }));
        change.lose_if(!take(&mut model.face_effects).is_empty(), "FaceFX animations are lost; they need version 900");
        change.lose_if(!take(&mut model.bind_poses).is_empty(), "bind poses are lost; they need version 900");
    }
}

fn convert_light(light: &mut Light, change: &mut Change) {
    if change.to < version::SHADOW_INTENSITY {
        let is_lost = take(&mut light.shadow_intensity) != 0.0;
        change.lose_if(is_lost, "the shadow intensity of lights is lost; it needs version 1200");
    }
    let casts_no_more = change.to < version::SHADOW_CASTING && take(&mut light.shadow_casting) != 0;
    let is_lost = casts_no_more
        | change.field(version::SHADOW_CASTING, &mut light.shadow_start, 0.0)
        | change.field(version::SHADOW_CASTING, &mut light.shadow_end, 0.0);
    change.lose_if(is_lost, "the shadow casting of lights is lost; it needs version 1300");

    let is_lost = change.field(version::LIGHT_FALLOFF, &mut light.quadratic_falloff, Light::USUAL_QUADRATIC_FALLOFF)
        | change.field(version::LIGHT_FALLOFF, &mut light.linear_falloff, 0.0)
        | change.field(version::LIGHT_FALLOFF, &mut light.damping, Light::USUAL_DAMPING);
    change.lose_if(is_lost, "the falloff of lights is lost; it needs version 1600");
}

/// No source says which version brought depth of field or the variants. The earliest with a variant is 1200.
fn convert_camera(extension: &mut CameraExtension, change: &mut Change) {
    // These two have one layout, so the new version's usual one serves.
    extension.variant.take_if(|variant| matches!(variant, 0 | 3));
    if change.to < version::SHADOW_INTENSITY {
        let lens =
            [&mut extension.focus_distance, &mut extension.focal_length, &mut extension.f_stop].map(Option::take);
        change
            .lose_if(lens.iter().any(Option::is_some), "the depth of field of cameras is lost; it needs version 1200");
        extension.variant_data = Default::default();
        let is_lost = extension.variant.take().is_some();
        change.lose_if(is_lost, "the extra bytes of some cameras are lost; they need version 1200");
    }
}
