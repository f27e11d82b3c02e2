//! Textures, materials and geosets.

use glam::Vec3;

use crate::model::*;
use crate::text::codec::{Done, Fields, Record};
use crate::text::reader::TEXTURE_SLOTS;

const TRIANGLE_LIST: u32 = 4;

impl Record for Texture {
    fn layout(&mut self, io: &mut impl Fields) -> Done {
        io.text("Image", &mut self.path, true);
        io.optional("ReplaceableId", &mut self.replaceable_id)?;
        io.flags(&mut self.flags, &[("WrapWidth", Self::REPEAT_U), ("WrapHeight", Self::REPEAT_V)], 0)
    }
}

impl Record for Material {
    fn layout(&mut self, io: &mut impl Fields) -> Done {
        // war3-model refuses these two words.
        let rare = [("TwoSided", Self::TWO_SIDED), ("SortPrimsNearZ", 0x8)]
            .map(|(word, bit)| bit * u32::from(io.extra(|io| io.word(word, self.flags & bit != 0))));
        io.flags(
            &mut self.flags,
            &[("ConstantColor", 0x1), ("SortPrimsFarZ", 0x10), ("FullResolution", 0x20)],
            rare[0] | rare[1],
        )?;
        io.optional("PriorityPlane", &mut self.priority_plane)?;
        io.optional_text("Shader", &mut self.shader);
        io.records("Layer", &mut self.layers)
    }
}

impl Record for Layer {
    fn layout(&mut self, io: &mut impl Fields) -> Done {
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
            ("Unfogged", 0x20),
            ("NoDepthTest", Layer::NO_DEPTH_TEST),
            ("NoDepthSet", Layer::NO_DEPTH_WRITE),
            ("Unlit", Layer::UNLIT),
        ];
        let mut mode = self.filter_mode as u32;
        io.choice("FilterMode", &mut mode, &MODES)?;
        self.filter_mode = FilterMode::from_stored(mode);
        io.flags(&mut self.flags, &FLAGS, 0)?;
        io.animated(TEXTURE_SLOTS[0], &mut self.texture, 0)?;
        if io.version() >= 1100 {
            hd_slots(io, self)?;
        }
        io.optional("TVertexAnimId", &mut self.texture_animation)?;
        io.optional("CoordId", &mut self.uv_set)?;
        io.animated("Alpha", &mut self.alpha, 1.0)?;
        if io.version() >= 900 {
            io.animated("EmissiveGain", &mut self.emissive_gain, 1.0)?;
        }
        if io.version() >= 1000 {
            io.animated("FresnelColor", &mut self.fresnel_colour, Vec3::ONE)?;
            io.animated("FresnelOpacity", &mut self.fresnel_opacity, 0.0)?;
            io.animated("FresnelTeamColor", &mut self.fresnel_team_colour, 0.0)?;
        }
        Ok(())
    }
}

fn hd_slots(io: &mut impl Fields, layer: &mut Layer) -> Done {
    let mut shader = String::new();
    io.text("Shader", &mut shader, false);
    io.or("ShaderTypeId", &mut layer.shader_type, u32::from(shader.starts_with("Shader_HD")))?;
    let present = |slot: &usize| io.has(TEXTURE_SLOTS[*slot], *slot <= layer.more_textures.len());
    let count = (1..TEXTURE_SLOTS.len()).rfind(present).unwrap_or(0);
    layer.more_textures.resize(count, Animated::default());
    layer
        .more_textures
        .iter_mut()
        .zip(&TEXTURE_SLOTS[1..])
        .try_for_each(|(texture, name)| io.animated(name, texture, u32::MAX))
}

impl Record for TextureAnimation {
    fn layout(&mut self, io: &mut impl Fields) -> Done {
        io.track("Translation", &mut self.translation)?;
        io.track("Rotation", &mut self.rotation)?;
        io.track("Scaling", &mut self.scale)
    }
}

impl Record for Extent {
    fn layout(&mut self, io: &mut impl Fields) -> Done {
        io.extent(self)
    }
}

impl Record for Geoset {
    fn layout(&mut self, io: &mut impl Fields) -> Done {
        io.rows("Vertices", &[self.positions.len()], 1, &mut self.positions)?;
        io.rows("Normals", &[self.normals.len()], 1, &mut self.normals)?;
        io.tables("TVertices", true, &mut self.uv_sets)?;
        io.rows("VertexGroup", &[], 1, &mut self.vertex_groups)?;
        io.optional_rows("Tangents", &mut self.tangents)?;
        if io.has("SkinWeights", !self.skin.is_empty()) {
            // Without braces round each row, as the game has them.
            let mut bytes = self.skin.as_flattened().to_vec();
            io.rows("SkinWeights", &[self.skin.len()], 8, &mut bytes)?;
            self.skin = bytes.as_chunks().0.to_vec();
        }
        faces(io, self)?;

        let mut groups: Vec<Vec<u32>> = self.groups().map(<[u32]>::to_vec).collect();
        io.block("Groups", &[groups.len(), self.group_nodes.len()], |io| io.tables("Matrices", false, &mut groups))?;
        (self.group_lengths, self.group_nodes) =
            (groups.iter().map(|group| group.len() as u32).collect(), groups.concat());

        io.extent(&mut self.extent)?;
        io.records("Anim", &mut self.sequence_extents)?;
        io.always("MaterialID", &mut self.material)?;
        io.always("SelectionGroup", &mut self.selection_group)?;
        io.flags(&mut self.selection_flags, &[("Unselectable", 0x4)], 0)?;
        if io.version() >= 900 {
            io.always("LevelOfDetail", &mut self.level_of_detail)?;
            io.optional_text("Name", &mut self.name);
        }
        Ok(())
    }
}

/// The indices are written as one run, which is all that some readers take.
fn faces(io: &mut impl Fields, geoset: &mut Geoset) -> Done {
    io.triangles(&mut geoset.indices)?;
    let one_run = [TRIANGLE_LIST, geoset.indices.len() as u32];
    for (name, runs, usual) in [
        ("RunTypes", &mut geoset.primitive_types, one_run[0]),
        ("RunLengths", &mut geoset.primitive_lengths, one_run[1]),
    ] {
        if io.has(name, *runs != [usual]) {
            io.extra(|io| io.rows(name, &[], usize::MAX, runs))?;
        } else {
            *runs = vec![usual];
        }
    }
    Ok(())
}

impl Record for GeosetAnimation {
    fn layout(&mut self, io: &mut impl Fields) -> Done {
        io.animated("Alpha", &mut self.alpha, 1.0)?;
        // A colour in the text is a colour that is used, so one that is not goes under another name.
        let coloured = io.has("Color", self.flags & Self::USES_COLOUR != 0 || self.colour.track.is_some());
        if coloured {
            io.colour("Color", &mut self.colour)?;
        } else {
            io.extra(|io| io.or("UnusedColor", &mut self.colour.fixed, Vec3::ONE))?;
        }
        io.flags(&mut self.flags, &[("DropShadow", 0x1)], if coloured { Self::USES_COLOUR } else { 0 })?;
        io.optional("GeosetId", &mut self.geoset)
    }
}
