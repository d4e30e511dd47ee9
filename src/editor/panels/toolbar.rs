//! The bar at the top of the editor: the file's commands, its name, the view's options, and Play.

use bevy::prelude::*;
use zuma_tools::editing::{HistoryStep, Symmetry, Toolbox};

use crate::{
    editor::{
        controls::{PanelRebuilder, button_node, icon, run_action, square_node, text},
        schedule::EditorSystems,
        state::Editor,
    },
    locale::{Phrase, phrase},
    ui::{
        input::Action,
        navigation::Menu,
        widgets::{SelectedOption, emit_action, flat_button, open_menu},
    },
    view::ui_style::{self, label, row},
};

/// How many characters of the project's name fit between the buttons.
const NAME_CHARACTERS: usize = 22;
/// Wide enough for each of its labels, so that the buttons beside it never move.
const SYMMETRY_BUTTON_WIDTH: f32 = 196.0;
const DISABLED_ICON_ALPHA: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_toolbar.in_set(EditorSystems::Display));
}

#[derive(PartialEq)]
pub(super) struct ToolbarKey {
    name: String,
    is_unsaved: bool,
    can_undo: bool,
    can_redo: bool,
    snaps_to_grid: bool,
    symmetry: Symmetry,
}

fn rebuild_toolbar(mut panel: PanelRebuilder<ToolbarKey>, editor: Res<Editor>) {
    let Editor { project, toolbox, .. } = &*editor;
    let key = ToolbarKey {
        name: project.name().to_owned(),
        is_unsaved: project.is_unsaved(),
        can_undo: project.can_step_history(HistoryStep::Undo),
        can_redo: project.can_step_history(HistoryStep::Redo),
        snaps_to_grid: toolbox.snaps_to_grid,
        symmetry: toolbox.symmetry,
    };
    let ToolbarKey { is_unsaved, can_undo, can_redo, .. } = key;
    panel.rebuild_if_changed(key, |bar| {
        let (menu, save, share) =
            (phrase!("editor-menu"), phrase!("editor-save"), phrase!("editor-share"));
        bar.spawn((
            flat_button(menu.name(), button_node(), open_menu(Menu::Editor)),
            children![icon("art/editor/menu.svg"), text(menu)],
        ));
        bar.spawn(flat_button(save.name(), button_node(), emit_action(Action::Save)))
            .with_child(text(save))
            .insert_if(SelectedOption, || is_unsaved);
        bar.spawn(icon_only_button("undo", "art/editor/undo.svg", Action::Undo, can_undo));
        bar.spawn(icon_only_button("redo", "art/editor/redo.svg", Action::Redo, can_redo));
        spawn_title(bar, project.name(), is_unsaved);
        if editor.level().is_some() {
            spawn_field_options(bar, toolbox);
        }
        let set_apart = Node { margin: UiRect::left(px(18)), ..button_node() };
        bar.spawn(flat_button(share.name(), set_apart, open_menu(Menu::Share)))
            .with_child(text(share));
        bar.spawn((
            labelled_button(phrase!("editor-play"), "art/editor/play.svg", Action::ToggleTrial),
            SelectedOption,
        ));
    });
}

fn spawn_title(bar: &mut ChildSpawnerCommands, name: &str, is_unsaved: bool) {
    let node = Node { flex_grow: 1.0, flex_basis: px(0), overflow: Overflow::clip(), ..row(12.0) };
    bar.spawn(node).with_children(|title| {
        title.spawn(label(Phrase::user_name(name, NAME_CHARACTERS), 26.0, ui_style::GOLD));
        if is_unsaved {
            let note = phrase!("editor-unsaved");
            title.spawn((note.name(), label(note, 18.0, ui_style::MUTED)));
        }
    });
}

/// The grid, symmetry and zoom, which a puzzle does not have.
fn spawn_field_options(bar: &mut ChildSpawnerCommands, toolbox: &Toolbox) {
    bar.spawn(labelled_button(phrase!("editor-grid"), "art/editor/grid.svg", Action::ToggleGrid))
        .insert_if(SelectedOption, || toolbox.snaps_to_grid);

    let symmetry_name = match toolbox.symmetry {
        Symmetry::Off => phrase!("symmetry-off"),
        Symmetry::LeftRight => phrase!("symmetry-left-right"),
        Symmetry::TopBottom => phrase!("symmetry-top-bottom"),
        Symmetry::HalfTurn => phrase!("symmetry-half-turn"),
    };
    let next = run_action(|editor| editor.toolbox.symmetry = editor.toolbox.symmetry.next());
    let node = Node { width: px(SYMMETRY_BUTTON_WIDTH), ..button_node() };
    bar.spawn((
        flat_button(Name::new("symmetry"), node, next),
        children![icon("art/editor/symmetry.svg"), text(symmetry_name)],
    ))
    .insert_if(SelectedOption, || toolbox.symmetry != Symmetry::Off);

    bar.spawn(icon_only_button("zoom-out", "art/editor/minus.svg", Action::Zoom(-1), true));
    bar.spawn(icon_only_button("zoom-fit", "art/editor/fit.svg", Action::Zoom(0), true));
    bar.spawn(icon_only_button("zoom-in", "art/editor/plus.svg", Action::Zoom(1), true));
}

fn labelled_button(name: Phrase, icon_path: &'static str, action: Action) -> impl Bundle {
    (
        flat_button(name.name(), button_node(), emit_action(action)),
        children![icon(icon_path), text(name)],
    )
}

fn icon_only_button(
    name: &'static str,
    icon_path: &'static str,
    action: Action,
    is_enabled: bool,
) -> impl Bundle {
    let color = Color::WHITE.with_alpha(if is_enabled { 1.0 } else { DISABLED_ICON_ALPHA });
    (
        flat_button(Name::new(name), square_node(), emit_action(action)),
        children![(ImageNode { color, ..default() }, icon(icon_path))],
    )
}
