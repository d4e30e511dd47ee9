//! Keys and gamepad buttons become the actions of the current context. The pointer stays itself.

mod bindings;
mod gamepad;
mod keyboard;
mod pointer;
mod touch;
mod window_focus;

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};

pub(crate) use self::{pointer::PointerState, window_focus::WindowFocus};
use super::navigation::{Activity, Menu};
use crate::{
    app::{Active, AppSystems, ShownGame},
    editor::model::Tool,
    platform::window::KeepAwake,
};

pub(crate) fn plugin(app: &mut App) {
    let read = (choose_context, keyboard::read, gamepad::read, hold_back).chain();
    app.init_resource::<Actions>()
        .init_resource::<InputContext>()
        .init_resource::<InputDelay>()
        .add_plugins((window_focus::plugin, pointer::plugin, touch::plugin))
        .add_systems(Update, read.in_set(ReadInput).in_set(AppSystems::Input))
        .add_systems(Update, forget_the_frame.in_set(AppSystems::Finish));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadInput;

/// Which table of bindings is in force.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum InputContext {
    #[default]
    Menu,
    /// A text field has the focus.
    Typing,
    Arcade,
    Turns,
    Viewer,
    Editor,
}

/// Something that the player asks for, by key, pad or button. A way is -1 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Moves the focus or a slider, with `y` down.
    Navigate(IVec2),
    Confirm,
    Back,
    /// To another world of the map, or another page.
    TurnPage(i32),
    TogglePause,
    Fire,
    Swap,
    /// To the next pad, or round to the rail's other side.
    Hop,
    /// Moves the chosen cell by so many.
    MoveCell(i32),
    Undo,
    Restart,
    Hint,
    SeekStep(i32),
    SeekShot(i32),
    SeekEnd(i32),
    Speed(i32),
    MarkIn,
    MarkOut,
    Screenshot,
    FullScreen,
    /// From the editor to a game of its work, and back.
    Trial,
    Save,
    Redo,
    Take(Tool),
    Delete,
    SelectAll,
    /// Moves the selection, with `y` down.
    Nudge(IVec2),
    /// With 0, until the whole field fits.
    Zoom(i32),
    ToggleGrid,
}

impl Action {
    fn repeats_while_held(self) -> bool {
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

/// This frame's input.
#[derive(Resource, Default)]
pub(crate) struct Actions {
    /// In the order that they came.
    pub pressed: Vec<Action>,
    /// Left or right on the keys or the pad's cross, while held.
    pub turn: f32,
    /// The left stick outside its dead zone, with `y` down.
    pub stick: Option<Vec2>,
}

/// A run condition.
pub(crate) fn on_action(action: Action) -> impl Fn(Res<Actions>) -> bool + Clone {
    move |actions| actions.pressed.contains(&action)
}

/// Seconds for which presses are dropped, after a screen that the player did not ask for.
#[derive(Resource, Default)]
pub(crate) struct InputDelay(pub f32);

impl InputDelay {
    pub fn is_over(&self) -> bool {
        self.0 <= 0.0
    }
}

fn choose_context(
    (activity, menu): (Res<State<Activity>>, Res<State<Menu>>),
    (active, focus): (Active<&ShownGame>, Res<InputFocus>),
    text_fields: Query<(), With<EditableText>>,
    mut context: ResMut<InputContext>,
) {
    *context = match (activity.get(), menu.get()) {
        _ if focus.get().is_some_and(|focus| text_fields.contains(focus)) => InputContext::Typing,
        (Activity::Play, Menu::None) if active.is_arcade() => InputContext::Arcade,
        (Activity::Play, Menu::None) => InputContext::Turns,
        (Activity::Watch, Menu::None) => InputContext::Viewer,
        (Activity::Edit, Menu::None) => InputContext::Editor,
        _ => InputContext::Menu,
    };
}

fn hold_back(mut delay: ResMut<InputDelay>, time: Res<Time<Real>>, mut actions: ResMut<Actions>) {
    if !delay.is_over() {
        delay.0 -= time.delta_secs();
        actions.pressed.clear();
    }
}

/// At the frame's end, for a clicked button adds its action before the keys are read.
fn forget_the_frame(
    mut actions: ResMut<Actions>,
    pointer: Res<PointerState>,
    mut awake: ResMut<KeepAwake>,
) {
    if !actions.pressed.is_empty() || pointer.is_in_use() {
        awake.renew();
    }
    *actions = default();
}
