//! Measuring a whole process from outside.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

/// The median wall time of `runs` runs, which must all succeed.
pub fn median(runs: u32, command: &mut Command) -> Duration {
    let once = |_| {
        let start = Instant::now();
        let status = command.stdout(Stdio::null()).status().expect("the program starts");
        assert!(status.success(), "{command:?}: {status}");
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(once).collect();
    times.sort();
    times[times.len() / 2]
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
