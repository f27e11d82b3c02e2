//! The layouts of textures, materials and geosets.

use glam::Vec3;

use crate::ErrorKind;
use crate::error::Result;
use crate::model::*;
use crate::text::codec::{Codec, Record, TEXTURE_SLOT_NAMES};

const SKIN_ROW_SIZE: usize = 8;
const NO_TEXTURE: u32 = u32::MAX;

impl Record for Texture {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.string("Image", &mut self.path, true);
        io.optional("ReplaceableId", &mut self.replaceable_id)?;
        io.flags(&mut self.flags, &[("WrapWidth", Self::REPEAT_U), ("WrapHeight", Self::REPEAT_V)], 0)
    }
}

impl Record for Material {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        const FLAGS: [(&str, u32); 3] = [("ConstantColor", 0x1), ("SortPrimsFarZ", 0x10), ("FullResolution", 0x20)];
        /// These are written as extras, because war3-model refuses them.
        const RARE_FLAGS: [(&str, u32); 2] = [("TwoSided", Material::TWO_SIDED), ("SortPrimsNearZ", 0x8)];

        let mut rare_flags = 0;
        for (keyword, bit) in RARE_FLAGS {
            if io.in_extras(|io| io.keyword(keyword, self.flags & bit != 0)) {
                rare_flags |= bit;
            }
        }
        io.flags(&mut self.flags, &FLAGS, rare_flags)?;
        // war3-model writes all the flags as one number too.
        let mut all_flags = 0_u32;
        io.value("RenderMode", &mut all_flags, false)?;
        self.flags |= all_flags;
        io.optional("PriorityPlane", &mut self.priority_plane)?;
        io.optional_string("Shader", &mut self.shader);
        io.records("Layer", &mut self.layers)
    }
}

impl Record for Layer {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        const MODES: [&str; 7] = [
            "FilterMode None",
            "FilterMode Transparent",
            "FilterMode Blend",
            "FilterMode Additive",
            "FilterMode AddAlpha",
            "FilterMode Modulate",
            "FilterMode Modulate2x",
        ];
        const FLAGS: [(&str, u32); 7] = [
            ("Unshaded", Layer::UNSHADED),
            ("SphereEnvMap", Layer::SPHERE_MAP),
            ("TwoSided", Layer::TWO_SIDED),
            ("Unfogged", Layer::UNFOGGED),
            ("NoDepthTest", Layer::NO_DEPTH_TEST),
            ("NoDepthSet", Layer::NO_DEPTH_WRITE),
            ("Unlit", Layer::UNLIT),
        ];
        /// The readers of older versions refuse these words.
        const NEWER_FLAGS: [(&str, u32); 4] =
            [("WrapWidth", 0x4), ("WrapHeight", 0x8), ("BackFacesForShadows", 0x200), ("AmbientOcclusion", 0x400)];
        let mut mode = self.filter_mode as u32;
        io.choice("FilterMode", &mut mode, &MODES)?;
        self.filter_mode = FilterMode::from_stored(mode);
        let newer_flags = io.newer_flags(self.flags, &NEWER_FLAGS);
        io.flags(&mut self.flags, &FLAGS, newer_flags)?;
        io.animated("TextureID", &mut self.texture, 0)?;
        if io.version() >= version::TEXTURE_SLOTS {
            shader_and_texture_slots(io, self)?;
        }
        io.optional("TVertexAnimId", &mut self.texture_animation)?;
        io.optional("CoordId", &mut self.uv_set)?;
        io.animated("Alpha", &mut self.alpha, 1.0)?;
        if io.version() >= version::REFORGED {
            io.animated("EmissiveGain", &mut self.emissive_gain, 1.0)?;
        }
        if io.version() >= version::FRESNEL {
            io.animated("FresnelColor", &mut self.fresnel_colour, Vec3::ONE)?;
            io.animated("FresnelOpacity", &mut self.fresnel_opacity, 0.0)?;
            io.animated("FresnelTeamColor", &mut self.fresnel_team_colour, 0.0)?;
        }
        Ok(())
    }
}

fn shader_and_texture_slots(io: &mut impl Codec, layer: &mut Layer) -> Result {
    let mut shader = String::new();
    io.string("Shader", &mut shader, false);
    io.value_or("ShaderTypeId", &mut layer.shader_type, shader_type(&shader))?;

    // The names of the slots after the first, up to the last that the layer has.
    let names = &TEXTURE_SLOT_NAMES[1..];
    let last_present = (0..names.len()).rfind(|&index| io.has(names[index], index < layer.more_textures.len()));
    layer.more_textures.resize(last_present.map_or(0, |index| index + 1), Animated::default());
    for (texture, name) in layer.more_textures.iter_mut().zip(names) {
        io.animated(name, texture, NO_TEXTURE)?;
    }
    Ok(())
}

