//! A model made ready for frames: its nodes parents first, and its tracks cut up by sequence.

mod billboard;
mod curve;
mod emitters;
mod hierarchy;
mod interpolation;
mod materials;
mod skin;
mod timeline;
mod transform;

use billboard::Detachment;
use curve::Curve;
use emitters::Emitters;
pub use emitters::{Emissions, Emitter, Quad};
use glam::{Affine3A, Mat3A, Vec3, Vec3A, Vec4};
use hierarchy::Hierarchy;
pub use materials::LayerState;
use materials::Looks;
pub use skin::{Influence, Skin};
use timeline::Timeline;
pub use timeline::{Moment, Playhead};
use transform::{Local, Motion};

use crate::{Attachment, Model, Node};

/// The animated part of a [`Model`], built once and then only read.
#[derive(Clone, Debug)]
pub struct Rig {
    timeline: Timeline,
    /// Only the nodes that the model has, each after its parent.
    joints: Vec<Joint>,
    skins: Vec<Skin>,
    looks: Looks,
    /// Each one's slot in a pose, and its visibility.
    attachments: Vec<(usize, Curve<f32>)>,
    emitters: Emitters,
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
    detachment: Option<Detachment>,
    /// `None` for the many nodes that only follow their parent.
    motion: Option<Motion>,
}

impl Pose {
    fn at(&self, slot: usize) -> Affine3A {
        *self.matrices.get(slot).unwrap_or(&Affine3A::IDENTITY)
    }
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
                detachment: Detachment::from_flags(node.flags),
                motion: Motion::new(node, &timeline),
            }
        };
        let attachment = |attachment: &Attachment| {
            let slot = attachment.node.id.map_or(hierarchy::ROOT, |id| hierarchy.slot(id));
            (slot, Curve::visibility(attachment.visibility.as_ref(), &timeline))
        };
        Self {
            joints: hierarchy.order.iter().map(joint).collect(),
            skins: model.geosets.iter().map(|geoset| Skin::new(geoset, &hierarchy)).collect(),
            looks: Looks::new(model, &timeline),
            attachments: model.attachments.iter().map(attachment).collect(),
            emitters: Emitters::new(model, &timeline, &hierarchy),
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
        pose.matrices.resize(self.joints.len() + 1, Affine3A::IDENTITY);
        // Two copies of the loop, so that the usual one has no cross-fade to step round.
        match fading {
            None => self.join(viewer, &mut pose.matrices, |motion| motion.sample(&now)),
            Some((before, weight)) => {
                self.join(viewer, &mut pose.matrices, |motion| {
                    motion.sample(&now).blend(motion.sample(&before), weight)
                });
            }
        }
    }

    fn join(&self, viewer: &Mat3A, matrices: &mut [Affine3A], sample: impl Fn(&Motion) -> Local) {
        for (index, joint) in self.joints.iter().enumerate() {
            let Local { offset, turn, scale } = joint.motion.as_ref().map_or(Local::default(), &sample);
            let mut matrix = matrices[joint.parent];
            if offset.is_some() || turn.is_some() || scale.is_some() || joint.detachment.is_some() {
                let place = joint.pivot + offset.unwrap_or_default();
                let mut position = matrix.transform_point3a(place);
                if let Some(detachment) = joint.detachment {
                    matrix.matrix3 = detachment.axes(matrix.matrix3, viewer);
                    position = if detachment.keeps_its_place() { place } else { position };
                }
                let axes = &mut matrix.matrix3;
                if let Some(turn) = turn {
                    *axes = interpolation::turned(axes, turn);
                }
                if let Some(scale) = scale {
                    *axes = Mat3A::from_cols(axes.x_axis * scale.x, axes.y_axis * scale.y, axes.z_axis * scale.z);
                }
                matrix.translation = position - *axes * joint.pivot;
            }
            matrices[index + 1] = matrix;
        }
    }

    /// The object id and posed pivot of each node that has an id, parents first.
    pub fn pivots<'a>(&'a self, pose: &'a Pose) -> impl Iterator<Item = (u32, Vec3)> + 'a {
        let posed = self.joints.iter().zip(pose.matrices.iter().skip(1));
        posed.filter_map(|(joint, matrix)| Some((joint.id?, matrix.transform_point3a(joint.pivot).into())))
    }

    /// From the space of an attachment, about its pivot, to the model's; `None` while it is hidden.
    pub fn attachment(&self, index: usize, moment: &Moment, pose: &Pose) -> Option<Affine3A> {
        let (slot, visibility) = self.attachments.get(index)?;
        (visibility.sample(&self.timeline.locate(moment).0) > 0.0).then(|| self.frame(*slot, pose))
    }

    fn frame(&self, slot: usize, pose: &Pose) -> Affine3A {
        let pivot = slot.checked_sub(1).map_or(Vec3A::ZERO, |index| self.joints[index].pivot);
        pose.at(slot) * Affine3A::from_translation(pivot.into())
    }

    /// A geoset's colour and alpha. At an alpha of 0 it is hidden.
    pub fn tint(&self, geoset: usize, moment: &Moment) -> Vec4 {
        self.looks.tint(geoset, &self.timeline.locate(moment).0)
    }

    /// One layer of a material, if the model has it.
    pub fn layer(&self, material: usize, layer: usize, moment: &Moment) -> Option<LayerState> {
        self.looks.layer(material, layer, &self.timeline.locate(moment).0)
    }
}
