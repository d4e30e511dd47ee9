//! Draws a turn-based board's balls, and animates a turn: the roll, the shot's flight, its impact,
//! and the balls that wait for their link of a chain reaction.
//!
//! In the roll, a group of balls moves one cell towards the pit at the board's end. The shot then
//! lands on an empty cell, wedges in and pushes balls on, clears balls, or misses. Each further
//! burst that a clearing sets off is a link.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use zuma_core::{
    rules::{Board, Cell, Colour, Event, Outcome},
    sim::turns::Turn,
};

use super::turn_timeline::{TimedBurst, last_turn, timed_bursts};
use crate::{
    app::{BoardLayout, GameFrame, Games},
    view::{
        animation::Ramp,
        ball::BallSprite,
        painter::{Layer, Painter},
        scarab::MUZZLE_DISTANCE,
    },
};

/// The progress of the roll, by the seconds since the shot.
const ROLL: Ramp = Ramp::up(0.0, 0.28);
/// The progress of a shot that wedges in between two balls, by the seconds since its impact.
const WEDGE: Ramp = Ramp::up(0.0, 0.2);
/// Half the distance in cells that a shot has left to an empty cell, by the seconds since its impact.
/// Only the ramp's second half is used, so the shot arrives at full speed and slows down.
const LANDING: Ramp = Ramp::down(-0.1, 0.1);

/// How far balls shiver to each side before they burst, in cells.
const SHIVER_DISTANCE: f32 = 0.03;
/// In radians a second.
const SHIVER_RATE: f32 = 70.0;
/// The strength of the shiver, by the seconds since the burst.
const SHIVER: Ramp = Ramp::up(-0.25, 0.0);

/// A flying shot's pattern turns as if the ball rolled this many cells.
const FLIGHT_ROLL_CELLS: f32 = 3.0;
/// The opacity of a shot that misses, by the share of its flight. It flies on past the board.
const MISS_FADE: Ramp = Ramp::down(1.1, 1.5);
/// The opacity of a shot that never lands, because the roll loses the game.
const FATAL_ROLL_FADE: Ramp = Ramp::down(0.5, 0.9);

impl BoardLayout {
    /// Those of a board's balls that are on screen.
    pub(super) fn visible_balls(&self, board: &Board) -> impl Iterator<Item = (Cell, Colour)> {
        self.visible_cells().filter_map(|cell| Some((Cell(cell), board.get(Cell(cell))?)))
    }

    /// A ball on the board, at a position in cells.
    pub(super) fn ball(&self, colour: Colour, cell: f32) -> BallSprite {
        BallSprite {
            cells_rolled: cell,
            ..BallSprite::new(colour, vec2(self.x_of(cell), Self::BOARD_Y), Layer::Balls)
        }
    }
}

impl TimedBurst {
    /// The cells on screen whose balls burst.
    pub fn visible_cells(&self, layout: &BoardLayout) -> impl Iterator<Item = Cell> {
        let visible = layout.visible_cells();
        let cells = self.event.vanished_rows().flat_map(|row| row.cells());
        cells.filter(move |cell| visible.contains(&cell.0))
    }
}

/// Animates each board's last turn until it has settled, and then draws the balls at rest.
pub(super) fn draw(mut games: Games<(&BoardLayout, &mut Painter)>) {
    for (frame, (layout, mut painter)) in games.iter_mut() {
        let Some((_, board)) = frame.simulation().turns_and_board() else { continue };
        match last_turn(&frame).filter(|turn| frame.seconds_since(turn.settled_at()) < 0.0) {
            Some(turn) => TurnAnimation { frame: &frame, layout, turn }.draw(&mut painter, board),
            None => {
                for (cell, colour) in layout.visible_balls(board) {
                    painter.ball(layout.ball(colour, cell.0 as f32));
                }
            }
        }
    }
}

/// A turn that is still being shown.
struct TurnAnimation<'a> {
    frame: &'a GameFrame<'a>,
    layout: &'a BoardLayout,
    turn: &'a Turn,
}

