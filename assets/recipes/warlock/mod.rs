//! The warlocks: six characters on one skeleton, each about 100 units tall with a staff in the right hand.

mod body;
mod deaths;
mod head;
mod motions;
mod posing;
mod robes;
mod staff;
#[cfg(test)]
mod tests;
pub(crate) mod variants;

use cinderlock_mdx::{Attachment, GeosetAnimation, Image, Interpolation, Model, Node, ParticleEmitter, Texture, Track};
use glam::{Quat, Vec3, vec3};

use crate::tools::assemble::assemble;
use crate::tools::piece::Piece;
use crate::tools::skeleton::{BoneRow, Skeleton};
use crate::tools::stance::{Handle, Stance};

pub(crate) struct Character {
    /// What is bound to the bone `Hat` comes off as its wearer dies.
    pieces: Vec<Piece>,
    /// How it carries itself. This is added to every stance that it takes while it lives.
    posture: &'static [(Handle, [f32; 3])],
}

const BONES: &[BoneRow] = &[
    ("Hips", "Root", [0.0, 0.0, 53.0]),
    ("Waist", "Hips", [0.0, 0.0, 59.0]),
    ("Chest", "Waist", [0.0, 0.0, 69.0]),
    ("Neck", "Chest", [0.0, 0.0, 84.0]),
    ("Head", "Neck", [1.0, 0.0, 89.0]),
    ("Hat", "Head", [0.0, 0.0, 100.0]),
    ("Hair 1", "Head", [-6.0, 0.0, 103.0]),
    ("Hair 2", "Hair 1", [-16.0, 0.0, 97.0]),
    ("Pauldron L", "Chest", [0.0, 10.0, 82.0]),
    ("Wing L", "Chest", [-9.0, 5.0, 80.0]),
    ("Arm L", "Chest", [0.0, 14.0, 79.0]),
    ("Forearm L", "Arm L", [-3.0, 21.0, 64.0]),
    ("Hand L", "Forearm L", [12.0, 24.0, 60.0]),
    ("Fingers L", "Hand L", [17.5, 24.5, 60.0]),
    ("Thigh L", "Hips", [0.0, 6.0, 51.0]),
    ("Shin L", "Thigh L", [4.0, 7.0, 29.0]),
    ("Foot L", "Shin L", [0.0, 7.5, 6.0]),
    ("Skirt Front L", "Hips", [3.0, 5.0, 54.0]),
    ("Skirt Back L", "Hips", [-3.0, 5.0, 54.0]),
    ("Cape 1 L", "Chest", [-9.0, 6.0, 81.0]),
    ("Cape 2 L", "Cape 1 L", [-17.0, 9.0, 58.0]),
    ("Cape 3 L", "Cape 2 L", [-23.0, 12.0, 35.0]),
    ("Staff", "Hand R", staff::GRIP.to_array()),
    ("Ember", "Staff", staff::EMBER.to_array()),
    ("Glow", "Staff", staff::EMBER.to_array()),
];

/// The points that Warcraft's effects and tools look for.
const ATTACHMENTS: &[BoneRow] = &[
    ("Origin Ref", "Root", [0.0, 0.0, 0.0]),
    ("Overhead Ref", "Root", [0.0, 0.0, 135.0]),
    ("Head Ref", "Head", [2.0, 0.0, 100.0]),
    ("Chest Ref", "Chest", [8.0, 0.0, 73.0]),
    ("Hand Left Ref", "Hand L", [18.0, 24.0, 60.0]),
    ("Hand Right Ref", "Hand R", staff::GRIP.to_array()),
    ("Foot Left Ref", "Foot L", [3.0, 7.5, 0.0]),
    ("Foot Right Ref", "Foot R", [3.0, -7.5, 0.0]),
    ("Weapon Ref", "Staff", staff::EMBER.to_array()),
];

