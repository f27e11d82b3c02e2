//! Lays flat, blended shapes and pictures on the ground, each over the last. Colours are premultiplied.

use std::f32::consts::TAU;

use cinderlock_assets::Effect;
use cinderlock_renderer::{Glaze, LandMesh, LandVertex};
use glam::{Vec2, Vec3, Vec4, vec2};

use super::faces::fan;
use super::ground::Ground;

/// Glaze lies over the kerb and under the splats.
const LIFT: f32 = 0.55;
/// On ground that is not level it lies higher, in triangles that are no longer than the second.
const UNEVEN_LIFT: f32 = 7.0;
const DRAPE_LENGTH: f32 = 90.0;
/// However large a pack's parts, they are draped in about this many vertices at most.
const MAX_DRAPED_VERTICES: usize = 40_000;
const CORNERS: u32 = 40;

/// The premultiplied form of `colour` at this `opacity`.
pub(super) fn wash(colour: Vec3, opacity: f32) -> Vec4 {
    colour.extend(1.0) * opacity
}

/// All that is within `radius` of a line, or else a square.
#[derive(Clone, Copy)]
pub(super) struct Blot {
    pub ends: [Vec2; 2],
    pub radius: f32,
    pub is_square: bool,
}

impl Blot {
    pub(super) fn disc(centre: Vec2, radius: f32) -> Self {
        Self { ends: [centre; 2], radius, is_square: false }
    }

    /// The point that lies `out` beyond its edge, `share` of the way round.
    pub(super) fn edge(&self, share: f32, out: f32) -> Vec2 {
        let [from, to] = self.ends;
        let direction = Vec2::from_angle(share * TAU);
        let end = if direction.dot(to - from) > 0.0 { to } else { from };
        let reach = if self.is_square { direction.abs().max_element().recip() } else { 1.0 };
        end + direction * reach * (self.radius + out).max(0.0)
    }
}

#[derive(Clone, Copy)]
struct Corner {
    place: Vec2,
    uv: Vec2,
    colour: Vec4,
}

pub(super) struct Glazier<'a> {
    mesh: &'a mut LandMesh,
    /// The ground that it is draped over. Without one, it lies at `height`.
    uneven: Option<&'a Ground>,
    height: f32,
    pub glaze: Glaze,
}

impl<'a> Glazier<'a> {
    /// It follows the floor, and ends where that does.
    pub(super) fn on_floor(mesh: &'a mut LandMesh, ground: &'a Ground) -> Self {
        let mut glazier = Self { uneven: (!ground.is_level).then_some(ground), ..Self::at_height(mesh, 0.0) };
        glazier.glaze.is_clipped = true;
        glazier
    }

    pub(super) fn at_height(mesh: &'a mut LandMesh, height: f32) -> Self {
        Self { mesh, uneven: None, height, glaze: Glaze::default() }
    }

    /// A convex polygon, with a colour for each corner.
    pub(super) fn polygon<const N: usize>(&mut self, places: [Vec2; N], colours: [Vec4; N]) {
        // The middle of the blob is plain white.
        let [left, top, right, bottom] = Effect::Blob.region();
        let uv = vec2(left + right, top + bottom) / 2.0;
        self.add::<N>(std::array::from_fn(|index| Corner { place: places[index], uv, colour: colours[index] }));
    }

    pub(super) fn line(&mut self, from: Vec2, to: Vec2, half_width: f32, colour: Vec4) {
        let across = (to - from).normalize_or_zero().perp() * half_width;
        self.polygon([from - across, to - across, to + across, from + across], [colour; 4]);
    }

    /// An arrowhead whose tip is at `tip`, whose arms each end `reach` to the side, and that is `thickness` long.
    pub(super) fn chevron(&mut self, tip: Vec2, forward: Vec2, reach: f32, thickness: f32, colour: Vec4) {
        for side in [reach, -reach] {
            let (end, back) = (tip + forward.perp() * side - forward * 0.7 * reach, forward * thickness);
            self.polygon([tip, end, end - back, tip - back], [colour; 4]);
        }
    }

    /// A picture from the effects' atlas, whose right points along `forward`.
    pub(super) fn picture(&mut self, effect: Effect, centre: Vec2, forward: Vec2, reach: Vec2, colour: Vec4) {
        let [left, top, right, bottom] = effect.region();
        let corners =
            [(-1.0, -1.0, left, bottom), (1.0, -1.0, right, bottom), (1.0, 1.0, right, top), (-1.0, 1.0, left, top)];
        self.add(corners.map(|(x, y, u, v)| Corner {
            place: centre + forward.rotate(vec2(x, y) * reach),
            uv: vec2(u, v),
            colour,
        }));
    }

    pub(super) fn fill(&mut self, blot: Blot, colour: Vec4) {
        let middle = blot.ends[0].midpoint(blot.ends[1]);
        for [from, to] in Self::sectors() {
            self.polygon([middle, blot.edge(from, 0.0), blot.edge(to, 0.0)], [colour; 3]);
        }
    }

    /// The band between two distances beyond the edge of `blot`, with a colour at each.
    pub(super) fn band(&mut self, blot: Blot, [inner, outer]: [f32; 2], [within, without]: [Vec4; 2]) {
        for [from, to] in Self::sectors() {
            let places =
                [(from, inner), (from, outer), (to, outer), (to, inner)].map(|(share, out)| blot.edge(share, out));
            self.polygon(places, [within, without, without, within]);
        }
    }

    fn sectors() -> impl Iterator<Item = [f32; 2]> {
        (0..CORNERS).map(|index| [index, (index + 1) % CORNERS].map(|corner| corner as f32 / CORNERS as f32))
    }

    fn add<const N: usize>(&mut self, corners: [Corner; N]) {
        match self.uneven {
            Some(ground) => (2..N).for_each(|last| self.drape(ground, [corners[0], corners[last - 1], corners[last]])),
            None => {
                let height = self.height + LIFT;
                self.push(&corners, |_| height);
            }
        }
    }

    /// Halves a triangle across its longest side, until that is short enough.
    fn drape(&mut self, ground: &Ground, mut corners: [Corner; 3]) {
        let length = |side: usize| corners[side].place.distance(corners[(side + 1) % 3].place);
        let longest = (1..3).fold(0, |longest, side| if length(side) > length(longest) { side } else { longest });
        if length(longest) > DRAPE_LENGTH && self.mesh.vertices.len() < MAX_DRAPED_VERTICES && length(longest) < 1e5 {
            corners.rotate_left(longest);
            let [a, b, c] = corners;
            let middle = Corner {
                place: a.place.midpoint(b.place),
                uv: a.uv.midpoint(b.uv),
                colour: a.colour.midpoint(b.colour),
            };
            self.drape(ground, [a, middle, c]);
            self.drape(ground, [middle, b, c]);
        } else {
            self.push(&corners, |place| ground.paving_height(place) + UNEVEN_LIFT);
        }
    }

    fn push(&mut self, corners: &[Corner], height: impl Fn(Vec2) -> f32) {
        let vertex = |&Corner { place, uv, colour }: &Corner| {
            LandVertex::glazed(place.extend(height(place)), uv, colour, self.glaze)
        };
        fan(&mut self.mesh.vertices, &mut self.mesh.glazed, corners.iter().map(vertex));
    }
}
