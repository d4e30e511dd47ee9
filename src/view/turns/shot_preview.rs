//! Draws the preview of a turn-based shot: a second row of balls below the board, which stand as
//! they will after the roll, with marks for what the shot does to them.
//!
//! Distances and widths are in cells, unless a comment says otherwise.
//!
//! The roll comes before each shot: a group of balls moves one cell towards the pit at the board's
//! end. A link is one burst of a chain reaction.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use zuma_core::rules::{Cell, Event, Outcome};

use super::forecast::{AimedShot, ShotForecast};
use crate::{
    app::{BoardLayout, Games},
    view::{
        animation::{Pulsing, Ramp},
        art::{atlas::AtlasPiece, balls::ball_tint, props::Prop},
        ball::BallSprite,
        painter::{Layer, Painter},
        ui_style,
    },
};

/// During play, the balls that the shot leaves alone are small and faint.
const BALL_SCALE: f32 = 0.76;
const BALL_ALPHA: f32 = 0.62;
/// The least scale of the shot, and of the balls that it clears.
const EMPHASISED_BALL_SCALE: f32 = 0.84;
/// From the centre of a cell in the preview down to the edge of its ball.
const BALL_BOTTOM: f32 = 0.45;
/// The pace at which the marks throb, in radians a second.
const PULSE_RATE: f32 = 5.0;
/// How far the shot has slid into the row, by the shooter's distance from the aimed cell.
const INSERTION: Ramp = Ramp::down(0.0, 1.0);

/// The row of balls that shows a [`ShotForecast`].
pub(super) struct ShotPreview<'a> {
    pub layout: &'a BoardLayout,
    pub forecast: &'a ShotForecast,
    /// The row's height on the screen, in screen units.
    pub y: f32,
    /// The scale and the opacity of a ball that the shot does not clear.
    pub ball_scale: f32,
    pub ball_alpha: f32,
    /// How far the shot has slid into the row and pushed its neighbours on, from 0 to 1.
    pub insertion: f32,
    /// The time of the clock that animates the marks.
    pub seconds: f32,
}

/// Previews the aimed shot of each game that has one and shows its HUD.
pub(super) fn draw(mut games: Games<(&BoardLayout, &AimedShot, &mut Painter)>, time: Res<Time>) {
    for (frame, (layout, aimed_shot, mut painter)) in games.iter_mut() {
        let Some(forecast) = aimed_shot.0.as_ref().filter(|_| frame.hud.is_shown) else { continue };
        let shooter_distance = (layout.x_of(forecast.shot.cell.0 as f32) - layout.shooter_x).abs();
        let preview = ShotPreview {
            layout,
            forecast,
            y: BoardLayout::PREVIEW_Y,
            ball_scale: BALL_SCALE,
            ball_alpha: BALL_ALPHA,
            insertion: INSERTION.at(shooter_distance / layout.cell_width),
            seconds: if frame.options.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() },
        };
        preview.draw_marks_on_board(&mut painter);
        preview.draw_row(&mut painter);
        preview.draw_aim_guide(&mut painter);
        if let Some(cell) = frame.hud.suggested_cell {
            preview.draw_suggestion(&mut painter, cell);
        }
    }
}

