//! The cells, and the balls at any moment of a turn.

use bevy::prelude::*;
use zuma_core::{
    rules::{Board, Cell, Colour, Event, Outcome},
    track::BALL,
};

use super::{Preview, reactions::link_starts};
use crate::{
    app::{Active, BoardLayout, ShownGame, ViewOptions, canvas::Canvas},
    view::{
        art::{atlas::Piece, picture::smooth},
        figures::Ball,
        painter::{Layer, Painter},
        pit::Pit,
        scarab::MUZZLE,
        theme,
    },
};

const ROLL_SECONDS: f32 = 0.28;
const WEDGE_SECONDS: f32 = 0.2;

impl BoardLayout {
    pub(super) fn balls_in_sight(&self, board: &Board) -> impl Iterator<Item = (Cell, Colour)> {
        self.visible_cells().filter_map(|cell| Some((Cell(cell), board.get(Cell(cell))?)))
    }

    /// A ball on the board, at a cell with a fraction.
    pub(super) fn ball(&self, colour: Colour, cell: f32) -> Ball {
        Ball { rolled: cell, ..Ball::new(colour, vec2(self.x(cell), Self::BOARD_Y), Layer::Balls) }
    }
}

impl Painter {
    pub(super) fn trough(&mut self, active: &ShownGame, layout: &BoardLayout, trough: Trough) {
        let Trough { y, marked, gape, pulse } = trough;
        let Some(board) = active.simulation().boards().next() else { return };
        let edge = board.edge_cell(active.simulation().readings().edge);
        let at = |cell: u32| vec2(layout.x(cell as f32), y);
        let cells = || layout.visible_cells().filter(|&cell| cell <= board.length());
        self.piece(Layer::GroundObjects, Piece::Stop, at(0)).with_width(layout.pitch);
        for cell in cells().filter(|&cell| cell < edge.0) {
            self.piece(Layer::GroundObjects, Piece::Tile, at(cell)).with_width(layout.pitch);
        }
        // Its chin and its paws keep off the last cell that is safe.
        let at_edge = at(edge.0) + Vec2::X * layout.pitch * 0.22;
        self.pit(Pit { at: at_edge, heading: 0.0, gape, pulse, size: 0.56 });
        let is_lettered = self.atlas.as_ref().is_some_and(|it| it.style.is_lettered);
        for cell in cells().filter(|_| is_lettered) {
            let colour = match Cell(cell) {
                cell if cell == marked => theme::GOLD,
                cell if cell == edge => theme::ALARM,
                _ => theme::CREAM.with_alpha(0.7),
            };
            self.number(cell, at(cell) - Vec2::Y * layout.pitch * 1.08, colour);
        }
    }

    /// A centred number, no wider than a cell.
    fn number(&mut self, number: u32, at: Vec2, colour: Color) {
        let digits = number.to_string();
        let size = (3.0 / digits.len() as f32).min(1.0);
        let advance = self.cell_size() * 0.245 * size;
        for (index, digit) in digits.bytes().enumerate() {
            let x = (index as f32 - (digits.len() - 1) as f32 / 2.0) * advance;
            self.piece(Layer::GroundObjects, Piece::Digit(digit - b'0'), at + vec2(x, 0.0))
                .scaled(size)
                .tinted(colour);
        }
    }
}

/// The board without its balls, at one moment.
pub(super) struct Trough {
    pub y: f32,
    /// The cell whose number stands out.
    pub marked: Cell,
    /// The pit's.
    pub gape: f32,
    pub pulse: f32,
}

pub(super) fn draw_cells(
    (active, options, time): (Active<&ShownGame>, Res<ViewOptions>, Res<Time>),
    (layout, canvas, preview): (Active<&BoardLayout>, Res<Canvas>, Res<Preview>),
    mut painter: Active<&mut Painter>,
) {
    let Some((turns, board)) = active.simulation().turns_and_board() else {
        return;
    };
    let edge = board.edge_cell(active.simulation().readings().edge);
    let is_near = |cells| board.get(Cell(edge.0.saturating_sub(cells))).is_some();
    let (gape, pace) = match preview.outcome() {
        Some(Outcome::Lost) => (1.0, 7.0),
        _ if (0..3).any(is_near) => (0.7, 5.0),
        _ => (0.25, 2.0),
    };
    let pulse =
        if options.reduced_motion { 0.0 } else { (time.elapsed_secs_wrapped() * pace).sin() };
    let y = canvas.snap(vec2(0.0, BoardLayout::BOARD_Y)).y;
    painter.trough(&active, &layout, Trough { y, marked: turns.pointed, gape, pulse });
}

