//! What an export may cost. A small model can ask for a great deal: every sequence may overlap every key, and a global
//! sequence repeats for as long as each one lasts.

/// One step is one node or layer evaluated at one time.
const MAX_SAMPLING_STEPS: usize = 1 << 25;
/// These are held in memory together, before they are thinned.
const MAX_SAMPLES_PER_CURVE: usize = 1 << 20;
pub(crate) const MAX_CHANNELS: usize = 1 << 18;
/// A vertex names a joint in 16 bits.
pub(crate) const MAX_JOINTS: usize = u16::MAX as usize;
/// A pixel counts once for each layer that is painted on it.
pub(crate) const MAX_PAINTED_PIXELS: usize = 1 << 28;
pub(crate) const MAX_BYTES: usize = 1 << 29;

/// Why a model was not exported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The model is past a limit.
    #[error("it would take more than {limit} {what}")]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// How many are allowed.
        limit: usize,
    },
    /// The PNG encoder refused a texture, for this reason.
    #[error("a texture cannot be written as PNG: {0}")]
    Png(String),
}

pub(crate) fn check(what: &'static str, count: usize, limit: usize) -> Result<(), Error> {
    if count > limit { Err(Error::TooLarge { what, limit }) } else { Ok(()) }
}

pub(crate) fn check_samples(count: usize) -> Result<(), Error> {
    check("samples of one curve", count, MAX_SAMPLES_PER_CURVE)
}

/// Counts the work of sampling a model's animations.
#[derive(Default)]
pub(crate) struct Budget {
    steps: usize,
}

impl Budget {
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Error> {
        self.steps = self.steps.saturating_add(steps);
        check("steps to sample its animations", self.steps, MAX_SAMPLING_STEPS)
    }
}
