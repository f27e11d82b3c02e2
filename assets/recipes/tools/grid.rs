//! A surface cut into quads.

use glam::{Vec2, Vec3, Vec4};

use super::paint::Texel;

/// Points this close are one point: a tube's seam, or a tip.
const WELD_DISTANCE: f32 = 1e-2;

pub(super) struct Grid {
    quads: [usize; 2],
    /// The vertices, row by row.
    pub points: Vec<Texel>,
    pub triangles: Vec<[usize; 3]>,
}

impl Grid {
    pub(super) fn new(quads @ [across, down]: [usize; 2], shape: impl Fn(Vec2) -> Vec3) -> Self {
        let point = |index: usize| {
            let uv =
                Vec2::new((index % (across + 1)) as f32 / across as f32, (index / (across + 1)) as f32 / down as f32);
            Texel { uv, position: shape(uv), normal: Vec3::ZERO, margins: Vec4::ZERO }
        };
        let mut grid =
            Self { quads, points: (0..(across + 1) * (down + 1)).map(point).collect(), triangles: Vec::new() };
        for (column, row) in (0..down).flat_map(|row| (0..across).map(move |column| (column, row))) {
            let [a, b, c, d] = grid.corners(column, row);
            // Diagonals mirror about the middle, so that a symmetrical shape stays so.
            let halves = if column < across / 2 { [[a, b, c], [c, b, d]] } else { [[a, b, d], [a, d, c]] };
            for triangle in halves {
                if grid.area_normal(triangle).length() > WELD_DISTANCE {
                    grid.triangles.push(triangle);
                }
            }
        }
        grid.smooth_normals();
        grid.measure_margins();
        grid
    }

    fn corners(&self, column: usize, row: usize) -> [usize; 4] {
        let stride = self.quads[0] + 1;
        [0, 1, stride, stride + 1].map(|offset| row * stride + column + offset)
    }

    pub(super) fn positions(&self, triangle: [usize; 3]) -> [Vec3; 3] {
        triangle.map(|index| self.points[index].position)
    }

    fn area_normal(&self, triangle: [usize; 3]) -> Vec3 {
        let [a, b, c] = self.positions(triangle);
        (b - a).cross(c - a)
    }

    fn smooth_normals(&mut self) {
        for index in 0..self.points.len() {
            let here = self.points[index].position;
            let touches =
                |triangle: &&[usize; 3]| self.positions(**triangle).iter().any(|at| at.distance(here) < WELD_DISTANCE);
            let sum: Vec3 = self.triangles.iter().filter(touches).map(|&triangle| self.area_normal(triangle)).sum();
            self.points[index].normal = sum.normalize_or(Vec3::Z);
        }
    }

    fn measure_margins(&mut self) {
        let [columns, rows] = self.quads.map(|quads| quads + 1);
        let across = (0..rows).map(|row| (0, (0..columns).map(|column| row * columns + column).collect()));
        let down = (0..columns).map(|column| (2, (0..rows).map(|row| row * columns + column).collect()));
        for (side, line) in across.chain(down).collect::<Vec<(usize, Vec<usize>)>>() {
            let mut length = 0.0;
            for pair in line.windows(2) {
                length += self.points[pair[0]].position.distance(self.points[pair[1]].position);
                self.points[pair[1]].margins[side] = length;
            }
            for index in line {
                self.points[index].margins[side + 1] = length - self.points[index].margins[side];
            }
        }
    }

    /// The grid's greatest width and height, measured over the surface.
    pub(super) fn size(&self) -> Vec2 {
        self.points.iter().fold(Vec2::ZERO, |size, point| size.max(Vec2::new(point.margins.x, point.margins.z)))
    }

    /// Interpolates over the quads, not the true surface, so that paint lands where it is drawn.
    pub(super) fn sample(&self, uv: Vec2) -> Texel {
        let uv = uv.clamp(Vec2::ZERO, Vec2::ONE);
        let quads = Vec2::from(self.quads.map(|count| count as f32));
        let quad = (uv * quads).floor().min(quads - 1.0);
        let Vec2 { x, y } = uv * quads - quad;
        let shares = [(1.0 - x) * (1.0 - y), x * (1.0 - y), (1.0 - x) * y, x * y];
        let corners = self.corners(quad.x as usize, quad.y as usize).map(|index| &self.points[index]);
        let parts = || corners.iter().zip(shares);
        Texel {
            uv,
            position: parts().map(|(corner, share)| corner.position * share).sum(),
            normal: parts().map(|(corner, share)| corner.normal * share).sum::<Vec3>().normalize_or(Vec3::Z),
            margins: parts().map(|(corner, share)| corner.margins * share).sum(),
        }
    }
}
