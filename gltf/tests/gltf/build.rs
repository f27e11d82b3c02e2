//! Small models to export.

use cinderlock_mdx::{Geoset, Interpolation, Model, Node, Sequence, Track};
use glam::{Quat, Vec3, vec3};

pub(crate) fn node(id: u32, parent: Option<u32>) -> Node {
    Node { name: format!("node {id}"), id: Some(id), parent, ..Node::default() }
}

pub(crate) fn sequence(name: &str, start: u32, end: u32) -> Sequence {
    Sequence { name: name.into(), start, end, ..Sequence::default() }
}

/// A linear track through the first sequence of a [`model`].
pub(crate) fn linear<T: Copy>(start: T, end: T) -> Option<Track<T>> {
    Some(Track::new(Interpolation::Linear, [(1000, start), (2000, end)]))
}

pub(crate) fn turn(radians: f32) -> Quat {
    Quat::from_axis_angle(vec3(1.0, 2.0, -3.0).normalize(), radians)
}

/// A geoset with one triangle in each of `groups`.
pub(crate) fn geoset(groups: &[&[u32]]) -> Geoset {
    let mut geoset = Geoset::default();
    geoset.positions = [vec3(40.0, 0.0, 5.0), vec3(0.0, 30.0, 5.0), vec3(3.0, 0.0, 50.0)].repeat(groups.len());
    geoset.normals = vec![Vec3::Z; geoset.positions.len()];
    geoset.indices = (0..geoset.positions.len() as u16).collect();
    geoset.vertex_groups = (0..groups.len() as u8).flat_map(|group| [group; 3]).collect();
    geoset.group_lengths = groups.iter().map(|group| group.len() as u32).collect();
    geoset.group_nodes = groups.concat();
    geoset
}

/// A model with a triangle on each of `nodes`, and with sequences over 1000–2000 and 3000–3500.
pub(crate) fn model(nodes: impl IntoIterator<Item = Node>) -> Model {
    let mut model = Model::new("test");
    model.sequences = vec![sequence("Walk", 1000, 2000), sequence("Stand", 3000, 3500)];
    model.helpers = nodes.into_iter().collect();
    model.pivots = (0..model.helpers.len()).map(|id| vec3(4.0, -3.0, 7.0) * (id + 1) as f32).collect();
    model.geosets = vec![geoset(&model.helpers.iter().map(|node| node.id.as_slice()).collect::<Vec<_>>())];
    model
}
