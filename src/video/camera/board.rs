//! Plans how a video scrolls along a turn-based board that is too long for its frame.

use zuma_core::{
    game::Steps,
    sim::{Simulation, replay::Playback},
};

use super::path::{STEPS_PER_TICK, SmoothPath};
use crate::app::{BoardLayout, canvas::Canvas};

const SMOOTHING_TICKS: f32 = 1.5;
/// The camera stays for a shot that leaves this many cells on each side for its chain reaction, and
/// that is in the frame's middle half.
const ROOM_BESIDE_SHOT: f32 = 4.0;

pub(super) struct BoardPlan {
    /// The cell in the frame's middle.
    centre: SmoothPath,
    layout: BoardLayout,
    is_cropped: bool,
}

impl BoardPlan {
    /// Moves to each shot of the replay once the one before has settled.
    pub fn following(simulation: &mut Simulation, playback: &Playback, canvas: Canvas) -> Self {
        let layout = layout_of(simulation, canvas);
        let half_width = layout.half_width_in_cells();
        let slack = (half_width / 2.0).min(half_width - ROOM_BESIDE_SHOT);
        let mut positions: Vec<f32> = Vec::new();
        playback.seek(simulation, Steps::ZERO);
        while simulation.now() < playback.end() {
            playback.advance(simulation);
            let turn = simulation.turns().and_then(|turns| turns.history.last());
            if let Some(turn) = turn.filter(|turn| turn.settled_at() == simulation.now()) {
                let cell = turn.shot.cell.0 as f32;
                let position = positions.last().copied().filter(|last| (last - cell).abs() < slack);
                // Fills the ticks since the previous turn settled, so the camera is there for the shot.
                let ticks = (simulation.now().0 / STEPS_PER_TICK + 2) as usize;
                positions.resize(ticks, position.unwrap_or(cell));
            }
        }
        if positions.is_empty() {
            positions.push(simulation.turns().map_or(1.0, |turns| turns.selected_cell.0 as f32));
        }
        let centre = SmoothPath::new(Steps::ZERO, positions, SMOOTHING_TICKS);
        Self { centre, layout, is_cropped: canvas.is_cropped() }
    }

    /// Stays on the cell of the shot at `step`, as a slide needs.
    pub fn holding(
        simulation: &mut Simulation,
        playback: &Playback,
        step: Steps,
        canvas: Canvas,
    ) -> Self {
        playback.seek(simulation, step);
        let cell = simulation.turns().and_then(|turns| Some(turns.history.last()?.shot.cell.0));
        let centre = SmoothPath::new(step, vec![cell.unwrap_or(1) as f32], SMOOTHING_TICKS);
        Self { centre, layout: layout_of(simulation, canvas), is_cropped: canvas.is_cropped() }
    }

    pub fn centre_at(&self, moment: f64) -> f32 {
        self.centre.at(moment)
    }

    /// In cells. `None` in a wide frame.
    pub fn sides_at(&self, moment: f64) -> Option<[f32; 2]> {
        let centre = self.layout.clamp_centre(self.centre_at(moment));
        let reach = self.layout.half_width_in_cells();
        self.is_cropped.then_some([centre - reach, centre + reach])
    }
}

fn layout_of(simulation: &Simulation, canvas: Canvas) -> BoardLayout {
    let mut layout = BoardLayout::default();
    layout.fit(simulation.turns_and_board().map_or(1, |(_, board)| board.length()), canvas);
    layout
}
