//! [`FrozenCells`]: which balls of a board are in ice.

use super::{Cell, Span};

/// The cells of the frozen balls, in no order. They are kept apart from the board's colours, so
/// that ice does not change which balls match. Whatever moves a ball must move its entry too.
#[derive(Clone, Default)]
pub(super) struct FrozenCells(pub Vec<Cell>);

impl FrozenCells {
    /// Follows the balls in `row` as `moved` takes each to a new cell.
    #[inline]
    pub fn shift(&mut self, row: Span, moved: fn(Cell) -> Cell) {
        self.0.iter_mut().filter(|cell| row.contains(**cell)).for_each(|cell| *cell = moved(*cell));
    }

    /// Removes the ice in `row`. Returns whether there was any.
    #[inline]
    pub fn thaw(&mut self, row: Span) -> bool {
        !self.0.is_empty() && self.0.extract_if(.., |cell| row.contains(*cell)).count() > 0
    }
}
