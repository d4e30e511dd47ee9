//! The sizes of the editor's panels, in screen units, and the area that they leave for the field.
//!
//! Screen units are those of the 1600 by 900 screen that the interface is laid out on. The canvas
//! is the window's pixels, and can span more than that screen.

use bevy::prelude::*;

use crate::app::canvas::{Canvas, SCREEN_CENTRE, SCREEN_SIZE};

pub(super) const TOOLBAR_HEIGHT: f32 = 62.0;
pub(super) const TOOL_LIST_WIDTH: f32 = 176.0;
pub(super) const SETTINGS_WIDTH: f32 = 376.0;
pub(super) const STATUS_LINE_HEIGHT: f32 = 54.0;
pub(super) const DIFFICULTY_HEIGHT: f32 = 178.0;

/// The part of the screen between the panels of the level editor.
pub(super) fn field_area(canvas: Canvas) -> Rect {
    // A window of a few pixels spans less than the screen, which would turn the area inside out.
    let window = Rect::from_center_size(SCREEN_CENTRE, canvas.size_in_units().max(SCREEN_SIZE));
    Rect {
        min: window.min + vec2(TOOL_LIST_WIDTH, TOOLBAR_HEIGHT),
        max: window.max - vec2(SETTINGS_WIDTH, STATUS_LINE_HEIGHT + DIFFICULTY_HEIGHT),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_field_has_room_in_a_window_of_any_size() {
        for pixels in [[1, 1], [300, 1], [1, 300], [1600, 900], [8000, 100]] {
            let size = field_area(Canvas::whole(pixels.into(), 1.0)).size();
            assert!(size.cmpge(vec2(1000.0, 600.0)).all(), "{size} in {pixels:?}");
        }
    }
}
