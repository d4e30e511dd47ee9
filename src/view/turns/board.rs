//! Draws a turn-based board without its balls: the end stop, the tiles, the pit and the cell numbers.
//!
//! The pit is the creature at the board's right end. A ball that reaches it loses the game.

use bevy::prelude::*;
use zuma_core::rules::{Board, Cell, Outcome};

use super::forecast::AimedShot;
use crate::{
    app::{BoardLayout, GameFrame, Games},
    view::{
        art::{atlas::AtlasPiece, pit_layout::PitPlace},
        painter::{Layer, Painter},
        pit::PitPose,
        ui_style,
    },
};

const PIT_SCALE: f32 = 0.62;
/// The pit stands this many cells right of the fatal cell, so that it does not hide the last safe one.
const PIT_OFFSET: f32 = 0.22;
/// The pit stirs when a ball is fewer than this many cells from it.
const NEAR_PIT_CELLS: u32 = 3;

/// How wide the pit's jaws are open, and how fast it breathes, in radians a second.
struct PitAlertness {
    openness: f32,
    breath_rate: f32,
}

const PIT_AT_REST: PitAlertness = PitAlertness { openness: 0.25, breath_rate: 2.0 };
const PIT_NEAR_A_BALL: PitAlertness = PitAlertness { openness: 0.7, breath_rate: 5.0 };
const PIT_BEFORE_A_LOSING_SHOT: PitAlertness = PitAlertness { openness: 1.0, breath_rate: 7.0 };

/// How far above its cell a number stands, in cells.
const NUMBER_HEIGHT: f32 = 1.08;
const NUMBER_ALPHA: f32 = 0.7;
/// The distance between two digits, in cells.
const DIGIT_ADVANCE: f32 = 0.245;
/// A number with more digits is scaled down to the width of this many.
const FULL_SIZE_DIGITS: f32 = 3.0;

/// One row of a board's cells. A slide, the still picture of a shot, has three of them.
pub(super) struct BoardSprites {
    pub y: f32,
    /// The cell whose number is highlighted.
    pub highlighted: Cell,
    pub pit_openness: f32,
    pub pit_pulse: f32,
}

/// Draws each board, with a pit that grows more alert as a loss comes nearer.
pub(super) fn draw(mut games: Games<(&BoardLayout, &AimedShot, &mut Painter)>, time: Res<Time>) {
    for (frame, (layout, aimed_shot, mut painter)) in games.iter_mut() {
        let Some((turns, board)) = frame.simulation().turns_and_board() else { continue };
        let edge = fatal_cell(&frame, board);
        let has_ball = |distance| board.get(Cell(edge.0.saturating_sub(distance))).is_some();
        let pit = if aimed_shot.outcome() == Some(Outcome::Lost) {
            PIT_BEFORE_A_LOSING_SHOT
        } else if (0..NEAR_PIT_CELLS).any(has_ball) {
            PIT_NEAR_A_BALL
        } else {
            PIT_AT_REST
        };
        // Real time, so that the pit breathes while the game waits for a shot.
        let seconds = if frame.options.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() };
        let sprites = BoardSprites {
            y: frame.canvas.snap_to_pixel(Vec2::Y * BoardLayout::BOARD_Y).y,
            highlighted: turns.selected_cell,
            pit_openness: pit.openness,
            pit_pulse: (seconds * pit.breath_rate).sin(),
        };
        sprites.draw(&mut painter, &frame, layout);
    }
}

/// The cell that loses the game when a ball reaches it. That depends on the game's readings, its
/// choice among the ways to interpret the rules.
fn fatal_cell(frame: &GameFrame, board: &Board) -> Cell {
    board.edge_cell(frame.simulation().readings().edge)
}

impl BoardSprites {
    pub fn draw(&self, painter: &mut Painter, frame: &GameFrame, layout: &BoardLayout) {
        let Some((_, board)) = frame.simulation().turns_and_board() else { return };
        let edge = fatal_cell(frame, board);
        let centre_of = |cell: Cell| vec2(layout.x_of(cell.0 as f32), self.y);
        let cells = || layout.visible_cells().filter(|&cell| cell <= board.length()).map(Cell);

        painter
            .piece(Layer::GroundObjects, AtlasPiece::BoardEnd, centre_of(Cell(0)))
            .with_width(layout.cell_width);
        for cell in cells().filter(|cell| cell.0 < edge.0) {
            painter
                .piece(Layer::GroundObjects, AtlasPiece::BoardTile, centre_of(cell))
                .with_width(layout.cell_width);
        }
        let place = PitPlace {
            centre: centre_of(edge) + Vec2::X * layout.cell_width * PIT_OFFSET,
            scale: PIT_SCALE,
            tracks: Vec::new(),
            entrances: vec![Vec2::NEG_X],
        };
        painter.pit(PitPose { place, openness: self.pit_openness, pulse: self.pit_pulse });
        if !frame.is_lettered(frame.options) {
            return;
        }
        for cell in cells() {
            let colour = if cell == self.highlighted {
                ui_style::GOLD
            } else if cell == edge {
                ui_style::WARNING
            } else {
                ui_style::CREAM.with_alpha(NUMBER_ALPHA)
            };
            let position = centre_of(cell) - Vec2::Y * layout.cell_width * NUMBER_HEIGHT;
            draw_cell_number(painter, cell, position, colour);
        }
    }
}

fn draw_cell_number(painter: &mut Painter, cell: Cell, centre: Vec2, colour: Color) {
    let digits = cell.0.to_string();
    let scale = (FULL_SIZE_DIGITS / digits.len() as f32).min(1.0);
    let advance = painter.cell_size() * DIGIT_ADVANCE * scale;
    let middle_index = (digits.len() - 1) as f32 / 2.0;
    for (index, digit) in digits.bytes().enumerate() {
        let position = centre + Vec2::X * (index as f32 - middle_index) * advance;
        painter
            .piece(Layer::GroundObjects, AtlasPiece::SmallNumber(digit - b'0'), position)
            .scaled(scale)
            .tinted(colour);
    }
}
