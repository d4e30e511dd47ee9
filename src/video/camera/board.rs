//! Plans how a video scrolls along a turn-based board that is too long for its frame.

use zuma_core::{
    game::Steps,
    sim::{Simulation, replay::Playback},
};

use super::path::{STEPS_PER_TICK, SmoothPath};
use crate::app::{BoardLayout, canvas::Canvas};

const SMOOTHING_TICKS: f32 = 1.5;

/// The cell in the frame's middle, over the whole replay. The camera moves to each shot once the one
/// before has settled, unless the shot is already well inside the frame.
pub(super) fn follow_shots(
    simulation: &mut Simulation,
    playback: &Playback,
    canvas: Canvas,
) -> SmoothPath {
    let cells = simulation.turns_and_board().map_or(1, |(_, board)| board.length());
    let half_width = canvas.size_in_units().x / 2.0 / BoardLayout::cell_width_for(cells, canvas);
    let mut positions: Vec<f32> = Vec::new();
    playback.seek(simulation, Steps::ZERO);
    while simulation.now() < playback.end() {
        playback.advance(simulation);
        let turn = simulation.turns().and_then(|turns| turns.history.last());
        if let Some(turn) = turn.filter(|turn| turn.settled_at() == simulation.now()) {
            let cell = turn.shot.cell.0 as f32;
            let position =
                positions.last().copied().filter(|last| (last - cell).abs() < half_width / 2.0);
            // Fills the ticks since the previous turn settled, so the camera is there for the shot.
            positions.resize(
                (simulation.now().0 / STEPS_PER_TICK + 2) as usize,
                position.unwrap_or(cell),
            );
        }
    }
    if positions.is_empty() {
        positions.push(simulation.turns().map_or(1.0, |turns| turns.selected_cell.0 as f32));
    }
    SmoothPath::new(Steps::ZERO, positions, SMOOTHING_TICKS)
}

/// A path that stays on the cell of the shot at `step`, as a slide needs.
pub(super) fn hold_on_shot(
    simulation: &mut Simulation,
    playback: &Playback,
    step: Steps,
) -> SmoothPath {
    playback.seek(simulation, step);
    let cell = simulation.turns().and_then(|turns| Some(turns.history.last()?.shot.cell.0));
    SmoothPath::new(step, vec![cell.unwrap_or(1) as f32], SMOOTHING_TICKS)
}
