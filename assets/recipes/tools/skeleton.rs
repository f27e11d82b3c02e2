//! Named bones, and poses of them that are set in model space.

use glam::{Mat3, Quat, Vec3};

/// A bone's name, its parent's name and its pivot. A name that ends in ` L` gets a reflected twin that ends in ` R`.
pub(crate) type BoneRow = (&'static str, &'static str, [f32; 3]);

pub(crate) struct Joint {
    pub name: String,
    pub parent: Option<usize>,
    pub pivot: Vec3,
}

/// Bones in order, parents first, from a `Root` at the origin.
pub(crate) struct Skeleton {
    pub joints: Vec<Joint>,
}

/// The name of the same bone on the other side.
pub(crate) fn opposite(name: &str) -> String {
    name.strip_suffix(" L").map_or(name.into(), |stem| format!("{stem} R"))
}

impl Skeleton {
    pub(crate) fn new(rows: &[BoneRow]) -> Self {
        let mut skeleton = Self { joints: vec![Joint { name: "Root".into(), parent: None, pivot: Vec3::ZERO }] };
        for &(name, parent, [x, y, z]) in rows {
            skeleton.add(name.into(), parent, Vec3::new(x, y, z));
            if opposite(name) != name {
                skeleton.add(opposite(name), &opposite(parent), Vec3::new(x, -y, z));
            }
        }
        skeleton
    }

    fn add(&mut self, name: String, parent: &str, pivot: Vec3) {
        self.joints.push(Joint { name, parent: Some(self.index(parent)), pivot });
    }

    pub(crate) fn index(&self, name: &str) -> usize {
        self.joints.iter().position(|joint| joint.name == name).unwrap_or_else(|| panic!("no bone is called {name}"))
    }

    pub(crate) fn pivot(&self, name: &str) -> Vec3 {
        self.joints[self.index(name)].pivot
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Transform {
    pub translation: Vec3,
    pub rotation: Quat,
}

/// A pose being set, parents first. A bone that is left alone follows its parent.
pub(crate) struct Poser<'a> {
    pub skeleton: &'a Skeleton,
    /// Each bone's offset and rotation against its parent, as a model stores them.
    pub(super) locals: Vec<Transform>,
}

impl<'a> Poser<'a> {
    pub(crate) fn new(skeleton: &'a Skeleton) -> Self {
        Self { skeleton, locals: vec![Transform::default(); skeleton.joints.len()] }
    }

    fn model_transform(&self, index: usize) -> Transform {
        let joint = &self.skeleton.joints[index];
        let local = self.locals[index];
        let pivot = joint.pivot + local.translation;
        let Some(parent) = joint.parent else { return Transform { translation: pivot, ..local } };
        let inherited = self.model_transform(parent);
        Transform {
            translation: inherited.translation + inherited.rotation * (pivot - self.skeleton.joints[parent].pivot),
            rotation: inherited.rotation * local.rotation,
        }
    }

    pub(crate) fn position(&self, name: &str) -> Vec3 {
        self.model_transform(self.skeleton.index(name)).translation
    }

    pub(crate) fn rotation(&self, name: &str) -> Quat {
        self.model_transform(self.skeleton.index(name)).rotation
    }

    /// Moves a bone in its parent's frame.
    pub(crate) fn shift(&mut self, name: &str, offset: Vec3) {
        self.locals[self.skeleton.index(name)].translation = offset;
    }

    /// Puts a bone's pivot at this place in model space, whatever its parents do.
    pub(crate) fn place(&mut self, name: &str, position: Vec3) {
        let index = self.skeleton.index(name);
        let parent = self.skeleton.joints[index].parent;
        let inherited = parent.map_or(Quat::IDENTITY, |parent| self.model_transform(parent).rotation);
        let offset = position - self.position(name);
        self.locals[index].translation += inherited.inverse() * offset;
    }

    /// Gives a bone this rotation in model space, whatever its parents do.
    pub(crate) fn turn(&mut self, name: &str, rotation: Quat) {
        let index = self.skeleton.index(name);
        let inherited =
            self.skeleton.joints[index].parent.map_or(Quat::IDENTITY, |parent| self.model_transform(parent).rotation);
        self.locals[index].rotation = (inherited.inverse() * rotation).normalize();
    }

    /// Two-bone IK: brings a limb's end as near `target` as it can, with its middle toward `bend`.
    pub(crate) fn reach(&mut self, limb: [&str; 3], target: Vec3, bend: Vec3) {
        let [root, middle, end] = limb.map(|name| self.skeleton.pivot(name));
        let (upper, lower) = (root.distance(middle), middle.distance(end));
        let origin = self.position(limb[0]);
        let span = (target - origin).clamp_length((upper - lower).abs() + 1.0, upper + lower - 0.05);
        let (toward, length) = span.normalize_and_length();
        let along = (upper * upper - lower * lower + length * length) / (2.0 * length);
        let joint =
            toward * along + bend.reject_from_normalized(toward).normalize() * (upper * upper - along * along).sqrt();

        let frame = |bone: Vec3, hinge: Vec3| {
            let (bone, hinge) = (bone.normalize(), hinge.normalize());
            Quat::from_mat3(&Mat3::from_cols(bone, hinge, bone.cross(hinge)))
        };
        let rest_hinge = (middle - root).cross(end - middle);
        let hinge = joint.cross(span - joint);
        self.turn(limb[0], frame(joint, hinge) * frame(middle - root, rest_hinge).inverse());
        self.turn(limb[1], frame(span - joint, hinge) * frame(end - middle, rest_hinge).inverse());
    }
}
