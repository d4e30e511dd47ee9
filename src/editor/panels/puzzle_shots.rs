//! The panel below a puzzle's board in the editor: the brushes, and the shots to paint with them.

use bevy::prelude::*;
use zuma_core::rules::Colour;
use zuma_tools::editing::{Brush, EditPuzzle};

use crate::{
    editor::{
        controls::{PanelRebuilder, icon, run_action, square_node},
        schedule::EditorSystems,
        state::Editor,
    },
    locale::{Phrase, phrase},
    ui::widgets::{SelectedOption, flat_button, ui_picture},
    view::{
        art::balls,
        ui_style::{self, label},
    },
};

/// Later shots do not fit in the panel, and are edited in the text field.
const MAX_SHOT_BUTTONS: usize = 14;
const BUTTON_SIZE: f32 = 58.0;
const BALL_SIZE: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild_shots_panel.in_set(EditorSystems::Display));
}

#[derive(PartialEq)]
pub(super) struct PuzzleShotsKey {
    revision: u64,
    brush: Brush,
}

fn rebuild_shots_panel(mut panel: PanelRebuilder<PuzzleShotsKey>, editor: Res<Editor>) {
    let Some(puzzle) = editor.project.puzzle() else { return };
    let key = PuzzleShotsKey { revision: editor.project.revision(), brush: editor.puzzle_brush };
    panel.rebuild_if_changed(key, |panel| {
        panel.spawn(heading(phrase!("puzzle-brush")));
        for brush in Colour::ALL.map(Brush::Paint).into_iter().chain([Brush::Erase]) {
            spawn_brush_button(panel, brush, brush == editor.puzzle_brush);
        }
        panel.spawn(heading(phrase!("puzzle-shots")));
        for (index, shot) in puzzle.shots.iter().enumerate().take(MAX_SHOT_BUTTONS) {
            panel.spawn(shot_button(index)).with_child(ball(shot.colour));
        }
        if puzzle.shots.len() < MAX_SHOT_BUTTONS {
            panel.spawn(shot_button(puzzle.shots.len())).with_child(icon("art/editor/plus.svg"));
        }
    });
}

fn spawn_brush_button(panel: &mut ChildSpawnerCommands, brush: Brush, is_selected: bool) {
    let name = match brush {
        Brush::Paint(colour) => Name::new(format!("brush-{colour}")),
        Brush::Erase => Name::new("brush-erase"),
    };
    let select = run_action(move |editor| editor.puzzle_brush = brush);
    let mut button = panel.spawn(flat_button(name, ball_button_node(), select));
    button.insert_if(SelectedOption, || is_selected);
    match brush {
        Brush::Paint(colour) => button.with_child(ball(colour)),
        Brush::Erase => button.with_child(icon("art/editor/delete.svg")),
    };
}

/// Uses the brush on the shot at `index`. One past the last shot, it adds a shot.
fn shot_button(index: usize) -> impl Bundle {
    let paint = run_action(move |editor| {
        let brush = editor.puzzle_brush;
        editor.edit_puzzle(None, |puzzle| puzzle.paint_shot(index, brush));
    });
    flat_button(Name::new(format!("shot-{index}")), ball_button_node(), paint)
}

fn ball_button_node() -> Node {
    Node { width: px(BUTTON_SIZE), height: px(BUTTON_SIZE), ..square_node() }
}

/// A ball with its letter.
fn ball(colour: Colour) -> impl Bundle {
    ui_picture(move |scale| balls::ball(colour, BALL_SIZE * scale, true))
}

fn heading(name: Phrase) -> impl Bundle {
    let margin = UiRect { left: px(26), right: px(8), ..default() };
    (Node { margin, ..default() }, label(name, 22.0, ui_style::GOLD))
}
