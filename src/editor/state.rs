//! The [`Editor`] resource: the open project, and the ways in which the window changes it.
//!
//! A project is one level or one puzzle, with its undo history. A level's `data` is what its file
//! says, and `baked` is the [`Level`] that is made from that. Its flaws are the rules that it
//! breaks. Edits in a row with the same [`UndoGroup`] are undone as one.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use zuma_core::{
    formats::level::{LevelData, NumberKey},
    game::Contest,
    level::{Level, Theme},
    rules::Colour,
};
use zuma_tools::editing::{
    Brush, EditedLevel, Gesture, HistoryStep, MediaSlot, Project, Tool, Toolbox, UndoGroup,
};

use super::{
    campaign_look::{ends_campaign_look, keep_campaign_look},
    status::StatusMessage,
};
use crate::view::art::ArtAssets;

/// Exists while a project is open, which includes the time of a trial game or a replay.
#[derive(Resource)]
pub(crate) struct Editor {
    pub project: Project,
    pub toolbox: Toolbox,
    /// The gesture on the field, while the pointer's button is held.
    pub gesture: Option<Gesture>,
    /// Shown in place of the tool's hint, until the next edit.
    pub status: Vec<StatusMessage>,
    pub settings_page: SettingsPage,
    /// The phase of the boss whose attacks are listed, counted from 0.
    pub boss_phase: usize,
    /// The theme whose landmarks the gallery shows. `None` follows the level's own theme.
    pub gallery_theme: Option<Theme>,
    pub puzzle_brush: Brush,
    /// The art as it was when the project was opened, for the names of scenes.
    pub art: ArtAssets,
}

/// A tab of the settings panel beside the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SettingsPage {
    Level,
    Look,
    Chain,
    Goal,
    /// The settings of what is selected, or of what the tool places.
    Selection,
    /// What would help the bots to win.
    Advice,
}

impl Editor {
    pub fn new(project: Project, art: &ArtAssets) -> Self {
        let theme = project.level().map_or(Theme::Jungle, |level| level.baked.theme);
        let landmark_kind = art.theme(theme).landmarks[0];
        let needs_track = project.level().is_some_and(|level| level.data.tracks.is_empty());
        let tool = if needs_track { Tool::Draw } else { Tool::Select };
        let warning = project.unreadable_line().cloned().map(StatusMessage::LinesCommentedOut);
        Self {
            project,
            toolbox: Toolbox::new(tool, landmark_kind),
            gesture: None,
            status: Vec::from_iter(warning),
            settings_page: SettingsPage::Level,
            boss_phase: 0,
            gallery_theme: None,
            puzzle_brush: Brush::Paint(Colour::A),
            art: art.clone(),
        }
    }

    /// `None` while a puzzle is being edited.
    pub fn level(&self) -> Option<&EditedLevel> {
        self.project.level()
    }

    /// `None` for a puzzle, and for a level with flaws.
    pub fn playable_level(&self) -> Option<&Arc<Level>> {
        self.level()?.playable()
    }

    pub fn show_status(&mut self, message: StatusMessage) {
        self.status = vec![message];
    }

    /// Lets `change` edit a copy of the level's data, and makes the result the project's next state.
    pub fn edit_level(
        &mut self,
        group: Option<UndoGroup>,
        change: impl FnOnce(&mut Toolbox, &mut LevelData),
    ) {
        let Some(mut data) = self.level().map(|level| level.data.clone()) else { return };
        change(&mut self.toolbox, &mut data);
        if self.level().is_some_and(|level| ends_campaign_look(level, &data)) {
            keep_campaign_look(self.level(), &self.art, &mut data);
        }
        self.status.clear();
        if let Err(problem) = self.project.set_level_data(&data, group) {
            self.show_status(StatusMessage::EditRefused(problem));
        } else if self
            .level()
            .is_some_and(|it| it.data.simulation_number() > data.simulation_number())
        {
            self.show_status(StatusMessage::VersionUpgraded);
        }
        self.deselect_missing_points();
    }

    /// Copies a picture or a piece of music beside the level, and names it there as one undo step.
    pub fn import(&mut self, slot: MediaSlot, source: &Path) {
        self.cancel_gesture();
        self.settings_page = SettingsPage::Look;
        let message = match self.project.import(slot, source) {
            Ok(copy) => StatusMessage::Imported(copy),
            Err(error) => StatusMessage::ImportFailed(error),
        };
        self.show_status(message);
    }

    /// The value of one of the level's numeric keys, or its default.
    pub fn number(&self, key: NumberKey) -> f64 {
        self.level().map_or(0.0, |level| key.get(&level.data, &level.baked))
    }

    /// Sets one of the level's numeric keys to the nearest value that is allowed.
    pub fn set_number(&mut self, group: Option<UndoGroup>, key: NumberKey, number: f64) {
        if let Some(baked) = self.level().map(|level| level.baked.clone()) {
            self.edit_level(group, |_, data| key.set(data, &baked, number));
        }
    }

    /// Lets `change` edit a copy of the puzzle, and makes the result the project's next state.
    pub fn edit_puzzle(&mut self, group: Option<UndoGroup>, change: impl FnOnce(&mut Contest)) {
        let Some(mut contest) = self.project.puzzle().cloned() else { return };
        change(&mut contest);
        self.status.clear();
        if let Err(problem) = self.project.set_puzzle(contest, group) {
            self.show_status(StatusMessage::EditRefused(problem));
        }
    }

    pub fn step_history(&mut self, step: HistoryStep) {
        self.project.step_history(step);
        self.status.clear();
        self.cancel_gesture();
    }

    /// Loads the version of the file that another program has saved.
    pub fn reload(&mut self) {
        let message = match self.project.reload() {
            Ok(Some(own_version)) => StatusMessage::ReloadedOverOwnVersion(own_version),
            Ok(None) => StatusMessage::Reloaded,
            Err(error) => return self.show_status(StatusMessage::ReloadFailed(error)),
        };
        self.show_status(message);
        let unreadable_line = self.project.unreadable_line().cloned();
        self.status.extend(unreadable_line.map(StatusMessage::LinesCommentedOut));
        self.cancel_gesture();
    }

    /// Drops the gesture's changes, if there is one, and deselects any points that do not exist.
    pub fn cancel_gesture(&mut self) {
        self.gesture = None;
        self.deselect_missing_points();
    }

    fn deselect_missing_points(&mut self) {
        if let Some(level) = self.project.level() {
            self.toolbox.deselect_missing(&level.data);
        }
    }
}
