//! The editor's window. What an edit does is decided in [`crate::editor::model`].

mod camera;
mod chrome;
mod commands;
mod controls;
mod dialogs;
mod files;
mod judge;
mod marks;
mod pages;
mod pointer;
mod puzzle;
mod share;
mod stage;
mod verdict;

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    formats::{
        Problem,
        level::{LevelData, word},
    },
    game::Contest,
    level::{Level, Theme},
    rules::Colour,
};
use zuma_tools::storage::user::Profile;

use self::{camera::Camera, judge::Judge, pages::Page};
use crate::{
    app::AppSystems,
    editor::model::{Autosave, Design, Project, Rescue, Tool, Toolbox},
    locale::{Phrase, phrase},
    ui::navigation::{Activity, Menu, PendingLaunch},
    view::art::ground::landmarks,
};

pub(crate) fn plugin(app: &mut App) {
    let is_editing = || in_state(Activity::Edit);
    let frame = (
        EditorSystems::Control
            .in_set(AppSystems::Act)
            .run_if(is_editing())
            .run_if(in_state(Menu::None)),
        EditorSystems::Follow.in_set(AppSystems::Step).run_if(is_editing()),
        EditorSystems::Show.in_set(AppSystems::Layout).run_if(is_editing()),
    );
    app.configure_sets(Update, frame)
        .add_systems(OnEnter(Activity::Edit), enter)
        .add_systems(OnEnter(Activity::Title), |mut commands: Commands| {
            commands.remove_resource::<Editor>()
        })
        .add_plugins((
            camera::plugin,
            chrome::plugin,
            commands::plugin,
            controls::plugin,
            dialogs::plugin,
            files::plugin,
            judge::plugin,
            marks::plugin,
            pages::plugin,
            pointer::plugin,
            puzzle::plugin,
            share::plugin,
            stage::plugin,
            verdict::plugin,
        ));
}

/// A frame of editing, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum EditorSystems {
    /// Input becomes changes, while no menu is up.
    Control,
    /// The picture, the bots and the files catch up with them.
    Follow,
    /// The panels and the overlay do.
    Show,
}

/// It outlasts a trial game and a replay, and ends with the title screen.
#[derive(Resource)]
pub(crate) struct Editor {
    project: Project,
    tools: Toolbox,
    camera: Camera,
    page: Page,
    /// The boss's phase whose attacks are shown, from 0.
    phase: usize,
    /// The world whose landmarks are shown, if not the level's own.
    gallery: Option<usize>,
    /// What a click paints in a puzzle. `None` erases.
    brush: Option<Colour>,
    judge: Judge,
    /// The revision whose picture is shown or being baked.
    staged: Option<u64>,
    /// The last thing that it has to tell, in the place of the tool's hint.
    news: Option<Phrase>,
    lifeline: Option<Autosave>,
    rescue: Option<Rescue>,
}

impl Editor {
    fn new(project: Project) -> Self {
        let is_blank = project.design().is_some_and(|design| design.keys.tracks.is_empty());
        let theme = project.design().map_or(Theme::Jungle, |design| design.level.theme);
        let mut tools = Toolbox::default();
        tools.tool = if is_blank { Tool::Draw } else { Tool::Select };
        tools.landmark = word(landmarks::at_home_in(theme)[0]);
        Self {
            news: project.salvaged.as_ref().map(salvage_news),
            project,
            tools,
            camera: default(),
            page: Page::Level,
            phase: 0,
            gallery: None,
            brush: Some(Colour::A),
            judge: default(),
            staged: None,
            lifeline: None,
            rescue: None,
        }
    }

    fn design(&self) -> Option<&Design> {
        self.project.design()
    }

    fn playable(&self) -> Option<&Arc<Level>> {
        self.design()?.playable()
    }

    /// Changes of one `run` are undone together.
    fn set_keys(&mut self, run: Option<&str>, keys: &LevelData) {
        let result = self.project.change_level(run, keys);
        let is_upgraded = self.design().is_some_and(|design| design.keys.version > keys.version);
        self.news =
            result.err().map(Phrase::verbatim).or(is_upgraded.then(|| phrase!("editor-upgraded")));
    }

    /// `change` gets the tools, a copy of the keys, and the level that those bake to.
    fn change(
        &mut self,
        run: Option<&str>,
        change: impl FnOnce(&mut Toolbox, &mut LevelData, &Level),
    ) {
        let Some(Design { keys, level, .. }) = self.project.design() else { return };
        let mut keys = keys.clone();
        change(&mut self.tools, &mut keys, level);
        self.tools.forget_missing(&keys);
        self.set_keys(run, &keys);
    }

    fn change_puzzle(&mut self, run: Option<&str>, change: impl FnOnce(&mut Contest)) {
        let Some(mut contest) = self.project.puzzle().cloned() else { return };
        change(&mut contest);
        // A board grows with its balls, and keeps a cell for the pit.
        contest.length = contest.length.max(contest.balls.len() as u32 + 1);
        self.news = self.project.change_puzzle(run, &contest).err().map(Phrase::verbatim);
    }

    /// After the whole file has become another.
    fn settle_tools(&mut self) {
        self.tools.cancel();
        self.project.design().inspect(|design| self.tools.forget_missing(&design.keys));
    }
}

fn salvage_news(fault: &Problem) -> Phrase {
    phrase!("editor-salvaged", cause = fault.to_string())
}

/// Opens the project that was launched, or else comes back to the one that was left.
fn enter(
    mut commands: Commands,
    mut pending: ResMut<PendingLaunch>,
    old: Option<ResMut<Editor>>,
    profile: Res<Profile>,
) {
    if let Some(project) = pending.project.take() {
        // Whatever was unsaved has been given up by now.
        old.into_iter().for_each(|mut old| old.drop_lifeline());
        let rescue = Rescue::find(&profile.folders.unsaved(), project.path.as_deref());
        commands.insert_resource(Editor { rescue, ..Editor::new(project) });
    } else if let Some(mut editor) = old {
        editor.staged = None;
    }
}
