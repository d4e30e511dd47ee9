//! The names of an endless game's stages, for the HUD and the results.

use zuma_core::sim::Simulation;

use crate::locale::{Phrase, phrase};

/// Stages count the balls that a gate has made, because the tempo does too.
const BALLS_PER_STAGE: u32 = 100;

/// The name of the stage that an endless game has reached. `None` for any other game.
pub(crate) fn endless_stage_name(simulation: &Simulation) -> Option<Phrase> {
    let game = simulation.arcade().filter(|game| game.config.level.is_endless())?;
    let made = game.chains.iter().map(|chain| chain.queue.made()).max()?;
    let balls = made.saturating_sub(game.config.physics.queue.look_ahead as u32);
    Some(match balls / BALLS_PER_STAGE {
        0 => phrase!("stage-trickle"),
        1 => phrase!("stage-brook"),
        2 => phrase!("stage-stream"),
        3 => phrase!("stage-river"),
        4 => phrase!("stage-rapids"),
        5 => phrase!("stage-torrent"),
        6 => phrase!("stage-cascade"),
        7 => phrase!("stage-flood"),
        8 => phrase!("stage-deluge"),
        9 => phrase!("stage-maelstrom"),
        beyond => phrase!("stage-beyond", count = beyond - 8),
    })
}
