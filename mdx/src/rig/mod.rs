//! A model made ready for frames: its nodes parents first, and its tracks cut up by sequence.

mod billboard;
mod curve;
mod hierarchy;
mod mix;
mod skin;
mod timeline;

use curve::Curve;
use glam::{Affine3A, Mat3A, Quat, Vec3, Vec3A, Vec4};
use hierarchy::Hierarchy;
pub use skin::Skin;
use timeline::{Instant, Timeline};
pub use timeline::{Moment, Playhead};

use crate::{Animated, GeosetAnimation, Model, Node};

/// The animated part of a [`Model`], built once and then only read.
#[derive(Clone, Debug)]
pub struct Rig {
    timeline: Timeline,
    /// Only the nodes that the model has, each after its parent.
    joints: Vec<Joint>,
    skins: Vec<Skin>,
    tints: Vec<Tint>,
    /// By material, then by layer.
    layer_alphas: Vec<Vec<Curve<f32>>>,
}

/// The model-space matrix of every node. Keep one and reuse it: it allocates only to grow.
#[derive(Clone, Debug, Default)]
pub struct Pose {
    /// The identity, for roots and dangling ids to point at, and then one for each joint.
    matrices: Vec<Affine3A>,
}

#[derive(Clone, Debug)]
struct Joint {
    id: Option<u32>,
    /// An index into a pose's matrices.
    parent: usize,
    pivot: Vec3A,
    billboard: Option<billboard::Kind>,
    /// `None` for the many nodes that only follow their parent.
    motion: Option<Motion>,
}

#[derive(Clone, Debug)]
struct Motion {
    translation: Curve<Vec3A>,
    rotation: Curve<Quat>,
    scale: Curve<Vec3A>,
}

#[derive(Clone, Debug)]
struct Tint {
    colour: Curve<Vec3A>,
    alpha: Curve<f32>,
}

impl Rig {
    /// Accepts any model: a parent that is missing or part of a cycle makes a root, and any other id
    /// that names nothing has no effect.
    pub fn new(model: &Model) -> Self {
        let timeline = Timeline::new(model);
        let nodes: Vec<&Node> = model.nodes().collect();
        let hierarchy = Hierarchy::new(&nodes);

        let joint = |&(index, parent): &(usize, usize)| {
            let node = nodes[index];
            Joint {
                id: node.id,
                parent,
                pivot: node.id.and_then(|id| model.pivots.get(id as usize)).map_or(Vec3A::ZERO, |&at| at.into()),
                billboard: billboard::Kind::from_flags(node.flags),
                motion: Motion::new(node, &timeline),
            }
        };
        let mut animations = vec![None; model.geosets.len()];
        for animation in model.geoset_animations.iter().rev() {
            if let Some(slot) = animation.geoset.and_then(|geoset| animations.get_mut(geoset as usize)) {
                *slot = Some(animation);
            }
        }
        let layer_alphas = model
            .materials
            .iter()
            .map(|material| material.layers.iter().map(|layer| alpha_curve(&layer.alpha, &timeline)).collect());
        Self {
            joints: hierarchy.order.iter().map(joint).collect(),
            skins: model.geosets.iter().map(|geoset| Skin::new(geoset, &hierarchy)).collect(),
            tints: animations.into_iter().map(|animation| Tint::new(animation, &timeline)).collect(),
            layer_alphas: layer_alphas.collect(),
            timeline,
        }
    }

    /// How many nodes a pose has.
    pub fn node_count(&self) -> usize {
        self.joints.len()
    }

    /// By geoset.
    pub fn skins(&self) -> &[Skin] {
        &self.skins
    }

    /// Poses every node, with billboards facing a viewer in front of the model.
    pub fn pose(&self, moment: &Moment, pose: &mut Pose) {
        self.pose_facing(moment, &Mat3A::IDENTITY, pose);
    }

