//! The layouts of every kind of node.

use glam::Vec3;

use crate::error::Result;
use crate::model::*;
use crate::text::codec::{Codec, Record, swap_red_and_blue};

// The flag for each kind of node, which in the text the block's keyword implies.
const LIGHT: u32 = 0x200;
const EVENT: u32 = 0x400;
const COLLISION_SHAPE: u32 = 0x2000;
const RIBBON: u32 = 0x4000;

fn node(io: &mut impl Codec, node: &mut Node, kind_flag: u32, more_flags: &[(&str, u32)]) -> Result {
    const FLAGS: [(&str, u32); 8] = [
        ("DontInherit { Translation }", Node::DONT_INHERIT_TRANSLATION),
        ("DontInherit { Rotation }", Node::DONT_INHERIT_ROTATION),
        ("DontInherit { Scaling }", Node::DONT_INHERIT_SCALE),
        ("Billboarded", Node::BILLBOARD),
        ("BillboardedLockX", Node::BILLBOARD_LOCK_X),
        ("BillboardedLockY", Node::BILLBOARD_LOCK_Y),
        ("BillboardedLockZ", Node::BILLBOARD_LOCK_Z),
        ("CameraAnchored", Node::CAMERA_ANCHORED),
    ];
    const NEWER_FLAGS: [(&str, u32); 3] = [
        ("DontInheritTranslation", Node::DONT_INHERIT_TRANSLATION),
        ("DontInheritRotation", Node::DONT_INHERIT_ROTATION),
        ("DontInheritScaling", Node::DONT_INHERIT_SCALE),
    ];
    io.title(&mut node.name);
    io.object_id(&mut node.id)?;
    io.optional("Parent", &mut node.parent)?;
    let newer_flags = io.newer_flags(node.flags, &NEWER_FLAGS);
    node.flags &= !newer_flags;
    io.flags(&mut node.flags, &[&FLAGS, more_flags].concat(), kind_flag)?;
    node.flags |= newer_flags;
    io.track("Translation", &mut node.translation)?;
    io.track("Rotation", &mut node.rotation)?;
    io.track("Scaling", &mut node.scale)
}

impl Record for Node {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        node(io, self, 0, &[])
    }
}

impl Record for Bone {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        node(io, &mut self.node, Node::BONE, &[])?;
        io.optional("GeosetId", &mut self.geoset)?;
        io.keyword("GeosetId Multiple", self.geoset.is_none());
        io.optional("GeosetAnimId", &mut self.geoset_animation)?;
        io.keyword("GeosetAnimId None", self.geoset_animation.is_none());
        Ok(())
    }
}

impl Record for Attachment {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        node(io, &mut self.node, Node::ATTACHMENT, &[])?;
        io.field("AttachmentID", &mut self.attachment_id)?;
        io.optional_string("Path", &mut self.path);
        io.track("Visibility", &mut self.visibility)
    }
}

impl Record for Light {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        node(io, &mut self.node, LIGHT, &[])?;
        io.choice("Kind", &mut self.kind, &["Omnidirectional", "Directional", "Ambient"])?;
        io.animated("AttenuationStart", &mut self.attenuation_start, 0.0)?;
        io.animated("AttenuationEnd", &mut self.attenuation_end, 0.0)?;
        io.animated("Intensity", &mut self.intensity, 0.0)?;
        io.colour("Color", &mut self.colour)?;
        io.animated("AmbIntensity", &mut self.ambient_intensity, 0.0)?;
        io.colour("AmbColor", &mut self.ambient_colour)?;
        if io.version() >= version::SHADOW_INTENSITY {
            io.optional("static ShadowIntensity", &mut self.shadow_intensity)?;
        }
        if io.version() >= version::SHADOW_CASTING {
            let casts = io.keyword("ShadowCasting", self.shadow_casting != 0);
            io.in_extras(|io| io.value_or("ShadowCastingValue", &mut self.shadow_casting, casts.into()))?;
            io.animated("ShadowCastingStart", &mut self.shadow_start, 0.0)?;
            io.animated("ShadowCastingEnd", &mut self.shadow_end, 0.0)?;
        }
        if io.version() >= version::LIGHT_FALLOFF {
            io.animated("QuadraticFalloff", &mut self.quadratic_falloff, Self::USUAL_QUADRATIC_FALLOFF)?;
            io.animated("LinearFalloff", &mut self.linear_falloff, 0.0)?;
            io.animated("Damping", &mut self.damping, Self::USUAL_DAMPING)?;
        }
        io.track("Visibility", &mut self.visibility)
    }
}

