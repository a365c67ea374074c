//! The threads on which submissions are read and judged.

use std::num::NonZeroUsize;

use anyhow::{Context, Result, anyhow};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::guard::guarded;

/// Scripts and syntax trees are walked by recursion. Untouched stack costs no memory.
const STACK_BYTES: usize = 64 << 20;

pub struct Pool(pub(super) ThreadPool);

impl Pool {
    /// With no number of jobs, there is one for each core.
    pub fn new(jobs: Option<NonZeroUsize>) -> Result<Self> {
        let threads = ThreadPoolBuilder::new().num_threads(jobs.map_or(0, NonZeroUsize::get));
        let pool = threads.stack_size(STACK_BYTES).build();
        pool.map(Self).context("cannot start a job; try fewer --jobs")
    }

    /// Does `work` for each item, and gives the results in the items' order.
    pub fn map<I, T: Send>(
        &self,
        items: I,
        work: impl Fn(I::Item) -> Result<T> + Sync,
    ) -> Result<Vec<T>>
    where
        I: IntoParallelIterator<Iter: IndexedParallelIterator> + Send,
    {
        let one =
            |item| guarded(|| work(item)).map_err(|cause| anyhow!("a job broke down: {cause}"))?;
        // Items differ widely in cost, so none waits behind another in a thread's own batch.
        self.0.install(|| items.into_par_iter().with_max_len(1).map(one).collect())
    }
}
