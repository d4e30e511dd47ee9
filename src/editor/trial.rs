//! Switches between the editor and a trial game of its level or puzzle, which is not recorded.

use bevy::prelude::*;
use zuma_core::{game::GameHeader, rules::Ruleset};
use zuma_tools::{editing::ProjectContent, packs::puzzle_header};

use super::{par_search::ParSearch, schedule::EditorSystems, state::Editor, status::StatusMessage};
use crate::{
    app::AppSystems,
    locale::phrase,
    ui::{
        input::{Action, on_action},
        launch::{LaunchOptions, NextGame},
        navigation::{Activity, Menu, Navigator},
        widgets::{emit_action, small_button, spawn_screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_editor_waiting = || resource_exists::<Editor>.and_then(not(in_state(Activity::Edit)));
    let toggle = (
        start_trial.in_set(EditorSystems::HandleInput),
        return_to_editor.in_set(AppSystems::Act).run_if(is_editor_waiting()),
    );
    app.add_systems(Update, toggle.run_if(on_action(Action::ToggleTrial))).add_systems(
        OnEnter(Menu::None),
        spawn_return_button.run_if(is_editor_waiting()).run_if(in_state(Activity::Play)),
    );
}

/// Starts a game of the project as it is now, unless it is a level with flaws. A puzzle gets its
/// par, the fewest shots that win, if the search has found a win by now.
fn start_trial(mut editor: ResMut<Editor>, par_search: Res<ParSearch>, mut navigator: Navigator) {
    let header = match editor.project.content() {
        ProjectContent::Level(level) => level.playable().cloned().map(GameHeader::for_level),
        ProjectContent::Puzzle(puzzle) => {
            let par = par_search.solution(&editor.project).map(|cells| cells.len() as u32);
            Some(puzzle_header(puzzle.contest.clone(), "", Ruleset::default(), par))
        }
    };
    match header {
        Some(header) => {
            navigator.launch(NextGame::new(header, LaunchOptions { is_trial: true, ..default() }));
        }
        None => editor.show_status(StatusMessage::CannotPlay),
    }
}

fn return_to_editor(mut navigator: Navigator) {
    navigator.return_to_editor();
}

fn spawn_return_button(mut commands: Commands) {
    let below_hud =
        Node { position_type: PositionType::Absolute, right: px(20), top: px(76), ..default() };
    let button = small_button(phrase!("editor-return-key"), emit_action(Action::ToggleTrial));
    spawn_screen(&mut commands, Menu::None, 0.0, |screen| {
        screen.spawn((below_hud, children![button]));
    });
}
