//! Samples the motion of one node.
//!
//! A `Rig` gives matrices in model space, and a local one cannot be had from those under a parent scaled to nothing.
//! So each track is posed alone, in a probe: a model with the same sequences and only the nodes in question.

use cinderlock_mdx::{Attachment, Model, Node, Pose, Rig, Sequence};
use glam::{Affine3A, Mat3, Vec3, Vec4};

use crate::clip::{self, Clip, KeyTimes};
use crate::decompose::{self, Decomposition};
use crate::hierarchy::{Hierarchy, Placed};
use crate::keys::{self, DECIMETRES_PER_METRE, Keys, Quantity};
use crate::limits::{self, Budget, Error};
use crate::space;

pub(crate) const DONT_INHERIT: u32 =
    Node::DONT_INHERIT_TRANSLATION | Node::DONT_INHERIT_ROTATION | Node::DONT_INHERIT_SCALE;

/// A transform in glTF's space, as `translation × rotation × frame × scale × frame⁻¹`. Each part has keys for every
/// clip, or for none if it does nothing.
#[derive(Default)]
pub(crate) struct Motion {
    pub translation: Vec<Keys>,
    pub rotation: Vec<Keys>,
    pub frame: Vec<Keys>,
    pub scale: Vec<Keys>,
}

pub(crate) struct NodeSampler<'a> {
    probe: Model,
    clips: &'a [Clip],
    budget: &'a mut Budget,
}

impl<'a> NodeSampler<'a> {
    pub(crate) fn new(model: &Model, clips: &'a [Clip], budget: &'a mut Budget) -> Self {
        // Not looping, so that the end of a sequence gives its last pose and not its first.
        let held =
            |&Sequence { start, end, .. }| Sequence { start, end, flags: Sequence::NON_LOOPING, ..Sequence::default() };
        let mut probe = Model::default();
        probe.sequences = model.sequences.iter().map(held).collect();
        probe.global_sequences = model.global_sequences.clone();
        Self { probe, clips, budget }
    }

    /// The keys of a node's translation track, added to `rest`.
    pub(crate) fn translation(&mut self, node: &Node, rest: Vec3) -> Result<Vec<Keys>, Error> {
        let alone = Node { translation: node.translation.clone(), ..Node::default() };
        let clips = self.sample(vec![(alone, Vec3::ZERO)])?;
        Ok(thinned(&clips, Quantity::Metres, |(_, translation)| (rest + *translation).extend(0.0)))
    }

    /// A node's rotation track. It also stretches, if its quaternions are not of unit length.
    pub(crate) fn rotation(&mut self, node: &Node) -> Result<Motion, Error> {
        let alone = Node { rotation: node.rotation.clone(), ..Node::default() };
        decomposed(&self.sample(vec![(alone, Vec3::ZERO)])?, self.budget)
    }

    pub(crate) fn scale(&mut self, node: &Node) -> Result<Vec<Keys>, Error> {
        let alone = Node { scale: node.scale.clone(), ..Node::default() };
        let clips = self.sample(vec![(alone, Vec3::ZERO)])?;
        Ok(thinned(&clips, Quantity::Factor, |(axes, _)| (*axes * Vec3::ONE).extend(0.0)))
    }

    /// The whole motion of a node in model space, through all its ancestors.
    pub(crate) fn in_model_space(&mut self, hierarchy: &Hierarchy, index: usize) -> Result<Motion, Error> {
        let link = |(depth, placed): (u32, &Placed)| {
            let Node { translation, rotation, scale, flags, .. } = placed.node;
            let (translation, rotation, scale) = (translation.clone(), rotation.clone(), scale.clone());
            let flags = flags & DONT_INHERIT;
            (Node { parent: Some(depth + 1), flags, translation, rotation, scale, ..Node::default() }, placed.pivot)
        };
        let clips = self.sample((0..).zip(hierarchy.lineage(index)).map(link).collect())?;
        let translation = thinned(&clips, Quantity::Metres, |(_, translation)| translation.extend(0.0));
        Ok(Motion { translation, ..decomposed(&clips, self.budget)? })
    }

