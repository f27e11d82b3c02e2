//! One surface of a model, with the rules that bind it and paint it.

use glam::{Vec2, Vec3};

use super::grid::Grid;
use super::paint::{Paint, Texel};
use super::tube::Tube;

/// Skin weights by bone name. They need not add up to 1.
pub(crate) type Weights = Vec<(&'static str, f32)>;

/// How a piece is drawn. Pieces with the same shading make one geoset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shading {
    /// The piece is lit, and the team colour shows through it.
    Lit,
    /// The piece is unlit, and has no light baked in.
    Unlit,
    /// An additive spot of the team colour. It is not painted.
    TeamGlow,
}

pub(crate) struct Piece {
    pub(super) grid: Grid,
    pub(super) paint: Box<dyn Fn(&Texel) -> Paint>,
    pub(super) weights: Box<dyn Fn(Vec2, Vec3) -> Weights>,
    pub(super) shading: Shading,
    pub(super) detail: f32,
    pub(super) mirrored: bool,
    /// What takes its place, and its paint, in a model that has a coarser level of detail.
    pub(super) from_afar: Option<Box<Piece>>,
}

impl Piece {
    /// `shape` over the unit square, in `quads` across and down. Its outside is where across × down points.
    pub(crate) fn new(
        quads: [usize; 2],
        shape: impl Fn(Vec2) -> Vec3,
        paint: impl Fn(&Texel) -> Paint + 'static,
    ) -> Self {
        let weights = Box::new(|_, _| vec![("Root", 1.0)]);
        let paint = Box::new(paint);
        let grid = Grid::new(quads, shape);
        Self { grid, paint, weights, shading: Shading::Lit, detail: 1.0, mirrored: false, from_afar: None }
    }

    pub(crate) fn tube(quads: [usize; 2], tube: &Tube, paint: impl Fn(&Texel) -> Paint + 'static) -> Self {
        Self::new(quads, |uv| tube.at(uv), paint)
    }

    /// Binds each vertex by its place on the surface and in space.
    pub(crate) fn weighted(self, weights: impl Fn(Vec2, Vec3) -> Weights + 'static) -> Self {
        Self { weights: Box::new(weights), ..self }
    }

    /// Binds the whole piece to one bone.
    pub(crate) fn on(self, bone: &'static str) -> Self {
        self.weighted(move |_, _| vec![(bone, 1.0)])
    }

    /// Binds the piece to a [`chain`] of bones that runs down it.
    pub(crate) fn along(self, stops: &'static [(f32, &'static str)]) -> Self {
        self.weighted(move |uv, _| chain(stops, uv.y))
    }

    pub(crate) fn shading(self, shading: Shading) -> Self {
        Self { shading, ..self }
    }

    /// Scales the piece's texel density.
    pub(crate) fn detail(self, detail: f32) -> Self {
        Self { detail, ..self }
    }

    /// Gives the model a coarser level of detail, in which `coarse` stands for this piece. Pieces with none are left out.
    pub(crate) fn seen_from_afar(self, coarse: Self) -> Self {
        Self { from_afar: Some(Box::new(coarse)), ..self }
    }

    pub(crate) fn is_seen_from_afar(&self) -> bool {
        self.from_afar.is_some()
    }

    /// Adds the piece's reflection in Y, which shares its paint and follows the bones of the other side.
    pub(crate) fn mirrored(self) -> Self {
        Self { mirrored: true, ..self }
    }

    /// The scale of each copy of the piece: itself, and its reflection if it has one.
    pub(super) fn reflections(&self) -> &'static [Vec3] {
        const BOTH: [Vec3; 2] = [Vec3::ONE, Vec3::new(1.0, -1.0, 1.0)];
        &BOTH[..1 + usize::from(self.mirrored)]
    }
}

/// Each bone has all the weight at its stop, and shares it with its neighbours in between.
pub(crate) fn chain(stops: &[(f32, &'static str)], place: f32) -> Weights {
    let next = stops.partition_point(|(stop, _)| *stop < place).clamp(1, stops.len() - 1);
    let (from, first) = stops[next - 1];
    let (to, second) = stops[next];
    let share = ((place - from) / (to - from)).clamp(0.0, 1.0);
    vec![(first, 1.0 - share), (second, share)]
}

/// Mixes two sets of weights: `share` of `second`, and the rest of `first`.
pub(crate) fn blend(first: Weights, second: Weights, share: f32) -> Weights {
    let scaled = |weights: Weights, by: f32| weights.into_iter().map(move |(bone, weight)| (bone, weight * by));
    scaled(first, 1.0 - share).chain(scaled(second, share)).collect()
}
