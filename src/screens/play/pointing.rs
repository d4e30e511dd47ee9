//! Turn-based input to orders, and scrolling a long board.

use bevy::prelude::*;

use super::{Session, hint, restart};
use crate::{
    formats::orders::Order,
    rules::Cell,
    screens::input::{Input, Intent},
    view::{
        Scenery, Stage,
        canvas::{Canvas, MIDDLE},
        turns::Layout,
    },
};

/// The pointer scrolls the board when it is this near a side of the window.
const SCROLL_ZONE: f32 = 50.0;
/// A click that just misses the overview or a button is not a shot.
const FIRING_ZONE: std::ops::Range<f32> = Layout::BAND.0..800.0;
const PAGE: i32 = 20;

pub(super) fn give_orders(
    mut commands: Commands,
    input: Res<Input>,
    (canvas, scenery, time, stage): (Res<Canvas>, Res<Scenery>, Res<Time>, Res<Stage>),
    mut layout: ResMut<Layout>,
    mut session: ResMut<Session>,
    mut uses_keys: Local<bool>,
) {
    let Some(turns) =
        stage.simulation().turns().filter(|_| scenery.is_ready() && !stage.has_jumped)
    else {
        return;
    };
    let on_overview =
        |layout: &Layout, at: Vec2| layout.scrolls() && Layout::OVERVIEW.inflate(16.0).contains(at);
    let mut pointed = session
        .orders
        .iter()
        .rev()
        .find_map(|order| if let Order::Point(cell) = order { Some(*cell) } else { None })
        .unwrap_or(turns.pointed);
    let mut point = |session: &mut Session, choose: &dyn Fn(Cell) -> Cell| {
        let cell = choose(pointed);
        if std::mem::replace(&mut pointed, cell) != cell {
            session.order(Order::Point(cell));
        }
    };

    for click in input.clicks.iter().filter(|click| click.button == MouseButton::Left) {
        let at = canvas.to_field(click.pixel);
        if on_overview(&layout, at) {
            layout.scroll_to_overview(at.x);
        } else if FIRING_ZONE.contains(&at.y) {
            point(&mut session, &|_| layout.cell_at(at.x));
            session.order(Order::Fire);
        }
    }
    *uses_keys &= !input.has_pointer_moved && input.wheel == 0.0;
    layout.scroll_by(3.0 * input.wheel);
    if let Some(at) = input.on_field(*canvas).filter(|_| !*uses_keys) {
        let into_zone =
            ((at.x - MIDDLE.x).abs() - canvas.extent().x / 2.0 + SCROLL_ZONE) / SCROLL_ZONE;
        if input.is_dragging && on_overview(&layout, at) {
            layout.scroll_to_overview(at.x);
        } else if into_zone > 0.0 && (Layout::BAND.0..Layout::RAIL).contains(&at.y) {
            layout.scroll_by(
                (at.x - MIDDLE.x).signum() * into_zone.min(1.0) * 30.0 * time.delta_secs(),
            );
        }
        point(&mut session, &|_| layout.cell_at(at.x));
    }

    let length = stage.simulation().boards().next().map_or(1, |board| board.length());
    let moved = |by: i32| move |cell: Cell| Cell(cell.0.saturating_add_signed(by).clamp(1, length));
    for &intent in &input.intents {
        match intent {
            Intent::Go(IVec2 { x: by, y: 0 }) => point(&mut session, &moved(by)),
            Intent::Page(pages) => point(&mut session, &moved(pages * PAGE)),
            Intent::End(way) => point(&mut session, &moved(way * length as i32)),
            Intent::Fire | Intent::Space => session.order(Order::Fire),
            Intent::Undo => session.order(Order::Undo),
            Intent::Restart => commands.queue(restart),
            Intent::Hint => commands.queue(hint::ask),
            _ => {}
        }
    }
    if input
        .intents
        .iter()
        .any(|intent| matches!(intent, Intent::Go(_) | Intent::Page(_) | Intent::End(_)))
    {
        *uses_keys = true;
        layout.reveal(pointed);
    }
}
