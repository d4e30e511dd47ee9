//! One shot as a picture for a slide: the board before it, what it does, and the board after.

use bevy::prelude::*;
use zuma_core::rules::Event;

use super::{board::Trough, preview::Forecast, vision::Vision};
use crate::{
    app::{
        Active, BoardLayout, ShownGame,
        canvas::{Canvas, MIDDLE},
    },
    locale::{Phrase, phrase},
    view::{
        art::ink::Ink,
        artwork::heading,
        figures::Ball,
        painter::{Layer, Painter},
        theme::{self, band},
    },
};

const ROWS: [f32; 3] = [300.0, 535.0, 780.0];

/// The last shot that was fired.
fn last_shot(active: &ShownGame) -> Option<Forecast> {
    let turn = active.simulation().turns()?.history.last()?;
    Some(Forecast::new(turn.before.as_ref()?, turn.shot, active.simulation().readings()))
}

pub(super) fn draw(
    active: Active<&ShownGame>,
    layout: Active<&BoardLayout>,
    canvas: Res<Canvas>,
    mut painter: Active<&mut Painter>,
) {
    let before =
        active.simulation().turns().and_then(|turns| turns.history.last()?.before.as_ref());
    let Some((before, forecast)) = before.zip(last_shot(&active)) else { return };
    painter.rect(
        Layer::GroundObjects,
        Rect::from_center_size(MIDDLE, canvas.extent() + 2.0),
        theme::NIGHT,
    );
    let rows = ROWS.map(|y| canvas.snap(vec2(0.0, y)).y);
    for y in rows {
        let trough = Trough { y, marked: forecast.shot.cell, gape: 0.5, pulse: 0.0 };
        painter.trough(&active, &layout, trough);
    }
    for (board, y) in [(before, rows[0]), (&forecast.after, rows[2])] {
        for (cell, colour) in layout.balls_in_sight(board) {
            painter.ball(Ball::new(colour, vec2(layout.x(cell.0 as f32), y), Layer::Balls));
        }
    }
    // A shot that clears is not among the balls, so it is shown as it arrives.
    if matches!(forecast.events.first(), Some(Event::Cleared { .. })) {
        let at = vec2(layout.x(forecast.shot.cell.0 as f32), rows[1] + layout.pitch * 0.95);
        painter.ball(Ball::new(forecast.shot.colour, at, Layer::Text));
    }
    let (layout, forecast) = (&*layout, &forecast);
    painter.vision(Vision {
        layout,
        forecast,
        y: rows[1],
        size: 1.0,
        alpha: 1.0,
        arrived: 1.0,
        seconds: 0.0,
    });
}

#[derive(Component)]
pub(super) struct Labels;

pub(super) fn label(
    mut commands: Commands,
    active: Active<&ShownGame>,
    layout: Active<&BoardLayout>,
    labels: Query<(), With<Labels>>,
) {
    let Some((turns, forecast)) =
        active.simulation().turns().zip(last_shot(&active)).filter(|_| labels.is_empty())
    else {
        return;
    };
    let title = phrase!(
        "slide-title",
        title = Phrase::title(&active.header.title, 28),
        shot = turns.fired,
        shots = turns.magazine.len()
    );
    commands.spawn((Labels, theme::on_screen())).with_children(|slide| {
        slide.spawn((band(22.0), children![heading(title, Ink::GOLD, 44.0)]));
        slide.spawn((band(96.0), children![theme::label(forecast.sentence(), 30.0, theme::CREAM)]));
        let names = [phrase!("slide-before"), phrase!("slide-during"), phrase!("slide-after")];
        for (name, y) in names.into_iter().zip(ROWS) {
            let (left, top) = (px(layout.x(0.5).max(40.0)), px(y - layout.pitch * 1.3 - 34.0));
            let place = Node { position_type: PositionType::Absolute, left, top, ..default() };
            slide.spawn((place, theme::label(name, 24.0, theme::MINT)));
        }
    });
}
