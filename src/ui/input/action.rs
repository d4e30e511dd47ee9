//! The actions that keys, gamepad buttons and on-screen buttons produce, and that screens read.

use bevy::prelude::*;
use zuma_tools::editing::Tool;

use crate::app::ScreenLoading;

/// Something that the player asks for. An `i32` is a direction, -1 or 1, unless the variant says
/// otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Moves the focus or a slider, with `y` down.
    Navigate(IVec2),
    Confirm,
    Back,
    /// Shows another page of a list, or another world of the map.
    TurnPage(i32),
    TogglePause,
    Fire,
    /// Swaps the shooter's two balls.
    Swap,
    /// Moves the shooter to the next of its fixed places (pads), or turns it to face the other side
    /// of the rail that it slides on.
    Hop,
    /// Moves the target of a turn-based shot by this many cells.
    MoveCell(i32),
    Undo,
    Restart,
    Hint,
    /// Moves a replay by one simulation step.
    SeekStep(i32),
    /// Moves a replay to the previous or the next shot.
    SeekShot(i32),
    /// Moves a replay to its start or its end.
    SeekEnd(i32),
    /// Plays a replay slower or faster.
    ChangeSpeed(i32),
    /// Sets the start of the clip to export from a replay.
    MarkIn,
    /// Sets the end of that clip.
    MarkOut,
    /// Opens the keyboard on the screen, for the text field that has the focus.
    ShowKeyboard,
    Screenshot,
    FullScreen,
    /// Switches between the editor and a trial game of the level that is being edited.
    ToggleTrial,
    Save,
    Redo,
    /// Selects one of the editor's tools.
    SelectTool(Tool),
    Delete,
    SelectAll,
    /// Moves the editor's selection, with `y` down.
    Nudge(IVec2),
    /// Zooms the editor out or in. 0 fits the whole field.
    Zoom(i32),
    ToggleGrid,
}

impl Action {
    pub(super) fn repeats_while_held(self) -> bool {
        matches!(
            self,
            Self::Navigate(_)
                | Self::Nudge(_)
                | Self::MoveCell(_)
                | Self::SeekStep(_)
                | Self::SeekShot(_)
        )
    }
}

/// This frame's input from keys, gamepads and on-screen buttons.
#[derive(Resource, Default)]
pub(crate) struct Actions {
    /// The actions that were triggered, oldest first.
    pub pressed: Vec<Action>,
    /// Negative while a left key or the D-pad's left is held, and positive for right.
    pub turn: f32,
    /// The position of the left stick, with `y` down, if it is outside its dead zone.
    pub stick: Option<Vec2>,
}

impl Actions {
    /// Adds what one device did.
    pub(super) fn add(&mut self, device: &Self) {
        self.pressed.extend(&device.pressed);
        self.turn += device.turn;
        self.stick = self.stick.or(device.stick);
    }
}

/// Something that one player can play with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputDevice {
    /// The mouse or the touch screen, whose input is the `PointerState`.
    Pointer,
    Keyboard,
    Gamepad(Entity),
}

/// This frame's [`Actions`] again, kept apart by device, for players who share the computer.
#[derive(Resource, Default)]
pub(crate) struct DeviceActions(pub Vec<(InputDevice, Actions)>);

impl DeviceActions {
    pub fn of(&self, device: InputDevice) -> Option<&Actions> {
        self.0.iter().find(|(other, _)| *other == device).map(|(_, actions)| actions)
    }
}

/// A run condition that holds in a frame in which `action` was triggered.
pub(crate) fn on_action(action: Action) -> impl Fn(Res<Actions>) -> bool + Clone {
    move |actions| actions.pressed.contains(&action)
}

/// While this runs, actions and clicks are ignored. A screen that opens by itself sets this,
/// so that a shot meant for the game does not press one of its buttons.
#[derive(Resource, Default)]
pub(crate) struct InputDelay {
    pub seconds_left: f32,
}

impl InputDelay {
    pub fn is_over(&self) -> bool {
        self.seconds_left <= 0.0
    }
}

/// Keeps keys and gamepad buttons from acting on a screen that the player cannot see yet.
pub(super) fn drop_actions_while_loading(
    loading: Res<ScreenLoading>,
    (mut actions, mut by_device): (ResMut<Actions>, ResMut<DeviceActions>),
) {
    if loading.is_incomplete {
        by_device.0.clear();
        actions.pressed.retain(|&action| action == Action::FullScreen);
    }
}

pub(super) fn drop_actions_during_delay(
    mut delay: ResMut<InputDelay>,
    time: Res<Time<Real>>,
    (mut actions, mut by_device): (ResMut<Actions>, ResMut<DeviceActions>),
) {
    if !delay.is_over() {
        by_device.0.clear();
        delay.seconds_left -= time.delta_secs();
        actions.pressed.clear();
    }
}
