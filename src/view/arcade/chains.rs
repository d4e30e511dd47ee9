//! The chains.

use bevy::prelude::*;

use crate::{
    app::{ActiveGame, ViewOptions, canvas::field},
    rules::Outcome,
    sim::arcade::{Chain, ChainBall},
    track::TrackPos,
    view::{
        art::picture::smooth,
        figures::Ball,
        painter::{Layer, Painter},
    },
};

/// A chain's ball as it is drawn, `cells` along its track and at `at`.
pub(super) fn figure(chain: &Chain, ball: &ChainBall, cells: f32, at: Vec2) -> Ball {
    let (path, pos) = (chain.path(), TrackPos::from_cells(cells));
    // A ball is over the deck from the moment that its edge is.
    let reach = TrackPos::CELL.percent(60);
    let is_high = path.is_bridge(pos + reach) || path.is_bridge(pos - reach) || path.is_bridge(pos);
    let figure = Ball::new(ball.colour, at, if is_high { Layer::HighBalls } else { Layer::Balls });
    let own_turn = (ball.id.0 % 16) as f32 * 0.37;
    Ball { heading: field(path.heading(pos)).to_angle(), rolled: cells + own_turn, ..figure }
}

/// How many cells a lost game's chain has raced towards the pit. That race is the view's alone.
pub(super) fn drained(active: &ActiveGame) -> Option<f32> {
    let lost = active.simulation().ending().filter(|ending| ending.outcome == Outcome::Lost)?;
    let seconds = active.since(lost.at).clamp(0.0, 30.0);
    Some(seconds * (2.0 + 17.0 * seconds))
}

/// From -1 to 1, for what throbs.
pub(super) fn pulse(active: &ActiveGame, options: &ViewOptions) -> f32 {
    if options.reduced_motion { 0.0 } else { (active.since(default()) * 7.0).sin() }
}

/// Where a ball is in this frame, unless it is behind the gate or down the pit.
pub(super) fn as_seen(active: &ActiveGame, chain: &Chain, ball: &ChainBall) -> Option<Ball> {
    let (path, between) = (chain.path(), active.between);
    let mut cells = ball.before.0.as_cells().lerp(ball.pos.as_cells(), between);
    let mut at = field(ball.before.1).lerp(field(ball.point), between);
    if let Some(drained) = drained(active) {
        let off_track = at - field(path.point(TrackPos::from_cells(cells)));
        cells += drained;
        at = field(path.point(TrackPos::from_cells(cells))) + off_track * smooth(1.0, 0.0, drained);
    }
    let end = path.end().as_cells();
    let afloat = smooth(end + 0.9, end - 0.3, cells);
    (cells >= 0.5 && afloat > 0.0).then(|| Ball {
        size: 0.3 + 0.7 * afloat,
        tint: Color::linear_rgb(afloat, afloat, afloat),
        ..figure(chain, ball, cells, at)
    })
}

pub(super) fn draw(active: Res<ActiveGame>, mut painter: ResMut<Painter>) {
    let Some(game) = active.simulation().arcade() else { return };
    for chain in &game.chains {
        for ball in chain.balls.iter().filter_map(|ball| as_seen(&active, chain, ball)) {
            painter.ball(ball);
        }
    }
}
