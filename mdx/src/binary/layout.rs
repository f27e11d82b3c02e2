//! Where each field of each record lies in the file.

use glam::Vec2;

use super::codec::{Codec, NAME_SIZE, PATH_SIZE, Record};
use crate::error::Result;
use crate::model::*;

pub(super) fn header(io: &mut impl Codec, model: &mut Model) -> Result {
    io.text(NAME_SIZE, &mut model.name)?;
    io.text(PATH_SIZE, &mut model.animation_file)?;
    io.value(&mut model.extent)?;
    io.value(&mut model.blend_time_ms)
}

impl Record for Sequence {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.text(NAME_SIZE, &mut self.name)?;
        io.value(&mut self.start)?;
        io.value(&mut self.end)?;
        io.value(&mut self.move_speed)?;
        io.value(&mut self.flags)?;
        io.value(&mut self.rarity)?;
        io.value(&mut self.sync_point)?;
        io.value(&mut self.extent)
    }
}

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
            io.value(&mut self.texture.fixed)?;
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
            if io.version() >= version::TEXTURE_SLOTS {
                io.value(&mut self.shader_type)?;
                texture_slots(io, self)?;
            }
            io.tracks(|io| {
                if io.version() < version::TEXTURE_SLOTS {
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

fn texture_slots(io: &mut impl Codec, layer: &mut Layer) -> Result {
    let numbered = layer.texture_slots().cloned().zip(0..);
    let mut slots: Vec<_> = numbered.map(|(texture, number)| TextureSlot { texture, number }).collect();
    io.counted_records(&mut slots)?;
    let mut textures = slots.into_iter().map(|slot| slot.texture);
    if let Some(first) = textures.next() {
        layer.texture = first;
    }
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
            if io.optional_tag(b"TANG", !self.tangents.is_empty()) {
                io.counted_values(&mut self.tangents)?;
            }
            if io.optional_tag(b"SKIN", !self.skin.is_empty()) {
                // Its count is of bytes, not of vertices.
                let mut bytes = self.skin.as_flattened().to_vec();
                io.counted_values(&mut bytes)?;
                let (rows, _) = bytes.as_chunks();
                self.skin = rows.to_vec();
            }
            io.tag(b"UVAS")?;
            io.counted_records(&mut self.uv_sets)
        })
    }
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

impl Record for Node {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            io.text(NAME_SIZE, &mut self.name)?;
            io.value(&mut self.id)?;
            io.value(&mut self.parent)?;
            io.value(&mut self.flags)?;
            io.tracks(|io| {
                io.track(b"KGTR", &mut self.translation)?;
                io.track(b"KGRT", &mut self.rotation)?;
                io.track(b"KGSC", &mut self.scale)
            })
        })
    }
}

impl Record for Bone {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        self.node.layout(io)?;
        io.value(&mut self.geoset)?;
        io.value(&mut self.geoset_animation)
    }
}

impl Record for Attachment {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.text(PATH_SIZE, &mut self.path)?;
            io.value(&mut self.attachment_id)?;
            io.track(b"KATV", &mut self.visibility)
        })
    }
}

impl Record for Light {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.kind)?;
            io.value(&mut self.attenuation_start.fixed)?;
            io.value(&mut self.attenuation_end.fixed)?;
            io.value(&mut self.colour.fixed)?;
            io.value(&mut self.intensity.fixed)?;
            io.value(&mut self.ambient_colour.fixed)?;
            io.value(&mut self.ambient_intensity.fixed)?;
            if io.version() >= version::SHADOW_INTENSITY {
                io.value(&mut self.shadow_intensity)?;
            }
            light_tracks(io, self)
        })
    }
}

pub(super) fn light_tracks(io: &mut impl Codec, light: &mut Light) -> Result {
    io.tracks(|io| {
        io.track(b"KLAS", &mut light.attenuation_start.track)?;
        io.track(b"KLAE", &mut light.attenuation_end.track)?;
        io.track(b"KLAC", &mut light.colour.track)?;
        io.track(b"KLAI", &mut light.intensity.track)?;
        io.track(b"KLBC", &mut light.ambient_colour.track)?;
        io.track(b"KLBI", &mut light.ambient_intensity.track)?;
        io.track(b"KLAV", &mut light.visibility)
    })
}

impl Record for ModelEmitter {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.rate.fixed)?;
            io.value(&mut self.gravity.fixed)?;
            io.value(&mut self.longitude.fixed)?;
            io.value(&mut self.latitude.fixed)?;
            io.text(PATH_SIZE, &mut self.path)?;
            io.value(&mut self.life.fixed)?;
            io.value(&mut self.speed.fixed)?;
            io.tracks(|io| {
                io.track(b"KPEE", &mut self.rate.track)?;
                io.track(b"KPEG", &mut self.gravity.track)?;
                io.track(b"KPLN", &mut self.longitude.track)?;
                io.track(b"KPLT", &mut self.latitude.track)?;
                io.track(b"KPEL", &mut self.life.track)?;
                io.track(b"KPES", &mut self.speed.track)?;
                io.track(b"KPEV", &mut self.visibility)
            })
        })
    }
}