    /// Samples the axes and position of the first of `nodes` in each clip. They come with their pivots, and get their
    /// indices for ids. A lone node without tracks gives nothing.
    fn sample(&mut self, nodes: Vec<(Node, Vec3)>) -> Result<Vec<Keys<(Mat3, Vec3)>>, Error> {
        let tracks_of = |(node, _): &(Node, Vec3)| {
            let model = &self.probe;
            let translation = KeyTimes::of(&node.translation, model);
            [translation, KeyTimes::of(&node.rotation, model), KeyTimes::of(&node.scale, model)]
        };
        let tracks: Vec<KeyTimes> = nodes.iter().flat_map(tracks_of).flatten().collect();
        if tracks.is_empty() && nodes.len() == 1 {
            return Ok(Vec::new());
        }
        let cost = nodes.len();
        let key_count: usize = tracks.iter().map(|track| track.key_count).sum();
        self.budget.spend(key_count + cost * (1 + self.clips.len()) + self.probe.global_sequences.len() / 64)?;
        let rig = self.rig(nodes);

        let mut pose = Pose::default();
        let mut clips = Vec::with_capacity(self.clips.len());
        let mut sample_count = 0;
        for clip in self.clips {
            let breakpoints = clip::breakpoints(&tracks, clip, self.budget)?;
            let samples = keys::sample(&breakpoints, cost, self.budget, |time| {
                let moment = clip.moment(time);
                rig.pose(&moment, &mut pose);
                to_numbers(rig.attachment(0, &moment, &pose).unwrap_or_default())
            })?;
            sample_count += samples.len();
            limits::check_samples(sample_count)?;
            clips.push(samples.iter().map(|(time, numbers)| (*time, from_numbers(numbers))).collect());
        }
        Ok(clips)
    }

    /// The nodes become attachments, because theirs are the matrices that a rig hands out.
    fn rig(&mut self, nodes: Vec<(Node, Vec3)>) -> Rig {
        let attachment =
            |(id, (node, pivot))| (Attachment { node: Node { id: Some(id), ..node }, ..Attachment::default() }, pivot);
        (self.probe.attachments, self.probe.pivots) = (0..).zip(nodes).map(attachment).unzip();
        Rig::new(&self.probe)
    }
}

/// Puts a transform in glTF's space, and in units that share one tolerance.
fn to_numbers(transform: Affine3A) -> [f32; 12] {
    let translation = space::point(transform.translation.into()) * DECIMETRES_PER_METRE;
    Affine3A::from_mat3_translation(space::matrix(transform.matrix3.into()), translation).to_cols_array()
}

fn from_numbers(numbers: &[f32; 12]) -> (Mat3, Vec3) {
    let transform = Affine3A::from_cols_array(numbers);
    (transform.matrix3.into(), Vec3::from(transform.translation) / DECIMETRES_PER_METRE)
}

fn decomposed(clips: &[Keys<(Mat3, Vec3)>], budget: &mut Budget) -> Result<Motion, Error> {
    /// Less stretch than this is not worth more joints.
    const LEAST_STRETCH: f32 = 0.004;

    let mut key_count = 0;
    let decompose = |samples: &Keys<(Mat3, Vec3)>| {
        let axes: Keys<Mat3> = samples.iter().map(|&(time, (axes, _))| (time, axes)).collect();
        let keys = decompose::curve(&axes, budget)?;
        key_count += keys.len();
        limits::check_samples(key_count).map(|()| keys)
    };
    let clips = clips.iter().map(decompose).collect::<Result<Vec<_>, Error>>()?;
    let any = |test: fn(&Decomposition) -> bool| clips.iter().flatten().any(|(_, parts)| test(parts));

    let rotation = thinned(&clips, Quantity::Rotation, |parts| parts.rotation.into());
    let mut motion = Motion { rotation, ..Motion::default() };
    if any(|parts| !parts.scale.abs_diff_eq(Vec3::ONE, LEAST_STRETCH)) {
        motion.scale = thinned(&clips, Quantity::Factor, |parts| parts.scale.extend(0.0));
        if any(|parts| parts.frame != Decomposition::IDENTITY.frame) {
            motion.frame = thinned(&clips, Quantity::Rotation, |parts| parts.frame.into());
        }
    }
    Ok(motion)
}

fn thinned<T>(clips: &[Keys<T>], quantity: Quantity, part: impl Fn(&T) -> Vec4) -> Vec<Keys> {
    let part_of = |samples: &Keys<T>| samples.iter().map(|(time, sample)| (*time, part(sample))).collect::<Keys>();
    clips.iter().map(|samples| keys::thin(&part_of(samples), quantity)).collect()
}
