//! Small models to test with.

use cinderlock_mdx::*;
use glam::{Affine3A, Mat3A, Quat, Vec2, Vec3, vec3};

pub(crate) fn node(id: u32, parent: Option<u32>) -> Node {
    Node { name: format!("node {id}"), id: Some(id), parent, ..Node::default() }
}

pub(crate) fn sequence(name: &str, start: u32, end: u32) -> Sequence {
    Sequence { name: name.into(), start, end, ..Sequence::default() }
}

/// A model of helpers whose pivots are at the origin, with sequences over 1000–2000 and 3000–4000.
pub(crate) fn model_with_helpers(helpers: impl IntoIterator<Item = Node>) -> Model {
    let mut model = Model::new("test");
    model.sequences = vec![sequence("Stand", 1000, 2000), sequence("Walk", 3000, 4000)];
    model.helpers = helpers.into_iter().collect();
    model
}

/// A linear track through `(time, x)` pairs.
pub(crate) fn track_along_x(keys: &[(i32, f32)]) -> Option<Track<Vec3>> {
    Some(Track::new(Interpolation::Linear, keys.iter().map(|&(time, x)| (time, Vec3::X * x))))
}

/// A geoset with one vertex at `position` in each of `groups`.
pub(crate) fn geoset(position: Vec3, groups: &[&[u32]]) -> Geoset {
    let mut geoset = Geoset::default();
    geoset.positions = vec![position; groups.len()];
    geoset.normals = vec![Vec3::Z; groups.len()];
    geoset.uv_sets = vec![vec![Vec2::ONE; groups.len()]];
    geoset.vertex_groups = (0..groups.len() as u8).collect();
    geoset.group_lengths = groups.iter().map(|group| group.len() as u32).collect();
    geoset.group_nodes = groups.concat();
    geoset
}

/// A model with every chunk of version 800 in it.
pub(crate) fn full_model() -> Model {
    let fade = || Some(Track::new(Interpolation::Step, [(1000, 1.0), (1500, 0.0)]));
    let pulsing = |fixed| Animated { fixed, track: fade() };
    let mut spin = Track::new(Interpolation::Hermite, [(0, Quat::IDENTITY), (400, Quat::from_rotation_z(1.0))]);
    spin.global_sequence = Some(0);
    spin.keys[1].in_tangent = Quat::from_rotation_x(0.2);

    let mut model =
        model_with_helpers([Node { translation: track_along_x(&[(1000, 0.0), (2000, 9.0)]), ..node(0, Some(1)) }]);
    model.global_sequences = vec![500];
    model.textures = vec![Texture { replaceable_id: 0, path: "Textures\\Mágus.blp".into(), flags: 3 }];
    model.materials = vec![Material::new(vec![Layer::new(FilterMode::AddAlpha, 0, Layer::TWO_SIDED); 2])];
    model.materials[0].layers[1].alpha = pulsing(0.5);
    model.texture_animations = vec![TextureAnimation { translation: track_along_x(&[(0, 1.0)]), ..Default::default() }];
    model.geosets = vec![geoset(Vec3::ONE, &[&[0], &[1], &[0, 1]])];
    model.geosets[0].indices = vec![0, 1, 2];
    model.geoset_animations = vec![GeosetAnimation { alpha: pulsing(1.0), geoset: Some(0), ..Default::default() }];
    model.bones = vec![Bone { node: Node { rotation: Some(spin), ..node(1, None) }, ..Bone::default() }];
    let light = model.lights.push_mut(Light::default());
    light.node = node(2, Some(0));
    light.intensity = pulsing(2.0);
    model.attachments = vec![Attachment { node: node(3, Some(0)), visibility: fade(), ..Default::default() }];
    model.model_emitters = vec![ModelEmitter { node: node(4, None), speed: pulsing(3.0), ..Default::default() }];
    model.particle_emitters = vec![ParticleEmitter {
        node: node(5, None),
        alphas: [1, 2, 3],
        rate: pulsing(4.0),
        life: 1.0,
        ..Default::default()
    }];
    model.ribbons =
        vec![Ribbon { node: node(6, None), alpha: pulsing(0.25), rate: 30, life: 1.0, ..Default::default() }];
    model.events = vec![EventObject { node: node(7, None), global_sequence: None, times: vec![-5, 1200] }];
    model.collision_shapes =
        vec![CollisionShape { node: node(8, None), shape: 2, points: [Vec3::Z, Vec3::ZERO], radius: 9.0 }];
    model.cameras = vec![Camera { name: "Portrait".into(), far: 900.0, roll: fade(), ..Default::default() }];
    model.pivots = (0..9).map(|id| vec3(id as f32, 2.0, 3.0)).collect();
    model.unknown_chunks = vec![(*b"MDVI", vec![1, 2, 3])];
    model
}

