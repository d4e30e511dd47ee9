//! Tests of the built program, as its users run it, and of the library, as other programs use it.

#[cfg(unix)]
mod agent;
mod answer;
mod arcade;
mod architecture;
mod batch;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod encodings;
mod expedition;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod judge_class;
mod level_making;
mod level_study;
mod library;
mod library_arcade;
mod own_look;
mod pairing;
#[cfg(feature = "window")]
mod pictures;
mod released_files;
mod released_output;
mod solver;
mod support;
mod versus;
#[cfg(feature = "window")]
mod video;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
