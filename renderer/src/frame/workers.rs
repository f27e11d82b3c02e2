//! The threads that animate crowds.

use std::cell::OnceCell;
use std::num::NonZero;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Beyond this many, the threads wait for memory.
const MAX_USEFUL: usize = 8;

pub(crate) struct Workers {
    count: usize,
    /// Most scenes never need it.
    pool: OnceCell<Option<ThreadPool>>,
}

impl Workers {
    /// As many as are `wanted`, or else one for each core.
    pub(crate) fn new(wanted: Option<NonZero<usize>>) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get).min(MAX_USEFUL);
        Self { count: wanted.map_or_else(cores, NonZero::get), pool: OnceCell::new() }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// Returns `None` if the caller's thread is to do the work.
    pub(super) fn pool(&self) -> Option<&ThreadPool> {
        let start =
            || ThreadPoolBuilder::new().num_threads(self.count).thread_name(|_| "animation".into()).build().ok();
        self.pool.get_or_init(|| (self.count > 1).then(start).flatten()).as_ref()
    }
}
