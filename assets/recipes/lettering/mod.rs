//! The display typeface, cut in straight strokes of a broad nib, the text face, and the logo and the icon.

mod glyphs;
mod marks;
mod text;
mod text_glyphs;
mod truetype;

use glam::{Vec2, vec2};
pub(crate) use marks::{icon, logo};

/// Capitals are 70 tall.
const CAP: f32 = 70.0;
const SMALL_CAPS: f32 = 0.8;
const NIB: [Vec2; 4] = [vec2(6.5, 0.5), vec2(5.0, 5.0), vec2(-6.5, -0.5), vec2(-5.0, -5.0)];
const SERIF: [Vec2; 4] = [vec2(14.0, 0.0), vec2(0.0, 6.0), vec2(-14.0, 0.0), vec2(0.0, -6.0)];
const BEARING: f32 = 2.5;
const SPACE: f32 = 26.0;

struct Glyph {
    /// Polygons that overlap, each convex and anticlockwise.
    parts: Vec<Vec<Vec2>>,
    advance: f32,
}

pub(crate) fn display_face() -> Vec<u8> {
    let letters: Vec<_> = (' '..='·').filter_map(|letter| Some((letter, glyph(letter)?))).collect();
    truetype::font("Cinderlock Display", &letters)
}

pub(crate) fn text_face() -> Vec<u8> {
    truetype::font("Cinderlock Text", &text::glyphs())
}

/// The ink that `nib` leaves along each straight piece of `path`.
fn swept(path: &[Vec2], nib: &[Vec2]) -> impl Iterator<Item = Vec<Vec2>> {
    path.windows(2).map(move |ends| hull(ends.iter().flat_map(|end| nib.iter().map(move |corner| end + corner))))
}

/// A small letter is its capital, smaller, with the same nib.
fn glyph(letter: char) -> Option<Glyph> {
    let (_, strokes) = glyphs::STROKES.iter().find(|(known, _)| *known == letter.to_ascii_uppercase())?;
    let scale = if letter.is_ascii_lowercase() { SMALL_CAPS } else { 1.0 };
    let mut parts = Vec::new();
    for stroke in strokes.split('/').filter(|stroke| !stroke.is_empty()) {
        let numbers: Vec<f32> = stroke.split([' ', ',']).filter_map(|number| number.parse().ok()).collect();
        let points: Vec<Vec2> = numbers.chunks(2).map(|point| Vec2::from_slice(point) * scale).collect();
        parts.extend(swept(&points, &NIB));
        let ends = [[points[0], points[1]], [points[points.len() - 1], points[points.len() - 2]]];
        let has_serif = |[end, next]: &[Vec2; 2]| {
            letter.is_alphabetic()
                && (end.y == 0.0 || end.y == CAP * scale)
                && (end.y - next.y).abs() > (end.x - next.x).abs()
        };
        parts.extend(ends.into_iter().filter(has_serif).map(|[end, _]| SERIF.map(|corner| end + corner).into()));
    }
    let across = || parts.iter().flatten().map(|point: &Vec2| point.x);
    let (left, right) = (across().reduce(f32::min).unwrap_or(0.0), across().reduce(f32::max).unwrap_or(SPACE));
    for point in parts.iter_mut().flatten() {
        point.x += BEARING - left;
    }
    Some(Glyph { parts, advance: right - left + 2.0 * BEARING })
}

/// The convex hull of `points`, by gift wrapping.
fn hull(points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
    let points: Vec<Vec2> = points.collect();
    let first = points.iter().copied().min_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y))).unwrap_or_default();
    let next = |&from: &Vec2| {
        let is_outside = |best: Vec2, point: Vec2| match (best - from).perp_dot(point - from) {
            turn if turn.abs() < 1e-3 => from.distance(point) > from.distance(best),
            turn => turn < 0.0,
        };
        Some(points.iter().fold(from, |best, &point| if is_outside(best, point) { point } else { best }))
            .filter(|next| *next != first)
    };
    std::iter::successors(Some(first), next).take(points.len()).collect()
}
