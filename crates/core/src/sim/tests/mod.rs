//! Tests of the turn-based game against an independent model, and of replays.

mod contest;
mod model;
mod playback;
