//! What the window and the video renderer share: the order of a frame, and the games to show.
//!
//! Each game on screen is an entity with a [`ShownGame`], a [`Viewport`] and [`HudOptions`].
//! Any number of them may exist, and despawning one removes its sprites and its HUD.
//! Screens and the video renderer write those components, and the view only reads them.

mod active_game;
mod board_layout;
pub(crate) mod canvas;
mod field_view;
mod game_frame;
mod match_standing;
mod moving_camera;
pub(crate) mod render;
mod screen_loading;
mod shown_game;
mod stage_name;
mod upcoming_game;
mod viewport;

use bevy::prelude::*;
use zuma_core::game::Quality;

pub(crate) use self::{
    active_game::{Active, ActiveGame, HiddenGame, set_active_game, set_second_game},
    board_layout::BoardLayout,
    field_view::FieldView,
    game_frame::{GameFrame, Games},
    match_standing::MatchStanding,
    moving_camera::MovingCamera,
    screen_loading::ScreenLoading,
    shown_game::{Audience, HudOptions, ShownGame},
    stage_name::endless_stage_name,
    upcoming_game::UpcomingGame,
    viewport::Viewport,
};
use crate::locale::Locale;

pub(crate) fn plugin(app: &mut App) {
    use AppSystems::*;
    let frame = (Measure, Input, Act, Step, Layout, Prepare, React, Draw, Present, Finish);
    app.configure_sets(Update, frame.chain())
        .init_resource::<Locale>()
        .init_resource::<ViewOptions>()
        .register_required_components::<ShownGame, Viewport>()
        .register_required_components::<ShownGame, BoardLayout>()
        .register_required_components::<ShownGame, UpcomingGame>()
        .add_plugins((
            board_layout::plugin,
            canvas::plugin,
            render::plugin,
            screen_loading::plugin,
            shown_game::plugin,
        ));
}

/// The phases of the `Update` schedule, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AppSystems {
    /// Reads the window's size and the player's settings.
    Measure,
    /// Turns keys and buttons into actions, and lets the menus handle theirs.
    Input,
    /// Lets the current screen handle its actions and clicks.
    Act,
    /// Steps the simulations.
    Step,
    /// Scrolls the turn-based boards.
    Layout,
    /// Renders each game's background picture and sprite atlas, and drops finished effects.
    Prepare,
    /// Turns the simulations' events into effects and sound cues.
    React,
    /// Lists this frame's sprites in each game's `Painter`.
    Draw,
    /// Turns those lists into quads and the cues into sound, and updates the UI nodes.
    Present,
    /// Translates the UI's text into the player's language, and clears what lasts for one frame.
    Finish,
}

/// Display settings that apply to every shown game.
#[derive(Resource, Default)]
pub(crate) struct ViewOptions {
    /// Stops shaking, pulsing and other animation that is only decoration.
    pub reduced_motion: bool,
    /// Decides which decorative sprites are left out.
    pub quality: Quality,
    /// Leaves out the arcade's aim guide.
    pub hides_aim_guide: bool,
    /// Shows letters and cell numbers on campaign puzzles too. Contest files, the turn-based games
    /// that are opened from a text file, always have them.
    pub always_shows_letters: bool,
    /// Keeps each ball's symbol on top, instead of letting it tumble.
    pub has_upright_symbols: bool,
    /// A toast fills the window's top left corner, so a HUD hides its title and hint there.
    pub has_toast: bool,
    /// Shows a turn-based game's last shot as a slide (before, during, after) instead of its board.
    pub is_slide: bool,
}
