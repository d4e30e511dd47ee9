//! The built program, as its users run it.

mod answer;
mod arcade;
mod batch;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod library;
mod released;
mod solver;
mod support;
#[cfg(feature = "window")]
mod video;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
