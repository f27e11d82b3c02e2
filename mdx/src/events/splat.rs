//! A picture on the ground, and the model that shows it.

use glam::{Vec2, Vec2Swizzles, Vec3, Vec3Swizzles, Vec4, vec2, vec3};

use crate::{
    Animated, Bone, Extent, FilterMode, Geoset, GeosetAnimation, Interpolation, Layer, Material, Model, Node, Sequence,
    Texture, TextureAnimation, Track,
};

/// Far enough above the ground not to flicker against it.
const HEIGHT: f32 = 1.5;
/// The most that any one of a splat's three times may be.
pub(super) const MAX_TIME_MS: u32 = 3_600_000;
/// The most rows or columns of cells.
pub(super) const MAX_CELLS_ACROSS: u32 = 4096;
/// The most changes of cell in one stage. Beyond this, cells are skipped evenly.
const MAX_CELL_KEYS: u64 = 1024;

/// A square picture that lies on the ground, with its top towards +X. It lives, pauses, and then decays.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Splat {
    /// The path of the image, which is a grid of cells counted along rows from the top left.
    pub texture: String,
    /// The number of rows of cells.
    pub rows: u32,
    /// The number of columns of cells.
    pub columns: u32,
    /// The first cell and the last, both shown, and how many times they play over the life.
    pub life_cells: [u32; 3],
    /// The same for the decay.
    pub decay_cells: [u32; 3],
    /// Half the length of a side.
    pub scale: f32,
    /// How it combines with the ground.
    pub filter_mode: FilterMode,
    /// Its colour and alpha, from 0 to 1: at the start, through the pause, and at the end.
    pub colours: [Vec4; 3],
    /// How long it takes from the first colour to the second.
    pub life_ms: u32,
    /// How long it then holds still.
    pub pause_ms: u32,
    /// How long it takes from the second colour to the last.
    pub decay_ms: u32,
}

impl Splat {
    /// A splat of the whole of `texture`, blended and untinted, that stays for a second and fades over another.
    pub fn new(texture: &str, scale: f32) -> Self {
        Self {
            texture: texture.into(),
            rows: 1,
            columns: 1,
            life_cells: [0, 0, 1],
            decay_cells: [0, 0, 1],
            scale,
            filter_mode: FilterMode::Blend,
            colours: [Vec4::ONE, Vec4::ONE, Vec4::ONE.with_w(0.0)],
            life_ms: 1000,
            pause_ms: 0,
            decay_ms: 1000,
        }
    }

    /// A flat quad just above z = 0, whose one sequence plays the splat and does not loop.
    ///
    /// Each time is held to an hour, and the rows and columns to between 1 and 4,096.
    pub fn model(&self) -> Model {
        let [.., end] = self.stage_times();
        let geoset = self.quad();
        let extent = geoset.extent;
        let mut model = Model::new("Splat");
        model.extent = extent;
        model.sequences.push(Sequence {
            name: "Birth".into(),
            end: end as u32,
            flags: Sequence::NON_LOOPING,
            extent,
            ..Sequence::default()
        });
        let node = Node { name: "Splat".into(), id: Some(0), flags: Node::BONE, ..Node::default() };
        model.bones.push(Bone { node, geoset: Some(0), geoset_animation: Some(0) });
        model.pivots.push(Vec3::ZERO);
        model.geosets.push(geoset);
        model.geoset_animations.push(self.tint());
        model.materials.push(self.material());
        model.textures.push(Texture { path: self.texture.clone(), ..Texture::default() });
        model.texture_animations.push(TextureAnimation { translation: Some(self.cell_track()), ..Default::default() });
        model
    }

    /// When the pause starts, when the decay starts, and when it ends. No two colours share a time.
    fn stage_times(&self) -> [i32; 3] {
        let pause = self.life_ms.clamp(1, MAX_TIME_MS);
        let decay = pause + self.pause_ms.min(MAX_TIME_MS);
        [pause, decay, decay + self.decay_ms.clamp(1, MAX_TIME_MS)].map(|time| time as i32)
    }

