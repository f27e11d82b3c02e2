//! Random choices that are the same on every machine.

/// The generator's own shuffle draws `usize`s, which differ from one width of machine to another.
pub(crate) fn shuffle<T>(rng: &mut fastrand::Rng, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.u32(0..=last as u32) as usize);
    }
}

pub(crate) fn pick<T: Copy>(rng: &mut fastrand::Rng, items: &[T]) -> Option<T> {
    (!items.is_empty()).then(|| items[rng.u32(0..items.len() as u32) as usize])
}
