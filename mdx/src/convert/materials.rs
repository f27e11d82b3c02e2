//! Converts materials. Versions 900 and 1000 name a shader on the material and give each HD map a layer; later ones
//! number the shader on the layer, which lists the maps; and 800 has neither.

use std::mem::take;

use glam::Vec3;

use super::change::Change;
use crate::model::{is_hd_shader, shader_name, shader_type, version};
use crate::{FilterMode, Layer, Material};

/// Diffuse, normal, ORM, emissive, team colour and environment.
const HD_MAP_COUNT: usize = 6;

pub(super) fn convert(material: &mut Material, change: &mut Change) {
    let has_shader_names = |version| (version::REFORGED..version::TEXTURE_SLOTS).contains(&version);
    if !has_shader_names(change.to) {
        gather_slots(material, change);
    }
    for layer in &mut material.layers {
        convert_lighting(layer, change);
    }
    if change.to < version::REFORGED {
        make_classic(material, change);
    } else if has_shader_names(change.to) && !has_shader_names(change.from) {
        spread_slots(material, change);
    }
}

fn convert_lighting(layer: &mut Layer, change: &mut Change) {
    let is_lost = change.field(version::REFORGED, &mut layer.emissive_gain, 1.0);
    change.lose_if(is_lost, "emissive gain is lost; it needs version 900");
    // Without opacity there is no rim light, whatever its colours.
    change.field(version::FRESNEL, &mut layer.fresnel_colour, Vec3::ONE);
    change.field(version::FRESNEL, &mut layer.fresnel_team_colour, 0.0);
    let is_lost = change.field(version::FRESNEL, &mut layer.fresnel_opacity, 0.0);
    change.lose_if(is_lost, "fresnel rim lights are lost; they need version 1000");
}

/// From a shader's name and a layer for each map, to its number and one layer.
fn gather_slots(material: &mut Material, change: &mut Change) {
    let name = take(&mut material.shader);
    if name.is_empty() {
        return;
    }
    let shader_type = shader_type(&name);
    let is_known = shader_name(shader_type).is_some_and(|known| known.eq_ignore_ascii_case(&name));
    change.lose_if(!is_known, "shaders with unknown names become the usual ones; names need version 900 or 1000");
    if is_hd_shader(&name) && material.layers.first().is_some_and(|first| !first.is_hd()) {
        let maps = material.layers.split_off(1);
        let first = &mut material.layers[0];
        let has_own_tracks = |map: &Layer| {
            let pairs = [(&map.alpha, &first.alpha), (&map.emissive_gain, &first.emissive_gain)];
            pairs.iter().any(|(own, shared)| own.track.is_some() && own.track != shared.track)
        };
        let sentence = "animation on the later layers of HD materials is lost; only the first layer's is kept";
        change.lose_if(maps.iter().any(has_own_tracks), sentence);
        change.lose_if(maps.len() >= HD_MAP_COUNT, "the layers of HD materials after the sixth are lost");
        first.more_textures = maps.into_iter().take(HD_MAP_COUNT - 1).map(|map| map.texture).collect();
    }
    for layer in &mut material.layers {
        layer.shader_type = shader_type;
    }
}

/// The reverse of [`gather_slots`].
fn spread_slots(material: &mut Material, change: &mut Change) {
    const MIXED: &str = "each material keeps only its first layer's shader; a shader for each layer needs version 1100";
    let Some(first) = material.layers.first_mut() else { return };
    let shader_type = first.shader_type;
    if shader_type != 0 {
        let name = shader_name(shader_type);
        change.lose_if(name.is_none(), "shaders with unknown numbers become the classic one; they need version 1100");
        material.shader = name.unwrap_or_default().into();
    }
    if first.is_hd() {
        let maps = take(&mut first.more_textures);
        let mut plain = Layer { emissive_gain: 1.0.into(), ..Layer::new(FilterMode::Opaque, 0, 0) };
        if change.to >= version::FRESNEL {
            plain.fresnel_colour = Vec3::ONE.into();
        }
        let sentence = "layers over an HD layer are lost; they need version 1100";
        change.lose_if(!material.layers.split_off(1).is_empty(), sentence);
        material.layers[0].shader_type = 0;
        material.layers.extend(maps.into_iter().map(|texture| Layer { texture, ..plain.clone() }));
        return;
    }
    for layer in &mut material.layers {
        let is_lost = (take(&mut layer.shader_type) != shader_type) | !take(&mut layer.more_textures).is_empty();
        change.lose_if(is_lost, MIXED);
    }
}

/// Takes a material whose slots are gathered.
fn make_classic(material: &mut Material, change: &mut Change) {
    let is_two_sided = material.flags & Material::TWO_SIDED != 0;
    material.flags &= !Material::TWO_SIDED;
    for layer in &mut material.layers {
        let is_lost = layer.is_hd() | !take(&mut layer.more_textures).is_empty();
        let sentence = "HD materials keep only their diffuse texture, without team colour; the rest needs version 900";
        change.lose_if(is_lost, sentence);
        layer.shader_type = 0;
        if is_two_sided {
            layer.flags |= Layer::TWO_SIDED;
        }
        if layer.flags & Layer::UNLIT != 0 {
            layer.flags = layer.flags & !Layer::UNLIT | Layer::UNSHADED;
        }
    }
}
