//! [`Frame`]: what a test sees of the window.

use std::{collections::BTreeMap, time::Instant};

/// One line of the program's frame log.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Frame {
    /// The name of the open `Menu`, or of the `Activity` if no menu is open.
    pub screen: String,
    /// Whether the screen has all of its pictures and input is accepted.
    pub is_ready: bool,
    /// Whether a picture is being rendered in the background.
    pub is_baking: bool,
    /// The simulation's step, of which there are 60 a second.
    pub step: u32,
    /// The points of an arcade game, or the shots fired in a turn-based one.
    pub score: u32,
    /// The microseconds that the game's own systems took.
    #[allow(dead_code, reason = "the benchmark reads it")]
    pub micros: u64,
    /// The name of the focused control.
    pub focus: Option<String>,
    /// The width and height of the canvas, which a low quality makes smaller than the window.
    pub pixels: [u32; 2],
    /// Each named control and toast, with its centre's x and y, its width and its height in pixels.
    pub boxes: BTreeMap<String, [f32; 4]>,
    /// When the line was read.
    #[serde(skip, default = "Instant::now")]
    pub arrived: Instant,
}

impl Frame {
    /// Whether a control or a toast of this name is shown.
    pub fn has(&self, name: &str) -> bool {
        self.boxes.contains_key(name)
    }
}
