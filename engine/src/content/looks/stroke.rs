//! The strokes that an icon is painted from, and the outlines that they come to.

use std::f32::consts::TAU;

use cinderlock_tables::{AtMost, Number, inline_schema};
use glam::{Vec2, Vec3, Vec3Swizzles};
use schemars::JsonSchema;
use serde::Deserialize;

use super::paint::{Paint, PaintOrName};

const MAX_POINTS: usize = 32;
const MAX_RING: f32 = 12.0;
const PEN_RADIUS: f32 = 1.05;
/// A fill's ink reaches this far beyond its edge, which rounds its corners.
const FILL_SPREAD: f32 = 0.3;
/// A smooth stroke has this many straight pieces from each of its points to the next.
const CURVE_STEPS: usize = 5;

/// How a stroke is painted.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Finish {
    /// A rounded thing, lit from the top left, with an outline and a shadow.
    #[default]
    Solid,
    /// As `solid`, with a hard bevel and a shine.
    Metal,
    /// Light: white-hot within, and with a halo.
    Glow,
    /// A soft, thin wash.
    Haze,
    /// Plain colour, for details.
    Flat,
    /// Clouds behind everything, which are brightest at the stroke's first point.
    Backdrop,
}

/// A stroke as polylines, for a painter to measure distances to.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Stroke")]
pub(crate) struct Outline {
    /// The stroke and its copies. A point's z is how far the ink reaches beyond the line there.
    pub paths: Vec<Vec<Vec3>>,
    pub is_filled: bool,
    pub paint: Paint,
    pub finish: Finish,
}

impl Outline {
    pub(crate) fn filled(corners: impl Iterator<Item = Vec2>, spread: f32) -> Self {
        let path = corners.map(|corner| corner.extend(spread)).collect();
        Self { paths: vec![path], is_filled: true, paint: Paint::default(), finish: Finish::Flat }
    }
}

/// One stroke of an icon, which has one of the first six keys. The tile runs from -12 to 12, with y downward.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(super) struct Stroke {
    /// A line through these points.
    #[serde(with = "AtMost::<MAX_POINTS, [Coordinate; 2]>")]
    line: Vec<[Coordinate; 2]>,
    /// A filled shape with these corners.
    #[serde(with = "AtMost::<MAX_POINTS, [Coordinate; 2]>")]
    fill: Vec<[Coordinate; 2]>,
    /// A filled shape that curves through these points. One that is written twice is a corner.
    #[serde(with = "AtMost::<MAX_POINTS, [Coordinate; 2]>")]
    blob: Vec<[Coordinate; 2]>,
    /// A curve that swells and tapers: x, y and radius at each point.
    #[serde(with = "AtMost::<MAX_POINTS, [Coordinate; 3]>")]
    curve: Vec<[Coordinate; 3]>,
    /// A disc: x, y and radius.
    dot: Option<[Coordinate; 3]>,
    /// Part of a circle: x, y, radius, and the hours on a clock's face that it runs from and to.
    arc: Option<[Coordinate; 5]>,
    /// The width of a `line` or an `arc`.
    width: Option<Coordinate>,
    /// It is drawn this many times, up to 12, turned evenly about the middle.
    ring: Option<Coordinate>,
    /// Whether it is also drawn mirrored from left to right.
    mirror: bool,
    /// Its colour, or the name of a paint. Without it, the look's colour.
    #[schemars(with = "PaintOrName")]
    paint: Paint,
    /// How it is painted.
    finish: Finish,
}

#[derive(Clone, Copy, Deserialize)]
struct Coordinate(#[serde(with = "Number::<{ -24 }, 24>")] f32);

inline_schema!([] Coordinate, |generator| generator.subschema_for::<Number<{ -24 }, 24>>());

impl TryFrom<Stroke> for Outline {
    type Error = &'static str;

    fn try_from(stroke: Stroke) -> Result<Self, Self::Error> {
        let Stroke { line, fill, blob, curve, dot, arc, width, ring, mirror, paint, finish } = stroke;
        let pen = width.map_or(PEN_RADIUS, |width| width.0 / 2.0);
        let flat = |list: &[[Coordinate; 2]], z| Vec::from_iter(list.iter().map(|[x, y]| Vec3::new(x.0, y.0, z)));
        let round = |point: &[Coordinate; 3]| Vec3::from(point.map(|number| number.0));
        let path = match (line.len(), fill.len(), blob.len(), curve.len(), dot, arc) {
            (2.., 0, 0, 0, None, None) => flat(&line, pen),
            (0, 3.., 0, 0, None, None) => flat(&fill, FILL_SPREAD),
            (0, 0, 3.., 0, None, None) => smooth(&flat(&blob, 0.0), true),
            (0, 0, 0, 2.., None, None) => smooth(&Vec::from_iter(curve.iter().map(round)), false),
            (0, 0, 0, 0, Some(dot), None) => vec![round(&dot); 2],
            (0, 0, 0, 0, None, Some(arc)) => arc_points(arc.map(|number| number.0), pen),
            _ => {
                return Err("a stroke is one `line` or `curve` of two points or more, \
                    `fill` or `blob` of three or more, `dot` or `arc`");
            }
        };
        let turns = ring.map_or(1.0, |ring| ring.0.clamp(1.0, MAX_RING)) as u8;
        let sides: &[f32] = if mirror { &[1.0, -1.0] } else { &[1.0] };
        let copy = |turn: u8, side: f32| {
            let rotation = Vec2::from_angle(TAU * f32::from(turn) / f32::from(turns));
            path.iter().map(|point| rotation.rotate(point.xy() * Vec2::new(side, 1.0)).extend(point.z)).collect()
        };
        let paths = (0..turns).flat_map(|turn| sides.iter().map(move |&side| copy(turn, side))).collect();
        Ok(Self { paths, is_filled: !fill.is_empty() || !blob.is_empty(), paint, finish })
    }
}

/// A Catmull-Rom spline through `points`.
fn smooth(points: &[Vec3], is_closed: bool) -> Vec<Vec3> {
    let count = points.len() as isize;
    let at =
        |index: isize| points[if is_closed { index.rem_euclid(count) } else { index.clamp(0, count - 1) } as usize];
    let mut path = vec![points[0]];
    for span in (0..count - isize::from(!is_closed)).filter(|&span| at(span) != at(span + 1)) {
        let [before, from, to, after] = [-1, 0, 1, 2].map(|offset| at(span + offset));
        path.extend((1..=CURVE_STEPS).map(|step| {
            let t = step as f32 / CURVE_STEPS as f32;
            let square = 2.0 * before - 5.0 * from + 4.0 * to - after;
            let cube = 3.0 * (from - to) + after - before;
            from + 0.5 * t * (to - before + t * (square + t * cube))
        }));
    }
    path
}

/// A point at every third of an hour.
fn arc_points([x, y, radius, from, to]: [f32; 5], pen: f32) -> Vec<Vec3> {
    let steps = (3.0 * (to - from).abs()).ceil().max(1.0);
    let hour = |step: u8| from + (to - from) * f32::from(step) / steps;
    let point = |step| Vec2::new(x, y) + Vec2::from_angle((hour(step) / 12.0 - 0.25) * TAU) * radius;
    (0..=steps as u8).map(|step| point(step).extend(pen)).collect()
}