    /// The columns and the rows.
    fn grid(&self) -> [u32; 2] {
        [self.columns, self.rows].map(|count| count.clamp(1, MAX_CELLS_ACROSS))
    }

    fn cell_size(&self) -> Vec2 {
        Vec2::from(self.grid().map(|count| 1.0 / count as f32))
    }

    /// The quad shows the first cell, and the texture animation moves it to the others.
    fn quad(&self) -> Geoset {
        let corners = [vec2(0.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)];
        let positions = corners.map(|uv| ((1.0 - 2.0 * uv.yx()) * self.scale).extend(HEIGHT));
        let reach = self.scale.abs();
        let (min, max) = (vec3(-reach, -reach, HEIGHT), vec3(reach, reach, HEIGHT));
        let extent = Extent { radius: max.length(), min, max };
        Geoset {
            positions: positions.into(),
            normals: vec![Vec3::Z; 4],
            primitive_types: vec![Geoset::TRIANGLE_LIST],
            primitive_lengths: vec![6],
            indices: vec![0, 1, 2, 0, 2, 3],
            vertex_groups: vec![0; 4],
            group_lengths: vec![1],
            group_nodes: vec![0],
            extent,
            sequence_extents: vec![extent],
            uv_sets: vec![corners.map(|uv| uv * self.cell_size()).into()],
            ..Geoset::default()
        }
    }

    fn material(&self) -> Material {
        // A stain is lit as the ground is. What glows is not, and what multiplies the ground has its light already.
        let is_lit = matches!(self.filter_mode, FilterMode::Opaque | FilterMode::Transparent | FilterMode::Blend);
        let flags = Layer::NO_DEPTH_WRITE | if is_lit { 0 } else { Layer::UNSHADED };
        let layer = Layer { texture_animation: Some(0), ..Layer::new(self.filter_mode, 0, flags) };
        Material { priority_plane: -1, ..Material::new(vec![layer]) }
    }

    fn tint(&self) -> GeosetAnimation {
        let [pause, decay, end] = self.stage_times();
        let [first, middle, last] = self.colours;
        let mut keys = vec![(0, first), (pause, middle), (decay, middle), (end, last)];
        keys.dedup_by_key(|(time, _)| *time);
        let alphas = keys.iter().map(|&(time, colour)| (time, colour.w));
        let bgr = keys.iter().map(|&(time, colour)| (time, colour.truncate().zyx()));
        GeosetAnimation {
            alpha: Animated { fixed: 1.0, track: Some(Track::new(Interpolation::Linear, alphas)) },
            flags: GeosetAnimation::USES_COLOUR,
            colour: Animated { fixed: Vec3::ONE, track: Some(Track::new(Interpolation::Linear, bgr)) },
            geoset: Some(0),
        }
    }

    fn cell_track(&self) -> Track<Vec3> {
        let [pause, decay, end] = self.stage_times();
        let [columns, rows] = self.grid();
        let mut keys =
            Vec::from_iter(cell_keys(self.life_cells, 0, pause).chain(cell_keys(self.decay_cells, decay, end)));
        keys.dedup_by_key(|(_, cell)| *cell);
        let offset = |cell: u32| {
            let cell = cell.min(columns * rows - 1);
            (vec2((cell % columns) as f32, (cell / columns) as f32) * self.cell_size()).extend(0.0)
        };
        Track::new(Interpolation::Step, keys.into_iter().map(|(time, cell)| (time, offset(cell))))
    }
}

/// The time at which each cell of a stage appears. If `last` is the lower, they run backwards.
fn cell_keys([first, last, repeats]: [u32; 3], start: i32, end: i32) -> impl Iterator<Item = (i32, u32)> {
    let count = u64::from(first.abs_diff(last)) + 1;
    let shown = count * u64::from(repeats.max(1));
    let duration = u64::from(end.abs_diff(start));
    let keys = shown.min(duration).min(MAX_CELL_KEYS);
    (0..keys).map(move |key| {
        let step = (u128::from(key) * u128::from(shown) / u128::from(keys) % u128::from(count)) as u32;
        (start + (key * duration / keys) as i32, if first <= last { first + step } else { first - step })
    })
}