impl Record for ParticleEmitter {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.speed.fixed)?;
            io.value(&mut self.variation.fixed)?;
            io.value(&mut self.latitude.fixed)?;
            io.value(&mut self.gravity.fixed)?;
            io.value(&mut self.life)?;
            io.value(&mut self.rate.fixed)?;
            io.value(&mut self.length.fixed)?;
            io.value(&mut self.width.fixed)?;
            io.value(&mut self.filter_mode)?;
            io.value(&mut self.rows)?;
            io.value(&mut self.columns)?;
            io.value(&mut self.head_or_tail)?;
            io.value(&mut self.tail_length)?;
            io.value(&mut self.middle_time)?;
            io.value(&mut self.colours)?;
            io.value(&mut self.alphas)?;
            io.value(&mut self.scales)?;
            io.value(&mut self.cells)?;
            io.value(&mut self.texture)?;
            io.value(&mut self.squirt)?;
            io.value(&mut self.priority_plane)?;
            io.value(&mut self.replaceable_id)?;
            io.tracks(|io| {
                io.track(b"KP2S", &mut self.speed.track)?;
                io.track(b"KP2R", &mut self.variation.track)?;
                io.track(b"KP2L", &mut self.latitude.track)?;
                io.track(b"KP2G", &mut self.gravity.track)?;
                io.track(b"KP2E", &mut self.rate.track)?;
                io.track(b"KP2N", &mut self.length.track)?;
                io.track(b"KP2W", &mut self.width.track)?;
                io.track(b"KP2V", &mut self.visibility)
            })
        })
    }
}

impl Record for PopcornEmitter {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.life.fixed)?;
            io.value(&mut self.rate.fixed)?;
            io.value(&mut self.speed.fixed)?;
            io.value(&mut self.colour.fixed)?;
            io.value(&mut self.alpha.fixed)?;
            io.value(&mut self.replaceable_id)?;
            io.text(PATH_SIZE, &mut self.path)?;
            io.text(PATH_SIZE, &mut self.visibility_guide)?;
            io.tracks(|io| {
                io.track(b"KPPL", &mut self.life.track)?;
                io.track(b"KPPE", &mut self.rate.track)?;
                io.track(b"KPPS", &mut self.speed.track)?;
                io.track(b"KPPC", &mut self.colour.track)?;
                io.track(b"KPPA", &mut self.alpha.track)?;
                io.track(b"KPPV", &mut self.visibility)
            })
        })
    }
}

impl Record for Ribbon {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.height_above.fixed)?;
            io.value(&mut self.height_below.fixed)?;
            io.value(&mut self.alpha.fixed)?;
            io.value(&mut self.colour.fixed)?;
            io.value(&mut self.life)?;
            io.value(&mut self.texture_slot.fixed)?;
            io.value(&mut self.rate)?;
            io.value(&mut self.rows)?;
            io.value(&mut self.columns)?;
            io.value(&mut self.material)?;
            io.value(&mut self.gravity)?;
            io.tracks(|io| {
                io.track(b"KRHA", &mut self.height_above.track)?;
                io.track(b"KRHB", &mut self.height_below.track)?;
                io.track(b"KRAL", &mut self.alpha.track)?;
                io.track(b"KRCO", &mut self.colour.track)?;
                io.track(b"KRTX", &mut self.texture_slot.track)?;
                io.track(b"KRVS", &mut self.visibility)
            })
        })
    }
}

impl Record for Camera {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            io.text(NAME_SIZE, &mut self.name)?;
            io.value(&mut self.position)?;
            io.value(&mut self.field_of_view)?;
            io.value(&mut self.far)?;
            io.value(&mut self.near)?;
            io.value(&mut self.target)?;
            io.tracks(|io| {
                io.track(b"KCTR", &mut self.position_offset)?;
                io.track(b"KTTR", &mut self.target_offset)?;
                io.track(b"KCRL", &mut self.roll)
            })
        })
    }
}

impl Record for EventObject {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        self.node.layout(io)?;
        if io.optional_tag(b"KEVT", true) {
            let mut count = self.times.len() as u32;
            io.value(&mut count)?;
            io.value(&mut self.global_sequence)?;
            io.values(count, &mut self.times)?;
        }
        Ok(())
    }
}

impl Record for CollisionShape {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        self.node.layout(io)?;
        io.value(&mut self.shape)?;
        for index in 0..self.point_count() {
            io.value(&mut self.points[index])?;
        }
        if self.has_radius() {
            io.value(&mut self.radius)?;
        }
        Ok(())
    }
}

impl Record for FaceEffect {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.text(NAME_SIZE, &mut self.name)?;
        io.text(PATH_SIZE, &mut self.path)
    }
}