pub(super) fn draw_balls(
    active: Active<&ShownGame>,
    options: Res<ViewOptions>,
    layout: Active<&BoardLayout>,
    mut painter: Active<&mut Painter>,
) {
    let Some((turns, board)) = active.simulation().turns_and_board() else {
        return;
    };
    let turn = turns.history.last().filter(|turn| active.seconds_since(turn.settled_at()) < 0.0);
    let since_shot = turn.map_or(f32::MAX, |turn| active.seconds_since(turn.fired_at));
    // The impact is shown from the frame whose step made it, together with its bursts.
    let has_landed = turn.is_none_or(|turn| active.simulation().now() >= turn.lands_at());
    let flight = turn.map_or(1.0, |turn| (turn.lands_at() - turn.fired_at).as_seconds());
    let since_impact = if has_landed { (since_shot - flight).max(0.0) } else { -1.0 };
    let events = turn.map_or(&[][..], |turn| &turn.events);
    let wedged = smooth(0.0, WEDGE_SECONDS, since_impact);

    let shown =
        turn.filter(|_| since_impact < 0.0).and_then(|turn| turn.before.as_ref()).unwrap_or(board);
    for (cell, colour) in layout.balls_in_sight(shown) {
        let (mut x, mut below) = (cell.0 as f32, 0.0);
        for event in events.iter().take(2) {
            match *event {
                Event::Rolled { group } if since_impact < 0.0 && group.contains(cell) => {
                    x += smooth(0.0, ROLL_SECONDS, since_shot)
                }
                _ if since_impact < 0.0 => {}
                // The missile slides round the ball that it pushes away.
                Event::Wedged { pushed, .. } if pushed.first == cell => {
                    below = (1.0 - wedged * wedged).sqrt()
                }
                Event::Wedged { pushed, .. } if pushed.contains(cell.left()) => x -= 1.0 - wedged,
                Event::Landed { cell: landed, .. } if landed == cell => {
                    below = smooth(WEDGE_SECONDS / 2.0, -WEDGE_SECONDS / 2.0, since_impact) * 2.0
                }
                _ => {}
            }
        }
        let mut ball = layout.ball(colour, x);
        ball.at.y += below * layout.pitch;
        painter.ball(ball);
    }
    let Some(turn) = turn else { return };

    // The rules have cleared these, but their links are still to be shown.
    for (starts, event) in link_starts(turn)
        .filter(|&(starts, _)| since_impact >= 0.0 && starts > active.simulation().now())
    {
        let Some(colour) = event.vanished_colour() else {
            continue;
        };
        let cells = event
            .vanished()
            .flat_map(|row| row.cells())
            .filter(|cell| layout.visible_cells().contains(&cell.0));
        let shiver = if options.reduced_motion {
            0.0
        } else {
            0.03 * smooth(-0.25, 0.0, active.seconds_since(starts)) * (since_impact * 70.0).sin()
        };
        cells.for_each(|cell| painter.ball(layout.ball(colour, cell.0 as f32 + shiver)));
    }

    let is_lost = active
        .simulation()
        .ending()
        .is_some_and(|ending| ending.outcome == Outcome::Lost && ending.at == turn.fired_at);
    let misses = events.iter().any(|event| matches!(event, Event::Missed { .. }));
    if since_impact < 0.0 || misses {
        let muzzle = BoardLayout::RAIL_Y - MUZZLE * layout.pitch / BALL.as_units();
        let flown = (since_shot / flight).max(0.0);
        let at = vec2(
            layout.x(turn.shot.cell.0 as f32),
            muzzle.lerp(BoardLayout::BOARD_Y + layout.pitch, flown),
        );
        let alpha = if is_lost { smooth(0.9, 0.5, flown) } else { smooth(1.5, 1.1, flown) };
        let ball = Ball::new(turn.shot.colour, at, Layer::Shots);
        painter.ball(Ball {
            heading: -std::f32::consts::FRAC_PI_2,
            rolled: flown * 3.0,
            tint: Color::WHITE.with_alpha(alpha),
            ..ball
        });
    }
}
