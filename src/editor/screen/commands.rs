//! What the editor's keys do, and the buttons that stand for them.

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_core::{game::Header, rules::Ruleset};
use zuma_tools::packs::puzzle_header;

use super::{Editor, EditorSystems, files::Desk};
use crate::{
    app::AppSystems,
    editor::model::{GRID, Tool},
    locale::phrase,
    ui::{
        input::{Action, Actions, InputContext, on_action},
        launch::{LaunchOptions, NextGame},
        navigation::{Activity, Menu, Navigator},
        widgets::{emit_action, small_button, spawn_screen},
    },
};

const ZOOM_STEP: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    let is_trial = || resource_exists::<Editor>.and_then(not(in_state(Activity::Edit)));
    let come_back =
        come_back.in_set(AppSystems::Act).run_if(is_trial()).run_if(on_action(Action::ToggleTrial));
    app.add_systems(Update, (obey.in_set(EditorSystems::Control), come_back)).add_systems(
        OnEnter(Menu::None),
        spawn_way_back.run_if(is_trial()).run_if(in_state(Activity::Play)),
    );
}

fn obey(
    mut desk: Desk,
    (actions, context, keys): (Res<Actions>, Res<InputContext>, Res<ButtonInput<KeyCode>>),
    mut focus: ResMut<InputFocus>,
) {
    let has_shift = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    for &action in &actions.pressed {
        let editor = &mut *desk.editor;
        match action {
            Action::Back if *context == InputContext::Typing => focus.clear(),
            Action::Back if editor.tools.is_busy() => editor.tools.cancel(),
            Action::Back if !editor.tools.selection.is_empty() => editor.tools.selection.clear(),
            Action::Back => desk.navigator.open(Menu::Editor),
            Action::Undo if !has_shift => editor.go(-1),
            Action::Undo | Action::Redo => editor.go(1),
            Action::Save => _ = desk.save(),
            Action::ToggleTrial => {
                editor.trial().into_iter().for_each(|game| desk.navigator.launch(game))
            }
            Action::Zoom(0) => editor.camera.fit(),
            Action::Zoom(way) => {
                editor.camera.zoom(ZOOM_STEP.powi(way), editor.camera.room.center())
            }
            Action::ToggleGrid => editor.tools.snaps ^= true,
            _ if editor.tools.is_busy() => {}
            Action::SelectTool(tool) => editor.take(tool),
            Action::Delete => editor.change(None, |tools, keys, _| *keys = tools.deleted(keys)),
            Action::SelectAll => editor.change(None, |tools, keys, _| tools.select_all(keys)),
            Action::Nudge(way) => {
                let run = format!("nudge {:?}", editor.tools.selection);
                editor.change(Some(&run), |tools, keys, _| {
                    let step = if tools.snaps {
                        GRID
                    } else if has_shift {
                        10.0
                    } else {
                        1.0
                    };
                    *keys = tools.moved(keys, way.as_dvec2() * step);
                });
            }
            _ => {}
        }
    }
}

impl Editor {
    fn go(&mut self, changes: isize) {
        self.project.go(changes);
        self.news = None;
        self.settle_tools();
    }

    /// The selection stays only where the new tool can go on with it.
    fn take(&mut self, tool: Tool) {
        (self.tools.tool, self.news) = (tool, None);
        self.tools.selection.retain(|handle| tool.takes(handle.part));
    }

    fn trial(&mut self) -> Option<NextGame> {
        let header = match (self.playable(), self.project.puzzle()) {
            (Some(level), _) => Header::of_level(level.clone()),
            (_, Some(contest)) => {
                let par = self.judge.solution().map(|cells| cells.len() as u32);
                puzzle_header(contest.clone(), "", Ruleset::default(), par)
            }
            _ => {
                self.news = Some(phrase!("editor-cannot-play"));
                return None;
            }
        };
        Some(NextGame::new(header, LaunchOptions { is_trial: true, ..default() }))
    }
}

fn come_back(mut navigator: Navigator) {
    navigator.return_to_editor();
}

fn spawn_way_back(mut commands: Commands) {
    let corner =
        Node { position_type: PositionType::Absolute, right: px(20), top: px(76), ..default() };
    spawn_screen(&mut commands, Menu::None, 0.0, |screen| {
        screen.spawn((
            corner,
            children![small_button(phrase!("editor-return-key"), emit_action(Action::ToggleTrial))],
        ));
    });
}
