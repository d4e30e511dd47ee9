//! Turns input into orders for a turn-based game, and scrolls a board that is wider than the
//! window.
//!
//! The board is a row of cells. An order, one input to the simulation, selects a cell, fires at it
//! or undoes a shot. The overview is the strip at the top that shows all of a board that scrolls.

use bevy::prelude::*;
use zuma_core::{game::Order, rules::Cell};

use super::{PlaySystems, Session};
use crate::{
    app::{
        Active, BoardLayout, HudOptions, ShownGame,
        canvas::{Canvas, SCREEN_CENTRE},
    },
    platform::window::IdleTimer,
    ui::input::{Action, Actions, PointerState},
    view::Scenery,
};

/// The board scrolls while the pointer is within this many units of the window's left or right
/// edge.
const SCROLL_ZONE: f32 = 50.0;
/// The heights at which a click fires. A click that just misses the overview or a button does not.
const FIRING_ZONE: std::ops::Range<f32> = BoardLayout::BAND_Y.0..800.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_turn_input.in_set(PlaySystems::Control));
}

/// Handles this frame's clicks, then the wheel and the pointer's position, and last the keys.
fn handle_turn_input(
    (actions, pointer): (Res<Actions>, Res<PointerState>),
    (canvas, scenery, time, active): (Res<Canvas>, Active<&Scenery>, Res<Time>, Active<&ShownGame>),
    hud: Active<&HudOptions>,
    mut layout: Active<&mut BoardLayout>,
    mut session: ResMut<Session>,
    mut idle_timer: ResMut<IdleTimer>,
    mut uses_keys: Local<bool>,
) {
    let is_ready = scenery.is_ready() && !active.has_jumped;
    let Some((turns, board)) = active.simulation().turns_and_board().filter(|_| is_ready) else {
        return;
    };
    let on_overview = |layout: &BoardLayout, at: Vec2| {
        layout.scrolls() && BoardLayout::OVERVIEW.inflate(16.0).contains(at)
    };
    // The cell that will be selected once the queued orders have been taken.
    let selected = |session: &Session| {
        let cell =
            |order: &Order| if let Order::SelectCell(cell) = *order { Some(cell) } else { None };
        session.orders.iter().rev().find_map(cell).unwrap_or(turns.selected_cell)
    };
    let select_cell = |session: &mut Session, cell: Cell| {
        if selected(session) != cell {
            session.order(Order::SelectCell(cell));
        }
    };

    for click in pointer.clicks.iter().filter(|click| click.button == PointerButton::Primary) {
        let at = canvas.to_screen(click.pixel);
        if on_overview(&layout, at) {
            layout.scroll_to_overview(at.x);
        } else if FIRING_ZONE.contains(&at.y) {
            select_cell(&mut session, layout.cell_at(at.x));
            session.order(Order::Fire);
        }
    }
    // After a key or a hint has moved the cursor, ignore the pointer until it moves again.
    *uses_keys |= hud.suggested_cell == Some(selected(&session));
    *uses_keys &= !pointer.has_moved && pointer.wheel == 0.0;
    layout.scroll_by(3.0 * pointer.wheel);
    if let Some(at) = pointer.on_screen(*canvas).filter(|_| !*uses_keys) {
        // How deep the pointer is in the scroll zone: 0 at its inner edge, and 1 at its outer edge.
        let scroll_depth = ((at.x - SCREEN_CENTRE.x).abs() - canvas.size_in_units().x / 2.0
            + SCROLL_ZONE)
            / SCROLL_ZONE;
        if pointer.is_down && on_overview(&layout, at) {
            layout.scroll_to_overview(at.x);
        } else if scroll_depth > 0.0 && (BoardLayout::BAND_Y.0..BoardLayout::RAIL_Y).contains(&at.y)
        {
            let cells = (at.x - SCREEN_CENTRE.x).signum()
                * scroll_depth.min(1.0)
                * 30.0
                * time.delta_secs();
            layout.scroll_by(cells);
            if layout.is_gliding() {
                idle_timer.reset();
            }
        }
        select_cell(&mut session, layout.cell_at(at.x));
    }

    for &action in &actions.pressed {
        match action {
            Action::MoveCell(offset) => {
                let cell = Cell(
                    selected(&session).0.saturating_add_signed(offset).clamp(1, board.length()),
                );
                select_cell(&mut session, cell);
                layout.reveal(cell);
                *uses_keys = true;
            }
            Action::Fire => session.order(Order::Fire),
            Action::Undo => session.order(Order::Undo),
            _ => {}
        }
    }
}
