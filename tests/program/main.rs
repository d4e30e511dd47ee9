//! The built program, as its users run it.

mod answer;
mod arcade;
mod batch;
#[cfg(all(feature = "window", target_os = "linux"))]
#[expect(dead_code, reason = "a frame's cost is for the benchmark, which shares this file")]
mod desktop;
mod solver;
mod support;
#[cfg(feature = "window")]
mod video;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
