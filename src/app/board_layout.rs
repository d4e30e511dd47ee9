//! Where the cells of a turn-based game's straight board lie on the screen, and how a long board
//! scrolls. The balls roll from the end stop, on the left, towards the pit, on the right. The
//! shooter slides on a rail below them.
//!
//! All lengths are screen units, of which the screen has 1600 by 900, and a [`Canvas`] maps them to
//! pixels. A position in cells counts from 1, and may have a fraction.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use zuma_core::rules::Cell;

use super::{
    AppSystems, Audience, Games,
    canvas::{Canvas, SCREEN_CENTRE},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_layouts.in_set(AppSystems::Layout));
}

/// Cells of room beside each end of the board, for the end stop and the pit.
const END_MARGIN: f32 = 1.7;
/// A board scrolls if fitting it would make its cells narrower than this.
const MIN_CELL_WIDTH: f32 = 41.0;
const MAX_CELL_WIDTH: f32 = 72.0;
const SCROLLING_CELL_WIDTH: f32 = 58.0;
/// A cell this many cells or fewer from the screen's side is not yet comfortably in view.
const EDGE_CELLS: f32 = 2.0;
/// Cells that a board which fits is shifted left, because the pit is wider than the end stop.
const PIT_OFFSET: f32 = 0.25;
/// Positions closer than this many cells count as equal.
const TOLERANCE: f32 = 0.01;
/// How quickly scrolling and the shooter approach their targets, as a decay rate per second.
const GLIDE_RATE: f32 = 22.0;
/// A click within this distance of an end of the overview strip scrolls to that end of the board.
const OVERVIEW_END_ZONE: f32 = 6.0;

/// The scroll position and cell size of one turn-based game. Arcade games do not use theirs.
#[derive(Component, Default)]
pub(crate) struct BoardLayout {
    /// The width of a cell, which is a ball's diameter.
    pub cell_width: f32,
    /// The shooter's `x`, which glides to the cell that is pointed at.
    pub shooter_x: f32,
    /// The cell that a video's camera keeps in the centre, overriding the scroll position.
    pub camera_cell: Option<f32>,
    cell_count: u32,
    half_canvas_width: f32,
    /// The position in cells that is at the screen's centre.
    centre: f32,
    /// The position that `centre` is gliding to.
    target_centre: f32,
    /// The `x` of the whole cell nearest to `centre`, chosen so that cells begin on pixel edges.
    centre_cell_x: f32,
}

impl BoardLayout {
    /// The row of the board's cells.
    pub const BOARD_Y: f32 = 330.0;
    /// The row that previews the next shot.
    pub const PREVIEW_Y: f32 = 468.0;
    /// The top and bottom of the dark band behind the board and the preview.
    pub const BAND_Y: (f32, f32) = (190.0, 550.0);
    /// The rail that the shooter slides on.
    pub const RAIL_Y: f32 = 668.0;
    /// The strip that shows all of a board that scrolls.
    pub const OVERVIEW: Rect = Rect { min: vec2(60.0, 96.0), max: vec2(1540.0, 126.0) };

    /// The cell width for a board: a whole number of pixels, so that its tiles meet.
    pub fn cell_width_for(cell_count: u32, canvas: Canvas) -> f32 {
        let fitting = canvas.visible_screen().width() / (cell_count as f32 + 2.0 * END_MARGIN);
        let width = if fitting < MIN_CELL_WIDTH {
            SCROLLING_CELL_WIDTH
        } else {
            fitting.min(MAX_CELL_WIDTH)
        };
        (width * canvas.scale()).floor().max(1.0) / canvas.scale()
    }

    /// Sizes the cells of a board for a canvas.
    pub fn fit(&mut self, cell_count: u32, canvas: Canvas) {
        self.cell_count = cell_count;
        self.half_canvas_width = canvas.size_in_units().x / 2.0;
        self.cell_width = Self::cell_width_for(cell_count, canvas);
    }

    /// Whether the board is too long for the screen.
    pub fn scrolls(&self) -> bool {
        self.half_width_in_cells() * 2.0 < self.cell_count as f32 + 2.0 * END_MARGIN - TOLERANCE
    }

    pub fn half_width_in_cells(&self) -> f32 {
        self.half_canvas_width / self.cell_width
    }

    /// The `x` of a position in cells.
    pub fn x_of(&self, cell: f32) -> f32 {
        self.centre_cell_x + (cell - self.centre.round()) * self.cell_width
    }

