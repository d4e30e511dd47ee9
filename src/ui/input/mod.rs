//! The player's input, read once a frame for all screens.
//!
//! Keys and gamepad buttons become [`Actions`], by the bindings of the current [`InputContext`].
//! The mouse and the touch screen become the [`PointerState`]. While a text field has the focus,
//! keys without a binding edit its text.

mod action;
mod bindings;
mod context;
mod gamepad;
mod keyboard;
mod modifiers;
mod pointer;
mod pointer_filter;
mod screen_keyboard;
mod text_editing;
mod touch;
mod window_focus;

use bevy::{input_focus::InputFocusSystems, prelude::*, ui_widgets::ImeSystems};

pub(crate) use self::{
    action::{Action, Actions, DeviceActions, InputDelay, InputDevice, on_action},
    context::InputContext,
    pointer::PointerState,
    screen_keyboard::{ScreenKey, ScreenKeyboard},
    window_focus::WindowFocus,
};
use crate::{app::AppSystems, platform::window::IdleTimer};

pub(super) fn plugin(app: &mut App) {
    let read_input = (
        context::update_context,
        keyboard::read_keyboard,
        text_editing::apply_text_edits,
        gamepad::read_gamepads,
        action::drop_actions_during_delay,
        action::drop_actions_while_loading,
        screen_keyboard::operate_screen_keyboard,
    );
    // Bevy's widgets have keys of their own, which would ignore our bindings and contexts.
    let bevy_key_handling = (InputFocusSystems::Dispatch, ImeSystems::HandleEvents);
    app.init_resource::<Actions>()
        .init_resource::<DeviceActions>()
        .init_resource::<InputContext>()
        .init_resource::<InputDelay>()
        .init_resource::<text_editing::TextEdits>()
        .add_plugins((window_focus::plugin, pointer_filter::plugin, touch::plugin))
        .configure_sets(PreUpdate, bevy_key_handling.run_if(|| false))
        .add_systems(Update, read_input.chain().in_set(ReadInput).in_set(AppSystems::Input))
        .add_systems(Update, clear_actions.in_set(AppSystems::Finish));
}

/// After this set, [`Actions`] holds the frame's actions, and the focused text field holds all
/// that was typed before them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadInput;

/// Runs at the end of a frame and not at the start of the next, because a clicked button adds its
/// action before the keys are read. Any input also keeps the window drawing.
fn clear_actions(
    (mut actions, mut by_device): (ResMut<Actions>, ResMut<DeviceActions>),
    pointer: Res<PointerState>,
    mut idle_timer: ResMut<IdleTimer>,
) {
    if !actions.pressed.is_empty() || pointer.has_input {
        idle_timer.reset();
    }
    *actions = default();
    by_device.0.clear();
}
