//! A floor, sampled on a grid. The game's own functions are too slow to ask for every vertex and every foot.

use cinderlock_game::Floor;
use cinderlock_renderer::GroundTexel;
use glam::{FloatExt, IVec2, Vec2, Vec3};

/// The points along each side of the grid that holds a whole stage with its scenery.
pub(in crate::scene::stage) const GRID_SIDE: i32 = 256;
/// A hall's squares are two cells wide, so their edges fall halfway between points.
const USUAL_CELL: f32 = 32.0;
/// The survey goes on this far past the floor, so that the hazard knows how near the shore it is.
const SHALLOWS: f32 = GroundTexel::SHORE_RANGE + 40.0;

/// The spacing of the points of a grid that has room for a floor of this reach.
pub(in crate::scene::stage) fn cell_for(reach: f32) -> f32 {
    USUAL_CELL.max((reach + SHALLOWS) / (GRID_SIDE / 2 - 1) as f32)
}

#[derive(Clone, Copy)]
struct Sample {
    inland: f32,
    height: f32,
}

const OPEN_SEA: Sample = Sample { inland: -SHALLOWS, height: 0.0 };

/// Its points run from `-reach` up to but not including `reach`, and the origin lies amid the middle four.
#[derive(Default)]
pub(super) struct Survey {
    pub cell: f32,
    pub reach: i32,
    samples: Vec<Sample>,
}

impl Survey {
    /// `height` gives that of the floor at a place.
    pub(super) fn take(&mut self, floor: &Floor, cell: f32, height: impl Fn(Vec2) -> f32) {
        self.cell = cell;
        self.reach = (((floor.reach() + SHALLOWS) / cell).ceil() as i32).min(GRID_SIDE / 2);
        let mut samples = std::mem::take(&mut self.samples);
        samples.clear();
        samples.extend(self.points().map(|point| {
            let place = self.place(point);
            Sample { inland: floor.inland(place).max(-SHALLOWS), height: height(place).max(0.0) }
        }));
        self.samples = samples;
    }

    /// Every point, row by row.
    pub(super) fn points(&self) -> impl Iterator<Item = IVec2> + use<> {
        let reach = self.reach;
        (-reach..reach).flat_map(move |y| (-reach..reach).map(move |x| IVec2::new(x, y)))
    }

    pub(super) fn place(&self, point: IVec2) -> Vec2 {
        (point.as_vec2() + 0.5) * self.cell
    }

    fn sample(&self, point: IVec2) -> Sample {
        let from_corner = point + self.reach;
        let is_inside = from_corner.min_element() >= 0 && from_corner.max_element() < 2 * self.reach;
        if is_inside { self.samples[(from_corner.y * 2 * self.reach + from_corner.x) as usize] } else { OPEN_SEA }
    }

    pub(super) fn inland_at(&self, point: IVec2) -> f32 {
        self.sample(point).inland
    }

    fn between(&self, place: Vec2, value: fn(Sample) -> f32) -> f32 {
        let on_grid = (place / self.cell - 0.5).clamp(Vec2::splat(-1e6), Vec2::splat(1e6));
        let (point, within) = (on_grid.floor().as_ivec2(), on_grid.fract_gl());
        let at = |x, y| value(self.sample(point + IVec2::new(x, y)));
        at(0, 0).lerp(at(1, 0), within.x).lerp(at(0, 1).lerp(at(1, 1), within.x), within.y)
    }

    /// The distance from the shore, which is negative in the hazard.
    pub(super) fn inland(&self, place: Vec2) -> f32 {
        self.between(place, |sample| sample.inland)
    }

    /// The height of the floor. Beyond the shore, it is about that of the shore.
    pub(super) fn height(&self, place: Vec2) -> f32 {
        self.between(place, |sample| sample.height)
    }

    pub(super) fn normal(&self, place: Vec2) -> Vec3 {
        let fall = |axis: Vec2| self.height(place - axis * self.cell) - self.height(place + axis * self.cell);
        Vec3::new(fall(Vec2::X), fall(Vec2::Y), 2.0 * self.cell).normalize()
    }
}
