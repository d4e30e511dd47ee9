//! Lays out the panels around the editor's field. Each submodule fills one of them.
//!
//! A panel is spawned empty, with a [`RebuildKey`] whose type says which submodule's system fills
//! it. The field is the gap in which the level or the puzzle shows. A puzzle's par is the fewest
//! shots that win it.

mod difficulty;
mod puzzle_settings;
mod puzzle_shots;
mod settings;
mod status_line;
mod tool_list;
mod toolbar;
mod tuning;

use bevy::prelude::*;

use super::{
    controls::RebuildKey,
    layout::{
        DIFFICULTY_HEIGHT, SETTINGS_WIDTH, STATUS_LINE_HEIGHT, TOOL_LIST_WIDTH, TOOLBAR_HEIGHT,
    },
    schedule::EditorSystems,
    state::Editor,
};
use crate::{
    app::{Active, Viewport},
    ui::navigation::{Activity, Menu},
    view::ui_style::{self, column, row},
};

/// The thickness of the gold line between a panel and the field. It is part of the panel's size.
const FIELD_DIVIDER: f32 = 3.0;
/// The thickness of the gold line between two panels.
const PANEL_DIVIDER: f32 = 1.0;
const TUNING_WIDTH: f32 = 330.0;
const PAR_WIDTH: f32 = 400.0;
const PUZZLE_SHOTS_HEIGHT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::None), spawn_panels.run_if(in_state(Activity::Edit)))
        .add_systems(Update, fill_panels.in_set(EditorSystems::Display))
        .add_plugins((
            difficulty::plugin,
            puzzle_settings::plugin,
            puzzle_shots::plugin,
            settings::plugin,
            status_line::plugin,
            tool_list::plugin,
            toolbar::plugin,
            tuning::plugin,
        ));
}

fn spawn_panels(mut commands: Commands, editor: Res<Editor>) {
    let window = Node { width: percent(100), height: percent(100), ..stack(0.0) };
    commands.spawn((window, DespawnOnExit(Menu::None))).with_children(|root| {
        root.spawn(toolbar());
        root.spawn(divider(FIELD_DIVIDER));
        if editor.level().is_some() {
            root.spawn(level_layout());
        } else {
            spawn_puzzle_layout(root);
        }
    });
}

/// The tools on the left, the settings on the right, and the field above the bots' results.
fn level_layout() -> impl Bundle {
    let side_panel = |width: f32| {
        panel(Node {
            width: px(width - FIELD_DIVIDER),
            padding: UiRect::all(px(10)),
            overflow: Overflow::clip(),
            ..stack(5.0)
        })
    };
    let middle = (
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..stack(0.0) },
        children![
            field_space(),
            divider(FIELD_DIVIDER),
            status_line(),
            divider(PANEL_DIVIDER),
            difficulty_and_tuning(),
        ],
    );
    (
        Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..default() },
        children![
            (side_panel(TOOL_LIST_WIDTH), RebuildKey::<tool_list::ToolListKey>::default()),
            divider(FIELD_DIVIDER),
            middle,
            divider(FIELD_DIVIDER),
            (side_panel(SETTINGS_WIDTH), RebuildKey::<settings::SettingsKey>::default()),
        ],
    )
}

/// The settings and the par above the board, and the brushes and the shots below it.
fn spawn_puzzle_layout(root: &mut ChildSpawnerCommands) {
    let par = Node { width: px(PAR_WIDTH), ..column(6.0) };
    root.spawn((
        panel(Node { padding: UiRect::axes(px(14), px(8)), ..row(36.0) }),
        children![
            (column(6.0), RebuildKey::<puzzle_settings::PuzzleSettingsKey>::default()),
            (par, RebuildKey::<puzzle_settings::ParKey>::default()),
        ],
    ));
    root.spawn(divider(FIELD_DIVIDER));
    root.spawn(field_space());
    root.spawn(divider(FIELD_DIVIDER));
    root.spawn(status_line());
    root.spawn(divider(PANEL_DIVIDER));
    root.spawn((
        panel(Node { height: px(PUZZLE_SHOTS_HEIGHT), ..row(5.0) }),
        RebuildKey::<puzzle_shots::PuzzleShotsKey>::default(),
    ));
}

fn toolbar() -> impl Bundle {
    let node = Node {
        height: px(TOOLBAR_HEIGHT - FIELD_DIVIDER),
        padding: UiRect::horizontal(px(10)),
        flex_shrink: 0.0,
        ..row(6.0)
    };
    (panel(node), RebuildKey::<toolbar::ToolbarKey>::default())
}

/// It grows over the field for a message of more than two lines, such as one with a long path.
fn status_line() -> impl Bundle {
    let node = Node {
        min_height: px(STATUS_LINE_HEIGHT - FIELD_DIVIDER),
        padding: UiRect::horizontal(px(14)),
        overflow: Overflow::clip(),
        ..column(0.0)
    };
    (panel(node), RebuildKey::<status_line::StatusLineKey>::default())
}

fn difficulty_and_tuning() -> impl Bundle {
    let centred_stack = || Node { justify_content: JustifyContent::Center, ..stack(3.0) };
    let difficulty = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        overflow: Overflow::clip(),
        ..centred_stack()
    };
    let tuning = Node { width: px(TUNING_WIDTH), ..centred_stack() };
    (
        panel(Node {
            height: px(DIFFICULTY_HEIGHT),
            padding: UiRect::axes(px(14), px(2)),
            column_gap: px(14),
            ..default()
        }),
        children![
            (difficulty, RebuildKey::<difficulty::DifficultyKey>::default()),
            (tuning, RebuildKey::<tuning::TuningKey>::default()),
        ],
    )
}

/// The gap that the game shows through. The window tests draw on it by its name.
fn field_space() -> impl Bundle {
    (Name::new("field"), Node { flex_grow: 1.0, ..default() })
}

/// A node around the field, which keeps clicks from reaching it.
#[derive(Component)]
#[require(Pickable)]
struct Panel;

fn panel(node: Node) -> impl Bundle {
    (node, Panel)
}

/// Gives the panels a fill only while a game lies behind them. A level keeps to the field's area,
/// so the window's clear colour shows there, which costs a software renderer next to nothing.
fn fill_panels(viewport: Active<&Viewport>, mut panels: Query<&mut BackgroundColor, With<Panel>>) {
    let fill = if viewport.is_whole() { ui_style::PANEL_FILL } else { Color::NONE };
    for mut background in &mut panels {
        background.set_if_neq(BackgroundColor(fill));
    }
}

/// A gold line. It is a node of its own, because a software renderer takes as long to draw a
/// panel's border as to draw the whole panel.
fn divider(thickness: f32) -> impl Bundle {
    let node = Node { flex_basis: px(thickness), flex_shrink: 0.0, ..default() };
    (node, BackgroundColor(ui_style::PANEL_BORDER))
}

/// A column whose children start at the top and have its full width.
fn stack(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Stretch,
        justify_content: JustifyContent::Start,
        flex_shrink: 0.0,
        ..column(gap)
    }
}
