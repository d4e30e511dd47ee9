//! Tests of the level file, and what they share.

mod editing;
mod version_1;
mod version_2;
mod version_3;

use std::sync::Arc;

use crate::{
    game::{GameHeader, Replay},
    level::Level,
};

/// A version 1 level whose track crosses itself. Its points are on lines 11 to 18, one on each.
const LOOP: &str = "\
version = 1
name = 'Loop'
shooter = [1000, 500]
colours = 4
tempo = 1.5
[[track]]
rush = 20
opening = 'AAB bc'
corners = 100
points = [
    [100, 800],
    [1400, 800],
    [1400, 200],
    [400, 200],
    [400, 600],
    [700, 600],
    [700, 400],
    [100, 400],
]
bridges = [[7.3, 7.7]]
tunnels = [[1.2, 1.4]]
";

/// Whether a replay of the level is read back exactly as it was written.
fn survives_a_replay(level: &Level) -> bool {
    let replay = Replay::new(GameHeader::for_level(Arc::new(level.clone())));
    Replay::parse(replay.to_string().as_bytes()) == Ok(replay)
}