    /// The cell whose column holds `x`, or else the nearest cell.
    pub fn cell_at(&self, x: f32) -> Cell {
        let cell = ((x - self.centre_cell_x) / self.cell_width + self.centre.round()).round();
        Cell((cell as u32).clamp(1, self.cell_count.max(1)))
    }

    /// The numbers of the cells on screen, and of a few more on each side.
    pub fn visible_cells(&self) -> RangeInclusive<u32> {
        let reach = self.half_width_in_cells() + EDGE_CELLS;
        let (first, last) = ((self.centre - reach) as u32, (self.centre + reach) as u32);
        first.max(1)..=last.min(self.cell_count + 1)
    }

    /// Where the visible part of the board begins and ends, as shares of its length.
    pub fn visible_shares(&self) -> (f32, f32) {
        let share = |cell: f32| (cell / self.cell_count as f32).clamp(0.0, 1.0);
        let reach = self.half_width_in_cells();
        (share(self.centre - reach), share(self.centre + reach))
    }

    /// Whether the board is still moving towards its scroll position.
    pub fn is_gliding(&self) -> bool {
        (self.target_centre - self.centre).abs() > TOLERANCE
    }

    pub fn scroll_by(&mut self, cells: f32) {
        self.target_centre = self.clamp_centre(self.target_centre + cells);
    }

    /// Scrolls a cell to the centre, unless it is comfortably in view already.
    pub fn reveal(&mut self, cell: Cell) {
        let distance = cell.0 as f32 - self.target_centre;
        if distance.abs() > self.half_width_in_cells() - EDGE_CELLS {
            self.scroll_by(distance);
        }
    }

    /// Scrolls to the part of the board that the overview strip shows at `x`.
    pub fn scroll_to_overview(&mut self, x: f32) {
        let strip = Self::OVERVIEW.inflate(-OVERVIEW_END_ZONE);
        let share = (x - strip.min.x) / strip.width();
        self.target_centre = self.clamp_centre(share * self.cell_count as f32);
    }

    /// The nearest scroll position that shows no more than the margin beyond either end.
    pub fn clamp_centre(&self, centre: f32) -> f32 {
        let (cells, inset) = (self.cell_count as f32, self.half_width_in_cells() - END_MARGIN);
        if self.scrolls() {
            centre.min(cells + 0.5 - inset).max(0.5 + inset)
        } else {
            (cells + 1.0) / 2.0 + PIT_OFFSET
        }
    }

    /// Scrolls the board by `share` of the way to its target.
    fn glide_board(&mut self, share: f32, canvas: Canvas) {
        self.centre = match self.camera_cell {
            Some(cell) => self.clamp_centre(cell),
            None => self.centre.lerp(self.target_centre, share),
        };
        let cell_left =
            SCREEN_CENTRE.x + (self.centre.round() - self.centre - 0.5) * self.cell_width;
        self.centre_cell_x = canvas.snap_to_pixel(vec2(cell_left, 0.0)).x + self.cell_width / 2.0;
    }

    /// Moves the shooter by `share` of the way to a cell, but never off the canvas.
    fn glide_shooter(&mut self, share: f32, pointed: Cell) {
        let reach = self.half_canvas_width;
        let target =
            self.x_of(pointed.0 as f32).clamp(SCREEN_CENTRE.x - reach, SCREEN_CENTRE.x + reach);
        self.shooter_x = self.shooter_x.lerp(target, share);
    }
}

/// Glides each board and its shooter. A player scrolls freely; others follow the pointed cell.
fn update_layouts(mut games: Games<&mut BoardLayout>, time: Res<Time>) {
    for (frame, mut layout) in games.iter_mut() {
        let Some((turns, board)) = frame.simulation().turns_and_board() else { continue };
        layout.fit(board.length(), frame.canvas);
        // After a seek or a new game, scrolling starts again from the left end.
        let target = if frame.has_jumped { 0.0 } else { layout.target_centre };
        layout.target_centre = layout.clamp_centre(target);
        if frame.has_jumped || frame.audience != Audience::Player {
            layout.reveal(turns.selected_cell);
        }

        // The share of the remaining way to cover in this frame, alike at any frame rate.
        let glide = if frame.has_jumped || frame.options.reduced_motion {
            1.0
        } else {
            1.0 - (-GLIDE_RATE * time.delta_secs()).exp()
        };
        layout.glide_board(glide, frame.canvas);
        layout.glide_shooter(glide, turns.selected_cell);
    }
}