/// A model with every chunk and field of `version` in it.
pub(crate) fn full_model_of_version(version: u32) -> Model {
    let flicker =
        |fixed| Animated { fixed, track: Some(Track::new(Interpolation::Linear, [(1000, 0.1), (1100, 1e-7)])) };
    let mut model = full_model();
    model.version = version;
    if version >= 900 {
        let geoset = &mut model.geosets[0];
        geoset.level_of_detail = 2;
        geoset.name = "Body".into();
        geoset.tangents = vec![[0.0, 1.0, 0.0, -1.0]; 3];
        geoset.skin = vec![[0, 1, 0, 0, 200, 55, 0, 0]; 3];
        model.materials[0].layers[0].emissive_gain = flicker(2.0);
        model.popcorn_emitters = vec![PopcornEmitter {
            node: node(9, None),
            path: "a.pkb".into(),
            rate: flicker(3.0),
            ..Default::default()
        }];
        model.face_effects = vec![FaceEffect { name: "Head".into(), path: "a.facefx".into() }];
        model.bind_poses = vec![std::array::from_fn(|index| index as f32 / 3.0); 2];
    }
    if matches!(version, 900 | 1000) {
        model.materials[0].shader = "Shader_HD_DefaultUnit".into();
    }
    let layer = &mut model.materials[0].layers[0];
    if version >= 1000 {
        layer.fresnel_colour = Vec3::X.into();
        layer.fresnel_opacity = flicker(0.5);
        layer.fresnel_team_colour = 0.25.into();
    }
    if version >= 1100 {
        let swapped = Animated { fixed: 0, track: Some(Track::new(Interpolation::Step, [(1000, 1)])) };
        layer.shader_type = Layer::HD_SHADER;
        layer.more_textures = vec![3.into(), swapped];
    }
    if version >= 1200 {
        model.lights[0].shadow_intensity = 0.4;
        let lens = model.camera_extensions.push_mut(CameraExtension::default());
        lens.variant = Some(2);
        lens.variant_data = [7; 12];
        lens.f_stop = flicker(0.0).track;
    }
    if version >= 1300 {
        model.lights[0].shadow_casting = 1;
        model.lights[0].shadow_end = flicker(300.0);
        model.materials[0].layers[0].flags |= 0x400;
        model.gliders = vec![0];
    }
    if version >= 1400 {
        model.helpers.push(Node { translation: track_along_x(&[(1000, 0.0), (2000, 50.0)]), ..node(300, None) });
        model.geosets[0].set_skin_weights([SkinWeights { bones: [0, 300, 0, 0], weights: [170, 85, 0, 0] }; 3]);
    }
    if version >= 1600 {
        model.lights[0].damping = flicker(0.5);
    }
    model
}

pub(crate) const VERSIONS: [u32; 9] = [800, 900, 1000, 1100, 1200, 1300, 1400, 1600, 1800];

/// Checks that every node is posed and every vertex skinned, and that emitters run, whatever the model holds.
pub(crate) fn assert_animates(model: &Model, time_ms: u32) {
    let rig = Rig::new(model);
    let mut pose = Pose::default();
    let mut emissions = Emissions::new(1);
    for moment in [0, 300, time_ms].map(|time_ms| Moment::new(Some(0), time_ms)) {
        rig.pose(&moment, &mut pose);
        rig.emit(&moment, &pose, &Affine3A::IDENTITY, 0.25, &mut emissions);
        let mut quad_count = 0;
        for emitter in [Emitter::Particles(0), Emitter::Ribbon(0)] {
            rig.quads(&emissions, emitter, &Mat3A::IDENTITY, |_| quad_count += 1);
        }
        assert!(quad_count <= 2 * emissions.count());
    }
    assert_eq!(rig.node_count(), model.nodes().count());
    for (skin, geoset) in rig.skins().iter().zip(&model.geosets) {
        assert_eq!(skin.vertices(geoset, &pose).len(), geoset.positions.len());
    }
}
