//! From pieces and a skeleton to a model in its rest pose, and its texture.

use cinderlock_mdx::{Bone, Extent, FilterMode, Geoset, Image, Layer, Material, Model, Node, Texture};
use glam::Vec3;

use super::atlas::Atlas;
use super::piece::{Piece, Shading, Weights};
use super::skeleton::{Skeleton, opposite};

/// A group's nodes pull equally, so a weight is a node named several times. Every MDX tool takes four.
const GROUP_SLOTS: usize = 4;
const TRIANGLE_LIST: u32 = 4;
/// The first version of the format to have levels of detail.
const VERSION_WITH_LEVELS: u32 = 900;

/// Builds a model and its texture, which is `side` texels square and is named `NAME.blp`.
pub(crate) fn assemble(name: &str, skeleton: &Skeleton, pieces: &[Piece], side: u32) -> (Model, Image) {
    let atlas = Atlas::pack(pieces, side);
    let image = atlas.paint(pieces);
    let mut model = Model::new(name);
    model.textures.push(Texture { path: format!("{name}.blp"), ..Texture::default() });

    for (id, joint) in (0..).zip(&skeleton.joints) {
        let parent = joint.parent.map(|parent| parent as u32);
        let node = Node { name: joint.name.clone(), id: Some(id), parent, flags: Node::BONE, ..Node::default() };
        model.bones.push(Bone { node, ..Bone::default() });
        model.pivots.push(joint.pivot);
    }

    let has_team_colour = image.pixels().iter().any(|pixel| pixel[3] < 255);
    for shading in [Shading::Lit, Shading::Unlit, Shading::TeamGlow] {
        let shaded = pieces.iter().enumerate().filter(|(_, piece)| piece.shading == shading);
        let near = shaded.clone().map(|(index, piece)| (index, piece, piece));
        let far = shaded.filter_map(|(index, piece)| Some((index, piece, piece.from_afar.as_deref()?)));
        let geosets = [geoset(near, skeleton, &atlas), geoset(far, skeleton, &atlas)];
        if geosets[0].indices.is_empty() {
            continue;
        }
        for (level, mut geoset) in (0..).zip(geosets).filter(|(_, geoset)| !geoset.indices.is_empty()) {
            (geoset.material, geoset.level_of_detail) = (model.materials.len() as u32, level);
            model.geosets.push(geoset);
        }
        let layers = layers(shading, has_team_colour, &mut model.textures);
        model.materials.push(Material::new(layers));
    }
    if model.levels_of_detail().len() > 1 {
        model.version = VERSION_WITH_LEVELS;
    }
    model.extent = extent(model.geosets.iter().flat_map(|geoset| &geoset.positions));
    (model, image)
}

/// Each of `pieces` is an index in the atlas, the piece that is painted there, and the one whose shape it has here.
fn geoset<'a>(
    pieces: impl Iterator<Item = (usize, &'a Piece, &'a Piece)>,
    skeleton: &Skeleton,
    atlas: &Atlas,
) -> Geoset {
    let mut geoset = Geoset::default();
    let mut uvs = Vec::new();
    for (index, painted, shaped) in pieces {
        let in_atlas = |uv| if painted.shading == Shading::TeamGlow { uv } else { atlas.uv(index, uv) };
        for &flip in painted.reflections() {
            add_piece(&mut geoset, skeleton, shaped, flip);
            uvs.extend(shaped.grid.points.iter().map(|point| in_atlas(point.uv)));
        }
    }
    geoset.uv_sets = vec![uvs];
    geoset.primitive_types = vec![TRIANGLE_LIST];
    geoset.primitive_lengths = vec![geoset.indices.len() as u32];
    geoset.extent = extent(geoset.positions.iter());
    geoset
}

fn layers(shading: Shading, has_team_colour: bool, textures: &mut Vec<Texture>) -> Vec<Layer> {
    let mut replaceable = |replaceable_id| {
        textures.push(Texture { replaceable_id, ..Texture::default() });
        textures.len() as u32 - 1
    };
    match shading {
        Shading::Lit if has_team_colour => vec![
            Layer::new(FilterMode::Opaque, replaceable(Texture::TEAM_COLOUR), Layer::TWO_SIDED),
            Layer::new(FilterMode::Blend, 0, Layer::TWO_SIDED),
        ],
        Shading::Lit => vec![Layer::new(FilterMode::Opaque, 0, 0)],
        Shading::Unlit => vec![Layer::new(FilterMode::Opaque, 0, Layer::UNSHADED)],
        Shading::TeamGlow => vec![Layer::new(FilterMode::Additive, replaceable(Texture::TEAM_GLOW), Layer::UNSHADED)],
    }
}

fn add_piece(geoset: &mut Geoset, skeleton: &Skeleton, piece: &Piece, flip: Vec3) {
    let first = geoset.positions.len();
    let reflected = flip != Vec3::ONE;
    for point in &piece.grid.points {
        geoset.positions.push(point.position * flip);
        geoset.normals.push(point.normal * flip);
        let id = |name: &str| if reflected { skeleton.index(&opposite(name)) } else { skeleton.index(name) } as u32;
        let group = group_index(geoset, &group_of(&(piece.weights)(point.uv, point.position), id));
        geoset.vertex_groups.push(group);
    }
    for &[a, b, c] in &piece.grid.triangles {
        geoset.indices.extend(if reflected { [a, c, b] } else { [a, b, c] }.map(|index| (first + index) as u16));
    }
}

/// Quantises weights into a matrix group. Each slot in turn goes to the bone with the most weight left.
fn group_of(weights: &Weights, id: impl Fn(&str) -> u32) -> Vec<u32> {
    let total: f32 = weights.iter().map(|(_, weight)| weight).sum();
    let mut remaining = std::collections::BTreeMap::<u32, f32>::new();
    for (name, weight) in weights {
        *remaining.entry(id(name)).or_default() += weight / total * GROUP_SLOTS as f32;
    }
    let mut group = Vec::new();
    for _ in 0..GROUP_SLOTS {
        let (&id, weight) = remaining.iter_mut().max_by(|a, b| a.1.total_cmp(b.1)).expect("a vertex has a bone");
        *weight -= 1.0;
        group.push(id);
    }
    group.sort_unstable();
    if group[0] == group[1] && group[2] == group[3] {
        group.dedup();
    }
    group
}

fn group_index(geoset: &mut Geoset, group: &[u32]) -> u8 {
    let known = geoset.groups().position(|known| known == group);
    let index = known.unwrap_or(geoset.group_lengths.len());
    if known.is_none() {
        geoset.group_lengths.push(group.len() as u32);
        geoset.group_nodes.extend(group);
    }
    index.try_into().expect("a geoset holds at most 256 matrix groups")
}

fn extent<'a>(points: impl Iterator<Item = &'a Vec3>) -> Extent {
    let (min, max) = points.fold((Vec3::MAX, Vec3::MIN), |(min, max), &at| (min.min(at), max.max(at)));
    Extent { radius: min.distance(max) / 2.0, min, max }
}
