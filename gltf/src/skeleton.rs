//! A model's nodes as the joints of one skin. Joint `n` is also glTF's node `n`.
//!
//! A node keeps its parent and its local transform, so a stretched parent shears its children as it does in the model.
//! There are two exceptions. A node with a don't-inherit flag hangs from the root, and has its ancestors' motion baked
//! in. A node whose own transform shears gets two joints under it, because a joint can only scale along its own axes.

use std::collections::HashMap;

use cinderlock_mdx::Model;
use glam::{Mat4, Quat, Vec3, Vec4};
use serde_json::json;

use crate::animation::{Animations, Target};
use crate::document::Document;
use crate::hierarchy::Hierarchy;
use crate::keys::Keys;
use crate::limits::{self, Budget, Error, MAX_JOINTS};
use crate::node_sampler::{DONT_INHERIT, Motion, NodeSampler};
use crate::space;

/// The joint above all others, which holds the vertices that nothing moves.
pub(crate) const ROOT: usize = 0;

pub(crate) struct Skeleton {
    joints: Vec<Joint>,
    joints_by_id: HashMap<u32, usize>,
}

struct Joint {
    name: String,
    /// Where it is in the rest pose, in which no joint is turned or scaled.
    pivot: Vec3,
    offset_from_parent: Vec3,
    children: Vec<usize>,
}

impl Skeleton {
    /// Writes the nodes, which must be the document's first, and adds their motion to `animations`.
    pub(crate) fn write(
        model: &Model,
        animations: &mut Animations,
        budget: &mut Budget,
        document: &mut Document,
    ) -> Result<Self, Error> {
        let hierarchy = Hierarchy::new(model);
        let mut sampler = NodeSampler::new(model, animations.clips, budget);
        let name = if model.name.is_empty() { "Model".into() } else { model.name.clone() };
        let root = Joint { name, pivot: Vec3::ZERO, offset_from_parent: Vec3::ZERO, children: Vec::new() };
        let mut skeleton = Self { joints: vec![root], joints_by_id: HashMap::new() };
        animations.mark_durations(Target::Translation(ROOT), document)?;

        // For each node, the joint that its vertices and children follow.
        let mut last_joints: Vec<usize> = Vec::with_capacity(hierarchy.nodes.len());
        for (index, placed) in hierarchy.nodes.iter().enumerate() {
            let node = placed.node;
            let is_detached = placed.parent.is_some() && node.flags & DONT_INHERIT != 0;
            let parent = placed.parent.filter(|_| !is_detached).map_or(ROOT, |parent| last_joints[parent]);
            let name = if node.name.is_empty() { format!("Node {index}") } else { node.name.clone() };
            let joint = skeleton.add(name, parent, space::point(placed.pivot))?;
            let (motion, last_scale) = if is_detached {
                (sampler.in_model_space(&hierarchy, index)?, Vec::new())
            } else {
                let translation = sampler.translation(node, skeleton.joints[joint].offset_from_parent)?;
                (Motion { translation, ..sampler.rotation(node)? }, sampler.scale(node)?)
            };
            last_joints.push(skeleton.animate(joint, &motion, &last_scale, animations, document)?);
        }
        skeleton.joints_by_id = hierarchy.indices_by_id.iter().map(|(&id, &index)| (id, last_joints[index])).collect();

        for joint in &skeleton.joints {
            let mut node = json!({"name": joint.name, "translation": joint.offset_from_parent.to_array()});
            if !joint.children.is_empty() {
                node["children"] = json!(joint.children);
            }
            document.push("nodes", &node);
        }
        Ok(skeleton)
    }

    fn add(&mut self, name: String, parent: usize, pivot: Vec3) -> Result<usize, Error> {
        let index = self.joints.len();
        limits::check("joints", index + 1, MAX_JOINTS)?;
        let offset_from_parent = pivot - self.joints[parent].pivot;
        self.joints[parent].children.push(index);
        self.joints.push(Joint { name, pivot, offset_from_parent, children: Vec::new() });
        Ok(index)
    }

    /// Gives `joint` the transform `motion × last_scale`, and returns the last of the joints that this takes.
    fn animate(
        &mut self,
        joint: usize,
        motion: &Motion,
        last_scale: &[Keys],
        animations: &mut Animations,
        document: &mut Document,
    ) -> Result<usize, Error> {
        let unturned = Vec4::from(Quat::IDENTITY);
        let unscaled = Vec3::ONE.extend(0.0);
        let mut add = |target, rest, clips: &[Keys]| animations.add(target, rest, clips, document);
        add(Target::Translation(joint), self.joints[joint].offset_from_parent.extend(0.0), &motion.translation)?;
        add(Target::Rotation(joint), unturned, &motion.rotation)?;
        if motion.frame.is_empty() && (motion.scale.is_empty() || last_scale.is_empty()) {
            add(Target::Scale(joint), unscaled, if motion.scale.is_empty() { last_scale } else { &motion.scale })?;
            return Ok(joint);
        }

        let (name, pivot) = (self.joints[joint].name.clone(), self.joints[joint].pivot);
        let stretch = self.add(format!("{name} (stretch)"), joint, pivot)?;
        let last = self.add(format!("{name} (stretched)"), stretch, pivot)?;
        let inverted = |keys: &Keys| keys.iter().map(|&(time, turn)| (time, (-turn).with_w(turn.w))).collect();
        add(Target::Rotation(stretch), unturned, &motion.frame)?;
        add(Target::Scale(stretch), unscaled, &motion.scale)?;
        add(Target::Rotation(last), unturned, &motion.frame.iter().map(inverted).collect::<Vec<Keys>>())?;
        add(Target::Scale(last), unscaled, last_scale)?;
        Ok(last)
    }

    /// The joint that moves the vertices bound to an object id.
    pub(crate) fn joint_of(&self, id: u32) -> u16 {
        self.joints_by_id.get(&id).copied().unwrap_or(ROOT) as u16
    }

    pub(crate) fn write_skin(&self, document: &mut Document) -> Result<(), Error> {
        let inverse_bind = |joint: &Joint| Mat4::from_translation(-joint.pivot).to_cols_array();
        let matrices = document.floats(&self.joints.iter().map(inverse_bind).collect::<Vec<_>>(), None)?;
        let joints: Vec<usize> = (0..self.joints.len()).collect();
        let name = &self.joints[ROOT].name;
        let skin = json!({"name": name, "joints": joints, "skeleton": ROOT, "inverseBindMatrices": matrices});
        document.push("skins", &skin);
        Ok(())
    }
}
