//! The tabbed panel on the right of the level editor. It has every key of the level's file that is
//! not edited by drawing on the field.

mod advice;
mod boss;
mod chain;
mod goal;
mod landmarks;
mod level;
mod look;
mod selection;
mod track;

use std::collections::BTreeSet;

use bevy::prelude::*;
use zuma_core::level::{LandmarkKind, Theme};
use zuma_tools::{
    difficulty::PlaytestResults,
    editing::{Advice, MAX_NAME_CHARACTERS, PointId, Tool},
};

use crate::{
    editor::{
        controls::{FieldSize, PanelRebuilder, is_typing, spawn_button_row, spawn_choice},
        playtest::LevelPlaytest,
        schedule::EditorSystems,
        state::{Editor, SettingsPage},
    },
    locale::phrase,
    view::art::ArtAssets,
};

const TABS_PER_ROW: usize = 3;
const NAME_FIELD: FieldSize = FieldSize { width: 262.0, max_characters: MAX_NAME_CHARACTERS };

pub(super) fn plugin(app: &mut App) {
    let is_dragging = |editor: Option<Res<Editor>>| editor.is_some_and(|it| it.gesture.is_some());
    let systems = (open_selection_page, rebuild_settings.run_if(not(is_typing))).chain();
    app.add_systems(Update, systems.in_set(EditorSystems::Display).run_if(not(is_dragging)));
}

#[derive(PartialEq)]
pub(super) struct SettingsKey {
    revision: u64,
    page: SettingsPage,
    tool: Tool,
    selection: BTreeSet<PointId>,
    boss_phase: usize,
    gallery_theme: Option<Theme>,
    landmark_kind: LandmarkKind,
    /// On the Advice page: whether the playtest is complete, and what has been found.
    advice: Option<(bool, Option<Advice>)>,
}

/// Switches to the selection's page when something is selected, or a tool with settings is chosen.
fn open_selection_page(mut editor: ResMut<Editor>, mut previous: Local<(Tool, BTreeSet<PointId>)>) {
    let current = (editor.toolbox.tool, editor.toolbox.selection.clone());
    let (tool, selection) = &current;
    let has_settings = !selection.is_empty() || matches!(tool, Tool::Boss | Tool::Landmark);
    if has_settings && current != *previous {
        editor.settings_page = SettingsPage::Selection;
    }
    *previous = current;
}

fn rebuild_settings(
    mut panel: PanelRebuilder<SettingsKey>,
    editor: Res<Editor>,
    playtest: Res<LevelPlaytest>,
    art: Res<ArtAssets>,
) {
    let Some(level) = editor.level() else { return };
    let is_complete = playtest.report.as_ref().is_some_and(PlaytestResults::is_complete);
    let key = SettingsKey {
        revision: editor.project.revision(),
        page: editor.settings_page,
        tool: editor.toolbox.tool,
        selection: editor.toolbox.selection.clone(),
        boss_phase: editor.boss_phase,
        gallery_theme: editor.gallery_theme,
        landmark_kind: editor.toolbox.landmark_kind,
        advice: (editor.settings_page == SettingsPage::Advice)
            .then(|| (is_complete, playtest.advice.clone())),
    };
    panel.rebuild_if_changed(key, |page| {
        spawn_tabs(page, editor.settings_page);
        match editor.settings_page {
            SettingsPage::Level => level::spawn_page(page, &editor, level),
            SettingsPage::Look => look::spawn_page(page, level, &art),
            SettingsPage::Advice => advice::spawn_page(page, &playtest),
            SettingsPage::Chain => chain::spawn_page(page, &editor, level),
            SettingsPage::Goal => goal::spawn_page(page, &editor, level),
            SettingsPage::Selection => selection::spawn_page(page, &editor, level, &art),
        }
    });
}

fn spawn_tabs(panel: &mut ChildSpawnerCommands, current: SettingsPage) {
    let tabs = [
        (SettingsPage::Level, phrase!("page-level")),
        (SettingsPage::Look, phrase!("page-look")),
        (SettingsPage::Chain, phrase!("page-chain")),
        (SettingsPage::Goal, phrase!("page-goal")),
        (SettingsPage::Selection, phrase!("page-selection")),
        (SettingsPage::Advice, phrase!("page-advice")),
    ];
    for tabs in tabs.chunks(TABS_PER_ROW) {
        spawn_button_row(panel, |row| {
            for (page, name) in tabs.iter().cloned() {
                spawn_choice(row, name, page == current, move |editor| editor.settings_page = page);
            }
        });
    }
    // A gap between the tabs and the page.
    panel.spawn(Node { height: px(4), ..default() });
}

/// Typed text without the spaces around it, or `None` if it has nothing else.
fn non_blank(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
