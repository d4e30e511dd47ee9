//! Where each cell of the straight board is, and how a long board scrolls.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use zuma_core::rules::Cell;

use super::{
    ActiveGame, AppSystems, Audience, ViewOptions,
    canvas::{Canvas, MIDDLE},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardLayout>().add_systems(Update, follow.in_set(AppSystems::Layout));
}

/// Room beside the first and the last cell, in cells, for the stop and the pit.
const MARGIN: f32 = 1.7;
const SMALLEST_PITCH: f32 = 41.0;

#[derive(Resource, Default)]
pub(crate) struct BoardLayout {
    pub pitch: f32,
    cells: u32,
    /// Half the width of the canvas.
    reach: f32,
    /// The cell, with a fraction, that is in the middle of the screen.
    centre: f32,
    /// Where `centre` is gliding to.
    goal: f32,
    /// The `x` of the middle cell, on a pixel's edge.
    origin: f32,
    /// The `x` of the shooter, which glides to the cell that is pointed at.
    pub shooter: f32,
    /// The cell, with a fraction, that a video's camera keeps in the middle.
    pub held: Option<f32>,
}

impl BoardLayout {
    pub const BOARD: f32 = 330.0;
    pub const PREVIEW: f32 = 468.0;
    pub const BAND: (f32, f32) = (190.0, 550.0);
    pub const RAIL: f32 = 668.0;
    pub const OVERVIEW: Rect = Rect { min: vec2(60.0, 96.0), max: vec2(1540.0, 126.0) };

    /// Large cells for a short board, and readable ones for a board that scrolls. Whole pixels, so tiles meet.
    pub fn pitch(cells: u32, canvas: Canvas) -> f32 {
        let fitting = canvas.frame().width() / (cells as f32 + 2.0 * MARGIN);
        let pitch = if fitting < SMALLEST_PITCH { 58.0 } else { fitting.min(72.0) };
        (pitch * canvas.scale()).floor().max(1.0) / canvas.scale()
    }

    pub fn scrolls(&self) -> bool {
        self.half_view() * 2.0 < self.cells as f32 + 2.0 * MARGIN - 0.01
    }

    fn half_view(&self) -> f32 {
        self.reach / self.pitch
    }

    pub fn x(&self, cell: f32) -> f32 {
        self.origin + (cell - self.centre.round()) * self.pitch
    }

    /// The cell whose column holds `x`, or the nearest.
    pub fn cell_at(&self, x: f32) -> Cell {
        let cell = ((x - self.origin) / self.pitch + self.centre.round()).round();
        Cell((cell as u32).clamp(1, self.cells.max(1)))
    }

    /// The cells on screen, and one more on each side.
    pub fn visible(&self) -> RangeInclusive<u32> {
        let reach = self.half_view() + 2.0;
        ((self.centre - reach) as u32).max(1)..=((self.centre + reach) as u32).min(self.cells + 1)
    }

    /// The part of the board on screen, from 0 to 1.
    pub fn window(&self) -> (f32, f32) {
        let part = |cell: f32| (cell / self.cells as f32).clamp(0.0, 1.0);
        (part(self.centre - self.half_view()), part(self.centre + self.half_view()))
    }

    /// Whether it has yet to reach where it is scrolled to.
    pub fn is_gliding(&self) -> bool {
        (self.goal - self.centre).abs() > 0.01
    }

    pub fn scroll_by(&mut self, cells: f32) {
        self.goal = self.within_board(self.goal + cells);
    }

    /// Brings a cell to the middle, unless it is well in sight already.
    pub fn reveal(&mut self, cell: Cell) {
        let away = cell.0 as f32 - self.goal;
        if away.abs() > self.half_view() - 2.0 {
            self.scroll_by(away);
        }
    }

    /// Scrolls to a point of the overview strip.
    pub fn scroll_to_overview(&mut self, x: f32) {
        // Its last few pixels are the board's very ends, however many cells a pixel is.
        let strip = Self::OVERVIEW.inflate(-6.0);
        self.goal = self.within_board((x - strip.min.x) / strip.width() * self.cells as f32);
    }

    fn within_board(&self, centre: f32) -> f32 {
        let (cells, inset) = (self.cells as f32, self.half_view() - MARGIN);
        if self.scrolls() {
            centre.min(cells + 0.5 - inset).max(0.5 + inset)
        } else {
            (cells + 1.0) / 2.0 + 0.25
        }
    }
}

/// Glides the board and the shooter. A player scrolls freely; a spectator is shown the pointed cell.
fn follow(
    active: Res<ActiveGame>,
    options: Res<ViewOptions>,
    canvas: Res<Canvas>,
    time: Res<Time>,
    mut layout: ResMut<BoardLayout>,
) {
    let Some((turns, board)) = active.simulation().turns_and_board() else {
        return;
    };
    (layout.cells, layout.reach) = (board.length(), canvas.span().x / 2.0);
    layout.pitch = BoardLayout::pitch(layout.cells, *canvas);
    if active.has_jumped {
        layout.goal = 0.0;
    }
    layout.scroll_by(0.0);
    if active.has_jumped || active.audience != Audience::Player {
        layout.reveal(turns.pointed);
    }

    let share = if active.has_jumped || options.reduced_motion {
        1.0
    } else {
        1.0 - (-22.0 * time.delta_secs()).exp()
    };
    layout.centre = match layout.held {
        Some(cell) => layout.within_board(cell),
        None => layout.centre.lerp(layout.goal, share),
    };
    let left_edge = MIDDLE.x + (layout.centre.round() - layout.centre - 0.5) * layout.pitch;
    layout.origin = canvas.snap(vec2(left_edge, 0.0)).x + layout.pitch / 2.0;
    let under_cell =
        layout.x(turns.pointed.0 as f32).clamp(MIDDLE.x - layout.reach, MIDDLE.x + layout.reach);
    layout.shooter = layout.shooter.lerp(under_cell, share);
}
