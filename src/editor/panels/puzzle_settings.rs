//! The panel above a puzzle's board in the editor: the puzzle as text fields, and its par.
//!
//! A puzzle is a [`Contest`]: a row of cells with balls on it, and the shots to fire. Colours are
//! typed as letters. The lesson is a sentence about the rule that it teaches, and par is the fewest
//! shots that win, which [`ParSearch`] finds in the background.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    game::{Contest, GameHeader},
    rules::{Colour, Ruleset},
    sim::replay::record_contest,
};
use zuma_tools::{
    editing::{EditPuzzle, UndoGroup},
    solver::{self, Search},
};

use crate::{
    editor::{
        controls::{
            FieldSize, PanelRebuilder, bound_field, button_node, icon, is_typing, spawn_stepper,
            text,
        },
        par_search::ParSearch,
        schedule::EditorSystems,
        state::Editor,
    },
    locale::{Phrase, phrase},
    ui::{
        navigation::Navigator,
        widgets::{Activate, flat_button},
    },
    view::ui_style::{self, label, row},
};

/// The longest board that the window shows.
const MAX_CELLS: u32 = 10_000;
const NAME_FIELD: FieldSize = FieldSize { width: 330.0, max_characters: 28 };
const LESSON_FIELD: FieldSize = FieldSize { width: 520.0, max_characters: 90 };
/// One ball fewer than the cells, because the last cell is the pit, where the game is lost.
const BALLS_FIELD: FieldSize = FieldSize { width: 330.0, max_characters: MAX_CELLS as usize - 1 };
const SHOTS_FIELD: FieldSize = FieldSize { width: 230.0, max_characters: 1000 };
const FIELD_LABEL_WIDTH: f32 = 92.0;
const CELLS_STEPPER_WIDTH: f32 = 286.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (rebuild_settings.run_if(not(is_typing)), rebuild_par);
    app.add_systems(Update, systems.in_set(EditorSystems::Display));
}

#[derive(PartialEq)]
pub(super) struct PuzzleSettingsKey {
    revision: u64,
}

#[derive(PartialEq)]
pub(super) struct ParKey(Option<Search>);

fn rebuild_settings(mut panel: PanelRebuilder<PuzzleSettingsKey>, editor: Res<Editor>) {
    let Some(puzzle) = editor.project.puzzle() else { return };
    panel.rebuild_if_changed(PuzzleSettingsKey { revision: editor.project.revision() }, |panel| {
        let (name, lesson) = puzzle.name_and_lesson();
        let (name, lesson) = (name.unwrap_or_default(), lesson.unwrap_or_default());
        panel.spawn(row(4.0)).with_children(|row| {
            spawn_field(row, phrase!("key-name"), name, NAME_FIELD, Contest::set_name);
            spawn_field(row, phrase!("puzzle-lesson"), lesson, LESSON_FIELD, Contest::set_lesson);
        });
        let (balls, shots) = (to_letters(&puzzle.balls), to_letters(&puzzle.shot_colours()));
        panel.spawn(row(4.0)).with_children(|row| {
            spawn_field(row, phrase!("key-balls"), &balls, BALLS_FIELD, |puzzle, letters| {
                puzzle.balls = to_colours(letters);
            });
            spawn_field(row, phrase!("puzzle-shots"), &shots, SHOTS_FIELD, |puzzle, letters| {
                puzzle.set_shot_colours(to_colours(letters));
            });
            spawn_cell_count(row, &editor);
        });
    });
}

fn spawn_field(
    row: &mut ChildSpawnerCommands,
    name: Phrase,
    value: &str,
    size: FieldSize,
    set: fn(&mut Contest, &str),
) {
    let field = bound_field(name.name(), value, size, move |editor, typed| {
        editor.edit_puzzle(Some(UndoGroup::Typing), |puzzle| set(puzzle, typed));
    });
    let node = Node { width: px(FIELD_LABEL_WIDTH), margin: UiRect::left(px(14)), ..default() };
    row.spawn((node, text(name)));
    row.spawn(field);
}

fn spawn_cell_count(row: &mut ChildSpawnerCommands, editor: &Editor) {
    let get = |editor: &Editor| editor.project.puzzle().map_or(0.0, |it| it.length.into());
    let set = |editor: &mut Editor, group, cells: f64| {
        editor.edit_puzzle(group, |puzzle| puzzle.length = (cells as u32).min(MAX_CELLS));
    };
    let node =
        Node { width: px(CELLS_STEPPER_WIDTH), justify_content: JustifyContent::End, ..default() };
    row.spawn(node).with_children(|parent| {
        spawn_stepper(parent, editor, phrase!("puzzle-cells"), 1.0, get, set);
    });
}

fn to_letters(colours: &[Colour]) -> String {
    colours.iter().map(|colour| colour.letter()).collect()
}

/// Characters that name no colour are ignored.
fn to_colours(letters: &str) -> Vec<Colour> {
    letters.chars().filter_map(Colour::from_letter).collect()
}

fn rebuild_par(mut panel: PanelRebuilder<ParKey>, editor: Res<Editor>, search: Res<ParSearch>) {
    panel.rebuild_if_changed(ParKey(search.result.clone()), |panel| {
        let (par, colour) = match &search.result {
            None => (phrase!("puzzle-solving"), ui_style::MUTED),
            Some(Search::Shortest(cells)) => {
                (phrase!("puzzle-proven", par = cells.len()), ui_style::GOLD)
            }
            Some(Search::OutOfBudget { best: Some(cells) }) => {
                (phrase!("puzzle-unproven", par = cells.len()), ui_style::CREAM)
            }
            Some(Search::OutOfBudget { best: None }) => {
                (phrase!("puzzle-undecided"), ui_style::MUTED)
            }
            Some(Search::Impossible) => (phrase!("puzzle-impossible"), ui_style::WARNING),
        };
        panel.spawn((par.name(), label(par, 30.0, colour)));
        if search.solution(&editor.project).is_some() {
            let watch = phrase!("puzzle-watch");
            panel.spawn((
                flat_button(watch.name(), button_node(), watch_solution),
                children![icon("art/editor/play.svg"), text(watch)],
            ));
        }
    });
}

fn watch_solution(
    _: On<Activate>,
    editor: Res<Editor>,
    search: Res<ParSearch>,
    mut navigator: Navigator,
) {
    if let Some(mut puzzle) = editor.project.puzzle().cloned()
        && let Some(cells) = search.solution(&editor.project)
    {
        solver::aim(&mut puzzle, cells);
        navigator.watch(Arc::new(record_contest(GameHeader::of_contest(
            puzzle,
            "",
            Ruleset::default(),
        ))));
    }
}