impl Record for TextureAnimation {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.track("Translation", &mut self.translation)?;
        io.track("Rotation", &mut self.rotation)?;
        io.track("Scaling", &mut self.scale)
    }
}

impl Record for Extent {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.extent(self)
    }
}

impl Record for Geoset {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.rows("Vertices", &[self.positions.len()], 1, &mut self.positions)?;
        io.rows("Normals", &[self.normals.len()], 1, &mut self.normals)?;
        io.tables("TVertices", true, &mut self.uv_sets)?;
        io.rows("VertexGroup", &[], 1, &mut self.vertex_groups)?;
        io.optional_rows("Tangents", &mut self.tangents)?;
        if io.has("SkinWeights", !self.skin.is_empty()) {
            skin(io, self)?;
        }
        faces(io, self)?;

        let mut groups: Vec<Vec<u32>> = self.groups().map(<[u32]>::to_vec).collect();
        io.block("Groups", &[groups.len(), self.group_nodes.len()], |io| io.tables("Matrices", false, &mut groups))?;
        self.group_lengths = groups.iter().map(|group| group.len() as u32).collect();
        self.group_nodes = groups.concat();

        io.extent(&mut self.extent)?;
        io.records("Anim", &mut self.sequence_extents)?;
        io.field("MaterialID", &mut self.material)?;
        io.field("SelectionGroup", &mut self.selection_group)?;
        io.flags(&mut self.selection_flags, &[("Unselectable", 0x4)], 0)?;
        io.value("SelectionFlags", &mut self.selection_flags, false)?;
        if io.version() >= version::REFORGED {
            let level = self.level_of_detail;
            let mut spelt: i64 = if io.is_newer_dialect() { level.cast_unsigned().into() } else { level.into() };
            io.field("LevelOfDetail", &mut spelt)?;
            self.level_of_detail = spelt as i32;
            io.optional_string("Name", &mut self.name);
        }
        Ok(())
    }
}

/// The rows have no braces, as in the game's own files.
fn skin(io: &mut impl Codec, geoset: &mut Geoset) -> Result {
    let counts = [geoset.skin.len()];
    if io.version() >= version::WIDE_SKINS {
        let mut numbers = geoset.wide_skin();
        io.rows("SkinWeights", &counts, SKIN_ROW_SIZE, &mut numbers)?;
        return geoset.set_wide_skin(&numbers).map_err(|weight| io.error(ErrorKind::SkinWeight(weight)));
    }
    let mut bytes = geoset.skin.as_flattened().to_vec();
    io.rows("SkinWeights", &counts, SKIN_ROW_SIZE, &mut bytes)?;
    let (rows, _) = bytes.as_chunks::<SKIN_ROW_SIZE>();
    geoset.skin = rows.to_vec();
    Ok(())
}

/// The indices are written as one run, which is all that some readers take.
fn faces(io: &mut impl Codec, geoset: &mut Geoset) -> Result {
    io.triangles(&mut geoset.indices)?;
    runs(io, "RunTypes", &mut geoset.primitive_types, Geoset::TRIANGLE_LIST)?;
    runs(io, "RunLengths", &mut geoset.primitive_lengths, geoset.indices.len() as u32)
}

/// A value for each run of indices. They are an extra, unless they are just the `usual` value of a single run.
fn runs(io: &mut impl Codec, name: &str, values: &mut Vec<u32>, usual: u32) -> Result {
    if io.has(name, *values != [usual]) {
        io.in_extras(|io| io.rows(name, &[], usize::MAX, values))
    } else {
        *values = vec![usual];
        Ok(())
    }
}

impl Record for GeosetAnimation {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.animated("Alpha", &mut self.alpha, 1.0)?;
        // A colour in the text is a colour that is used, so one that is not goes under another name.
        let has_colour = io.has("Color", self.flags & Self::USES_COLOUR != 0 || self.colour.track.is_some());
        if has_colour {
            io.colour("Color", &mut self.colour)?;
        } else {
            io.in_extras(|io| io.value_or("UnusedColor", &mut self.colour.fixed, Vec3::ONE))?;
        }
        io.flags(&mut self.flags, &[("DropShadow", 0x1)], if has_colour { Self::USES_COLOUR } else { 0 })?;
        io.optional("GeosetId", &mut self.geoset)
    }
}
