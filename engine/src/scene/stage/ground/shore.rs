//! Traces a floor's shores by marching squares, and divides each into the lengths of its blocks.

use glam::{IVec2, Vec2, ivec2};

use super::survey::Survey;
use crate::scene::stage::noise::hash;

const SHORTEST_BLOCK: f32 = 62.0;
const LONGEST_BLOCK: f32 = 125.0;
/// A block ends where the shore has turned from it by the angle of this cosine.
const STRAIGHT: f32 = 0.9;
/// The corners of a cell, anticlockwise. Each side runs from one to the next, and the cell beyond it is in `ACROSS`.
const CORNERS: [IVec2; 4] = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)];
const ACROSS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

#[derive(Default)]
pub(super) struct ShoreTracer {
    /// For each cell, whether a shore has come in by its south side.
    is_traced: Vec<bool>,
    line: Vec<Vec2>,
    joints: Vec<Vec2>,
}

impl ShoreTracer {
    /// Calls `visit` with the joints of each shore, which has the stone on its left.
    pub(super) fn trace(&mut self, survey: &Survey, mut visit: impl FnMut(&[Vec2])) {
        self.is_traced.clear();
        self.is_traced.resize(survey.points().count(), false);
        for (index, cell) in survey.points().enumerate() {
            if !self.is_traced[index] && survey.inland_at(cell) > 0.0 && survey.inland_at(cell + IVec2::X) <= 0.0 {
                self.follow(survey, cell);
                self.divide();
                if self.joints.len() >= 3 {
                    visit(&self.joints);
                }
            }
        }
    }

    /// Follows the shore that comes into `start` from the south, until it is back there.
    fn follow(&mut self, survey: &Survey, start: IVec2) {
        self.line.clear();
        let (mut cell, mut entry) = (start, 0);
        loop {
            let inland = |corner: usize| survey.inland_at(cell + CORNERS[corner % 4]);
            let place = |corner: usize| survey.place(cell + CORNERS[corner % 4]);
            if entry == 0 {
                let from_corner = cell + survey.reach;
                self.is_traced[(from_corner.y * 2 * survey.reach + from_corner.x) as usize] = true;
            }
            self.line.push(place(entry).lerp(place(entry + 1), inland(entry) / (inland(entry) - inland(entry + 1))));
            let exit = (entry + 1..entry + 4).find(|&side| inland(side + 1) > 0.0).unwrap_or(entry + 3) % 4;
            (cell, entry) = (cell + ACROSS[exit], (exit + 2) % 4);
            if (cell, entry) == (start, 0) {
                return;
            }
        }
    }

    fn divide(&mut self) {
        self.joints.clear();
        let mut last = self.line[0];
        self.joints.push(last);
        for (index, &point) in self.line.iter().enumerate().skip(1) {
            let next = self.line[(index + 1) % self.line.len()];
            let length = SHORTEST_BLOCK + (LONGEST_BLOCK - SHORTEST_BLOCK) * hash(last.as_ivec2(), 1);
            let turns = (point - last).normalize_or_zero().dot((next - point).normalize_or_zero()) < STRAIGHT;
            let is_sliver = point.distance(last).min(point.distance(self.line[0])) < SHORTEST_BLOCK / 4.0;
            if !is_sliver && (turns || next.distance(last) > length) {
                last = point;
                self.joints.push(point);
            }
        }
    }
}