    /// Poses every node. The columns of `viewer` are, in model space, the directions toward the
    /// viewer, to the right of the screen and up the screen.
    pub fn pose_facing(&self, moment: &Moment, viewer: &Mat3A, pose: &mut Pose) {
        let (now, fading) = self.timeline.locate(moment);
        let matrices = &mut pose.matrices;
        matrices.resize(self.joints.len() + 1, Affine3A::IDENTITY);
        for (index, joint) in self.joints.iter().enumerate() {
            let mut matrix = matrices[joint.parent];
            if joint.motion.is_some() || joint.billboard.is_some() {
                let (offset, turn) = match &joint.motion {
                    Some(motion) => motion.sample(&now, fading.as_ref()),
                    None => (Vec3A::ZERO, Mat3A::IDENTITY),
                };
                let position = matrix.transform_point3a(joint.pivot + offset);
                if let Some(kind) = joint.billboard {
                    matrix.matrix3 = kind.face(&matrix.matrix3, viewer);
                }
                matrix.matrix3 *= turn;
                matrix.translation = position - matrix.matrix3 * joint.pivot;
            }
            matrices[index + 1] = matrix;
        }
    }

    /// The object id and posed pivot of each node that has an id, parents first.
    pub fn pivots<'a>(&'a self, pose: &'a Pose) -> impl Iterator<Item = (u32, Vec3)> + 'a {
        let posed = self.joints.iter().zip(pose.matrices.iter().skip(1));
        posed.filter_map(|(joint, matrix)| Some((joint.id?, matrix.transform_point3a(joint.pivot).into())))
    }

    /// A geoset's colour and alpha. At an alpha of 0 it is hidden.
    ///
    /// Like [`layer_alpha`](Self::layer_alpha), this ignores a cross-fade: a part shows or it does not.
    pub fn tint(&self, geoset: usize, moment: &Moment) -> Vec4 {
        let (now, _) = self.timeline.locate(moment);
        self.tints.get(geoset).map_or(Vec4::ONE, |tint| tint.colour.sample(&now).extend(tint.alpha.sample(&now)))
    }

    /// The alpha of one layer of a material.
    pub fn layer_alpha(&self, material: usize, layer: usize, moment: &Moment) -> f32 {
        let curve = self.layer_alphas.get(material).and_then(|layers| layers.get(layer));
        curve.map_or(1.0, |curve| curve.sample(&self.timeline.locate(moment).0))
    }
}

impl Motion {
    fn new(node: &Node, timeline: &Timeline) -> Option<Self> {
        (node.translation.is_some() || node.rotation.is_some() || node.scale.is_some()).then(|| Self {
            translation: Curve::new(node.translation.as_ref(), timeline, Vec3A::ZERO, Vec3A::from),
            rotation: Curve::new(node.rotation.as_ref(), timeline, Quat::IDENTITY, |turn| turn),
            scale: Curve::new(node.scale.as_ref(), timeline, Vec3A::ONE, Vec3A::from),
        })
    }

    /// The node's offset, and its rotation and scale.
    #[inline]
    fn sample(&self, now: &Instant, fading: Option<&(Instant, f32)>) -> (Vec3A, Mat3A) {
        let mut offset = self.translation.sample(now);
        let mut turn = self.rotation.sample(now);
        let mut scale = self.scale.sample(now);
        if let Some((before, weight)) = fading {
            offset = offset.lerp(self.translation.sample(before), *weight);
            turn = mix::slerp(turn, self.rotation.sample(before), *weight);
            scale = scale.lerp(self.scale.sample(before), *weight);
        }
        // Quaternions are used as stored, of unit length or not, as the established viewers use them.
        let axes = Mat3A::from_quat(turn);
        (offset, Mat3A::from_cols(axes.x_axis * scale.x, axes.y_axis * scale.y, axes.z_axis * scale.z))
    }
}

impl Tint {
    fn new(animation: Option<&GeosetAnimation>, timeline: &Timeline) -> Self {
        let coloured = animation.filter(|animation| animation.flags & GeosetAnimation::USES_COLOUR != 0);
        let fixed = coloured.map_or(Vec3A::ONE, |animation| animation.colour.fixed.into());
        let track = animation.and_then(|animation| animation.colour.track.as_ref());
        Self {
            colour: Curve::new(track, timeline, fixed, |blue_first| {
                Vec3A::new(blue_first.z, blue_first.y, blue_first.x)
            }),
            alpha: alpha_curve(animation.map_or(&Animated::from(1.0), |animation| &animation.alpha), timeline),
        }
    }
}

/// Where an alpha track has no keys the part shows, whatever the fixed value.
fn alpha_curve(alpha: &Animated<f32>, timeline: &Timeline) -> Curve<f32> {
    Curve::new(alpha.track.as_ref(), timeline, if alpha.track.is_some() { 1.0 } else { alpha.fixed }, |alpha| alpha)
}
