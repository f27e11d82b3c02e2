//! A hash that is the same on every machine, which `std::hash::Hash` does not promise.

use std::hash::Hasher;

use cinderlock_tables::Node;
use fnv::FnvHasher;
use postcard::ser_flavors::Flavor;
use serde::Serialize;

/// Returns the FNV-1a hash of `value` as postcard would write it. It allocates nothing.
pub(crate) fn stable_hash(value: &impl Serialize) -> u64 {
    postcard::serialize_with_flavor(value, Sink(FnvHasher::default())).expect("every list has a known length")
}

/// Returns the FNV-1a hash of what a tree of TOML says.
pub(crate) fn of_tree(tree: &Node) -> u64 {
    let mut hasher = FnvHasher::default();
    tree.hash_meaning(&mut hasher);
    hasher.finish()
}

struct Sink(FnvHasher);

impl Flavor for Sink {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.write(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.0.finish())
    }
}
