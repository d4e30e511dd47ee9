//! Draws the overview strip above a turn-based board that is too long for the screen. It shows all
//! the balls as thin bars, and marks the part of the board that is in view. In a video's close-up of
//! a short board, the balls are small copies instead.

use bevy::prelude::*;
use zuma_core::rules::{Board, Cell, Colour};

use super::turn_timeline::{last_turn, timed_bursts};
use crate::{
    app::{BoardLayout, GameFrame, Games},
    view::{
        art::balls::ball_tint,
        ball::BallSprite,
        painter::{Layer, Painter},
        ui_style,
    },
};

const LAYER: Layer = Layer::GroundObjects;
/// The least distance between the strip and the sides of a close-up.
const SCREEN_MARGIN: f32 = 24.0;
/// How far the strip's rim and its dark background reach beyond it.
const RIM_REACH: f32 = 5.0;
const BACKGROUND_REACH: f32 = 3.0;

/// On a longer board the balls would be too small to tell apart.
const MAX_CELLS_WITH_BALLS: u32 = 40;
/// On a board with more cells than this, several cells share a bar.
const MAX_BARS: u32 = 370;
/// The gap above and below a bar.
const BAR_INSET: f32 = 5.0;
/// The red bar for the pit begins at this share of the strip's length.
const PIT_BAR_START: f32 = 0.997;

/// How far the highlight of the visible part reaches beyond that part.
const HIGHLIGHT_REACH: f32 = 2.0;
const HIGHLIGHT_COLOUR: Color = Color::linear_rgba(1.0, 1.0, 1.0, 0.18);
const BEHIND_BALLS: Color = Color::linear_rgba(1.0, 1.0, 1.0, 0.03);
/// The upright lines at the highlight's ends.
const HANDLE_WIDTH: f32 = 3.0;
const HANDLE_OVERHANG: f32 = 6.0;

/// Draws the strip's frame, the balls, a red bar for the pit (the end of the board, where a ball
/// loses the game), and the highlight.
pub(super) fn draw(mut games: Games<(&BoardLayout, &mut Painter)>) {
    for (frame, (layout, mut painter)) in games.iter_mut() {
        let Some((_, board)) = frame.simulation().turns_and_board() else { continue };
        if !frame.hud.is_shown || !layout.scrolls() {
            continue;
        }
        let screen = frame.canvas.visible_screen().inflate(-SCREEN_MARGIN);
        let strip = BoardLayout::OVERVIEW.intersect(screen);
        painter.rect(LAYER, strip.inflate(RIM_REACH), ui_style::PANEL_BORDER);
        painter.rect(LAYER, strip.inflate(BACKGROUND_REACH), ui_style::PANEL_FILL);
        let has_balls = frame.canvas.is_cropped() && board.length() <= MAX_CELLS_WITH_BALLS;
        if has_balls {
            draw_balls(&mut painter, strip, &frame, board);
        } else {
            draw_bars(&mut painter, strip, board);
        }
        painter.rect(LAYER, section(strip, PIT_BAR_START, 1.0), ui_style::WARNING);
        let (from, to) = layout.visible_shares();
        let highlight = section(strip, from, to).inflate(HIGHLIGHT_REACH);
        painter.rect(LAYER, highlight, if has_balls { BEHIND_BALLS } else { HIGHLIGHT_COLOUR });
        draw_handles(&mut painter, highlight);
    }
}

/// The part of the strip between two shares of its length.
fn section(strip: Rect, from: f32, to: f32) -> Rect {
    let x = |share: f32| strip.min.x + strip.width() * share;
    Rect::new(x(from), strip.min.y, x(to), strip.max.y)
}

/// Each bar has the colour of the first ball in its cells.
fn draw_bars(painter: &mut Painter, strip: Rect, board: &Board) {
    let bar_count = MAX_BARS.min(board.length());
    let share = |bar: u64| bar as f32 / bar_count as f32;
    let mut previous_bar = None;
    for (cell, colour) in board.balls() {
        let bar = u64::from(cell.0 - 1) * u64::from(bar_count) / u64::from(board.length());
        // A ball that was pushed past the end has no bar of its own.
        let bar = bar.min(u64::from(bar_count - 1));
        if previous_bar.replace(bar) != Some(bar) {
            let slot = section(strip, share(bar), share(bar + 1));
            let size = slot.size() - Vec2::Y * 2.0 * BAR_INSET;
            painter.rect(LAYER, Rect::from_center_size(slot.center(), size), ball_tint(colour));
        }
    }
}

/// The balls come and go when those of the board do, so a chain reaction that runs out of the frame
/// goes on here.
fn draw_balls(painter: &mut Painter, strip: Rect, frame: &GameFrame, board: &Board) {
    let slot = strip.width() / board.length() as f32;
    let scale = slot.min(strip.height()) / painter.cell_size();
    let mut draw = |(cell, colour): (Cell, Colour)| {
        let position = vec2(strip.min.x + (cell.0 as f32 - 0.5) * slot, strip.center().y);
        painter.ball(BallSprite { scale, ..BallSprite::new(colour, position, Layer::Balls) });
    };
    let (now, turn) = (frame.simulation().now(), last_turn(frame));
    if let Some(turn) = turn.filter(|turn| now < turn.lands_at()) {
        return turn.board_before.as_ref().unwrap_or(board).balls().for_each(draw);
    }
    board.balls().for_each(&mut draw);
    for burst in turn.into_iter().flat_map(timed_bursts).filter(|burst| burst.step > now) {
        let cells = burst.event.vanished_rows().flat_map(|row| row.cells());
        cells.for_each(|cell| draw((cell, burst.colour)));
    }
}

fn draw_handles(painter: &mut Painter, highlight: Rect) {
    let handle_size = vec2(HANDLE_WIDTH, highlight.height() + 2.0 * HANDLE_OVERHANG);
    for x in [highlight.min.x, highlight.max.x] {
        let handle = Rect::from_center_size(vec2(x, highlight.center().y), handle_size);
        painter.rect(LAYER, handle, ui_style::CREAM);
    }
}
