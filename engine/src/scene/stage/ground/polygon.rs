//! A small convex polygon on the ground, which can be cut along a shore.

use glam::Vec2;

/// Two cuts of a quadrilateral give no more corners than this.
const MAX_CORNERS: usize = 12;

#[derive(Clone, Copy, Default)]
pub(super) struct Polygon {
    corners: [Vec2; MAX_CORNERS],
    count: usize,
}

impl Polygon {
    /// Its corners go anticlockwise.
    pub(super) fn quad(corners: [Vec2; 4]) -> Self {
        let mut polygon = Self::default();
        corners.into_iter().for_each(|corner| polygon.push(corner));
        polygon
    }

    fn push(&mut self, corner: Vec2) {
        self.corners[self.count] = corner;
        self.count += 1;
    }

    pub(super) fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count]
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        (0..self.count).map(|index| [self.corners[index], self.corners[(index + 1) % self.count]])
    }

    pub(super) fn centre(&self) -> Vec2 {
        self.corners().iter().sum::<Vec2>() / self.count as f32
    }

    pub(super) fn area(&self) -> f32 {
        self.edges().map(|[from, to]| (from - self.corners[0]).perp_dot(to - self.corners[0])).sum::<f32>() / 2.0
    }

    /// The part in which `field` is positive, judging by its corners.
    pub(super) fn cut(&self, field: impl Fn(Vec2) -> f32) -> Self {
        let mut kept = Self::default();
        for [from, to] in self.edges() {
            let (here, there) = (field(from), field(to));
            if here > 0.0 {
                kept.push(from);
            }
            if (here > 0.0) != (there > 0.0) {
                kept.push(from.lerp(to, here / (here - there)));
            }
        }
        kept
    }
}
