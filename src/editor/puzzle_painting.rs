//! The mouse on a puzzle's board: a click or a drag paints balls, and a right click removes one.

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_core::{game::Order, rules::Cell};
use zuma_tools::editing::{Brush, EditPuzzle, UndoGroup};

use super::{schedule::EditorSystems, state::Editor};
use crate::{
    app::{Active, BoardLayout, ShownGame, canvas::Canvas},
    ui::input::PointerState,
};

/// How far above or below the board the pointer is still on it, in cells.
const VERTICAL_REACH_CELLS: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    let systems = (paint_balls, aim_at_pointer).run_if(is_puzzle_shown);
    app.add_systems(Update, systems.in_set(EditorSystems::HandleInput));
}

/// The game that was on before the editor stays on screen until the puzzle's picture is ready.
fn is_puzzle_shown(editor: Option<Res<Editor>>, game: Active<&ShownGame>) -> bool {
    editor.is_some_and(|editor| editor.project.puzzle().is_some()) && !game.is_arcade()
}

fn cell_under(pixel: Vec2, canvas: Canvas, board: &BoardLayout) -> Option<Cell> {
    let position = canvas.to_screen(pixel);
    let is_on_board =
        (position.y - BoardLayout::BOARD_Y).abs() < VERTICAL_REACH_CELLS * board.cell_width;
    is_on_board.then(|| board.cell_at(position.x))
}

/// Uses the brush on each cell that is clicked or dragged over. A click and its drag are one undo
/// step.
fn paint_balls(
    mut editor: ResMut<Editor>,
    pointer: Res<PointerState>,
    canvas: Res<Canvas>,
    board: Active<&BoardLayout>,
    mut focus: ResMut<InputFocus>,
    mut is_dragging: Local<bool>,
) {
    let paint = |editor: &mut Editor, cell, brush| {
        editor.edit_puzzle(Some(UndoGroup::Painting), |puzzle| puzzle.paint_ball(cell, brush));
    };
    // A drag does not erase, because the next ball would move under the pointer and go too.
    if *is_dragging && let brush @ Brush::Paint(_) = editor.puzzle_brush {
        for cell in pointer.drag_path.iter().filter_map(|&at| cell_under(at, *canvas, &board)) {
            paint(&mut editor, cell, brush);
        }
    }
    *is_dragging &= pointer.is_down;
    for click in &pointer.clicks {
        let Some(cell) = cell_under(click.pixel, *canvas, &board) else { continue };
        focus.clear();
        editor.project.close_undo_group();
        *is_dragging = click.button == PointerButton::Primary;
        let brush = if *is_dragging { editor.puzzle_brush } else { Brush::Erase };
        paint(&mut editor, cell, brush);
    }
}

/// Moves the shooter to the pointer, so that the view shows what the first shot would do there.
fn aim_at_pointer(
    pointer: Res<PointerState>,
    canvas: Res<Canvas>,
    active: Active<(&mut ShownGame, &BoardLayout)>,
) {
    let (mut game, board) = active.into_inner();
    if let Some(cell) = pointer.pixel.and_then(|pixel| cell_under(pixel, *canvas, board))
        && game.simulation().turns().is_some_and(|turns| turns.selected_cell != cell)
    {
        game.advance(|simulation| simulation.step(&[Order::SelectCell(cell)]));
    }
}
