//! The editor's buttons, and the [`EditorAction`]s that they run.

use std::sync::Arc;

use bevy::{ecs::system::IntoObserverSystem, prelude::*};
use zuma_core::formats::level::LevelData;
use zuma_tools::editing::Toolbox;

use super::rows::text;
use crate::{
    editor::state::Editor,
    locale::Phrase,
    ui::widgets::{Activate, SelectedOption, flat_button},
    view::{ui_pictures::drawing, ui_style::row},
};

const BUTTON_HEIGHT: f32 = 44.0;
const ICON_SCALE: f32 = 0.85;

/// What a button does to the editor.
pub(crate) trait EditorAction: Fn(&mut Editor) + Send + Sync + 'static {}

impl<T: Fn(&mut Editor) + Send + Sync + 'static> EditorAction for T {}

/// The actions of the buttons that were pressed in this frame. Bevy reports a press before the
/// frame's typing is read, so they wait here until that has been applied.
#[derive(Resource, Default)]
pub(crate) struct PendingActions(Vec<Arc<dyn EditorAction>>);

pub(super) fn run_pending_actions(mut pending: ResMut<PendingActions>, mut editor: ResMut<Editor>) {
    for action in pending.0.drain(..) {
        action(&mut editor);
    }
}

/// An observer for a button that runs `action`.
pub(crate) fn run_action(
    action: impl EditorAction,
) -> impl Fn(On<Activate>, ResMut<PendingActions>) {
    let action: Arc<dyn EditorAction> = Arc::new(action);
    move |_, mut pending| pending.0.push(action.clone())
}

/// An action that changes the level in one undo step.
pub(crate) fn edit_level(
    change: impl Fn(&mut Toolbox, &mut LevelData) + Send + Sync + 'static,
) -> impl EditorAction {
    move |editor: &mut Editor| editor.edit_level(None, &change)
}

/// The layout of a button that is as wide as its contents.
pub(crate) fn button_node() -> Node {
    Node {
        height: px(BUTTON_HEIGHT),
        min_width: px(BUTTON_HEIGHT),
        padding: UiRect::horizontal(px(10)),
        border_radius: BorderRadius::all(px(11)),
        flex_shrink: 0.0,
        ..row(8.0)
    }
}

/// The layout of a button that holds only an icon.
pub(crate) fn square_node() -> Node {
    Node { padding: UiRect::ZERO, ..button_node() }
}

/// The drawing at an asset path, at the size for a button.
pub(crate) fn icon(path: &'static str) -> impl Bundle {
    drawing(path, ICON_SCALE)
}

/// A button with an icon. The window tests find it by `name`.
pub(crate) fn square_button(
    name: impl Into<Name>,
    icon_path: &'static str,
    action: impl EditorAction,
) -> impl Bundle {
    (flat_button(name.into(), square_node(), run_action(action)), children![icon(icon_path)])
}

/// A button with text, which grows to fill its row.
pub(crate) fn text_button<M: Send + Sync + 'static>(
    label: Phrase,
    observer: impl IntoObserverSystem<Activate, (), M> + Sync,
) -> impl Bundle {
    let node = Node { flex_grow: 1.0, ..button_node() };
    (flat_button(label.name(), node, observer), children![text(label)])
}

/// A text button for one of several options, which stands out while that is selected.
pub(crate) fn spawn_choice(
    parent: &mut ChildSpawnerCommands,
    label: Phrase,
    is_selected: bool,
    action: impl EditorAction,
) {
    parent.spawn(text_button(label, run_action(action))).insert_if(SelectedOption, || is_selected);
}