impl TurnAnimation<'_> {
    /// `board` is the simulation's board in this frame.
    fn draw(&self, painter: &mut Painter, board: &Board) {
        // The impact is shown from the frame of its step on, as its bursts are.
        if self.frame.simulation().now() < self.turn.lands_at() {
            self.draw_rolling_balls(painter, self.turn.board_before.as_ref().unwrap_or(board));
            self.draw_flying_shot(painter);
            return;
        }
        let since_impact = (self.seconds_since_shot() - self.flight_seconds()).max(0.0);
        self.draw_settling_balls(painter, board, since_impact);
        self.draw_balls_about_to_burst(painter, since_impact);
        if matches!(self.impact(), Some(Event::Missed { .. })) {
            self.draw_flying_shot(painter);
        }
    }

    fn seconds_since_shot(&self) -> f32 {
        self.frame.seconds_since(self.turn.fired_at)
    }

    fn flight_seconds(&self) -> f32 {
        (self.turn.lands_at() - self.turn.fired_at).as_seconds()
    }

    /// What the shot did as it arrived.
    fn impact(&self) -> Option<Event> {
        self.turn.events.iter().copied().find(|event| !matches!(event, Event::Rolled { .. }))
    }

    fn draw_rolling_balls(&self, painter: &mut Painter, before_roll: &Board) {
        let progress = ROLL.at(self.seconds_since_shot());
        for (cell, colour) in self.layout.visible_balls(before_roll) {
            let moved = match self.turn.events.first() {
                Some(Event::Rolled { group }) if group.contains(cell) => progress,
                _ => 0.0,
            };
            painter.ball(self.layout.ball(colour, cell.0 as f32 + moved));
        }
    }

    /// Draws the board after the impact, with the shot and the balls that it pushes on their way.
    fn draw_settling_balls(&self, painter: &mut Painter, board: &Board, since_impact: f32) {
        let (impact, wedged) = (self.impact(), WEDGE.at(since_impact));
        for (cell, colour) in self.layout.visible_balls(board) {
            let cells_from_rest = match impact {
                // The shot slides in a quarter circle round the ball that it pushes away.
                Some(Event::Wedged { pushed, .. }) if pushed.first == cell => {
                    Vec2::Y * (1.0 - wedged * wedged).sqrt()
                }
                Some(Event::Wedged { pushed, .. }) if pushed.contains(cell.left()) => {
                    Vec2::NEG_X * (1.0 - wedged)
                }
                Some(Event::Landed { cell: landed, .. }) if landed == cell => {
                    Vec2::Y * 2.0 * LANDING.at(since_impact)
                }
                _ => Vec2::ZERO,
            };
            let mut ball = self.layout.ball(colour, cell.0 as f32 + cells_from_rest.x);
            ball.position.y += cells_from_rest.y * self.layout.cell_width;
            painter.ball(ball);
        }
    }

    /// Draws the balls that the rules have cleared, but whose link has not been shown yet.
    fn draw_balls_about_to_burst(&self, painter: &mut Painter, since_impact: f32) {
        let now = self.frame.simulation().now();
        for burst in timed_bursts(self.turn).filter(|burst| burst.step > now) {
            let shiver = if self.frame.options.reduced_motion {
                0.0
            } else {
                let strength = SHIVER.at(self.frame.seconds_since(burst.step));
                SHIVER_DISTANCE * strength * (since_impact * SHIVER_RATE).sin()
            };
            for cell in burst.visible_cells(self.layout) {
                painter.ball(self.layout.ball(burst.colour, cell.0 as f32 + shiver));
            }
        }
    }

    fn draw_flying_shot(&self, painter: &mut Painter) {
        let shot = self.turn.shot;
        let progress = (self.seconds_since_shot() / self.flight_seconds()).max(0.0);
        let start_y = BoardLayout::RAIL_Y - MUZZLE_DISTANCE * painter.creature_scale();
        let impact_y = BoardLayout::BOARD_Y + self.layout.cell_width;
        let position = vec2(self.layout.x_of(shot.cell.0 as f32), start_y.lerp(impact_y, progress));
        let is_roll_fatal = self.frame.simulation().ending().is_some_and(|ending| {
            ending.outcome == Outcome::Lost && ending.at == self.turn.fired_at
        });
        let fade = if is_roll_fatal { FATAL_ROLL_FADE } else { MISS_FADE };
        painter.ball(BallSprite {
            heading: -FRAC_PI_2,
            cells_rolled: progress * FLIGHT_ROLL_CELLS,
            tint: Color::WHITE.with_alpha(fade.at(progress)),
            ..BallSprite::new(shot.colour, position, Layer::Shots)
        });
    }
}
