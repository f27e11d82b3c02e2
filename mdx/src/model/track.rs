//! Values that change with time.

/// Keys on the model's timeline, or on one of its global sequences.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Track<T> {
    pub interpolation: Interpolation,
    pub global_sequence: Option<u32>,
    /// The keys as stored: they may be out of order, and two may share a time.
    pub keys: Vec<Key<T>>,
}

impl<T: Copy> Track<T> {
    /// A track on the model's timeline through `(time, value)` pairs.
    pub fn new(interpolation: Interpolation, keys: impl IntoIterator<Item = (i32, T)>) -> Self {
        let keys = keys.into_iter().map(|(time, value)| Key { time, value, in_tangent: value, out_tangent: value });
        Self { interpolation, global_sequence: None, keys: keys.collect() }
    }
}

/// A value at a time. Its tangents are stored only for Hermite and Bézier tracks; otherwise they equal the value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Key<T> {
    pub time: i32,
    pub value: T,
    pub in_tangent: T,
    pub out_tangent: T,
}

/// How a track gets from one key to the next. Rotations use squad for both kinds of curve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Interpolation {
    #[default]
    Step,
    Linear,
    /// Tangents are slopes, already scaled to the segment.
    Hermite,
    /// Tangents are control points.
    Bezier,
}

impl Interpolation {
    pub(crate) fn has_tangents(self) -> bool {
        matches!(self, Self::Hermite | Self::Bezier)
    }
}

/// A fixed value, and the track that overrides it where it has keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Animated<T> {
    pub fixed: T,
    pub track: Option<Track<T>>,
}

impl<T> From<T> for Animated<T> {
    fn from(fixed: T) -> Self {
        Self { fixed, track: None }
    }
}
