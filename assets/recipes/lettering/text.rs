//! The text face: a round hand from the same kind of nib as the display face, with tall small letters for small screens.

use glam::{Vec2, vec2};

use super::text_glyphs::{ACCENTS, STROKES};
use super::{Glyph, swept};

const NIB: [Vec2; 6] =
    [vec2(6.3, 1.2), vec2(4.4, 4.9), vec2(-3.4, 3.6), vec2(-6.3, -1.2), vec2(-4.4, -4.9), vec2(3.4, -3.6)];
const SERIF: [Vec2; 4] = [vec2(11.5, -1.5), vec2(0.0, 7.0), vec2(-11.5, -3.0), vec2(0.0, -4.9)];
/// The paths are stretched by this, since open letters read better when they are small.
const WIDENING: Vec2 = vec2(1.08, 1.0);
const BEARING: f32 = 4.1;
/// A hook or an arm may come this much nearer its neighbour than a stem does.
const OVERHANG: f32 = 2.6;
/// A letter is spaced by what it has between these heights.
const WAIST: [f32; 2] = [12.0, 40.0];
const SPACE: f32 = 27.0;
/// A mark lies this much higher over a capital.
const CAPITAL_LIFT: f32 = 16.0;
const CURVE_STEPS: u8 = 4;

/// The points of one stroke. Between two bends in a row, the line passes halfway.
fn path(stroke: &str) -> Vec<Vec2> {
    let read = |word: &str| {
        let numbers: Vec<f32> = word.trim_start_matches('~').split(',').filter_map(|part| part.parse().ok()).collect();
        (Vec2::from_slice(&numbers) * WIDENING, word.starts_with('~'))
    };
    let marks: Vec<(Vec2, bool)> = stroke.split(' ').map(read).collect();
    let mut points = Vec::<Vec2>::new();
    for (index, &(point, is_bend)) in marks.iter().enumerate() {
        if is_bend {
            let from = points[points.len() - 1];
            let (next, is_next_bend) = marks[index + 1];
            let to = if is_next_bend { point.midpoint(next) } else { next };
            let shares = (1..=CURVE_STEPS).map(|step| f32::from(step) / f32::from(CURVE_STEPS));
            points.extend(shares.map(|share| from.lerp(point, share).lerp(point.lerp(to, share), share)));
        } else if index == 0 || !marks[index - 1].1 {
            points.push(point);
        }
    }
    points
}

fn paths(strokes: &str) -> impl Iterator<Item = Vec<Vec2>> {
    strokes.split('/').filter(|stroke| !stroke.is_empty()).map(path)
}

fn extent(points: impl Iterator<Item = Vec2>) -> (f32, f32) {
    points.fold((f32::MAX, f32::MIN), |(left, right), point| (left.min(point.x), right.max(point.x)))
}

/// A wedge at the foot of each straight stem of a letter.
fn serifs(path: &[Vec2]) -> impl Iterator<Item = Vec<Vec2>> {
    let ends = [[path[0], path[1]], [path[path.len() - 1], path[path.len() - 2]]];
    let is_foot = |[end, next]: &[Vec2; 2]| end.y <= 0.0 && next.y - end.y > 25.0;
    ends.into_iter().filter(is_foot).map(|[end, _]| SERIF.map(|corner| end + corner).into())
}

fn plain(letter: char, strokes: &str) -> Glyph {
    let paths: Vec<_> = paths(strokes).collect();
    if paths.is_empty() {
        return Glyph { parts: Vec::new(), advance: SPACE };
    }
    let edges = paths.iter().flat_map(|path| path.windows(2));
    let along = edges.flat_map(|ends| (0..=8_u8).map(|step| ends[0].lerp(ends[1], f32::from(step) / 8.0)));
    let (left, right) = extent(along.clone());
    let (waist_left, waist_right) = extent(along.filter(|point| (WAIST[0]..WAIST[1]).contains(&point.y)));
    let margin = BEARING + NIB[0].x;
    let overhang = if letter.is_alphabetic() { OVERHANG } else { -1.0 };
    let left = waist_left.min(left + overhang) - margin;
    let right = waist_right.max(right - overhang) + margin;
    let serifs = paths.iter().filter(|_| letter.is_alphabetic()).flat_map(|path| serifs(path));
    let parts = paths.iter().flat_map(|path| swept(path, &NIB)).chain(serifs);
    Glyph { parts: parts.map(|part| moved(part, vec2(-left, 0.0))).collect(), advance: right - left }
}

fn moved(part: Vec<Vec2>, by: Vec2) -> Vec<Vec2> {
    part.into_iter().map(|point| point + by).collect()
}

fn accented(base: char, mark: &str) -> Glyph {
    let (_, strokes) = STROKES.iter().find(|(known, _)| *known == base).expect("an accent lies on a known letter");
    let mut glyph = plain(base, strokes);
    for path in paths(mark) {
        let lift = if base.is_uppercase() && path[0].y > 0.0 { CAPITAL_LIFT } else { 0.0 };
        let place = vec2(glyph.advance / 2.0, lift);
        glyph.parts.extend(swept(&path, &NIB.map(|corner| corner * 0.82)).map(|part| moved(part, place)));
    }
    glyph
}

/// Every sign of the face, in the order of their code points.
pub(super) fn glyphs() -> Vec<(char, Glyph)> {
    let mut glyphs: Vec<_> = STROKES.iter().map(|&(letter, strokes)| (letter, plain(letter, strokes))).collect();
    for (mark, letters, bases) in ACCENTS {
        glyphs.extend(letters.chars().zip(bases.chars()).map(|(letter, base)| (letter, accented(base, mark))));
    }
    glyphs.sort_by_key(|(letter, _)| *letter);
    glyphs
}
