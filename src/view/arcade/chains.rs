//! The chains.

use std::ops::Range;

use bevy::prelude::*;
use zuma_core::{
    rng::Rng,
    rules::Outcome,
    sim::arcade::{Chain, ChainBall},
    track::TrackPos,
};

use super::{finish, tide};
use crate::{
    app::{Active, ShownGame, ViewOptions, canvas::field},
    view::{
        art::{picture::smooth, props::Prop},
        effects::{BURST_SECONDS, Moment},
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
    let figure =
        Ball::new(ball.colour, at, if is_high { Layer::BridgeBalls } else { Layer::Balls });
    let own_turn = (ball.id.0 % 16) as f32 * 0.37;
    Ball {
        coat: ball.coat,
        heading: field(path.heading(pos)).to_angle(),
        rolled: cells + own_turn,
        ..figure
    }
}

/// How many cells a lost game's chain has raced towards the pit. That race is the view's alone.
pub(super) fn drained(active: &ShownGame) -> Option<f32> {
    let lost = active.simulation().ending().filter(|ending| ending.outcome == Outcome::Lost)?;
    let seconds = active.seconds_since(lost.at).clamp(0.0, 30.0);
    Some(seconds * (2.0 + 17.0 * seconds))
}

/// From -1 to 1, for what throbs.
pub(super) fn pulse(active: &ShownGame, options: &ViewOptions) -> f32 {
    if options.reduced_motion { 0.0 } else { (active.seconds_since(default()) * 7.0).sin() }
}

/// The game's seconds, for what flows. With reduced motion they stand still.
pub(super) fn flow(active: &ShownGame, options: &ViewOptions) -> f32 {
    if options.reduced_motion { 0.0 } else { active.seconds_since(default()) }
}

impl Painter {
    /// Arrowheads on both banks of a stretch of cells. They run towards the pit as `seconds` grow,
    /// and back if those are negative.
    pub(super) fn arrows(
        &mut self,
        chain: &Chain,
        cells: Range<f32>,
        seconds: f32,
        colour: Color,
        is_marked: impl Fn(TrackPos) -> bool,
    ) {
        const SPACING: f32 = 1.5;
        let (path, first) = (chain.path(), cells.start + (seconds * 5.0).rem_euclid(SPACING));
        let end = cells.end.min(path.end().as_cells());
        let all = (0..).map(|index| first + index as f32 * SPACING);
        for along in all.take_while(|&along| along < end && colour.alpha() > 0.0) {
            let pos = TrackPos::from_cells(along);
            let forward = field(path.heading(pos)).normalize_or_zero() * seconds.signum();
            for side in [-38.0, 38.0].into_iter().filter(|_| is_marked(pos)) {
                self.prop(
                    Layer::Guide,
                    Prop::Chevron,
                    field(path.point(pos)) + forward.perp() * side,
                )
                .scaled(0.95)
                .rotated(forward.to_angle())
                .tinted(colour)
                .faded((end - along).min(along - cells.start));
            }
        }
    }
}

/// Where a ball is in this frame, unless it is behind the gate or down the pit.
pub(super) fn as_seen(active: &ShownGame, chain: &Chain, ball: &ChainBall) -> Option<Ball> {
    let (path, between) = (chain.path(), active.step_fraction);
    let mut cells = ball.before.0.as_cells().lerp(ball.pos.as_cells(), between);
    let mut at = field(ball.before.1).lerp(field(ball.point), between);
    if let Some(drained) = drained(active) {
        let off_track = at - field(path.point(TrackPos::from_cells(cells)));
        cells += drained;
        at = field(path.point(TrackPos::from_cells(cells))) + off_track * smooth(1.0, 0.0, drained);
    }
    let end = path.end().as_cells();
    let afloat = smooth(end + 0.9, end - 0.3, cells);
    let figure = (cells >= 0.5 && afloat > 0.0).then(|| Ball {
        size: 0.3 + 0.7 * afloat,
        tint: Color::linear_rgb(afloat, afloat, afloat),
        ..figure(chain, ball, cells, at)
    })?;
    Some(tide::submerged(active, figure))
}

pub(super) fn draw(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    mut painter: Active<&mut Painter>,
) {
    let Some(game) = active.simulation().arcade() else { return };
    for chain in &game.chains {
        for (index, ball) in chain.balls.iter().enumerate() {
            let Some(figure) = as_seen(&active, chain, ball) else { continue };
            let age = finish::since_burst(&active, chain, index).map(|it| it / BURST_SECONDS);
            match age.filter(|&age| age >= 0.0) {
                None => painter.ball(figure),
                Some(1.0..) => {}
                Some(age) => {
                    let rng = Rng::new(ball.id.0.into(), 0);
                    painter.burst(figure, Moment { age, rng, is_calm: options.reduced_motion });
                }
            }
        }
    }
}
