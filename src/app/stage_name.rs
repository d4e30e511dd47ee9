//! The names of an endless game's stages, for the HUD and the results.

use zuma_core::sim::Simulation;

use crate::locale::{Phrase, phrase};

/// Stages are counted in balls that have entered a track, because that count also sets the speed of
/// the chain of balls.
const BALLS_PER_STAGE: u32 = 100;
/// The last stage with a name of its own, counted from 0. Later stages repeat it with a number.
const LAST_NAMED_STAGE: u32 = 9;

/// The name of the stage that an endless game has reached. `None` for any other game.
pub(crate) fn endless_stage_name(simulation: &Simulation) -> Option<Phrase> {
    let game = simulation.arcade().filter(|game| game.config.level.is_endless())?;
    let generated = game.chains.iter().map(|chain| chain.queue.generated_count()).max()?;
    // A track's queue generates some balls ahead, which have not entered yet.
    let entered = generated.saturating_sub(game.config.physics.queue.look_ahead as u32);
    Some(match entered / BALLS_PER_STAGE {
        0 => phrase!("stage-trickle"),
        1 => phrase!("stage-brook"),
        2 => phrase!("stage-stream"),
        3 => phrase!("stage-river"),
        4 => phrase!("stage-rapids"),
        5 => phrase!("stage-torrent"),
        6 => phrase!("stage-cascade"),
        7 => phrase!("stage-flood"),
        8 => phrase!("stage-deluge"),
        LAST_NAMED_STAGE => phrase!("stage-maelstrom"),
        later => phrase!("stage-beyond", count = later - LAST_NAMED_STAGE + 1),
    })
}
