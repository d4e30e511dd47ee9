//! The arcade, played: single scenes on a straight track, and whole games on the campaign's.

mod chain;
mod endings;
mod games;
mod points;
mod powers;
mod shots;
mod stage;
