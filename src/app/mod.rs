//! What the window and the video renderer share: the order of a frame, and the game in it.
//!
//! They write these resources, and the view reads them.

mod active_game;
mod board_layout;
pub(crate) mod canvas;
mod direct;
mod field_view;
mod stage;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use zuma_core::game::Quality;

pub(crate) use self::{
    active_game::{ActiveGame, Audience, UpcomingGame},
    board_layout::BoardLayout,
    field_view::FieldView,
};
use crate::locale::Locale;

pub(crate) fn plugin(app: &mut App) {
    use AppSystems::*;
    // Our systems take microseconds each, which is less than handing them to another thread does.
    app.edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    let frame = (Measure, Input, Act, Step, Layout, Prepare, React, Draw, Present, Finish);
    app.configure_sets(Update, frame.chain())
        .init_resource::<Locale>()
        .init_resource::<ViewOptions>()
        .add_plugins((canvas::plugin, direct::plugin, active_game::plugin, board_layout::plugin));
}

/// A frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AppSystems {
    /// The canvas learns its size.
    Measure,
    /// Keys and buttons become actions, and the menus take theirs.
    Input,
    /// The game takes its actions and clicks.
    Act,
    /// The simulation takes its steps.
    Step,
    /// A turn-based board scrolls.
    Layout,
    /// Pictures are baked for the active game.
    Prepare,
    /// What happened becomes effects and sound cues.
    React,
    /// Everything tells the painter what to show.
    Draw,
    /// The painter's list becomes sprites, the cues become sound, and the interface follows the game.
    Present,
    /// Phrases become text, and what was for this frame alone is dropped.
    Finish,
}

#[derive(Resource, Default)]
pub(crate) struct ViewOptions {
    pub reduced_motion: bool,
    pub quality: Quality,
    /// No aim guide at all.
    pub hides_guide: bool,
    /// A message stands between the corner plates, so the HUD leaves that place to it.
    pub has_notice: bool,
    /// A turn-based game shows its last shot, before and after, in place of its board.
    pub is_slide: bool,
}