impl Record for ModelEmitter {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        let [model, image] = if io.is_newer_dialect() {
            ["EmitterUsesMdl", "EmitterUsesTga"]
        } else {
            ["EmitterUsesMDL", "EmitterUsesTGA"]
        };
        node(io, &mut self.node, Node::EMITTER, &[(model, 0x8000), (image, 0x1_0000)])?;
        io.animated("EmissionRate", &mut self.rate, 0.0)?;
        io.animated("Gravity", &mut self.gravity, 0.0)?;
        io.animated("Longitude", &mut self.longitude, 0.0)?;
        io.animated("Latitude", &mut self.latitude, 0.0)?;
        io.track("Visibility", &mut self.visibility)?;
        if io.has("Particle", !io.is_newer_dialect()) {
            io.block("Particle", &[], |io| emitted_model(io, self))
        } else {
            emitted_model(io, self)
        }
    }
}

fn emitted_model(io: &mut impl Codec, emitter: &mut ModelEmitter) -> Result {
    io.animated("LifeSpan", &mut emitter.life, 0.0)?;
    io.animated("InitVelocity", &mut emitter.speed, 0.0)?;
    io.optional_string("Path", &mut emitter.path);
    Ok(())
}

/// Both particle and popcorn emitters have these flags.
const SHADING_FLAGS: [(&str, u32); 3] =
    [("Unshaded", 0x8000), ("SortPrimsFarZ", ParticleEmitter::SORTED), ("Unfogged", ParticleEmitter::UNFOGGED)];
const PARTICLE_FLAGS: [(&str, u32); 3] = [
    ("LineEmitter", ParticleEmitter::LINE),
    ("ModelSpace", ParticleEmitter::MODEL_SPACE),
    ("XYQuad", ParticleEmitter::XY_QUAD),
];

impl Record for ParticleEmitter {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        node(io, &mut self.node, Node::EMITTER, &[SHADING_FLAGS, PARTICLE_FLAGS].concat())?;
        io.animated("Speed", &mut self.speed, 0.0)?;
        io.animated("Variation", &mut self.variation, 0.0)?;
        io.animated("Latitude", &mut self.latitude, 0.0)?;
        io.animated("Gravity", &mut self.gravity, 0.0)?;
        io.track("Visibility", &mut self.visibility)?;
        let is_number = io.is_newer_dialect() && self.squirt != 0;
        if !io.value("Squirt", &mut self.squirt, is_number)? {
            let squirts = io.keyword("Squirt", self.squirt != 0);
            io.in_extras(|io| io.value_or("SquirtValue", &mut self.squirt, squirts.into()))?;
        }
        io.field("LifeSpan", &mut self.life)?;
        io.animated("EmissionRate", &mut self.rate, 0.0)?;
        // The readers of the older dialect call the first of the two sizes the width.
        let [first, second] = if io.is_newer_dialect() { ["Length", "Width"] } else { ["Width", "Length"] };
        io.animated(first, &mut self.length, 0.0)?;
        io.animated(second, &mut self.width, 0.0)?;
        io.choice("Mode", &mut self.filter_mode, &["Blend", "Additive", "Modulate", "Modulate2x", "AlphaKey"])?;
        io.field("Rows", &mut self.rows)?;
        io.field("Columns", &mut self.columns)?;
        io.choice("HeadOrTail", &mut self.head_or_tail, &["Head", "Tail", "Both"])?;
        io.field("TailLength", &mut self.tail_length)?;
        io.field("Time", &mut self.middle_time)?;

