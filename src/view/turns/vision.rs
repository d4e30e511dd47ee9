//! The preview of a shot: under the board, the balls as they will stand, and what befalls them.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use zuma_core::rules::{Cell, Event, Outcome};

use super::preview::{Forecast, Preview};
use crate::{
    app::{Active, BoardLayout, HudOptions, ViewOptions},
    view::{
        art::{atlas::Piece, balls::tint, picture::smooth, props::Prop},
        figures::Ball,
        painter::{Layer, Painter},
        theme,
    },
};

/// Between a ball and its future.
const DOTS: u8 = 4;

/// A row of foreseen balls at one moment.
#[derive(Clone, Copy)]
pub(super) struct Vision<'a> {
    pub layout: &'a BoardLayout,
    pub forecast: &'a Forecast,
    pub y: f32,
    /// The size and the opacity of a ball that the shot leaves alone.
    pub size: f32,
    pub alpha: f32,
    /// From 0 to 1: how far the shot has made room for itself.
    pub arrived: f32,
    pub seconds: f32,
}

impl Vision<'_> {
    fn at(&self, cell: Cell) -> Vec2 {
        vec2(self.layout.x(cell.0 as f32), self.y)
    }

    /// Where the ball that rolls onto `cell` ends up.
    fn place(&self, cell: Cell) -> Vec2 {
        let push = if self.forecast.pushes(cell) { self.arrived } else { 0.0 };
        self.at(cell) + Vec2::X * push * self.layout.pitch
    }

    fn pulse(&self) -> f32 {
        (self.seconds * 5.0).sin()
    }
}

pub(super) fn draw(
    (hud, options, time): (Active<&HudOptions>, Res<ViewOptions>, Res<Time>),
    (layout, preview): (Active<&BoardLayout>, Res<Preview>),
    mut painter: Active<&mut Painter>,
) {
    let Some(forecast) = &preview.forecast else { return };
    let (pitch, shot) = (layout.pitch, forecast.shot);
    let vision = Vision {
        layout: &layout,
        forecast,
        y: BoardLayout::PREVIEW_Y,
        size: 0.76,
        alpha: 0.62,
        arrived: smooth(pitch, 0.0, (layout.x(shot.cell.0 as f32) - layout.shooter_x).abs()),
        seconds: if options.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() },
    };
    for (cell, colour) in layout.balls_in_sight(&forecast.rolled) {
        let real = vec2(layout.x(forecast.origin(cell).0 as f32), BoardLayout::BOARD_Y);
        // Dots flow from each ball to its future. Those of the balls that roll go at a slant.
        let (from, is_cleared) = (real + Vec2::Y * pitch * 0.8, forecast.clears(cell));
        let to = vision.place(cell).move_towards(from, pitch * 0.4);
        for dot in 0..DOTS {
            let along = (f32::from(dot) + (vision.seconds * 1.5).fract()) / f32::from(DOTS);
            painter
                .piece(Layer::GroundObjects, Piece::Dot, from.lerp(to, along))
                .with_width(pitch * 0.15 * (along * PI).sin().sqrt().max(0.0))
                .tinted(tint(colour).mix(&Color::WHITE, 0.3))
                .faded(if is_cleared { 1.0 } else { 0.55 });
        }
        if is_cleared {
            painter
                .piece(Layer::Guide, Piece::Ring, real)
                .with_width(pitch * (1.06 + 0.03 * vision.pulse()))
                .tinted(theme::GOLD);
        }
    }
    painter.vision(vision);

    let muzzle = vec2(layout.shooter_x, BoardLayout::RAIL_Y - pitch * 1.3);
    let colour = tint(shot.colour).mix(&Color::WHITE, 0.45);
    painter.dots(muzzle, vision.at(shot.cell) + Vec2::Y * pitch * 0.45, colour, vision.seconds);
    if let Some(cell) = hud.suggested_cell {
        let at = vision.at(cell) + Vec2::Y * (pitch * 0.85 + 4.0 * vision.pulse());
        painter.glow(Layer::GroundObjects, vision.at(cell), pitch * 2.6, theme::MINT);
        painter.prop(Layer::Text, Prop::Chevron, at).rotated(-FRAC_PI_2).tinted(theme::MINT);
    }
}

