//! Around the straight board: the shooter with its magazine, and a long board's overview.

use bevy::prelude::*;
use zuma_core::rules::Outcome;

use super::Preview;
use crate::{
    app::{Active, BoardLayout, ShownGame, ViewOptions, Viewport, canvas::Canvas},
    view::{
        art::{atlas::Piece, balls::tint, picture::smooth},
        figures::Ball,
        painter::{Layer, Painter},
        scarab::{Mood, Scarab},
        theme,
    },
};

/// How many of the coming shots are shown, at most.
const MAGAZINE: usize = 14;

pub(super) fn draw_shooter(
    active: Active<&ShownGame>,
    layout: Active<&BoardLayout>,
    (time, options, preview): (Res<Time>, Res<ViewOptions>, Res<Preview>),
    mut painter: Active<&mut Painter>,
) {
    let Some(turns) = active.simulation().turns() else { return };
    let since_shot =
        turns.history.last().map_or(f32::MAX, |turn| active.seconds_since(turn.fired_at));
    let remaining = turns.remaining();
    let ending = active.simulation().ending().map(|ending| ending.outcome);
    let settled = turns
        .history
        .last()
        .map_or(1.0, |turn| smooth(-0.2, 0.0, active.seconds_since(turn.settled_at())));
    let mood = Mood {
        fear: if ending.or(preview.outcome()) == Some(Outcome::Lost) { 0.9 } else { 0.0 },
        cheer: if ending == Some(Outcome::Won) { settled } else { 0.0 },
        is_still: options.reduced_motion,
        ..default()
    };
    painter.scarab(&Scarab {
        at: vec2(layout.shooter_x, BoardLayout::RAIL_Y),
        height: 0.0,
        aim: -std::f32::consts::FRAC_PI_2,
        loaded: remaining.first().copied(),
        next: remaining.get(1).copied(),
        since_shot,
        since_swap: f32::MAX,
        seconds: time.elapsed_secs_wrapped(),
        mood,
    });
}

pub(super) fn draw_magazine(
    viewport: Active<&Viewport>,
    active: Active<&ShownGame>,
    layout: Active<&BoardLayout>,
    canvas: Res<Canvas>,
    mut painter: Active<&mut Painter>,
) {
    let Some(turns) = active.simulation().turns() else { return };
    let since_shot =
        turns.history.last().map_or(f32::MAX, |turn| active.seconds_since(turn.fired_at));
    let (remaining, frame) = (turns.remaining(), canvas.visible_screen());
    let (slot, shift) = (50.0, smooth(0.25, 0.0, since_shot));
    let at = |index: f32| vec2(frame.min.x + 180.0 + slot * index, 846.0 - viewport.footer);
    let shown = MAGAZINE.min(((frame.max.x - at(1.0).x) / slot) as usize);
    for (index, &colour) in remaining.iter().take(shown).enumerate() {
        let ball = Ball::new(colour, at(index as f32 + shift), Layer::BridgeBalls);
        painter.ball(Ball { size: 44.0 / layout.pitch, rolled: index as f32 + shift, ..ball });
    }
    if !remaining.is_empty() {
        painter.piece(Layer::Guide, Piece::Ring, at(0.0)).with_width(56.0).tinted(theme::GOLD);
    }
    for dot in (0..3).filter(|_| remaining.len() > shown) {
        painter
            .piece(Layer::Guide, Piece::Dot, at(shown as f32 - 0.2 + 0.28 * dot as f32))
            .with_width(9.0);
    }
}

pub(super) fn draw_overview(
    active: Active<&ShownGame>,
    layout: Active<&BoardLayout>,
    canvas: Res<Canvas>,
    mut painter: Active<&mut Painter>,
) {
    const BARS: u32 = 370;
    let Some((_, board)) = active.simulation().turns_and_board().filter(|_| layout.scrolls())
    else {
        return;
    };
    let strip = BoardLayout::OVERVIEW.intersect(canvas.visible_screen().inflate(-24.0));
    let between = |from: f32, to: f32| {
        Rect::new(
            strip.min.x + strip.width() * from,
            strip.min.y,
            strip.min.x + strip.width() * to,
            strip.max.y,
        )
    };
    painter.rect(Layer::GroundObjects, strip.inflate(5.0), theme::TRIM);
    painter.rect(Layer::GroundObjects, strip.inflate(3.0), theme::NIGHT);
    // Each bar has the colour of the first ball in its cells.
    let bars = BARS.min(board.length());
    let mut last = None;
    for (cell, colour) in board.balls() {
        let bar = ((cell.0 - 1) * bars / board.length()).min(bars - 1);
        if last.replace(bar) != Some(bar) {
            let rect = between(bar as f32 / bars as f32, (bar + 1) as f32 / bars as f32);
            painter.rect(
                Layer::GroundObjects,
                Rect::from_center_size(rect.center(), rect.size() - vec2(0.0, 10.0)),
                tint(colour),
            );
        }
    }
    painter.rect(Layer::GroundObjects, between(0.997, 1.0), theme::ALARM);
    let (from, to) = layout.visible_shares();
    let window = between(from, to).inflate(2.0);
    painter.rect(Layer::GroundObjects, window, Color::WHITE.with_alpha(0.18));
    for x in [window.min.x, window.max.x] {
        painter.rect(
            Layer::GroundObjects,
            Rect::new(x - 1.5, window.min.y - 6.0, x + 1.5, window.max.y + 6.0),
            theme::CREAM,
        );
    }
}
