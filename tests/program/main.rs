//! The built program, as its users run it.

mod answer;
mod batch;
mod solver;
mod support;
