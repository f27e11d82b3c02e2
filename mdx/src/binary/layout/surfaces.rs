//! The layouts of textures, materials and geosets.

use glam::Vec2;

use crate::ErrorKind;
use crate::binary::codec::{Codec, NAME_SIZE, PATH_SIZE, Record};
use crate::error::Result;
use crate::model::*;

impl Record for Texture {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.value(&mut self.replaceable_id)?;
        io.text(PATH_SIZE, &mut self.path)?;
        io.value(&mut self.flags)
    }
}

impl Record for Material {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            io.value(&mut self.priority_plane)?;
            io.value(&mut self.flags)?;
            if (version::REFORGED..version::TEXTURE_SLOTS).contains(&io.version()) {
                io.text(NAME_SIZE, &mut self.shader)?;
            }
            io.tag(b"LAYS")?;
            io.counted_records(&mut self.layers)
        })
    }
}

impl Record for Layer {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            io.value(&mut self.filter_mode)?;
            io.value(&mut self.flags)?;
            // Once there is a list of textures, this field is 0 unless the list is empty.
            let mut unlisted_texture = 0;
            let is_listed = io.version() >= version::TEXTURE_SLOTS;
            io.value(if is_listed { &mut unlisted_texture } else { &mut self.texture.fixed })?;
            io.value(&mut self.texture_animation)?;
            io.value(&mut self.uv_set)?;
            io.value(&mut self.alpha.fixed)?;
            if io.version() >= version::REFORGED {
                io.value(&mut self.emissive_gain.fixed)?;
            }
            if io.version() >= version::FRESNEL {
                io.value(&mut self.fresnel_colour.fixed)?;
                io.value(&mut self.fresnel_opacity.fixed)?;
                io.value(&mut self.fresnel_team_colour.fixed)?;
            }
            if is_listed {
                io.value(&mut self.shader_type)?;
                texture_slots(io, self, unlisted_texture)?;
            }
            io.tracks(|io| {
                if !is_listed {
                    io.track(b"KMTF", &mut self.texture.track)?;
                }
                io.track(b"KMTA", &mut self.alpha.track)?;
                io.track(b"KMTE", &mut self.emissive_gain.track)?;
                io.track(b"KFC3", &mut self.fresnel_colour.track)?;
                io.track(b"KFCA", &mut self.fresnel_opacity.track)?;
                io.track(b"KFTC", &mut self.fresnel_team_colour.track)
            })
        })
    }
}

/// An entry of a layer's list of textures. Readers go by its position in the list, not by its number.
#[derive(Default)]
struct TextureSlot {
    texture: Animated<u32>,
    number: u32,
}

impl Record for TextureSlot {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.value(&mut self.texture.fixed)?;
        io.value(&mut self.number)?;
        io.track(b"KMTF", &mut self.texture.track)
    }
}

fn texture_slots(io: &mut impl Codec, layer: &mut Layer, unlisted_texture: u32) -> Result {
    let numbered = layer.texture_slots().cloned().zip(0..);
    let mut slots: Vec<_> = numbered.map(|(texture, number)| TextureSlot { texture, number }).collect();
    io.counted_records(&mut slots)?;
    let mut textures = slots.into_iter().map(|slot| slot.texture);
    layer.texture = textures.next().unwrap_or(unlisted_texture.into());
    layer.more_textures = textures.collect();
    Ok(())
}

impl Record for TextureAnimation {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            io.tracks(|io| {
                io.track(b"KTAT", &mut self.translation)?;
                io.track(b"KTAR", &mut self.rotation)?;
                io.track(b"KTAS", &mut self.scale)
            })
        })
    }
}

impl Record for Geoset {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            io.tagged_values(b"VRTX", &mut self.positions)?;
            io.tagged_values(b"NRMS", &mut self.normals)?;
            io.tagged_values(b"PTYP", &mut self.primitive_types)?;
            io.tagged_values(b"PCNT", &mut self.primitive_lengths)?;
            io.tagged_values(b"PVTX", &mut self.indices)?;
            io.tagged_values(b"GNDX", &mut self.vertex_groups)?;
            io.tagged_values(b"MTGC", &mut self.group_lengths)?;
            io.tagged_values(b"MATS", &mut self.group_nodes)?;
            io.value(&mut self.material)?;
            io.value(&mut self.selection_group)?;
            io.value(&mut self.selection_flags)?;
            if io.version() >= version::REFORGED {
                io.value(&mut self.level_of_detail)?;
                io.text(NAME_SIZE, &mut self.name)?;
            }
            io.value(&mut self.extent)?;
            io.counted_values(&mut self.sequence_extents)?;
            io.tracks(|io| {
                if io.optional_tag(b"TANG", !self.tangents.is_empty()) {
                    io.counted_values(&mut self.tangents)?;
                }
                if io.optional_tag(b"SKIN", !self.skin.is_empty()) {
                    skin(io, self)?;
                }
                Ok(())
            })?;
            io.tag(b"UVAS")?;
            io.counted_records(&mut self.uv_sets)
        })
    }
}

/// Its count is of numbers, not of vertices.
fn skin(io: &mut impl Codec, geoset: &mut Geoset) -> Result {
    if io.version() >= version::WIDE_SKINS {
        let mut numbers = geoset.wide_skin();
        io.counted_values(&mut numbers)?;
        return geoset.set_wide_skin(&numbers).map_err(|weight| io.error(ErrorKind::SkinWeight(weight)));
    }
    let mut bytes = geoset.skin.as_flattened().to_vec();
    io.counted_values(&mut bytes)?;
    let (rows, _) = bytes.as_chunks();
    geoset.skin = rows.to_vec();
    Ok(())
}

/// A set of texture coordinates.
impl Record for Vec<Vec2> {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.tagged_values(b"UVBS", self)
    }
}

impl Record for GeosetAnimation {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            io.value(&mut self.alpha.fixed)?;
            io.value(&mut self.flags)?;
            io.value(&mut self.colour.fixed)?;
            io.value(&mut self.geoset)?;
            io.tracks(|io| {
                io.track(b"KGAO", &mut self.alpha.track)?;
                io.track(b"KGAC", &mut self.colour.track)
            })
        })
    }
}