impl ShotPreview<'_> {
    /// Draws the previewed balls, the links of a chain reaction, and the shot.
    pub fn draw_row(&self, painter: &mut Painter) {
        for (cell, colour) in self.layout.visible_balls(&self.forecast.after_roll) {
            let ball = BallSprite::new(colour, self.ball_position(cell), Layer::Balls);
            if self.forecast.clears(cell) {
                self.draw_cleared_ball(painter, ball, cell);
            } else {
                let tint = Color::WHITE.with_alpha(self.ball_alpha);
                painter.ball(BallSprite { scale: self.ball_scale, tint, ..ball });
            }
        }
        for (link, event) in self.forecast.impact_events.iter().enumerate() {
            if let Event::Chained { left, right, .. } = *event {
                self.draw_chain_link(painter, [left.last, right.first], link);
            }
        }
        self.draw_shot(painter);
        if self.loses() {
            self.draw_loss_warning(painter);
        }
    }

    /// Converts a length in cells to screen units.
    fn cells(&self, cells: f32) -> f32 {
        cells * self.layout.cell_width
    }

    fn centre_of(&self, cell: Cell) -> Vec2 {
        vec2(self.layout.x_of(cell.0 as f32), self.y)
    }

    fn below(&self, cell: Cell, cells: f32) -> Vec2 {
        self.centre_of(cell) + Vec2::Y * self.cells(cells)
    }

    /// Where the ball that rolls onto `cell` is drawn, which is further right if the shot pushes it.
    fn ball_position(&self, cell: Cell) -> Vec2 {
        let push = if self.forecast.pushes(cell) { self.insertion } else { 0.0 };
        self.centre_of(cell) + Vec2::X * self.cells(push)
    }

    /// A wave from -1 to 1.
    fn pulse(&self) -> f32 {
        (self.seconds * PULSE_RATE).sin()
    }

    fn loses(&self) -> bool {
        self.forecast.outcome == Some(Outcome::Lost)
    }

    /// Draws a trail of dots from each real ball to its preview, and a ring round each that bursts.
    fn draw_marks_on_board(&self, painter: &mut Painter) {
        const DOTS_PER_TRAIL: u8 = 4;
        const DOTS_PER_SECOND: f32 = 1.5;
        const DOT_WIDTH: f32 = 0.15;
        const DOT_WHITENESS: f32 = 0.3;
        const UNCLEARED_TRAIL_ALPHA: f32 = 0.55;
        const TRAIL_START_GAP: f32 = 0.8;
        const TRAIL_END_GAP: f32 = 0.4;
        const RING_WIDTH: Pulsing = Pulsing { middle: 1.06, amplitude: 0.03 };
        let phase = (self.seconds * DOTS_PER_SECOND).fract();
        for (cell, colour) in self.layout.visible_balls(&self.forecast.after_roll) {
            let real_cell = self.forecast.cell_before_roll(cell);
            let real_ball = vec2(self.layout.x_of(real_cell.0 as f32), BoardLayout::BOARD_Y);
            let start = real_ball + Vec2::Y * self.cells(TRAIL_START_GAP);
            let end = self.ball_position(cell).move_towards(start, self.cells(TRAIL_END_GAP));
            let is_cleared = self.forecast.clears(cell);
            for dot in 0..DOTS_PER_TRAIL {
                let progress = (f32::from(dot) + phase) / f32::from(DOTS_PER_TRAIL);
                // A dot grows from nothing at the trail's start, and shrinks away at its end.
                let growth = (progress * PI).sin().sqrt().max(0.0);
                painter
                    .piece(Layer::GroundObjects, AtlasPiece::Dot, start.lerp(end, progress))
                    .with_width(self.cells(DOT_WIDTH) * growth)
                    .tinted(ball_tint(colour).mix(&Color::WHITE, DOT_WHITENESS))
                    .faded(if is_cleared { 1.0 } else { UNCLEARED_TRAIL_ALPHA });
            }
            if is_cleared {
                painter
                    .piece(Layer::Markers, AtlasPiece::Ring, real_ball)
                    .with_width(self.cells(RING_WIDTH.at(self.pulse())))
                    .tinted(ui_style::GOLD);
            }
        }
    }

    /// Draws a ball that the shot clears, on a golden glow and a spinning star.
    fn draw_cleared_ball(&self, painter: &mut Painter, ball: BallSprite, cell: Cell) {
        const GLOW_WIDTH: f32 = 1.9;
        const WINNING_GLOW_WIDTH: f32 = 2.375;
        const STAR_WIDTH: Pulsing = Pulsing { middle: 1.35, amplitude: 0.1 };
        const STAR_RADIANS_PER_SECOND: f32 = 0.6;
        let wins = self.forecast.outcome == Some(Outcome::Won);
        let glow_width = self.cells(if wins { WINNING_GLOW_WIDTH } else { GLOW_WIDTH });
        painter.glow(Layer::GroundObjects, ball.position, glow_width, ui_style::GOLD);
        painter
            .prop(Layer::Shadows, Prop::Flash, ball.position)
            .with_width(self.cells(STAR_WIDTH.at(self.pulse())))
            // The cell's number gives each star an angle of its own.
            .rotated(STAR_RADIANS_PER_SECOND * self.seconds + cell.0 as f32)
            .tinted(ui_style::GOLD);
        painter.ball(BallSprite { scale: self.ball_scale.max(EMPHASISED_BALL_SCALE), ..ball });
    }

    /// Draws half an ellipse below the gap that a link of a chain reaction crosses. Later links
    /// have wider gaps, and hang lower.
    fn draw_chain_link(&self, painter: &mut Painter, ends: [Cell; 2], link: usize) {
        const SEGMENTS: u8 = 20;
        const BASE_DEPTH: f32 = 0.2;
        const DEPTH_PER_LINK: f32 = 0.16;
        const DEEPEST_LINK: usize = 4;
        const WIDTH_IN_SCREEN_UNITS: f32 = 2.2;
        const ALPHA: f32 = 0.9;
        let [from, to] = ends.map(|cell| self.below(cell, BALL_BOTTOM));
        let depth = self.cells(BASE_DEPTH + DEPTH_PER_LINK * link.min(DEEPEST_LINK) as f32);
        let points = Vec::from_iter((0..=SEGMENTS).map(|index| {
            let on_circle = Vec2::from_angle(PI * f32::from(index) / f32::from(SEGMENTS));
            from.lerp(to, (1.0 - on_circle.x) / 2.0) + Vec2::Y * depth * on_circle.y
        }));
        painter.lightning(&points, WIDTH_IN_SCREEN_UNITS, ui_style::GOLD, ALPHA);
    }

    /// Draws a ring on the aimed cell, with the shot in it unless the shot clears balls.
    fn draw_shot(&self, painter: &mut Painter) {
        const INSERTION_DISTANCE: f32 = 0.7;
        const MISS_ALPHA: f32 = 0.25;
        const RING_WIDTH: f32 = 1.12;
        let shot = self.forecast.shot;
        let centre = self.centre_of(shot.cell);
        let ball = BallSprite {
            scale: self.ball_scale.max(EMPHASISED_BALL_SCALE),
            ..BallSprite::new(shot.colour, centre, Layer::Markers)
        };
        let mut ring_colour = if self.loses() { ui_style::WARNING } else { Color::WHITE };
        match self.forecast.impact_events.first() {
            Some(Event::Wedged { .. } | Event::Landed { .. }) => {
                let position = self.below(shot.cell, (1.0 - self.insertion) * INSERTION_DISTANCE);
                painter.ball(BallSprite { position, ..ball });
            }
            Some(Event::Missed { .. }) => {
                ring_colour = ui_style::MUTED;
                painter.ball(BallSprite { tint: Color::WHITE.with_alpha(MISS_ALPHA), ..ball });
                self.draw_cross(painter, centre);
            }
            _ => {}
        }
        painter
            .piece(Layer::Markers, AtlasPiece::Ring, centre)
            .with_width(self.cells(RING_WIDTH))
            .tinted(ring_colour);
    }

    fn draw_cross(&self, painter: &mut Painter, centre: Vec2) {
        const HALF_SIZE: f32 = 0.24;
        const STROKE_WIDTH: f32 = 0.08;
        for diagonal in [vec2(1.0, 1.0), vec2(1.0, -1.0)] {
            let arm = diagonal * self.cells(HALF_SIZE);
            painter
                .line(
                    Layer::Markers,
                    AtlasPiece::Solid,
                    [centre - arm, centre + arm],
                    self.cells(STROKE_WIDTH),
                )
                .tinted(ui_style::CREAM);
        }
    }

    /// Draws a red glow and a warning sign at the ball that reaches the edge.
    fn draw_loss_warning(&self, painter: &mut Painter) {
        const GLOW_WIDTH: f32 = 2.8;
        const SIGN_OFFSET: Vec2 = vec2(0.6, 0.6);
        const SIGN_SCALE: Pulsing = Pulsing { middle: 0.8, amplitude: 0.05 };
        let Some((cell, _)) = self.forecast.after_impact.balls().last() else { return };
        let centre = self.centre_of(cell);
        painter.glow(Layer::GroundObjects, centre, self.cells(GLOW_WIDTH), ui_style::WARNING);
        painter
            .prop(Layer::Text, Prop::Warning, centre + SIGN_OFFSET * self.layout.cell_width)
            .scaled(SIGN_SCALE.at(self.pulse()));
    }

    /// Draws a dotted line from the shooter to the aimed cell.
    fn draw_aim_guide(&self, painter: &mut Painter) {
        const START_ABOVE_RAIL: f32 = 1.3;
        const WHITENESS: f32 = 0.45;
        let shot = self.forecast.shot;
        let start = vec2(self.layout.shooter_x, BoardLayout::RAIL_Y - self.cells(START_ABOVE_RAIL));
        let colour = ball_tint(shot.colour).mix(&Color::WHITE, WHITENESS);
        painter.dotted_line(start, self.below(shot.cell, BALL_BOTTOM), colour, self.seconds);
    }

    /// Draws a glow and a bobbing arrow at the cell that a hint suggests.
    fn draw_suggestion(&self, painter: &mut Painter, cell: Cell) {
        const GLOW_WIDTH: f32 = 2.6;
        const ARROW_DISTANCE: f32 = 0.85;
        const BOB_IN_SCREEN_UNITS: f32 = 4.0;
        painter.glow(
            Layer::GroundObjects,
            self.centre_of(cell),
            self.cells(GLOW_WIDTH),
            ui_style::MINT,
        );
        let arrow = self.below(cell, ARROW_DISTANCE) + Vec2::Y * BOB_IN_SCREEN_UNITS * self.pulse();
        painter.prop(Layer::Text, Prop::Chevron, arrow).rotated(-FRAC_PI_2).tinted(ui_style::MINT);
    }
}
