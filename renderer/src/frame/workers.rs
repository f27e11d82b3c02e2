//! The threads that animate crowds.

use std::cell::OnceCell;
use std::num::NonZero;
use std::sync::Mutex;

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

    /// Does `work` on each of `jobs`. The caller's thread takes its share once it has done `first`, so it never has to
    /// be woken before the end.
    pub(super) fn share<T: Send>(&self, jobs: &mut [T], work: impl Fn(&mut T) + Sync, first: impl FnOnce()) {
        let Some(pool) = (!jobs.is_empty()).then(|| self.pool()).flatten() else {
            first();
            return jobs.iter_mut().for_each(work);
        };
        let left = Mutex::new(jobs.iter_mut());
        let take_jobs = || std::iter::from_fn(|| left.lock().ok()?.next()).for_each(&work);
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| take_jobs());
            first();
            take_jobs();
        });
    }

    /// The threads beside the caller's, if there are to be any.
    fn pool(&self) -> Option<&ThreadPool> {
        let start =
            || ThreadPoolBuilder::new().num_threads(self.count - 1).thread_name(|_| "animation".into()).build().ok();
        self.pool.get_or_init(|| (self.count > 1).then(start).flatten()).as_ref()
    }
}
