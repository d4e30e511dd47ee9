//! What the mouse or a finger did in this frame, for the game and the editor to read.
//!
//! Positions are in physical pixels of the [`Canvas`], which here is the whole window.

use bevy::prelude::*;

use crate::app::canvas::Canvas;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Click {
    pub button: PointerButton,
    /// Where the pointer was at the press. In a slow frame it may have moved on since.
    pub pixel: Vec2,
}

#[derive(Resource, Default)]
pub(crate) struct PointerState {
    /// The pointer's position, or `None` while it is outside the window.
    pub pixel: Option<Vec2>,
    /// Whether the primary button is held.
    pub is_down: bool,
    /// Whether the pointer moved in this frame.
    pub has_moved: bool,
    /// Every position that the pointer was dragged through in this frame.
    pub drag_path: Vec<Vec2>,
    /// This frame's presses, except those that a control took.
    pub clicks: Vec<Click>,
    /// How many lines the wheel scrolled in this frame. Down and right are positive.
    pub wheel: f32,
    /// Whether there was any pointer event in this frame.
    pub(super) has_input: bool,
}

impl PointerState {
    /// The pointer's position on the 1600 by 900 screen that the interface is laid out on.
    pub fn on_screen(&self, canvas: Canvas) -> Option<Vec2> {
        self.pixel.map(|pixel| canvas.to_screen(pixel))
    }
}
