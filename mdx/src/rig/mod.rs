//! A model prepared for animation: its nodes sorted parents first, and its tracks split by sequence.

mod billboard;
mod cameras;
mod clip;
mod cubic;
mod curve;
mod emitters;
mod hierarchy;
mod interpolation;
mod lights;
mod materials;
mod pose;
mod quaternion;
mod skeleton;
mod skin;
mod timeline;
mod tint;
mod transform;

use cameras::CameraCurves;
pub use cameras::CameraState;
use curve::Curve;
pub use emitters::{Birth, Emissions, Emitter, Quad, Spawner};
use emitters::{Emitters, MAX_ALIVE};
use glam::{Affine3A, Mat3A, Vec3, Vec4};
use hierarchy::Hierarchy;
use lights::LightCurves;
pub use lights::{LightSource, LightState};
pub use materials::LayerState;
use materials::MaterialCurves;
pub use pose::Pose;
use skeleton::Skeleton;
pub use skin::{Influence, Skin};
use timeline::Timeline;
pub use timeline::{Moment, Playhead};
use tint::TintCurves;

use crate::{Model, Node};

/// The animated part of a [`Model`], built once and then only read.
#[derive(Clone, Debug)]
pub struct Rig {
    timeline: Timeline,
    skeleton: Skeleton,
    skins: Vec<Skin>,
    geoset_tints: Vec<Option<TintCurves>>,
    materials: MaterialCurves,
    attachments: Vec<AttachmentPoint>,
    emitters: Emitters,
    lights: Vec<LightCurves>,
    cameras: Vec<CameraCurves>,
}

#[derive(Clone, Debug)]
struct AttachmentPoint {
    slot: usize,
    visibility: Curve<f32>,
}

impl Rig {
    /// Builds the rig of any model: a node whose parent is missing or part of a cycle becomes a root, and any other id
    /// that names nothing has no effect.
    pub fn new(model: &Model) -> Self {
        let timeline = Timeline::new(model);
        let nodes: Vec<&Node> = model.nodes().collect();
        let hierarchy = Hierarchy::new(&nodes);
        let attachments = model.attachments.iter().map(|attachment| AttachmentPoint {
            slot: hierarchy.slot_of(&attachment.node),
            visibility: Curve::visibility(attachment.visibility.as_ref(), &timeline),
        });
        Self {
            skeleton: Skeleton::new(&nodes, &model.pivots, &hierarchy, &timeline),
            skins: model.geosets.iter().map(|geoset| Skin::new(geoset, &hierarchy)).collect(),
            geoset_tints: tint::geoset_tints(model, &timeline),
            materials: MaterialCurves::new(model, &timeline),
            attachments: attachments.collect(),
            emitters: Emitters::new(model, &timeline, &hierarchy),
            lights: model.lights.iter().map(|light| LightCurves::new(light, &hierarchy, &timeline)).collect(),
            cameras: model.cameras.iter().map(|camera| CameraCurves::new(camera, &timeline)).collect(),
            timeline,
        }
    }

    /// The number of nodes in a pose.
    pub fn node_count(&self) -> usize {
        self.skeleton.joint_count()
    }

    /// The skin of each geoset, in the model's order.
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
        self.pose_seen_from(moment, &Affine3A { matrix3: *viewer, ..Affine3A::IDENTITY }, pose);
    }

    /// Poses as [`pose_facing`](Self::pose_facing) does, and moves camera-anchored nodes by the viewer's translation.
    pub fn pose_seen_from(&self, moment: &Moment, viewer: &Affine3A, pose: &mut Pose) {
        self.skeleton.pose(&self.timeline, moment, viewer, pose);
    }

    /// The lights that are on.
    pub fn lights<'a>(&'a self, moment: &Moment, pose: &'a Pose) -> impl Iterator<Item = LightState> + use<'a> {
        let now = self.timeline.now(moment);
        self.lights.iter().filter_map(move |light| light.sample(&now, self.skeleton.node_to_model(light.slot, pose)))
    }

    /// One of the model's cameras, if it has that one.
    pub fn camera(&self, index: usize, moment: &Moment) -> Option<CameraState> {
        Some(self.cameras.get(index)?.sample(&self.timeline.now(moment)))
    }

    /// The indices of the events that fire on the way from `previous` to `moment`. In a sequence that has just begun,
    /// those are all up to `moment`.
    pub fn events_passed(&self, previous: Option<&Moment>, moment: &Moment) -> impl Iterator<Item = usize> + use<'_> {
        self.emitters.events_passed(previous.map(|previous| self.timeline.now(previous)), self.timeline.now(moment))
    }

    /// The object id and posed pivot of each node that has an id, parents first.
    pub fn pivots<'a>(&'a self, pose: &'a Pose) -> impl Iterator<Item = (u32, Vec3)> + 'a {
        self.skeleton.pivots(pose)
    }

    /// The transform from an attachment's space, whose origin is its pivot, to the model's; `None` while it is hidden.
    pub fn attachment(&self, index: usize, moment: &Moment, pose: &Pose) -> Option<Affine3A> {
        let attachment = self.attachments.get(index)?;
        let is_visible = attachment.visibility.sample(&self.timeline.now(moment)) > 0.0;
        is_visible.then(|| self.skeleton.node_to_model(attachment.slot, pose))
    }

    /// A geoset's colour and alpha. At an alpha of 0 it is hidden.
    pub fn tint(&self, geoset: usize, moment: &Moment) -> Vec4 {
        match self.geoset_tints.get(geoset) {
            Some(Some(tint)) => tint.sample(&self.timeline.now(moment)),
            _ => Vec4::ONE,
        }
    }

    /// The state of one layer of a material, if the model has that layer.
    pub fn layer(&self, material: usize, layer: usize, moment: &Moment) -> Option<LayerState> {
        self.materials.sample(material, layer, &self.timeline.now(moment))
    }

    /// Whether the model has particle emitters or ribbons.
    pub fn emits(&self) -> bool {
        !self.emitters.is_empty()
    }

    /// Ages `emissions` by `seconds` and adds to them, for an actor that `placement` puts in the world.
    pub fn emit(&self, moment: &Moment, pose: &Pose, placement: &Affine3A, seconds: f32, emissions: &mut Emissions) {
        let node_to_world = |slot| *placement * self.skeleton.node_to_model(slot, pose);
        self.emitters.advance(emissions, self.timeline.now(moment), seconds, MAX_ALIVE, node_to_world);
    }

    /// Ages `emissions` as [`emit`](Self::emit) does, and adds nothing to them.
    pub fn age(&self, moment: &Moment, pose: &Pose, placement: &Affine3A, seconds: f32, emissions: &mut Emissions) {
        let node_to_world = |slot| *placement * self.skeleton.node_to_model(slot, pose);
        self.emitters.advance(emissions, self.timeline.now(moment), seconds, 0, node_to_world);
    }

    /// Calls `add` with each living quad of `emitter`. The columns of `viewer` are, in world space, the directions
    /// toward the viewer, to the right of the screen and up the screen.
    pub fn quads(&self, emissions: &Emissions, emitter: Emitter, viewer: &Mat3A, add: impl FnMut(Quad)) {
        self.emitters.quads(emissions, emitter, viewer, add);
    }
}