pub(crate) fn bake(name: &str, character: Character) -> (Model, Image) {
    let skeleton = Skeleton::new(BONES);
    let pieces: Vec<_> = [body::feet_and_hands(), staff::pieces(), character.pieces].into_iter().flatten().collect();
    let (mut model, image) = assemble(name, &skeleton, &pieces, 512);
    motions::record_all(&mut model, &skeleton, Stance::default().with(character.posture));
    deaths::record_all(&mut model, &skeleton);
    animate_ember(&mut model, &skeleton);

    for (attachment_id, &(name, parent, pivot)) in (0..).zip(ATTACHMENTS) {
        let id = Some(model.pivots.len() as u32);
        let parent = Some(skeleton.index(parent) as u32);
        let node = Node { name: name.into(), id, parent, flags: Node::ATTACHMENT, ..Node::default() };
        model.attachments.push(Attachment { node, attachment_id, ..Attachment::default() });
        model.pivots.push(pivot.into());
    }
    add_spark_emitter(&mut model, &skeleton);
    (model, image)
}

/// The ember turns and its glow pulses whatever he does, until he dies.
fn animate_ember(model: &mut Model, skeleton: &Skeleton) {
    model.global_sequences = vec![2400];
    let spin = (0..=4).map(|quarter| (quarter * 600, Quat::from_rotation_z((quarter as f32 * 90.0).to_radians())));
    let pulse =
        [1.0, 1.2, 0.95, 1.15, 0.9, 1.1, 1.0].into_iter().zip(0..).map(|(size, beat)| (beat * 400, Vec3::splat(size)));
    model.bones[skeleton.index("Ember")].node.rotation =
        Some(Track { global_sequence: Some(0), ..Track::new(Interpolation::Linear, spin) });
    let glow = &mut model.bones[skeleton.index("Glow")].node;
    glow.scale = Some(Track { global_sequence: Some(0), ..Track::new(Interpolation::Linear, pulse) });
    glow.flags |= Node::BILLBOARD;

    let mut fade = GeosetAnimation { alpha: 1.0.into(), colour: Vec3::ONE.into(), ..GeosetAnimation::default() };
    let keys = deaths::spans(model).flat_map(|[start, end]| [(start, 1.0), (end, 0.0)]);
    fade.alpha.track = Some(Track::new(Interpolation::Linear, keys));
    fade.geoset = Some(model.geosets.len() as u32 - 1);
    model.geoset_animations.push(fade);
}

/// Motes of the team's colour rise from the ember, and so trail behind him as he walks.
fn add_spark_emitter(model: &mut Model, skeleton: &Skeleton) {
    const ADDITIVE: u32 = 1;
    let id = Some(model.pivots.len() as u32);
    let parent = Some(skeleton.index("Staff") as u32);
    let glow = model.textures.iter().position(|texture| texture.replaceable_id == Texture::TEAM_GLOW);
    let put_out = Track::new(Interpolation::Step, deaths::spans(model).map(|[start, _]| (start, 0.0)));
    model.particle_emitters.push(ParticleEmitter {
        node: Node { name: "Sparks".into(), id, parent, flags: Node::EMITTER, ..Node::default() },
        speed: 22.0.into(),
        variation: 0.5.into(),
        latitude: 70.0.into(),
        gravity: (-45.0).into(),
        life: 0.8,
        rate: 16.0.into(),
        length: 5.0.into(),
        width: 5.0.into(),
        filter_mode: ADDITIVE,
        rows: 1,
        columns: 1,
        middle_time: 0.25,
        colours: [Vec3::ONE, Vec3::ONE, vec3(1.0, 0.8, 0.6)],
        alphas: [255, 255, 0],
        scales: [9.0, 7.0, 3.0],
        texture: glow.map(|index| index as u32),
        replaceable_id: Texture::TEAM_GLOW,
        visibility: Some(put_out),
        ..ParticleEmitter::default()
    });
    model.pivots.push(staff::EMBER);
}