impl Painter {
    pub(super) fn vision(&mut self, vision: Vision) {
        let Vision { layout, forecast, size, alpha, seconds, .. } = vision;
        let shine = if forecast.outcome == Some(Outcome::Won) { 1.25 } else { 1.0 };
        for (cell, colour) in layout.balls_in_sight(&forecast.rolled) {
            let ball = Ball { size, ..Ball::new(colour, vision.place(cell), Layer::Balls) };
            if forecast.clears(cell) {
                self.glow(Layer::GroundObjects, ball.at, layout.pitch * shine * 1.9, theme::GOLD);
                self.prop(Layer::Shadows, Prop::Flash, ball.at)
                    .with_width(layout.pitch * (1.35 + 0.1 * vision.pulse()))
                    .rotated(0.6 * seconds + cell.0 as f32)
                    .tinted(theme::GOLD);
                self.ball(Ball { size: size.max(0.84), ..ball });
            } else {
                self.ball(Ball { tint: Color::WHITE.with_alpha(alpha), ..ball });
            }
        }
        for (link, event) in forecast.events.iter().enumerate() {
            if let Event::Chained { left, right, .. } = *event {
                self.link(vision, [left.last, right.first], link);
            }
        }
        self.missile(vision);
    }

    /// A bow under the gap that a chain reaction leaps. Each link's is deeper.
    fn link(&mut self, vision: Vision, cells: [Cell; 2], link: usize) {
        const JOINTS: u8 = 20;
        let pitch = vision.layout.pitch;
        let [from, to] = cells.map(|cell| vision.at(cell) + Vec2::Y * pitch * 0.45);
        let depth = pitch * (0.2 + 0.16 * link.min(4) as f32);
        let joint = |joint| {
            let turn = Vec2::from_angle(PI * f32::from(joint) / f32::from(JOINTS));
            from.lerp(to, (1.0 - turn.x) / 2.0) + Vec2::Y * depth * turn.y
        };
        self.lightning(&(0..=JOINTS).map(joint).collect::<Vec<_>>(), 2.2, theme::GOLD, 0.9);
    }

    /// The shot where it ends, and a warning if that loses the game.
    fn missile(&mut self, vision: Vision) {
        let Vision { forecast, layout: &BoardLayout { pitch, .. }, .. } = vision;
        let (at, is_fatal) =
            (vision.at(forecast.shot.cell), forecast.outcome == Some(Outcome::Lost));
        let ball = Ball {
            size: vision.size.max(0.84),
            ..Ball::new(forecast.shot.colour, at, Layer::Guide)
        };
        let mut accent = if is_fatal { theme::ALARM } else { Color::WHITE };
        match forecast.events.first() {
            Some(Event::Wedged { .. } | Event::Landed { .. }) => {
                self.ball(Ball { at: at + Vec2::Y * (1.0 - vision.arrived) * pitch * 0.7, ..ball });
            }
            Some(Event::Missed { .. }) => {
                accent = theme::MUTED;
                self.ball(Ball { tint: Color::WHITE.with_alpha(0.25), ..ball });
                for way in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|way| way * pitch * 0.24) {
                    self.line(Layer::Guide, Piece::Solid, [at - way, at + way], pitch * 0.08)
                        .tinted(theme::CREAM);
                }
            }
            _ => {}
        }
        self.piece(Layer::Guide, Piece::Ring, at).with_width(pitch * 1.12).tinted(accent);
        if is_fatal && let Some((cell, _)) = forecast.after.balls().last() {
            self.glow(Layer::GroundObjects, vision.at(cell), pitch * 2.8, theme::ALARM);
            self.prop(Layer::Text, Prop::Warning, vision.at(cell) + vec2(0.6, 0.6) * pitch)
                .scaled(0.8 + 0.05 * vision.pulse());
        }
    }
}