        let mut colours = self.colours.map(swap_red_and_blue).to_vec();
        io.block("SegmentColor", &[], |io| io.repeated("Color", &mut colours))?;
        self.colours =
            std::array::from_fn(|index| colours.get(index).map_or(Vec3::ONE, |&colour| swap_red_and_blue(colour)));
        io.field("Alpha", &mut self.alphas)?;
        io.field("ParticleScaling", &mut self.scales)?;
        let [head_life, head_decay, tail_life, tail_decay] = &mut self.cells;
        io.field("LifeSpanUVAnim", head_life)?;
        io.field("DecayUVAnim", head_decay)?;
        io.field("TailUVAnim", tail_life)?;
        io.field("TailDecayUVAnim", tail_decay)?;
        io.optional("TextureID", &mut self.texture)?;
        io.optional("ReplaceableId", &mut self.replaceable_id)?;
        io.optional("PriorityPlane", &mut self.priority_plane)
    }
}

impl Record for PopcornEmitter {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        // Readers differ on these bits, and the only one that knows the newer versions has them so.
        const NEWER_FLAGS: [(&str, u32); 4] =
            [SHADING_FLAGS[0], SHADING_FLAGS[1], ("Unfogged", 0x2_0000), ("PopcornScaling", 0x4_0000)];
        let flags: &[_] = if io.is_newer_dialect() { &NEWER_FLAGS } else { &SHADING_FLAGS };
        node(io, &mut self.node, Node::EMITTER, flags)?;
        io.animated("LifeSpan", &mut self.life, 0.0)?;
        io.animated("EmissionRate", &mut self.rate, 0.0)?;
        io.animated("Speed", &mut self.speed, 0.0)?;
        io.animated("Color", &mut self.colour, Vec3::ONE)?;
        io.animated("Alpha", &mut self.alpha, 1.0)?;
        io.track("Visibility", &mut self.visibility)?;
        io.optional("ReplaceableId", &mut self.replaceable_id)?;
        io.optional_string("Path", &mut self.path);
        io.optional_string("AnimVisibilityGuide", &mut self.visibility_guide);
        Ok(())
    }
}

impl Record for Ribbon {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        node(io, &mut self.node, RIBBON, &[])?;
        io.animated("HeightAbove", &mut self.height_above, 0.0)?;
        io.animated("HeightBelow", &mut self.height_below, 0.0)?;
        // Converters leave 0 under a track, and the sequences without keys rely on it.
        let has_alpha = io.has("Alpha", self.alpha.track.is_some());
        io.animated("Alpha", &mut self.alpha, if has_alpha { 0.0 } else { 1.0 })?;
        io.colour("Color", &mut self.colour)?;
        io.animated("TextureSlot", &mut self.texture_slot, 0)?;
        io.track("Visibility", &mut self.visibility)?;
        io.field("EmissionRate", &mut self.rate)?;
        io.field("LifeSpan", &mut self.life)?;
        io.optional("Gravity", &mut self.gravity)?;
        io.field("Rows", &mut self.rows)?;
        io.field("Columns", &mut self.columns)?;
        io.optional("MaterialID", &mut self.material)
    }
}

impl Record for EventObject {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        node(io, &mut self.node, EVENT, &[])?;
        io.rows("EventTrack", &[self.times.len()], 1, &mut self.times)?;
        // The global sequence belongs before the times, and is read from there too, but war3-model refuses it there.
        io.in_extras(|io| io.optional("GlobalSeqId", &mut self.global_sequence))?;
        if io.has("EventTrack", false) {
            io.block("EventTrack", &[], |io| io.field("GlobalSeqId", &mut self.global_sequence))?;
        }
        Ok(())
    }
}

impl Record for CollisionShape {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        node(io, &mut self.node, COLLISION_SHAPE, &[])?;
        io.choice("Shape", &mut self.shape, &["Box", "Plane", "Sphere", "Cylinder"])?;
        let mut points = self.points[..self.point_count()].to_vec();
        io.rows("Vertices", &[points.len()], 1, &mut points)?;
        points.resize(self.point_count(), Vec3::ZERO);
        self.points[..points.len()].copy_from_slice(&points);
        if self.has_radius() {
            io.field("BoundsRadius", &mut self.radius)?;
        }
        Ok(())
    }
}
