//! The built program, as its users run it.

#[cfg(unix)]
mod agent;
mod answer;
mod arcade;
mod architecture;
mod batch;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
#[cfg(unix)]
mod judge;
mod library;
mod making;
mod pairing;
mod pinned;
mod released;
mod solver;
mod study;
mod support;
#[cfg(feature = "window")]
mod video;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
