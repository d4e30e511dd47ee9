//! Works out where and how each ball of a chain is drawn in this frame.
//!
//! Balls come out of a gate at the track's start, and fall into a pit at its end. Places along the
//! track are in cells, each one ball long.

use bevy::prelude::*;
use zuma_core::{
    rules::Outcome,
    sim::arcade::{Chain, ChainBall},
    track::TrackPos,
};

use super::{flooding, game_time::seconds_since_outcome};
use crate::{
    app::{ShownGame, canvas::to_vec2},
    view::{
        animation::{Ramp, STAGGER, Tween, brightness},
        art::pit_layout::level_pits,
        ball::BallSprite,
        painter::Layer,
    },
};

/// The sprite of a ball that is `cells` along its track, at `position` on the field.
pub(super) fn on_track(chain: &Chain, ball: &ChainBall, cells: f32, position: Vec2) -> BallSprite {
    /// Balls start at one of this many angles, so that neighbours do not roll in step.
    const START_ANGLES: u32 = 16;

    let (path, pos) = (chain.path(), TrackPos::from_cells(cells));
    let layer = if path.is_ball_over_bridge(pos) { Layer::BridgeBalls } else { Layer::Balls };
    BallSprite {
        coat: ball.modifier,
        heading: to_vec2(path.heading(pos)).to_angle(),
        cells_rolled: cells + (ball.id.0 % START_ANGLES) as f32 * STAGGER,
        ..BallSprite::new(ball.colour, position, layer)
    }
}

/// The sprite of a ball in this frame, or `None` if it is behind the gate or down the pit.
pub(super) fn in_frame(game: &ShownGame, chain: &Chain, ball: &ChainBall) -> Option<BallSprite> {
    const FIRST_VISIBLE_CELL: f32 = 0.5;
    /// How much of a ball is above the pit, by its cells past the track's end.
    const ABOVE_PIT: Ramp = Ramp::down(-0.3, 0.9);
    const SCALE_ABOVE_PIT: Tween = Tween { from: 0.3, to: 1.0 };
    /// A shot that was still sliding in at a loss joins the track over the first cell drained.
    const OFF_TRACK: Ramp = Ramp::down(0.0, 1.0);

    let path = chain.path();
    let track_point = |cells| to_vec2(path.point(TrackPos::from_cells(cells)));
    // The frame lies between two steps of the simulation, so the ball's last two places are
    // blended.
    let (previous_pos, previous_point) = ball.previous;
    let mut cells = previous_pos.as_cells().lerp(ball.pos.as_cells(), game.step_fraction);
    let mut position = to_vec2(previous_point).lerp(to_vec2(ball.point), game.step_fraction);
    if let Some(drained) = cells_drained(game) {
        let offset = position - track_point(cells);
        cells += drained;
        position = track_point(cells) + offset * OFF_TRACK.at(drained);
    }
    let above_pit = ABOVE_PIT.at(cells - path.end().as_cells());
    if 0.0 < above_pit && above_pit < 1.0 {
        position = pit_centre(game, track_point(path.end().as_cells())).lerp(position, above_pit);
    }
    let sprite = (cells >= FIRST_VISIBLE_CELL && above_pit > 0.0).then(|| BallSprite {
        scale: SCALE_ABOVE_PIT.at(above_pit),
        tint: brightness(above_pit),
        ..on_track(chain, ball, cells, position)
    })?;
    Some(flooding::submerge(game, sprite))
}

/// Where a ball sinks to from a track's `end`. A shared pit's centre lies between its tracks' ends.
fn pit_centre(game: &ShownGame, end: Vec2) -> Vec2 {
    let pits = game.header.setup.level().map(|level| level_pits(level)).unwrap_or_default();
    let centres = pits.iter().map(|pit| pit.centre);
    centres.min_by(|one, other| one.distance(end).total_cmp(&other.distance(end))).unwrap_or(end)
}

/// How many cells the chains have raced towards their pits since the game was lost, if it is.
/// Only the view moves them then: the simulation has stopped.
pub(super) fn cells_drained(game: &ShownGame) -> Option<f32> {
    /// In cells and seconds.
    const INITIAL_SPEED: f32 = 2.0;
    const ACCELERATION: f32 = 34.0;
    /// Every chain is gone by then, and a larger distance could overflow a track position.
    const MAX_SECONDS: f32 = 30.0;
    let seconds = seconds_since_outcome(game, Outcome::Lost)?.clamp(0.0, MAX_SECONDS);
    Some(seconds * (INITIAL_SPEED + ACCELERATION / 2.0 * seconds))
}
