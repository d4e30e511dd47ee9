//! The built program, as its users run it.

mod answer;
mod arcade;
mod batch;
mod support;
