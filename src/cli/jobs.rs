//! The `--jobs` flag, and the thread pool that it sizes.

use clap::Args;

use super::Failure;

const MAX_THREADS: usize = 256;

#[derive(Args)]
pub(super) struct Jobs {
    /// How many files, games or programs to run at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Runs `work` in a rayon pool with that many threads.
    pub fn run<T: Send>(
        &self,
        work: impl FnOnce() -> Result<T, Failure> + Send,
    ) -> Result<T, Failure> {
        let threads = self.jobs.map_or(0, |jobs| usize::from(jobs).min(MAX_THREADS));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(Failure::because)?.install(work)
    }
}
