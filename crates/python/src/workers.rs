//! [`Workers`]: threads that share a batch of short jobs with the calling thread.
//!
//! A batch of games takes about as long as waking a thread or two. So, unlike with a plain parallel
//! iterator, the caller works too, and no thread falls asleep between two batches that follow each
//! other closely. Each thread also gets the same games every time, which are still in its cache.

use std::{
    mem, process,
    slice::IterMut,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// How long a thread waits for another before it goes to sleep.
const STAY_AWAKE: Duration = Duration::from_micros(100);

pub struct Workers {
    /// The threads besides the caller's, if there are any.
    pool: Option<ThreadPool>,
    /// The process that started the pool. A forked child has none of its threads.
    process_id: u32,
    /// How many batches have begun.
    batch_count: Arc<AtomicUsize>,
}

/// One thread's share of a batch, on cache lines of its own.
#[repr(align(128))]
struct Share<'a, T>(Mutex<IterMut<'a, T>>);

impl<'a, T> Share<'a, T> {
    fn take(&self, end: fn(&mut IterMut<'a, T>) -> Option<&'a mut T>) -> Option<&'a mut T> {
        end(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Workers {
    /// `threads` counts the caller's.
    pub fn new(threads: usize) -> Result<Self, ThreadPoolBuildError> {
        let builder = ThreadPoolBuilder::new().thread_name(|index| format!("zuma-{index}"));
        let pool = (threads > 1).then(|| builder.num_threads(threads - 1).build()).transpose()?;
        Ok(Self { pool, process_id: process::id(), batch_count: Arc::default() })
    }

    /// Calls `run` once for each job, and returns when all are done.
    pub fn for_each<T: Send>(&self, jobs: &mut [T], run: impl Fn(&mut T) + Sync) {
        let Some(pool) = self.pool.as_ref().filter(|_| !self.is_forked()) else {
            return jobs.iter_mut().for_each(run);
        };
        let helpers = pool.current_num_threads();
        let shares = jobs.chunks_mut(jobs.len().div_ceil(helpers + 1).max(1));
        let shares = Vec::from_iter(shares.map(|share| Share(Mutex::new(share.iter_mut()))));
        let work = |own: usize| {
            // After its own share, a thread takes from the far end of the others'.
            for index in (own..own + shares.len()).map(|index| index % shares.len()) {
                let end = if index == own { IterMut::next } else { IterMut::next_back };
                while let Some(job) = shares[index].take(end) {
                    run(job);
                }
            }
        };
        let finished = AtomicUsize::new(0);
        let batch = pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, helper| {
                work(helper.index() + 1);
                finished.fetch_add(1, Ordering::Relaxed);
            });
            let batch = self.batch_count.fetch_add(1, Ordering::Release) + 1;
            work(0);
            // Leaving the scope would wait too, but asleep.
            stay_awake_until(|| finished.load(Ordering::Relaxed) == helpers);
            batch
        });
        let batch_count = self.batch_count.clone();
        pool.spawn_broadcast(move |_| {
            stay_awake_until(|| batch_count.load(Ordering::Acquire) != batch);
        });
    }

    fn is_forked(&self) -> bool {
        self.process_id != process::id()
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        // Ending the pool takes locks, which a thread may have held at the time of the fork.
        if self.is_forked() {
            mem::forget(self.pool.take());
        }
    }
}

/// Returns when `is_done`, or after [`STAY_AWAKE`]. Meanwhile other threads may use the core.
fn stay_awake_until(is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < STAY_AWAKE {
        thread::yield_now();
    }
}
