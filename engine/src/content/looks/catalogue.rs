//! The looks of one kind, found by key without allocating.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::ops::Index;

use fnv::{FnvHashMap, FnvHasher};

/// The key of the look that gives every other of its kind the keys that it leaves out. A thing with no look at all gets
/// one of those whose keys begin with this.
pub(super) const STAND_IN: &str = "stand_in";

#[derive(Clone)]
pub(crate) struct Catalogue<T> {
    /// In the order of their keys.
    entries: Vec<(String, T)>,
    by_fingerprint: FnvHashMap<u64, usize>,
    stand_ins: Vec<usize>,
}

/// The same for `Ice Lance` as for `ice_lance`.
pub(super) fn fingerprint(key: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    for byte in key.bytes().filter(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()) {
        hasher.write_u8(byte.to_ascii_lowercase());
    }
    hasher.finish()
}

impl<T> From<BTreeMap<String, T>> for Catalogue<T> {
    fn from(looks: BTreeMap<String, T>) -> Self {
        let keys = || looks.keys().zip(0..);
        Self {
            by_fingerprint: keys().map(|(key, index)| (fingerprint(key), index)).collect(),
            stand_ins: keys().filter(|(key, _)| key.starts_with(STAND_IN)).map(|(_, index)| index).collect(),
            entries: looks.into_iter().collect(),
        }
    }
}

impl<T> Catalogue<T> {
    /// The look that has this key, or else a stand-in, which is always the same one for the same key.
    pub(crate) fn get(&self, key: &str) -> &T {
        &self[self.index_of(key)]
    }

    /// The index of the look that [`get`](Self::get) gives.
    pub(crate) fn index_of(&self, key: &str) -> usize {
        let stand_in = || self.stand_ins[key.bytes().map(usize::from).sum::<usize>() % self.stand_ins.len()];
        self.by_fingerprint.get(&fingerprint(key)).copied().unwrap_or_else(stand_in)
    }

    pub(crate) fn find(&self, key: &str) -> Option<&T> {
        self.by_fingerprint.get(&fingerprint(key)).map(|&index| &self[index])
    }

    pub(crate) fn key(&self, index: usize) -> &str {
        &self.entries[index].0
    }

    /// Every key and look, in the order of their indices.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &T)> {
        self.entries.iter().map(|(key, look)| (key.as_str(), look))
    }
}

impl<T> Index<usize> for Catalogue<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.entries[index].1
    }
}
