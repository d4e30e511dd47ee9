//! Measures the wall time and the peak memory of a whole process.

use std::{
    array, fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::median::median;

const ROUNDS: usize = 7;

/// One command's wall time in each round.
pub struct Times([Duration; ROUNDS]);

impl Times {
    pub fn median(&self) -> Duration {
        Duration::from_secs_f64(median(self.0.map(|time| time.as_secs_f64())).unwrap_or_default())
    }

    /// How many times as long as `other` this took: the median of the rounds' ratios.
    pub fn ratio_to(&self, other: &Self) -> f64 {
        let ratios = self.0.iter().zip(other.0).map(|(ours, theirs)| ours.div_duration_f64(theirs));
        median(ratios).unwrap_or_default()
    }
}

/// Runs the commands in turns, because a shared machine's speed drifts from second to second.
pub fn time_alternately<const N: usize>(mut commands: [Command; N]) -> [Times; N] {
    let rounds: [_; ROUNDS] = array::from_fn(|_| commands.each_mut().map(time));
    array::from_fn(|command| Times(rounds.map(|round| round[command])))
}

fn time(command: &mut Command) -> Duration {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status().expect("the program starts");
    assert!(status.success(), "{command:?}: {status}");
    start.elapsed()
}

/// The peak resident memory of one more run, in megabytes, where Linux's `/proc` tells it.
pub fn peak_megabytes(command: &mut Command) -> Option<f64> {
    let mut child = command.stdout(Stdio::null()).spawn().expect("the program starts");
    let high_water = |id: u32| {
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        line.trim_end_matches("kB").trim().parse::<f64>().ok()
    };
    let mut peak = None;
    while child.try_wait().expect("the program is our child").is_none() {
        peak = high_water(child.id()).or(peak);
        thread::sleep(Duration::from_micros(100));
    }
    peak.map(|kibibytes| kibibytes * 1024.0 / 1e6)
}
