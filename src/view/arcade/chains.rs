//! The chains and their pits.

use bevy::prelude::*;

use crate::{
    rules::Outcome,
    sim::arcade::{Bead, Chain},
    track::Place,
    view::{
        Stage,
        art::{atlas::Piece, picture::smooth},
        canvas::field,
        figures::Ball,
        painter::{Layer, Painter},
    },
};

/// A bead as a ball, `cells` along its track and at `at`.
pub(super) fn ball(chain: &Chain, bead: &Bead, cells: f32, at: Vec2) -> Ball {
    let (path, place) = (chain.path(), Place::from_cells(cells));
    // A ball is over the deck from the moment that its edge is.
    let reach = Place::CELL.percent(60);
    let is_high =
        path.is_bridge(place + reach) || path.is_bridge(place - reach) || path.is_bridge(place);
    let ball = Ball::new(bead.colour, at, if is_high { Layer::HighBalls } else { Layer::Balls });
    let own_turn = (bead.id.0 % 16) as f32 * 0.37;
    Ball { heading: field(path.heading(place)).to_angle(), rolled: cells + own_turn, ..ball }
}

/// How many cells a lost game's chain has raced towards the pit. That race is the view's alone.
fn drained(stage: &Stage) -> Option<f32> {
    let lost = stage.simulation().ending().filter(|ending| ending.outcome == Outcome::Lost)?;
    let seconds = stage.since(lost.at).clamp(0.0, 30.0);
    Some(seconds * (2.0 + 17.0 * seconds))
}

pub(super) fn draw(stage: Res<Stage>, mut painter: ResMut<Painter>) {
    let Some(game) = stage.simulation().arcade() else { return };
    let now = stage.simulation().now();
    let has_stopped = stage.simulation().ending().is_some_and(|ending| ending.at < now);
    let between = if has_stopped { 1.0 } else { stage.between };
    let pulse = if stage.reduced_motion { 0.0 } else { (stage.since(default()) * 7.0).sin() };
    let drained = drained(&stage);
    for chain in &game.chains {
        let (path, end) = (chain.path(), chain.path().end().as_cells());
        let danger =
            (chain.danger(&game.arena.tuning) as f32 / 70.0).max(drained.unwrap_or(0.0)).min(1.0);
        painter.pit(field(path.point(path.end())), danger, pulse, 1.0);
        for bead in &chain.beads {
            let mut cells = bead.before.0.as_cells().lerp(bead.place.as_cells(), between);
            let mut at = field(bead.before.1).lerp(field(bead.point), between);
            if let Some(drained) = drained {
                let off_track = at - field(path.point(Place::from_cells(cells)));
                cells += drained;
                at = field(path.point(Place::from_cells(cells)))
                    + off_track * smooth(1.0, 0.0, drained);
            }
            let afloat = smooth(end + 0.9, end - 0.3, cells);
            if cells < 0.5 || afloat == 0.0 {
                continue;
            }
            let ball = Ball {
                size: 0.3 + 0.7 * afloat,
                tint: Color::linear_rgb(afloat, afloat, afloat),
                ..ball(chain, bead, cells, at)
            };
            painter.ball(ball);
            if let Some((power, fades)) = bead.mark.filter(|_| drained.is_none()) {
                // A mark blinks for its last two seconds.
                let left = (fades - now).as_seconds();
                let alpha = if left < 2.0 { 0.6 + 0.4 * (left * 12.0).cos() } else { 1.0 };
                let layer = if chain.is_exposed(bead.place) { Layer::Guide } else { ball.layer };
                let gold = Color::srgb(1.0, 0.88, 0.45);
                painter
                    .piece(layer, Piece::Wave, at)
                    .wide(72.0 + 5.0 * pulse)
                    .tinted(gold)
                    .faded(alpha);
                painter.piece(layer, Piece::Badge(power), at + vec2(18.0, -20.0)).faded(alpha);
            }
        }
    }
}
